"""Two choices side by side, each on the grid of next rolls."""

from textual.geometry import Region, Size

from shutbox.analysis.reason import Prospect, Reason, ReasonKind
from shutbox.engine.actions import Shut
from shutbox.engine.dice import Faces
from shutbox.engine.tiles import as_list
from shutbox.reports.advice import as_order
from shutbox.reports.cells import cropped
from shutbox.reports.reasons import survival_words, worth_words
from shutbox.tui.kit.canvas import Canvas
from shutbox.tui.kit.picture import Picture
from shutbox.tui.kit.roll_grid import GridCell, draw_roll_grid, roll_grid_size

_GAP = 2
_WIDEST_HALF = 48
_ROWS_OF_WORDS = 2


class ReasonGrids(Picture[Reason | None]):
    """The better choice on the left. It needs 58 columns and 9 rows, and grows to use 98 and 22."""

    @staticmethod
    def draw(canvas: Canvas, view: Reason | None) -> None:
        if view is None:
            return
        width = min((canvas.width - _GAP) // 2, _WIDEST_HALF)
        grid = roll_grid_size(Size(width, canvas.height - _ROWS_OF_WORDS))
        width = min(width, grid.width + 10)
        height = min(grid.height + _ROWS_OF_WORDS + 1, canvas.height)
        left, top = (canvas.width - 2 * width - _GAP) // 2, (canvas.height - height) // 2
        are_best = (True, view.kind is ReasonKind.EQUAL)
        for prospect, worth, is_best in zip((view.better, view.other), worth_words(view), are_best, strict=True):
            _draw_half(canvas, Region(left, top, width, height), grid, prospect, worth, is_best=is_best)
            left += width + _GAP


def _draw_half(canvas: Canvas, half: Region, grid: Size, prospect: Prospect, worth: str, *, is_best: bool) -> None:
    """A heading, the grid and its count; what the choice is worth has a row of its own where there is one."""

    def write_row(y: int, wordings: list[str], ink: str, *, bold: bool = False) -> None:
        words = next((words for words in wordings if len(words) <= half.width), cropped(wordings[-1], half.width))
        canvas.write_centred(Region(half.x, y, half.width, 1), [words], ink, bold=bold)

    order = f"{'★ ' if is_best else ''}{as_order(prospect.choice)}"
    keeps = f", keep {as_list(prospect.kept)}" if isinstance(prospect.choice, Shut) and prospect.kept else ""
    write_row(half.y, [order + keeps, order], "good" if is_best else "text", bold=True)

    room = Region(half.x + (half.width - grid.width) // 2, half.y + 1, *grid)
    if prospect.kept:
        draw_roll_grid(canvas, room, _cells(prospect, "tile-better" if is_best else "tile"), prospect.dice)
    survival = survival_words(prospect)
    if room.bottom + 1 < half.bottom:
        write_row(room.bottom, [survival], "text")
        write_row(room.bottom + 1, [worth], "muted")
    else:
        write_row(room.bottom, [f"{survival}, {worth}", survival], "text")


def _cells(prospect: Prospect, paper: str) -> dict[Faces, GridCell]:
    """A roll with a move shows its total, or a star if it can shut the box."""
    return {
        faces: GridCell("★" if faces in prospect.finishers else str(sum(faces)), paper, "ink")
        for faces in prospect.survivors
    }
