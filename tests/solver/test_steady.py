"""Steady play against the plain value iteration, and against figures that can be worked out another way."""

import random
import tracemalloc
from dataclasses import replace

import pytest

from shutbox import Game, LastRound, Leave, Rules, Solver
from shutbox.engine.head_starts import most_head_start
from shutbox.solver.winning import steady
from shutbox.solver.winning.chances import Basis, Obstacle
from shutbox.solver.winning.positions import chances_in, opening, shares_if_steady
from shutbox.solver.winning.steady import steady_obstacle
from tests.games import KINDS, played, random_action
from tests.solver.match_reference import MatchReference

FORMATS = {
    "one round": {},
    "one round, played out": {"shut_wins": False},
    "roll by roll": {"alternate": True},
    "rounds": {"rounds": 2},
    "knockout": {"knockout": 2},
    "until": {"until": 2},
    "knockout, roll by roll": {"knockout": 1, "alternate": True},
}


def tiny_game(match_format, seed):
    """Three players on a box of a few tiles, one with a head start. A whole match is slow enough with one die."""
    draw = random.Random(f"{match_format} {seed}")
    rules = Rules(tiles=6, roll_off=False, **FORMATS[match_format])
    rules = replace(
        rules,
        start=[1, 2, 3] if rules.is_one_round else [1, 3],
        moves=["split", draw.choice(KINDS)] if rules.is_one_round else ["split"],
        one_die=draw.choice(["always", "never"]) if rules.is_one_round else "always",
        one_die_forced=True,
        scoring=draw.choice(["sum", "count", "digits"]) if rules.is_one_round else "sum",
    )
    return Game.new(rules, list("ABC"), [0, min(draw.randint(1, 2), most_head_start(rules)), 0])


def assert_as_in_the_reference(game):
    reference = MatchReference(game, steady=True)
    positions = reference.positions
    for position in [game, *random.Random(0).sample(positions, min(len(positions), 25))]:
        assert steady_obstacle(position) is None
        assert shares_if_steady(position) == pytest.approx(reference.shares(position), abs=1e-11)


@pytest.mark.parametrize("match_format", FORMATS)
def test_every_format_is_as_in_the_reference(match_format):
    assert_as_in_the_reference(tiny_game(match_format, 0))


@pytest.mark.parametrize("match_format", ["one round", "roll by roll", "knockout", "until"])
def test_after_somebody_has_left_or_called_the_last_round(match_format):
    game = tiny_game(match_format, 2)
    assert_as_in_the_reference(game.apply(Leave()))
    if not game.rules.is_one_round:
        assert_as_in_the_reference(replace(game, totals=(1, 0, 1)).apply(LastRound()))


def test_the_choice_of_dice_and_of_moves_is_the_hints():
    assert_as_in_the_reference(Game.new(Rules(tiles=6, start=[1, 2, 3], alternate=True, roll_off=False), list("AB")))


def test_two_rounds_of_digits_are_every_pair_of_scores():
    solver = Solver(Rules(tiles=6, scoring="digits", rounds=2))
    box, totals = solver.distribution().items(), {}
    for first, chance in box:
        for second, other_chance in box:
            totals[first + second] = totals.get(first + second, 0) + chance * other_chance
    share, at_least = 0, 1
    for total in sorted(totals):  # The second player is one point behind.
        share += totals[total] * (at_least + totals.get(total - 1, 0) / 2)
        at_least -= totals[total]
    assert solver.win_shares(2, totals=[0, 1], steady=True) == pytest.approx([share, 1 - share], abs=1e-12)


@pytest.mark.parametrize("options", [{"knockout": 45}, {"until": 100}, {"rounds": 10}, {"knockout": 1000}])
def test_eight_equals_have_equal_shares(options):
    assert Solver(Rules(**options)).win_shares(8, steady=True) == pytest.approx([1 / 8] * 8, abs=1e-12)


@pytest.mark.parametrize(
    "options",
    [{"knockout": 130}, {"until": 100}, {"knockout": 20, "alternate": True}, {"until": 9, "scoring": "count"}],
)
def test_all_rounds_at_once_are_the_same_as_one_at_a_time(options, monkeypatch):
    game, dice, positions = played("", "ABCD", [0, 2, 0, 0], **options), random.Random(2), []
    while not game.outcome:
        positions.append(game)
        game = game.apply(random_action(game, dice))
    positions = positions[:: len(positions) // 12]
    at_once = [shares_if_steady(position) for position in positions]
    monkeypatch.setattr(steady, "_MOST_TABLE_CELLS", 0)
    for position, shares in zip(positions, at_once, strict=True):
        assert shares_if_steady(position) == pytest.approx(shares, abs=1e-13)


def test_totals_beyond_64_bits_are_compared_exactly():
    solver, huge = Solver(Rules(rounds=2)), 10**25
    near = solver.win_shares(2, totals=[0, 3], steady=True)
    assert solver.win_shares(3, totals=[huge, huge + 3, 2 * huge], steady=True) == pytest.approx([*near, 0])


def test_a_player_who_never_scores_is_sure_to_win_and_two_of_them_never_finish():
    sure = Rules(tiles=6, start=[1, 2], scoring="count", knockout=9)
    game = replace(opening(sure, 3), head_starts=(2, 0, 0))
    assert shares_if_steady(game) == pytest.approx([1, 0, 0])
    assert steady_obstacle(replace(game, head_starts=(2, 2, 0))) is Obstacle.NO_END


@pytest.mark.parametrize(
    "options",
    [{"knockout": 10**6}, {"until": 10**17}, {"rounds": 1000}, {"rounds": 3, "scoring": "digits"}, {"until": 5000}],
)
def test_a_match_past_the_limit_has_no_figure_and_takes_no_memory(options):
    game = Game.new(Rules(**options), list("ABC"))
    tracemalloc.start()
    try:
        assert (chances_in(game), steady_obstacle(game)) == (None, Obstacle.TOO_LARGE)
        assert tracemalloc.get_traced_memory()[1] < 5e6
    finally:
        tracemalloc.stop()


@pytest.mark.parametrize(
    ("players", "options", "most"),
    [(3, "knockout", 2300), (8, "until", 1300), (3, "rounds", 120), (8, "rounds", 70)],
)
def test_the_documented_limits(players, options, most):
    assert steady_obstacle(opening(Rules(**{options: most}), players)) is None
    assert steady_obstacle(opening(Rules(**{options: most * 6 // 5}), players)) is Obstacle.TOO_LARGE


def test_a_larger_match_is_steady_until_it_comes_down_to_two():
    game, dice, bases = played("", "ABC", tiles=6, knockout=12), random.Random(3), {}
    while not game.outcome:
        bases.setdefault(len(game.seats_in), set()).add(chances_in(game).basis)
        game = game.apply(random_action(game, dice))
    assert bases == {3: {Basis.STEADY}, 2: {Basis.TO_WIN}}


def test_no_figure_for_one_player_or_for_three_with_passed_dice():
    assert chances_in(played("35")) is None
    assert chances_in(played("35", "ABC", pass_dice=True, rounds=2)) is None
