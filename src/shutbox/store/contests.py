"""Finished games of two or more players, counted by how they ended. Every function works inside a transaction.

The triggers of migration 3 give each such game the number of its night and keep the counts, so that neither the
standings nor the head-to-head figures need read a long history.
"""

import json
from collections.abc import Iterable, Iterator
from contextlib import suppress
from sqlite3 import Connection, Row
from typing import NamedTuple

from shutbox.store.errors import DamagedEntryError, decoding
from shutbox.store.record_file import players_from_json

_LONGEST_PAUSE = 4 * 60 * 60
"""Seconds after its last game at which a night is over. The trigger that numbers the nights has the same figure."""


class Contests(NamedTuple):
    """Some games that had the same players and the same winners."""

    players: tuple[str, ...]
    winners: tuple[str, ...]
    games: int


def of_all_time(db: Connection) -> list[Contests]:
    """Every contest that is stored."""
    query = "SELECT players, winners, sum(games) AS games FROM contests WHERE games > 0 GROUP BY players, winners"
    return list(_undamaged(db.execute(query)))


def of_tonight(db: Connection, now: float) -> list[Contests]:
    """The contests of the night that is going on at this time, oldest first."""
    query = "SELECT * FROM contests WHERE night = ? AND games > 0 ORDER BY rowid"
    return list(_undamaged(db.execute(query, (_night_at(db, now),))))


def tonights_ids(db: Connection, now: float) -> list[int]:
    """The games of the night that is going on at this time, in the order that they were finished."""
    query = "SELECT id FROM games WHERE night = ? ORDER BY play_order"
    return [row["id"] for row in db.execute(query, (_night_at(db, now),))]


def end_night(db: Connection) -> None:
    """Have the next contest begin another night."""
    db.execute("UPDATE tonight SET night = night + 1")


def _night_at(db: Connection, now: float) -> int | None:
    query = """SELECT night FROM tonight
               WHERE abs(? - (SELECT max(played) FROM games WHERE games.night = tonight.night)) <= ?"""
    row = db.execute(query, (now, _LONGEST_PAUSE)).fetchone()
    return row["night"] if row else None


def _undamaged(rows: Iterable[Row]) -> Iterator[Contests]:
    for row in rows:
        with suppress(DamagedEntryError), decoding("A count of games is damaged."):
            names = tuple(player.name for player in players_from_json(json.loads(row["players"])))
            yield Contests(names, tuple(names[seat] for seat in json.loads(row["winners"])), int(row["games"]))
