"""The pictures beside the lab's chart: the table of figures, and the grid of first rolls."""

from collections.abc import Sequence

from textual.geometry import Region, Size

from shutbox.engine.dice import EVERY_ROLL
from shutbox.text.tables import cropped
from shutbox.tui.kit.canvas import Canvas, wrapped
from shutbox.tui.kit.picture import Picture
from shutbox.tui.kit.roll_grid import GridCell, draw_roll_grid, roll_grid_size
from shutbox.tui.lab.views import EXACT_INK, Column, FiguresView, FirstRollsView

_SHORT_LABELS = {"Average score": "Average", "Rolls a turn": "Rolls", "Over in 1 roll": "One roll"}
_WIDEST_GAP = 12


class FigureTable(Picture[FiguresView]):
    """The table is painted, not a `DataTable`, since every frame of an experiment changes it."""

    def draw(self, canvas: Canvas, view: FiguresView) -> None:
        inside = canvas.panel(view.title).shrink((0, 1, 0, 1))
        labels, columns = _fitted(view, inside.width)
        for y, label in enumerate(labels, start=inside.y + 1):
            canvas.write(inside.x, y, label)
        end = inside.x + max(map(len, labels))
        spare_each = min((inside.width - _table_width(labels, columns)) // len(columns), _WIDEST_GAP)
        for column in columns:
            end += _width(column) + spare_each
            canvas.write_right(end, inside.y, column.heading, column.ink)
            for y, cell in enumerate(column.cells, start=inside.y + 1):
                canvas.write_right(end, y, cell, column.ink, bold=column.ink != "muted")
        if view.title_action:
            canvas.on_click(Region(inside.x, 0, len(view.title) + 2, 1), view.title_action)
        if view.last_row_action:
            canvas.on_click(Region(inside.x, inside.y + len(labels), inside.width, 1), view.last_row_action)
        _draw_notes(canvas, inside.shrink((len(labels) + 2, 0, 0, 0)), view.notes)


def _fitted(view: FiguresView, room: int) -> tuple[Sequence[str], Sequence[Column]]:
    """In a narrow table the labels are shortened, then a fourth column goes, and then the labels are cropped."""
    short = [_SHORT_LABELS.get(label, label) for label in view.labels]
    for columns in (view.columns, view.columns[:3]):
        for labels in (view.labels, short):
            if _table_width(labels, columns) <= room:
                return labels, columns
    return [cropped(label, max(room - sum(map(_width, columns)), 1)) for label in short], columns


def _table_width(labels: Sequence[str], columns: Sequence[Column]) -> int:
    return max(map(len, labels)) + sum(map(_width, columns))


def _width(column: Column) -> int:
    return 1 + max(map(len, (column.heading, *column.cells)))


def _draw_notes(canvas: Canvas, room: Region, notes: Sequence[str]) -> None:
    y = room.y
    for note in notes:
        lines = wrapped(note, room.width)
        if y + len(lines) > room.bottom:
            continue
        for line in lines:
            canvas.write(room.x, y, line)
            y += 1
        y += room.height > 12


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
