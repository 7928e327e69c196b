"""Reading each child's practice over all their games, skill by skill."""

import json
import operator
from collections import Counter, defaultdict
from collections.abc import Sequence
from contextlib import suppress
from datetime import date
from functools import cache, partial
from sqlite3 import Row

from shutbox.engine.dice import EVERY_ROLL, Faces
from shutbox.engine.names import name_key, name_order
from shutbox.engine.notation import Operator
from shutbox.engine.skills import MIXED, OPERATORS, skill_of
from shutbox.play.practice import PracticeCounts, slip_pattern
from shutbox.progress.mastery import (
    LONGEST_STRETCH,
    ChildProgress,
    ClassProgress,
    Fact,
    Mastery,
    SkillProgress,
    Stretch,
    WrongOperation,
)
from shutbox.storage import classes, people
from shutbox.storage.classes import SchoolClass
from shutbox.storage.connection import Connection
from shutbox.storage.database import Database
from shutbox.storage.errors import UNREADABLE
from shutbox.storage.people import KnownPerson
from shutbox.storage.practice_events import AnswerKind, Response
from shutbox.storage.record_file import rules_from_key

_IS_RIGHT_FIRST_TIME = {Response.RIGHT_FIRST_TIME.value: True, Response.RIGHT_IN_THE_END.value: False}
_DICE = {json.dumps(order): roll[::-1] for roll in EVERY_ROLL for order in (roll, roll[::-1])}
"""Each roll as it is stored, and its dice with the lower first."""
_OPERATIONS = {Operator.PLUS: operator.add, Operator.MINUS: operator.sub, Operator.TIMES: operator.mul}
_LEAST_WRONG_OPERATIONS = 3


def read_progress(
    database: Database, names: Sequence[str] = (), since: date | None = None, school_class: SchoolClass | None = None
) -> ClassProgress:
    """The practice of everyone, or only of those who have these names, or are in this class."""
    return database.read(lambda db: _class_progress(db, names, since, school_class))


def _class_progress(
    db: Connection, names: Sequence[str], since: date | None, school_class: SchoolClass | None
) -> ClassProgress:
    first_day, asked = since.isoformat() if since else "", {name_key(name): name for name in names}
    everyone = [person for person in people.everyone(db) if name_key(person.name) in asked or not asked]
    if school_class:
        everyone = [person for person in everyone if person.class_id == school_class.id]
    everyone.sort(key=lambda person: name_order(person.name))
    class_names, is_a_class = classes.class_names(db), school_class and school_class.id is not None
    children = [_progress_of(db, person, class_names.get(person.class_id), first_day) for person in everyone]
    children = [child for child in children if child.skills or is_a_class]
    without_data = _games_without_data(db, first_day)
    older_games = [(person.name, without_data[person.id]) for person in everyone if person.id in without_data]
    found = {name_key(child.name) for child in children} | {name_key(name) for name, _ in older_games}
    return ClassProgress(children, older_games, [name for key, name in asked.items() if key not in found], since)


def _progress_of(db: Connection, person: KnownPerson, class_name: str | None, first_day: str) -> ChildProgress:
    query = "SELECT game, rules FROM seats JOIN games ON id = game WHERE person = ? AND aid = 'practice'"
    skill_in = {game: _skill_under(rules) for game, rules in db.execute(query, (person.id,))}
    query = """SELECT game, response, faces, kind, total, copies_dice, out_by
               FROM seats JOIN practice_events USING (game, seat)
               WHERE person = ? AND aid = 'practice' AND NOT is_copy AND ifnull(day, '') >= ? ORDER BY id DESC"""
    events, by_skill = db.execute(query, (person.id, first_day)).fetchall(), defaultdict(list)
    for event in events:
        by_skill[skill_in.get(event[0], MIXED)].append(event)
    skills = [found for skill, rows in by_skill.items() if any((found := _skill_progress(skill, rows)).counts)]
    return ChildProgress(
        person.name, person.whole_name, class_name, person.skill, skills, partial(_skill_progress, MIXED, events)
    )


@cache
def _skill_under(rules_key: str) -> str:
    with suppress(*UNREADABLE):
        return skill_of(rules_from_key(rules_key))
    return MIXED


def _skill_progress(skill: str, newest_first: Sequence[Row]) -> SkillProgress:
    """What is damaged in an event matches no response, kind, total or roll, and so is left out."""
    answers: list[bool] = []
    by_kind, by_total, by_dice = (defaultdict[object, list[bool]](list) for _ in range(3))
    copied_dice, slips = 0, list[tuple[Faces, int]]()
    for _, response, faces, kind, total, copies_dice, out_by in newest_first:
        if (is_right := _IS_RIGHT_FIRST_TIME.get(response)) is not None:
            answers.append(is_right)
            by_kind[kind].append(is_right)
            by_total[total].append(is_right)
            by_dice[_DICE.get(faces)].append(is_right)
            copied_dice += bool(copies_dice)
        elif isinstance(out_by, int) and len(slips) < LONGEST_STRETCH:
            slips.append((_DICE.get(faces, ()), out_by))
    return SkillProgress(
        skill,
        PracticeCounts.of(Counter(event[1] for event in newest_first)),
        overall=Mastery.of(answers),
        kinds={kind: Mastery.of(by_kind[kind]) for kind in AnswerKind if kind in by_kind},
        totals={
            total: Mastery.of(by_total[total]) for total in sorted(key for key in by_total if isinstance(key, int))
        },
        copied_dice=copied_dice,
        slip_pattern=slip_pattern([out_by for _, out_by in slips]),
        wrong_operation=_wrong_operation(skill, slips),
        facts={dice: Fact.of(by_dice[dice]) for dice in sorted(set(_DICE.values())) if dice in by_dice},
        latest=Stretch.of(answers[:LONGEST_STRETCH]),
    )


def _wrong_operation(skill: str, slips: Sequence[tuple[Faces, int]]) -> WrongOperation | None:
    """The operation that gives at least half of these wrong tries, each with its dice and how far out it was."""
    if skill not in OPERATORS:
        return None
    right = _OPERATIONS[OPERATORS[skill]]
    tries = [(dice[1], dice[0], out_by) for dice, out_by in slips if len(dice) == 2]
    for sign, wrong in _OPERATIONS.items():
        times = sum(wrong(high, low) == right(high, low) + out_by for high, low, out_by in tries)
        if times >= _LEAST_WRONG_OPERATIONS and 2 * times >= len(slips):
            return WrongOperation(sign, times, len(slips))
    return None


def _games_without_data(db: Connection, first_day: str) -> dict[int, int]:
    """For each person, how many of their practice games were begun before practice was logged."""
    query = """SELECT person, count(*) FROM games JOIN seats ON game = id WHERE NOT logs_practice AND aid = 'practice'
               AND (?1 = '' OR date(played, 'unixepoch', 'localtime') >= ?1) GROUP BY person"""
    return dict(db.execute(query, (first_day,)))
