"""The players of the next game, kept between runs. Both functions work inside a transaction."""

from collections.abc import Sequence
from contextlib import suppress

from shutbox.engine.record import Player
from shutbox.storage import people
from shutbox.storage.connection import Connection
from shutbox.storage.errors import UNREADABLE, GoneError


def write(db: Connection, players: Sequence[Player]) -> None:
    db.execute("DELETE FROM planned_seats")
    for seat, player in enumerate(players):
        with suppress(GoneError):
            row = (seat, *people.seat_columns(db, player))
            db.execute("INSERT OR IGNORE INTO planned_seats VALUES (?, ?, ?, ?, ?, ?)", row)


def read(db: Connection) -> tuple[Player, ...]:
    """The players, or none if they are damaged."""
    query = "SELECT planned_seats.*, name FROM planned_seats LEFT JOIN people ON id = person ORDER BY seat"
    rows = db.execute(query).fetchall()
    with suppress(*UNREADABLE):
        return people.seated(db, rows)
    return ()
