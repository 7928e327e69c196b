"""Adding people: a class list on its way in, and the one transaction that adds it."""

import re
from collections.abc import Sequence
from pathlib import Path

from shutbox.engine.english import printable, some_of
from shutbox.engine.errors import ShutboxError
from shutbox.engine.names import check_name, name_key
from shutbox.engine.record import Player
from shutbox.engine.skills import skill_words
from shutbox.people.classes import check_class_name, find_or_make
from shutbox.people.naming import Place, School
from shutbox.people.register import MOST_BYTES, MOST_BYTES_IN_WORDS, SAVE_AS_TEXT, read_register
from shutbox.storage import classes, people
from shutbox.storage.connection import Connection
from shutbox.storage.database import Database
from shutbox.storage.files import UNICODE, decoded, error_prefix, guess_encoding, read_bytes

_ENCODINGS = {
    "cp1252": "Western European",
    "cp1250": "Central European",
    "cp1251": "Cyrillic",
    "cp1253": "Greek",
    "cp1254": "Turkish",
    "cp1257": "Baltic",
    "mac-roman": "Older Macs",
}
"""What Excel and Notepad save in, where they do not save in Unicode."""
_LONGEST_SAMPLE = 40
_CAME_TWICE = "A name that came twice was taken once: give two people different names, such as Mia B."
_TWICE_OR_MOVED = "A list never moves a child: for that, use Move in their class."


class Enrolment:
    """A class list that has been read and not yet added. Both front ends show it, and let the teacher change it."""

    def __init__(self, school: School, text: str) -> None:
        self._school = school
        self._guessed_file = b""
        """The file, if it has accents and is not Unicode. No library tells Polish from French in a few names."""
        self._is_column_chosen = self._is_encoding_chosen = False
        self._read(text, column=None)

    @classmethod
    def of_paste(cls, database: Database, text: str, class_name: str | None) -> "Enrolment":
        if len(text) > MOST_BYTES:
            raise ShutboxError(f"The list is too large: the limit is {MOST_BYTES_IN_WORDS}.")
        return cls(_school(database, class_name), text)

    @classmethod
    def of_file(
        cls, database: Database, path: Path, class_name: str | None, encoding: str | None = None
    ) -> "Enrolment":
        """Without an encoding, the likeliest is taken."""
        with error_prefix(f"{path} "):
            data = read_bytes(path, MOST_BYTES, MOST_BYTES_IN_WORDS)
        likeliest = encoding or guess_encoding(data, [*UNICODE, "cp1252", "cp1250", "cp1251"])
        if (text := decoded(data, likeliest)) is None:
            problem = f"is not in {encoding}. Try another encoding." if encoding else f"is not text. {SAVE_AS_TEXT}"
            raise ShutboxError(f"{path} {problem}")
        school = _school(database, class_name)
        with error_prefix(f"{path}: "):
            enrolment = cls(school, text)
        if not (encoding or text.isascii() or str(likeliest).lower().startswith("utf")):
            enrolment._guessed_file = data
        return enrolment

    def _read(self, text: str, column: int | None) -> None:
        """If this raises `ShutboxError`, the reading before it stands."""
        register = read_register(text, column)
        self.places = self._school.places_for(register.entries)
        self._text, self._register = text, register

    @property
    def columns(self) -> Sequence[str]:
        """The first few cells of each column, if the teacher may choose among them."""
        return self._register.columns

    def choose_column(self, column: int) -> None:
        self._read(self._text, column)
        self._is_column_chosen = True

    @property
    def encodings(self) -> dict[str, str]:
        """Each encoding that reads the file in a way of its own, with some words as it has them."""
        readings: dict[str, str] = {}
        for encoding in _ENCODINGS:
            if text := decoded(self._guessed_file, encoding):
                readings.setdefault(text, encoding)
        return {encoding: f"{_ENCODINGS[encoding]}: {_with_accents(text)}" for text, encoding in readings.items()}

    def choose_encoding(self, encoding: str) -> None:
        self._read(
            decoded(self._guessed_file, encoding) or "", self._register.column if self._is_column_chosen else None
        )
        self._is_encoding_chosen = True

    @property
    def doubts(self) -> list[str]:
        """Why the list is unclear, if it is."""
        doubts = []
        if self.columns and not self._is_column_chosen:
            column = self._register.column + 1
            doubts.append(f"There are several columns and no headings. These are from column {column}.")
        if self._guessed_file and not self._is_encoding_chosen:
            doubts.append("The file is not Unicode, so its accents may be read wrongly.")
        if taken := [place.name for place in self.wanted if self._school.would_take(place)]:
            who = some_of(taken, "people")
            doubts.append(f"Known already, and in no class: {who}. Rename whoever is another child.")
        return doubts

    @property
    def remarks(self) -> list[str]:
        """What the teacher should know, though it leaves the list clear."""
        remarks = [_CAME_TWICE] if self._register.has_repeats else []
        if left := [place.name for place in self.places if place.is_left_out and self._school.has_left(place)]:
            remarks.append(f"Left out, as they have moved to another class: {some_of(left, 'pupils')}.")
        if twins := [place.name for place in self.wanted if self._school.has_namesake(place)]:
            remarks.append(f"Another class has the same full name as {some_of(twins, 'pupils')}. {_TWICE_OR_MOVED}")
        return remarks

    @property
    def notes(self) -> list[str]:
        return [*self.doubts, *self.remarks]

    @property
    def wanted(self) -> list[Place]:
        return [place for place in self.places if not place.is_left_out]

    def about(self, place: Place) -> str:
        """A few words to go beside a name."""
        if place.is_left_out:
            return "left out"
        if place.person:
            return "known, joins the class" if self._school.would_take(place) else "known already"
        return "new" if place.full_name == place.name else f"new: {place.full_name}"

    def switch(self, row: int) -> None:
        """Leave somebody out, or take them after all."""
        self.places[row] = self.places[row]._replace(is_left_out=not self.places[row].is_left_out)

    def rename(self, row: int, name: str) -> None:
        """Call somebody by another name. If that is a known person's, they are that person."""
        check_name(name)
        if name == self.places[row].name:
            return
        if any(name_key(place.name) == name_key(name) for at, place in enumerate(self.places) if at != row):
            raise ShutboxError(f"{name} is on this list already.")
        self.places[row] = self._school.place_called(name, self.places[row].full_name)


def _with_accents(text: str) -> str:
    words = [word for word in re.split(r'[\s,;"]+', text) if not word.isascii()]
    return printable(", ".join(words[:3]))[:_LONGEST_SAMPLE]


def _school(database: Database, class_name: str | None) -> School:
    if class_name is not None:
        check_class_name(class_name)
    return database.read(lambda db: School(people.everyone(db), class_name, classes.find(db, class_name or "")))


def add_people(
    database: Database,
    names: Sequence[str] = (),
    enrolment: Enrolment | None = None,
    *,
    class_name: str | None = None,
    skill: str | None = None,
    practice: bool = False,
) -> str:
    """Add all of these people or none, and say what was done. A name that is known is that person."""
    for name in names:
        check_name(name)
    if class_name is not None:
        check_class_name(class_name)
    given = [*(Place(name.strip()) for name in names), *(enrolment.wanted if enrolment else ())]
    places: dict[str, Place] = {}
    for place in given:
        places.setdefault(name_key(place.name), place)

    def write(db: Connection) -> list[str]:
        known = {name_key(person.name) for person in people.everyone(db)}
        new = [place.name for key, place in places.items() if key not in known]
        people.note_seen(db, *map(Player, new))
        school_class = None if class_name is None else find_or_make(db, class_name, skill)
        if school_class:
            classes.make_current(db, school_class)
        for place in places.values():
            person = people.enrol(db, place.name)
            if place.full_name:
                listed = (place.full_name, school_class and school_class.id, person)
                db.execute("UPDATE people SET full_name = ?, listed_in = ifnull(?, listed_in) WHERE id = ?", listed)
            if school_class:
                classes.put_in(db, person, school_class)
            if skill or practice:
                people.set_skill(db, person, skill)
        old = [place.name for key, place in places.items() if key in known]
        return _what_was_added(new, old, school_class.name if school_class else None)

    database.forget(*(place.name for place in given))
    sentences = database.write(write)
    if len(places) < len(given):
        sentences.append(_CAME_TWICE)
    if skill or practice:
        sentences.append(f"They will practise {skill_words(skill) or 'sums'}.")
    return " ".join([*sentences, *(enrolment.remarks if enrolment else ())])


def _what_was_added(new: Sequence[str], old: Sequence[str], class_name: str | None) -> list[str]:
    sentences = [f"Added {some_of(new, 'people')}{f' to {class_name}' if class_name else ''}."] if new else []
    if old:
        was, now = ("was", "is") if len(old) == 1 else ("were", "are")
        where = f", and {now} in {class_name}" if class_name else ""
        sentences.append(f"{some_of(old, 'people')} {was} known already{where}.")
    return sentences or ["Nobody was added."]
