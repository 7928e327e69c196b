"""A practising child's stars, one for each sum."""

from textual.geometry import Region

from shutbox.tui.kit.canvas import Canvas
from shutbox.tui.tabletop.tray import PictureWithButtons
from shutbox.tui.tabletop.views import StarsView

_STAR = ("...#...", "..###..", "#######", ".#####.", ".##.##.", ".#...#.")
_STAR_PITCH, _STAR_ROWS = 8, 3
_ROOM_FOR_BUTTONS = 44
"""The buttons' widths and margins in tabletop.tcss, and a gap."""


class StarRow(PictureWithButtons[StarsView]):
    """The stars and buttons that a practising child sees in place of the list of moves."""

    def show(self, view: StarsView) -> None:
        self.view = view
        self.hand_out(view.buttons, tall_from=3)

    @staticmethod
    def draw(canvas: Canvas, view: StarsView) -> None:
        draw_stars(canvas, canvas.area.shrink((0, _ROOM_FOR_BUTTONS if view.buttons else 2, 0, 2)), view.earned)


def draw_stars(canvas: Canvas, area: Region, count: int, *, centred: bool = False) -> None:
    """A row of stars, as large as will fit. Too many for a row are given as one star and their number."""
    large_width = count * _STAR_PITCH - 1
    if area.height >= _STAR_ROWS and large_width <= area.width and not canvas.outlined:
        left = area.x + ((area.width - large_width) // 2 if centred else 0)
        for place in range(count):
            canvas.pixels(left + place * _STAR_PITCH, area.y, _STAR, {"#": "accent"})
        return
    row = " ".join("★" * count) if 2 * count <= area.width else f"★ × {count}"
    left = area.x + ((area.width - len(row)) // 2 if centred else 0)
    canvas.write(left, area.y + (1 if area.height >= _STAR_ROWS else 0), row, "accent", bold=True)
