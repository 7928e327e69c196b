"""The end of a set: its summary, or why there was nothing to ask."""

from textual.app import ComposeResult
from textual.containers import Vertical
from textual.content import Content
from textual.geometry import Region
from textual.widgets import Static

from shutbox.tui.kit.buttons import ButtonRow
from shutbox.tui.kit.canvas import Canvas
from shutbox.tui.kit.picture import Picture
from shutbox.tui.kit.title import Title
from shutbox.tui.puzzles.views import MARK_SIGNS, EndingView


class Ending(Vertical):
    """Shows an `EndingView`."""

    def __init__(self, view: EndingView) -> None:
        super().__init__()
        self._view = view

    def compose(self) -> ComposeResult:
        yield Title(self._view.title)
        if self._view.marks:
            yield MarkTiles(self._view.marks)
        yield Static(Content("\n".join(self._view.lines)))
        yield ButtonRow(*self._view.offers)


class MarkTiles(Picture[tuple[bool | None, ...]]):
    """A tile for each answer, as large as lets them all stand in a row. Too many for that are left out."""

    def draw(self, canvas: Canvas, view: tuple[bool | None, ...]) -> None:
        width = next((width for width in (7, 5, 3, 1) if (width + 1) * len(view) <= canvas.width), 0)
        if not width:
            return
        height = min(max(width - 2, 1), canvas.height)
        left, top = (canvas.width - (width + 1) * len(view) + 1) // 2, (canvas.height - height) // 2
        for place, mark in enumerate(view):
            tile = Region(left + place * (width + 1), top, width, height)
            canvas.fill(tile, "tile-better" if mark else "tile-dimmed")
            if canvas.outlined and height > 1:
                canvas.outline(tile, "ink")
            canvas.write_centred(tile, [MARK_SIGNS[mark]], "ink", bold=True)
