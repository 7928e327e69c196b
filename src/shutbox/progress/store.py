"""Reading each child's practice over all their games."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from datetime import date
from itertools import islice
from typing import TypeAlias

from shutbox.engine.names import name_key, name_order
from shutbox.play.practice import PracticeCounts, slip_pattern
from shutbox.progress.mastery import LONGEST_STRETCH, ChildProgress, ClassProgress, Mastery, Stretch
from shutbox.storage import people
from shutbox.storage.connection import Connection
from shutbox.storage.database import Database
from shutbox.storage.people import KnownPerson
from shutbox.storage.practice_events import AnswerKind, Response

Topic: TypeAlias = AnswerKind | int | None
"""A kind of move, a total, or None for every topic together."""

_RESPONSES = {response.value: response for response in Response}
_KINDS = {kind.value: kind for kind in AnswerKind}


def read_progress(database: Database, names: Sequence[str] = (), since: date | None = None) -> ClassProgress:
    """The practice of these children, or with no names of everyone."""
    return database.read(lambda db: _class_progress(db, names, since))


def _class_progress(db: Connection, names: Sequence[str], since: date | None) -> ClassProgress:
    first_day, asked = since.isoformat() if since else "", {name_key(name): name for name in names}
    everyone = [person for person in people.everyone(db) if name_key(person.name) in asked or not asked]
    everyone.sort(key=lambda person: name_order(person.name))
    children = [child for person in everyone if any((child := _progress_of(db, person, first_day)).counts)]
    without_data = _games_without_data(db, first_day)
    older_games = [(person.name, without_data[person.id]) for person in everyone if person.id in without_data]
    found = {name_key(child.name) for child in children} | {name_key(name) for name, _ in older_games}
    return ClassProgress(children, older_games, [name for key, name in asked.items() if key not in found], since)


def _progress_of(db: Connection, person: KnownPerson, first_day: str) -> ChildProgress:
    query = """SELECT response, kind, total, copies_dice, out_by FROM seats JOIN practice_events USING (game, seat)
               WHERE person = ? AND aid = 'practice' AND NOT is_copy AND ifnull(day, '') >= ? ORDER BY id DESC"""
    responses: dict[Topic, list[Response]] = defaultdict(list)  # The newest comes first.
    copied_dice, slips = 0, []
    for response, kind, total, copies_dice, out_by in db.execute(query, (person.id, first_day)):
        if response not in _RESPONSES:  # The event is damaged.
            continue
        for topic in {None, _KINDS.get(kind), total if isinstance(total, int) else None}:
            responses[topic].append(_RESPONSES[response])
        copied_dice += bool(copies_dice)
        if isinstance(out_by, int):
            slips.append(out_by)
    totals = sorted(topic for topic in responses if isinstance(topic, int))
    return ChildProgress(
        person.name,
        PracticeCounts.of(Counter(responses[None])),
        overall=_mastery(responses[None]),
        kinds={kind: _mastery(responses[kind]) for kind in AnswerKind if kind in responses},
        totals={total: _mastery(responses[total]) for total in totals},
        copied_dice=copied_dice,
        slip_pattern=slip_pattern(slips[:LONGEST_STRETCH]),
    )


def _mastery(newest_first: Sequence[Response]) -> Mastery:
    counts = PracticeCounts.of(Counter(newest_first))
    answers = (response is Response.RIGHT_FIRST_TIME for response in newest_first if response.is_answer)
    return Mastery.of(Stretch(counts.rolls, counts.right_first_time), list(islice(answers, 2 * LONGEST_STRETCH)))


def _games_without_data(db: Connection, first_day: str) -> dict[int, int]:
    """For each person, how many of their practice games were begun before practice was logged."""
    query = """SELECT person, count(*) FROM games JOIN seats ON game = id WHERE NOT logs_practice AND aid = 'practice'
               AND (?1 = '' OR date(played, 'unixepoch', 'localtime') >= ?1) GROUP BY person"""
    return dict(db.execute(query, (first_day,)))
