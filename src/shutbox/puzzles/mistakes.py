"""The mistakes of a game, as puzzles."""

from collections.abc import Container, Iterator

from shutbox.engine.actions import Shut
from shutbox.engine.record import Record
from shutbox.puzzles.puzzle import LEVELS, Puzzle, PuzzleGoal
from shutbox.review.grading import review
from shutbox.solver.advice import advise


def mistakes_in(record: Record, seats: Container[int]) -> Iterator[Puzzle]:
    """The moves of these seats that the review grades as mistakes. It grades by score, so that is the goal."""
    steps = record.replay()
    for (before, action, _), verdict in zip(steps, review(record, steps, to_win=False).verdicts, strict=True):
        if verdict and verdict.is_mistake and isinstance(action, Shut) and before.seat in seats:
            to_win = advise(before)  # Asked only now, since it may have a whole match to solve.
            if to_win.is_best_for_winning(to_win.option(action)):
                continue
            options = [option for option in verdict.advice.options if not verdict.advice.points_lost(option)]
            best = tuple(option.choice.mask for option in options if isinstance(option.choice, Shut))
            yield Puzzle(record.rules, before.board, before.faces, PuzzleGoal.SCORE, None, best, LEVELS[0])
