"""`shutbox challenge`, line by line."""

import json
from datetime import date, timedelta

import pytest

from shutbox.play import daily
from tests.challenge.playing import DAY, answer_puzzles, on, play_box, solve_face_up
from tests.listening import unheard_signs


@pytest.fixture(autouse=True)
def on_the_day(monkeypatch):
    monkeypatch.setattr(daily, "today", lambda: DAY)


@pytest.fixture
def at_a_terminal(monkeypatch):
    monkeypatch.setattr("shutbox.cli.front_ends.is_typed", lambda: True)


def test_it_can_be_left_in_either_box_and_ends_in_the_text(shutbox):
    box, face_up = play_box("Bob", DAY), solve_face_up("Bob", DAY)
    assert "Choices" not in shutbox("challenge Ann", *box[:3]).stdout
    result = shutbox("challenge Ann", *box[3:], *face_up[:2])
    text = "Shut the Box 2030-03-18, streak 1\nFace up: not solved\nScore 22, best play 14\nChoices 2 of 3 best\n"
    assert (result.exit_code, "Your choices lost" in result.stdout, result.stdout.endswith(text)) == (0, True, True)
    text = text.replace(": not solved", " 3 of 3 stars")
    assert shutbox("challenge Ann", *face_up[2:]).stdout.endswith(text)
    assert shutbox("challenge Ann").stdout == text
    assert unheard_signs(text) == []


@pytest.mark.usefixtures("at_a_terminal")
def test_the_puzzles_are_offered_after_the_text_until_all_are_answered(shutbox):
    lines, puzzles = play_box("Bob", DAY) + solve_face_up("Bob", DAY), answer_puzzles("Bob", DAY, [1, 0, 1, 1, 0])
    before, offer = shutbox("challenge Ann", *lines, "").stdout.split("Choices 2 of 3 best\n")
    assert ("uzzle" in before, offer.count("\n"), "extra puzzles" in offer) == (False, 1, True)
    assert shutbox("challenge Ann", "z", *puzzles[:2]).stdout.endswith("Puzzles 1 of 5 right\n")
    assert shutbox("challenge Ann", "z", *puzzles[2:]).stdout.endswith("Puzzles 3 of 5 right\n")
    assert "extra puzzles" not in shutbox("challenge Ann").stdout


def test_a_name_is_needed_only_where_there_is_doubt(shutbox):
    play_box("Ann", DAY), answer_puzzles("Ann", DAY, [1] * 5)
    assert "5 of 5" in shutbox("challenge").stdout
    play_box("Bob", DAY)
    result = shutbox("challenge")
    assert (result.exit_code, "say who is playing" in result.stderr, "Bob" in result.stderr) == (2, True, True)


def test_a_bad_name_is_refused(shutbox):
    result = shutbox(["challenge", " "])
    assert (result.exit_code, "A name is empty" in result.stderr) == (2, True)


@pytest.mark.usefixtures("at_a_terminal")
def test_q_in_the_face_up_box_goes_straight_to_the_text(shutbox):
    play_box("Ann", DAY)
    result = shutbox("challenge Ann", "q")
    assert (result.exit_code, "uzzle" in result.stdout, "Score 22" in result.stdout) == (0, False, True)


def test_the_daily_face_up_command_counts_but_not_for_the_daily_streak(shutbox):
    play_box("Ann", DAY - timedelta(days=1)), play_box("Ann", DAY, helped=True)
    shutbox("face-up --daily --player Ann", *solve_face_up("Bob", DAY))
    assert "streak 2\nFace up 3 of 3 stars\nScore 22, best play 14, helped" in shutbox("challenge Ann").stdout
    assert '"daily_streak": {"now": 1,' in json.dumps(json.loads(shutbox("stats Ann --json").stdout))


def test_a_past_day_is_late_and_counts_for_no_streak(shutbox):
    lines = play_box("Bob", DAY) + solve_face_up("Bob", DAY)
    with on(DAY + timedelta(days=1)):
        out = shutbox(f"challenge Ann --date {DAY}", *lines).stdout
        assert "2030-03-18, late\nFace up 3 of 3 stars\nScore 22, best play 14\n" in out
        assert "daily again" not in shutbox("history").stdout
        play_box("Ann", daily.today())
        assert "2030-03-19, streak 1" in shutbox("challenge Ann").stdout
        assert '"daily_streak": {"now": 1, "best": 1' in json.dumps(json.loads(shutbox("stats Ann --json").stdout))


@pytest.mark.parametrize(("day", "cause"), [("2030-03-19", "yet to come"), ("2030-02-30", "does not match")])
def test_a_future_or_malformed_date_is_refused(shutbox, day, cause):
    result = shutbox(f"challenge Ann --date {day}")
    assert (result.exit_code, cause in result.stderr) == (2, True)


def test_the_review_names_the_close_choice_that_the_text_marks(shutbox):
    with on(date(2026, 12, 25)):
        assert "2 of 3 best" in shutbox("challenge Ann", "", "7", "", "6 1", "", "5 2", *[""] * 3).stdout
    assert shutbox("review --mistakes").stdout.count("was close") == 1


def test_a_daily_game_ends_in_words_and_no_squares(shutbox):
    out = shutbox("play Ann --daily --start 9 --moves faces", "").stdout
    assert "\n0 of 1 shut, score 9, 1 roll, streak 1\n" in out
    assert unheard_signs(out) == []
