"""Tell whether another shutbox window is open, so that the database is never upgraded or replaced under it."""

import os
import sqlite3
import time
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path

from shutbox.storage.connection import connect
from shutbox.storage.errors import InUseError, error_code
from shutbox.storage.writing import lock

_PATIENCE = 0.5
"""The most seconds to wait for a command that is only passing through."""

_own_handles: list[int] = []
"""This program's shared locks. A menu that runs a command has two."""


@contextmanager
def window_open_on(folder: Path) -> Iterator[None]:
    """Show that this program is using the data folder, even between its transactions."""
    with _handles_on(folder) as handles:
        for handle in handles:
            lock(handle, "shared")  # This waits for an upgrade or a restore that is under way.
            _own_handles.append(handle)
        try:
            yield
        finally:
            for handle in handles:
                _own_handles.remove(handle)


@contextmanager
def without_other_windows(path: Path, reason: str, patience: float = _PATIENCE) -> Iterator[None]:
    """Keep other windows off this database, or raise `InUseError`. The caller has closed its own connections."""
    with ExitStack() as afterwards:
        for handle in _own_handles:
            lock(handle, "none")
            afterwards.callback(lock, handle, "shared")
        handles = afterwards.enter_context(_handles_on(path.parent))
        deadline = time.monotonic() + min(patience, _PATIENCE)
        while not (all(lock(handle, "alone") for handle in handles) and _is_unused(path)):
            if time.monotonic() > deadline:
                raise InUseError(f"{reason}, but another shutbox window has them open. Close it, and try again.")
            time.sleep(0.02)
        yield


@contextmanager
def _handles_on(folder: Path) -> Iterator[list[int]]:
    """One handle, or none on Windows or before there is a folder.

    It is the folder that is locked, because closing any handle on the file would drop SQLite's own locks.
    """
    handles = []
    with suppress(OSError):
        handles.append(os.open(folder, os.O_RDONLY))
    try:
        yield handles
    finally:
        for handle in handles:
            os.close(handle)


def _is_unused(path: Path) -> bool:
    """On Windows there is only SQLite's own lock, which a window holds once it has saved."""
    try:
        with closing(connect(path, patience=0)) as db:
            db.execute("PRAGMA locking_mode = EXCLUSIVE")
            db.execute("BEGIN EXCLUSIVE")
    except sqlite3.Error as error:  # Any other error means that the file is missing, damaged or read-only.
        return error_code(error) != sqlite3.SQLITE_BUSY
    return True
