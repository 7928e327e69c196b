"""The base of every widget that draws itself."""

from typing import TYPE_CHECKING, Generic, TypeVar, cast

from textual import events
from textual.geometry import Region
from textual.message import Message
from textual.strip import Strip
from textual.widget import Widget

from shutbox.tui.art.canvas import Canvas

if TYPE_CHECKING:
    from shutbox.tui.app import ShutboxApp

View = TypeVar("View")


class Picture(Widget, Generic[View]):
    """Draws one immutable value, and again only when the value, the size or the look changes.

    It uses Textual's line API: one widget paints a whole rack of tiles, so a key press needs no layout pass.
    """

    ALLOW_SELECT = False

    class Pressed(Message):
        """A click asked for an action, the same one that a key would run."""

        def __init__(self, action: str) -> None:
            super().__init__()
            self.action = action

    def __init__(self, view: View, *, id: str | None = None, classes: str | None = None) -> None:
        super().__init__(id=id, classes=classes)
        self.view = view
        self._drawn: tuple[object, Canvas] | None = None

    def show(self, view: View) -> None:
        if view != self.view:
            self.view = view
            self.redraw()

    def redraw(self) -> None:
        """Draw afresh, and send only the cells that changed to the terminal."""
        if self._drawn is None:
            return
        old, self._drawn = self._drawn[1], None
        if changes := self.canvas.changes_from(old):
            self.refresh(*changes)

    def draw(self, canvas: Canvas, view: View) -> None:
        raise NotImplementedError

    @property
    def canvas(self) -> Canvas:
        app = cast("ShutboxApp", self.app)
        inputs = (self.size, app.look, self.has_focus, app.has_room)
        if self._drawn is None or self._drawn[0] != inputs:
            self._drawn = inputs, Canvas(self.size, app.look, app.depth)
            if app.has_room and self.size:  # Otherwise a message covers the screen, and nothing need fit.
                self.draw(self._drawn[1], self.view)
        return self._drawn[1]

    def render_lines(self, crop: Region) -> list[Strip]:
        # A picture has no CSS border or padding, and its canvas minds the look: it can skip the styles pass.
        canvas = self.canvas
        return [canvas.strip(y).crop(crop.x, crop.right) for y in crop.line_range]

    def on_click(self, event: events.Click) -> None:
        spot = event.get_content_offset(self)
        if spot is not None and (action := self.canvas.action_at(*spot)):
            event.stop()
            self.press(action)

    def press(self, action: str) -> None:
        self.post_message(self.Pressed(action))
