"""What can go wrong with the disk and the database, and its cause in ordinary words."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager

from shutbox.engine.errors import ShutboxError

UNREADABLE = (ValueError, TypeError, LookupError, AttributeError, RecursionError)
"""What decoding a damaged value can raise."""
CANNOT_WRITE = {
    sqlite3.SQLITE_FULL: "the disk is full",
    sqlite3.SQLITE_READONLY: "the file or its folder is read-only",
    sqlite3.SQLITE_CANTOPEN: "it cannot be opened, or its folder is read-only",
    sqlite3.SQLITE_IOERR: "the disk is full or failing",
}
"""SQLite's codes for a disk that takes no write. Its own messages, such as "disk I/O error", tell a player little."""


class StoreError(ShutboxError):
    """The disk or the database has failed, through no fault of the input. A command then exits with 1, and not 2."""


class DamagedEntryError(StoreError):
    """One entry cannot be understood. The rest of the database can still be used."""


class GoneError(StoreError):
    """Another window has removed the person, or deleted the game, that was to be saved."""


class InUseError(StoreError):
    """The database cannot be upgraded or replaced, because another window has it open."""


class ForeignFileError(sqlite3.DatabaseError):
    """The file is not a database that any shutbox made."""


def error_code(error: Exception) -> int:
    """SQLite's primary result code, or 0 for an error that has none."""
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


def is_damage(error: Exception) -> bool:
    """Whether the file itself is at fault, and not the disk or a lock."""
    return isinstance(error, ForeignFileError) or error_code(error) in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


@contextmanager
def explaining(failure: str) -> Iterator[None]:
    """Turn an error of the disk or of SQLite into a `StoreError`: these words, and then the cause."""
    try:
        yield
    except OSError as error:
        raise StoreError(f"{failure}: {error.strerror or error}.") from None
    except sqlite3.Error as error:
        raise StoreError(f"{failure}: {CANNOT_WRITE.get(error_code(error), error)}.") from None


@contextmanager
def decoding(complaint: str) -> Iterator[None]:
    """Turn a failure to decode into a `DamagedEntryError`. Wrap only decoding, or a bug would pass for bad data."""
    try:
        yield
    except UNREADABLE as error:
        raise DamagedEntryError(complaint) from error
