"""Keeps one game in progress stored. It writes only what has changed since it last succeeded."""

import json
import os
import time
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from sqlite3 import Connection

from shutbox.engine.game import Game
from shutbox.engine.names import name_key
from shutbox.engine.record import Record, Step, finished_turns, scores_of
from shutbox.store import results
from shutbox.store.games import SavedGame
from shutbox.store.record_file import action_to_json, players_to_json
from shutbox.store.schema import rules_key
from shutbox.store.standing import Standing


@dataclass(frozen=True)
class SaveState:
    """What the database held of a game after a save."""

    game_id: int | None = None
    revision: int = 0
    actions: int = 0
    finished: bool = False
    is_copy: bool = False
    """Whether this save found the game changed by another window, and went on as a copy."""
    standings: tuple[tuple[Standing, Standing], ...] = ()
    """Each person's standing before and after, once the game is finished."""

    @classmethod
    def of(cls, game: SavedGame) -> "SaveState":
        return cls(game.id, game.revision, len(game.record.actions), game.finished)


def save(
    db: Connection, last: SaveState, record: Record, steps: Sequence[Step], game: Game
) -> tuple[SaveState, Record]:
    """Store the steps after the first `last.actions`. The record comes back marked if the game can no longer count."""
    row = db.execute("SELECT revision, seed FROM games WHERE id = ?", (last.game_id,)).fetchone()
    is_ours = row is not None and row["revision"] == last.revision
    is_copy = row is not None and not is_ours and row["seed"] == str(record.seed)
    if not is_ours:
        is_retry = record.daily and results.first_daily_try(db, record.players[0].name, record.rules, record.daily)
        record = replace(record, seeded=record.seeded or is_copy or bool(is_retry))
        last = SaveState(_insert(db, record))
    assert last.game_id is not None

    revision, finished = int.from_bytes(os.urandom(7), "big"), game.outcome is not None
    winners = game.outcome.winners if game.outcome else ()
    db.execute(
        """UPDATE games SET played = ?, revision = ?, helped = ?, coach = ?, unclaimed = ?, finished = ?, totals = ?,
           winners = ? WHERE id = ?""",
        (
            time.time(),
            revision,
            record.helped,
            record.coach,
            record.awaits_call,
            finished,
            *map(json.dumps, (game.totals, winners)),
            last.game_id,
        ),
    )
    db.execute("DELETE FROM actions WHERE game = ? AND number >= ?", (last.game_id, last.actions))
    db.executemany(
        "INSERT INTO actions VALUES (?, ?, ?)",
        [(last.game_id, at, json.dumps(action_to_json(steps[at].action))) for at in range(last.actions, len(steps))],
    )
    if record.daily and record.seeded:
        _mark_first_try(db, record, record.daily, last.game_id)
    standings = _set_results(db, last.game_id, record, steps, game) if finished or last.finished else ()
    return SaveState(last.game_id, revision, len(steps), finished, is_copy, standings), record


def _mark_first_try(db: Connection, record: Record, day: str, retry: int) -> None:
    """Once a second try at a daily has shown dice that the first has yet to roll, the first is helped."""
    rolls = "(SELECT count(*) FROM actions WHERE game = {} AND action LIKE '%roll%')"
    db.execute(
        f"""UPDATE games SET helped = 1
            WHERE id = ?1 AND NOT finished AND NOT helped AND {rolls.format("?1")} < {rolls.format("?2")}""",
        (results.first_daily_try(db, record.players[0].name, record.rules, day), retry),
    )


def _insert(db: Connection, record: Record) -> int | None:
    rules, started = rules_key(record.rules), datetime.now().astimezone().isoformat(timespec="seconds")
    players = json.dumps(players_to_json(record.players))
    game_id = db.execute(
        """INSERT INTO games (started, played, revision, rules, players, seed, seeded, real_dice, daily)
           VALUES (?, 0, 0, ?, ?, ?, ?, ?, ?)""",
        (started, rules, players, str(record.seed), record.seeded, record.real_dice, record.daily),
    ).lastrowid
    facts = (len(record.players) == 1, not (record.seeded or record.real_dice), record.daily)
    db.executemany(
        "INSERT INTO results (player, rules, game, name, solo, unknown_dice, daily) VALUES (?, ?, ?, ?, ?, ?, ?)",
        [(name_key(player.name), rules, game_id, player.name, *facts) for player in record.players if not player.bot],
    )
    return game_id


def _set_results(
    db: Connection, game_id: int, record: Record, steps: Sequence[Step], game: Game
) -> tuple[tuple[Standing, Standing], ...]:
    turns, outcome = finished_turns(steps), game.outcome
    return tuple(
        results.set_result(
            db,
            player.name,
            record.rules,
            game_id,
            scores_of(seat, turns) if outcome else None,
            counts=record.counts,
            won=outcome is not None and seat in outcome.winners,
        )
        for seat, player in enumerate(record.players)
        if not player.bot
    )
