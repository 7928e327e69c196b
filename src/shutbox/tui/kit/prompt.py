"""A line that says what to do next."""

from shutbox.tui.kit.canvas import Canvas, wrapped
from shutbox.tui.kit.picture import Picture
from shutbox.tui.kit.views import Line


class Prompt(Picture[Line]):
    """A message in the middle of its rows."""

    @staticmethod
    def rows_for(line: Line, width: int) -> int:
        """How many rows the message needs."""
        return len(wrapped(line.text, width - 3))

    @staticmethod
    def draw(canvas: Canvas, view: Line) -> None:
        lines = wrapped(view.text, canvas.width - 3)
        for y, line in enumerate(lines, start=max(canvas.height - len(lines), 0) // 2):
            canvas.write(2, y, line, view.ink, bold=True)
