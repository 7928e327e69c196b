"""Everyone who is known, with their kind of help. Every function works inside a transaction.

Other tables know a person by `player`, which is the `name_key` of their name.
"""

from collections.abc import Iterable
from sqlite3 import Connection
from typing import NamedTuple

from shutbox.engine.names import name_key
from shutbox.engine.record import AIDS, Player


class KnownPerson(NamedTuple):
    """Somebody who has played, or has been added."""

    name: str
    aid: str
    """One of `AIDS`."""
    is_beginner: bool | None
    """Their answer when a fair head start had too few boxes to go by, or None if they were never asked."""

    @property
    def player(self) -> Player:
        """This person, ready to be seated."""
        return Player(self.name).with_aid(self.aid)


def everyone(db: Connection) -> list[KnownPerson]:
    """The latest to play first. Guests, who stand in for people that were removed, are left out."""
    rows = db.execute("SELECT name, help, is_beginner FROM people WHERE NOT is_guest ORDER BY seen DESC, rowid")
    return [
        KnownPerson(str(name), kind if kind in AIDS else "none", None if answer is None else bool(answer))
        for name, kind, answer in rows
    ]


def find(db: Connection, name: str) -> KnownPerson | None:
    """The person of this name, in any letter case."""
    return next((person for person in everyone(db) if name_key(person.name) == name_key(name)), None)


def guest_keys(db: Connection) -> set[str]:
    """The keys of the names that stand in for people who were removed."""
    return {row["player"] for row in db.execute("SELECT player FROM people WHERE is_guest")}


def games_finished(db: Connection) -> dict[str, int]:
    """How many games each person has finished, by the key of their name."""
    return dict(db.execute("SELECT player, count(scores) FROM results GROUP BY player").fetchall())


def note_seen(db: Connection, players: Iterable[Player]) -> None:
    """Put these people first in the list. A newcomer is added with this seat's help; anyone else keeps their own."""
    (latest,) = db.execute("SELECT ifnull(max(seen), 0) + 1 FROM people").fetchone()
    db.executemany(
        """INSERT INTO people (player, name, help, seen) VALUES (?, ?, ?, ?)
           ON CONFLICT (player) DO UPDATE SET seen = excluded.seen""",
        [(name_key(player.name), player.name.strip(), player.aid, latest) for player in players if not player.bot],
    )


def set_aid(db: Connection, players: Iterable[Player]) -> None:
    """Keep each seat's kind of help for that person, if they are known."""
    changes = [(player.aid, name_key(player.name)) for player in players if not player.bot]
    db.executemany("UPDATE people SET help = ? WHERE player = ?", changes)


def set_beginner(db: Connection, player: Player, is_beginner: bool) -> None:
    """Keep a person's answer to whether they are a beginner, so that they are asked only once."""
    note_seen(db, [player])
    db.execute("UPDATE people SET is_beginner = ? WHERE player = ?", (is_beginner, name_key(player.name)))
