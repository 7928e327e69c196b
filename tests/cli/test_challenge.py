"""The challenge in a real terminal."""

from shutbox.play import daily
from tests.challenge.playing import answer_puzzles, play_box, solve_face_up
from tests.terminal import SHUTBOX, Terminal


def test_the_box_survives_a_kill_and_the_text_is_printed_on_quitting():
    with Terminal(SHUTBOX, "challenge", "Ann", "--no-animation") as terminal:
        terminal.wait_for("press Space")
        terminal.type(" ")
        terminal.wait_for("1-9 Pick")
    # A first roll always has a move, so a box that goes on begins with tiles and not with a roll.
    assert play_box("Ann", daily.today())[0] != ""
    solve_face_up("Ann", daily.today())
    answer_puzzles("Ann", daily.today(), [1, 0, 0, 1, 1])
    with Terminal(SHUTBOX, "challenge") as terminal:
        terminal.wait_for("3 of 5")
        terminal.type("q")
        assert terminal.wait_for_exit() == 0
    after_the_app = terminal.output.rpartition(b"?1049l")[2].decode()
    assert (" · streak 1" in after_the_app, "Puzzles ■ □ □ ■ ■ (3 of 5)" in after_the_app) == (True, True)
