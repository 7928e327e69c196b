"""Each person's results. Every function works inside a transaction."""

import json
from collections import defaultdict
from contextlib import suppress
from datetime import date
from functools import lru_cache
from operator import index

from shutbox.engine.rules import Rules
from shutbox.storage import people
from shutbox.storage.career import Result
from shutbox.storage.connection import Connection
from shutbox.storage.errors import UNREADABLE
from shutbox.storage.record_file import rules_key


def results_by_rules(db: Connection, person: int | None, rules: Rules | None = None) -> dict[str, list[Result]]:
    """A person's results under these rules or all, by `rules_key`, in the order that the games began."""
    query = """SELECT rules, game, seat, is_solo, is_practice, unknown_dice, is_ranked, is_in_play, place, scores,
                      iif(typeof(lost) = 'real' AND abs(lost) < 1e100, lost, NULL)  -- Damage is worked out again.
               FROM results WHERE person = ?1 AND (?2 IS NULL OR rules = ?2) ORDER BY game"""
    found = defaultdict(list)
    for key, *facts, scores, lost in db.execute(query, (person, rules_key(rules) if rules else None)):
        found[key].append(Result._make((*facts, scores_in(scores), lost)))
    return found


@lru_cache(maxsize=1024)
def scores_in(stored: str | None) -> tuple[int, ...] | None:
    """A result's scores. None if it has none, or if they are damaged."""
    with suppress(*UNREADABLE):
        return tuple(map(index, json.loads(stored or "")))
    return None


def daily_dates(db: Connection, name: str, rules: Rules) -> set[date]:
    """The days whose daily a person finished in a ranked game."""
    query = "SELECT daily FROM results WHERE person = ? AND rules = ? AND daily IS NOT NULL AND is_ranked"
    days = set()
    for (day,) in db.execute(query, (people.id_of(db, name), rules_key(rules))):
        with suppress(*UNREADABLE):
            days.add(date.fromisoformat(day))
    return days
