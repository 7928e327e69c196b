"""What a teacher does with a class. Each change is one transaction, and returns what to say."""

from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from shutbox.engine.english import counted, some_of
from shutbox.engine.errors import ShutboxError
from shutbox.engine.names import check_name, name_key
from shutbox.engine.skills import skill_words
from shutbox.people.changes import known
from shutbox.storage import classes, people
from shutbox.storage.classes import NO_CLASS, SchoolClass
from shutbox.storage.connection import Connection
from shutbox.storage.database import Database
from shutbox.storage.people import KnownPerson
from shutbox.text.question import Change, Question


class Classroom(NamedTuple):
    """The class that the teaching screens work on."""

    school_class: SchoolClass = NO_CLASS
    pupils: Sequence[KnownPerson] = ()
    """In the order of their names."""
    others: Sequence[SchoolClass] = ()
    """The other classes, and last of all `NO_CLASS`."""

    @property
    def is_a_class(self) -> bool:
        return self.school_class != NO_CLASS

    @property
    def queue(self) -> list[KnownPerson]:
        """Whoever has waited longest for a go is first, and whoever is absent today is last."""
        return sorted(self.pupils, key=lambda pupil: (pupil.is_absent, pupil.seen or 0, pupil.id))


def classroom(database: Database) -> Classroom:
    def read(db: Connection) -> Classroom:
        current = classes.current(db)
        others = [one for one in (*classes.every_class(db), NO_CLASS) if one != current]
        return Classroom(current, classes.pupils_of(db, current), others)

    return database.try_read(read) or Classroom()


def class_called(database: Database, name: str | None) -> SchoolClass | None:
    """The class that a flag names, if the flag was given. Raises `ShutboxError` if there is no such class."""
    if name is None:
        return None
    return NO_CLASS if name_key(name) == name_key(NO_CLASS.name) else database.read(lambda db: classes.named(db, name))


def choose_class(database: Database, school_class: SchoolClass) -> None:
    database.try_write(lambda db: classes.make_current(db, school_class))


def check_class_name(name: str) -> None:
    check_name(name)
    if name_key(name) == name_key(NO_CLASS.name):
        raise ShutboxError(f'"{NO_CLASS.name}" stands for those who are in none. Choose another name.')


def check_new_class_name(database: Database, name: str, *, renaming: SchoolClass | None = None) -> None:
    check_class_name(name)
    if (other := database.read(lambda db: classes.find(db, name))) and other != renaming:
        raise ShutboxError(f"There is a class called {other.name} already. Choose another name.")


def find_or_make(db: Connection, name: str, skill: str | None) -> SchoolClass:
    """The class of this name, which has this skill if it is new."""
    db.execute(
        "INSERT OR IGNORE INTO classes (name, key, skill) VALUES (?, ?, ?)", (name.strip(), name_key(name), skill)
    )
    return classes.named(db, name)


def rename_class(database: Database, school_class: SchoolClass, name: str) -> str:
    check_new_class_name(database, name, renaming=school_class)
    statement = "UPDATE classes SET name = ?, key = ? WHERE id = ?"
    database.write(lambda db: db.execute(statement, (name.strip(), name_key(name), school_class.id)))
    return f"{school_class.name} is now {name.strip()}."


def plan_closing(database: Database, room: Classroom) -> Change:
    """Delete a class and nothing else. `plan_removal` deletes it with its pupils."""
    class_id, name = room.school_class

    def close() -> str:
        database.write(lambda db: db.execute("DELETE FROM classes WHERE id = ?", (class_id,)))
        return f"{name} is closed."

    kept = f'All that its {counted(len(room.pupils), "pupil")} did is kept, under "{NO_CLASS.name}".'
    return Change(Question(f"{name} will be closed. {kept}", "Close", is_statement=True), close)


def move_pupils(database: Database, names: Sequence[str], class_name: str) -> str:
    """Move them to the class of this name, which is made if it is new, or to `NO_CLASS`."""

    def write(db: Connection) -> None:
        to = NO_CLASS if class_name == NO_CLASS.name else find_or_make(db, class_name, skill=None)
        for name in names:
            classes.put_in(db, known(db, name).id, to)

    database.write(write)
    return f"Moved {some_of(names, 'pupils')} to {class_name}."


def set_skill(database: Database, names: Sequence[str], skill: str) -> str:
    def write(db: Connection) -> None:
        for name in names:
            people.set_skill(db, known(db, name).id, skill)

    database.write(write)
    return f"{some_of(names, 'pupils')} will practise {skill_words(skill)}."


def set_class_skill(database: Database, class_name: str, skill: str) -> str:
    """Set the skill of every pupil, and of whoever joins later."""

    def write(db: Connection) -> str:
        school_class = classes.named(db, class_name)
        db.execute("UPDATE classes SET skill = ? WHERE id = ?", (skill, school_class.id))
        for pupil in classes.pupils_of(db, school_class):
            people.set_skill(db, pupil.id, skill)
        return f"Everybody in {school_class.name} will practise {skill_words(skill)}."

    return database.write(write)


def set_absent(database: Database, name: str, *, is_absent: bool) -> None:
    """An absence lasts for today."""
    day = date.today().isoformat() if is_absent else None
    database.try_write(lambda db: db.execute("UPDATE people SET absent_on = ? WHERE key = ?", (day, name_key(name))))
