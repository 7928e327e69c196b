"""A line that says what to do next."""

from shutbox.tui.kit.canvas import Canvas, wrapped
from shutbox.tui.kit.picture import Picture
from shutbox.tui.kit.views import Line


def prompt_rows(width: int) -> int:
    """How many rows a prompt always has."""
    return 1 if width >= 80 else 2


class Prompt(Picture[Line]):
    """Borrows more rows only for a message that would be cut off."""

    def show(self, line: Line) -> None:
        """Set the view, and make room for it."""
        self.view = line
        if self.is_attached:
            self.on_resize()

    def on_resize(self) -> None:
        width = self.app.size.width
        rows = max(len(wrapped(self.view.text, width - 2)), prompt_rows(width))
        if self.styles.height is None or self.styles.height.value != rows:
            self.styles.height = rows

    def draw(self, canvas: Canvas, view: Line) -> None:
        for y, line in enumerate(wrapped(view.text, canvas.width - 2)):
            canvas.write(1, y, line, view.ink, bold=True)
