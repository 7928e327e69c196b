"""Confetti that falls for a moment and then hangs still, so that a screen left on costs no time."""

from textual.geometry import Region

from shutbox.tui.kit.canvas import Canvas
from shutbox.tui.kit.marks import colour_of

_CELLS_PER_PIECE = 18


def draw_confetti(canvas: Canvas, region: Region, frame: int) -> None:
    """The pieces as they are in this frame. Their places come from arithmetic, so every picture can be repeated."""
    for piece in range(region.area // _CELLS_PER_PIECE):
        scatter = pow(piece + 2, 17, 1_000_003)
        speed = 1 + piece % 2
        half_row = (scatter // region.width + frame * speed) % (2 * region.height)
        sign = "*+o"[piece % 3] if canvas.outlined else "▀▄"[half_row % 2]
        canvas.write(region.x + scatter % region.width, region.y + half_row // 2, sign, colour_of(piece))
