"""Who has played the dailies, and how their first tries went. Every function works inside a transaction."""

import json
from contextlib import suppress
from datetime import date
from operator import index
from sqlite3 import Connection
from typing import NamedTuple

from shutbox.engine.errors import ShutboxError
from shutbox.engine.names import check_name, name_key
from shutbox.engine.rules import Rules
from shutbox.storage.database import DamagedEntryError, decoding
from shutbox.storage.record_file import rules_key


class DailyTry(NamedTuple):
    """A person's first try at one day's daily."""

    game_id: int
    is_unfinished: bool
    score: int | None
    """None for a game that is unfinished, deleted or damaged."""
    counts: bool
    """Whether it was finished without help."""


def first_tries(db: Connection, name: str, rules: Rules) -> dict[date, DailyTry]:
    """A person's first try on each day that they began the daily."""
    query = """SELECT daily, game, scores, counts, (SELECT NOT finished FROM games WHERE id = game)
               FROM results INDEXED BY results_by_day
               WHERE daily IS NOT NULL AND player = ? AND rules = ? ORDER BY daily, game DESC"""
    tries = {}
    # A day's first game comes last, and so replaces its later tries.
    for day, game_id, scores, counts, is_unfinished in db.execute(query, (name_key(name), rules_key(rules))):
        score = _total(scores)
        with suppress(TypeError, ValueError):  # The date is damaged.
            tries[date.fromisoformat(day)] = DailyTry(game_id, bool(is_unfinished), score, bool(counts))
    return tries


def names_since(db: Connection, day: date, rules: Rules) -> list[str]:
    """Those who have begun the daily of this day or a later one, the latest first."""
    query = """SELECT name, max(game) AS latest FROM results INDEXED BY results_by_day
               WHERE daily >= ? AND rules = ? GROUP BY player ORDER BY latest DESC"""
    return _usable([name for name, _ in db.execute(query, (day.isoformat(), rules_key(rules)))])


def all_names(db: Connection) -> list[str]:
    """Everyone who has finished a game of any kind, the latest first."""
    query = """SELECT (SELECT name FROM results
                       WHERE player = newest.player AND rules = newest.rules AND game = newest.game)
               FROM (SELECT player, rules, max(through) AS game FROM standings GROUP BY player) AS newest
               ORDER BY newest.game DESC"""
    return _usable([name for (name,) in db.execute(query)])


def _total(scores: str | None) -> int | None:
    if scores is not None:
        with suppress(DamagedEntryError), decoding("A result is damaged."):
            return sum(map(index, json.loads(scores)))
    return None


def _usable(names: list[str]) -> list[str]:
    usable = []
    for name in names:
        with suppress(ShutboxError, TypeError):
            check_name(name)
            usable.append(name)
    return usable
