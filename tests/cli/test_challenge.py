"""The challenge and its tower in a real terminal."""

from shutbox.play import daily
from tests.challenge.playing import climb, solve_face_up
from tests.terminal import SHUTBOX, Terminal
from tests.tower.climbing import opened


def test_the_tower_survives_a_kill_and_the_text_is_printed_on_quitting():
    with Terminal(SHUTBOX, "tower", "Ann", "--daily", "--no-animation") as terminal:
        terminal.wait_for("Choose a door")
        terminal.type("2 ")
        terminal.wait_for("Reroll")
    assert [step.action.verb for step in opened(day=daily.today()).steps] == ["door", "roll"]
    climb("Ann", daily.today()), solve_face_up("Ann", daily.today())
    with Terminal(SHUTBOX, "challenge") as terminal:
        terminal.wait_for("Choices cost")
        terminal.type("q")
        assert terminal.wait_for_exit() == 0
    after_the_app = terminal.output.rpartition(b"?1049l")[2].decode()
    assert (" · streak 1" in after_the_app, "Choices cost" in after_the_app) == (True, True)
