"""Replace several files in the data folder as one step.

The new files are gathered in a folder, and renaming that folder is the step. Moving them into place can then be begun
again any number of times, so whatever a kill leaves undone, the next command finishes.
"""

import os
import shutil
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from shutbox.storage.connection import LOGS
from shutbox.storage.errors import explaining
from shutbox.storage.files import GAMES, INCOMING, data_folder, settings_files
from shutbox.storage.windows import window_open_on, without_other_windows
from shutbox.storage.writing import draft_folder, put_in_place, sync, write_whole


def replace_data(files: Mapping[str, bytes], *, replaces_settings: bool = False) -> None:
    """Put these files, among them the database, into the data folder. No other window may be open.

    With `replaces_settings`, any saved rules and keys that are not among them go.
    """
    folder = data_folder()
    with draft_folder(folder) as drafts:
        gathered = drafts / "files"
        gathered.mkdir()
        if replaces_settings:
            (gathered / "rules").mkdir()
        for name, data in files.items():
            write_whole(gathered / name, data)
        gathered.rename(folder / INCOMING)
        sync(folder)
    _move_into_place()


def finish_replacing() -> None:
    """Finish any `replace_data` that a kill has cut off. Raises `StoreError`."""
    folder = data_folder()
    if os.path.exists(folder / INCOMING):  # noqa: PTH110 (the twin on Path can raise)
        with explaining(f"Cannot finish restoring {folder}"), window_open_on(folder):  # It waits for one under way.
            if (folder / INCOMING).exists():
                with without_other_windows(folder / GAMES, "A restore of the saved games was cut off"):
                    _move_into_place()


def _move_into_place() -> None:
    folder = data_folder()
    incoming, settings = folder / INCOMING, settings_files(folder / INCOMING)
    if (incoming / "rules").exists():
        for name in set(settings_files(folder)) - set(settings):
            (folder / name).unlink()
        for name in settings:  # They are copied, since a second try has to know which they are.
            (folder / name).parent.mkdir(exist_ok=True)
            write_whole(folder / name, (incoming / name).read_bytes())
    for copy in [path for path in incoming.iterdir() if path.is_file() and path.name not in (GAMES, *settings)]:
        with suppress(OSError):  # A copy of the old games is as private as they were.
            shutil.copymode(folder / GAMES, copy)
        put_in_place(copy, folder / copy.name)
    games = (folder / GAMES).resolve()
    for ending in (*LOGS, "-shm"):  # SQLite would play an old log into the new file, and corrupt it.
        Path(f"{games}{ending}").unlink(missing_ok=True)
    write_whole(games, (incoming / GAMES).read_bytes())  # Behind a link, it may be on another disk.
    with draft_folder(folder) as drafts:
        incoming.rename(drafts / "done")
        sync(folder)


def with_logs(path: Path, name: str) -> dict[str, bytes]:
    """A database and its logs as they lie on the disk, under another name. This program must not have it open."""
    parts = {f"{name}{ending}": Path(f"{path.resolve()}{ending}") for ending in ("", *LOGS)}
    return {name: part.read_bytes() for name, part in parts.items() if part.is_file()}
