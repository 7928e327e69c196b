"""Finished games of two or more players, counted by how they ended. Every function works inside a transaction.

The triggers of migration 3 give each such game the number of its night. They also fill the table `contests`, which only
older releases read: here the games themselves are counted, so there is no stored count to go wrong.
"""

import json
from collections.abc import Iterable, Iterator
from contextlib import suppress
from sqlite3 import Connection, Row
from typing import NamedTuple

from shutbox.storage import settings
from shutbox.storage.database import DamagedEntryError, decoding
from shutbox.storage.record_file import players_from_json

_LONGEST_PAUSE = 4 * 60 * 60
"""Seconds after its last game at which a night is over. The trigger that numbers the nights has the same figure."""
_LAST_FINISH = "last_finish"
"""The setting that holds a night's number and the time of its last game, in case that game is no longer in it."""


class ResultCount(NamedTuple):
    """The number of games that had these players and these winners."""

    players: tuple[str, ...]
    winners: tuple[str, ...]
    games: int


def of_all_time(db: Connection) -> list[ResultCount]:
    """The counts for every stored game of two or more players."""
    query = "SELECT players, winners, count(*) AS games FROM games WHERE night IS NOT NULL GROUP BY players, winners"
    return list(_undamaged(db.execute(query)))


def of_tonight(db: Connection, now: float) -> list[ResultCount]:
    """The counts for the night that is going on at `now`, oldest first."""
    query = """SELECT players, winners, count(*) AS games FROM games WHERE night = ?
               GROUP BY players, winners ORDER BY min(play_order)"""
    return list(_undamaged(db.execute(query, (night_at(db, now),))))


def tonights_ids(db: Connection, now: float) -> list[int]:
    """The games of the night that is going on at this time, in the order that they were finished."""
    query = "SELECT id FROM games WHERE night = ? ORDER BY play_order"
    return [row["id"] for row in db.execute(query, (night_at(db, now),))]


def end_night(db: Connection) -> None:
    """End the night, so that the next game of two or more begins another."""
    db.execute("UPDATE tonight SET night = night + 1")


def night_at(db: Connection, now: float) -> int | None:
    """The number of the night that is going on at this time, if one is."""
    night, finishes = _latest_night(db)
    return night if any(abs(now - finish) <= _LONGEST_PAUSE for finish in finishes) else None


def remember_last_finish(db: Connection) -> None:
    """Call this before a game is deleted or reopened, so that its night still lasts as long as it would have."""
    night, finishes = _latest_night(db)
    if finishes:
        settings.write(db, **{_LAST_FINISH: [night, max(finishes)]})


def join_night(db: Connection, game_id: int, night: int) -> None:
    """Put a game that has just finished in this night. The trigger sees no deleted game, and may have begun another."""
    db.execute("UPDATE tonight SET night = ?", (night,))
    db.execute("UPDATE games SET night = ?1 WHERE id = ?2 AND night != ?1", (night, game_id))


def _latest_night(db: Connection) -> tuple[int | None, list[float]]:
    """The latest night's number, and when its last game finished: by its games, and by the remembered setting."""
    query = """SELECT night, (SELECT CAST(max(played) AS REAL) FROM games WHERE games.night = tonight.night)
               FROM tonight"""
    night, last_finish = db.execute(query).fetchone() or (None, None)
    finishes = [] if last_finish is None else [last_finish]
    match settings.read(db).get(_LAST_FINISH):
        case [remembered_night, float(finish)] if remembered_night == night:
            finishes.append(finish)
    return night, finishes


def _undamaged(rows: Iterable[Row]) -> Iterator[ResultCount]:
    for row in rows:
        with suppress(DamagedEntryError), decoding("A game's players or winners are damaged."):
            names = tuple(player.name for player in players_from_json(json.loads(row["players"])))
            yield ResultCount(names, tuple(names[seat] for seat in json.loads(row["winners"])), row["games"])
