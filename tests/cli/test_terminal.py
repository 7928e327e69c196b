import re
import signal
import sys
from pathlib import Path

import pytest

from shutbox import Rules
from shutbox.engine.record import Player, Record
from shutbox.play.controller import Controller
from tests.terminal import PATIENCE, SHUTBOX, Terminal


def test_the_installed_command_plays_to_the_end_on_keys_typed_ahead():
    session, keys = Controller(Record(Rules(), (Player("[/"), Player("Zoë 李")), seed=3)), ""
    while not session.game.outcome:
        step = session.play(next(iter(session.game.legal_moves), None) or session.next_roll())
        if not step.after.in_roll_off:  # One key rolls the whole roll-off.
            keys += "\r\r" if step.after.finished_turn else "\r"
    with Terminal(SHUTBOX, "play", "[/", "Zoë 李", "--seed", "3", "--no-animation", "--suggest") as terminal:
        terminal.wait_for("who starts")
        terminal.type(keys)
        terminal.wait_for("Change rules")
        terminal.wait_for(str(session.game.outcome))
        terminal.type("q")
        assert terminal.wait_for_exit() == 0


@pytest.mark.parametrize(("ending", "code"), [("q", 0), ("\x03", 0), ("SIGTERM", 143), ("SIGHUP", 129)])
def test_the_terminal_is_restored(ending, code):
    with Terminal(sys.executable, "-m", "shutbox") as terminal:
        terminal.wait_for("Settings")
        terminal.type("\r")
        terminal.wait_for("press Space")
        if ending.startswith("SIG"):  # By name, since Windows has no SIGHUP.
            terminal.process.send_signal(signal.Signals[ending])
        else:
            terminal.type(ending)
        assert terminal.wait_for_exit() == code
        assert_restored(terminal)


def assert_restored(terminal):
    assert terminal.modes == terminal.modes_before
    for switched_on, switched_off in [(b"?1049h", b"?1049l"), (b"?1000h", b"?1000l"), (b"?25l", b"?25h")]:
        assert terminal.output.rindex(switched_on) < terminal.output.rindex(switched_off)


def test_junk_is_dropped_from_a_name_and_the_kitty_protocol_stays_off():
    with Terminal(SHUTBOX) as terminal:
        terminal.wait_for("Settings")
        terminal.type("pa")
        terminal.wait_until_quiet()
        terminal.type(b"\x1b[99999999999999999999u")
        terminal.wait_until_quiet()
        old_mouse_report, paste = b"\x1b[MC\x84%", b"\x1b[200~n\xffa\x1b[201~"
        terminal.type("さく".encode() + b"\x84" + old_mouse_report + b"An")
        terminal.wait_for("An")
        terminal.type(paste)
        terminal.wait_for("さくAnna")
        terminal.type("\x03")
        assert terminal.wait_for_exit() == 0
        assert not re.search(rb"\x1b\[>\d+u", terminal.output)


@pytest.mark.parametrize("hangup", ["-", "''"], ids=["default", "ignored"])
def test_closing_the_terminal_ends_the_app_with_the_game_in_one_file(hangup, home, shutbox):
    with Terminal("sh", "-c", f'trap {hangup} HUP; exec "$0" play Ann --seed 3', SHUTBOX) as terminal:
        terminal.wait_for("press Space")
        terminal.type(" ")
        terminal.wait_for("1-9 Pick")
        terminal.close()
        assert terminal.process.wait(PATIENCE) == 129
    assert not list(home.glob("*-wal"))
    assert "unfinished" in shutbox("history").output.lower()


def in_a_shell_that_resumes(*arguments):
    """The command as a job behind a launcher. Once it stops, a line of input brings it back."""
    script = """set -m; sh -c '"$@"; exit' launcher "$@"; echo "at the shell"; read line; fg"""
    return Terminal("bash", "-c", script, "bash", SHUTBOX, *arguments)


def test_ctrl_z_suspends_the_table_and_fg_draws_it_again():
    with in_a_shell_that_resumes("play", "Ann") as terminal:
        terminal.wait_for("press Space")
        terminal.type("\x1a")
        terminal.wait_for("at the shell")
        assert_restored(terminal)
        terminal.screen.reset()
        terminal.type("\n")
        terminal.wait_for("press Space")
        terminal.type("q")
        assert terminal.wait_for_exit() == 0
        assert_restored(terminal)


def click(terminal, words):
    row, line = next((row, line) for row, line in enumerate(terminal.screen.display, 1) if words in line)
    place = f"{line.index(words) + 1};{row}"
    terminal.type(f"\x1b[<0;{place}M\x1b[<0;{place}m")


def choose_plain_mode(terminal):
    terminal.wait_for("Settings")
    click(terminal, "Settings")
    terminal.wait_for("Drawing")
    click(terminal, "Drawing")
    terminal.wait_for("plain lines")
    click(terminal, "plain lines")
    terminal.wait_for("Drawing         plain lines")
    click(terminal, "esc Back")
    terminal.wait_for("Records")
    click(terminal, "Play ")
    terminal.wait_for("press Enter to roll")


def test_plain_mode_chosen_in_the_app_leaves_the_game_in_one_file_when_killed(home, shutbox):
    with Terminal(SHUTBOX) as terminal:
        choose_plain_mode(terminal)
        terminal.type("\n")
        terminal.wait_for("type the tiles")
        terminal.process.terminate()
        assert terminal.wait_for_exit() == -signal.SIGTERM
    for log in home.glob("games.db-*"):
        log.unlink()
    assert "unfinished" in shutbox("history").output.lower()


def test_ctrl_z_works_in_plain_mode_that_was_chosen_in_the_app():
    with in_a_shell_that_resumes() as terminal:
        choose_plain_mode(terminal)
        terminal.type("\x1a")
        terminal.wait_for("at the shell")
        # The launcher may stop first, and a game that is still reading would take the shell's line.
        terminal.wait_until_quiet()
        terminal.type("\nq\n")
        assert terminal.wait_for_exit() == 0
        assert terminal.output.count(b"?1049h") == 1


FAULTY_PROGRAM = """
from shutbox.__main__ import run
from shutbox.play.controller import Controller

def fail(*_, **__):
    raise KeyError("planted")

{fault}
run()
"""
SOLVER_FAILS_AFTER_A_ROLL = """
import time
from shutbox.tui.kit.jobs import SOLVER

submit, play = SOLVER.submit, Controller.play

def fail_slowly():
    time.sleep(0.2)
    fail()

def play_and_spoil(*arguments):
    SOLVER.submit = lambda work: submit(fail_slowly)
    return play(*arguments)

Controller.play = play_and_spoil
"""
INPUT_FAILS_AFTER_A_ROLL = """
import threading
from shutbox.tui.kit.terminal import TerminalDriver

rolled, play, process = threading.Event(), Controller.play, TerminalDriver.process_message

def play_and_tell(*arguments):
    step = play(*arguments)
    rolled.set()
    return step

def process_or_fail(driver, message):
    if getattr(message, "key", "") == "h":
        rolled.wait()
        fail()
    process(driver, message)

Controller.play, TerminalDriver.process_message = play_and_tell, process_or_fail
"""
FAULTS = {
    "input": ([], INPUT_FAILS_AFTER_A_ROLL, "h"),
    "handler": ([], "Controller.ask_for_hint = fail", "h"),
    "solver": ([], SOLVER_FAILS_AFTER_A_ROLL, "h"),
    "plain": (["--plain"], "Controller.ask_for_hint = fail", "h\n"),
}


@pytest.mark.parametrize(("flags", "fault", "keys"), FAULTS.values(), ids=FAULTS)
def test_an_unforeseen_error_leaves_two_lines_a_report_and_the_game(flags, fault, keys, home, shutbox):
    program = FAULTY_PROGRAM.format(fault=fault)
    with Terminal(sys.executable, "-c", program, "play", "Ann", "--seed", "3", "--no-animation", *flags) as terminal:
        terminal.wait_for("press Space", "press Enter to roll")
        terminal.type("\n" + keys if flags else " " + keys)
        assert terminal.wait_for_exit() == 1
        if not flags:
            assert_restored(terminal)
    (report,) = home.glob("shutbox-error-*")
    assert terminal.output.decode().endswith(f"{report}\r\nYour game is saved. To go on: shutbox resume 1\r\n")
    assert b"planted" not in terminal.output
    assert "KeyError: 'planted'" in report.read_text(encoding="utf-8")
    assert shutbox("resume 1 --plain", "q").exit_code == 0


def test_the_report_is_a_temporary_file_if_the_data_folder_cannot_be_written(home, tmp_path, monkeypatch):
    home.write_bytes(b"a file in the folder's place")
    monkeypatch.setenv("TMPDIR", str(tmp_path))
    program = FAULTY_PROGRAM.format(fault="from shutbox.cli.rules import rules; rules.callback = fail")
    with Terminal(sys.executable, "-c", program, "rules") as terminal:
        assert terminal.wait_for_exit() == 1
    (line,) = terminal.output.decode().splitlines()
    report = Path(line.partition("Details are in ")[2])
    assert report.parent == tmp_path
    assert "planted" in report.read_text(encoding="utf-8")


def test_the_table_fills_the_terminal_whatever_size_the_environment_claims(monkeypatch):
    monkeypatch.setenv("COLUMNS", "50")
    monkeypatch.setenv("LINES", "15")
    with Terminal(SHUTBOX, "play", "Ann", size=(100, 30)) as terminal:
        terminal.wait_for("Quit", "bigger")
        assert "Quit" in terminal.screen.display[29]


def test_a_player_named_like_a_preset_is_pointed_out_at_the_table():
    with Terminal(SHUTBOX, "play", "knockout") as terminal:
        terminal.wait_for("is a player here")
        assert "press Space" in terminal.text
