"""The strips around every screen: title, prompt, buttons and keys."""

from typing import NamedTuple

from rich.cells import cell_len
from textual.geometry import Region

from shutbox.tui.art.buttons import Button, draw_button
from shutbox.tui.art.canvas import Canvas, cropped, wrapped
from shutbox.tui.widgets.picture import Picture


class Heading(NamedTuple):
    subject: str = ""
    status: str = ""


class TitleBar(Picture[Heading]):
    def draw(self, canvas: Canvas, view: Heading) -> None:
        x = canvas.write(1, 0, "Shut the Box", "accent", bold=True) + 2
        status = cropped(view.status, canvas.width - x - 1)
        canvas.write_right(canvas.width - 1, 0, status, bold=True)
        if (room := canvas.width - x - cell_len(status) - 3) > 3:
            canvas.write(x, 0, cropped(view.subject, room), "muted")


class Line(NamedTuple):
    text: str = ""
    ink: str = "text"


def prompt_rows(width: int) -> int:
    return 1 if width >= 80 else 2


class Prompt(Picture[Line]):
    """One line, which borrows more rows only for a message that would be cut off."""

    def show(self, view: Line) -> None:
        super().show(view)
        if self.is_attached:
            self.on_resize()

    def on_resize(self) -> None:
        rows = max(len(wrapped(self.view.text, self.app.size.width - 2)), prompt_rows(self.app.size.width))
        if self.styles.height is None or self.styles.height.value != rows:
            self.styles.height = rows

    def draw(self, canvas: Canvas, view: Line) -> None:
        lines = wrapped(view.text, canvas.width - 2)
        for y, line in enumerate(lines):
            canvas.write(1, y, line, view.ink, bold=True)


class ButtonRow(Picture[tuple[Button, ...]]):
    def draw(self, canvas: Canvas, view: tuple[Button, ...]) -> None:
        spare = canvas.width - sum(button.width + 1 for button in view) + 1
        x = max(spare // 2, 0)
        for button in view:
            draw_button(canvas, Region(x, 0, button.width, canvas.height), button, leading=button is view[0])
            x += button.width + 1


class KeyBar(Picture[tuple[Button, ...]]):
    """The keys that work now, each clickable.

    Textual's `Footer` mounts a widget per key whenever the bindings change, which here is on every key press.
    """

    def draw(self, canvas: Canvas, view: tuple[Button, ...]) -> None:
        canvas.fill(canvas.area, "bar")
        keys = list(view)
        while len(keys) > 1 and _width(keys) + 2 * len(keys) - 1 > canvas.width:
            del keys[0]  # The first keys also have buttons; the last ones have only this bar.
        gap = min((canvas.width - _width(keys) - 1) // max(len(keys) - 1, 1), 3)
        x = 1
        for key in keys:
            end = canvas.write(canvas.write(x, 0, key.key, "accent", bold=True) + 1, 0, key.label)
            canvas.on_click(Region(x, 0, end - x, 1), key.action)
            x = end + gap


def _width(keys: list[Button]) -> int:
    return sum(len(key.key) + 1 + len(key.label) for key in keys)
