"""A few words that can be clicked, or focused and pressed."""

from textual.binding import Binding
from textual.message import Message

from shutbox.tui.art.canvas import Canvas
from shutbox.tui.widgets.picture import Picture


class Link(Picture[str], can_focus=True):
    BINDINGS = [Binding("enter,space", "follow", show=False)]

    class Followed(Message):
        def __init__(self, link: "Link") -> None:
            super().__init__()
            self.link = link

    def draw(self, canvas: Canvas, view: str) -> None:
        if self.has_focus:
            canvas.fill(canvas.area, "cursor")
        canvas.write(0, 0, view, "accent", bold=self.has_focus)
        canvas.on_click(canvas.area, "follow")

    def press(self, action: str) -> None:
        self.action_follow()

    def action_follow(self) -> None:
        self.post_message(self.Followed(self))
