"""`shutbox challenge`, line by line."""

import pytest

from shutbox.play import daily
from tests.challenge.playing import DAY, answer_puzzles, play_box


@pytest.fixture(autouse=True)
def on_the_day(monkeypatch):
    monkeypatch.setattr(daily, "today", lambda: DAY)


def test_it_can_be_left_in_either_half_and_ends_in_the_text(shutbox):
    box, puzzles = play_box("Bob", DAY), answer_puzzles("Bob", DAY, [1, 0, 1, 1, 0])
    assert "Choices" not in shutbox("challenge Ann", *box[:3]).stdout
    out = shutbox("challenge Ann", *box[3:], *puzzles[:2]).stdout
    assert ("Your choices lost" in out, "Puzzles ■ □ – – – (1 of 5)" in out) == (True, True)
    result = shutbox("challenge Ann", *puzzles[2:])
    text = "Shut the Box 2030-03-18 · streak 1\nScore 22 · best play 14\nChoices ■ ■ □ (2 of 3)\n"
    text += "Puzzles ■ □ ■ ■ □ (3 of 5)\n"
    assert (result.exit_code, result.stdout.endswith(text)) == (0, True)
    assert shutbox("challenge Ann").stdout == text
    assert "Puzzles # . # # ." in shutbox("challenge Ann --ascii").stdout


def test_a_name_is_needed_only_where_there_is_doubt(shutbox):
    play_box("Ann", DAY), answer_puzzles("Ann", DAY, [1] * 5)
    assert "5 of 5" in shutbox("challenge").stdout
    play_box("Bob", DAY)
    result = shutbox("challenge")
    assert (result.exit_code, "say who is playing" in result.stderr, "Bob" in result.stderr) == (2, True, True)


def test_a_bad_name_is_refused(shutbox):
    result = shutbox(["challenge", " "])
    assert (result.exit_code, "A name is empty" in result.stderr) == (2, True)
