"""Read one saved game. Every function works inside a transaction."""

import json
from dataclasses import dataclass, replace
from datetime import date
from functools import lru_cache
from operator import index
from sqlite3 import Row

from shutbox.engine.actions import Action
from shutbox.engine.errors import ShutboxError
from shutbox.engine.record import Record, Step
from shutbox.storage import people, practice_events
from shutbox.storage.connection import Connection
from shutbox.storage.errors import decoding
from shutbox.storage.practice_events import PracticeEvent
from shutbox.storage.record_file import action_from_json, rules_from_key
from shutbox.storage.results import scores_in

_LARGEST_ID = 2**63 - 1


@dataclass(frozen=True)
class SavedGame:
    """A game as the database holds it."""

    id: int
    play_order: int
    started: str
    finished: bool
    totals: list[int]
    winners: list[str]
    record: Record
    """The record, which has its actions only if the game came from `load`."""
    boxes: int
    """How many boxes the first seat finished, once the game is over."""
    steps: tuple[Step, ...] = ()
    practice_events: tuple[PracticeEvent, ...] = ()
    """The practising players' responses to each roll. These and the steps come only from `load`."""


def find(db: Connection, game_id: int) -> SavedGame:
    """A game without its actions."""
    row = row_of(db, game_id)
    query = "SELECT seats.*, name FROM seats LEFT JOIN people ON id = person WHERE game = ? ORDER BY seat"
    seats = db.execute(query, (game_id,)).fetchall()
    with decoding(_damage(game_id)):
        record = Record(
            rules_from_key(row["rules"]),
            people.seated(db, seats),
            seed=int(row["seed"]),
            seeded=bool(row["seeded"]),
            real_dice=bool(row["real_dice"]),
            daily=date.fromisoformat(row["daily"]).isoformat() if row["daily"] else None,
            helped=bool(row["helped"]),
            coach=bool(row["coach"]),
            awaits_call=bool(row["awaits_call"]),
            skill=row["skill"],
        )
        totals = [index(total) for total in json.loads(row["totals"])]
        if not totals or len(totals) != len(seats):
            raise ValueError("each player has one total")
    first = [player.name for player, seat in zip(record.players, seats, strict=True) if seat["place"] == 1]
    winners = first if len(seats) > 1 else []
    started, boxes = str(row["started"]), len(scores_in(seats[0]["scores"]) or ())
    return SavedGame(game_id, row["play_order"], started, bool(row["finished"]), totals, winners, record, boxes)


def load(db: Connection, game_id: int) -> SavedGame:
    """A whole game, which is known to replay."""
    game = find(db, game_id)
    record = replace(game.record, actions=actions_of(db, game_id))
    with decoding(_damage(game_id)):
        steps = tuple(record.replay())
        if game.finished and not steps[-1].after.outcome:
            raise ValueError("a finished game has its last moves")
    events = practice_events.of_game(db, game_id, _damage(game_id))
    return replace(game, record=record, steps=steps, practice_events=events)


def actions_of(db: Connection, game_id: int) -> tuple[Action, ...]:
    """A game's actions, each readable but not yet known to be legal."""
    rows = db.execute("SELECT number, action FROM actions WHERE game = ? ORDER BY number", (game_id,)).fetchall()
    with decoding(_damage(game_id)):
        if rows and rows[-1]["number"] != len(rows) - 1:
            raise ValueError("no action is missing")
        return tuple(_action(text) for _, text in rows)


def row_of(db: Connection, game_id: int) -> Row:
    """A game's own row, not decoded, so that even a damaged game has one."""
    row: Row | None = None
    if 0 < game_id <= _LARGEST_ID:
        row = db.execute("SELECT * FROM games WHERE id = ?", (game_id,)).fetchone()
    if row is None:
        raise ShutboxError(f"There is no saved game {game_id}. `shutbox history` lists them.")
    return row


def _damage(game_id: int) -> str:
    return f"Game {game_id} is damaged. `shutbox delete {game_id}` removes it."


@lru_cache(maxsize=1024)
def _action(text: str) -> Action:
    return action_from_json(json.loads(text))
