import subprocess
import sys
from fractions import Fraction

import pytest
from hypothesis import given, settings

from shutbox import Rules, ShutboxError, Solver, preset
from shutbox.engine.dice import dice_allowed
from shutbox.engine.moves import legal_moves
from shutbox.engine.tiles import labels, read_tiles
from shutbox.solver.ties import ranked
from tests.games import rule_sets
from tests.solver import reference

LOW_FORCED = {"one_die": "low-total", "one_die_forced": True}


# docs/reference.md credits the source of each figure.
@pytest.mark.parametrize(
    ("options", "figure", "published", "last_digit"),
    [
        ({}, "shut_chance", 0.0976137161704, 1e-13),
        ({"one_die": "never"}, "shut_chance", 0.071432, 1e-6),
        ({**LOW_FORCED, "max_tiles": 2}, "shut_chance", 0.074194, 1e-6),
        ({"one_die": "never"}, "expected_score", 11.157508444202621, 1e-13),
        ({"tiles": 12}, "shut_chance", 0.00474990930608, 1e-14),
        ({"rows": 2, "one_die": "low-total"}, "expected_score", 19.427, 1e-3),
    ],
)
def test_published_figures(options, figure, published, last_digit):
    assert getattr(Solver(Rules(**options)), figure)() == pytest.approx(published, abs=last_digit / 2, rel=0)


def test_the_published_digits_score_which_its_source_cuts_off_and_does_not_round():
    assert 14762.1738 <= Solver(Rules(one_die="never", scoring="digits")).expected_score() < 14762.1739


def test_published_fractions():
    assert Solver().exact_shut_chance() == Fraction(956177159, 9795520512)
    assert Solver(Rules(tiles=6, one_die="always", one_die_forced=True)).exact_shut_chance() == Fraction(145, 1944)


def test_published_win_share():
    assert Solver(Rules(**LOW_FORCED)).win_shares(2)[0] == pytest.approx(0.502810, abs=5e-7)


@settings(max_examples=40)
@given(rule_sets(most_tiles=8, most_in_two_rows=6))
def test_any_rules_match_the_plain_recursion_on_every_board_of_a_turn(rules):
    solver, scoring, shutting = Solver(rules), reference.for_score(rules), reference.for_shutting(rules)
    board, faces = rules.fresh_board, (4, 2)
    while board:
        tiles, counts = labels(board), dice_allowed(rules, board)[::-1]
        assert solver.expected_score(tiles) == pytest.approx(-float(scoring.value(board)[0]), rel=1e-12)
        assert solver.exact_shut_chance(tiles) == shutting.value(board)[0]
        assert solver.shut_chance(tiles) == pytest.approx(float(shutting.value(board)[0]), rel=1e-12)
        roll = faces[: counts[0]]
        moves = legal_moves(rules, board, roll)
        for goal, plain in (("score", scoring), ("shut", shutting)):
            assert solver.best_dice(tiles, goal=goal) == max(counts, key=lambda n: plain.with_dice(board, n))
            best_first = sorted(moves, key=lambda move: -plain.value(board ^ move)[0])
            assert [read_tiles(move.tiles) for move in solver.moves(roll, tiles, goal=goal)] == best_first
        board, faces = board ^ moves[-1] if moves else 0, (faces[1] + 1, faces[0] - 1)


@given(rule_sets())
def test_the_distribution_agrees_with_both_goals(rules):
    solver = Solver(rules)
    chances = solver.distribution()
    assert list(chances) == sorted(chances)
    assert sum(chances.values()) == pytest.approx(1)
    assert sum(score * chance for score, chance in chances.items()) == pytest.approx(solver.expected_score())
    assert solver.distribution(goal="shut").get(0, 0) == pytest.approx(solver.shut_chance())


def test_scores_past_exact_floats_stay_exact():
    chances = Solver(Rules(rows=2, scoring="digits", doubles_end=True)).distribution()
    assert chances[112233445566778899] == pytest.approx(1 / 6)


def test_values_that_differ_only_by_rounding_keep_their_order():
    assert ranked([0.2, 0.3, 0.1 + 0.2, 0.4], float) == [0.4, 0.3, 0.1 + 0.2, 0.2]


@pytest.mark.parametrize(
    ("ask", "cause"),
    [
        (lambda solver: solver.expected_score([1]), "9b"),
        (lambda solver: solver.shut_chance("10"), "no tile 10"),
        (lambda solver: solver.moves([3]), "two dice"),
        (lambda solver: solver.moves([3, 7]), "1 to 6"),
        (lambda solver: solver.distribution(goal="win"), "score or shut"),
        (lambda solver: solver.win_shares(1), "2 to 8"),
        (lambda solver: solver.win_shares(8), "up to 5 players"),
    ],
)
def test_a_bad_question_is_refused(ask, cause):
    with pytest.raises(ShutboxError, match=cause):
        ask(Solver(preset("two-rows")))


def test_numpy_is_imported_only_when_the_solver_is_used():
    program = "import shutbox, sys; print('numpy' in sys.modules); shutbox.Solver; print('numpy' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", program], text=True).split() == ["False", "True"]
