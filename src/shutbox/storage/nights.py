"""The nights that finished games of two or more players belong to. Every function works inside a transaction."""

import time
from collections import Counter, defaultdict
from datetime import date
from itertools import groupby
from operator import itemgetter
from typing import NamedTuple, TypeAlias

from shutbox.storage import people
from shutbox.storage.connection import Connection

_LONGEST_PAUSE = 4 * 60 * 60
"""Seconds after its last game at which a night is over."""
_EVERY_NIGHT = range(2**63 - 1)

Finish: TypeAlias = tuple[tuple[str, int], ...]
"""How a game ended: each seat's name and place. Every winner has place 1."""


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
    under_way = night_under_way(db)
    rows = db.execute(query).fetchall()[:limit]
    return [NightEntry(night, date.fromtimestamp(first), night == under_way) for night, first in rows]


def night_under_way(db: Connection) -> int | None:
    """The number of the night that is going on, if one is."""
    query = (
        "SELECT id FROM nights WHERE id = (SELECT max(id) FROM nights) AND NOT is_ended AND abs(? - last_finish) <= ?"
    )
    row = db.execute(query, (time.time(), _LONGEST_PAUSE)).fetchone()
    return row["id"] if row else None


def join_night(db: Connection) -> int | None:
    """The night of a game that has just finished. It begins one if none is going on."""
    night = night_under_way(db)
    if night is None:
        return db.execute("INSERT INTO nights (last_finish) VALUES (?)", (time.time(),)).lastrowid
    db.execute("UPDATE nights SET last_finish = max(last_finish, ?) WHERE id = ?", (time.time(), night))
    return night


def end_night(db: Connection) -> None:
    """End the night, so that the next game of two or more begins another."""
    db.execute("UPDATE nights SET is_ended = 1 WHERE id = (SELECT max(id) FROM nights)")


def tonights_ids(db: Connection) -> list[int]:
    """The games of the night that is going on, in the order that they were finished."""
    query = "SELECT id FROM games WHERE night = ? ORDER BY play_order"
    return [row["id"] for row in db.execute(query, (night_under_way(db),))]


def finishes_in(db: Connection, nights: range = _EVERY_NIGHT) -> dict[int, Counter[Finish]]:
    """For each of these nights, how many games ended in each way. The oldest comes first."""
    names = people.guest_names(db) | {person.id: person.name for person in people.everyone(db)}
    query = """SELECT night, game, person, bot_name, place FROM games JOIN seats ON game = id
               WHERE night >= ? AND night < ? AND typeof(place) = 'integer' ORDER BY night, play_order, id, seat"""
    found: dict[int, Counter[Finish]] = defaultdict(Counter)
    for (night, _), seats in groupby(db.execute(query, (nights.start, nights.stop)), itemgetter(0, 1)):
        found[night][tuple((names.get(person) or str(bot), place) for _, _, person, bot, place in seats)] += 1
    return found
