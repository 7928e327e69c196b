"""Save a game in play. Each save is one transaction, and writes only what has changed since the last."""

import json
import time
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date, datetime
from sqlite3 import Row
from typing import NamedTuple

from shutbox.engine.game import Game
from shutbox.engine.record import Record, Step, finished_turns, scores_of
from shutbox.engine.standing import placings
from shutbox.play import daily
from shutbox.play.seeded_dice import count_rolls
from shutbox.storage import nights, people, practice_events
from shutbox.storage.career import Totals, totals_of
from shutbox.storage.connection import Connection
from shutbox.storage.errors import GoneError
from shutbox.storage.practice_events import PracticeEvent
from shutbox.storage.record_file import action_to_json, rules_key
from shutbox.storage.results import results_by_rules
from shutbox.storage.saved_game import SavedGame


class CareerChange(NamedTuple):
    """A person's ranked games under one rule set, added up without and with one game."""

    name: str
    before: Totals
    after: Totals


@dataclass(frozen=True)
class SaveState:
    """What the database held of a game after a save."""

    game_id: int | None = None
    play_order: int = 0
    actions: int = 0
    finished: bool = False
    practice_events: int = 0
    is_copy: bool = False
    """Whether this save found the game changed by another window, and went on as a copy."""
    careers: tuple[CareerChange, ...] = ()
    """One for each person, once a ranked game is finished."""
    daily_streak: int = 0
    """For a finished daily, the player's streak on its day."""

    @classmethod
    def of(cls, game: SavedGame) -> "SaveState":
        """The state of a game that has just been loaded."""
        return cls(game.id, game.play_order, len(game.record.actions), game.finished, len(game.practice_events))

    def cut_to(self, actions: int, events: int) -> "SaveState":
        """The state after an undo, which leaves at most this much of what is stored still true."""
        return replace(self, actions=min(self.actions, actions), practice_events=min(self.practice_events, events))


def save(
    db: Connection,
    last: SaveState,
    record: Record,
    steps: Sequence[Step],
    game: Game,
    practice: Sequence[PracticeEvent] = (),
) -> tuple[SaveState, Record]:
    """Store what has changed since `last`. The record comes back as seeded or helped if it can no longer be ranked.

    Raises `GoneError` if another window has deleted the game, or removed one of its players.
    """
    stored = _stored_game(db, last, record)
    is_copy = stored is not None and stored["play_order"] != last.play_order
    if stored:  # Another window may have marked the game, or have played on and shown the dice to come.
        is_seeded, is_helped = bool(stored["seeded"]) or is_copy, bool(stored["helped"])
        record = replace(record, seeded=record.seeded or is_seeded, helped=record.helped or is_helped)
    copied_events = last.practice_events if is_copy else 0
    if is_copy or not stored:
        # The daily is checked again here, where two windows cannot both find that they are first.
        record = daily.after_try(record, daily.first_try(db, record))
        last = SaveState(_add_game(db, record, copy_of=last.game_id if is_copy else None))

    game_id, is_over, totals = last.game_id, game.outcome is not None, json.dumps(game.totals)
    assert game_id is not None
    (play_order,) = db.execute("SELECT max(play_order) + 1 FROM games").fetchone()
    db.execute(
        "UPDATE games SET (played, play_order, totals, finished, helped, coach, awaits_call) = (?, ?, ?, ?, ?, ?, ?)"
        " WHERE id = ?",
        (time.time(), play_order, totals, is_over, record.helped, record.coach, record.awaits_call, game_id),
    )
    db.execute("DELETE FROM actions WHERE game = ? AND number >= ?", (game_id, last.actions))
    for number in range(last.actions, len(steps)):
        action = json.dumps(action_to_json(steps[number].action))
        db.execute("INSERT INTO actions VALUES (?, ?, ?)", (game_id, number, action))
    if any(player.practice for player in record.players):
        practice_events.store(db, game_id, practice, unchanged=last.practice_events, copied=copied_events)
    if last.finished:  # An undo has reopened it, or the result is about to be stored again.
        db.execute("UPDATE seats SET place = NULL, scores = NULL, lost = NULL WHERE game = ?", (game_id,))
    if is_over != last.finished and len(record.players) > 1:
        db.execute("UPDATE games SET night = ? WHERE id = ?", (nights.join_night(db) if is_over else None, game_id))
    if is_over:
        _store_result(db, game_id, game, steps)
    if daily.is_retry(record):
        daily.mark_first_try_if_helped(db, record, count_rolls(steps))

    state = SaveState(game_id, play_order, len(steps), is_over, len(practice), is_copy)
    if is_over and record.is_ranked:
        state = replace(state, careers=_careers(db, game_id, record))
        if record.daily:
            streak = daily.read_streak(db, record.players[0].name, record.rules, on=date.fromisoformat(record.daily))
            state = replace(state, daily_streak=streak.now)
    return state, record


def _stored_game(db: Connection, last: SaveState, record: Record) -> Row | None:
    """The game's row. There is none if it was never saved, or if the whole file has been replaced since."""
    for player in record.players:
        if not player.bot:
            people.current(db, player.name)
    row: Row | None = db.execute("SELECT * FROM games WHERE id = ?", (last.game_id,)).fetchone()
    if row is None and db.execute("SELECT 1 FROM deleted_games WHERE id = ?", (last.game_id,)).fetchone():
        raise GoneError(f"Game {last.game_id} has been deleted in another window, so it is no longer being saved.")
    return row if row and row["seed"] == str(record.seed) else None


def _add_game(db: Connection, record: Record, copy_of: int | None) -> int | None:
    """Begin a game with no actions, and return its number."""
    started, is_solo = datetime.now().astimezone().isoformat(timespec="seconds"), len(record.players) == 1
    modes = (record.seeded, record.real_dice, record.daily, record.skill)
    game_id = db.execute(
        """INSERT INTO games (played, play_order, started, rules, seed, is_solo, seeded, real_dice, daily, skill)
           VALUES (0, 0, ?, ?, ?, ?, ?, ?, ?, ?)""",
        (started, rules_key(record.rules), str(record.seed), is_solo, *modes),
    ).lastrowid
    columns = "seat, person, bot, bot_name, aid, head_start"
    if copy_of:  # A guest has no name by which to be found again.
        db.execute(
            f"INSERT INTO seats (game, {columns}) SELECT ?, {columns} FROM seats WHERE game = ?", (game_id, copy_of)
        )
    else:
        people.note_seen(db, *record.players)
        for seat, player in enumerate(record.players):
            row = (game_id, seat, *people.seat_columns(db, player))
            db.execute(f"INSERT INTO seats (game, {columns}) VALUES (?, ?, ?, ?, ?, ?, ?)", row)
    return game_id


def _store_result(db: Connection, game_id: int, game: Game, steps: Sequence[Step]) -> None:
    """Store everybody's place. Computers and guests have no records, and so no scores."""
    turns, place = finished_turns(steps), 1
    for tied in placings(game, turns):
        for seat in tied:
            db.execute(
                """UPDATE seats SET place = ?, scores = (SELECT ? FROM people WHERE id = person AND name IS NOT NULL)
                   WHERE game = ? AND seat = ?""",
                (place, json.dumps(scores_of(seat, turns)), game_id, seat),
            )
        place += len(tied)


def _careers(db: Connection, game_id: int, record: Record) -> tuple[CareerChange, ...]:
    query = "SELECT seat, person FROM seats WHERE game = ? AND scores IS NOT NULL ORDER BY seat"
    changes = []
    for seat, person in db.execute(query, (game_id,)).fetchall():
        after = results_by_rules(db, person, record.rules)[rules_key(record.rules)]
        before = [one._replace(is_in_play=True, scores=None) if one.game == game_id else one for one in after]
        totals = (totals_of(results, record.rules, ranked=True) for results in (before, after))
        changes.append(CareerChange(record.players[seat].name, *totals))
    return tuple(changes)
