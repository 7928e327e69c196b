"""Why one choice is better: two choices side by side on the grid of next rolls, and the dialog that shows them."""

from textual.app import ComposeResult
from textual.binding import Binding
from textual.content import Content
from textual.geometry import Region, Size
from textual.widgets import Static

from shutbox.engine.actions import Shut
from shutbox.engine.dice import Faces
from shutbox.engine.tiles import as_list
from shutbox.play.advice import as_order, grid_key, reason_words, survival_words, worth_words
from shutbox.solver.reason import Prospect, Reason, ReasonKind
from shutbox.text.tables import cropped
from shutbox.tui.kit.buttons import ButtonRow
from shutbox.tui.kit.canvas import Canvas
from shutbox.tui.kit.dialogs import Dialog
from shutbox.tui.kit.keys import QUIT
from shutbox.tui.kit.picture import Picture
from shutbox.tui.kit.roll_grid import GridCell, draw_roll_grid, roll_grid_size
from shutbox.tui.kit.views import Offer

_GAP = 2
_WIDEST_HALF = 48
_ROWS_OF_WORDS = 2


class ReasonGrids(Picture[Reason | None]):
    """Two grids of next rolls, the better choice's on the left. It needs 58 by 9 cells, and uses up to 98 by 22."""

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
        words = _headings(view, width), _captions(view, width, rows=height - grid.height - 1)
        halves = zip((view.better, view.other), are_best, *words, strict=True)
        for prospect, is_best, heading, captions in halves:
            canvas.write_centred(Region(left, top, width, 1), [heading], "good" if is_best else "text", bold=True)
            room = Region(left + (width - grid.width) // 2, top + 1, *grid)
            if prospect.kept:
                draw_roll_grid(canvas, room, _cells(prospect, "tile-better" if is_best else "tile"), prospect.dice)
            for y, (caption, ink) in enumerate(zip(captions, ("text", "muted"), strict=False), start=room.bottom):
                canvas.write_centred(Region(left, y, width, 1), [caption], ink)
            left += width + _GAP


def _headings(reason: Reason, width: int) -> list[str]:
    """Each choice, starred if it is best; and what each keeps, if there is room for both."""
    stars = ("★ ", "★ " if reason.kind is ReasonKind.EQUAL else "")
    orders, with_kept = [], []
    for star, prospect in zip(stars, (reason.better, reason.other), strict=True):
        orders.append(f"{star}{as_order(prospect.choice)}")
        keeps_some = isinstance(prospect.choice, Shut) and prospect.kept
        with_kept.append(f"{orders[-1]}, keep {as_list(prospect.kept)}" if keeps_some else orders[-1])
    return with_kept if max(map(len, with_kept)) <= width else [cropped(order, width) for order in orders]


def _captions(reason: Reason, width: int, rows: int) -> list[list[str]]:
    """For each choice, the rolls that it survives and what it is worth: on two rows, on one, or the first alone."""
    survivals = [survival_words(side, reason.rules) for side in (reason.better, reason.other)]
    pairs = [list(pair) for pair in zip(survivals, worth_words(reason), strict=True)]
    if rows > 1:
        return pairs
    joined = [", ".join(pair) for pair in pairs]
    return [[words] for words in (joined if max(map(len, joined)) <= width else survivals)]


def _cells(prospect: Prospect, paper: str) -> dict[Faces, GridCell]:
    """A roll with a move shows its total, or a star if it can shut the box."""
    return {
        faces: GridCell("★" if faces in prospect.finishers else str(sum(faces)), paper, "ink")
        for faces in prospect.survivors
    }


class WhyDialog(Dialog[None]):
    """Shows why one choice is better. It asks nothing, so any of the usual keys closes it."""

    CSS_PATH = "why.tcss"
    AUTO_FOCUS = ""
    BINDINGS = [Binding("escape,enter,space,w", "answer(None)"), QUIT]

    def __init__(self, reason: Reason) -> None:
        super().__init__(reason_words(reason))
        self._reason = reason

    def compose_controls(self) -> ComposeResult:
        yield ReasonGrids(self._reason)
        yield Static(Content(grid_key(self._reason)), classes="aside")
        yield ButtonRow(Offer("Close", "answer(None)"))
