"""Advice in a match: what `perfect` plays for, the score to aim for, and who must not start a solve."""

import random
from dataclasses import replace

import pytest

from shutbox import Leave, Rules
from shutbox.engine.dice import dice_allowed
from shutbox.engine.tiles import read_tiles
from shutbox.play import bots
from shutbox.puzzles.maker import mistakes_in
from shutbox.solver.advice import advice_on, advise
from shutbox.solver.reason import Aim, AimKind, ReasonGoal, ReasonKind
from shutbox.solver.winning.chances import Obstacle
from tests.games import BOB_TO_BEAT_24, played, random_action
from tests.saved import play


def position(open_tiles, faces, totals, rival_score=None, head_start=0, **options):
    """A roll that waits for the first seat's move. With a `rival_score`, the other seat has had its turn."""
    game = played("", "AB", [head_start, 0], **options)
    return replace(
        game,
        boards=(read_tiles(open_tiles), game.rules.fresh_board),
        faces=faces,
        totals=totals,
        scores=(None, rival_score),
        starter=int(rival_score is not None),
    )


@pytest.mark.parametrize(
    ("game", "aim"),
    [
        (played(BOB_TO_BEAT_24, "AB"), Aim(23, AimKind.BEAT)),
        (position("1-3,5,6,8", (5, 4), (0, 5), 5), Aim(5, AimKind.TIE)),
        (position("1-7,9", (5, 3), (0, 13), 13), Aim(12, AimKind.BEAT)),
        (position("1-7,9", (5, 3), (0, 8), 8, head_start=5), Aim(12, AimKind.BEAT)),
        (position("1-6,8,9", (1, 6), (42, 23), knockout=45), Aim(2, AimKind.STAY_IN, 45)),
        (position("1-5,7-9", (2, 4), (40, 46), 3, knockout=45), Aim(5, AimKind.BEAT)),
        (position("1-7,9", (6, 2), (11, 5), 1, knockout=45), Aim(1, AimKind.BEST_CHANCE)),
        (position("1-7,9", (5, 3), (2, 1), until=15), Aim(12, AimKind.PLAY_ON, 15)),
    ],
)
def test_where_winning_costs_points_perfect_pays_them_and_the_hint_has_an_aim(game, aim):
    advice = advice_on(game)
    assert (advice.disagrees, advice.aim) == (True, aim)
    assert bots.choose("perfect", game, 0) == advice.best.choice != advice.best_alone.choice
    assert bots.choose("greedy", game, 0) == game.legal_moves[0]


def test_there_is_no_aim_where_the_two_goals_agree():
    advice = advice_on(played("35", "AB"))
    assert (advice.disagrees, advice.aim) == (False, None)


@pytest.mark.parametrize(
    "options",
    [{"alternate": True}, {"alternate": True, "pass_dice": True}, {"knockout": 9, "pass_dice": True}, {"until": 12}],
)
def test_reasons_for_winning_are_true_in_every_format(options):
    dice, checked = random.Random(1), 0
    for _ in range(12):
        game = played("", "AB", [0, 2], tiles=6, **options)
        while not game.outcome:
            advice = advice_on(game)
            if advice.reason and advice.reason.goal is ReasonGoal.WIN:
                assert_is_true(advice.reason, advice)
                checked += 1
            game = game.apply(random_action(game, dice))
    assert checked > 20


def assert_is_true(reason, advice):
    better, other = reason.better, reason.other
    assert (better.choice, better.worth, other.worth) == (
        advice.best.choice,
        advice.best.win_share,
        advice.runner_up.win_share,
    )
    claims = {
        ReasonKind.SHUTS_BOX: not better.kept,
        ReasonKind.ONLY_CHANCE: other.worth == 0 < better.worth,
        ReasonKind.SMALLER_SCORE: better.stuck_score < other.stuck_score,
        ReasonKind.NEXT_ROLL: better.survival_in_36 > other.survival_in_36,
        ReasonKind.SECOND_ROLL: better.two_roll_survival > other.two_roll_survival,
        ReasonKind.LATER: better.worth > other.worth,
    }
    assert claims[reason.kind]
    assert all(side.dice in dice_allowed(reason.rules, side.kept) for side in (better, other) if side.kept)


def test_advice_is_for_a_low_score_until_a_match_is_down_to_two():
    three = played("", "ABC", tiles=6, knockout=12)
    assert (advise(three).fallback, advise(three).shares) == (Obstacle.MANY_PLAYERS, ())
    two = advise(three.apply(Leave()))
    assert (two.fallback, two.shares[0], sum(two.shares)) == (None, 0, pytest.approx(1))


def test_saving_and_stats_solve_no_match(shutbox, monkeypatch):
    reports = []
    monkeypatch.setattr("shutbox.solver.winning.matches.later_rounds.report_progress", reports.append)
    lines = ["1 1", "2", "1 1", "6 6", "9 3", "1 1", "2", "1 1"]
    result = shutbox("play Ann Bob --plain --real-dice --no-roll-off --knockout 41", *lines)
    assert "Bob wins" in result.stdout
    assert "Ann" in shutbox("stats").stdout
    assert not reports
    shutbox("review --json")
    assert reports


def test_a_move_that_wins_as_often_as_any_makes_no_puzzle():
    def mistakes(rivals_turn):
        game = play(f"{rivals_turn} 35 -5+2+1 11", "Ann", "Bob", rules=Rules(roll_off=False))
        return list(mistakes_in(game.whole_record, [1]))

    assert not mistakes("11 -2 11")  # Any move beats 43.
    assert mistakes("66 -9+3 66 -8+4 11 -2 11")
