from functools import cache

import pytest
from hypothesis import given, settings

from shutbox import Rules
from shutbox.engine.dice import dice_allowed, usual_dice
from shutbox.engine.scoring import score
from shutbox.engine.tiles import read_tiles
from shutbox.lab.comparison import turn_figures
from shutbox.solver import evaluation
from tests.games import rule_sets
from tests.solver import reference


def plain_average(rules, pick_dice, pick_moves):
    def mean(values):
        return sum(values) / len(values)

    @cache
    def value(board):
        @cache
        def after(faces):
            moves = reference.moves_on(rules, board, faces)
            return mean([value(board ^ move) for move in pick_moves(moves)]) if moves else score(rules, board)

        return (
            mean([mean([after(tuple(sorted(faces))) for faces in reference.rolls(n)]) for n in pick_dice(rules, board)])
            if board
            else 0
        )

    return value(rules.fresh_board)


@settings(max_examples=30)
@given(rule_sets(most_tiles=8, most_in_two_rows=6))
def test_greedy_and_random_play_match_the_plain_recursion(rules):
    figures = turn_figures(rules)
    greedy = plain_average(rules, lambda *position: [usual_dice(*position)], lambda moves: moves[:1])
    assert figures.greedy_score == pytest.approx(greedy)
    assert figures.random_score == pytest.approx(plain_average(rules, dice_allowed, list))


def test_a_game_small_enough_to_work_by_hand():
    # Tiles 1 and 2, one die. A 1 or a 2 leads to a second roll; a 3 shuts the box; the rest end the turn.
    figures = turn_figures(Rules(start="1,2", one_die="always", one_die_forced=True))
    assert (figures.rolls, figures.ends_on_first_roll) == pytest.approx((4 / 3, 2 / 3))
    assert (figures.choices, figures.skill) == pytest.approx((0, 0.5))
    # Only the 1 is open. Best play rolls one die and shuts it 1 time in 6; random play manages half of that.
    figures = turn_figures(Rules(start=[1]))
    assert (figures.choices, figures.skill) == pytest.approx((1, 0.5 + (1 / 6 - 1 / 12) / 2))
    # A total of 3 can shut the 3 or the 2 and 1; nothing else offers a choice.
    assert turn_figures(Rules(start="1-3", one_die="never")).choices == pytest.approx(2 / 36)


def test_greedy_slips_add_up_to_all_that_greedy_play_loses():
    rules = Rules(one_die="never")
    figures = turn_figures(rules)
    lost = sum(slip.cost * slip.chance for slip in evaluation.greedy_slips(rules, 10_000))
    assert lost == pytest.approx(figures.greedy_score - figures.expected_score)


def test_when_to_roll_one_die():
    assert evaluation.one_die(Rules()) == (True, 6, [read_tiles("1,2,4")])
    assert not evaluation.one_die(Rules(one_die_forced=True)).ever_a_choice
