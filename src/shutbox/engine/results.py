"""Finished turns and games, the reasons that they end, and the goals that a turn is played for."""

from dataclasses import dataclass
from enum import StrEnum

from shutbox.engine.tiles import Tile, Tiles, labels


class _PublicWord(StrEnum):
    """The API promises plain strings, so these look like one even in a `repr`."""

    def __repr__(self) -> str:
        return repr(self.value)


class Goal(_PublicWord):
    """What a turn is played for: a low score, or a shut box."""

    SCORE = "score"
    SHUT = "shut"


class TurnReason(_PublicWord):
    SHUT = "shut"
    NO_MOVE = "no-move"
    UNLUCKY_SEVEN = "unlucky-seven"
    DOUBLE = "double"
    RACE_OVER = "race-over"

    def sentence(self, faces: tuple[int, ...]) -> str:
        """The reason in words, for a turn whose last roll showed these faces."""
        dice = " and ".join(map(str, faces))
        return {
            TurnReason.SHUT: "The box is shut!",
            TurnReason.NO_MOVE: f"No move for {dice}.",
            TurnReason.UNLUCKY_SEVEN: f"{dice} make an unlucky 7.",
            TurnReason.DOUBLE: f"Double {faces[0]} ends the turn.",
            TurnReason.RACE_OVER: "The race is over.",
        }[self]


class OutcomeReason(_PublicWord):
    """Why a game ended, which also says how its winners were found."""

    SHUT = "shut"
    LOWEST_SCORE = "lowest-score"
    HIGHEST_SCORE = "highest-score"
    LAST_ONE_IN = "last-one-in"
    ALL_OUT = "all-out"
    SOLO = "solo"


@dataclass(frozen=True)
class Turn:
    """A finished turn."""

    seat: int
    round: int
    board: Tiles
    """The tiles left open."""
    faces: tuple[int, ...]
    """The last roll."""
    score: int
    """The box's own score, whatever the head start."""
    reason: TurnReason
    head_start: int = 0
    is_handed_over: bool = False
    """Whether a computer finished it for a person. It then counts in the game, and in none of their records."""

    @property
    def net_score(self) -> int:
        """What the box counts: the score less the head start, and never below 0."""
        return max(self.score - self.head_start, 0)

    @property
    def open_tiles(self) -> tuple[Tile, ...]:
        """The tiles left open, in rising order."""
        return labels(self.board)

    def __str__(self) -> str:
        return self.reason.sentence(self.faces)


@dataclass(frozen=True)
class Outcome:
    """A finished game."""

    winners: tuple[int, ...]
    """Their seats. A player alone is never a winner."""
    reason: OutcomeReason
    sentence: str
    """The result in words, which `str()` also gives."""

    def __str__(self) -> str:
        return self.sentence
