"""A list whose cursor shows on any terminal."""

from rich.segment import Segment
from rich.style import Style
from textual import getters
from textual.strip import Strip
from textual.widgets import OptionList

from shutbox.tui.kit.base_app import BaseApp
from shutbox.tui.kit.theme import Depth


class CursorList(OptionList):
    """For options of one line each. The stock list ignores `reverse`, which is all that a cursor has without colour."""

    app = getters.app(BaseApp)

    def cursor_style(self) -> Style | None:
        """What is laid over the row under the cursor."""
        return Style(reverse=True) if self.has_focus and self.app.depth is not Depth.FULL else None

    def render_line(self, y: int) -> Strip:
        """One row, with the cursor if it is there."""
        line = super().render_line(y)
        if self.scroll_offset.y + y != self.highlighted:
            return line
        return Strip(Segment.apply_style(line, post_style=self.cursor_style()), line.cell_length)
