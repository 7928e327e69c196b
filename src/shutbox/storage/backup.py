"""Backups. One is a zip file of `games.db`, the saved rules and `keys.toml`, so every part of it has a checksum."""

import io
import re
import shutil
import sqlite3
import zlib
from collections.abc import Iterator
from contextlib import closing, contextmanager
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile

from shutbox.engine.errors import ShutboxError
from shutbox.storage import migrations
from shutbox.storage.connection import (
    connect,
    connect_to_memory,
    is_on_network,
    set_journal,
    without_other_windows,
)
from shutbox.storage.database import Database
from shutbox.storage.files import data_folder, database_path, error_prefix, write_whole

_GAMES = "games.db"
_OTHER_FILE = re.compile(r"keys\.toml|rules/[^/\\:]+\.toml", re.IGNORECASE)
_MOST_MEGABYTES = 500
"""Ten thousand games take about 10."""
_NOT_OURS = "is not a shutbox backup or games.db."
_DAMAGED = "is damaged."


class Backup(NamedTuple):
    """A backup that has been checked, with its database brought up to the latest format."""

    database: bytes
    games: int
    files: dict[str, bytes] | None
    """The saved rules and keys by their paths in the data folder. None for a bare database, which leaves them alone."""


def make_backup(database: Database) -> bytes:
    """All the user's data as it stands at one moment, even while another window is playing."""
    folder, packed = data_folder(), io.BytesIO()
    with _explaining("Cannot make the backup"), TemporaryDirectory() as scratch:
        with closing(connect(Path(scratch, _GAMES), "mode=rwc")) as copy:
            database.read(lambda db: db.backup(copy))
        with ZipFile(packed, "w", ZIP_DEFLATED, strict_timestamps=False) as archive:
            archive.write(Path(scratch, _GAMES), _GAMES)
            for name in _other_files(folder):
                archive.write(folder / name, name)
    return packed.getvalue()


def read_backup(path: Path) -> Backup:
    """Check a backup or a bare `games.db` of any released format. All the work is done on a copy."""
    with _explaining(f"Cannot read {path}"), error_prefix(f"{path} "), TemporaryDirectory() as scratch:
        copy = Path(scratch, _GAMES)
        files = _unpack(path, copy)
        try:
            with closing(connect(copy)) as db:
                games = _check_and_upgrade(db)
                set_journal(db, "DELETE" if is_on_network(data_folder()) else "WAL")
        except sqlite3.Error:
            raise ShutboxError(_DAMAGED) from None
        return Backup(copy.read_bytes(), games, files)


def restore(backup: Backup, database: Database) -> Path | None:
    """Put the backup in place of the user's data. Returns the file that keeps what it replaced, if there was any."""
    folder, path, kept = data_folder(), database_path(), None
    with _explaining(f"Cannot restore into {folder}"):
        folder.mkdir(parents=True, exist_ok=True)
        with without_other_windows(path):
            if path.exists() or _other_files(folder):
                kept = next(name for n in count(1) if not (name := folder / f"before-restore-{n}.zip").exists())
                write_whole(kept, make_backup(database))
                database.close()
            # SQLite would play an old log into the new file, and corrupt it.
            for suffix in ("-wal", "-shm", "-journal"):
                Path(f"{path}{suffix}").unlink(missing_ok=True)
            write_whole(path, backup.database)
            if backup.files is not None:
                _replace_other_files(folder, backup.files)
    return kept


@contextmanager
def _explaining(failure: str) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise ShutboxError(f"{failure}: {error.strerror}.") from None


def _other_files(folder: Path) -> list[str]:
    paths = (path for pattern in ("*", "rules/*") for path in folder.glob(pattern) if path.is_file())
    return sorted(name for path in paths if _OTHER_FILE.fullmatch(name := path.relative_to(folder).as_posix()))


def _replace_other_files(folder: Path, files: dict[str, bytes]) -> None:
    for name in _other_files(folder):
        (folder / name).unlink()
    for name, data in files.items():
        (folder / name).parent.mkdir(exist_ok=True)
        write_whole(folder / name, data)


def _unpack(path: Path, copy: Path) -> dict[str, bytes] | None:
    """Write the database in this file to `copy`, and return any other files that are in it."""
    _check_size(path.stat().st_size)
    if not path.is_file():
        raise ShutboxError(_NOT_OURS)
    with path.open("rb") as file:
        beginning = file.read(16)
    if beginning == b"SQLite format 3\0":
        for suffix in ("", "-wal", "-journal"):  # After a crash, the latest games are in the log beside it.
            if Path(f"{path}{suffix}").is_file():
                shutil.copyfile(f"{path}{suffix}", f"{copy}{suffix}")
        return None
    if not beginning.startswith(b"PK"):
        raise ShutboxError(_NOT_OURS)
    try:
        with ZipFile(path) as archive:
            _check_size(sum(entry.file_size for entry in archive.infolist()))
            names = set(archive.namelist())
            if _GAMES not in names or not all(map(_OTHER_FILE.fullmatch, names - {_GAMES})):
                raise ShutboxError(_NOT_OURS)
            copy.write_bytes(archive.read(_GAMES))
            return {name: archive.read(name) for name in names - {_GAMES}}
    except (BadZipFile, zlib.error, EOFError, RuntimeError, UnicodeError):  # RuntimeError: it asks for a password.
        raise ShutboxError(_DAMAGED) from None


def _check_size(size: int) -> None:
    if size > _MOST_MEGABYTES * 1_000_000:
        raise ShutboxError(f"is too large: the limit is {_MOST_MEGABYTES} MB.")


def _check_and_upgrade(db: sqlite3.Connection) -> int:
    """Returns the number of games."""
    version, latest = db.execute("PRAGMA user_version").fetchone()[0], migrations.latest_version()
    if version < 1 or not {"games", "actions", "results"} <= {table for table, _ in _columns(db)}:
        raise ShutboxError(_NOT_OURS)
    if version > latest:
        raise ShutboxError(f"has format {version}, from a newer shutbox. This one reads {latest}: upgrade it.")
    if db.execute("PRAGMA integrity_check(1)").fetchone()[0] != "ok":
        raise ShutboxError(_DAMAGED)
    with db, closing(connect_to_memory()) as fresh:
        db.execute("BEGIN")
        migrations.migrate(db, version)
        migrations.migrate(fresh, 0)
        if not _columns(fresh) <= _columns(db):
            raise ShutboxError(_DAMAGED)
    return int(db.execute("SELECT count(*) FROM games").fetchone()[0])


def _columns(db: sqlite3.Connection) -> set[tuple[str, str]]:
    query = "SELECT t.name, c.name FROM sqlite_master AS t, pragma_table_info(t.name) AS c WHERE t.type = 'table'"
    return {(table, column) for table, column in db.execute(query)}
