"""Each person's results, and the careers that sum them up. Every function works inside a transaction.

A career is stored, in the table `standings`, only to save time. It carries a checksum, and one that is missing or
fails the check is summed again from the results.
"""

import json
import zlib
from collections.abc import Callable, Sequence
from contextlib import suppress
from copy import deepcopy
from dataclasses import asdict
from datetime import date
from operator import index
from sqlite3 import Connection, Row
from typing import Any, NamedTuple

from shutbox.engine.names import name_key
from shutbox.engine.rules import Rules
from shutbox.storage.career import Career, Result, Streak, Totals
from shutbox.storage.database import DamagedEntryError, decoding
from shutbox.storage.record_file import players_from_json, rules_from_key, rules_key


class CareerChange(NamedTuple):
    """A career before and after one game."""

    before: Career
    after: Career


def all_careers(db: Connection, name: str | None, warn: Callable[[str], None]) -> list[tuple[Rules, Career]]:
    """The careers of one person or of everyone: by player, and then the most recently played rules first."""
    query = """SELECT player, rules FROM results WHERE scores IS NOT NULL AND (?1 IS NULL OR player = ?1)
               GROUP BY player, rules ORDER BY player, max(game) DESC"""
    careers = []
    for row in db.execute(query, (None if name is None else name_key(name),)):
        try:
            with decoding(f"Some results of {row['player']} are left out, because their rules are damaged."):
                rules = rules_from_key(row["rules"])
        except DamagedEntryError as error:
            warn(str(error))
            continue
        career, _ = _stored_career(db, row["player"], rules)
        if career.records.games or career.unranked.games:
            careers.append((rules, career))
    return careers


def set_result(
    db: Connection, name: str, rules: Rules, game: int, scores: list[int] | None, *, counts: bool, won: bool
) -> CareerChange:
    """Store how a game ended for one person. With no `scores`, it is unfinished again."""
    before, through = _stored_career(db, name_key(name), rules)
    db.execute(
        "UPDATE results SET scores = ?, counts = ?, won = ?, lost = NULL WHERE player = ? AND rules = ? AND game = ?",
        (None if scores is None else json.dumps(scores), counts, won, name_key(name), rules_key(rules), game),
    )
    return _update_career(db, name_key(name), rules, game, before, through)


def clear_results(db: Connection, game: int) -> None:
    """Reset a game's results to unfinished, and update the careers that included them."""
    db.execute("UPDATE results SET scores = NULL, counts = 0, won = 0, lost = NULL WHERE game = ?", (game,))
    for player, key in db.execute("SELECT player, rules FROM results WHERE game = ?", (game,)).fetchall():
        with suppress(DamagedEntryError):
            with decoding("A result's rules are damaged."):
                rules = rules_from_key(key)
            before, through = _stored_career(db, player, rules)
            _update_career(db, player, rules, game, before, through)


def sum_up_again(db: Connection, name: str) -> None:
    """Make a person's careers afresh, after results have been moved to them."""
    player = name_key(name)
    db.execute("DELETE FROM standings WHERE player = ?", (player,))
    for (key,) in db.execute("SELECT DISTINCT rules FROM results WHERE player = ?", (player,)).fetchall():
        with suppress(DamagedEntryError), decoding("A result's rules are damaged."):
            career, through = _stored_career(db, player, rules_from_key(key))
            db.execute(
                "INSERT INTO standings VALUES (?, ?, ?, ?)", (player, key, through, _career_text(career, through))
            )


def points_lost(db: Connection, name: str, rules: Rules, first_game: int) -> dict[int, float]:
    """The points that a person lost to best play in each game from this one on, where they have been stored."""
    query = """SELECT game, lost FROM results WHERE player = ? AND rules = ? AND game >= ?
               AND typeof(lost) = 'real' AND abs(lost) < 1e100"""  # Anything else is damage, and is worked out again.
    return dict(db.execute(query, (name_key(name), rules_key(rules), first_game)).fetchall())


def practised_in(db: Connection, name: str, game_ids: Sequence[int]) -> set[int]:
    """Those of these games in which this person did their own sums."""
    places = ", ".join("?" * len(game_ids))
    query = f"SELECT id, players FROM games WHERE id IN ({places}) AND instr(players, 'practice')"
    found = set()
    for game_id, text in db.execute(query, game_ids):
        with suppress(DamagedEntryError), decoding("A game's players are damaged."):
            players = players_from_json(json.loads(text))
            if any(player.practice and name_key(player.name) == name_key(name) for player in players):
                found.add(game_id)
    return found


def set_points_lost(db: Connection, name: str, rules: Rules, game: int, revision: int, lost: float) -> None:
    """Store the points lost, unless the game has changed since the `revision` that they were worked out from."""
    db.execute(
        """UPDATE results SET lost = ? WHERE player = ? AND rules = ? AND game = ?
           AND (SELECT revision FROM games WHERE id = game) = ?""",
        (lost, name_key(name), rules_key(rules), game, revision),
    )


def first_daily_try(db: Connection, name: str, rules: Rules, day: str) -> int | None:
    """The first game that a person began on this day's daily, even if it has been deleted."""
    query = "SELECT min(game) FROM results INDEXED BY results_by_day WHERE daily = ? AND player = ? AND rules = ?"
    game: int | None = db.execute(query, (day, name_key(name), rules_key(rules))).fetchone()[0]
    return game


def daily_dates(db: Connection, name: str, rules: Rules) -> set[date]:
    """The days whose daily a person finished in a game that counts."""
    query = """SELECT daily FROM results INDEXED BY results_by_day
               WHERE daily IS NOT NULL AND player = ? AND rules = ? AND counts AND scores IS NOT NULL"""
    days = set()
    for (day,) in db.execute(query, (name_key(name), rules_key(rules))):
        with suppress(DamagedEntryError), decoding("A daily's date is damaged."):
            days.add(date.fromisoformat(day))
    return days


def _update_career(
    db: Connection, player: str, rules: Rules, changed_game: int, before: Career, through: int
) -> CareerChange:
    if changed_game > through:  # The usual case: only the newest games need adding.
        after = deepcopy(before)
        _add_results(db, after, player, rules, since=through, through=changed_game)
        through = changed_game
    else:
        after = Career()
        _add_results(db, after, player, rules, since=0, through=through)
    text = _career_text(after, through)
    db.execute("REPLACE INTO standings VALUES (?, ?, ?, ?)", (player, rules_key(rules), through, text))
    return CareerChange(before, after)


def _stored_career(db: Connection, player: str, rules: Rules) -> tuple[Career, int]:
    """The career, and the last game that it takes in."""
    query = "SELECT standing, through FROM standings WHERE player = ? AND rules = ?"
    if row := db.execute(query, (player, rules_key(rules))).fetchone():
        with suppress(DamagedEntryError), decoding("A career is damaged."):
            return _career(row["standing"], row["through"]), row["through"]
    last_finished_or_deleted = """SELECT ifnull(max(game), 0) FROM results WHERE player = ? AND rules = ?
                                  AND (scores IS NOT NULL OR game NOT IN (SELECT id FROM games))"""
    (through,) = db.execute(last_finished_or_deleted, (player, rules_key(rules))).fetchone()
    career = Career()
    _add_results(db, career, player, rules, since=0, through=through)
    return career, through


def _add_results(db: Connection, career: Career, player: str, rules: Rules, *, since: int, through: int) -> None:
    query = "SELECT * FROM results WHERE player = ? AND rules = ? AND game > ? AND game <= ? ORDER BY game"
    for row in db.execute(query, (player, rules_key(rules), since, through)):
        career.add(_result(row), rules)


def _result(row: Row) -> Result:
    """The result in a row. If its scores are damaged, it counts as unfinished."""
    scores = None
    if row["scores"] is not None:
        with suppress(DamagedEntryError), decoding("A result is damaged."):
            scores = [index(score) for score in json.loads(row["scores"])]
    solo, unknown_dice, counts, won = (bool(row[column]) for column in ("solo", "unknown_dice", "counts", "won"))
    return Result(row["game"], str(row["name"]), solo, unknown_dice, counts, won, scores)


def _career_text(career: Career, through: int) -> str:
    stored = asdict(career)
    stored["apart"] = stored.pop("unranked")
    return json.dumps(stored | {"checksum": _checksum(stored, through)})


def _checksum(stored: dict[str, Any], through: int) -> int:
    return zlib.crc32(json.dumps([stored, through]).encode())


def _career(text: str, through: int) -> Career:
    stored = json.loads(text)
    checksum = stored.pop("checksum")
    if checksum != _checksum(stored, through):
        raise ValueError("the career is not as it was stored")
    records, unranked = _totals(stored["records"]), _totals(stored["apart"])
    return Career(stored["name"], records, unranked, stored["run"], stored["best_runs"])


def _totals(stored: dict[str, Any]) -> Totals:
    streaks: dict[str, Any] = {key: Streak(**stored[key]) for key in ("win_streak", "shut_streak")}
    return Totals(**stored | streaks)
