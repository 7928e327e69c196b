"""Each child's practice over all their games. Every function works inside a transaction.

The triggers of migration 5 keep the counts, and its indexes lead to the latest answers, so nothing here reads a long
history.
"""

import json
from collections import Counter
from contextlib import suppress
from operator import index
from sqlite3 import Connection, Row
from typing import NamedTuple, TypeAlias

from shutbox.engine.names import name_key
from shutbox.storage.database import DamagedEntryError, decoding
from shutbox.storage.practice_events import AnswerKind, Response
from shutbox.storage.record_file import players_from_json

Topic: TypeAlias = AnswerKind | int
"""A kind of move, or a total."""


class Responses(NamedTuple):
    """How often a child gave one response, with one kind of move and one total."""

    response: Response
    kind: AnswerKind | None
    total: int | None
    times: int


def logged_names(db: Connection) -> list[str]:
    """Everyone who has begun a game in practice since practice was first logged."""
    return [str(row["name"]) for row in db.execute("SELECT name FROM practice_names")]


def responses_of(db: Connection, name: str) -> list[Responses]:
    """All of one child's counts. If one is damaged, they are counted again from the events."""
    stored = "SELECT response, kind, total, times FROM practice_counts WHERE player = ? AND times IS NOT 0"
    with suppress(DamagedEntryError):
        return [_responses(row) for row in db.execute(stored, (name_key(name),))]
    counted = """SELECT response, kind, ifnull(total, 0), count(*) FROM practice_events WHERE player = ?
                 GROUP BY response, kind, total"""
    found = []
    for row in db.execute(counted, (name_key(name),)):
        with suppress(DamagedEntryError):
            found.append(_responses(row))
    return found


def _responses(row: Row) -> Responses:
    response, kind, total, times = row
    with decoding("A count of practice is damaged."):
        if index(times) < 0:
            raise ValueError("a count is never negative")
        return Responses(Response(response), AnswerKind(kind) if kind else None, index(total) or None, times)


def latest_answers(db: Connection, name: str, topic: Topic | None, limit: int) -> list[bool]:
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


def games_without_data(db: Connection) -> Counter[str]:
    """For each spelling of a name, the practice games that were begun before practice was logged."""
    query = """SELECT players, count(*) FROM games INDEXED BY unlogged_practice
               WHERE NOT logs_practice AND players LIKE '%"practice": true%' GROUP BY players"""
    found = Counter[str]()
    for players, games in db.execute(query):
        with suppress(DamagedEntryError), decoding("A game's players are damaged."):
            found.update({player.name: games for player in players_from_json(json.loads(players)) if player.practice})
    return found
