"""Reading each child's practice over all their games.

The triggers of migration 5 keep the counts, and its indexes lead to the latest answers, so nothing here reads a long
history, unless it is asked to count from a certain day.
"""

import json
from collections import Counter, defaultdict
from collections.abc import Sequence
from contextlib import suppress
from datetime import date
from operator import index
from sqlite3 import Connection, Row
from typing import NamedTuple, TypeAlias

from shutbox.engine.names import name_key
from shutbox.play.practice_log import PracticeCounts, slip_pattern
from shutbox.progress.mastery import LONGEST_STRETCH, ChildProgress, ClassProgress, Mastery, Stretch
from shutbox.storage.database import DamagedEntryError, Database, decoding
from shutbox.storage.practice_events import AnswerKind, Response
from shutbox.storage.record_file import players_from_json

Topic: TypeAlias = AnswerKind | int
"""A kind of move, or a total."""


class _ResponseCount(NamedTuple):
    """How often a child gave one response, with one kind of move and one total."""

    response: Response
    kind: AnswerKind | None
    total: int | None
    times: int


def read_progress(database: Database, names: Sequence[str] = (), since: date | None = None) -> ClassProgress:
    """The practice of these children, or with no names of everyone. This may be called from any thread."""
    with database.on_this_thread() as own:
        return own.read(lambda db: _class_progress(db, names, since))


def _class_progress(db: Connection, names: Sequence[str], since: date | None) -> ClassProgress:
    first_day = since.isoformat() if since else ""
    older_games, spellings = Counter[str](), {}
    for name, games in _games_without_data(db, first_day).items():
        older_games[name_key(name)] += games
        spellings[name_key(name)] = name
    spellings |= {name_key(name): name for name in _logged_names(db)}

    asked = {name_key(name): name for name in names}
    keys = sorted(key for key in spellings if key in asked or not asked)
    everyone = {key: _progress_of(db, spellings[key], first_day) for key in keys}
    children = {key: child for key, child in everyone.items() if any(child.counts)}
    return ClassProgress(
        list(children.values()),
        [(spellings[key], older_games[key]) for key in keys if older_games[key]],
        [name for key, name in asked.items() if key not in children and not older_games[key]],
        since,
    )


def _progress_of(db: Connection, name: str, first_day: str) -> ChildProgress:
    responses: dict[Topic | None, Counter[Response]] = defaultdict(Counter)  # None stands for every topic together.
    for response, kind, total, times in _responses_of(db, name, first_day):
        for topic in {None, kind, total}:
            responses[topic][response] += times

    def mastery(topic: Topic | None) -> Mastery:
        counts = PracticeCounts.of(responses[topic])
        latest = _latest_answers(db, name, topic, first_day)
        return Mastery.of(Stretch(counts.rolls, counts.right_first_time), latest)

    totals = sorted(topic for topic in responses if isinstance(topic, int))
    return ChildProgress(
        name,
        PracticeCounts.of(responses[None]),
        overall=mastery(None),
        kinds={kind: mastery(kind) for kind in AnswerKind if kind in responses},
        totals={total: mastery(total) for total in totals},
        copied_dice=_copied_dice(db, name, first_day),
        slip_pattern=slip_pattern(_latest_slips(db, name, first_day)),
    )


def _copied_dice(db: Connection, name: str, first_day: str) -> int:
    query = """SELECT count(*) FROM practice_events INDEXED BY copied_dice
               WHERE player = ? AND copies_dice AND ifnull(day, '') >= ?"""
    return int(db.execute(query, (name_key(name), first_day)).fetchone()[0])


def _latest_slips(db: Connection, name: str, first_day: str) -> list[int]:
    query = """SELECT CAST(out_by AS INTEGER) FROM practice_events
               WHERE player = ? AND out_by IS NOT NULL AND ifnull(day, '') >= ? ORDER BY id DESC LIMIT ?"""
    return [out_by for (out_by,) in db.execute(query, (name_key(name), first_day, LONGEST_STRETCH))]


def _logged_names(db: Connection) -> list[str]:
    """Everyone who has begun a game in practice since practice was first logged."""
    return [str(row["name"]) for row in db.execute("SELECT name FROM practice_names")]


def _responses_of(db: Connection, name: str, first_day: str) -> list[_ResponseCount]:
    """One child's counts. From a certain day on, or if one is damaged, they are counted again from the events."""
    stored = "SELECT response, kind, total, times FROM practice_counts WHERE player = ? AND times IS NOT 0"
    if not first_day:
        with suppress(DamagedEntryError):
            return [_response_count(row) for row in db.execute(stored, (name_key(name),))]
    counted = """SELECT response, kind, ifnull(total, 0), count(*) FROM practice_events WHERE player = ?
                 AND ifnull(day, '') >= ? GROUP BY response, kind, total"""
    found = []
    for row in db.execute(counted, (name_key(name), first_day)):
        with suppress(DamagedEntryError):
            found.append(_response_count(row))
    return found


def _response_count(row: Row) -> _ResponseCount:
    response, kind, total, times = row
    with decoding("A count of practice is damaged."):
        if index(times) < 0:
            raise ValueError("a count is never negative")
        return _ResponseCount(Response(response), AnswerKind(kind) if kind else None, index(total) or None, times)


def _latest_answers(db: Connection, name: str, topic: Topic | None, first_day: str) -> list[bool]:
    """Whether each of a child's last answers was right first time, the newest first: on one topic, or on any."""
    if topic is None:
        condition = "kind IS NOT NULL"
    elif isinstance(topic, AnswerKind):
        condition = "kind = :topic"
    else:
        condition = "total = :topic"
    query = f"""SELECT response = :right FROM practice_events WHERE player = :player AND {condition}
                AND ifnull(day, '') >= :day ORDER BY id DESC LIMIT {2 * LONGEST_STRETCH}"""
    values = {"right": Response.RIGHT_FIRST_TIME, "player": name_key(name), "topic": topic, "day": first_day}
    return [bool(is_right) for (is_right,) in db.execute(query, values)]


def _games_without_data(db: Connection, first_day: str) -> Counter[str]:
    """For each spelling of a name, the practice games that were begun before practice was logged."""
    query = """SELECT players, count(*) FROM games INDEXED BY unlogged_practice
               WHERE NOT logs_practice AND players LIKE '%"practice": true%'
               AND (:day = '' OR date(played, 'unixepoch', 'localtime') >= :day) GROUP BY players"""
    found = Counter[str]()
    for players, games in db.execute(query, {"day": first_day}):
        with suppress(DamagedEntryError), decoding("A game's players are damaged."):
            found.update({player.name: games for player in players_from_json(json.loads(players)) if player.practice})
    return found
