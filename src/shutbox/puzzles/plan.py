"""The plan for a set of puzzles, and the sets that are fixed in advance: a seed's, a day's, or past mistakes."""

from collections.abc import Container, Sequence
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING

from shutbox.engine.errors import ShutboxError
from shutbox.engine.names import DEFAULT_NAME, name_key
from shutbox.engine.record import Record
from shutbox.engine.rules import Rules
from shutbox.play.daily import daily_seed
from shutbox.play.seats import judged_people
from shutbox.puzzles.puzzle import Puzzle
from shutbox.solver.lazy import lazy_module

if TYPE_CHECKING:
    from shutbox.puzzles import maker, mistakes
else:
    maker = lazy_module("shutbox.puzzles.maker")
    mistakes = lazy_module("shutbox.puzzles.mistakes")

DAILY_COUNT = 5
_USUAL_COUNT = 10


@dataclass(frozen=True)
class PuzzlePlan:
    """A set of puzzles that has not begun. Without a seed, a day or games, they follow the player's level."""

    rules: Rules = field(default_factory=Rules)
    player: str | None = DEFAULT_NAME
    """The name to store the answers under. With None, they are not stored."""
    count: int | None = None
    seed: int | None = None
    day: str | None = None
    """The date, in ISO form, of the puzzles that are the same for everyone."""
    games: tuple[Record, ...] | None = None
    """The games whose mistakes are to be tried again: the player's, or with no player, every person's."""

    @classmethod
    def for_mistakes_in(cls, record: Record) -> "PuzzlePlan":
        """The mistakes of one game, whoever made them. A practising child is not judged to have made any."""
        people = list(judged_people(record).values())
        only_person = people[0] if len(people) == 1 else None
        return cls(record.rules, only_person, count=len(record.actions), games=(record,))

    @property
    def length(self) -> int:
        """How many puzzles the set has at most."""
        return self.count or (DAILY_COUNT if self.day else _USUAL_COUNT)

    @property
    def follows_level(self) -> bool:
        """Whether the puzzles are picked for the player. Only then are the answers unknown, and the level at stake."""
        return self.seed is None and self.day is None and self.games is None

    def again(self, rules: Rules) -> "PuzzlePlan":
        """The plan for the set after this one: the next seed, or the player's level after the daily."""
        return replace(self, rules=rules, seed=None if self.seed is None else self.seed + 1, day=None)


def check_rules(rules: Rules) -> None:
    """Raise `ShutboxError` if these rules have too few real choices to make puzzles. This solves."""
    if problem := maker.why_no_puzzles(rules):
        raise ShutboxError(problem)


def listed_puzzles(plan: PuzzlePlan, solved_keys: Container[str] = ()) -> list[Puzzle]:
    """The plan's puzzles. Mistakes that have since been solved come last. This solves, and raises as `check_rules`."""
    if plan.games is not None:
        return _mistakes(plan.games, plan.player, plan.length, solved_keys)
    check_rules(plan.rules)
    if plan.day is None:
        return maker.puzzle_set(plan.rules, plan.seed or 0, plan.length)
    return _daily(plan.rules, plan.day, plan.length)


def _daily(rules: Rules, day: str, count: int) -> list[Puzzle]:
    """A day's puzzles. The first five are made apart, since a seed's puzzles depend on how many are asked for."""
    seed = daily_seed(day, rules)
    puzzles = maker.puzzle_set(rules, seed, DAILY_COUNT)
    if count <= DAILY_COUNT:
        return puzzles[:count]
    choices = {(puzzle.board, puzzle.moves) for puzzle in puzzles}
    longer_set = maker.puzzle_set(rules, seed, count)
    more = [puzzle for puzzle in longer_set if (puzzle.board, puzzle.moves) not in choices]
    return [*puzzles, *more][:count]


def _mistakes(games: Sequence[Record], name: str | None, count: int, solved_keys: Container[str]) -> list[Puzzle]:
    unsolved: dict[str, Puzzle] = {}
    solved: dict[str, Puzzle] = {}
    for record in games:
        for puzzle in mistakes.mistakes_in(record, _seats_of(name, record)):
            (solved if puzzle.key in solved_keys else unsolved).setdefault(puzzle.key, puzzle)
        if len(unsolved) >= count:
            break
    return [*unsolved.values(), *solved.values()][:count]


def _seats_of(name: str | None, record: Record) -> list[int]:
    people = judged_people(record).items()
    return [seat for seat, person in people if name is None or name_key(person) == name_key(name)]
