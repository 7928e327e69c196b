"""What a practising child did about each roll, as it is stored."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from shutbox.engine.dice import Faces


class Response(StrEnum):
    """One thing that a child can do about a roll."""

    WRONG_TRY = "wrong-try"
    """A set of tiles that was refused."""
    MISSED_MOVE = "missed-move"
    """A wrong call of "no move"."""
    HINT = "hint"
    RIGHT_FIRST_TIME = "right-first-time"
    RIGHT_IN_THE_END = "right-in-the-end"
    """An answer that came after one of the first three."""

    @property
    def is_answer(self) -> bool:
        """Whether this is a move, or a right call of "no move"."""
        return self in (Response.RIGHT_FIRST_TIME, Response.RIGHT_IN_THE_END)


class AnswerKind(StrEnum):
    """The kind of move that answered a roll."""

    MATCH = "match"
    SUM = "sum"
    """One tile for the total."""
    SPLIT = "split"
    """Two or more tiles that add up to the total."""
    DIFFERENCE = "difference"
    PRODUCT = "product"
    NO_MOVE = "no-move"


class AskedRoll(NamedTuple):
    """A roll that a child has to answer. It is the same one when it comes back after an undo."""

    seat: int
    number: int
    """How many rolls the game has had, this one included."""
    faces: Faces


@dataclass(frozen=True)
class PracticeEvent:
    """One response to one roll."""

    roll: AskedRoll
    response: Response
    kind: AnswerKind | None = None
    """Only an answer has one."""
    total: int | None = None
    """The sum or product that an answer needed, if any."""
