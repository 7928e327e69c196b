"""The daily game: its dice, which try counts, and the streak."""

import hashlib
from collections.abc import Iterable
from dataclasses import replace
from datetime import date, timedelta
from sqlite3 import Connection
from typing import NamedTuple

from shutbox.engine.record import Record
from shutbox.engine.rules import Rules
from shutbox.storage import results
from shutbox.storage.career import Streak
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
    return int.from_bytes(hashlib.sha256(f"{day}:{rules_key(rules)}".encode()).digest()[:8], "big")


def after_try(record: Record, first_try: FirstTry | None) -> Record:
    """The record of a new game. After a first try the dice may be known, so it is marked as seeded."""
    return replace(record, seeded=True) if first_try else record


def is_retry(record: Record) -> bool:
    """Whether this is a daily, and either late or not its player's first try."""
    return record.daily is not None and record.seeded


def is_past(record: Record) -> bool:
    """Whether this is the daily of a day that is over."""
    return record.daily is not None and record.daily < today().isoformat()


def helps_first_try(first_try: FirstTry, *, first_rolls: int, retry_rolls: int) -> bool:
    """Whether a retry has shown dice that the first try has yet to roll."""
    return first_try.is_unfinished and retry_rolls > first_rolls


def streak(days_played: Iterable[date], on: date) -> Streak:
    """The run of days played, as it stood `on` a day. Not having played yet that day does not end it."""
    days = sorted({day for day in days_played if day <= on})
    found = Streak()
    for previous, day in zip([None, *days], days, strict=False):
        if previous is not None and day - previous > _A_DAY:
            found.add(False)
        found.add(True)
    if days and on - days[-1] > _A_DAY:
        found.add(False)
    return found


def read_streak(db: Connection, name: str, rules: Rules, on: date) -> Streak:
    """A person's streak under these rules, from their stored results."""
    return streak(results.daily_dates(db, name, rules), on)
