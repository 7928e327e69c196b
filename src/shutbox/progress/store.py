"""Reading each child's practice over all their games.

The triggers of migration 5 keep the counts, and its indexes lead to the latest answers, so nothing here reads a long
history.
"""

import json
from collections import Counter, defaultdict
from collections.abc import Sequence
from contextlib import suppress
from operator import index
from sqlite3 import Connection, Row
from typing import NamedTuple, TypeAlias

from shutbox.engine.names import name_key
from shutbox.play.practice_log import PracticeCounts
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


def read_progress(database: Database, names: Sequence[str] = ()) -> ClassProgress:
    """The practice of these children, or with no names of everyone. This may be called from any thread."""
    with database.on_this_thread() as own:
        return own.read(lambda db: _class_progress(db, names))


def _class_progress(db: Connection, names: Sequence[str]) -> ClassProgress:
    older_games, spellings = Counter[str](), {}
    for name, games in _games_without_data(db).items():
        older_games[name_key(name)] += games
        spellings[name_key(name)] = name
    spellings |= {name_key(name): name for name in _logged_names(db)}

    asked = {name_key(name): name for name in names}
    keys = sorted(key for key in spellings if key in asked or not asked)
    everyone = {key: _progress_of(db, spellings[key]) for key in keys}
    children = {key: child for key, child in everyone.items() if any(child.counts)}
    return ClassProgress(
        list(children.values()),
        [(spellings[key], older_games[key]) for key in keys if older_games[key]],
        [name for key, name in asked.items() if key not in children and not older_games[key]],
    )


def _progress_of(db: Connection, name: str) -> ChildProgress:
    responses: dict[Topic | None, Counter[Response]] = defaultdict(Counter)  # None stands for every topic together.
    for response, kind, total, times in _responses_of(db, name):
        for topic in {None, kind, total}:
            responses[topic][response] += times

    def mastery(topic: Topic | None) -> Mastery:
        counts = PracticeCounts.of(responses[topic])
        latest = _latest_answers(db, name, topic, 2 * LONGEST_STRETCH)
        return Mastery.of(Stretch(counts.rolls, counts.right_first_time), latest)

    totals = sorted(topic for topic in responses if isinstance(topic, int))
    return ChildProgress(
        name,
        PracticeCounts.of(responses[None]),
        overall=mastery(None),
        kinds={kind: mastery(kind) for kind in AnswerKind if kind in responses},
        totals={total: mastery(total) for total in totals},
    )


def _logged_names(db: Connection) -> list[str]:
    """Everyone who has begun a game in practice since practice was first logged."""
    return [str(row["name"]) for row in db.execute("SELECT name FROM practice_names")]


def _responses_of(db: Connection, name: str) -> list[_ResponseCount]:
    """All of one child's counts. If one is damaged, they are counted again from the events."""
    stored = "SELECT response, kind, total, times FROM practice_counts WHERE player = ? AND times IS NOT 0"
    with suppress(DamagedEntryError):
        return [_response_count(row) for row in db.execute(stored, (name_key(name),))]
    counted = """SELECT response, kind, ifnull(total, 0), count(*) FROM practice_events WHERE player = ?
                 GROUP BY response, kind, total"""
    found = []
    for row in db.execute(counted, (name_key(name),)):
        with suppress(DamagedEntryError):
            found.append(_response_count(row))
    return found


def _response_count(row: Row) -> _ResponseCount:
    response, kind, total, times = row
    with decoding("A count of practice is damaged."):
        if index(times) < 0:
            raise ValueError("a count is never negative")
        return _ResponseCount(Response(response), AnswerKind(kind) if kind else None, index(total) or None, times)


def _latest_answers(db: Connection, name: str, topic: Topic | None, limit: int) -> list[bool]:
    """Whether each of a child's last answers was right first time, the newest first: on one topic, or on any."""
    if topic is None:
        condition = "kind IS NOT NULL"
    elif isinstance(topic, AnswerKind):
        condition = "kind = :topic"
    else:
        condition = "total = :topic"
    query = f"""SELECT response = :right FROM practice_events WHERE player = :player AND {condition}
                ORDER BY id DESC LIMIT :limit"""
    values = {"right": Response.RIGHT_FIRST_TIME, "player": name_key(name), "topic": topic, "limit": limit}
    return [bool(is_right) for (is_right,) in db.execute(query, values)]


def _games_without_data(db: Connection) -> Counter[str]:
    """For each spelling of a name, the practice games that were begun before practice was logged."""
    query = """SELECT players, count(*) FROM games INDEXED BY unlogged_practice
               WHERE NOT logs_practice AND players LIKE '%"practice": true%' GROUP BY players"""
    found = Counter[str]()
    for players, games in db.execute(query):
        with suppress(DamagedEntryError), decoding("A game's players are damaged."):
            found.update({player.name: games for player in players_from_json(json.loads(players)) if player.practice})
    return found
