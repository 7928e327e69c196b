"""Best play on your dice, in plain mode."""

from shutbox import Rules
from shutbox.play.plan import Plan
from tests.saved import first_moves, sitting


def test_a_solo_game_ends_with_it_and_says_that_best_play_can_be_unlucky(shutbox):
    lines = first_moves(sitting(Plan(Rules(), seed=28)).start())
    out = shutbox("play Ann --seed 28", *lines).stdout
    assert "Best play on your dice: 16. You beat it by 16!\nBest play can be unlucky" in out
    out = shutbox("play Ann --seed 28 --practice", *lines).stdout
    assert ("Kept apart" in out, "on your dice" in out) == (True, False)


def test_real_dice_have_none(shutbox):
    out = shutbox("play Ann --real-dice --start 9", "1 1").stdout
    assert ("Kept apart" in out, "on your dice" in out) == (True, False)
