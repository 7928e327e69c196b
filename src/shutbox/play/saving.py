"""Save a game inside one transaction, allowing for other windows and for second tries at a daily."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date
from sqlite3 import Connection

from shutbox.engine.game import Game
from shutbox.engine.record import Record, Step
from shutbox.play import daily
from shutbox.play.undo import count_rolls
from shutbox.storage import games, practice_events, results, saver
from shutbox.storage.practice_events import PracticeEvent
from shutbox.storage.saver import SaveState, StoredCopy


def save(
    db: Connection,
    state: SaveState,
    record: Record,
    steps: Sequence[Step],
    game: Game,
    practice: Sequence[PracticeEvent] = (),
) -> tuple[SaveState, Record]:
    """Store what has changed since `state`. The record comes back as seeded or helped if it can no longer count."""
    stored = saver.compare(db, state, record)
    is_copy = stored is StoredCopy.CHANGED
    if is_copy:  # The other window may have shown the dice to come.
        record = replace(record, seeded=True)
    if stored is StoredCopy.AS_LEFT:
        is_helped = record.helped or games.is_helped(db, state.game_id)  # A retry in another window can mark it.
        record = replace(record, helped=is_helped, players=saver.stored_players(db, state.game_id, record))
    events_stored = 0 if stored is StoredCopy.MISSING else state.practice_events
    if stored is not StoredCopy.AS_LEFT:
        # The daily is checked again here, where two windows cannot both find that they are first.
        record = daily.after_try(record, first_daily_try(db, record))
        state = saver.insert(db, record)
    state = replace(saver.update(db, state, record, steps, game), is_copy=is_copy, practice_events=len(practice))

    assert state.game_id is not None
    if is_copy:
        practice_events.store_copies(db, state.game_id, record.players, practice[:events_stored])
    if any(player.practice for player in record.players):
        practice_events.store(db, state.game_id, record.players, practice, unchanged=events_stored)

    if daily.is_retry(record):
        _mark_first_try_if_helped(db, record, steps)
    elif record.daily and state.finished:
        streak = daily.read_streak(db, record.players[0].name, record.rules, on=date.fromisoformat(record.daily))
        state = replace(state, daily_streak=streak.now)
    return state, record


def first_daily_try(db: Connection, record: Record) -> daily.FirstTry | None:
    """The first try that this record's player made at its daily, if it is a daily and they made one."""
    if record.daily is None:
        return None
    game_id = results.first_daily_try(db, record.players[0].name, record.rules, record.daily)
    return None if game_id is None else daily.FirstTry(game_id, games.is_unfinished(db, game_id))


def _mark_first_try_if_helped(db: Connection, retry: Record, steps: Sequence[Step]) -> None:
    first_try = first_daily_try(db, retry)
    if first_try is None:
        return
    first_rolls = games.count_rolls(db, first_try.game_id)
    if daily.helps_first_try(first_try, first_rolls=first_rolls, retry_rolls=count_rolls(steps)):
        games.mark_helped(db, first_try.game_id)
