"""Opening the database, and all that can go wrong with it."""

import sqlite3
import time
from collections.abc import Callable
from contextlib import closing, suppress
from itertools import count
from pathlib import Path
from typing import TypeVar

from shutbox.engine.errors import ShutboxError
from shutbox.store.schema import TABLES, VERSION

T = TypeVar("T")

_PATIENCE = 5.0
"""Seconds to wait for another window's write."""


class StoreError(ShutboxError):
    """The database cannot be used just now. Nothing in it has been harmed."""


class _ForeignFileError(sqlite3.DatabaseError):
    pass


class Database:
    """Each `read` or `write` is one transaction. Nothing is created on disk before the first write."""

    def __init__(self, path: Path, warn: Callable[[str], None]) -> None:
        self.path = path
        self._warn = warn
        self._connection: sqlite3.Connection | None = None
        self._file_id: int | None = None
        self._patience = _PATIENCE

    def read(self, work: Callable[[sqlite3.Connection], T]) -> T:
        return self._run(work, writing=False)

    def write(self, work: Callable[[sqlite3.Connection], T]) -> T:
        return self._run(work, writing=True)

    def close(self) -> None:
        if self._connection:
            self._connection.close()
            self._connection = None

    def _run(self, work: Callable[[sqlite3.Connection], T], *, writing: bool) -> T:
        try:
            try:
                return self._transact(work, writing=writing)
            except sqlite3.DatabaseError as error:
                if not _is_damage(error):
                    raise
                self._set_aside()
                return self._transact(work, writing=writing)
        except (sqlite3.Error, OSError) as error:
            self.close()
            self._patience = 0.05  # A lock that is never let go must not stall every move.
            cause = error.strerror if isinstance(error, OSError) else error
            raise StoreError(f"Cannot {'write to' if writing else 'read'} {self.path}: {cause}.") from None
        except (ValueError, TypeError, LookupError, AttributeError) as error:
            if isinstance(error, StoreError):
                raise
            raise StoreError(f"An entry in {self.path} is damaged ({error}). It is left as it is.") from None

    def _transact(self, work: Callable[[sqlite3.Connection], T], *, writing: bool) -> T:
        file_id = self._current_file_id()
        if file_id != self._file_id:  # Another window has set the file aside, or made it.
            self.close()
        self._file_id = file_id
        if self._connection is None:
            if not writing:
                return self._read_once(work)
            self._connection = self._open_for_writing()
            self._file_id = self._current_file_id()
        with self._connection as connection:
            connection.execute("BEGIN IMMEDIATE" if writing else "BEGIN")
            return work(connection)

    def _current_file_id(self) -> int | None:
        try:
            return self.path.stat().st_ino
        except (FileNotFoundError, NotADirectoryError):
            return None

    def _connect(self, options: str) -> sqlite3.Connection:
        address = f"{self.path.as_uri()}?{options}"
        connection = sqlite3.connect(address, uri=True, timeout=self._patience, isolation_level=None)
        connection.row_factory = sqlite3.Row
        return connection

    def _has_tables(self, connection: sqlite3.Connection) -> bool:
        version, tables = connection.execute(
            "SELECT user_version, (SELECT count(*) FROM sqlite_master) FROM pragma_user_version"
        ).fetchone()
        if version > VERSION:
            raise StoreError(
                f"{self.path} has format {version}, from a newer shutbox. This one reads {VERSION}: upgrade it."
            )
        if version < 1 and tables:
            raise _ForeignFileError
        return bool(version > 0)

    def _read_once(self, work: Callable[[sqlite3.Connection], T]) -> T:
        # On a read-only disk SQLite cannot make its lock file, and then has to be told that nothing will change.
        for options in ("mode=rw", "immutable=1") if self._file_id is not None else ():
            try:
                with closing(self._connect(options)) as connection:
                    connection.execute("BEGIN")
                    if self._has_tables(connection):
                        return work(connection)
                    break
            except sqlite3.OperationalError as error:
                if options != "mode=rw" or _code(error) not in _CANNOT_LOCK:
                    raise
        with closing(sqlite3.connect(":memory:")) as empty:
            empty.executescript(TABLES)
            return work(empty)

    def _open_for_writing(self) -> sqlite3.Connection:
        self.path.parent.mkdir(parents=True, exist_ok=True)
        connection = self._connect("mode=rwc")
        try:
            if not self._has_tables(connection):
                self._create_tables(connection)
            # With a write-ahead log this survives a killed process, and spares each move a wait for the disk.
            connection.execute("PRAGMA synchronous = NORMAL")
        except BaseException:
            connection.close()
            raise
        return connection

    def _create_tables(self, connection: sqlite3.Connection) -> None:
        for _ in range(100):  # SQLite does not wait for other windows when it changes the journal mode.
            with suppress(sqlite3.OperationalError):
                connection.execute("PRAGMA journal_mode = WAL")
                break
            time.sleep(0.005)
        with connection:
            connection.execute("BEGIN IMMEDIATE")
            if not self._has_tables(connection):
                for statement in TABLES.split(";"):
                    connection.execute(statement)
                connection.execute(f"PRAGMA user_version = {VERSION}")

    def _set_aside(self) -> None:
        self.close()
        if self._current_file_id() != self._file_id:
            return
        names = (f"{self.path.stem}.damaged-{number}{self.path.suffix}" for number in count(1))
        aside = next(path for path in map(self.path.with_name, names) if not path.exists())
        for suffix in ("-wal", "-shm", "-journal", ""):
            with suppress(FileNotFoundError):
                Path(f"{self.path}{suffix}").rename(f"{aside}{suffix}")
        self._warn(f"The saved games were damaged. The file is kept as {aside}, and a new history begins.")


_CANNOT_LOCK = (sqlite3.SQLITE_CANTOPEN, sqlite3.SQLITE_READONLY, sqlite3.SQLITE_IOERR, sqlite3.SQLITE_FULL)


def _code(error: sqlite3.Error) -> int:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


def _is_damage(error: sqlite3.DatabaseError) -> bool:
    is_misshapen = isinstance(error, _ForeignFileError) or str(error).startswith(("no such ", "unsupported file"))
    return is_misshapen or _code(error) in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
