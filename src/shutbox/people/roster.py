"""The list of people: adding to it, reading a list of names, and its table, sentences and JSON."""

import csv
import re
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from shutbox.engine.english import counted, listed, quoted
from shutbox.engine.errors import ShutboxError
from shutbox.engine.names import check_name, name_key
from shutbox.engine.record import Player
from shutbox.storage import people
from shutbox.storage.connection import Connection
from shutbox.storage.database import Database
from shutbox.storage.files import error_prefix, read_text

NOBODY = "Nobody is known yet. Play under a name, or add people with: shutbox people add NAME"
AID_WORDS = {"none": "finds the moves", "moves": "sees the moves", "practice": "practises sums"}
HEADINGS = ("Name", "Games", "Help")
_MOST_BYTES = 100_000
_MOST_NAMES_SAID = 8


class RosterRow(NamedTuple):
    """A person as `shutbox people` lists them. The fields are its JSON keys."""

    name: str
    games: int
    help: str


def roster(database: Database) -> list[RosterRow]:
    """Everyone known, the latest to play first."""

    def read(db: Connection) -> list[RosterRow]:
        games = dict(db.execute("SELECT person, count(scores) FROM seats GROUP BY person"))
        return [RosterRow(one.name, games.get(one.id, 0), one.aid) for one in people.everyone(db)]

    return database.read(read)


def roster_sentences(rows: Sequence[RosterRow]) -> str:
    return "\n".join(
        f"{row.name} has finished {counted(row.games, 'game')}, and {AID_WORDS[row.help]}." for row in rows
    )


def add_people(database: Database, names: Sequence[str], *, practice: bool) -> str:
    """Add all of these people or none, and say what was done. With `practice`, those known already practise too."""
    players: dict[str, Player] = {}
    for name in names:
        check_name(name)
        players.setdefault(name_key(name), Player(name.strip(), practice=practice))

    def write(db: Connection) -> set[str]:
        known = {name_key(person.name) for person in people.everyone(db)}
        people.note_seen(db, *players.values())
        if practice:
            people.set_aid(db, players.values())
        return known

    database.forget(*names)
    known = database.write(write)
    added = [player.name for key, player in players.items() if key not in known]
    old = [player.name for key, player in players.items() if key in known]
    sentences = [f"Added {_some(added)}."] if added else []
    if old:
        sentences.append(f"{_some(old)} {'was' if len(old) == 1 else 'were'} known already.")
    if len(players) < len(names):
        sentences.append("A name that came twice was taken once: give two people different names, such as Mia B.")
    if practice:
        sentences.append("They will practise sums.")
    return " ".join(sentences)


def put_first(database: Database, name: str) -> None:
    """Put somebody at the top of the list, if they are on it."""

    def write(db: Connection) -> None:
        if (person := people.find(db, name)) and person.is_listed:
            people.note_seen(db, person.player)

    database.try_write(write)


def pupils(database: Database) -> list[str]:
    """The names of those who practise. Whoever has waited longest for a go is first, and a new class is in order."""
    query = "SELECT name FROM people WHERE aid = 'practice' AND seen IS NOT NULL ORDER BY seen, id"
    return database.try_read(lambda db: [str(row["name"]) for row in db.execute(query)]) or []


def _some(names: Sequence[str]) -> str:
    return listed(names) if len(names) <= _MOST_NAMES_SAID else f"{len(names)} people"


def read_names(path: Path) -> list[str]:
    """The names in a file, as `names_in` reads them."""
    with error_prefix(f"{path} "):
        text = read_text(path, _MOST_BYTES, "100 KB")
    with error_prefix(f"{path}: "):
        return names_in(text)


def names_in(text: str) -> list[str]:
    """A name for each line, as typed or as a spreadsheet saves or copies a column. A heading "Name" is left out."""
    names = []
    for number, line in enumerate(text.splitlines(), start=1):
        cells = line.strip().strip(",;")  # A spreadsheet keeps the commas of empty columns.
        if cells.startswith('"'):
            cells = " ".join(next(csv.reader([cells])))
        elif re.search(r";|,\S", cells):
            raise ShutboxError(f"Line {number} has several columns: {quoted(cells)}. Keep only the column of names.")
        name = " ".join(cells.split())
        if name and not (number == 1 and name_key(name) in ("name", "names")):
            with error_prefix(f"Line {number}: "):
                check_name(name)
            names.append(name)
    if not names:
        raise ShutboxError("There are no names. Write one on each line.")
    return names
