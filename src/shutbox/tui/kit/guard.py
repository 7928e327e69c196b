"""No held or drummed key dismisses a result unseen."""

from collections.abc import Callable
from time import monotonic

_LEAST_ON_SHOW = 0.7
_HAND_STILL_MOVING = 0.2
"""Presses closer together than this are a held or a drummed key."""


class ResultGuard:
    """Says whether a key that moves on from a result should be obeyed."""

    def __init__(self, clock: Callable[[], float] = monotonic) -> None:
        self._clock = clock
        self._open_at = 0.0

    def result_shown(self) -> None:
        """Start the wait."""
        self._open_at = self._clock() + _LEAST_ON_SHOW

    def lets_through(self) -> bool:
        """Whether a press now may move on. A refused press keeps the guard up until the hand rests."""
        now = self._clock()
        if now >= self._open_at:
            return True
        self._open_at = max(self._open_at, now + _HAND_STILL_MOVING)
        return False
