"""Each person's results, and the standings that sum them up. Every function works inside a transaction."""

import json
from dataclasses import asdict
from sqlite3 import Connection
from typing import Any

from shutbox.engine.names import name_key
from shutbox.engine.rules import Rules
from shutbox.store.schema import rules_from_key, rules_key
from shutbox.store.standing import Result, Standing, Streak, Tally


def _tally(stored: dict[str, Any]) -> Tally:
    streaks: dict[str, Any] = {key: Streak(**stored[key]) for key in ("win_streak", "shut_streak")}
    return Tally(**stored | streaks)


def _standing(text: str) -> Standing:
    stored = json.loads(text)
    tallies = {key: _tally(stored[key]) for key in ("records", "apart")}
    return Standing(**stored | tallies | {"daily_streak": Streak(**stored["daily_streak"])})


def standing_of(db: Connection, name: str, rules: Rules) -> tuple[Standing, int]:
    """The standing, and the last game that it takes in."""
    query = "SELECT standing, through FROM standings WHERE player = ? AND rules = ?"
    row = db.execute(query, (name_key(name), rules_key(rules))).fetchone()
    return (_standing(row[0]), row[1]) if row else (Standing(name), 0)


def all_standings(db: Connection, name: str | None = None) -> list[tuple[Rules, Standing]]:
    """By player, and then the rules played most lately first."""
    query = "SELECT rules, standing FROM standings WHERE ?1 IS NULL OR player = ?1 ORDER BY player, through DESC"
    rows = db.execute(query, (None if name is None else name_key(name),))
    standings = [(rules_from_key(rules), _standing(text)) for rules, text in rows]
    return [(rules, standing) for rules, standing in standings if standing.records.games or standing.apart.games]


def update_standing(db: Connection, name: str, rules: Rules, changed_game: int) -> tuple[Standing, Standing]:
    """The standing before and after. The newest game is simply added; a change to an older one sums all again."""
    before, through = standing_of(db, name, rules)
    after, since = (standing_of(db, name, rules)[0], through) if changed_game > through else (Standing(name), 0)
    through = max(through, changed_game)
    owner = (name_key(name), rules_key(rules))
    query = """SELECT game, name, solo, unknown_dice, daily, counts, won, scores FROM results
               WHERE player = ? AND rules = ? AND game > ? AND game <= ? ORDER BY game"""
    for *facts, scores in db.execute(query, (*owner, since, through)):
        after.add(Result._make([*facts, scores and json.loads(scores)]), rules)
    db.execute("REPLACE INTO standings VALUES (?, ?, ?, ?)", (*owner, through, json.dumps(asdict(after))))
    return before, after


def set_result(
    db: Connection, name: str, rules: Rules, game: int, scores: list[int] | None, *, counts: bool, won: bool
) -> tuple[Standing, Standing]:
    db.execute(
        "UPDATE results SET scores = ?, counts = ?, won = ?, lost = NULL WHERE player = ? AND rules = ? AND game = ?",
        (None if scores is None else json.dumps(scores), counts, won, name_key(name), rules_key(rules), game),
    )
    return update_standing(db, name, rules, game)


def first_daily_try(db: Connection, name: str, rules: Rules, day: str) -> int | None:
    query = "SELECT min(game) FROM results INDEXED BY results_by_day WHERE daily = ? AND player = ? AND rules = ?"
    game: int | None = db.execute(query, (day, name_key(name), rules_key(rules))).fetchone()[0]
    return game
