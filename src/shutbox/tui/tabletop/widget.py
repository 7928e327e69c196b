"""The whole table: it shares out the room and hands each widget its part of a frame."""

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.geometry import Size

from shutbox.tui.kit.prompt import Prompt, prompt_rows
from shutbox.tui.tabletop.picker import Picker
from shutbox.tui.tabletop.rack import Rack
from shutbox.tui.tabletop.scoreboard import Scoreboard
from shutbox.tui.tabletop.tray import Tray
from shutbox.tui.tabletop.views import Frame

_NARROWEST_PICKER, _BARS = 26, 2


def share_rows(height: int, players: int, tile_rows: int) -> tuple[int, int]:
    """The heights of the rack and the tray. The panels take the rest."""
    panels = max(players + 2, 8 if tile_rows == 1 else 7) if height >= 20 else 6
    box = height - max(panels, min(height - 27, 13), min(players + 3, height - 13))
    if box >= 11 * tile_rows + 12:
        tray = 13
    elif box >= 6 * tile_rows + 8:
        tray = 7
    else:
        tray = 6 if box >= 3 * tile_rows + 9 else 5 if box >= 3 * tile_rows + 7 else 3
    return box - tray, tray


class Tabletop(Vertical):
    """Shows a `Frame`."""

    def __init__(self, frame: Frame) -> None:
        super().__init__()
        self.frame = frame
        self.rack, self.tray, self.prompt = Rack(frame.rack), Tray(frame.tray), Prompt(frame.prompt)
        self.picker, self.scoreboard = Picker(frame.picker), Scoreboard(frame.scores)
        self._scores_width, self._window = 0, Size()

    def compose(self) -> ComposeResult:
        self._share_room()  # Before the first paint, so that it is right the first time.
        yield from (self.rack, self.tray, self.prompt)
        yield Horizontal(self.picker, self.scoreboard, id="panels")

    def show(self, frame: Frame) -> None:
        """Hand each widget its part of the frame."""
        self.frame = frame
        if self.picker.display != bool(frame.picker.title):
            self.picker.display = bool(frame.picker.title)
            self._share_room()
        self.rack.view = frame.rack
        self.tray.show(frame.tray)
        self.prompt.show(frame.prompt)
        self.picker.view = frame.picker
        self.scoreboard.view = frame.scores
        if frame.scores.width_wanted() > self._scores_width and self.is_attached:
            self._share_room()

    def on_mount(self) -> None:
        self.screen.screen_layout_refresh_signal.subscribe(self, self._fit_window)

    def _fit_window(self, _: object) -> None:
        """The style sheet hides this container, and a hidden widget is sent no `Resize`."""
        if self.app.size != self._window:
            self._share_room()

    def _share_room(self) -> None:
        self._window = self.app.size
        size, scores = self._window - (0, _BARS), self.frame.scores
        self.rack.styles.height, self.tray.styles.height = share_rows(
            max(size.height, 18) - prompt_rows(size.width), len(scores.rows), self.frame.rack.rules.rows
        )
        self.tray.show(self.frame.tray)
        self._scores_width = max(self._scores_width, scores.width_wanted())  # It only grows, so nothing jitters.
        beside_picker = max(min(self._scores_width, size.width - _NARROWEST_PICKER), size.width // 2)
        self.scoreboard.styles.width = beside_picker if self.picker.display else size.width
