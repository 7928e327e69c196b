"""The solver against games played through the engine."""

from collections import Counter
from functools import cache
from random import Random
from statistics import fmean, stdev

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from shutbox import Game, Roll, Rules, Shut, Solver, Take, preset
from shutbox.engine.record import Player, Record, finished_turns, scores_of
from shutbox.play.bots import choose
from shutbox.review.grading import review
from tests.games import BOB_TO_BEAT_24, actions, played, random_actions, rule_sets


def play_out(rules, levels, games):
    random = Random(1)
    perfect = cache(lambda game: choose("perfect", game, 0))
    for _ in range(games):
        game = Game.new(rules, list("ABC"[: len(levels)]))
        while not game.outcome:
            level = levels[game.seat]
            choice = perfect(game) if level == "perfect" else choose(level, game, random.getrandbits(64))
            game = game.apply(Roll(*random.choices(range(1, 7), k=choice)) if isinstance(choice, int) else choice)
        yield game


def is_near(samples, exact):
    return abs(fmean(samples) - exact) < 3.5 * stdev(samples) / len(samples) ** 0.5


@pytest.mark.parametrize("name", ["classic", "two-to-go", "thai"])
def test_perfect_play_scores_what_the_solver_expects(name):
    scores = [game.totals[0] for game in play_out(preset(name), ["perfect"], 1500)]
    solver = Solver(preset(name))
    assert is_near(scores, solver.expected_score())
    assert is_near([score < 10 for score in scores], sum(p for n, p in solver.distribution().items() if n < 10))


def test_perfect_players_win_their_shares():
    rules = Rules(tiles=6, moves="split,faces", roll_off=False)
    outcomes = [game.outcome.winners for game in play_out(rules, ["perfect"] * 3, 800)]
    for seat, share in enumerate(Solver(rules).win_shares(3)):
        assert is_near([(seat in winners) / len(winners) for winners in outcomes], share)


def test_perfect_plays_to_win():
    assert choose("perfect", played(BOB_TO_BEAT_24, "AB"), 0) == Shut(7, 3)


def test_greedy():
    assert choose("greedy", played("56"), 0) == Shut(9, 2)
    assert [choose("greedy", played("", start=start), 0) for start in ("1-3", "1,6")] == [1, 2]
    assert choose("greedy", played("11 -2 11", "AB", pass_dice=True), 0) == Take(1, 1)


def test_random_is_even_and_takes_passed_dice_half_the_time():
    def picks(game):
        return Counter(choose("random", game, random_number) for random_number in range(120))

    assert set(picks(played("35")).values()) == {20}
    assert picks(played("11 -2 11", "AB", pass_dice=True, one_die="always")) == {Take(1, 1): 60, 1: 30, 2: 30}


def reviewed(rules, names, moves):
    record = Record(rules, tuple(map(Player, names)), moves)
    return review(record, record.replay()), finished_turns(record.replay())


@settings(max_examples=50)
@given(rule_sets(most_tiles=9, most_in_two_rows=6), st.integers(1, 3), st.integers(0, 99), st.integers(0, 3))
def test_score_is_par_less_luck_plus_lost(rules, seats, seed, cut):
    moves = random_actions(Game.new(rules, list("ABC"[:seats])), Random(seed))
    found, turns = reviewed(rules, "ABC"[:seats], moves[: len(moves) - cut])
    for seat, (luck, lost, _) in enumerate(found.accounts):
        scores = scores_of(seat, turns)
        assert sum(scores) == pytest.approx(len(scores) * found.par - luck + lost, abs=1e-9 * (1 + abs(luck) + lost))
        assert lost >= 0


def test_luck_and_loss_worked_by_hand():
    # With only the 1 open, one die expects 5/6 and two dice score 1 for certain.
    rules = Rules(start=[1])
    assert reviewed(rules, "A", actions("1 -1"))[0].accounts[0][:2] == pytest.approx((5 / 6, 0))
    assert reviewed(rules, "A", actions("34"))[0].accounts[0][:2] == pytest.approx((0, 1 / 6))


def test_an_offer_is_luck_and_turning_it_down_is_lost():
    rules = Rules(start="1,2", one_die="never", pass_dice=True, roll_off=False)
    found, _ = reviewed(rules, "AB", actions("11 -2 11 66"))
    # Rolling expects 3 less 2/36 of 3 and 1/36 of 2; the passed double 1 leaves 1 for certain.
    rolling = 3 - 8 / 36
    assert found.accounts[1][:2] == pytest.approx(((rolling - 1) + (rolling - 3), rolling - 1))


@pytest.mark.parametrize(
    ("script", "grade"),
    [("35 -8", "best"), ("11 -2", "forced"), ("56 -8+3", "close"), ("56 -7+4", "mistake"), ("35 -5+3", "big mistake")],
)
def test_grades(script, grade):
    assert reviewed(Rules(), "A", actions(script))[0].verdicts[-1].grade == grade


def test_with_the_win_in_hand_a_poor_move_is_no_mistake_but_the_better_one_is_shown():
    verdict = reviewed(Rules(roll_off=False), "AB", actions("11 -2 11 35 -5+2+1"))[0].verdicts[-1]
    assert (verdict.grade, verdict.better.choice) == ("as good for winning", Shut(8))


def test_digit_scores_are_graded_by_what_is_still_at_stake():
    found, _ = reviewed(Rules(scoring="digits"), "A", actions("66 -9+3 66 -8+4"))
    assert (found.verdicts[-1].grade, found.verdicts[-1].lost < found.par / 10) == ("big mistake", True)


def test_the_best_move_for_winning_loses_points_but_is_no_mistake():
    verdict = reviewed(Rules(roll_off=False), "AB", actions(f"{BOB_TO_BEAT_24} -7+3"))[0].verdicts[-1]
    assert (verdict.grade, verdict.better, round(verdict.lost, 2)) == ("best for winning", None, 0.53)
