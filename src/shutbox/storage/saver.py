"""Save a game in progress. Each save writes only what has changed since the last successful one."""

import json
import os
import time
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import datetime
from enum import Enum, auto
from sqlite3 import Connection

from shutbox.engine.game import Game
from shutbox.engine.names import name_key
from shutbox.engine.record import Player, Record, Step, finished_turns, placings, scores_of
from shutbox.storage import people, practice_events, results
from shutbox.storage.database import DamagedEntryError, decoding
from shutbox.storage.games import SavedGame
from shutbox.storage.nights import join_night, night_at, remember_last_finish
from shutbox.storage.record_file import action_to_json, format_of, players_from_json, players_to_json, rules_key
from shutbox.storage.results import CareerChange


@dataclass(frozen=True)
class SaveState:
    """What the database held of a game after a save."""

    game_id: int | None = None
    revision: int = 0
    actions: int = 0
    finished: bool = False
    practice_events: int = 0
    is_copy: bool = False
    """Whether this save found the game changed by another window, and went on as a copy."""
    careers: tuple[CareerChange, ...] = ()
    """Each person's career before and after, once the game is finished."""
    daily_streak: int = 0
    """For a finished daily, the player's streak on its day."""

    @classmethod
    def of(cls, game: SavedGame) -> "SaveState":
        """The state of a game that has just been loaded."""
        return cls(game.id, game.revision, len(game.record.actions), game.finished, len(game.practice_events))

    def cut_to(self, actions: int, events: int) -> "SaveState":
        """The state after an undo, which leaves at most this much of what is stored still true."""
        return replace(self, actions=min(self.actions, actions), practice_events=min(self.practice_events, events))


class StoredCopy(Enum):
    """What has become of a game in the database since this window last saved it."""

    AS_LEFT = auto()
    CHANGED = auto()
    """Another window has played on."""
    MISSING = auto()
    """It was never saved, or was deleted, or the file was replaced."""


def compare(db: Connection, last: SaveState, record: Record) -> StoredCopy:
    """Whether the database still holds what `last` says."""
    row = db.execute("SELECT revision, seed FROM games WHERE id = ?", (last.game_id,)).fetchone()
    if row and row["revision"] == last.revision:
        return StoredCopy.AS_LEFT
    if row and row["seed"] == str(record.seed):
        return StoredCopy.CHANGED
    return StoredCopy.MISSING


def stored_players(db: Connection, game_id: int | None, record: Record) -> tuple[Player, ...]:
    """A stored game's players, whom another window may have renamed or removed since the game began."""
    (text,) = db.execute("SELECT players FROM games WHERE id = ?", (game_id,)).fetchone()
    if text != json.dumps(players_to_json(record.players)):
        with suppress(DamagedEntryError), decoding("A game's players are damaged."):
            return players_from_json(json.loads(text))
    return record.players


def update(db: Connection, last: SaveState, record: Record, steps: Sequence[Step], game: Game) -> SaveState:
    """Store the steps after the first `last.actions`, and the results if the game has ended or been reopened."""
    assert last.game_id is not None
    revision, finished = int.from_bytes(os.urandom(7), "big"), game.outcome is not None
    winners = game.outcome.winners if game.outcome else ()
    now = time.time()
    if last.finished and not finished:
        remember_last_finish(db)
    night = night_at(db, now) if finished and not last.finished and len(record.players) > 1 else None
    db.execute(
        """UPDATE games SET played = ?, revision = ?, helped = ?, coach = ?, unclaimed = ?, finished = ?, totals = ?,
           winners = ?, placings = ?, placings_revision = ? WHERE id = ?""",
        (
            now,
            revision,
            record.helped,
            record.coach,
            record.awaits_call,
            finished,
            json.dumps(game.totals),
            json.dumps(winners),
            json.dumps(placings(game, finished_turns(steps))) if finished else None,
            revision,
            last.game_id,
        ),
    )
    if night is not None:
        join_night(db, last.game_id, night)
    db.execute("DELETE FROM actions WHERE game = ? AND number >= ?", (last.game_id, last.actions))
    db.executemany(
        "INSERT INTO actions VALUES (?, ?, ?)",
        [(last.game_id, at, json.dumps(action_to_json(steps[at].action))) for at in range(last.actions, len(steps))],
    )
    careers = _set_results(db, last.game_id, record, steps, game) if finished or last.finished else ()
    return SaveState(last.game_id, revision, len(steps), finished, careers=careers)


def insert(db: Connection, record: Record) -> SaveState:
    """Begin a game with no actions, and an unfinished result for each person in it."""
    rules, started = rules_key(record.rules), datetime.now().astimezone().isoformat(timespec="seconds")
    players = json.dumps(players_to_json(record.players))
    game_id = db.execute(
        """INSERT INTO games (started, played, revision, rules, players, seed, seeded, real_dice, daily, logs_practice)
           VALUES (?, 0, 0, ?, ?, ?, ?, ?, ?, 1)""",
        (started, rules, players, str(record.seed), record.seeded, record.real_dice, record.daily),
    ).lastrowid
    if format_of(record) > 1:
        # An open window of version 1 would pass over the head starts and play on without them. It cannot read this
        # row, which stands before the first action, and so refuses the game.
        db.execute("INSERT INTO actions VALUES (?, -1, ?)", (game_id, json.dumps({"format": format_of(record)})))
    solo, unknown_dice = len(record.players) == 1, not (record.seeded or record.real_dice)
    names = [player.name for player in record.players if not player.bot]
    db.executemany(
        "INSERT INTO results (player, rules, game, name, solo, unknown_dice, daily) VALUES (?, ?, ?, ?, ?, ?, ?)",
        [(name_key(name), rules, game_id, name, solo, unknown_dice, record.daily) for name in names],
    )
    practice_events.remember_names(db, record.players)
    people.note_seen(db, record.players)
    return SaveState(game_id)


def _set_results(
    db: Connection, game_id: int, record: Record, steps: Sequence[Step], game: Game
) -> tuple[CareerChange, ...]:
    turns, outcome = finished_turns(steps), game.outcome
    return tuple(
        results.set_result(
            db,
            player.name,
            record.rules,
            game_id,
            scores_of(seat, turns) if outcome else None,
            counts=record.is_ranked,
            won=outcome is not None and seat in outcome.winners,
        )
        for seat, player in enumerate(record.players)
        if not player.bot
    )
