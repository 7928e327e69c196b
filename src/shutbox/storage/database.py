"""Transactions on the database, and recovery when its file is old, damaged, locked or read-only."""

import errno
import os
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from itertools import count
from pathlib import Path
from typing import TypeAlias, TypeVar

from shutbox.engine.errors import ShutboxError
from shutbox.storage import migrations
from shutbox.storage.connection import (
    PATIENCE,
    connect,
    connect_to_memory,
    error_code,
    fold_log,
    is_on_network,
    set_journal,
    uses_log,
)
from shutbox.storage.files import database_path

T = TypeVar("T")
Work: TypeAlias = Callable[[sqlite3.Connection], T]
"""What one transaction does."""

_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
_CANNOT_WRITE = (sqlite3.SQLITE_CANTOPEN, sqlite3.SQLITE_READONLY, sqlite3.SQLITE_IOERR, sqlite3.SQLITE_FULL)
_CAUSES = {
    errno.ENOSPC: "the disk is full",
    errno.EROFS: "the disk is read-only",
    errno.EACCES: "you do not have permission to change its folder",
}
_WRITES_BETWEEN_FOLDS = 250
"""This keeps the write-ahead log to a few megabytes."""


class StoreError(ShutboxError):
    """The database cannot give or take what was asked. Nothing in it has been harmed."""


class DamagedEntryError(StoreError):
    """One entry cannot be understood. The rest of the database can still be used."""


class _ForeignFileError(sqlite3.DatabaseError):
    """The file is not a database that any shutbox made."""


@contextmanager
def decoding(complaint: str) -> Iterator[None]:
    """Turn a failure to decode into a `DamagedEntryError`. Wrap only decoding, or a bug would pass for bad data."""
    try:
        yield
    except (ValueError, TypeError, LookupError, AttributeError, RecursionError) as error:
        raise DamagedEntryError(complaint) from error


class Database:
    """Each `read` or `write` is one transaction, on tables of the latest version. One thread may use it.

    What a person asks to see goes through `read` and `write`, which raise `StoreError`. What play depends on goes
    through `try_read` and `try_write`, which warn once and let play go on.

    Nothing is created on disk before the first write.
    """

    def __init__(self, warn: Callable[[str], None]) -> None:
        self.path = database_path()
        self.warn = warn
        """Shows a warning. A front end puts its own here while it has the screen."""
        self._warnings: set[str] = set()
        self._has_failed = False
        self._writer: sqlite3.Connection | None = None
        self._empty: sqlite3.Connection | None = None
        """An empty database to read until there is a file. It is kept, since making its tables is slow."""
        self._file_id: int | None = None
        self._patience = PATIENCE
        self._writes = 0

    def read(self, work: Work[T]) -> T:
        """The result of `work`, which sees one state of the database. Works on a read-only or full disk too."""
        return self._run(work, writing=False)

    def write(self, work: Work[T]) -> T:
        """The result of `work`, all or none of whose changes are stored."""
        result = self._run(work, writing=True)
        self._writes += 1
        if self._writes % _WRITES_BETWEEN_FOLDS == 0:
            fold_log(self.path)
        return result

    def try_read(self, work: Work[T]) -> T | None:
        """Like `read`, but a failure gives None."""
        return self._try(self.read, work)

    def try_write(self, work: Work[T]) -> T | None:
        """Like `write`, but a failure gives None."""
        return self._try(self.write, work)

    def warn_once(self, message: str) -> None:
        if message not in self._warnings:
            self._warnings.add(message)
            self.warn(message)

    def on_this_thread(self) -> "closing[Database]":
        """The same database with a connection of its own, for work on another thread."""
        return closing(Database(self.warn_once))

    def close(self) -> None:
        """Leave all that was written in the one file, even if another window keeps it open."""
        if self._empty:
            self._empty.close()
            self._empty = None
        if self._writer:
            self._disconnect()
            fold_log(self.path)

    def _disconnect(self) -> None:
        if self._writer:
            self._writer.close()
            self._writer = None

    def _try(self, transact: Callable[[Work[T]], T], work: Work[T]) -> T | None:
        try:
            return transact(work)
        except StoreError as error:
            if not self._has_failed:
                self._has_failed = True
                self.warn(f"{error} You can play, but games are not being saved.")
            return None

    def _run(self, work: Work[T], *, writing: bool) -> T:
        try:
            try:
                return self._transact(work, writing=writing)
            except sqlite3.DatabaseError as error:
                if not isinstance(error, _ForeignFileError) and error_code(error) not in _DAMAGE:
                    raise
                self._set_aside()
                return self._transact(work, writing=writing)
        except (sqlite3.Error, OSError) as error:
            self._disconnect()
            self._patience = 0.05  # A lock that is never let go must not stall every move.
            cause = self._cause_of(error)
            raise StoreError(f"Cannot {'write to' if writing else 'read'} {self.path}: {cause}.") from None

    def _cause_of(self, error: sqlite3.Error | OSError) -> str:
        if isinstance(error, OSError):
            return _CAUSES.get(error.errno or 0, str(error.strerror))
        if error_code(error) in _CANNOT_WRITE:
            # SQLite says only "disk I/O error" or "unable to open database file". A write of our own learns why.
            try:
                _try_writing_in(self.path.parent)
            except OSError as refusal:
                return self._cause_of(refusal)
            if self.path.is_file() and not os.access(self.path, os.W_OK):
                return "you do not have permission to change the file"
        return str(error)

    def _transact(self, work: Work[T], *, writing: bool) -> T:
        file_id = self._current_file_id()
        if file_id != self._file_id:  # Another window has set the file aside, or made it.
            self._disconnect()
        self._file_id = file_id
        if file_id is None and not writing:
            self._empty = self._empty or self._upgraded_in_memory(None)
            return work(self._empty)
        if self._writer is None:
            if not writing:
                with closing(self._open_for_reading()) as db:
                    db.execute("BEGIN")
                    return work(db)
            self._writer = self._open_for_writing()
            self._file_id = self._current_file_id()
        with self._writer as db:
            db.execute("BEGIN IMMEDIATE" if writing else "BEGIN")
            self._version(db)  # A newer shutbox may have upgraded the file since it was opened.
            return work(db)

    def _current_file_id(self) -> int | None:
        try:
            return self.path.stat().st_ino
        except (FileNotFoundError, NotADirectoryError):
            return None

    def _version(self, db: sqlite3.Connection) -> int:
        """The file's version, which is 0 if it is empty. Raises unless this program can use it."""
        query = "SELECT user_version, EXISTS (SELECT 1 FROM sqlite_master) FROM pragma_user_version"
        try:
            version, has_tables = db.execute(query).fetchone()
        except sqlite3.OperationalError as error:
            if error_code(error) == sqlite3.SQLITE_ERROR:  # The query suits any database, so the header is garbled.
                raise _ForeignFileError from error
            raise
        latest = migrations.latest_version()
        if version > latest:
            raise StoreError(
                f"{self.path} has format {version}, from a newer shutbox. This one reads {latest}: upgrade it."
            )
        if version < 0 or (version == 0 and has_tables):
            raise _ForeignFileError
        return int(version)

    def _open_for_writing(self) -> sqlite3.Connection:
        self.path.parent.mkdir(parents=True, exist_ok=True)
        db = connect(self.path, "mode=rwc", self._patience)
        try:
            version = self._version(db)
            self._choose_journal(db, is_new=version == 0)
            if version < migrations.latest_version():
                self._upgrade(db)
        except BaseException:
            db.close()
            raise
        return db

    def _choose_journal(self, db: sqlite3.Connection, *, is_new: bool) -> None:
        """A write-ahead log spares each move a wait for the disk, but needs memory that all its users share."""
        if is_on_network(self.path.parent):
            set_journal(db, "DELETE")
            if uses_log(db):
                self.warn_once(
                    f"{self.path} is on a network drive and open elsewhere. Close the other shutbox to be safe."
                )
        elif is_new:  # An older file keeps its journal: other machines may be reaching this folder as a share.
            set_journal(db, "WAL")
        if uses_log(db):
            db.execute("PRAGMA synchronous = NORMAL")  # With a log, this survives a killed process.

    def _open_for_reading(self) -> sqlite3.Connection:
        try:
            return self._open_existing("mode=rw")
        except sqlite3.OperationalError as error:
            if error_code(error) not in _CANNOT_WRITE:
                raise
        # SQLite could not make its lock file, and so has to be told that nothing will change. It then ignores the log.
        log = Path(f"{self.path}-wal")
        if log.exists() and log.stat().st_size:
            self.warn_once(
                f"The latest games may be left out: they are in {log}, which cannot be read while its folder is "
                "read-only or full. To see them, copy the whole folder elsewhere and set SHUTBOX_HOME to the copy."
            )
        return self._open_existing("immutable=1")

    def _open_existing(self, options: str) -> sqlite3.Connection:
        with closing(connect(self.path, options, self._patience)) as db:
            version = self._version(db)
            if version == 0:
                return self._upgraded_in_memory(None)
            if version < migrations.latest_version():
                try:
                    self._upgrade(db)
                except (sqlite3.OperationalError, OSError):  # Old games can be read though nothing can be written.
                    return self._upgraded_in_memory(db)
        return connect(self.path, options, self._patience)

    def _upgraded_in_memory(self, source: sqlite3.Connection | None) -> sqlite3.Connection:
        db = connect_to_memory()
        if source:
            source.execute("BEGIN")
            self._version(source)  # Take the read lock here, with a time limit: a backup would wait for ever.
            source.backup(db)
        with db:
            db.execute("BEGIN")
            migrations.migrate(db, self._version(db))
        return db

    def _upgrade(self, db: sqlite3.Connection) -> None:
        with db:
            db.execute("BEGIN IMMEDIATE")
            version = self._version(db)  # Another window may have done the work while this one waited for the lock.
            if 0 < version < migrations.latest_version():
                db.execute(f"PRAGMA user_version = {version}")  # A read-only file fails here, before any copying.
                self._keep_copy(version)
            migrations.migrate(db, version)

    def _keep_copy(self, version: int) -> None:
        """Back the file up before an upgrade. The caller holds the write lock, so the copy is complete."""
        draft = self.path.with_name(f".{self.path.name}.part")
        draft.unlink(missing_ok=True)
        try:
            with closing(connect(self.path)) as source, closing(connect(draft, "mode=rwc")) as copy:
                source.backup(copy)
            draft.replace(self.path.with_stem(f"{self.path.stem}.version-{version}"))
        finally:
            draft.unlink(missing_ok=True)

    def _set_aside(self) -> None:
        self._disconnect()
        if self._current_file_id() != self._file_id:  # Another window has done it.
            return
        names = (self.path.with_stem(f"{self.path.stem}.damaged-{number}") for number in count(1))
        aside = next(path for path in names if not path.exists())
        for suffix in ("-wal", "-shm", "-journal", ""):
            with suppress(FileNotFoundError):
                Path(f"{self.path}{suffix}").rename(f"{aside}{suffix}")
        self.warn_once(f"The saved games were damaged. The file is kept as {aside}, and a new history begins.")


def _try_writing_in(folder: Path) -> None:
    """Raises `OSError` unless the folder takes a file about as large as one save."""
    trial = folder / f".shutbox-{os.getpid()}.trial"
    try:
        trial.write_bytes(os.urandom(64 * 1024))  # Random, since a disk that compresses has room for any zeros.
    finally:
        trial.unlink(missing_ok=True)
