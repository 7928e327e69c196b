"""A solo game's ending in plain mode."""

from shutbox import Rules
from shutbox.play.plan import Plan
from tests.saved import first_moves, sitting


def test_a_lucky_game_ends_with_its_score_and_the_points_lost(shutbox):
    lines = first_moves(sitting(Plan(Rules(), seed=28)).start())
    *_, score, grade = shutbox("play Ann --seed 28", *lines).stdout.splitlines()
    assert (score, grade.startswith("Your choices lost ")) == ("Ann shut the box and scored 0.", True)
    out = shutbox("play Ann --seed 28 --practice", *lines).stdout
    assert ("scored 0" in out, "lost" in out) == (True, False)


def test_a_game_without_a_choice_earns_no_praise(shutbox):
    out = shutbox("play Ann --real-dice --start 9", "1 1").stdout
    assert "No points lost: the dice left you no choice." in out
