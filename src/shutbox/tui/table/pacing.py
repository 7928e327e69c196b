"""The pace of play: no mashed key dismisses a result unseen, and computer players can be followed by eye."""

from collections.abc import Callable
from time import monotonic

from shutbox.tui.table.state import Stage, TableState

_LEAST_ON_SHOW = 0.7
_HAND_STILL_MOVING = 0.2
"""Presses closer together than this are a held or a drummed key."""

_HURRIED, _BEFORE_A_ROLL, _BEFORE_A_MOVE, _BETWEEN_COMPUTERS = 0.01, 0.7, 1.3, 2.5


def computers_pause(state: TableState) -> float | None:
    """The seconds until the computer's next step, or None if it has none to take."""
    if state.stage is Stage.COMPUTER and state.intent is not None:
        return _HURRIED if state.is_hurried else _BEFORE_A_MOVE if state.game.faces else _BEFORE_A_ROLL
    turn, session = state.game.finished_turn, state.session
    if state.stage is Stage.TURN_OVER and turn and not state.game.outcome:
        return _BETWEEN_COMPUTERS if session.player.bot and session.record.players[turn.seat].bot else None
    return None


class ResultGuard:
    def __init__(self, clock: Callable[[], float] = monotonic) -> None:
        self._clock = clock
        self._open_at = 0.0

    def result_shown(self) -> None:
        self._open_at = self._clock() + _LEAST_ON_SHOW

    def lets_through(self) -> bool:
        """Whether a press now may move on. A refused press keeps the guard up until the hand rests."""
        now = self._clock()
        if now >= self._open_at:
            return True
        self._open_at = max(self._open_at, now + _HAND_STILL_MOVING)
        return False
