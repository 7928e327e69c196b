"""A backup's file: a zip of `games.db`, the saved rules and `keys.toml`, so that every part of it has a checksum."""

import io
from collections.abc import Mapping
from pathlib import Path, PurePosixPath
from typing import NamedTuple
from zipfile import ZIP_DEFLATED, ZipFile

from shutbox.engine.errors import ShutboxError
from shutbox.storage.connection import LOGS
from shutbox.storage.files import GAMES, SETTINGS_FILE
from shutbox.storage.replacing import with_logs

_MOST_MEGABYTES = 500
"""Ten thousand games take about 10."""
_NOT_OURS = "is not a shutbox backup or games.db."
_DAMAGED = "is damaged."
_DATABASE_FILES = [f"{GAMES}{ending}" for ending in ("", *LOGS)]


class Contents(NamedTuple):
    """The files in a backup, by their paths in the data folder."""

    database: Mapping[str, bytes]
    """`games.db`, and any log that a crash has left beside it."""
    settings: Mapping[str, bytes] | None
    """The saved rules and keys. None for a bare database, which leaves them alone."""


def pack(contents: Contents) -> bytes:
    packed = io.BytesIO()
    with ZipFile(packed, "w", ZIP_DEFLATED) as archive:
        for name, data in {**contents.database, **(contents.settings or {})}.items():
            archive.writestr(name, data)
    return packed.getvalue()


def read_contents(path: Path) -> Contents:
    """What is in a backup or a bare `games.db`. An error's message is written to follow the file's name."""
    try:
        _check_size(path.stat().st_size)
        data = path.read_bytes() if path.is_file() else b""
        if data.startswith(b"SQLite format 3\0"):
            return Contents(with_logs(path, GAMES), None)
    except OSError as error:
        raise ShutboxError(f"cannot be read: {error.strerror}.") from None
    if not data.startswith(b"PK"):
        raise ShutboxError(_NOT_OURS)
    return unpack(data)


def unpack(data: bytes) -> Contents:
    """What is in a zip file. It may have been unzipped and zipped again, in a folder and with a system's own files."""
    files = _unzip(data)
    databases = [path for path in files if path.name == GAMES]
    if not databases or any(".." in path.parts for path in files):
        raise ShutboxError(_NOT_OURS)
    folder = min(databases, key=lambda path: len(path.parts)).parent
    inside = {str(path.relative_to(folder)): part for path, part in files.items() if path.is_relative_to(folder)}
    settings = {name: part for name, part in inside.items() if SETTINGS_FILE.fullmatch(name)}
    return Contents({name: inside[name] for name in _DATABASE_FILES if name in inside}, settings)


def _unzip(data: bytes) -> dict[PurePosixPath, bytes]:
    try:
        with ZipFile(io.BytesIO(data)) as archive:
            entries = archive.infolist()
            _check_size(sum(entry.file_size for entry in entries))
            files = {PurePosixPath(entry.filename.replace("\\", "/")): archive.read(entry) for entry in entries}
    except ShutboxError:
        raise
    except Exception:  # A damaged zip file can raise almost anything, from any of several libraries.
        raise ShutboxError(_DAMAGED) from None
    # The list of files has no checksum, and one wrong bit can hide an entry. The file's last record counts them.
    last_record = data[data.rfind(b"PK\5\6") :]
    if len(entries) != int.from_bytes(last_record[10:12], "little"):
        raise ShutboxError(_DAMAGED)
    return files


def _check_size(size: int) -> None:
    if size > _MOST_MEGABYTES * 1_000_000:
        raise ShutboxError(f"is too large: the limit is {_MOST_MEGABYTES} MB.")
