"""Puzzles are fair, varied, in balance, and the same everywhere."""

import hashlib
from collections import Counter
from fractions import Fraction
from functools import cache
from statistics import mean

import numpy as np
import pytest
from hypothesis import given, settings

from shutbox import Rules, preset
from shutbox.engine.dice import EVERY_ROLL, dice_allowed, ways_in_36
from shutbox.engine.moves import legal_moves
from shutbox.engine.presets import PRESETS
from shutbox.engine.scoring import score
from shutbox.engine.tiles import as_sum, read_tiles
from shutbox.puzzles.balance import HABITS
from shutbox.puzzles.grading import PuzzleSupply
from shutbox.puzzles.maker import FEWEST_PUZZLES, RICH_PRESETS, next_puzzle, puzzle_set, why_no_puzzles
from shutbox.puzzles.puzzle import LEVELS, Puzzle, PuzzleGoal
from shutbox.solver.turn import SolvedTurn
from tests.games import rule_sets
from tests.solver import reference

CLASSIC = Rules()
DOCUMENTED_MARGINS = {"score": ("0.2", "0.02"), "shut": ("0.005", "0.05"), "beat": ("0.02", "0.05")}


def reachable(rules):
    found, waiting = set(), {rules.fresh_board}
    while waiting:
        found.add(board := waiting.pop())
        rolls = [faces for faces in EVERY_ROLL if len(faces) in dice_allowed(rules, board)]
        waiting |= {board ^ move for faces in rolls for move in legal_moves(rules, board, faces)} - found
    return found


@cache
def exact_solver(rules, goal, beat):
    if goal == PuzzleGoal.BEAT:
        return reference.for_beating(rules, beat)
    return reference.for_score(rules) if goal == PuzzleGoal.SCORE else reference.for_shutting(rules)


def assert_fair(puzzle):
    """Check a puzzle's answer and its margin in exact fractions."""
    solver = exact_solver(puzzle.rules, puzzle.goal, puzzle.beat)
    worth = {move: solver.value(puzzle.board ^ move)[0] for move in puzzle.moves}
    best, runner_up = sorted(set(worth.values()), reverse=True)[:2]
    least, share = map(Fraction, DOCUMENTED_MARGINS[puzzle.goal])
    if puzzle.goal == PuzzleGoal.SCORE and puzzle.rules.scoring == "count":
        least = Fraction("0.04")
    assert puzzle.best == tuple(move for move in puzzle.moves if worth[move] == best)
    assert best - runner_up >= max(least, share * abs(best))
    assert len(puzzle.faces) in dice_allowed(puzzle.rules, puzzle.board)
    assert (puzzle.beat is not None) == (puzzle.goal == PuzzleGoal.BEAT)


def assert_in_balance(puzzles, give_or_take=1):
    two = [puzzle.moves[0] in puzzle.best for puzzle in puzzles if len(puzzle.moves) == 2]
    more = [puzzle.moves[0] in puzzle.best for puzzle in puzzles if len(puzzle.moves) > 2]
    assert abs(sum(two) - len(two) / 2) <= give_or_take
    assert abs(sum(more) - len(more) / 3) <= give_or_take


def assert_no_repeats(puzzles):
    assert len({(puzzle.board, puzzle.moves) for puzzle in puzzles}) == len(puzzles)


def solved_by(habit, puzzles):
    return mean(habit(puzzle.moves) in puzzle.best for puzzle in puzzles)


def fingerprint(puzzles):
    text = repr([(puzzle.key, puzzle.best, puzzle.level) for puzzle in puzzles])
    return hashlib.sha256(text.encode()).hexdigest()[:12]


@settings(max_examples=12)
@given(rule_sets(most_tiles=7).filter(lambda rules: rules.rows == 1))
def test_any_rules_give_fair_puzzles_or_say_why_not(rules):
    puzzles = puzzle_set(rules, 1, FEWEST_PUZZLES)
    assert len(puzzles) == FEWEST_PUZZLES or why_no_puzzles(rules)
    assert {puzzle.board for puzzle in puzzles} <= reachable(rules)
    assert_no_repeats(puzzles)
    assert_in_balance(puzzles)
    for puzzle in puzzles:
        assert_fair(puzzle)


@pytest.mark.parametrize(
    "rules", [CLASSIC, Rules(tiles=6, rows=2, one_die="low-total"), Rules(tiles=8, first_tile=2, scoring="digits")]
)
def test_answers_and_margins_hold_in_exact_fractions(rules):
    puzzles = puzzle_set(rules, 2, 24)
    assert {puzzle.goal for puzzle in puzzles} == set(PuzzleGoal)
    assert {puzzle.board for puzzle in puzzles} <= reachable(rules)
    for puzzle in puzzles:
        assert_fair(puzzle)


def test_equally_good_moves_all_count():
    with_equals = [puzzle for puzzle in puzzle_set(Rules(tiles=7, scoring="count"), 1, 100) if len(puzzle.best) > 1]
    assert with_equals
    for puzzle in with_equals:
        assert_fair(puzzle)


@pytest.mark.parametrize("name", [name for name in PRESETS if name not in ("three-down", "race")])
def test_every_preset_keeps_the_balance_at_every_level(name):
    rules = preset(name)
    assert why_no_puzzles(rules) is None
    puzzles = puzzle_set(rules, 7, 60)
    assert [puzzle.level for puzzle in puzzles] == sorted([*LEVELS] * 12)
    assert_no_repeats(puzzles)
    assert_in_balance(puzzles)
    assert solved_by(min, puzzles) <= 0.6
    for level in LEVELS:
        assert_in_balance([puzzle for puzzle in puzzles if puzzle.level == level], give_or_take=2)


def test_short_sets_are_in_balance_and_mix_the_goals():
    for seed in range(30):
        puzzles = puzzle_set(CLASSIC, seed, 5)
        assert_in_balance(puzzles)
        assert [puzzle.level for puzzle in puzzles] == list(LEVELS)
        assert sorted(Counter(puzzle.goal for puzzle in puzzles).values()) == [1, 2, 2]


def test_neither_the_goal_nor_the_last_answer_gives_an_answer_away():
    puzzles = [puzzle for puzzle in puzzle_set(CLASSIC, 3, 200) if len(puzzle.moves) == 2]
    for goal in PuzzleGoal:
        assert 0.3 < solved_by(max, [puzzle for puzzle in puzzles if puzzle.goal == goal]) < 0.7
    answers = "".join("y" if puzzle.moves[0] in puzzle.best else "n" for puzzle in puzzles)
    assert {answers[at : at + 2] for at in range(0, 60, 2)} == {"yy", "yn", "ny", "nn"}


@pytest.mark.parametrize(("name", "at_most"), [("classic", 0.7), ("thai", 0.46), ("multiply", 0.42)])
def test_other_habits_gain_little(name, at_most):
    puzzles = puzzle_set(preset(name), 1, 100)
    assert max(solved_by(habit, puzzles) for habit in HABITS.values()) <= at_most
    assert solved_by(HABITS["fewest tiles"], puzzles) <= 0.5


def test_levels_get_harder():
    puzzles = puzzle_set(CLASSIC, 4, 150)
    leads, moves, tiles = [], [], []
    for level in LEVELS[::2]:
        at_level = [puzzle for puzzle in puzzles if puzzle.level == level]
        leads.append(mean(lead_in_points(puzzle) for puzzle in at_level if puzzle.goal == PuzzleGoal.SCORE))
        moves.append(mean(len(puzzle.moves) for puzzle in at_level))
        tiles.append(mean(puzzle.board.bit_count() for puzzle in at_level))
    assert leads[0] > leads[1] > leads[2]
    assert moves[0] < moves[1] < moves[2]
    assert tiles[0] < tiles[1] < tiles[2]


def lead_in_points(puzzle):
    solver = exact_solver(puzzle.rules, puzzle.goal, None)
    best, runner_up = sorted({solver.value(puzzle.board ^ move)[0] for move in puzzle.moves}, reverse=True)[:2]
    return best - runner_up


def test_a_run_follows_the_level_and_keeps_the_balance():
    taken = []
    for level in [1, 2, 3, 2, 5, 5, 4, 1] * 4:
        taken.append(next_puzzle(CLASSIC, 9, level, taken))
        assert taken[-1].level == level
        assert_in_balance(taken)
    assert_no_repeats(taken)
    assert next_puzzle(CLASSIC, 9, 4, taken[:6]) == taken[6]


def keeps_most_rolls_alive(puzzle):
    def survival(move):
        left = puzzle.board ^ move
        alive = [faces for faces in EVERY_ROLL if legal_moves(puzzle.rules, left, faces)]
        ways = [sum(ways_in_36(f) for f in alive if len(f) == dice) for dice in dice_allowed(puzzle.rules, left)]
        return max(ways) if left else 37

    return max(puzzle.moves, key=survival)


@pytest.mark.parametrize("name", ["classic", "full-house", "multiply"])
@pytest.mark.parametrize("level", [4, 5])
def test_keeping_the_most_rolls_alive_fails_half_of_the_hard_puzzles(name, level):
    puzzles = []
    for seed in range(4):
        taken = []
        for _ in range(10):
            taken.append(next_puzzle(preset(name), seed, level, taken))
        assert_in_balance(taken)
        puzzles += taken
    assert {puzzle.level for puzzle in puzzles} == {level}
    assert mean(keeps_most_rolls_alive(puzzle) in puzzle.best for puzzle in puzzles) <= 0.5


def test_positions_come_back_once_all_have_been_seen():
    seen = [(board, tuple(sorted(faces))) for board in reachable(CLASSIC) for faces in EVERY_ROLL]
    assert next_puzzle(CLASSIC, 1, 4, [], seen).level == 4


def test_a_run_makes_up_for_puzzles_that_came_from_elsewhere():
    taken = [puzzle for puzzle in puzzle_set(CLASSIC, 1, 30) if puzzle.moves[0] not in puzzle.best][:8]
    for _ in range(30):
        taken.append(next_puzzle(CLASSIC, 2, 3, taken))
    assert_in_balance(taken)
    assert_no_repeats(taken)


def test_a_count_beyond_the_supply_gives_what_there_is_in_balance():
    rules = Rules(tiles=7)
    puzzles = puzzle_set(rules, 1, 10**9)
    assert FEWEST_PUZZLES < len(puzzles) < 1000
    assert [puzzle.level for puzzle in puzzles] == sorted(puzzle.level for puzzle in puzzles)
    assert_no_repeats(puzzles)
    assert_in_balance(puzzles)
    assert next_puzzle(rules, 2, 3, puzzles) is None


@pytest.mark.parametrize(
    "rules", [preset("three-down"), Rules(moves="sum", one_die="never"), Rules(start=[9]), Rules(max_tiles=1)]
)
def test_rules_with_too_few_choices_say_so_and_suggest_others(rules):
    assert all(words in why_no_puzzles(rules) for words in ("too few real choices", *RICH_PRESETS))


def test_a_rival_has_a_score_that_a_box_can_end_on():
    rules = preset("match-the-dice")
    rivals = {puzzle.beat for puzzle in puzzle_set(rules, 1, 30)} - {None}
    assert len(rivals) > 3
    assert rivals <= {score(rules, board) for board in reachable(rules)}


def test_a_key_names_the_rules_and_the_question():
    puzzle = Puzzle(Rules(tiles=12), read_tiles("1,2,7,8"), (6, 3), PuzzleGoal.BEAT, 9, (read_tiles("7,2"),), 2)
    assert puzzle.key == '{"tiles":12}/1 2 7 8/3 6/beat 9'


def test_a_seed_means_the_same_puzzles_everywhere():
    first = puzzle_set(CLASSIC, 1, 5)[0]
    assert (first.key, as_sum(first.best[0])) == ("{}/1 2 3 6 8/5 5/shut", "8 + 2")
    assert fingerprint(puzzle_set(CLASSIC, 1, 50)) == "db2db4932f7e"
    assert fingerprint(puzzle_set(preset("two-rows"), 1, 5)) == "bda790a0603c"
    assert puzzle_set(CLASSIC, 1, 5) != puzzle_set(CLASSIC, 2, 5)


@pytest.mark.parametrize("rules", [CLASSIC, preset("thai"), preset("kids"), Rules(scoring="digits")])
def test_rounding_changes_no_puzzle_and_no_level(rules, monkeypatch):
    def everything():
        supply = PuzzleSupply(SolvedTurn(rules))
        graded = [supply.graded(aim) for goal in PuzzleGoal for aim in supply.objectives(goal)]
        return [([cells.tolist() for cells in one.cells.values()], one.is_best.tolist()) for one in graded]

    def blurred(turn, *aim):
        values = exact(turn, *aim)
        rows, by_cell = (table * noise.uniform(1 - 4e-15, 1 + 4e-15, len(table)) for table in values[::2])
        return values._replace(rows=rows, by_cell=by_cell)

    exact, noise, before = SolvedTurn.for_goal, np.random.default_rng(1), everything()
    monkeypatch.setattr(SolvedTurn, "for_goal", blurred)
    assert everything() == before
