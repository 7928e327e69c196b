"""`shutbox challenge`, line by line."""

import json
from datetime import timedelta

import pytest

from shutbox.cli.front_ends import VOICE
from shutbox.play import daily
from tests.challenge.playing import DAY, climb, on, solve_face_up
from tests.listening import unheard_signs


@pytest.fixture(autouse=True)
def on_the_day(monkeypatch):
    monkeypatch.setattr(daily, "today", lambda: DAY)


def test_it_can_be_left_in_either_part_and_ends_in_the_text(shutbox):
    face_up, tower = solve_face_up("Bob", DAY), climb("Bob", DAY)
    assert shutbox("challenge Ann", *face_up[:2]).stdout.endswith("Face up: not solved\nTower: not climbed\n")
    assert shutbox("challenge Ann", *face_up[2:], *tower[:3]).stdout.endswith("Tower: waiting on floor 1\n")
    text = (
        "Shut the Box 2030-03-18, streak 1\nFace up 3 of 3 stars\nTower: fell on floor 2\nChoices cost 92.6% of a win\n"
    )
    assert shutbox("challenge Ann", *tower[3:]).stdout.endswith(text)
    assert shutbox("challenge Ann").stdout == text
    assert unheard_signs(text) == []


def test_at_a_terminal_q_in_the_face_up_box_offers_the_tower(shutbox, monkeypatch):
    monkeypatch.setattr("shutbox.cli.solo.VOICE", VOICE._replace(confirms=lambda: True))
    assert "Door 1" not in shutbox("challenge Ann", "q", "no").stdout
    assert "streak 1\nFace up: not solved" in shutbox("challenge Ann", "q", "yes", *climb("Bob", DAY)).stdout


def test_a_name_is_needed_only_where_there_is_doubt(shutbox):
    shutbox("tower Ann --daily", "2")
    assert "waiting on floor 1" in shutbox("challenge").stdout
    climb("Bob", DAY)
    result = shutbox("challenge")
    assert (result.exit_code, "say who is playing" in result.stderr, "Bob" in result.stderr) == (2, True, True)


def test_a_bad_name_is_refused(shutbox):
    result = shutbox(["challenge", " "])
    assert (result.exit_code, "A name is empty" in result.stderr) == (2, True)


def test_the_commands_of_its_parts_count_but_not_for_the_ordinary_dailys_streak(shutbox):
    shutbox("face-up --daily --player Ann", *solve_face_up("Bob", DAY))
    shutbox("tower Ann --daily", *climb("Bob", DAY))
    assert "streak 1\nFace up 3 of 3 stars\nTower: fell" in shutbox("challenge Ann").stdout
    assert json.loads(shutbox("stats Ann --json").stdout)["stats"] == []


def test_a_past_day_is_late_and_counts_for_no_streak(shutbox):
    lines = solve_face_up("Bob", DAY) + climb("Bob", DAY)
    with on(DAY + timedelta(days=1)):
        out = shutbox(f"challenge Ann --date {DAY}", *lines).stdout
        assert "2030-03-18, late\nFace up 3 of 3 stars\nTower: fell on floor 2\n" in out
        climb("Ann", daily.today())
        assert "2030-03-19, streak 1" in shutbox("challenge Ann").stdout


@pytest.mark.parametrize(("day", "cause"), [("2030-03-19", "yet to come"), ("2030-02-30", "does not match")])
def test_a_future_or_malformed_date_is_refused(shutbox, day, cause):
    result = shutbox(f"challenge Ann --date {day}")
    assert (result.exit_code, cause in result.stderr) == (2, True)


def test_a_daily_game_ends_in_words_and_no_squares(shutbox):
    out = shutbox("play Ann --daily --start 9 --moves faces", "").stdout
    assert "\n0 of 1 shut, score 9, 1 roll, streak 1\n" in out
    assert unheard_signs(out) == []
