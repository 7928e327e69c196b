"""Remove people for good: from the database, and from every copy of it in the data folder.

That takes several files, so a note of what was agreed is written first and deleted last. Each step can be taken twice,
and whatever a kill leaves undone, the next command finishes from the note.
"""

import json
from collections import defaultdict
from collections.abc import Collection, Iterable
from contextlib import suppress
from typing import NamedTuple

from shutbox.engine.english import counted, listed, some_of
from shutbox.engine.errors import ShutboxError
from shutbox.engine.names import free_name, name_key
from shutbox.night.badges import forget_computers_badge
from shutbox.people.changes import known
from shutbox.people.copies import copies_with
from shutbox.storage import classes, games, people
from shutbox.storage.backup_file import pack, read_contents
from shutbox.storage.connection import Connection
from shutbox.storage.database import Database
from shutbox.storage.errors import explaining
from shutbox.storage.files import GAMES, REMOVING, data_folder, error_prefix
from shutbox.storage.salvage import sound_copy
from shutbox.storage.writing import clear_drafts, sync, write_whole
from shutbox.text.question import Change, Question


class _Removal(NamedTuple):
    """What the note says."""

    people: dict[str, int]
    """The id of each, by name."""
    seats: dict[str, list[int]]
    """Their seats in each of their games, by its seed. A copy may have them under other ids, and earlier names."""
    school_class: int | None
    to_rewrite: list[str]
    to_delete: list[str]


def plan_removal(database: Database, *names: str, class_name: str | None = None) -> Change:
    """Delete these people, or else a class with its pupils. Guests take their seats in games that others played too."""

    def read(db: Connection) -> tuple[_Removal, str]:
        school_class = None if class_name is None else classes.named(db, class_name)
        found = classes.pupils_of(db, school_class) if school_class else [known(db, name) for name in names]
        ids, seats = {person.name: person.id for person in found}, defaultdict(list)
        query = """SELECT seed, seat FROM seats JOIN games ON id = game
                   WHERE person = ? AND NOT seeded AND daily IS NULL"""  # Other people may have had those dice too.
        for person in ids.values():
            for seed, seat in db.execute(query, (person,)):
                seats[str(seed)].append(seat)
        who = some_of(list(ids), "people")
        if school_class:
            who = f"The class {school_class.name} and its {counted(len(ids), 'pupil')}"
        return _Removal(ids, dict(seats), school_class.id if school_class else None, [], []), who

    removal, who = database.read(read)
    words = f"{who} will be deleted for good, {database.read(lambda db: _what_goes(db, removal.people.values()))}"
    with explaining(f"Cannot look for copies in {data_folder()}"):
        to_rewrite, to_delete = copies_with(removal.people, removal.seats)
    if to_rewrite:
        words += f" They will be taken out of {listed(to_rewrite)} too."
    if to_delete:
        words += f" These old copies in {data_folder()} have them too, and will be deleted: {', '.join(to_delete)}."
    removal = removal._replace(to_rewrite=to_rewrite, to_delete=to_delete)
    return Change(Question(words, "Remove", is_statement=True), lambda: _carry_out(database, removal, who))


def _what_goes(db: Connection, ids: Collection[int]) -> str:
    own, shared = _games_of(db, ids)
    words = f"with {counted(len(own), 'game')} of their own and any records, streaks, towers, puzzles and practice."
    if shared:
        guest = f"called {people.next_guest_name(db)}" if len(ids) == 1 else "nameless guests"
        words += f" In {counted(len(shared), 'game')} with other people, they will be {guest}."
    return words


def _carry_out(database: Database, removal: _Removal, who: str) -> str:
    def write(db: Connection) -> None:
        if changed := _remove_who_is_there(db, removal):
            raise ShutboxError(f"{changed[0]} has just been changed in another window. Nobody was removed.")
        if removal.people:
            write_whole(data_folder() / f"{REMOVING}{min(removal.people.values())}", json.dumps(removal).encode())

    database.write(write)
    finish_removals(database)
    return f"{who} {'is' if len(removal.people) == 1 and not removal.school_class else 'are'} removed."


def finish_removals(database: Database) -> None:
    """Do all that the notes say. Raises `ShutboxError`, and then keeps the note for the next try."""
    folder = data_folder()
    with explaining("A removal is not finished, and will be tried again at the next start"):
        for note in folder.glob(f"{REMOVING}*"):
            with suppress(FileNotFoundError, json.JSONDecodeError):  # Another window has done it, or it is no note.
                _finish(database, _Removal(*json.loads(note.read_bytes())))
            sync(folder)
            note.unlink(missing_ok=True)


def _finish(database: Database, removal: _Removal) -> None:
    folder = data_folder()
    database.write(lambda db: _remove_who_is_there(db, removal))
    database.wipe_free_space()
    for path in (folder / name for name in removal.to_rewrite if (folder / name).exists()):
        with error_prefix(f"{path} "):
            backup = read_contents(path)
            copy = sound_copy(backup.database, folder, edit=lambda db: _remove_from_copy(db, removal))
        write_whole(path, pack(backup._replace(database={GAMES: copy.data})))
    for name in removal.to_delete:
        (folder / name).unlink(missing_ok=True)
    clear_drafts(folder)


def _remove_who_is_there(db: Connection, removal: _Removal) -> list[str]:
    """Returns the names of those who were not there."""
    found = {name: person.id for name in removal.people if (person := people.find(db, name))}
    there = {name: person for name, person in found.items() if person == removal.people[name]}  # Not a new namesake.
    _remove(db, there.values(), there)
    db.execute("DELETE FROM classes WHERE id = ?", (removal.school_class,))
    return [name for name in removal.people if name not in there]


def _remove_from_copy(db: Connection, removal: _Removal) -> None:
    query = """SELECT person, seed, seat FROM seats JOIN games ON games.id = game JOIN people ON people.id = person
               WHERE name IS NOT NULL"""
    ids = {person for person, seed, seat in db.execute(query) if seat in removal.seats.get(seed, ())}
    ids |= {namesake.id for name in removal.people if (namesake := people.find(db, name))}
    _remove(db, ids, removal.people)


def _games_of(db: Connection, ids: Collection[int]) -> tuple[list[int], list[int]]:
    """The games that were these people's own, and those that other people played too."""
    these = ", ".join(map(str, ids))
    query = f"""SELECT game, EXISTS (SELECT 1 FROM seats JOIN people ON id = person
                                     WHERE game = own.game AND id NOT IN ({these}) AND name IS NOT NULL)
                FROM seats AS own WHERE person IN ({these})"""
    is_shared = dict(db.execute(query))
    return [game for game in is_shared if not is_shared[game]], [game for game in is_shared if is_shared[game]]


def _remove(db: Connection, ids: Collection[int], names: Iterable[str]) -> None:
    own, _ = _games_of(db, ids)
    for game_id in own:
        games.delete(db, game_id)
    for person in ids:
        _leave_seats_and_go(db, person)
    for name in names:
        _rename_computers(db, name)


def _leave_seats_and_go(db: Connection, person: int) -> None:
    if db.execute("SELECT 1 FROM seats WHERE person = ?", (person,)).fetchone():
        # Each removed person gets a guest of their own. Two as one would change other people's standings.
        ids = {"person": person, "guest": db.execute("INSERT INTO people DEFAULT VALUES").lastrowid}
        practised = "SELECT game, seat FROM seats WHERE person = :person AND aid = 'practice'"
        for statement in (
            f"DELETE FROM practice_events WHERE (game, seat) IN ({practised})",
            f"UPDATE games SET awaits_call = 0 WHERE id IN (SELECT game FROM ({practised}))",  # A guest calls no roll.
            "UPDATE seats SET person = :guest, aid = 'none', scores = NULL, lost = NULL WHERE person = :person",
        ):
            db.execute(statement, ids)
    db.execute("DELETE FROM people WHERE id = ?", (person,))  # All the rest of theirs cascades.


def _rename_computers(db: Connection, name: str) -> None:
    """A seat that is handed to a computer in setup keeps the person's name."""
    query = "SELECT bot_name FROM seats UNION SELECT bot_name FROM planned_seats UNION SELECT name FROM people"
    taken = [str(one) for (one,) in db.execute(query) if one]
    changes = [(free_name("Computer", taken), one) for one in taken if name_key(one) == name_key(name)]
    for table in ("seats", "planned_seats"):
        db.executemany(f"UPDATE {table} SET bot_name = ? WHERE bot_name = ?", changes)
    forget_computers_badge(db, name)
