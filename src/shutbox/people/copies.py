"""Find the copies of the database, and other files of the program's, that have a person in them."""

import json
import re
from collections.abc import Collection, Mapping
from contextlib import suppress
from pathlib import Path

from shutbox.engine.errors import ShutboxError
from shutbox.engine.names import name_key
from shutbox.storage.backup_file import read_contents
from shutbox.storage.files import INCOMING, data_folder
from shutbox.storage.salvage import UnreadableError, sound_copy
from shutbox.storage.writing import DRAFT_PREFIX

_COPY = re.compile(r"games\.[^/]+\.db[^/]*|before-restore-\d+\.zip|\.[^/]+\.part[^/]*|shutbox-error-[^/]+\.txt")
"""What an upgrade, a mending, a restore, a kill of an earlier release, and a crash leave behind in the top folder."""


def copies_with(names: Collection[str], seeds: Collection[str]) -> tuple[list[str], list[str]]:
    """The files with these names or these games: backups that read whole and so can be written again, and the rest."""
    whole, others = list[str](), list[str]()
    for file in _every_file():
        path = data_folder() / file
        if _is_zip(path) and (database := _database_in(path)):
            if _has_trace(b"".join(database.values()), names, seeds):
                (whole if _reads_whole(database) else others).append(file)
        # There is no telling what is packed in a damaged zip.
        elif _COPY.fullmatch(file) and (".zip" in file or _has_trace(path.read_bytes(), names, seeds)):
            others.append(file)
    return whole, others


def _every_file() -> list[str]:
    """Each by its path from the data folder, since a user may keep backups in folders there. Drafts are left out."""
    folder = data_folder()
    files = (path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file())
    return sorted(file for file in files if not file.startswith(INCOMING) and DRAFT_PREFIX not in file)


def _database_in(backup: Path) -> Mapping[str, bytes] | None:
    with suppress(ShutboxError):
        return read_contents(backup).database
    return None


def _is_zip(path: Path) -> bool:
    if path.name.startswith("games.db"):  # Closing a handle on these would drop SQLite's own locks.
        return False
    with path.open("rb") as file:
        return file.read(2) == b"PK"


def _reads_whole(database: Mapping[str, bytes]) -> bool:
    with suppress(UnreadableError):
        return sound_copy(database, data_folder()).is_complete
    return False


def _has_trace(data: bytes, names: Collection[str], seeds: Collection[str]) -> bool:
    """It looks at the bytes, so that it finds a person in a damaged file, and in the free space of a sound one."""
    in_lower_case = data.lower()
    for name in names:
        as_json = json.dumps(name).encode()  # Older formats spell a name in each game as it was typed.
        if name.encode() in data or as_json.lower() in in_lower_case or f"{name_key(name)}{{".encode() in data:
            return True
    return any(number.decode() in seeds for number in re.findall(rb"\d{12,}", data))
