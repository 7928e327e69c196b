"""The animator, which plays a list of frames, and the confetti that several animations draw.

Whatever an animation shows has already happened, so dropping its frames is enough to finish it.
"""

from collections.abc import Callable
from typing import Generic, TypeVar

from textual.geometry import Region
from textual.timer import Timer
from textual.widget import Widget

from shutbox.tui.kit.canvas import Canvas
from shutbox.tui.kit.theme import colour_of

FrameType = TypeVar("FrameType")

SECONDS_PER_FRAME = 0.06
_CELLS_PER_PIECE = 18


class Animator(Generic[FrameType]):
    """Hands frames to `show` one after another, and calls `at_rest` after the last. At rest it has no timer."""

    def __init__(self, owner: Widget, show: Callable[[FrameType], None], at_rest: Callable[[], None]) -> None:
        self._owner, self._show, self._at_rest = owner, show, at_rest
        self._to_come: list[FrameType] = []
        self._timer: Timer | None = None

    @property
    def is_at_rest(self) -> bool:
        """Whether the last frame is on show."""
        return not self._to_come

    def play(self, frames: list[FrameType]) -> None:
        """Show these frames in place of any that are still to come."""
        self._to_come = frames
        self._advance()

    def end_on(self, frame: FrameType) -> None:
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


def draw_confetti(canvas: Canvas, region: Region, frame: int) -> None:
    """Draw one frame of confetti. Nothing is random, so the same frame always looks the same."""
    for piece in range(region.area // _CELLS_PER_PIECE):
        scatter = pow(piece + 2, 17, 1_000_003)
        speed = 1 + piece % 2
        half_row = (scatter // region.width + frame * speed) % (2 * region.height)
        sign = "*+o"[piece % 3] if canvas.outlined else "▀▄"[half_row % 2]
        canvas.write(region.x + scatter % region.width, region.y + half_row // 2, sign, colour_of(piece))
