"""`Picture`, the base of every widget that paints itself, and `Prompt`, a picture of one message."""

from typing import Generic, TypeVar

from textual import events, getters
from textual.geometry import Region
from textual.strip import Strip
from textual.widget import Widget

from shutbox.tui.kit.base_app import BaseApp
from shutbox.tui.kit.canvas import Canvas, wrapped
from shutbox.tui.kit.views import Line

View = TypeVar("View")


class Picture(Widget, Generic[View]):
    """Draws one immutable value, and again only when the value, the size or the look changes.

    It uses Textual's line API: one widget paints a whole rack of tiles, so a key press needs no layout pass.
    """

    app = getters.app(BaseApp)

    def __init__(self, view: View, *, id: str | None = None, classes: str | None = None) -> None:
        super().__init__(id=id, classes=classes)
        self._view = view
        self._drawn: tuple[object, Canvas] | None = None

    @property
    def view(self) -> View:
        """What is shown. Unlike a `reactive`, setting it sends only the rows that change to the terminal."""
        return self._view

    @view.setter
    def view(self, view: View) -> None:
        if view == self._view:
            return
        self._view = view
        if self._drawn is not None:
            old, self._drawn = self._drawn[1], None
            if changes := self.canvas.changes_from(old):
                self.refresh(Region.from_union(changes))

    def show(self, view: View) -> None:
        self.view = view

    def draw(self, canvas: Canvas, view: View) -> None:
        """Paint the view on an empty canvas. Where this is a static method, a larger picture can stamp it.

        The canvas may have any size: while the window is being resized, the layout lags behind it.
        """
        raise NotImplementedError

    @property
    def canvas(self) -> Canvas:
        """The painted canvas, drawn again first if it is out of date."""
        app = self.app
        inputs = (self.outer_size, app.look, app.has_room)
        if self._drawn is None or self._drawn[0] != inputs:
            self._drawn = inputs, Canvas(self.outer_size, app.look, app.depth)
            if app.has_room and self.outer_size:  # Otherwise a message covers the screen, and nothing need fit.
                self.draw(self._drawn[1], self._view)
        return self._drawn[1]

    def render_lines(self, crop: Region) -> list[Strip]:
        # A picture has no CSS border or padding, and its canvas applies the look, so it can skip the styles pass.
        canvas = self.canvas
        return [canvas.strip(y).crop(crop.x, crop.right) for y in crop.line_range]

    async def on_click(self, event: events.Click) -> None:
        """A click runs one of the screen's actions, the same one that a key would."""
        spot = event.get_content_offset(self)
        action = spot is not None and self.canvas.action_at(*spot, is_second_click=event.chain == 2)
        if action and await self.app.run_action(action, self.screen):
            event.stop()


class Prompt(Picture[Line]):
    """A message in the middle of its rows."""

    @staticmethod
    def rows_for(line: Line, width: int) -> int:
        return len(wrapped(line.text, width - 3))

    @staticmethod
    def draw(canvas: Canvas, view: Line) -> None:
        lines = wrapped(view.text, canvas.width - 3)
        for y, line in enumerate(lines, start=max(canvas.height - len(lines), 0) // 2):
            canvas.write(2, y, line, view.ink, bold=True)
