"""One set of puzzles in play, for either front end.

Like the controller, it never waits for the solver. It hands out slow work as functions, which may run on any thread.
"""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from shutbox.engine.errors import IllegalActionError
from shutbox.engine.notation import WRITTEN, Notation
from shutbox.engine.refusals import why_not_move
from shutbox.engine.tiles import Tiles
from shutbox.play.seeded_dice import fresh_seed
from shutbox.puzzles.puzzle import DAILY_COUNT, BoardAndRoll, Puzzle, PuzzlePlan
from shutbox.puzzles.store import PuzzleProgress, PuzzleStore
from shutbox.solver.lazy import lazy_module
from shutbox.solver.reason import Reason

if TYPE_CHECKING:
    from shutbox.puzzles import maker
    from shutbox.solver import explaining
else:
    maker = lazy_module("shutbox.puzzles.maker")
    explaining = lazy_module("shutbox.solver.explaining")

_RETURN_EVERY = 3
"""Missed puzzles take at most one place in this many, beginning with the first."""


class Answer(NamedTuple):
    """A move that was given, and the progress before it if the level was at stake."""

    puzzle: Puzzle
    move: Tiles
    before: PuzzleProgress | None = None

    @property
    def is_right(self) -> bool:
        return self.move in self.puzzle.best

    @property
    def best(self) -> Tiles:
        """The move that was given, if it is right; otherwise the highest of the best."""
        return self.move if self.is_right else self.puzzle.best[0]

    def reason(self) -> Reason:
        """Why the best move beats the one given, or after a right answer the most tempting wrong one. This solves.

        The most tempting move keeps the most next rolls alive, and is the highest among equals.
        """
        puzzle = self.puzzle
        wrong = [move for move in puzzle.moves if move not in puzzle.best] if self.is_right else [self.move]
        reasons = (
            explaining.reason_for(puzzle.rules, puzzle.board, self.best, move, puzzle.goal, puzzle.beat)
            for move in wrong
        )
        return max(reasons, key=lambda reason: reason.other.survival_in_36)


class PuzzleRun:
    """One set of puzzles.

    A front end calls `puzzle_maker` and `add_made` until it `can_advance`, then `advance` and `mark_answer`, until it
    `is_over`.
    """

    def __init__(self, plan: PuzzlePlan, store: PuzzleStore) -> None:
        self.plan, self._store = plan, store
        self.puzzle: Puzzle | None = None
        """The puzzle that is being asked, or has just been answered."""
        self.place = 0
        """The index of `puzzle` in `results`."""
        self.answer: Answer | None = None
        self.results: list[bool | None] = [None] * plan.length
        """Right, wrong or still to come. The list is cut short if the puzzles run out."""
        self.is_second_try = False
        """Whether these are a day's puzzles, all of which the player has tried before."""
        self.progress: PuzzleProgress | None = None
        """The player's level and runs. None for a set that does not change the level."""
        self._seed = fresh_seed()
        self._taken: list[Puzzle] = []
        self._due_again: list[Puzzle] = []
        self._seen: list[BoardAndRoll] = []
        self._made: list[Puzzle] | None = None
        """The whole set if it is settled; otherwise a next puzzle for each level that the answer may lead to."""
        if plan.follows_level:
            self.progress = self._store.progress(plan.player) if plan.player else PuzzleProgress()
            if plan.player:
                self._due_again = self._store.due_again(plan.player, plan.rules, plan.length)
                self._seen = self._store.positions_seen(plan.player, plan.rules)
        elif plan.day and plan.player:
            tried = self._store.daily_results(plan.player, plan.day, plan.rules)[: plan.length]
            self.is_second_try = len(tried) == plan.length and None not in tried
            if not self.is_second_try:
                self.results[: len(tried)] = tried
        self.opening_progress = self.progress

    @property
    def is_over(self) -> bool:
        return None not in self.results

    @property
    def can_advance(self) -> bool:
        """Whether another puzzle is wanted, and has been made."""
        return (self.puzzle is None or self.answer is not None) and not self.is_over and self._made is not None

    @property
    def is_returning(self) -> bool:
        """Whether the puzzle is one that the player missed on an earlier day."""
        return self.puzzle is not None and any(missed.key == self.puzzle.key for missed in self._due_again)

    def puzzle_maker(self) -> Callable[[], list[Puzzle]] | None:
        """A function that makes the next puzzles, if any are due. It raises `ShutboxError` for rules without any."""
        plan, progress = self.plan, self.progress
        if self._made is not None or len(self._taken) == len(self.results):
            return None
        if progress is None:
            solved = self._store.solved_keys(plan.player) if plan.player and plan.games else set()
            return partial(maker.listed_puzzles, plan, solved)
        if len(self._taken) % _RETURN_EVERY == 0:
            taken_keys = {puzzle.key for puzzle in self._taken}
            if missed := [puzzle for puzzle in self._due_again if puzzle.key not in taken_keys]:
                return partial(maker.ask_again, missed[0])
        levels = {progress.level}
        if self.puzzle and not self.answer:
            levels = {progress.after(is_right=is_right).level for is_right in (True, False)}
        return partial(maker.one_for_each_level, plan.rules, self._seed, sorted(levels), self._taken[:], self._seen)

    def add_made(self, made: list[Puzzle]) -> None:
        """Accept the puzzles made by the function from `puzzle_maker`."""
        self._made = made
        if self.progress is None:
            del self.results[len(made) :]
        elif not made:
            del self.results[len(self._taken) :]

    def advance(self) -> Puzzle:
        assert self._made is not None
        self.place, self.answer = self.results.index(None), None
        if self.progress is None:
            self.puzzle = self._made[self.place]
        else:
            level = self.progress.level
            self.puzzle = min(self._made, key=lambda puzzle: abs(puzzle.level - level))
            self._made = None
        self._taken.append(self.puzzle)
        return self.puzzle

    def mark_answer(self, move: Tiles, notation: Notation = WRITTEN) -> Answer:
        """Answer the puzzle, and store that. Tiles that are no move raise `IllegalActionError`, and cost nothing."""
        puzzle, name, day = self.puzzle, self.plan.player, self.plan.day
        assert puzzle is not None
        assert self.answer is None
        if problem := why_not_move(puzzle.rules, puzzle.board, puzzle.faces, move, notation):
            raise IllegalActionError(problem)
        is_right, before = move in puzzle.best, self.progress
        if name and before:
            self.progress = self._store.keep_for_level(name, puzzle, is_right=is_right)
        elif name and day and self.place < DAILY_COUNT:
            self._store.keep_for_day(name, puzzle, day, self.place, is_right=is_right)
        elif name:
            self._store.keep(name, puzzle, is_right=is_right)
        self.results[self.place] = is_right
        self.answer = Answer(puzzle, move, before)
        return self.answer
