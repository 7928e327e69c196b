import pytest

from tests.saved import json_of
from tests.terminal import SHUTBOX, Terminal

SHORT = "play Ann --real-dice --start 9"
OFFER = "Play again?"


@pytest.fixture
def at_a_terminal(monkeypatch):
    monkeypatch.setattr("shutbox.cli.front_ends.is_typed", lambda: True)


def games(shutbox):
    return json_of(shutbox("history --json"))["games"]


def test_a_pipe_is_asked_nothing_after_the_result(shutbox):
    result = shutbox(SHORT, "1 1", "", "1 1")
    assert (result.exit_code, OFFER in result.stdout, len(games(shutbox))) == (0, False, 1)


def test_a_terminal_is_offered_the_review_and_another_game(shutbox):
    with Terminal(SHUTBOX, *SHORT.split(), "--plain") as terminal:
        terminal.type("1 1\n")
        terminal.wait_for(OFFER)
        terminal.type("r\n")
        terminal.wait_for("Luck")
        terminal.type("\n4 5\n9\n")
        terminal.wait_for("shut the box and scored 0")
        terminal.type("q\n")
        assert terminal.wait_for_exit() == 0
    assert [game["totals"] for game in games(shutbox)] == [[0], [9]]


@pytest.mark.usefixtures("at_a_terminal")
@pytest.mark.parametrize("refusal", [["no"], ["q"], []])
def test_the_offer_answers_questions_and_can_be_refused(shutbox, refusal):
    result = shutbox(SHORT, "1 1", "board", "scores", "7", *refusal)
    after = result.stdout.partition(OFFER)[2]
    for words in ("Ann's open tiles: 9.", "Ann scored 9.", "'7' is not an answer"):
        assert words in after
    assert (result.exit_code, "Shut the Box" in after) == (0, False)


def test_every_game_of_a_night_ends_with_its_standings_and_points(shutbox):
    command, game = f"{SHORT} Bob Cy --no-roll-off", ["4 5", "9"]
    assert "1 game tonight.\nAnn has won 1 of 1. Ann has 2 points.\n" in shutbox(command, *game).stdout
    assert shutbox(command, "1 1", *game).stdout.count(shutbox("standings --plain").stdout) == 1
    assert "tonight" not in shutbox(SHORT, *game).stdout


@pytest.mark.usefixtures("at_a_terminal")
def test_a_game_that_is_left_offers_no_other(shutbox):
    assert OFFER not in shutbox(SHORT, "4 5", "q", "").stdout
