"""Everyone who is known, and whom a window means by a name. Every function works inside a transaction."""

from collections.abc import Iterable
from datetime import date
from operator import index
from sqlite3 import Row
from typing import NamedTuple

from shutbox.engine.names import free_name, name_key
from shutbox.engine.presets import SKILLS
from shutbox.engine.record import AIDS, Player
from shutbox.storage.connection import Connection
from shutbox.storage.errors import GoneError

GUEST = "Guest"


class KnownPerson(NamedTuple):
    """Somebody who has played, or has been added."""

    id: int
    name: str
    aid: str
    """One of `AIDS`."""
    is_beginner: bool | None
    """Their answer when a fair head start had too few boxes to go by, or None if they were never asked."""
    seen: int | None
    """The highest for whoever played last."""
    class_id: int | None
    is_pupil: bool
    """Whether they have been in a class, which may since have been closed."""
    full_name: str | None
    listed_in: int | None
    """The class whose list gave that name."""
    skill: str | None
    """What a teacher has set for them to practise."""
    is_absent: bool

    @property
    def whole_name(self) -> str:
        """Their full name; or their name, if the full one does not begin like it, as after a rename."""
        first_word = name_key(self.name).partition(" ")[0]
        return self.full_name if self.full_name and name_key(self.full_name).startswith(first_word) else self.name

    @property
    def is_listed(self) -> bool:
        """False for somebody who has done no more than sit down."""
        return self.seen is not None

    @property
    def player(self) -> Player:
        """This person, ready to be seated."""
        return Player(self.name).with_aid(self.aid)


def everyone(db: Connection) -> list[KnownPerson]:
    """The latest to play first."""
    return [_known(row) for row in db.execute("SELECT * FROM people WHERE seen IS NOT NULL ORDER BY seen DESC, id")]


def find(db: Connection, name: str) -> KnownPerson | None:
    """Whoever has this name now, in any letter case, listed or not."""
    row = db.execute("SELECT * FROM people WHERE key = ?", (name_key(name),)).fetchone()
    return _known(row) if row else None


def _known(row: Row) -> KnownPerson:
    return KnownPerson(
        row["id"],
        str(row["name"]),
        aid=row["aid"] if row["aid"] in AIDS else "none",
        is_beginner=None if row["is_beginner"] is None else bool(row["is_beginner"]),
        seen=row["seen"],
        class_id=row["class"],
        is_pupil=bool(row["is_pupil"]),
        full_name=row["full_name"] and str(row["full_name"]),
        listed_in=row["listed_in"],
        skill=row["skill"] if row["skill"] in SKILLS else None,
        is_absent=row["absent_on"] == date.today().isoformat(),
    )


def id_of(db: Connection, name: str) -> int | None:
    """The id of the person whom this window means by the name, if it means anybody.

    That is the first person that it met under the name. So its screens can go on using names, and yet follow a rename
    or a merge in another window, and cannot bring back somebody who was removed there.
    """
    key = name_key(name)
    if key in db.person_ids:
        row = db.execute("SELECT person FROM merges WHERE old_id = ?", (db.person_ids[key],)).fetchone()
    else:
        row = db.execute("SELECT id FROM people WHERE key = ?", (key,)).fetchone()
    if row:
        db.person_ids[key] = row[0]
    return db.person_ids.get(key)


def current(db: Connection, name: str) -> KnownPerson | None:
    """The person whom this window means by the name, as they are now. Raises `GoneError` if they were removed."""
    person = id_of(db, name)
    if person is None:
        return None
    if row := db.execute("SELECT * FROM people WHERE id = ?", (person,)).fetchone():
        return _known(row)
    raise GoneError(f"{name} has been removed in another window, so this is no longer being saved.")


def enrol(db: Connection, name: str) -> int:
    """The person's id. A newcomer gets one, and is listed once `note_seen` is called. Raises `GoneError`."""
    if person := current(db, name):
        if not person.is_listed:  # Whoever was put down under this name before has left nothing, not even a spelling.
            db.execute("UPDATE people SET name = ? WHERE id = ? AND key = ?", (name.strip(), person.id, name_key(name)))
        return person.id
    added = db.execute("INSERT INTO people (name, key) VALUES (?, ?)", (name.strip(), name_key(name))).lastrowid
    assert added is not None
    db.person_ids[name_key(name)] = added
    return added


def note_seen(db: Connection, *players: Player) -> None:
    """Put these people first in the list. A newcomer takes this seat's spelling and aid; others keep their own."""
    (latest,) = db.execute("SELECT ifnull(max(seen), 0) + 1 FROM people").fetchone()
    for player in players:
        if not player.bot:
            person = enrol(db, player.name)
            db.execute("UPDATE people SET aid = ? WHERE id = ? AND seen IS NULL", (player.aid, person))
            db.execute("UPDATE people SET seen = ? WHERE id = ?", (latest, person))


def set_aid(db: Connection, players: Iterable[Player]) -> None:
    """Keep each seat's aid for that person, if they are known."""
    changes = [(player.aid, id_of(db, player.name)) for player in players if not player.bot]
    db.executemany("UPDATE people SET aid = ? WHERE id = ?", changes)


def set_skill(db: Connection, person: int, skill: str | None) -> None:
    """Have somebody practise: this skill, or with none whatever was set before."""
    db.execute("UPDATE people SET aid = 'practice', skill = ifnull(?, skill) WHERE id = ?", (skill, person))


def set_beginner(db: Connection, player: Player, is_beginner: bool) -> None:
    """Keep a person's answer to whether they are a beginner, so that they are asked only once."""
    note_seen(db, player)
    db.execute("UPDATE people SET is_beginner = ? WHERE id = ?", (is_beginner, id_of(db, player.name)))


def tables_of_a_person(db: Connection) -> list[str]:
    """Every table with a column `person`. It asks the schema, so that a new table needs no code to follow a merge."""
    query = """SELECT m.name FROM sqlite_master AS m, pragma_foreign_key_list(m.name) WHERE "table" = 'people'"""
    return [table for (table,) in db.execute(query)]


def guest_names(db: Connection) -> dict[int, str]:
    """What each guest is called, by id: "Guest", "Guest 2" and so on, passing over any name that a player has."""
    guests = db.execute("SELECT id FROM people WHERE name IS NULL ORDER BY id").fetchall()
    names: dict[int, str] = {}
    taken = _names_like_a_guest(db) if guests else []
    for (guest,) in guests:
        names[guest] = free_name(GUEST, [*taken, *names.values()])
    return names


def next_guest_name(db: Connection) -> str:
    return free_name(GUEST, [*_names_like_a_guest(db), *guest_names(db).values()])


def _names_like_a_guest(db: Connection) -> list[str]:
    query = """SELECT name FROM people WHERE seen IS NOT NULL AND name LIKE ?1
               UNION SELECT bot_name FROM seats WHERE person IS NULL AND bot_name LIKE ?1"""
    return [name for (name,) in db.execute(query, (f"{GUEST}%",))]


def seat_columns(db: Connection, player: Player) -> tuple[int | None, str | None, str | None, str, int]:
    """The `person`, `bot`, `bot_name`, `aid` and `head_start` of a seat. Raises `GoneError`."""
    if player.bot:
        return None, player.bot, player.name, player.aid, player.head_start
    return enrol(db, player.name), None, None, player.aid, player.head_start


def seated(db: Connection, rows: Iterable[Row]) -> tuple[Player, ...]:
    """The players in seats that have those columns, and the person's `name`."""
    players = []
    for row in rows:
        name = row["bot_name"] or row["name"] or guest_names(db)[row["person"]]
        players.append(Player(str(name), row["bot"], head_start=index(row["head_start"])).with_aid(row["aid"]))
    return tuple(players)
