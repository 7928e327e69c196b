"""The base of every widget that draws itself."""

from typing import Generic, TypeVar

from textual import events
from textual.message import Message
from textual.strip import Strip
from textual.widget import Widget

from shutbox.session.look import Look
from shutbox.tui.art.canvas import Canvas
from shutbox.tui.art.palette import Depth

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
            self.refresh()

    def redraw(self) -> None:
        """For a change that is not in the view, such as a cursor's."""
        self._drawn = None
        self.refresh()

    def draw(self, canvas: Canvas, view: View) -> None:
        raise NotImplementedError

    @property
    def canvas(self) -> Canvas:
        look: Look = getattr(self.app, "look", Look())
        depth: Depth = getattr(self.app, "depth", Depth.FULL)
        inputs = (self.view, self.size, look, self.has_focus)
        if self._drawn is None or self._drawn[0] != inputs:
            canvas = Canvas(self.size, look, depth)
            self.draw(canvas, self.view)
            self._drawn = inputs, canvas
        return self._drawn[1]

    def render_line(self, y: int) -> Strip:
        canvas = self.canvas
        return canvas.strip(y) if y < canvas.height else Strip.blank(canvas.width)

    def on_click(self, event: events.Click) -> None:
        spot = event.get_content_offset(self)
        if spot is not None and (action := self.canvas.action_at(*spot)):
            event.stop()
            self.press(action)

    def press(self, action: str) -> None:
        self.post_message(self.Pressed(action))
