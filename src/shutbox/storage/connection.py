"""Connect to a database's file, and manage its journal."""

import os
import re
import sqlite3
import sys
import time
from collections.abc import Callable, MutableMapping
from contextlib import closing, suppress
from functools import partial
from pathlib import Path, PurePath

from shutbox.storage.errors import CANNOT_WRITE, StoreError, error_code

OLDEST_SQLITE = (3, 32)
PATIENCE = 5.0
"""Seconds to wait for another window's write."""
LOGS = ("-wal", "-journal")
"""The endings of the files beside a database that, after a crash, hold its latest changes."""
MOUNT_TABLE = Path("/proc/self/mounts")
_NETWORK_FILE_SYSTEMS = re.compile(r"nfs\d?|cifs|smb.*|afs|ceph|lustre|9p|vboxsf|(fuse\.)?(sshfs|glusterfs|gvfsd-fuse)")
_WINDOWS_DRIVE_REMOTE = 4


class Connection(sqlite3.Connection):
    """A connection that begins no transaction by itself."""

    person_ids: MutableMapping[str, int]
    """Whom this window means by each name, by its key. `people.id_of` says why."""
    report_upgrade: Callable[[float], None]
    """Is told how much of a long migration is done, from 0 to 1."""


def connect(path: Path | None, options: str = "mode=rw", patience: float = PATIENCE) -> Connection:
    """Connect to a file, or with no path to an empty database in memory. `options` are those of SQLite's URIs."""
    if sqlite3.sqlite_version_info < OLDEST_SQLITE:
        needed = ".".join(map(str, OLDEST_SQLITE))
        raise StoreError(f"Saved games need SQLite {needed} or newer, and this Python has {sqlite3.sqlite_version}.")
    uri = f"{file_uri(path)}?{options}" if path else ":memory:"
    db = Connection(uri, uri=True, timeout=patience, isolation_level=None, check_same_thread=False)
    db.person_ids, db.report_upgrade = {}, lambda _: None
    db.row_factory = sqlite3.Row
    db.text_factory = partial(str, encoding="utf-8", errors="replace")  # A bad byte spoils its row, not the query.
    db.execute("PRAGMA foreign_keys = ON")
    db.execute("PRAGMA secure_delete = ON")  # Or what is deleted could still be read in the file's free space.
    db.execute("PRAGMA temp_store = MEMORY")  # Or a copy of it could pass through the system's temporary folder.
    db.execute("PRAGMA checkpoint_fullfsync = ON")  # On macOS, an ordinary sync does not survive a power cut.
    db.execute("PRAGMA wal_autocheckpoint = 0")  # `fold_log` does it, and says why.
    return db


def open_for_reading(path: Path, patience: float = PATIENCE) -> tuple[Connection, bool]:
    """A connection that works on a read-only or full disk too, and whether it has had to ignore the log for that."""
    db = None
    try:
        db = connect(path, patience=patience)
        db.execute("PRAGMA user_version")
    except sqlite3.Error as error:
        if db:
            db.close()
        if error_code(error) not in CANNOT_WRITE:
            raise
        return connect(path, "immutable=1"), True  # SQLite cannot make its lock file, unless nothing will change.
    return db, False


def copy_database(db: Connection, copy: Connection) -> None:
    """Copy every page as it stands at one moment, even while another window is playing."""
    with db:
        db.execute("BEGIN")
        db.execute("PRAGMA user_version")  # Take the read lock here, with a time limit: a backup would wait for ever.
        db.backup(copy)


def file_uri(path: PurePath) -> str:
    """The path as SQLite wants it. It refuses `file://server/share`, so a server goes after an empty host."""
    uri = path.as_uri()
    return uri if uri.startswith("file:///") else uri.replace("file://", "file:////", 1)


def run_script(db: sqlite3.Connection, path: Path) -> None:
    """Run a file of SQL inside the caller's transaction, which SQLite's own `executescript` would commit."""
    for statement in re.sub(" *--.*", "", path.read_text(encoding="utf-8")).split(";"):
        db.execute(statement)


def uses_log(db: Connection) -> bool:
    """Whether the file is in write-ahead-log mode."""
    return bool(db.execute("PRAGMA journal_mode").fetchone()[0] == "wal")


def choose_journal(db: Connection, folder: Path) -> None:
    """A write-ahead log spares each move a wait for the disk, but needs memory that all its users share."""
    mode = "DELETE" if is_on_network(folder) else "WAL"
    deadline = time.monotonic() + 0.5  # SQLite does not wait for other windows when it changes the journal.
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
    with (
        suppress(sqlite3.Error, StoreError),
        closing(connect(path, patience=0.5)) as lock,
        closing(connect(path)) as db,
    ):
        lock.execute("BEGIN IMMEDIATE")
        db.execute("PRAGMA wal_checkpoint(PASSIVE)")


def wipe_free_space(db: Connection) -> None:
    """Leave nothing that was ever deleted in the file or its log. It works outside a transaction."""
    db.execute("VACUUM")
    is_blocked, *_ = db.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()  # This takes the write lock itself.
    if is_blocked:
        raise sqlite3.OperationalError("another program is reading it")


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
