"""Every roll of two dice as a 6 by 6 grid, or of one die as a single row, with some of the rolls marked."""

from collections.abc import Mapping
from typing import NamedTuple

from textual.geometry import Offset, Region, Size

from shutbox.engine.dice import FACES, SIDES, Faces
from shutbox.tui.kit.canvas import Canvas
from shutbox.tui.kit.theme import Depth

_LABEL_WIDTH = 2
# The room that a cell takes with the gap after it, largest first.
_PITCHES = (Size(6, 3), Size(5, 2), Size(4, 1), Size(3, 1))


class GridCell(NamedTuple):
    """How one roll is shown. The text must tell cells apart by itself, for terminals without colour."""

    text: str
    """At most two letters."""
    paper: str = "panel"
    ink: str = "muted"


_UNMARKED = GridCell("·")


def roll_grid_size(room: Size) -> Size:
    """The size of the largest grid of two dice that fits in this room, with its labels. The least is 20 by 7."""
    return _size_at(_pitch_for(room))


def draw_roll_grid(canvas: Canvas, room: Region, marked: Mapping[Faces, GridCell], dice: int = 2) -> None:
    """Draw from the top left of `room`. `marked` has each roll once, with its higher face first."""
    pitch = _pitch_for(room.size)
    corner = room.offset + Offset(_LABEL_WIDTH, 1)
    # Cells of one row have no gap above them, and with one beside them they would look like columns.
    width = pitch.width - 1 if pitch.height > 1 else pitch.width
    for face in FACES:
        canvas.write(corner.x + (face - 1) * pitch.width + width // 2, room.y, str(face), "muted")
    for row in FACES if dice == 2 else (1,):
        y = corner.y + (row - 1) * pitch.height
        if dice == 2:
            canvas.write(room.x, y + (pitch.height - 1) // 2, str(row), "muted")
        for column in FACES:
            faces = (max(row, column), min(row, column)) if dice == 2 else (column,)
            box = Region(corner.x + (column - 1) * pitch.width, y, width, pitch.height)
            _draw_cell(canvas, box, marked.get(faces, _UNMARKED))


def _draw_cell(canvas: Canvas, box: Region, cell: GridCell) -> None:
    middle = box.y + (box.height - 1) // 2
    if canvas.depth is Depth.NONE and cell.paper != _UNMARKED.paper:
        cell = cell._replace(paper="keypad")  # That is drawn reversed, which tells a marked cell from a label.
    has_paper = canvas.has_shades or cell.paper != _UNMARKED.paper
    if has_paper:
        canvas.fill(Region(box.x, middle, box.width, 1), cell.paper)
    if has_paper and box.height > 1:  # Half blocks make a cell taller, and still leave a gap between rows.
        canvas.edge(box.x, middle + 1, box.width, cell.paper, upper=True)
    if has_paper and box.height > 2:
        canvas.edge(box.x, middle - 1, box.width, cell.paper, upper=False)
    canvas.write(box.x + box.width // 2 + 1 - len(cell.text), middle, cell.text, cell.ink)


def _size_at(pitch: Size) -> Size:
    return Size(_LABEL_WIDTH + SIDES * pitch.width, 1 + SIDES * pitch.height)


def _pitch_for(room: Size) -> Size:
    fitting = (pitch for pitch in _PITCHES if room.region.contains_region(_size_at(pitch).region))
    return next(fitting, _PITCHES[-1])
