"""Transactions on the database, and what happens when its file is old, damaged, locked or read-only."""

import shutil
import sqlite3
from collections import ChainMap
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path
from threading import RLock
from typing import TypeAlias, TypeVar

from shutbox.engine.names import name_key
from shutbox.storage.connection import (
    PATIENCE,
    Connection,
    choose_journal,
    connect,
    copy_database,
    fold_log,
    is_on_network,
    open_for_reading,
    uses_log,
    wipe_free_space,
)
from shutbox.storage.errors import GoneError, InUseError, StoreError, explaining, is_damage
from shutbox.storage.files import GAMES, database_path, make_data_folder, unused_name
from shutbox.storage.replacing import replace_data, with_logs
from shutbox.storage.schema import FORMAT, bring_up_to_date, format_of, too_new
from shutbox.storage.windows import without_other_windows
from shutbox.storage.writing import draft_folder, put_in_place

T = TypeVar("T")
Work: TypeAlias = Callable[[Connection], T]
"""What one transaction does."""

_WRITES_BETWEEN_FOLDS = 250
"""This keeps the write-ahead log to a few megabytes."""
_SHORT_PATIENCE = 0.05
"""Seconds to wait once a wait has been in vain. A lock that is never let go must not stall every move."""


class Database:
    """One window's database. Each `read` or `write` is one transaction, on the latest format and from any thread.

    What a person asks to see goes through `read` and `write`, which raise `StoreError`. What play depends on goes
    through `try_read` and `try_write`, which warn once and let play go on.

    Nothing is created on disk before the first write.
    """

    def __init__(self, warn: Callable[[str], None]) -> None:
        self.path = database_path()
        self.warn = warn
        """Shows a warning. A front end puts its own here while it has the screen."""
        self.warnings: list[str] = []
        """What `warn_once` has said."""
        self._has_failed = False
        self._person_ids: dict[str, int] = {}
        self._lock = RLock()
        """Held by whoever uses the two connections below. A read of the file has its own, and so holds up nobody."""
        self._writer: Connection | None = None
        self._stand_in: Connection | None = None
        """What is read until there is a file, or while an old file cannot be upgraded."""
        self._file_id: int | None = None
        self._patience = PATIENCE
        self._writes = 0

    def read(self, work: Work[T]) -> T:
        """The result of `work`, which sees one state of the database. Works on a read-only or full disk too."""
        return self._run(lambda: self._read(work), f"Cannot read {self.path}")

    def write(self, work: Work[T]) -> T:
        """The result of `work`, all or none of whose changes are stored."""
        return self._run(lambda: self._write(work), f"Cannot write to {self.path}")

    def try_read(self, work: Work[T]) -> T | None:
        """Like `read`, but a failure gives None."""
        return self._try(self.read, work)

    def try_write(self, work: Work[T]) -> T | None:
        """Like `write`, but a failure gives None."""
        return self._try(self.write, work)

    def upgrade_if_old(self, report: Callable[[float], None]) -> bool:
        """Upgrade now, telling `report` how much is done, and not at the first transaction. False if it has not."""
        with suppress(StoreError, sqlite3.Error, OSError):  # The first transaction will fail too, and explain.
            with closing(self._open_for_reading()) as db:
                is_old = 0 < format_of(db) < FORMAT
            if is_old:
                self._upgrade(report)
                return True
        return False

    def wipe_free_space(self) -> None:
        """Leave nothing of what has been deleted in the file or its log."""
        with self._lock:
            self._writer = self._writer or self._open_for_writing()
            wipe_free_space(self._writer)

    def warn_once(self, message: str) -> None:
        if message not in self.warnings:
            self.warnings.append(message)
            self.warn(message)

    def forget(self, *names: str) -> None:
        """From now on, these names mean whoever has them now, and not whom this window has met under them."""
        for name in names:
            self._person_ids.pop(name_key(name), None)

    def forget_everyone(self) -> None:
        self._person_ids.clear()

    def close(self) -> None:
        """Leave all that was written in the one file, even if another window keeps it open."""
        with self._lock:
            has_written = self._writer is not None
            self._disconnect()
            if has_written:
                fold_log(self.path)

    def _disconnect(self) -> None:
        with self._lock:
            for db in (self._writer, self._stand_in):
                if db:
                    db.close()
            self._writer = self._stand_in = None

    def _try(self, transact: Callable[[Work[T]], T], work: Work[T]) -> T | None:
        try:
            return transact(work)
        except GoneError as error:
            self.warn_once(str(error))
        except StoreError as error:
            if not self._has_failed:
                self._has_failed = True
                self.warn_once(f"{error} You can play, but games are not being saved.")
        return None

    def _run(self, transact: Callable[[], T], failure: str) -> T:
        with explaining(failure):
            try:
                return self._mending_damage(transact)
            except InUseError:  # The other window may have been upgrading or mending the file itself.
                self._patience = _SHORT_PATIENCE
                return self._mending_damage(transact)

    def _mending_damage(self, transact: Callable[[], T]) -> T:
        file_id = self._notice_another_file()
        try:
            return transact()
        except sqlite3.DatabaseError as error:
            self._disconnect()
            if not is_damage(error):
                self._patience = _SHORT_PATIENCE
                raise
        self._mend(file_id)
        return transact()

    def _notice_another_file(self) -> int | None:
        """Start afresh if the file has been made, deleted or replaced since it was last used."""
        with self._lock:
            file_id = self.path.stat().st_ino if self.path.exists() else None
            if file_id != self._file_id:
                self._disconnect()
                self.forget_everyone()
                self._file_id = file_id
            return file_id

    def _transact(self, db: Connection, work: Work[T], begin: str) -> T:
        met: dict[str, int] = {}
        db.person_ids = ChainMap(met, self._person_ids)
        with db:
            db.execute(begin)
            self._format(db)  # A newer shutbox may have upgraded the file since it was opened.
            result = work(db)
        self._person_ids.update(met)  # Only now, since a person whom a failed write had added does not exist.
        return result

    def _format(self, db: Connection) -> int:
        version = format_of(db)
        if version > FORMAT:
            raise StoreError(f"{self.path} {too_new(version)}")
        return version

    def _read(self, work: Work[T]) -> T:
        if self._file_id is not None:
            with closing(self._open_for_reading()) as db:
                version = self._format(db)
                if version == FORMAT:
                    return self._transact(db, work, "BEGIN")
            if version and not self._is_stuck_in_old_format():
                return self._read(work)
        with self._lock:
            if self._stand_in is None:
                self._stand_in = connect(None)
                bring_up_to_date(self._stand_in)
            return self._transact(self._stand_in, work, "BEGIN")

    def _write(self, work: Work[T]) -> T:
        with self._lock:
            self._writer = self._writer or self._open_for_writing()
            result = self._transact(self._writer, work, "BEGIN IMMEDIATE")
            self._writes += 1
            if self._writes % _WRITES_BETWEEN_FOLDS == 0:
                fold_log(self.path)
            return result

    def _open_for_reading(self) -> Connection:
        db, is_unchanging = open_for_reading(self.path, self._patience)
        log = Path(f"{self.path}-wal")
        if is_unchanging and log.exists() and log.stat().st_size:
            self.warn_once(
                f"The latest games may be left out: they are in {log}, which cannot be read while its folder is "
                "read-only or full. To see them, copy the whole folder elsewhere and set SHUTBOX_HOME to the copy."
            )
        return db

    def _open_for_writing(self) -> Connection:
        self._disconnect()
        folder = make_data_folder()
        db = connect(self.path, "mode=rwc", self._patience)
        try:
            self._file_id = self.path.stat().st_ino
            version = self._format(db)
            if 0 < version < FORMAT:
                db.close()
                self._upgrade()
                return self._open_for_writing()
            # An older file keeps its journal, since other machines may be reaching this folder as a share.
            if version == 0 or is_on_network(folder):
                choose_journal(db, folder)
            if version == 0:
                bring_up_to_date(db)
            if uses_log(db):
                db.execute("PRAGMA synchronous = NORMAL")  # With a log, this survives a killed process.
                if is_on_network(folder):
                    self.warn_once(f"{self.path} is on a network drive and open elsewhere. Close the other shutbox.")
        except BaseException:
            db.close()
            raise
        return db

    def _is_stuck_in_old_format(self) -> bool:
        """Upgrade the file. If nothing can be written, upgrade a copy in memory, so that old games can be read."""
        with self._lock:
            if self._stand_in:
                return True
            try:
                self._upgrade()
            except (sqlite3.OperationalError, OSError):
                copy = connect(None)
                with closing(self._open_for_reading()) as db:
                    copy_database(db, copy)
                bring_up_to_date(copy)
                self._stand_in = copy
            return self._stand_in is not None

    def _upgrade(self, report: Callable[[float], None] = lambda _: None) -> None:
        alone = without_other_windows(self.path, "The saved games need upgrading", self._patience)
        with alone, closing(connect(self.path)) as db:
            version = self._format(db)
            if version < FORMAT:  # Another window may have done it meanwhile.
                db.execute(f"PRAGMA user_version = {version}")  # A read-only file fails here, before any copying.
                with draft_folder(self.path.parent) as drafts:
                    with closing(connect(drafts / GAMES, "mode=rwc")) as copy:
                        copy_database(db, copy)
                    shutil.copymode(self.path, drafts / GAMES)
                    put_in_place(drafts / GAMES, self.path.with_name(f"games.version-{version}.db"))
                db.report_upgrade = report
                bring_up_to_date(db)
                with suppress(sqlite3.Error):  # It would keep anybody whom an older release has removed.
                    wipe_free_space(db)

    def _mend(self, damaged_file_id: int | None) -> None:
        """Keep the damaged file under another name, and go on with all that can be read of it."""
        from shutbox.storage.salvage import UnreadableError, note_loss, sound_copy  # Most runs need none of it.

        alone = without_other_windows(self.path, "The saved games need mending", self._patience)
        with self._lock, explaining(f"{self.path} is damaged, and cannot be mended"), alone:
            if self._notice_another_file() != damaged_file_id:  # Another window has done it.
                return
            try:
                copy = sound_copy(with_logs(self.path, GAMES), self.path.parent)
                data, outcome, is_complete = copy.data, copy.damage or "Nothing is lost.", copy.is_complete
            except UnreadableError:
                data, outcome, is_complete = b"", "Nothing could be read, so a new history begins.", False
            aside = unused_name("games.damaged-{}.db")
            replace_data({GAMES: data, **with_logs(self.path, aside)})
            self._notice_another_file()
        if not is_complete:
            outcome += " Restore a backup if you have a recent one."
        self.warn_once(f"The saved games were damaged. {outcome} The old file is kept as {self.path.with_name(aside)}.")
        if not data:
            self._write(note_loss)
