"""The list of people: its order, and its table, sentences and JSON."""

from collections.abc import Sequence
from typing import NamedTuple

from shutbox.engine.english import counted
from shutbox.engine.skills import skill_words
from shutbox.storage import classes, people
from shutbox.storage.connection import Connection
from shutbox.storage.database import Database

NOBODY = "Nobody is known yet. Play under a name, or add people with: shutbox people add NAME"
AID_WORDS = {"none": "finds the moves", "moves": "sees the moves", "practice": "practises sums"}
HEADINGS = ("Name", "Games", "Help", "Class")


class RosterRow(NamedTuple):
    """A person as `shutbox people` lists them."""

    name: str
    games: int
    aid: str
    class_name: str | None
    skill: str | None

    @property
    def cells(self) -> tuple[str, int, str, str]:
        """The row under `HEADINGS`."""
        has_skill = self.skill and self.aid == "practice"
        aid = f"practises {skill_words(self.skill)}" if has_skill else AID_WORDS[self.aid]
        return self.name, self.games, aid, self.class_name or ""

    @property
    def json(self) -> dict[str, object]:
        return dict(zip(("name", "games", "help", "class", "skill"), self, strict=True))


def roster(database: Database, class_name: str | None = None) -> list[RosterRow]:
    """Everyone known, the latest to play first; or one class, by name."""

    def read(db: Connection) -> list[RosterRow]:
        games = dict(db.execute("SELECT person, count(scores) FROM seats GROUP BY person"))
        names = classes.class_names(db)
        listed = people.everyone(db) if class_name is None else classes.pupils_of(db, classes.named(db, class_name))
        return [
            RosterRow(one.name, games.get(one.id, 0), one.aid, names.get(one.class_id), one.skill) for one in listed
        ]

    return database.read(read)


def roster_sentences(rows: Sequence[RosterRow]) -> str:
    return "\n".join(
        f"{name}{class_name and f', in {class_name},'} has finished {counted(games, 'game')}, and {aid}."
        for name, games, aid, class_name in (row.cells for row in rows)
    )


def put_first(database: Database, name: str) -> None:
    """Put somebody at the top of the list, if they are on it."""

    def write(db: Connection) -> None:
        if (person := people.find(db, name)) and person.is_listed:
            people.note_seen(db, person.player)

    database.try_write(write)
