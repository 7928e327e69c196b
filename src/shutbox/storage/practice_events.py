"""Store a practising child's responses to each roll. Every function works inside a transaction."""

import json
from collections.abc import Sequence
from datetime import date
from enum import StrEnum
from operator import index
from sqlite3 import Connection, Row
from typing import NamedTuple

from shutbox.engine.dice import Faces
from shutbox.storage.errors import decoding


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
    QUOTIENT = "quotient"
    NO_MOVE = "no-move"


class AskedRoll(NamedTuple):
    """A roll that a child has to answer. It is the same one when it comes back after an undo."""

    seat: int
    number: int
    """How many rolls the game has had, this one included."""
    faces: Faces


class PracticeEvent(NamedTuple):
    """One response to one roll."""

    roll: AskedRoll
    response: Response
    kind: AnswerKind | None = None
    """The kind of move, if the response is an answer."""
    total: int | None = None
    """The sum or product that an answer needed, if any."""
    copies_dice: bool = False
    """Whether a split was just the numbers on the dice, which takes no adding."""
    out_by: int | None = None
    """For a wrong try at a sum, what the tiles made less the nearest right answer."""


def store(db: Connection, game_id: int, events: Sequence[PracticeEvent], *, unchanged: int, copied: int) -> None:
    """Replace a game's stored events with these.

    The first `unchanged` of them are stored already. The first `copied` count towards progress only in another game.
    """
    later = "SELECT id FROM practice_events WHERE game = ? ORDER BY id LIMIT -1 OFFSET ?"
    db.execute(f"DELETE FROM practice_events WHERE id IN ({later})", (game_id, unchanged))
    for place in range(unchanged, len(events)):
        (seat, number, faces), *answer = events[place]
        db.execute(
            """INSERT INTO practice_events
               (game, seat, is_copy, roll, faces, response, kind, total, copies_dice, out_by, day)
               VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)""",
            (game_id, seat, place < copied, number, json.dumps(faces), *answer, date.today().isoformat()),
        )


def of_game(db: Connection, game_id: int, damage: str) -> tuple[PracticeEvent, ...]:
    """A game's events in order. Raises `DamagedEntryError`, saying `damage`, if they cannot be read."""
    rows = db.execute("SELECT * FROM practice_events WHERE game = ? ORDER BY id", (game_id,)).fetchall()
    with decoding(damage):
        return tuple(map(_event, rows))


def _event(row: Row) -> PracticeEvent:
    faces = tuple(index(face) for face in json.loads(row["faces"]))
    roll = AskedRoll(index(row["seat"]), index(row["roll"]), faces)
    kind = None if row["kind"] is None else AnswerKind(row["kind"])
    out_by = None if row["out_by"] is None else index(row["out_by"])
    return PracticeEvent(roll, Response(row["response"]), kind, row["total"], bool(row["copies_dice"]), out_by)
