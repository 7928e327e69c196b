"""Everything that is kept between runs. The library is the only user of the database."""

from collections.abc import Callable, Sequence
from contextlib import closing
from dataclasses import replace
from sqlite3 import Connection
from typing import Any, TypeVar

from shutbox.engine.game import Game
from shutbox.engine.record import Record, Step
from shutbox.engine.rules import Rules
from shutbox.session.daily import FirstTry
from shutbox.session.stats import Stats
from shutbox.store import games, results, saver, settings
from shutbox.store.database import Database, StoreError
from shutbox.store.games import SavedGame
from shutbox.store.losses import points_lost
from shutbox.store.paths import database_path
from shutbox.store.pooled import Pooled, pooled_results
from shutbox.store.rulebook import Rulebook
from shutbox.store.saver import SaveState

__all__ = ["FirstTry", "Library", "Pooled", "SaveState", "SavedGame", "Stats", "StoreError"]

T = TypeVar("T")


class Library:
    """Saved games, records, settings and named rules.

    What play depends on never raises: it warns once and carries on. What a person asks to see raises `StoreError`.
    """

    def __init__(self, warn: Callable[[str], None]) -> None:
        self.warn = warn
        """Shows a warning. A front end puts its own here while it has the screen."""
        self.rulebook = Rulebook(self._warn)
        self.is_saving = True
        """Whether the last attempt to store a game worked."""
        self._database = Database(database_path(), self._warn)
        self._has_warned = False

    def close(self) -> None:
        """Let go of the database. Any later call opens it again."""
        self._database.close()

    # These warn once and carry on.

    def save(self, state: SaveState, record: Record, steps: Sequence[Step], game: Game) -> tuple[SaveState, Record]:
        """Store what has changed since `state`. On failure the inputs come back, so the next save catches up."""
        if not steps and state.game_id is None:
            return state, record
        saved = self._attempt(lambda db: saver.save(db, state, record, steps, game), writing=True)
        self.is_saving = saved is not None
        if saved is None:
            return state, record
        if saved[0].is_copy:
            self.warn(f"This game has moved on in another window. Yours goes on as game {saved[0].game_id}.")
        return saved

    def first_daily_try(self, record: Record) -> FirstTry | None:
        """The try that this record's player has already made at its daily, if any."""

        def find(db: Connection) -> FirstTry | None:
            game_id = record.daily and results.first_daily_try(db, record.players[0].name, record.rules, record.daily)
            return FirstTry(game_id, bool(games.if_unfinished(db, game_id))) if game_id else None

        return self._attempt(find)

    def recall(self) -> dict[str, Any]:
        """The remembered settings, by name."""
        return self._attempt(settings.recall) or {}

    def remember(self, **values: object) -> None:
        """Keep these settings, which must be JSON values. Others stay as they are."""
        self._attempt(lambda db: settings.remember(db, **values), writing=True)

    def last_unfinished(self) -> SavedGame | None:
        """The unfinished game that was played last, without its actions."""
        return self._attempt(lambda db: games.last_played(db, unfinished=True))

    def pooled(self) -> dict[Rules, Pooled]:
        """Everyone's results under each rule set, added together."""
        return self._attempt(pooled_results) or {}

    # These raise StoreError.

    def history(self, limit: int) -> list[SavedGame]:
        """The newest games first, without their actions."""
        return self._database.read(lambda db: games.newest(db, limit))

    def load(self, game_id: int | None, *, unfinished: bool = False) -> SavedGame:
        """A whole game that is known to replay: this one, or the one played last."""
        saved = self._database.read(lambda db: games.load(db, game_id, unfinished=unfinished))
        saved.record.replay()
        return saved

    def delete(self, game_id: int) -> None:
        """Remove a game for good."""
        self._database.write(lambda db: games.delete(db, game_id))

    def stats(self, name: str | None = None) -> list[Stats]:
        """The figures of one person, or of everyone. This may solve, and may be called from any thread."""
        with closing(Database(self._database.path, self._warn)) as database:
            found = []
            for rules, standing in database.read(lambda db: results.all_standings(db, name)):
                for kept_apart in (False, True):
                    stats = Stats(rules, self.rulebook.name_of(rules), standing, kept_apart)
                    if stats.tally.games:
                        lost = points_lost(database, standing.name, rules, stats.tally.recent_games)
                        found.append(replace(stats, recent_lost=lost))
            return found

    def _warn(self, message: str) -> None:
        self.warn(message)

    def _attempt(self, work: Callable[[Connection], T], *, writing: bool = False) -> T | None:
        try:
            return self._database.write(work) if writing else self._database.read(work)
        except StoreError as error:
            if not self._has_warned:
                self._has_warned = True
                self.warn(f"{error} You can play, but games are not being saved.")
            return None
