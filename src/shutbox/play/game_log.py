"""What has happened in one game so far, and keeping its stored copy up to date."""

from dataclasses import replace
from typing import Any

from shutbox.engine.actions import Roll
from shutbox.engine.game import Game
from shutbox.engine.record import Record, Step, finished_turns
from shutbox.engine.results import Turn
from shutbox.play import saving
from shutbox.play.practice_log import PracticeLog
from shutbox.play.undo import count_rolls
from shutbox.storage.database import Database
from shutbox.storage.saver import SaveState


class GameLog:
    """The base of `Controller`, which decides what happens next. Without a database, nothing is stored."""

    def __init__(self, record: Record, database: Database | None) -> None:
        self.record = replace(record, actions=())
        """The game's players, rules and modes. Its actions are in `steps`."""
        self.steps = record.replay()
        self.save_state = SaveState()
        self.practice_log = PracticeLog()
        """What the practising players have done in this game."""
        self.is_saved = database is not None
        """Whether the last attempt to store the game worked."""
        self._database = database
        self._opening = record.opening()
        # Kept up to date, so that an action late in a long match costs no more than an early one.
        self._turns = finished_turns(self.steps)
        self._rolls = count_rolls(self.steps)

    @property
    def whole_record(self) -> Record:
        """The record with its actions."""
        return replace(self.record, actions=tuple(step.action for step in self.steps))

    @property
    def scores(self) -> list[int]:
        """The box's own score in each turn that is known to be over."""
        turns = self._turns[:-1] if self.record.awaits_call else self._turns
        return [turn.score for turn in turns]

    @property
    def last_turns(self) -> dict[int, Turn]:
        """Each seat's latest finished turn."""
        return {turn.seat: turn for turn in self._turns}

    def _known_position(self) -> Game:
        """The position as the players know it: a dead roll that has not been called yet still waits for a move."""
        if not self.steps:
            return self._opening
        before, action, after = self.steps[-1]
        if self.record.awaits_call and isinstance(action, Roll):
            return replace(before, faces=action.faces, finished_turn=None)
        return after

    def _append(self, step: Step) -> None:
        self.steps.append(step)
        self._rolls += count_rolls([step])
        self._turns += finished_turns([step])

    def _cut_to(self, point: int) -> None:
        """Keep only this many actions."""
        del self.steps[point:]
        self._turns = finished_turns(self.steps)
        self._rolls = count_rolls(self.steps)
        if self.record.real_dice:  # The roll was mistyped, so the child was asked the wrong sum.
            self.practice_log.forget_after(self._rolls)
        self.save_state = self.save_state.cut_to(point, len(self.practice_log.events))

    def _save(self, **changes: Any) -> None:
        """Make these changes to the record, and store whatever is new. If that fails, the next save catches up."""
        self.record = replace(self.record, **changes)
        if self._database is None or (not self.steps and self.save_state.game_id is None):
            return
        position, events = self._known_position(), self.practice_log.events
        saved = self._database.try_write(
            lambda db: saving.save(db, self.save_state, self.record, self.steps, position, events)
        )
        self.is_saved = saved is not None
        if saved:
            self.save_state, self.record = saved
            if self.save_state.is_copy:
                number = self.save_state.game_id
                self._database.warn(f"This game has moved on in another window. Yours goes on as game {number}.")
