from dataclasses import replace
from random import Random

import pytest

from shutbox import Game, Leave, Roll, Rules, Solver, preset
from shutbox.solver.winning import alternate, roll_step
from shutbox.solver.winning.chances import Obstacle
from shutbox.solver.winning.positions import shares_to_win, solver_for
from tests.games import random_action
from tests.solver import reference
from tests.solver.deciding import assert_matches_reference, exact, forget, random_round


def new_game(players=2, head_starts=None, **options):
    return Game.new(Rules(alternate=True, roll_off=False, **options), list("ABC"[:players]), head_starts)


def test_the_first_players_share_on_nine_tiles():
    assert Solver(preset("take-turns")).win_shares(2)[0] == pytest.approx(0.5011438040, abs=1e-10)


@pytest.mark.parametrize("pass_dice", [False, True])
@pytest.mark.parametrize("seed", range(4))
def test_random_rounds_match_the_value_iteration(seed, pass_dice):
    game = random_round(Random(f"{seed} {pass_dice}"), players=2, tiles=3, alternate=True, pass_dice=pass_dice)
    assert_matches_reference(alternate, game, most_positions=40)


@pytest.mark.parametrize(
    "options",
    [
        {"start": "2,3,5", "pass_dice": True, "shut_wins": False, "one_die": "never"},
        {"start": "1-3", "pass_dice": True, "scoring": "count", "one_die": "always", "doubles_end": True},
        {"start": "2,6,7", "pass_dice": True, "one_die_forced": True},
        {"start": "1-3", "scoring": "count", "shut_wins": False},
    ],
)
def test_ties_match_the_value_iteration(options):
    game = new_game(tiles=7, **options)
    expected = assert_matches_reference(alternate, game, most_positions=40)
    assert [alternate.tie_chance(game)] == exact([expected.tie_chance(game)])


@pytest.mark.parametrize("shut_wins", [False, True])
def test_a_box_that_only_counts_nothing_does_not_win_on_the_spot(shut_wins):
    game = new_game(head_starts=[0, 3], tiles=6, start="1-3", shut_wins=shut_wins, pass_dice=True)
    assert_matches_reference(alternate, game, most_positions=40)


def test_three_are_solved_once_one_has_left():
    game = new_game(players=3, head_starts=[0, 0, 2], tiles=6, start="2,3,6")
    assert solver_for(game) == Obstacle.MANY_PLAYERS
    game = game.apply(Roll(2))
    game = game.apply(game.legal_moves[0]).apply(Leave())
    assert solver_for(game) is alternate
    assert_matches_reference(alternate, game, most_positions=40)


def test_on_two_rows_the_chance_before_a_roll_is_the_average_of_those_after_it():
    game, random = new_game(head_starts=[5, 0], tiles=6, rows=2, pass_dice=True), Random(2)
    while not game.outcome:
        if game.dice_allowed == (2,) and not game.passed:
            after = [shares_to_win(alternate, game.apply(Roll(*faces)))[0] for faces in reference.rolls(2)]
            assert [shares_to_win(alternate, game)[0]] == exact([sum(after) / len(after)])
        game = game.apply(random_action(game, random))


def test_splitting_the_work_changes_nothing(monkeypatch):
    game = new_game(tiles=7, pass_dice=True, scoring="digits")

    def figures():
        forget(alternate)
        return [*alternate.shares(game), alternate.tie_chance(game)]

    at_once = figures()
    monkeypatch.setattr(roll_step, "_CELLS_PER_BATCH", 1)
    assert figures() == exact(at_once)


@pytest.mark.parametrize(
    ("options", "answer"),
    [
        ({"tiles": 12, "pass_dice": True}, alternate),
        ({"tiles": 11, "scoring": "digits"}, alternate),
        ({"tiles": 7, "rows": 2}, alternate),
        ({"tiles": 12, "scoring": "digits"}, Obstacle.TOO_LARGE),
        ({"tiles": 12, "moves": "split,product"}, Obstacle.TOO_LARGE),
        ({"tiles": 8, "rows": 2}, Obstacle.TOO_LARGE),
    ],
)
def test_the_size_limit(options, answer):
    assert solver_for(new_game(**options)) is answer


def test_only_the_last_round_of_a_match_is_covered():
    game = new_game(rounds=3)
    assert not alternate.covers(game)
    assert alternate.covers(replace(game, round=3))
