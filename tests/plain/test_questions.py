"""At a terminal, plain mode asks what the screen asks. A script is asked nothing."""

import re

import pytest

from tests.saved import json_of
from tests.terminal import SHUTBOX, Terminal

# Under these rules the first roll always leaves a choice, and the second always has a move, whatever the dice.
RANKED = "play Ann --rules kids --tiles 12"
MATCH = "play Ann Bob Cy --real-dice --no-roll-off --rounds 3"
YES_OR_NO = "Go ahead? Type yes or no:"


def plain(command):
    return Terminal(SHUTBOX, *command.split(), "--plain", size=(300, 60))


def finish(terminal, *lines):
    """Type these lines and quit, and return all that was shown."""
    terminal.type("".join(f"{line}\n" for line in (*lines, "q")))
    assert terminal.wait_for_exit() == 0
    return terminal.text


@pytest.mark.parametrize("answer", ["no", "yes"])
@pytest.mark.parametrize(("key", "kind"), [("h", "A hint"), ("c", "The coach"), ("u", "so going back")])
def test_help_that_would_cost_the_record_waits_for_a_yes(shutbox, key, kind, answer):
    with plain(RANKED) as terminal:
        terminal.type("\n")
        terminal.wait_for("type the tiles")
        total = sum(map(int, re.search(r"rolls (\d) and (\d)", terminal.text).groups()))
        shown = finish(terminal, *([total, ""] if key == "u" else []), key, answer)
    assert f"{kind} marks this game as helped, and a helped game sets no record. {YES_OR_NO}" in shown
    assert json_of(shutbox("history --json"))["games"][0]["helped"] == (answer == "yes")


@pytest.mark.parametrize("answer", ["n", "y"])
@pytest.mark.parametrize(
    ("command", "line", "question", "done"),
    [
        (MATCH, "leave", "The others play on.", "Bob, roll"),
        (MATCH, "hand over cy", "who keeps the place", "A computer plays for Cy"),
        (MATCH, "last round", "The match ends with this round", "The last round is called"),
        ("face-up --seed 1", "h", "this box earns one star.", "The box can still be shut"),
    ],
)
def test_a_step_that_cannot_be_taken_back_waits_for_a_yes(command, line, question, done, answer):
    with plain(command) as terminal:
        before, _, after = finish(terminal, line, "", answer).partition(YES_OR_NO)
    assert question in before
    assert YES_OR_NO in after  # Enter alone is no answer.
    assert (done in after) == (answer == "y")


def test_a_newcomer_is_offered_the_last_round_and_plays_in_the_next_game():
    with plain("play Ann Bob --start 1 --one-die never --no-roll-off --rounds 3") as terminal:
        shown = finish(terminal, "join", "", "join", "McGran", "yes", "", "", "")
    assert "McGran is in the next game. Make this round the last" in shown
    assert "The next game is Classic" in shown
    assert "for Ann, Bob and McGran." in shown


def test_what_costs_nothing_or_cannot_be_done_is_not_asked_about():
    with plain("play Ann --seed 1") as terminal:
        assert YES_OR_NO not in finish(terminal, "leave", "last round", "", "h", "c")


@pytest.mark.parametrize(
    ("command", "lines", "told"),
    [
        (RANKED, ["", "h"], "now marked as helped"),
        (MATCH, ["leave"], "Bob, roll"),
        ("face-up --seed 1", ["h"], "this box earns one star."),
    ],
)
def test_a_script_is_told_afterwards_and_never_asked(shutbox, command, lines, told):
    shown = shutbox(command, *lines).stdout
    assert (told in shown, YES_OR_NO in shown) == (True, False)
