"""Make a sound database of the latest format from any other: whole, old or damaged."""

import sqlite3
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from shutbox.engine.english import counted, listed
from shutbox.engine.errors import ShutboxError
from shutbox.engine.names import name_key
from shutbox.storage import people, saved_game
from shutbox.storage.connection import Connection, choose_journal, connect
from shutbox.storage.errors import DamagedEntryError, error_code, is_damage
from shutbox.storage.files import GAMES, data_folder
from shutbox.storage.migrations import migrate
from shutbox.storage.schema import FORMAT, bring_up_to_date, format_of, too_new
from shutbox.storage.writing import draft_folder

_UNREADABLE = "is damaged beyond repair, or is not a shutbox backup."
_LONGEST_GAP = 5000
"""How many numbers in a row may have no row before the search beyond a bad page ends."""
_KINDS_OF_DATA = {
    "people": "details of people",
    "classes": "details of classes",
    "practice_events": "practice",
    "puzzle_progress": "puzzles",
    "puzzle_answers": "puzzles",
    "daily_puzzles": "puzzles",
    "face_up": "face-up boxes",
    "climbs": "towers",
    "settings": "settings",
}
"""What a player calls the rows of a table that is not about games."""


class Holdings(NamedTuple):
    """What tells whether one database may take the place of another."""

    games: int
    climbs: int
    last_loss: object
    """What `note_loss` has left, or None if it has never lost a row."""


class SoundCopy(NamedTuple):
    """A database that has been checked, with nothing in its free space."""

    data: bytes
    holdings: Holdings
    damage: str = ""
    """If the original was damaged, a sentence that counts the games kept and lost."""
    is_complete: bool = True
    """Whether every row of the original could be read."""


class UnreadableError(ShutboxError):
    """Nothing can be carried over. The message is written to follow the file's name."""


def sound_copy(files: Mapping[str, bytes], beside: Path, edit: Callable[[Connection], None] | None = None) -> SoundCopy:
    """All that can be read of a database, given with its logs, after any edit. The drafts lie in `beside`."""
    with _opened(files, beside) as original, closing(connect(None)) as db, draft_folder(beside) as drafts:
        damage, is_complete = _copy(original, db)
        if edit:
            db.execute("PRAGMA foreign_keys = ON")
            edit(db)
        db.execute("VACUUM INTO ?", (str(drafts / GAMES),))
        with closing(connect(drafts / GAMES)) as sound:
            choose_journal(sound, data_folder())
        return SoundCopy((drafts / GAMES).read_bytes(), _holdings(db), damage, is_complete)


def holdings_of(files: Mapping[str, bytes], beside: Path) -> Holdings:
    """What can be read in a database of any format."""
    with _opened(files, beside) as db:
        return _holdings(db)


def note_loss(db: Connection) -> None:
    """Remember that rows have been lost. Once mended the file looks whole, but an earlier backup is still better."""
    db.execute("REPLACE INTO settings VALUES ('last_loss', ?)", (str(time.time()),))


def _holdings(db: Connection) -> Holdings:
    games, _ = _readable_rows(db, "games", ["id"])
    stored, _ = _readable_rows(db, "settings", ["name", "value"])
    climbs, _ = _readable_rows(db, "climbs", ["id"])
    return Holdings(len(games), len(climbs), next((value for name, value in stored if name == "last_loss"), None))


@contextmanager
def _opened(files: Mapping[str, bytes], beside: Path) -> Iterator[Connection]:
    """A draft of a database, given with its logs."""
    with draft_folder(beside) as drafts:
        for name, data in files.items():
            (drafts / name).write_bytes(data)
        with closing(connect(drafts / GAMES)) as db:
            db.execute("PRAGMA writable_schema = ON")  # SQLite then puts up with a file that is cut short.
            yield db


def _copy(original: Connection, db: Connection) -> tuple[str, bool]:
    version = _released_format(original)
    db.execute("PRAGMA foreign_keys = OFF")
    if version == FORMAT:
        bring_up_to_date(db)
    else:
        migrate(db, 0, version)
    tables = [name for (name,) in db.execute("SELECT name FROM sqlite_master WHERE type = 'table'")]
    damaged, game_ids = set[str](), set[object]()
    for table in sorted(tables, key=lambda name: name == "sqlite_sequence"):  # Other inserts would change that one.
        columns = [column for (column,) in db.execute("SELECT name FROM pragma_table_info(?)", (table,))]
        rows, is_whole = _readable_rows(original, table, columns)
        db.execute(f"DELETE FROM {table}")
        db.executemany(f"INSERT OR IGNORE INTO {table} VALUES ({', '.join('?' * len(columns))})", rows)
        if not is_whole or db.execute(f"SELECT count(*) FROM {table}").fetchone()[0] < len(rows):
            damaged.add(table)
        if table in ("games", "seats", "actions"):
            game_ids.update(row[0] for row in rows)
    if damaged == set(tables) and not game_ids:
        raise UnreadableError(_UNREADABLE)
    bring_up_to_date(db)
    if not damaged and _is_sound(original):
        return "", True
    _mend_references(original, db)
    if damaged:
        note_loss(db)
    return _describe_loss(db, len(game_ids), damaged), not damaged


def _released_format(db: Connection) -> int:
    try:
        version = format_of(db)
    except sqlite3.DatabaseError as error:
        if not is_damage(error):
            raise
        raise UnreadableError(_UNREADABLE) from None
    if version > FORMAT:
        raise UnreadableError(too_new(version))
    if version == 0:
        raise UnreadableError("is empty.")
    return version


def _is_sound(db: Connection) -> bool:
    with suppress(sqlite3.DatabaseError):
        is_intact = db.execute("PRAGMA integrity_check(1)").fetchone()[0] == "ok"
        return is_intact and not db.execute("PRAGMA foreign_key_check").fetchone()
    return False


def _readable_rows(db: Connection, table: str, columns: list[str]) -> tuple[list[tuple[object, ...]], bool]:
    """The rows that can be read without any index, and whether that is all of them."""
    select = f"SELECT {', '.join(columns)} FROM {table} NOT INDEXED"
    try:
        return list(map(tuple, db.execute(select))), True
    except sqlite3.DatabaseError as error:
        if error_code(error) == sqlite3.SQLITE_ERROR:  # The table itself, or a column, is missing.
            return [], False
        if not is_damage(error):
            raise
    # A bad page stops a scan. So scan from both ends, and ask for each number by itself to reach what lies between.
    try:
        key = _key_of(db, table)
    except sqlite3.DatabaseError:  # Even the list of tables is damaged.
        return [], False
    found = dict.fromkeys(_from_both_ends(db, select, key))
    number = last_found = 0
    while (number := number + 1) < last_found + _LONGEST_GAP:
        if rows := dict.fromkeys(_from_both_ends(db, f"{select} WHERE {key[0]} = {number}", key)):
            found |= rows
            last_found = number
    return list(found), False


def _key_of(db: Connection, table: str) -> list[str]:
    """The columns by which a table's rows lie in the file."""
    with suppress(sqlite3.OperationalError):
        db.execute(f"SELECT rowid FROM {table} LIMIT 0")
        return ["rowid"]
    return [name for (name,) in db.execute("SELECT name FROM pragma_table_info(?) WHERE pk ORDER BY pk", (table,))]


def _from_both_ends(db: Connection, select: str, key: list[str]) -> Iterator[tuple[object, ...]]:
    for direction in ("ASC", "DESC"):
        query, read = f"{select} ORDER BY {', '.join(f'{column} {direction}' for column in key)}", 0
        with suppress(sqlite3.DatabaseError):
            for row in db.execute(query):
                read += 1
                yield tuple(row)
            return
        with suppress(sqlite3.DatabaseError):  # Python reads a row ahead, and so drops the one before a bad page.
            yield from map(tuple, db.execute(f"{query} LIMIT 1 OFFSET {read}"))


def _mend_references(original: Connection, db: Connection) -> None:
    """Stand in for lost people, classes and nights, so that what was theirs is kept. Drop what has lost its game."""
    keys: dict[int, str | None] = {}
    with suppress(sqlite3.DatabaseError):  # The index has everybody's name too, in lower case.
        keys.update(original.execute("SELECT id, key FROM people ORDER BY key"))
    for table in people.tables_of_a_person(db):
        for (person,) in db.execute(f"SELECT person FROM {table} WHERE typeof(person) = 'integer'"):
            keys.setdefault(person, f"player {person}")
    for person, key in keys.items():
        name = key and str(key).title()
        row = (person, name, name and name_key(name))
        db.execute("INSERT OR IGNORE INTO people (id, name, key, seen) VALUES (?, ?, ?, 0)", row)
    db.execute(
        """INSERT OR IGNORE INTO classes (id, name, key) SELECT class, 'Lost class ' || class, 'lost class ' || class
           FROM people WHERE typeof(class) = 'integer'"""
    )
    db.execute(
        """INSERT OR IGNORE INTO nights SELECT night, max(played), 0 FROM games
           WHERE typeof(night) = 'integer' GROUP BY night"""
    )
    db.execute(  # Or a new game could take a deleted one's number.
        """INSERT INTO sqlite_sequence SELECT 'games', (SELECT ifnull(max(id), 0) FROM deleted_games)
           WHERE 'games' NOT IN (SELECT name FROM sqlite_sequence)"""
    )
    db.execute("DELETE FROM games WHERE id NOT IN (SELECT game FROM seats)")
    for table in ("seats", "actions"):
        db.execute(f"DELETE FROM {table} WHERE game NOT IN (SELECT id FROM games)")
    for table, row_id, *_ in db.execute("PRAGMA foreign_key_check").fetchall():
        if row_id is not None:
            db.execute(f"DELETE FROM {table} WHERE rowid = ?", (row_id,))
    db.execute("DELETE FROM seats WHERE person NOT IN (SELECT id FROM people)")


def _describe_loss(db: Connection, before: int, damaged_tables: set[str]) -> str:
    ids, whole = [game_id for (game_id,) in db.execute("SELECT id FROM games")], 0
    for game_id in ids:
        with suppress(DamagedEntryError):
            saved_game.load(db, game_id)
            whole += 1
    sentence = f"{counted(whole, 'game')} kept, {before - whole} lost."
    if whole < len(ids):
        sentence += f" Of those lost, {len(ids) - whole} still count in the records."
    kinds = dict.fromkeys(kind for table, kind in _KINDS_OF_DATA.items() if table in damaged_tables)
    if kinds or (damaged_tables and whole == before):
        sentence += f" Some {listed(kinds) if kinds else 'other data'} could not be read."
    return sentence
