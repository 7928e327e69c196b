"""The two things that the puzzle screen shows: a puzzle, and the end of a set."""

from textual.app import ComposeResult
from textual.containers import Container, Vertical
from textual.content import Content
from textual.widget import Widget
from textual.widgets import Static

from shutbox.tui.kit.buttons import ButtonRow
from shutbox.tui.kit.prompt import Prompt
from shutbox.tui.kit.title import Title
from shutbox.tui.puzzles.pictures import Headline, MarkTiles
from shutbox.tui.puzzles.views import EndingView, PuzzleFrame, share_rows
from shutbox.tui.tabletop.picker import Picker
from shutbox.tui.tabletop.rack import Rack
from shutbox.tui.tabletop.reason_grids import ReasonGrids
from shutbox.tui.tabletop.tray import Tray
from shutbox.tui.tabletop.views import TrayView

_WIDEST_BOX = 150


class PuzzlePanel(Container):
    """Shows a `PuzzleFrame`."""

    def __init__(self, frame: PuzzleFrame) -> None:
        super().__init__()
        self._frame = frame
        self._headline, self._rack, self._tray = Headline(frame.headline), Rack(frame.rack), Tray(TrayView())
        self._prompt, self._picker, self._grids = Prompt(frame.prompt), Picker(frame.picker), ReasonGrids(None)
        self._laid_out: object = None

    def compose(self) -> ComposeResult:
        self.show(self._frame)
        yield from (self._headline, self._rack, self._tray, self._prompt, self._picker, self._grids)

    def on_mount(self) -> None:
        # The style sheet hides this container, and a hidden widget is sent no `Resize`.
        self.screen.screen_layout_refresh_signal.subscribe(self, lambda _: self.show(self._frame))

    def show(self, frame: PuzzleFrame) -> None:
        """Hand each widget its part of the frame."""
        self._frame = frame
        self._share_room()
        self._headline.view, self._rack.view, self._prompt.view = frame.headline, frame.rack, frame.prompt
        if frame.tray:
            self._tray.show(frame.tray)
            self._picker.view = frame.picker
        else:
            self._grids.view = frame.reason

    def _share_room(self) -> None:
        frame, window = self._frame, self.app.size
        width = min(window.width, _WIDEST_BOX)
        heights = share_rows(
            window.height,
            tile_rows=frame.rack.rules.rows,
            prompt_rows=Prompt.rows_for(frame.prompt, width),
            is_asking=frame.tray is not None,
        )
        if self._laid_out == (window, heights):
            return
        self._laid_out = window, heights
        widgets: tuple[Widget, ...] = (self._headline, self._rack, self._tray, self._prompt, self._picker, self._grids)
        for widget, rows in zip(widgets, heights, strict=True):
            widget.styles.height = rows
        self.styles.padding = (0, (window.width - width) // 2)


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
