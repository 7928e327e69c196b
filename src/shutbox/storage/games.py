"""List, load and delete saved games."""

import sys
from collections.abc import Callable, Iterable, Iterator
from itertools import islice

from shutbox.engine.errors import ShutboxError
from shutbox.engine.record import Record
from shutbox.engine.rules import Rules
from shutbox.storage import people
from shutbox.storage.connection import Connection
from shutbox.storage.database import Database
from shutbox.storage.errors import DamagedEntryError
from shutbox.storage.record_file import rules_key
from shutbox.storage.saved_game import SavedGame, actions_of, find, load, row_of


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
                    actions_of(db, game.id)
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
            raise ShutboxError(
                f"There is no {'unfinished' if unfinished else 'saved'} game. `shutbox play` starts one."
            )
        if unfinished and game.finished:
            raise ShutboxError(f"Game {game.id} is finished. `shutbox review {game.id}` shows it.")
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
    query = """SELECT game FROM results WHERE person = ?1 AND (?2 IS NULL OR rules = ?2) AND scores IS NOT NULL
               ORDER BY game DESC"""
    return (row["game"] for row in db.execute(query, (people.id_of(db, name), rules_key(rules) if rules else None)))


def delete(db: Connection, game_id: int) -> None:
    """Delete a game, even a damaged one. Its seats, actions and practice go with it."""
    row_of(db, game_id)
    db.execute("REPLACE INTO deleted_games (id) VALUES (?)", (game_id,))
    db.execute(
        """REPLACE INTO deleted_games SELECT id, person, rules, daily, NOT (seeded OR real_dice)
           FROM games JOIN seats ON game = id WHERE id = ? AND is_solo""",
        (game_id,),
    )
    db.execute("DELETE FROM games WHERE id = ?", (game_id,))
