"""Keeps a run of puzzles from being solved by a habit.

"Highest first" is held to a quota, which holds its opposite too. Other habits are steered towards what a guess gets.
"""

from collections import Counter
from collections.abc import Callable
from fractions import Fraction
from typing import NamedTuple

from shutbox.engine.tiles import Tiles, each
from shutbox.puzzles.puzzle import Puzzle


class Kind(NamedTuple):
    """A kind of puzzle, as the quotas count them."""

    has_two_moves: bool
    highest_is_best: bool


KINDS = tuple(Kind(has_two, is_best) for has_two in (True, False) for is_best in (True, False))


class Quota(NamedTuple):
    """Highest first is right in `right` of every `out_of` puzzles, in any order."""

    right: int
    out_of: int


QUOTAS = {True: Quota(2, 4), False: Quota(1, 3)}
"""The quota by whether a puzzle has just two moves. A quota of one in two would give every second answer away."""

HABITS: dict[str, Callable[[tuple[Tiles, ...]], Tiles]] = {
    "lowest first": min,
    "fewest tiles": lambda moves: min(moves, key=int.bit_count),
    "most tiles": lambda moves: max(moves, key=int.bit_count),
    "keep the small tiles": lambda moves: max(moves, key=_rising),
    "spend the small tiles": lambda moves: min(moves, key=_rising),
}
"""Other ways to pick a move without thinking. Each is given the moves highest first."""


def _rising(move: Tiles) -> list[Tiles]:
    return each(move)[::-1]


class Balance:
    """How each habit has done on the puzzles so far."""

    def __init__(self) -> None:
        self._kinds: Counter[Kind] = Counter()
        self._ahead_of_guessing = [Fraction()] * len(HABITS)

    def add(self, puzzle: Puzzle) -> None:
        moves = puzzle.moves
        self._kinds[Kind(len(moves) == 2, moves[0] in puzzle.best)] += 1
        self._ahead_of_guessing = self._ahead_after(moves, puzzle.best)

    def kinds_due(self, has_two_moves: bool, draw: int) -> list[Kind]:
        """The kinds with this many moves that the quota has room for. `draw` picks the first, as from a bag."""
        right, wrong = Kind(has_two_moves, True), Kind(has_two_moves, False)
        quota, so_far = QUOTAS[has_two_moves], self._kinds[right] + self._kinds[wrong]
        bags = so_far // quota.out_of + 1
        left = bags * quota.out_of - so_far
        right_left = bags * quota.right - self._kinds[right]
        if right_left <= 0:
            return [wrong]
        if right_left >= left:
            return [right]
        return [right, wrong] if draw % left < right_left else [wrong, right]

    def tilt_after(self, moves: tuple[Tiles, ...], best: tuple[Tiles, ...]) -> Fraction:
        """How far the habits would be from guessing after one more puzzle. Less is better."""
        return sum((ahead * ahead for ahead in self._ahead_after(moves, best)), Fraction())

    def _ahead_after(self, moves: tuple[Tiles, ...], best: tuple[Tiles, ...]) -> list[Fraction]:
        by_guessing = Fraction(len(best), len(moves))
        is_right = [habit(moves) in best for habit in HABITS.values()]
        return [ahead + right - by_guessing for ahead, right in zip(self._ahead_of_guessing, is_right, strict=True)]
