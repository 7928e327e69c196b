"""The daily game: its dice, which try counts, and the streak."""

from collections.abc import Iterable
from dataclasses import replace
from datetime import date, timedelta
from itertools import pairwise
from typing import NamedTuple

from shutbox.engine.record import Record
from shutbox.engine.rules import Rules
from shutbox.play.seeded_dice import hashed
from shutbox.storage import people, results
from shutbox.storage.career import Streak
from shutbox.storage.connection import Connection
from shutbox.storage.record_file import rules_key

_A_DAY = timedelta(days=1)


class FirstTry(NamedTuple):
    """The game that counts as a person's try at one day's daily."""

    game_id: int
    is_unfinished: bool


def today() -> date:
    """The player's local date, which decides which daily they get."""
    return date.today()


def daily_seed(day: str, rules: Rules) -> int:
    """The seed that everyone shares on this day, given in ISO form, under these rules."""
    return hashed(f"{day}:{rules_key(rules)}")


def after_try(record: Record, first: FirstTry | None) -> Record:
    """The record of a new game. After a first try the dice may be known, so it is marked as seeded."""
    return replace(record, seeded=True) if first else record


def is_retry(record: Record) -> bool:
    """Whether this is a daily, and either late or not its player's first try."""
    return record.daily is not None and record.seeded


def is_past(record: Record) -> bool:
    """Whether this is the daily of a day that is over."""
    return record.daily is not None and record.daily < today().isoformat()


def first_try(db: Connection, record: Record) -> FirstTry | None:
    """The first try that this record's player made at its daily, if it is a daily. A deleted game counts too."""
    if record.daily is None:
        return None
    query = "SELECT game, is_in_play FROM results WHERE person = ? AND rules = ? AND daily = ? ORDER BY game"
    row = db.execute(
        query, (people.id_of(db, record.players[0].name), rules_key(record.rules), record.daily)
    ).fetchone()
    return FirstTry(row["game"], bool(row["is_in_play"])) if row else None


def mark_first_try_if_helped(db: Connection, retry: Record, rolls: int) -> None:
    """A first try is helped once a retry, with this many rolls, has shown dice that it has yet to roll."""
    first = first_try(db, retry)
    if first and first.is_unfinished:
        first_rolls = """SELECT count(*) FROM actions WHERE game = id AND action LIKE '{"roll":%'"""
        db.execute(f"UPDATE games SET helped = 1 WHERE id = ? AND ? > ({first_rolls})", (first.game_id, rolls))


def streak(days_played: Iterable[date], on: date) -> Streak:
    """The run of days played, as it stood `on` a day. Not having played yet that day does not end it."""
    days = sorted({day for day in days_played if day <= on})
    successes = []
    for day, following in pairwise([*days, on]):
        successes.append(True)
        if following - day > _A_DAY:
            successes.append(False)
    return Streak.of(successes)


def read_streak(db: Connection, name: str, rules: Rules, on: date) -> Streak:
    return streak(results.daily_dates(db, name, rules), on)
