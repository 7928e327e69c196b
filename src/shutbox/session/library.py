"""Everything that is kept between runs. The library is the only user of the database."""

import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import closing
from itertools import islice
from sqlite3 import Connection
from typing import TYPE_CHECKING, Any, TypeVar

from shutbox.engine.game import Game
from shutbox.engine.record import Record, Step
from shutbox.engine.rules import Rules
from shutbox.session import saving
from shutbox.session.daily import FirstTry
from shutbox.session.daily_book import DailyBook
from shutbox.session.night_book import NightBook
from shutbox.session.puzzle_book import PuzzleBook
from shutbox.store import contests, dailies, games, settings
from shutbox.store.connection import fold_log
from shutbox.store.dailies import DailyTry
from shutbox.store.database import Database
from shutbox.store.errors import DamagedEntryError, StoreError
from shutbox.store.games import SavedGame
from shutbox.store.paths import database_path
from shutbox.store.pooled import Pooled, pooled_results
from shutbox.store.practice_events import PracticeEvent
from shutbox.store.rulebook import Rulebook
from shutbox.store.saver import SaveState

if TYPE_CHECKING:
    from shutbox.session.people import Person
    from shutbox.session.progress import ClassProgress
    from shutbox.session.stats import Stats

__all__ = [
    "DailyTry",
    "DamagedEntryError",
    "FirstTry",
    "Library",
    "Pooled",
    "SaveState",
    "SavedGame",
    "StoreError",
]

T = TypeVar("T")


class Library:
    """Saved games, records, settings and named rules.

    What play depends on never raises: it warns once and carries on. What a person asks to see raises `StoreError`.
    """

    def __init__(self, warn: Callable[[str], None]) -> None:
        self.warn = warn
        """Shows a warning. A front end puts its own here while it has the screen."""
        self.rulebook = Rulebook(self._warn_once)
        self.dailies = DailyBook(self._attempt)
        self.nights = NightBook(self._attempt, lambda db, ids: self._undamaged(db, ids, games.load))
        self.puzzles = PuzzleBook(self._attempt)
        self.is_saving = True
        """Whether the last attempt to store a game worked."""
        self.damaged_games: set[int] = set()
        """Those that have been found unreadable, and so left out of a list."""
        self._database = Database(database_path(), self._warn_once)
        self._has_failed = False
        self._warnings: set[str] = set()

    def close(self) -> None:
        """Let go of the database. Any later call opens it again."""
        self._database.close()

    def flush(self) -> None:
        """Make `games.db` complete in itself, for a process that will not live to `close`. Safe from any thread."""
        fold_log(self._database.path)

    # These warn once and carry on.

    def save(
        self,
        state: SaveState,
        record: Record,
        steps: Sequence[Step],
        game: Game,
        practice: Sequence[PracticeEvent] = (),
    ) -> tuple[SaveState, Record]:
        """Store what has changed since `state`. On failure the inputs come back, so the next save catches up."""
        if not steps and state.game_id is None:
            return state, record
        saved = self._attempt(lambda db: saving.save(db, state, record, steps, game, practice), writing=True)
        self.is_saving = saved is not None
        if saved is None:
            return state, record
        self.nights.save_marks()
        if saved[0].is_copy:
            self.warn(f"This game has moved on in another window. Yours goes on as game {saved[0].game_id}.")
        return saved

    def all_names(self) -> list[str]:
        """Everyone who has finished a game, the latest first."""
        return self._attempt(dailies.all_names) or []

    def recall(self) -> dict[str, Any]:
        """The remembered settings, by name."""
        return self._attempt(settings.recall) or {}

    def remember(self, **values: object) -> None:
        """Keep these settings, which must be JSON values. Others stay as they are."""
        self._attempt(lambda db: settings.remember(db, **values), writing=True)

    def last_unfinished(self) -> SavedGame | None:
        """The unfinished game that was played last, without its actions."""

        def read(db: Connection) -> SavedGame | None:
            ids = games.last_played_ids(db, unfinished=True)
            return next(self._undamaged(db, ids, games.find), None)

        return self._attempt(read)

    def pooled(self) -> dict[Rules, Pooled]:
        """Everyone's results under each rule set, added together."""
        return self._attempt(lambda db: pooled_results(db, self._warn_once)) or {}

    # These raise StoreError.

    def history(self, limit: int) -> list[SavedGame]:
        """The newest games first, without their actions. A warning names each damaged one."""

        def read(db: Connection) -> list[SavedGame]:
            found = list(islice(self._undamaged(db, games.newest_ids(db), games.find), min(limit, sys.maxsize)))
            for game in found:
                try:
                    games.actions_of(db, game.id)
                except DamagedEntryError as error:  # It stays in the list, where it can be deleted.
                    self._warn_once(str(error))
            return found

        return self._database.read(read)

    def latest_games_of(self, name: str, rules: Rules | None, limit: int) -> tuple[Record, ...]:
        """A person's finished games, under these rules or any, the newest first."""

        def read(db: Connection) -> tuple[Record, ...]:
            found = self._undamaged(db, games.finished_ids_of(db, name, rules), games.load)
            return tuple(game.record for game in islice(found, limit))

        return self._database.read(read)

    def load(self, game_id: int | None, *, unfinished: bool = False) -> SavedGame:
        """A whole game that is known to replay: this one, or the one played last."""

        def read(db: Connection) -> SavedGame | None:
            if game_id is not None:
                return games.load(db, game_id)
            ids = games.last_played_ids(db, unfinished=unfinished)
            if unfinished:
                return next(self._undamaged(db, ids, games.load), None)
            # No other game stands in for a damaged last one: `resume --undo` would change it.
            return next((games.load(db, last) for last in ids), None)

        game = self._database.read(read)
        if game is None:
            raise StoreError(f"There is no {'unfinished' if unfinished else 'saved'} game. `shutbox play` starts one.")
        if unfinished and game.finished:
            raise StoreError(f"Game {game.id} is finished. `shutbox review {game.id}` shows it.")
        return game

    def delete(self, game_id: int) -> None:
        """Remove a game for good, even a damaged one."""
        self._database.write(lambda db: games.delete(db, game_id))
        self.damaged_games.discard(game_id)

    def stats(self, name: str | None = None) -> "list[Stats]":
        """The figures of one person, or of everyone. This may solve, and may be called from any thread."""
        from shutbox.session.stats_reader import gather_stats  # Only the records need it, and no first frame.

        with closing(Database(self._database.path, self._warn_once)) as database:
            return gather_stats(database, name, self.rulebook.name_of, self._warn_once)

    def people(self, name: str | None = None) -> "list[Person]":
        """Like `stats`, gathered by person and with their head-to-head wins."""
        from shutbox.session.people import people_of

        all_stats = self.stats(name)
        with closing(Database(self._database.path, self._warn_once)) as database:
            return people_of(all_stats, database.read(contests.of_all_time))

    def progress(self, names: Sequence[str] = ()) -> "ClassProgress":
        """How these children, or all, are doing in practice. This may be called from any thread."""
        from shutbox.session.progress_reader import gather_progress  # No first frame needs it.

        with closing(Database(self._database.path, self._warn_once)) as database:
            return database.read(lambda db: gather_progress(db, names))

    def _undamaged(
        self, db: Connection, ids: Iterable[int], read: Callable[[Connection, int], SavedGame]
    ) -> Iterator[SavedGame]:
        for game_id in ids:
            try:
                yield read(db, game_id)
            except DamagedEntryError as error:
                self.damaged_games.add(game_id)
                self._warn_once(str(error))

    def _warn_once(self, message: str) -> None:
        if message not in self._warnings:
            self._warnings.add(message)
            self.warn(message)

    def _attempt(self, work: Callable[[Connection], T], *, writing: bool = False) -> T | None:
        try:
            return self._database.write(work) if writing else self._database.read(work)
        except StoreError as error:
            if not self._has_failed:
                self._has_failed = True
                self.warn(f"{error} You can play, but games are not being saved.")
            return None
