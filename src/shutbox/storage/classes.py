"""Classes, and who is in them. Every function works inside a transaction."""

from typing import NamedTuple

from shutbox.engine.english import did_you_mean, listed, quoted
from shutbox.engine.errors import ShutboxError
from shutbox.engine.names import name_key, name_order
from shutbox.storage import people, settings
from shutbox.storage.connection import Connection
from shutbox.storage.people import KnownPerson


class SchoolClass(NamedTuple):
    id: int | None
    name: str


NO_CLASS = SchoolClass(None, "No class")
"""It stands for those who practise at home, and for the pupils of a class that was closed."""


def every_class(db: Connection) -> list[SchoolClass]:
    """In the order of their names."""
    found = (SchoolClass(class_id, str(name)) for class_id, name in db.execute("SELECT id, name FROM classes"))
    return sorted(found, key=lambda one: name_order(one.name))


def class_names(db: Connection) -> dict[int | None, str]:
    """By id."""
    return dict(every_class(db))


def find(db: Connection, name: str) -> SchoolClass | None:
    """The class of this name, in any letter case."""
    return next((one for one in every_class(db) if name_key(one.name) == name_key(name)), None)


def named(db: Connection, name: str) -> SchoolClass:
    """The class of this name, or else a `ShutboxError` that lists the classes."""
    if found := find(db, name):
        return found
    names = [one.name for one in every_class(db)]
    valid = (
        f"The classes are: {listed(names)}." if names else "To make one: shutbox people add --from FILE --class NAME"
    )
    raise ShutboxError(f"No class is called {quoted(name)}.{did_you_mean(name, names)} {valid}")


def current(db: Connection) -> SchoolClass:
    """The class that the teaching screens work on: the one that was chosen last, or else the first."""
    offered, chosen = [*every_class(db), NO_CLASS], settings.read(db).get("class", "none yet")
    return next((one for one in offered if one.id == chosen), offered[0])


def make_current(db: Connection, school_class: SchoolClass) -> None:
    settings.write(db, **{"class": school_class.id})


def pupils_of(db: Connection, school_class: SchoolClass) -> list[KnownPerson]:
    """In the order of their names."""
    members = (person for person in people.everyone(db) if person.class_id == school_class.id)
    pupils = (person for person in members if person.is_pupil or person.aid == "practice")
    return sorted(pupils, key=lambda person: name_order(person.name))


def put_in(db: Connection, person: int, school_class: SchoolClass) -> None:
    """Move somebody into a class. If they have no skill, they take the class's, and so practise."""
    db.execute(
        """UPDATE people SET class = :class, is_pupil = is_pupil OR :class IS NOT NULL,
           skill = ifnull(skill, (SELECT skill FROM classes WHERE id = :class)) WHERE id = :person""",
        {"class": school_class.id, "person": person},
    )
    db.execute("UPDATE people SET aid = 'practice' WHERE id = ? AND aid = 'none' AND skill IS NOT NULL", (person,))


def strangers(db: Connection) -> list[str]:
    """The names of the pupils who have played with nobody but pupils. They stay out of the family's lists."""
    query = """SELECT name FROM people WHERE is_pupil AND id NOT IN (
                   SELECT pupil.person FROM people JOIN seats AS other ON other.person = id
                   JOIN seats AS pupil USING (game)
                   WHERE NOT is_pupil AND name IS NOT NULL AND pupil.person IS NOT NULL)"""
    return sorted((str(name) for (name,) in db.execute(query)), key=name_order)
