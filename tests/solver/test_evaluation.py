"""Scoring a programmer's own strategy."""

from collections import Counter
from functools import cache

import pytest

from shutbox import IllegalActionError, Rules, Shut, ShutboxError, Solver, preset
from shutbox.engine.dice import usual_dice
from shutbox.engine.moves import legal_moves
from shutbox.engine.scoring import score
from shutbox.engine.tiles import labels
from shutbox.lab.comparison import turn_figures
from tests.solver.reference import rolls


def highest(open_tiles, faces, moves):
    return moves[0]


def fussy(open_tiles, faces, moves):
    """It looks at everything, even which die is which."""
    return moves[(faces[0] + len(open_tiles)) % len(moves)]


def by_recursion(rules, strategy):
    @cache
    def chances(board):
        found, every_roll = Counter(), rolls(usual_dice(rules, board))
        for faces in every_roll:
            moves = tuple(map(Shut.of_mask, legal_moves(rules, board, faces)))
            after = chances(board ^ strategy(labels(board), faces, moves).mask) if moves else {score(rules, board): 1}
            found.update({points: chance / len(every_roll) for points, chance in after.items()})
        return found

    return dict(chances(rules.fresh_board))


@pytest.mark.parametrize(
    "rules",
    [
        Rules(tiles=7),
        Rules(tiles=7, moves="faces,difference", doubles_end=True, scoring="digits", one_die="always"),
        Rules(tiles=8, start="2-8", first_tile=3, unlucky_seven=True, one_die_forced=True),
        Rules(tiles=6, rows=2, max_tiles=1, one_die="low-total", scoring="count"),
        Rules(start=[9], moves="faces"),
    ],
)
def test_the_figures_agree_with_a_plain_recursion(rules):
    result, exact = Solver(rules).evaluate(fussy), by_recursion(rules, fussy)
    assert result.distribution == pytest.approx(exact)
    assert list(result.distribution) == sorted(exact)
    assert result.expected_score == pytest.approx(sum(points * chance for points, chance in exact.items()))
    assert result.shut_chance == pytest.approx(exact.get(0, 0))


def test_the_highest_move_is_greedy_play():
    greedy = turn_figures(preset("classic")).greedy_score
    assert Solver().evaluate(highest).expected_score == pytest.approx(greedy)


def test_best_play_has_no_worst_positions():
    solver = Solver(Rules(tiles=6, one_die="never"))
    result = solver.evaluate(lambda open_tiles, faces, _: Shut(solver.moves(faces, open_tiles)[0].tiles))
    assert (result.worst, result.expected_score) == ((), pytest.approx(solver.expected_score()))


def test_the_worst_positions_lose_most_over_many_turns():
    solver = Solver()
    worst = solver.evaluate(lambda _tiles, _faces, moves: moves[-1]).worst
    losses = [position.cost * position.chance for position in worst]
    assert (len(worst), losses) == (10, sorted(losses, reverse=True))
    assert (sum(worst[0].faces), worst[0].played, worst[0].chance) == (7, Shut(1, 2, 4), pytest.approx(6 / 36))
    for position in worst:
        rated = {Shut(move.tiles): move.expected_score for move in solver.moves(position.faces, position.open_tiles)}
        assert position.best == next(iter(rated))
        assert position.cost == pytest.approx(rated[position.played] - rated[position.best])


def test_it_is_asked_once_about_each_position_that_it_can_reach():
    asked = []
    Solver(Rules(start=[1, 2, 3], one_die="never")).evaluate(lambda *position: asked.append(position) or position[2][0])
    assert len(asked) == len(set(asked))
    assert ((1, 2, 3), (1, 2), (Shut(3), Shut(1, 2))) in asked
    assert {open_tiles for open_tiles, _, _ in asked} == {(1, 2, 3), (1, 2), (1, 3), (2,)}


@pytest.mark.parametrize(("answer", "shown"), [(Shut(9), "Shut(9)"), (None, "None"), ((2,), "the tuple '(2,)'")])
def test_an_illegal_answer_names_the_position(answer, shown):
    with pytest.raises(IllegalActionError) as refusal:
        Solver(Rules(start=[2, 9])).evaluate(lambda _tiles, faces, moves: answer if faces == (1, 1) else moves[0])
    position = "With open tiles (2, 9) and faces (1, 1)"
    assert str(refusal.value) == f"{position}, the strategy returned {shown}. It must return Shut(2)."


def test_the_strategys_own_error_comes_through_with_the_position():
    with pytest.raises(KeyError) as failure:
        Solver().evaluate(lambda open_tiles, *_: {}[open_tiles])
    assert "open tiles (1, 2, 3, 4, 5, 6, 7, 8, 9) and faces" in failure.value.__notes__[0]


def test_a_strategy_is_a_function():
    with pytest.raises(ShutboxError, match=r"A strategy is a function.*not the str 'greedy'"):
        Solver().evaluate("greedy")
