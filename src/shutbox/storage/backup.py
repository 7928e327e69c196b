"""Back up all of the user's data, and restore it."""

import sqlite3
from contextlib import closing
from pathlib import Path

from shutbox.engine.english import counted
from shutbox.engine.errors import ShutboxError
from shutbox.storage.backup_file import Contents, pack, read_contents, unpack
from shutbox.storage.connection import connect, copy_database, open_for_reading
from shutbox.storage.database import Database
from shutbox.storage.errors import StoreError, explaining, is_damage
from shutbox.storage.files import (
    GAMES,
    data_folder,
    database_path,
    error_prefix,
    make_data_folder,
    settings_files,
    unused_name,
)
from shutbox.storage.replacing import replace_data, with_logs
from shutbox.storage.salvage import SoundCopy, holdings_of, sound_copy
from shutbox.storage.windows import without_other_windows
from shutbox.storage.writing import before_writing, draft_folder, explaining_failed_write, save_file
from shutbox.text.question import Change, Question


def back_up(path: Path) -> str:
    """Write all the data as it stands at one moment, even while another window is playing. Returns what to say.

    The data is only read. Damage is not mended here, where nobody may be watching.
    """
    is_replacing, beside = before_writing(path) is not None, path.resolve().parent
    with explaining_failed_write(path), draft_folder(beside) as drafts, explaining("Cannot make the backup"):
        try:
            copy = sound_copy(_games_now(drafts), drafts)
            data = pack(Contents({GAMES: copy.data}, _settings_now()))
            unpack(data)
        except ShutboxError as error:
            raise StoreError(f"No backup was made: {database_path()} {error}") from None
        if is_replacing:
            _check_is_no_better(path, copy, drafts)
    save_file(path, data)
    damage = f" The saved games are damaged, so it has what could be read: {copy.damage}" if copy.damage else ""
    return f"Wrote {path}.{damage}"


def _games_now(drafts: Path) -> dict[str, bytes]:
    path = database_path()
    if not path.is_file():
        raise ShutboxError("does not exist, so there is nothing to back up.")
    try:
        db, ignores_log = open_for_reading(path)
        with closing(db), closing(connect(drafts / GAMES, "mode=rwc")) as copy:
            if not ignores_log:
                copy_database(db, copy)
                path = drafts / GAMES
    except sqlite3.DatabaseError as error:  # If SQLite will not copy it, nobody is writing to it.
        if not is_damage(error):
            raise
    return with_logs(path, GAMES)


def _settings_now() -> dict[str, bytes]:
    return {name: (data_folder() / name).read_bytes() for name in settings_files(data_folder())}


def _check_is_no_better(path: Path, copy: SoundCopy, drafts: Path) -> None:
    """Raise `StoreError` rather than replace a good backup with the remains of a disaster."""
    try:
        backup = read_contents(path)
    except ShutboxError:
        return  # It is no backup.
    old, new = holdings_of(backup.database, drafts), copy.holdings
    advice = "so it was not replaced. Delete or rename it first, or choose another name."
    for noun, had, has in (("game", old.games, new.games), ("tower", old.climbs, new.climbs)):
        if had > 2 * has:
            raise StoreError(f"{path} has {counted(had, noun)} and there are now only {has}, {advice}")
    if not copy.is_complete:
        raise StoreError(f"The saved games are damaged: {copy.damage} {path} may have more, {advice}")
    if new.last_loss not in (None, old.last_loss):
        raise StoreError(f"The saved games have been mended since {path} was made. It may have more, {advice}")


def plan_restore(database: Database, path: Path) -> Change:
    """Check a backup or a bare `games.db` of any released format. All the work of checking is done on a copy."""
    failure = f"Cannot restore into {data_folder()}"
    with error_prefix(f"{path} "):
        backup = read_contents(path)
    with explaining(failure), error_prefix(f"{path} "):
        copy = sound_copy(backup.database, make_data_folder())

    def restore() -> str:
        database.close()
        with explaining(failure), without_other_windows(database.path, "The saved games are to be replaced"):
            files, done = {GAMES: copy.data, **(backup.settings or {})}, "Restored."
            old = Contents(with_logs(database.path, GAMES), _settings_now())
            if any(old):  # It is kept just as it is, even if it is damaged or from a newer shutbox.
                kept = unused_name("before-restore-{}.zip")
                files[kept] = pack(old._replace(database={GAMES: b"", **old.database}))
                done += f" What was there is kept as {data_folder() / kept}."
            replace_data(files, replaces_settings=backup.settings is not None)
        database.forget_everyone()
        return done

    towers = f" and {counted(copy.holdings.climbs, 'tower')}" if copy.holdings.climbs else ""
    has = f"is damaged: {copy.damage}" if copy.damage else f"has {counted(copy.holdings.games, 'game')}{towers}."
    what = "games and settings" if backup.settings is None else "games, settings and saved rules"
    words = f"{path} {has} It will replace the {what} in {data_folder()}."
    return Change(Question(words, "Restore", is_statement=True), restore)
