"""Plays frames one after another."""

from collections.abc import Callable

from textual.timer import Timer
from textual.widget import Widget

from shutbox.tui.table.animation import SECONDS_PER_FRAME
from shutbox.tui.table.frame import Frame


class Projector:
    def __init__(self, owner: Widget, show: Callable[[Frame], None], at_rest: Callable[[], None]) -> None:
        self._owner, self._show, self._at_rest = owner, show, at_rest
        self._to_come: list[Frame] = []
        self._timer: Timer | None = None

    @property
    def is_at_rest(self) -> bool:
        return not self._to_come

    def play(self, frames: list[Frame]) -> None:
        self._to_come = frames
        self._advance()

    def end_on(self, frame: Frame) -> None:
        """Show this frame in place of the last one, without cutting an animation short."""
        if self._to_come:
            self._to_come[-1] = frame
        else:
            self.play([frame])

    def finish(self) -> None:
        self.play(self._to_come[-1:])

    def _advance(self) -> None:
        if self._timer:
            self._timer.stop()
        if not self._to_come:
            return
        self._show(self._to_come.pop(0))
        if self._to_come:
            self._timer = self._owner.set_timer(SECONDS_PER_FRAME, self._advance)
        else:
            self._at_rest()
