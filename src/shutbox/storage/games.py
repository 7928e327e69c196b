"""Finding, loading and deleting saved games."""

import json
import sys
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from datetime import date
from functools import lru_cache
from itertools import islice
from operator import index
from sqlite3 import Connection, Row

from shutbox.engine.actions import Action
from shutbox.engine.errors import ShutboxError
from shutbox.engine.names import name_key
from shutbox.engine.record import Record
from shutbox.engine.rules import Rules
from shutbox.storage import practice_events
from shutbox.storage.database import DamagedEntryError, Database, StoreError, decoding
from shutbox.storage.nights import remember_last_finish
from shutbox.storage.practice_events import PracticeEvent
from shutbox.storage.record_file import action_from_json, players_from_json, rules_from_key, rules_key
from shutbox.storage.results import clear_results

_LARGEST_ID = 2**63 - 1


@dataclass(frozen=True)
class SavedGame:
    """A game as the database holds it."""

    id: int
    revision: int
    started: str
    finished: bool
    totals: list[int]
    winners: list[str]
    record: Record
    """The record, which has its actions only if the game came from `load`."""
    practice_events: tuple[PracticeEvent, ...] = ()
    """The practising players' responses to each roll. These too come only from `load`."""


class GameStore:
    """The saved games, for the front ends. A damaged one is passed over with a warning."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self.damaged: set[int] = set()
        """The games that have been found unreadable, and so left out of a list."""

    def last_unfinished(self) -> SavedGame | None:
        """The unfinished game that was played last, without its actions. It never raises."""
        return self._database.try_read(
            lambda db: next(self._undamaged(db, _last_played_ids(db, unfinished=True), find), None)
        )

    def history(self, limit: int) -> list[SavedGame]:
        """The newest games first, without their actions."""

        def read(db: Connection) -> list[SavedGame]:
            found = list(islice(self._undamaged(db, _newest_ids(db), find), min(limit, sys.maxsize)))
            for game in found:
                try:
                    _actions_of(db, game.id)
                except DamagedEntryError as error:  # It stays in the list, where it can be deleted.
                    self._database.warn_once(str(error))
            return found

        return self._database.read(read)

    def latest_of(self, name: str, rules: Rules | None, limit: int) -> tuple[Record, ...]:
        """A person's finished games, under these rules or any, the newest first."""

        def read(db: Connection) -> tuple[Record, ...]:
            found = self._undamaged(db, _finished_ids_of(db, name, rules), load)
            return tuple(game.record for game in islice(found, limit))

        return self._database.read(read)

    def load(self, game_id: int | None, *, unfinished: bool = False) -> SavedGame:
        """A whole game that is known to replay: this one, or the one played last."""

        def read(db: Connection) -> SavedGame | None:
            if game_id is not None:
                return load(db, game_id)
            ids = _last_played_ids(db, unfinished=unfinished)
            if unfinished:
                return next(self._undamaged(db, ids, load), None)
            # No other game stands in for a damaged last one: `resume --undo` would change it.
            return next((load(db, last) for last in ids), None)

        game = self._database.read(read)
        if game is None:
            raise StoreError(f"There is no {'unfinished' if unfinished else 'saved'} game. `shutbox play` starts one.")
        if unfinished and game.finished:
            raise StoreError(f"Game {game.id} is finished. `shutbox review {game.id}` shows it.")
        return game

    def load_all(self, db: Connection, ids: Iterable[int]) -> Iterator[SavedGame]:
        """These games with their actions, inside the caller's transaction."""
        return self._undamaged(db, ids, load)

    def delete(self, game_id: int) -> None:
        """Remove a game for good, even a damaged one."""
        self._database.write(lambda db: delete(db, game_id))
        self.damaged.discard(game_id)

    def _undamaged(
        self, db: Connection, ids: Iterable[int], read: Callable[[Connection, int], SavedGame]
    ) -> Iterator[SavedGame]:
        for game_id in ids:
            try:
                yield read(db, game_id)
            except DamagedEntryError as error:
                self.damaged.add(game_id)
                self._database.warn_once(str(error))


def _newest_ids(db: Connection) -> Iterator[int]:
    """The ids of all games, newest first."""
    return (row["id"] for row in db.execute("SELECT id FROM games ORDER BY id DESC"))


def _last_played_ids(db: Connection, *, unfinished: bool) -> Iterator[int]:
    """The ids of all games, or of the unfinished ones, most recently played first."""
    only = "WHERE NOT finished" if unfinished else ""
    return (row["id"] for row in db.execute(f"SELECT id FROM games {only} ORDER BY play_order DESC"))


def _finished_ids_of(db: Connection, name: str, rules: Rules | None) -> Iterator[int]:
    """The ids of one person's finished games, under these rules or any, newest first."""
    query = """SELECT game FROM results WHERE player = ?1 AND (?2 IS NULL OR rules = ?2) AND scores IS NOT NULL
               ORDER BY game DESC"""
    return (row["game"] for row in db.execute(query, (name_key(name), rules_key(rules) if rules else None)))


def find(db: Connection, game_id: int) -> SavedGame:
    """A game without its actions."""
    row = _row(db, game_id)
    with decoding(_damage(game_id)):
        return _saved_game(row)


def _actions_of(db: Connection, game_id: int) -> tuple[Action, ...]:
    """A game's actions, each readable but not yet known to be legal."""
    query = "SELECT action FROM actions WHERE game = ? AND number >= 0 ORDER BY number"  # -1: see `saver.insert`.
    rows = db.execute(query, (game_id,)).fetchall()
    with decoding(_damage(game_id)):
        return tuple(_action(text) for (text,) in rows)


def load(db: Connection, game_id: int) -> SavedGame:
    """A whole game, which is known to replay."""
    game = find(db, game_id)
    record = replace(game.record, actions=_actions_of(db, game_id))
    try:
        record.replay()
    except ShutboxError as error:
        raise DamagedEntryError(_damage(game_id)) from error
    return replace(game, record=record, practice_events=practice_events.of_game(db, game_id, _damage(game_id)))


def is_unfinished(db: Connection, game_id: int) -> bool:
    """False for a game that is finished or deleted."""
    return db.execute("SELECT 1 FROM games WHERE id = ? AND NOT finished", (game_id,)).fetchone() is not None


def is_helped(db: Connection, game_id: int | None) -> bool:
    """Whether the stored game is marked as helped."""
    return db.execute("SELECT 1 FROM games WHERE id = ? AND helped", (game_id,)).fetchone() is not None


def count_rolls(db: Connection, game_id: int) -> int:
    """How many rolls a game has shown."""
    query = """SELECT count(*) FROM actions WHERE game = ? AND action LIKE '{"roll":%'"""
    return int(db.execute(query, (game_id,)).fetchone()[0])


def mark_helped(db: Connection, game_id: int) -> None:
    """Stop an unfinished game from setting records."""
    db.execute("UPDATE games SET helped = 1 WHERE id = ?", (game_id,))


def delete(db: Connection, game_id: int) -> None:
    """Delete a game without decoding it, so that a damaged one can be deleted too."""
    _row(db, game_id)
    delete_without_results(db, [game_id])
    clear_results(db, game_id)


def delete_without_results(db: Connection, game_ids: Iterable[int]) -> None:
    """Delete games and their actions. The caller sees to the players' results."""
    remember_last_finish(db)
    for game_id in game_ids:
        db.execute("DELETE FROM games WHERE id = ?", (game_id,))
        db.execute("DELETE FROM actions WHERE game = ?", (game_id,))


def _row(db: Connection, game_id: int) -> Row:
    row: Row | None = None
    if 0 < game_id <= _LARGEST_ID:
        row = db.execute("SELECT * FROM games WHERE id = ?", (game_id,)).fetchone()
    if row is None:
        raise StoreError(f"There is no saved game {game_id}. `shutbox history` lists them.")
    return row


def _damage(game_id: int) -> str:
    return f"Game {game_id} is damaged. `shutbox delete {game_id}` removes it."


@lru_cache(maxsize=1024)
def _action(text: str) -> Action:
    return action_from_json(json.loads(text))


def _saved_game(row: Row) -> SavedGame:
    record = Record(
        rules_from_key(row["rules"]),
        players_from_json(json.loads(row["players"])),
        seed=int(row["seed"]),
        seeded=bool(row["seeded"]),
        real_dice=bool(row["real_dice"]),
        daily=date.fromisoformat(row["daily"]).isoformat() if row["daily"] else None,
        helped=bool(row["helped"]),
        coach=bool(row["coach"]),
        awaits_call=bool(row["unclaimed"]),
    )
    winners = [record.players[seat].name for seat in json.loads(row["winners"])]
    totals = [index(total) for total in json.loads(row["totals"])]
    if not totals or len(totals) != len(record.players):
        raise ValueError("each player has one total")
    return SavedGame(row["id"], row["revision"], str(row["started"]), bool(row["finished"]), totals, winners, record)
