"""Matches to a target, and matches in which a shut box doubles, against the value iteration."""

from dataclasses import replace
from random import Random

import pytest

from shutbox import Game, LastRound, Rules, Solver
from shutbox.solver.winning import alternate, deciding, steady
from shutbox.solver.winning.chances import Basis
from shutbox.solver.winning.matches import match
from shutbox.solver.winning.positions import chances_in, shares_if_steady, solver_for
from tests.games import played
from tests.saved import json_of
from tests.solver.held_to_reference import (
    assert_best_play_as_in,
    assert_best_play_throughout,
    exact,
    positions_in_play,
)
from tests.solver.match_reference import MatchReference

# The value iteration tries every roll in every position, so most of these boxes have just one die.
ONE_DIE = {"tiles": 6, "one_die": "always", "one_die_forced": True}
BY_SUM = ONE_DIE | {"start": "1,2"}
"""A box that scores 0, 1, 2 or 3."""
BY_COUNT = ONE_DIE | {"start": "1,2,3", "scoring": "count"}
"""The same scores, with a choice of moves."""
PASSED = {"tiles": 6, "start": "2,3", "scoring": "count", "one_die": "never", "pass_dice": True}
"""A box that scores 0, 1 or 2, with the two dice that passing needs."""
DOUBLES = {"shut_doubles": True}


def opening(players="AB", head_starts=None, totals=None, **options):
    game = played("", players, head_starts, **options)
    return replace(game, totals=totals or game.totals)


def test_the_figure_of_an_independent_solver(shutbox):
    shares = pytest.approx([0.5054819800, 0.4945180200], abs=1e-10)
    assert Solver(Rules(tiles=6, rounds=2, shut_doubles=True)).win_shares(2) == shares
    assert json_of(shutbox("odds --tiles 6 --rounds 2 --shut-doubles --players 2 --json"))["win_shares"] == shares


MATCHES = {
    "target": BY_COUNT | {"target": 4},
    "target and doubling": BY_SUM | DOUBLES | {"target": 5},
    "target, with passed dice": PASSED | {"target": 2},
    "target and doubling, with passed dice": PASSED | DOUBLES | {"target": 2},
    "rounds": BY_SUM | DOUBLES | {"rounds": 3},
    "knockout": BY_COUNT | DOUBLES | {"knockout": 3},
    "until": BY_SUM | DOUBLES | {"until": 5},
    "rounds, with passed dice": PASSED | DOUBLES | {"rounds": 2},
    "knockout, with passed dice": PASSED | DOUBLES | {"knockout": 3},
    "one round, with passed dice": PASSED | DOUBLES | {"shut_wins": False},
}


@pytest.mark.parametrize("name", MATCHES)
def test_two_equals_and_their_chance_of_a_tie(name):
    game = opening(**MATCHES[name])
    reference = assert_best_play_throughout(game)
    assert match.tie_chance(game) == exact(reference.tie_chance(game))


@pytest.mark.parametrize("options", [{"target": 6}, DOUBLES | {"target": 6}, DOUBLES | {"knockout": 6}])
@pytest.mark.parametrize("totals", [(5, 2), (3, 4)])
def test_totals_below_a_limit(options, totals):
    game = opening(totals=totals, **BY_SUM, **options)
    assert Solver(game.rules).win_shares(2, totals=totals) == exact(MatchReference(game).shares(game))


@pytest.mark.parametrize(
    "game",
    [
        pytest.param(opening("AB", (1, 0), **BY_SUM, target=5), id="it adds to a box, up to a full one"),
        pytest.param(opening("AB", (0, 1), **BY_SUM, **DOUBLES, target=5), id="a full box is not a shut one"),
        pytest.param(opening("AB", (1, 0), **BY_SUM, **DOUBLES, rounds=2), id="it comes off before doubling"),
        pytest.param(opening("AB", (0, 1), **BY_SUM, **DOUBLES, until=4), id="a counted 0 doubles nothing"),
        pytest.param(opening("AB", (1, 0), **PASSED, **DOUBLES, knockout=2), id="a scoreless turn passes the dice"),
        pytest.param(played("leave", "ABC", (0, 1, 1), **BY_SUM, **DOUBLES, knockout=3), id="neither need score"),
    ],
)
def test_a_head_start(game):
    assert_best_play_throughout(game)


@pytest.mark.parametrize(
    "game",
    [
        pytest.param(opening(totals=(4, 1), **BY_SUM, target=50).apply(LastRound()), id="called, target"),
        pytest.param(opening(totals=(1, 4), **BY_SUM, **DOUBLES, target=50).apply(LastRound()), id="called, both"),
        pytest.param(opening(totals=(2, 0), **PASSED, **DOUBLES, until=50).apply(LastRound()), id="called, doubling"),
        pytest.param(opening(totals=(196, 198), **BY_SUM, **DOUBLES, target=200), id="the end of a long match"),
        pytest.param(played("6 leave", "ABC", **BY_SUM, **DOUBLES, target=3), id="the second of three has left"),
        pytest.param(played("3 -1+2 leave", "ABC", **BY_SUM, **DOUBLES, until=3), id="one shut, and the next left"),
    ],
)
def test_a_match_that_is_under_way(game):
    assert_best_play_throughout(game)


@pytest.mark.parametrize("match_format", [{"rounds": 2}, {"knockout": 4}, {"target": 4}])
def test_the_reply_to_a_box_that_was_shut_and_to_one_that_was_not(match_format):
    options = BY_SUM | DOUBLES | match_format
    reference = MatchReference(opening(**options))
    for first_turn in ("3 -1+2", "2 -2 6", "1 -1 6", "6"):
        for reply_so_far in ("", "1", "2 -2", "2 -2 1"):
            assert_best_play_as_in(reference, played(f"{first_turn} {reply_so_far}", "AB", **options))


@pytest.mark.parametrize("rounds_left", [1, 2])
def test_totals_with_a_lead_that_only_doubling_can_undo(rounds_left):
    totals = (3 * rounds_left + 2, 0)
    game = replace(opening(totals=totals, **BY_SUM, **DOUBLES, rounds=rounds_left + 1), round=2)
    shares = Solver(Rules(**BY_SUM, **DOUBLES, rounds=rounds_left)).win_shares(2, totals=totals)
    assert shares == exact(MatchReference(game).shares(game))
    assert shares[0] > 0


def test_doubling_changes_no_chance_in_a_single_round():
    assert_best_play_throughout(opening("ABC", (0, 1, 0), **BY_SUM, **DOUBLES, shut_wins=False))


@pytest.mark.parametrize(
    "game",
    [
        pytest.param(opening("ABC", (0, 1, 0), (2, 0, 1), **BY_COUNT, target=9).apply(LastRound()), id="called"),
        pytest.param(
            replace(played("2 -2 6", "ABC", (0, 0, 1), **BY_SUM, target=9), totals=(9, 7, 6)), id="the target is met"
        ),
    ],
)
def test_the_deciding_round_of_a_target_for_three(game):
    assert solver_for(game) is deciding
    assert_best_play_throughout(game)


@pytest.mark.parametrize(
    "game",
    [
        pytest.param(opening("AB", (0, 1), (2, 0), **BY_COUNT, alternate=True, target=9), id="a head start"),
        pytest.param(opening("AB", None, (3, 4), **PASSED, alternate=True, target=9), id="passed dice"),
    ],
)
def test_the_called_last_round_of_a_target_roll_by_roll(game):
    game = game.apply(LastRound())
    assert solver_for(game) is alternate
    assert_best_play_throughout(game)


def test_roll_by_roll_a_round_decides_once_somebody_has_met_the_target():
    options = BY_COUNT | {"alternate": True, "target": 2}
    assert chances_in(played("3 -1+2 1 -1", "AB", **options)).basis is Basis.STEADY
    assert_best_play_throughout(played("3 -1+2 1 -1 6", "AB", **options))


@pytest.mark.parametrize(
    "game",
    [
        pytest.param(opening("ABC", (0, 1, 0), **BY_SUM, target=3), id="three"),
        pytest.param(opening("ABCD", totals=(2, 1, 2, 2), **ONE_DIE, start="1", target=3), id="four"),
        pytest.param(opening("AB", **BY_SUM, alternate=True, target=3), id="two, roll by roll"),
        pytest.param(opening("ABC", (1, 0, 0), (0, 2, 7), **BY_SUM, target=50).apply(LastRound()), id="called"),
    ],
)
def test_steady_play_to_a_target_from_the_tables_and_round_by_round(game, monkeypatch):
    reference, random = MatchReference(game, steady=True), Random(1)
    positions = [game, *random.sample(reference.positions, 25)]
    for most_table_cells in (steady._MOST_TABLE_CELLS, 0):
        monkeypatch.setattr(steady, "_MOST_TABLE_CELLS", most_table_cells)
        assert steady._fits_the_tables(game) == bool(most_table_cells)
        for position in [*positions, *positions_in_play(game, random)]:
            assert shares_if_steady(position) == exact(reference.shares(position))


def test_steady_play_from_given_totals():
    game = opening("ABC", totals=(98, 99, 98), **BY_SUM, target=100)
    shares = Solver(game.rules).win_shares(3, totals=game.totals, steady=True)
    assert shares == exact(MatchReference(game, steady=True).shares(game))
    assert chances_in(game) == (exact(shares), Basis.STEADY)


def test_on_a_whole_box_the_tables_agree_with_one_round_at_a_time(monkeypatch):
    game = Game.new(Rules(target=200, roll_off=False), list("ABCD"), [0, 8, 0, 0])
    positions = list(positions_in_play(game, Random(2)))[::15]
    from_the_tables = [shares_if_steady(position) for position in positions]
    monkeypatch.setattr(steady, "_MOST_TABLE_CELLS", 0)
    for position, shares in zip(positions, from_the_tables, strict=True):
        assert shares_if_steady(position) == exact(shares)
        assert sum(shares) == exact(1)


def test_a_target_is_solved_though_a_player_could_choose_dice_that_never_move():
    assert_best_play_throughout(opening(start="7", target=14, one_die="always"))
