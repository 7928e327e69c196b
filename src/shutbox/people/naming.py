"""Who on a class list is known already, and what each newcomer will be called."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from shutbox.engine.errors import ShutboxError
from shutbox.engine.names import LONGEST_NAME, check_name, free_name, name_key
from shutbox.people.register import Entry
from shutbox.storage.classes import SchoolClass
from shutbox.storage.people import KnownPerson

_ROOM_FOR_A_NUMBER, _LONGEST_FULL_NAME = 5, 1000


class Place(NamedTuple):
    """Somebody who is about to be added."""

    name: str
    full_name: str | None = None
    person: KnownPerson | None = None
    """Who they are, if they are known already."""
    is_left_out: bool = False


class School:
    """Everybody who is known, as a list that is read into one class, or into none, finds them."""

    def __init__(self, everyone: Sequence[KnownPerson], class_name: str | None, existing: SchoolClass | None) -> None:
        self._class_name = class_name
        self._by_name = {name_key(person.name): person for person in sorted(everyone)}
        self._members = [person for person in self._by_name.values() if existing and person.class_id == existing.id]
        # A list never takes over somebody who is in another class.
        self._outsiders = [one for one in self._by_name.values() if one.class_id is None or class_name is None]
        self._leavers = [
            person
            for person in self._by_name.values()
            if existing and person.listed_in == existing.id and person.class_id not in (None, existing.id)
        ]
        """Those who came into this class on a list, and have been moved to another since."""

    def has_left(self, place: Place) -> bool:
        return place.person in self._leavers

    def has_namesake(self, place: Place) -> bool:
        """Whether this newcomer has the full name of somebody in another class, and so may be the same child."""
        key = name_key(place.full_name or "")
        known = (name_key(person.full_name or "") for person in self._by_name.values())
        return place.person is None and " " in key and key in known

    def would_take(self, place: Place) -> bool:
        """Whether this puts somebody who is in no class into the class. They may be another child of that name."""
        return self._class_name is not None and place.person in self._outsiders

    def place_called(self, name: str, full_name: str | None) -> Place:
        """The place for a name that the teacher has typed. Raises `ShutboxError` if it is another class's pupil's."""
        person = self._by_name.get(name_key(name))
        if person and person not in (*self._members, *self._outsiders):
            raise ShutboxError(f"{person.name} is in another class. Choose another name, or move them from there.")
        return Place(person.name if person else name, full_name, person)

    def places_for(self, entries: Sequence[Entry]) -> list[Place]:
        """Raises `ShutboxError` for a name that cannot be printed."""
        found = self._recognise(entries)
        wholes = [name_key(f"{entry.first} {entry.surname}") for entry in entries]
        known = [name_key(person.whole_name) for person in self._by_name.values()]
        taken, places = set(self._by_name), []
        for row, entry in enumerate(entries):
            for part in (entry.full_name, entry.first):
                check_name(part, longest=_LONGEST_FULL_NAME)
            if person := found.get(row):
                full_name = entry.full_name if entry.surname or not person.full_name else person.full_name
                places.append(Place(person.name, full_name, person, is_left_out=person in self._leavers))
            else:
                name = self._name_for(entry, [*wholes[:row], *wholes[row + 1 :], *known], taken)
                taken.add(name_key(name))
                places.append(Place(name, entry.full_name))
        return places

    def _recognise(self, entries: Sequence[Entry]) -> dict[int, KnownPerson]:
        """The known people, by their rows. The surest ways come first, and each person is found only once."""
        first_names = Counter(name_key(entry.first) for entry in entries)
        full_names = {row: entry.full_name for row, entry in enumerate(entries)}
        only_ones = {row: entry.first for row, entry in enumerate(entries) if first_names[name_key(entry.first)] == 1}
        # Under a heading, a first name alone is no reason to put a stranger who has it into the class.
        names = {
            row: entry.full_name
            for row, entry in enumerate(entries)
            if entry.is_as_typed or entry.surname or self._class_name is None
        }
        ways = (
            (full_names, [(one.full_name, one) for one in self._members]),
            (full_names, [(one.name, one) for one in self._members]),
            (only_ones, [(one.full_name or one.name, one) for one in self._members]),
            (full_names, [(one.full_name, one) for one in self._leavers]),
            (names, [(one.name, one) for one in self._outsiders]),
            (full_names, [(one.full_name, one) for one in self._outsiders]),
        )
        found: dict[int, KnownPerson] = {}
        for wanted, candidates in ways:
            taken = set(found.values())
            waiting = [(name_key(name), person) for name, person in candidates if name and person not in taken]
            for row, name in wanted.items():
                key = name_key(name)
                if row not in found and (match := next((pair for pair in waiting if pair[0] == key), None)):
                    waiting.remove(match)
                    found[row] = match[1]
        return found

    def _name_for(self, entry: Entry, others: Sequence[str], taken: set[str]) -> str:
        """The first name, with as much of the surname as tells them apart, or else with the class."""
        first = name_key(entry.first)
        namesakes = [other[len(first) :].strip() for other in others if f"{other} ".startswith(f"{first} ")]
        # A typed name stays as it is, unless it has had to be shortened.
        is_enough = not entry.surname if entry.is_as_typed else not namesakes
        wishes = [entry.first[:LONGEST_NAME]] if is_enough else []
        wishes += [f"{entry.first} {part}" for part in _parts_that_differ(entry.surname, namesakes)]
        for stem in (entry.first, f"{entry.first} {entry.surname[:1]}".strip()):
            wishes.append(f"{stem} {self._class_name or ''}"[:LONGEST_NAME])
        free = (name.strip() for name in wishes if len(name) <= LONGEST_NAME and name_key(name) not in taken)
        return next(free, None) or free_name(entry.first[: LONGEST_NAME - _ROOM_FOR_A_NUMBER].strip(), taken)


def _parts_that_differ(surname: str, others: Sequence[str]) -> Iterator[str]:
    """The beginnings of a surname with which none of the others begins, and then all of it, unless they have it too."""
    for length in range(1, min(len(surname), LONGEST_NAME) + 1):
        part, key = surname[:length], name_key(surname[:length])
        if part == surname:
            differs = key not in others
        else:
            differs = part[-1].isalpha() and not any(other.startswith(key) for other in others)
        if differs:
            yield part
