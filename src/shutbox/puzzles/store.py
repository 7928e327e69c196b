"""How a person's level in puzzles rises and falls."""

from typing import NamedTuple

from shutbox.puzzles.puzzle import LEVELS

POINTS_IN_A_LEVEL = 3
_COST_OF_A_MISS = 2
"""A right answer earns one point, so the level settles where two answers in three are right."""
_MOST_POINTS = POINTS_IN_A_LEVEL * len(LEVELS) - 1


class PuzzleProgress(NamedTuple):
    """Where a person stands."""

    points: int = 0
    run: int = 0
    """Right answers in a row, which may go back over several days."""
    best_run: int = 0

    @property
    def level(self) -> int:
        """The level that the points have reached."""
        return LEVELS[min(self.points, _MOST_POINTS) // POINTS_IN_A_LEVEL]

    def after(self, *, is_right: bool) -> "PuzzleProgress":
        """The progress after one more answer."""
        points = min(self.points, _MOST_POINTS)
        if not is_right:
            return PuzzleProgress(max(points - _COST_OF_A_MISS, 0), 0, self.best_run)
        return PuzzleProgress(min(points + 1, _MOST_POINTS), self.run + 1, max(self.best_run, self.run + 1))
