"""A puzzle and the plan for a set, as values. This module needs no NumPy, so importing it does not delay a screen."""

import json
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import TypeAlias

from shutbox.engine.dice import Faces
from shutbox.engine.moves import legal_moves
from shutbox.engine.names import DEFAULT_NAME
from shutbox.engine.record import Record
from shutbox.engine.rules import Rules
from shutbox.engine.tiles import Tiles, as_list
from shutbox.play.seats import judged_people

LEVELS = range(1, 6)
"""The levels of difficulty, easiest first."""

BoardAndRoll: TypeAlias = tuple[Tiles, Faces]
"""A puzzle's position, whatever its goal."""

DAILY_COUNT = 5
_USUAL_COUNT = 10


class PuzzleGoal(StrEnum):
    """What to play for: the lowest score, a shut box, or ending below a rival's score."""

    SCORE = "score"
    SHUT = "shut"
    BEAT = "beat"


@dataclass(frozen=True)
class Puzzle:
    """A board, a roll and a goal, with the answer."""

    rules: Rules
    board: Tiles
    faces: Faces
    goal: PuzzleGoal
    beat: int | None
    """The rival's score, if the goal is to beat it."""
    best: tuple[Tiles, ...]
    """Every move that is best for the goal, highest first."""
    level: int

    @property
    def moves(self) -> tuple[Tiles, ...]:
        """The legal moves, highest first."""
        return legal_moves(self.rules, self.board, self.faces)

    @property
    def key(self) -> str:
        """The question as text, rules included. It is the same in every release, so it can be stored."""
        options = json.dumps(self.rules.changed_options(), sort_keys=True, separators=(",", ":"))
        roll = " ".join(map(str, sorted(self.faces)))
        goal = self.goal if self.beat is None else f"{self.goal} {self.beat}"
        return f"{options}/{as_list(self.board)}/{roll}/{goal}"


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
