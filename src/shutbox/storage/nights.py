"""The nights that finished games of two or more players belong to. Every function works inside a transaction.

The triggers of migration 3 give each such game the number of its night. They also fill the table `contests`, which only
older releases read: `finishes` counts the games themselves, so there is no stored count to go wrong.
"""

import time
from datetime import date
from sqlite3 import Connection
from typing import NamedTuple

from shutbox.storage import settings

_LONGEST_PAUSE = 4 * 60 * 60
"""Seconds after its last game at which a night is over. The trigger that numbers the nights has the same figure."""
_LAST_FINISH = "last_finish"
"""The setting that holds a night's number and the time of its last game, in case that game is no longer in it."""


class NightEntry(NamedTuple):
    """A night's number, and the local date on which its first game ended."""

    number: int
    day: date
    is_under_way: bool


def latest_nights(db: Connection, limit: int | None) -> list[NightEntry]:
    """This many nights or all of them, the latest first."""
    # A damaged time is held between 1970 and 2920, where every system can turn it into a date.
    query = """SELECT night, max(1e5, min(3e10, CAST(min(played) AS REAL))) FROM games
               WHERE night >= 0 AND night < 1e18 AND typeof(night) = 'integer' GROUP BY night ORDER BY night DESC"""
    under_way = night_at(db, time.time())
    rows = db.execute(query).fetchall()[:limit]
    return [NightEntry(night, date.fromtimestamp(first), night == under_way) for night, first in rows]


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
