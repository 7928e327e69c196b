"""Connect to the database's file, manage its journal, and tell whether other windows have it open."""

import os
import re
import sqlite3
import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path, PurePath

from shutbox.engine.errors import ShutboxError

PATIENCE = 5.0
"""Seconds to wait for another window's write."""
MOUNT_TABLE = Path("/proc/self/mounts")
_NETWORK_FILE_SYSTEMS = re.compile(r"nfs\d?|cifs|smb.*|afs|ceph|lustre|9p|vboxsf|(fuse\.)?(sshfs|glusterfs|gvfsd-fuse)")
_WINDOWS_DRIVE_REMOTE = 4


def connect(path: Path, options: str = "mode=rw", patience: float = PATIENCE) -> sqlite3.Connection:
    """A connection that begins no transaction by itself. `options` are those of SQLite's URIs."""
    db = sqlite3.connect(f"{file_uri(path)}?{options}", uri=True, timeout=patience, isolation_level=None)
    db.execute("PRAGMA checkpoint_fullfsync = ON")  # On macOS, an ordinary sync does not survive a power cut.
    db.execute("PRAGMA wal_autocheckpoint = 0")  # `fold_log` does it, and says why.
    return _set_up(db)


def connect_to_memory() -> sqlite3.Connection:
    """Like `connect`, to an empty database that is gone when it is closed."""
    return _set_up(sqlite3.connect(":memory:", isolation_level=None))


def file_uri(path: PurePath) -> str:
    """The path as SQLite wants it. It refuses `file://server/share`, so a server goes after an empty host."""
    uri = path.as_uri()
    return uri if uri.startswith("file:///") else uri.replace("file://", "file:////", 1)


def _set_up(db: sqlite3.Connection) -> sqlite3.Connection:
    db.row_factory = sqlite3.Row
    db.text_factory = lambda data: data.decode(errors="replace")  # A bad byte spoils its row, not the whole query.
    return db


def error_code(error: Exception) -> int:
    """SQLite's primary result code, or 0 for an error that has none."""
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


def uses_log(db: sqlite3.Connection) -> bool:
    """Whether the file is in write-ahead-log mode."""
    return bool(db.execute("PRAGMA journal_mode").fetchone()[0] == "wal")


def set_journal(db: sqlite3.Connection, mode: str) -> None:
    """Try for half a second, since SQLite does not wait for other windows when it changes the journal."""
    deadline = time.monotonic() + 0.5
    while time.monotonic() < deadline:
        with suppress(sqlite3.OperationalError):
            db.execute(f"PRAGMA journal_mode = {mode}")
            return
        time.sleep(0.005)


def fold_log(path: Path) -> None:
    """Move what is in the write-ahead log into the file itself. If that fails, the log still holds it.

    Before SQLite 3.51.3, doing so while another window writes can corrupt the file: see "The WAL-Reset Bug" in
    https://sqlite.org/wal.html. So a second connection holds the write lock meanwhile.
    """
    with suppress(sqlite3.Error), closing(connect(path, patience=0.5)) as lock, closing(connect(path)) as db:
        lock.execute("BEGIN IMMEDIATE")
        db.execute("PRAGMA wal_checkpoint(PASSIVE)")


@contextmanager
def as_a_window(path: Path) -> Iterator[None]:
    """Show that this program is using the database, even between its transactions."""
    with ExitStack() as locks:
        with suppress(OSError):  # There is no folder yet, or a restore is under way.
            _lock_folder(path.parent, locks, alone=False)
        yield


@contextmanager
def without_other_windows(path: Path) -> Iterator[None]:
    """Raise `ShutboxError` if another shutbox is using the database."""
    in_use = ShutboxError("Another shutbox window has the games open. Close it, and try again.")
    with ExitStack() as locks:
        try:
            _lock_folder(path.parent, locks, alone=True)
        except BlockingIOError:
            raise in_use from None
        # On Windows, and for older releases, there is only SQLite's own lock, which a window holds once it has saved.
        try:
            with closing(connect(path, patience=0.2)) as db:
                db.execute("PRAGMA locking_mode = EXCLUSIVE")
                db.execute("BEGIN EXCLUSIVE")
        except sqlite3.Error as error:  # Any other error means that the file is missing or damaged.
            if error_code(error) == sqlite3.SQLITE_BUSY:
                raise in_use from None
        yield


def _lock_folder(folder: Path, locks: ExitStack, *, alone: bool) -> None:
    """It is the folder that is locked, because closing any handle on the file would drop SQLite's own locks."""
    if sys.platform != "win32":
        import fcntl

        handle = os.open(folder, os.O_RDONLY)
        locks.callback(os.close, handle)
        fcntl.flock(handle, (fcntl.LOCK_EX if alone else fcntl.LOCK_SH) | fcntl.LOCK_NB)


def is_on_network(folder: Path) -> bool:
    """Whether Windows or Linux says that this folder is on another machine. Elsewhere the answer is no."""
    folder = folder.resolve()
    if sys.platform == "win32":
        from ctypes import windll

        return bool(windll.kernel32.GetDriveTypeW(folder.anchor) == _WINDOWS_DRIVE_REMOTE)
    file_systems = _mounted_file_systems()
    for place in (folder, *folder.parents):
        if place in file_systems:
            return bool(_NETWORK_FILE_SYSTEMS.fullmatch(file_systems[place]))
    return False


def _mounted_file_systems() -> dict[Path, str]:
    try:
        lines = os.fsdecode(MOUNT_TABLE.read_bytes()).strip().split("\n")
    except OSError:
        return {}
    mounts = (line.split(" ") for line in lines if line)
    return {Path(place.replace(r"\040", " ")): kind for _device, place, kind, *_ in mounts}
