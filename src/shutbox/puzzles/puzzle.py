"""A puzzle as a value. This module needs no NumPy, so importing it does not delay a screen."""

import json
from dataclasses import dataclass
from enum import StrEnum
from typing import TypeAlias

from shutbox.engine.dice import Faces
from shutbox.engine.moves import legal_moves
from shutbox.engine.rules import Rules
from shutbox.engine.tiles import Tiles, as_list

LEVELS = range(1, 6)
"""The levels of difficulty, easiest first."""

BoardAndRoll: TypeAlias = tuple[Tiles, Faces]
"""A puzzle's position, whatever its goal."""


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
