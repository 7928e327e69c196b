"""The 6 by 6 grid of first rolls, with their totals, and those that end a turn marked."""

from textual.geometry import Region, Size

from shutbox.engine.dice import EVERY_ROLL
from shutbox.tui.kit.canvas import Canvas
from shutbox.tui.kit.picture import Picture
from shutbox.tui.kit.roll_grid import GridCell, draw_roll_grid, roll_grid_size
from shutbox.tui.lab.views import EXACT_INK, FirstRollsView

_DEAD, _SHUTTING = GridCell("×", "player-6", "ink"), GridCell("★", "tile-better", "ink")
_WORDS_WIDTH, _GAP = 28, 4


class FirstRolls(Picture[FirstRollsView]):
    """The grid, beside its title, its key and its count."""

    def draw(self, canvas: Canvas, view: FirstRollsView) -> None:
        size = roll_grid_size(Size(canvas.width - _WORDS_WIDTH - _GAP, canvas.height))
        left = (canvas.width - size.width - _GAP - _WORDS_WIDTH) // 2
        totals = {faces: GridCell(str(sum(faces)), ink=EXACT_INK) for faces in EVERY_ROLL}
        marked = totals | dict.fromkeys(view.dead, _DEAD) | dict.fromkeys(view.shutting, _SHUTTING)
        top = (canvas.height - size.height) // 2 if view.dice == 2 else canvas.height // 2 - 1
        draw_roll_grid(canvas, Region(left, top, *size), marked, view.dice)

        key = ["Each square has its total."]
        if view.is_revealed:
            key += ["× ends the turn", *(["★ shuts the box"] if view.shutting else [])]
        x, y = left + size.width + _GAP, (canvas.height - len(key) - 4) // 2
        canvas.write(x, y, "First rolls that end a turn", bold=True)
        for row, line in enumerate(key, start=y + 2):
            canvas.write(x, row, line, "muted")
        canvas.write(x, y + len(key) + 3, view.answer, EXACT_INK, bold=True)
