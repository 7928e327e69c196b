"""Store a practising child's responses to each roll. Every function works inside a transaction."""

import json
from collections.abc import Sequence
from enum import StrEnum
from operator import index
from sqlite3 import Connection, Row
from typing import NamedTuple

from shutbox.engine.dice import Faces
from shutbox.engine.names import name_key
from shutbox.engine.record import Player
from shutbox.storage.database import decoding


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


def remember_names(db: Connection, players: Sequence[Player]) -> None:
    """Keep the latest spelling of each practising player's name."""
    names = [(name_key(player.name), player.name) for player in players if player.practice]
    db.executemany("REPLACE INTO practice_names VALUES (?, ?)", names)


def store(
    db: Connection, game_id: int, players: Sequence[Player], events: Sequence[PracticeEvent], *, unchanged: int
) -> None:
    """Replace a game's stored events with these. The first `unchanged` of them are stored already."""
    db.execute("DELETE FROM practice_events WHERE game = ? AND place >= ?", (game_id, unchanged))
    for place in range(unchanged, len(events)):
        _insert(db, game_id, place, players, events[place], is_counted=True)


def store_copies(db: Connection, game_id: int, players: Sequence[Player], events: Sequence[PracticeEvent]) -> None:
    """Store the events of a copied game. They count towards progress only in the original."""
    for place, event in enumerate(events):
        _insert(db, game_id, place, players, event, is_counted=False)


def _insert(
    db: Connection, game_id: int, place: int, players: Sequence[Player], event: PracticeEvent, *, is_counted: bool
) -> None:
    seat, number, faces = event.roll
    counted_for = name_key(players[seat].name) if is_counted else None
    answer = (event.response, event.kind, event.total, event.copies_dice, event.out_by)
    db.execute(
        """INSERT INTO practice_events
           (game, place, player, seat, roll, faces, response, kind, total, copies_dice, out_by, day)
           VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?,
                   (SELECT date(played, 'unixepoch', 'localtime') FROM games WHERE id = ?))""",
        (game_id, place, counted_for, seat, number, json.dumps(faces), *answer, game_id),
    )


def of_game(db: Connection, game_id: int, damage: str) -> tuple[PracticeEvent, ...]:
    """A game's events in order. Raises `DamagedEntryError`, saying `damage`, if they cannot be read."""
    rows = db.execute("SELECT * FROM practice_events WHERE game = ? ORDER BY place", (game_id,)).fetchall()
    with decoding(damage):
        return tuple(map(_event, rows))


def _event(row: Row) -> PracticeEvent:
    faces = tuple(index(face) for face in json.loads(row["faces"]))
    roll = AskedRoll(index(row["seat"]), index(row["roll"]), faces)
    kind = None if row["kind"] is None else AnswerKind(row["kind"])
    out_by = None if row["out_by"] is None else index(row["out_by"])
    return PracticeEvent(roll, Response(row["response"]), kind, row["total"], bool(row["copies_dice"]), out_by)
