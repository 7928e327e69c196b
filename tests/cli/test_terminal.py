import signal
import sys

import pytest

from shutbox import Rules
from shutbox.engine.record import Player, Record
from shutbox.session.controller import Controller
from tests.terminal import SHUTBOX, Terminal


def test_the_installed_command_plays_to_the_end_on_keys_typed_ahead():
    session, keys = Controller(Record(Rules(), (Player("[/"), Player("Zoë 李")), seed=3)), ""
    while not session.game.outcome:
        step = session.play(next(iter(session.game.legal_moves), None) or session.next_roll())
        keys += "\r" * (2 if step.after.finished_turn else 1)
    with Terminal(SHUTBOX, "play", "[/", "Zoë 李", "--seed", "3", "--no-animation") as terminal:
        terminal.wait_for("[/, press Space to roll")
        terminal.type(keys)
        terminal.wait_for("Change rules")
        terminal.wait_for(str(session.game.outcome))
        terminal.type("q")
        assert terminal.wait_for_exit() == 0


@pytest.mark.parametrize(("ending", "code"), [("q", 0), ("\x03", 0), (signal.SIGTERM, 143)])
def test_the_terminal_is_restored(ending, code):
    with Terminal(sys.executable, "-m", "shutbox") as terminal:
        terminal.wait_for("Start")
        terminal.type("\r")
        terminal.wait_for("press Space")
        (terminal.type if isinstance(ending, str) else terminal.process.send_signal)(ending)
        assert terminal.wait_for_exit() == code
        assert terminal.modes == terminal.modes_before
        for switched_on, switched_off in [(b"?1049h", b"?1049l"), (b"?1000h", b"?1000l"), (b"?25l", b"?25h")]:
            assert terminal.output.rindex(switched_on) < terminal.output.rindex(switched_off)
