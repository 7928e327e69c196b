"""Makes puzzles from the solver's tables."""

import hashlib
from collections.abc import Sequence

from shutbox.analysis.puzzle import LEVELS, Puzzle, PuzzleGoal
from shutbox.analysis.ties import best_of
from shutbox.analysis.turn import solved_turn
from shutbox.engine.moves import legal_moves
from shutbox.engine.rules import Rules
from shutbox.engine.scoring import score

_TRIES = 500


def next_puzzle(rules: Rules, seed: int, level: int, taken: Sequence[Puzzle]) -> Puzzle | None:
    """The puzzle to follow those `taken`, or None if no more can be found."""
    turn = solved_turn(rules)
    seen = {puzzle.board for puzzle in taken}
    goal = list(PuzzleGoal)[len(taken) % len(PuzzleGoal)]
    for attempt in range(_TRIES):
        draws = iter(hashlib.sha512(f"puzzle:{seed}:{len(taken)}:{attempt}".encode()).digest())
        board = rules.fresh_board
        while moves := legal_moves(rules, board, faces := (next(draws) % 6 + 1, next(draws) % 6 + 1)):
            if len(moves) > 1 and board not in seen and board != rules.fresh_board:
                beat = score(rules, board) // 3 + 1 if goal == PuzzleGoal.BEAT else None
                values = turn.for_score if goal == PuzzleGoal.SCORE else turn.for_shutting
                values = values if beat is None else turn.for_beating(beat)
                worth = {move: float(values.rows[turn.index(board ^ move)]) for move in moves}
                best = tuple(best_of(moves, worth.__getitem__))
                if len(best) < len(moves):
                    return Puzzle(rules, board, faces, goal, beat, best, level)
            board ^= moves[next(draws) % len(moves)]
    return None


def puzzle_set(rules: Rules, seed: int, count: int) -> list[Puzzle]:
    """Up to `count` puzzles, easiest first."""
    puzzles: list[Puzzle] = []
    for place in range(count):
        if puzzle := next_puzzle(rules, seed, LEVELS[place * len(LEVELS) // count], puzzles):
            puzzles.append(puzzle)
    return puzzles


def why_no_puzzles(rules: Rules) -> str | None:
    """Why these rules make no puzzles, or None if they do."""
    if next_puzzle(rules, 0, LEVELS[0], []):
        return None
    return "These rules have too few real choices for puzzles.\nTry --rules classic, full-house or two-rows."
