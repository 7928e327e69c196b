"""A list whose cursor shows on any terminal."""

from rich.segment import Segment
from rich.style import Style
from textual import getters
from textual.strip import Strip
from textual.widgets import OptionList
from textual.widgets.option_list import Option

from shutbox.tui.kit.base_app import BaseApp
from shutbox.tui.kit.theme import Depth


def heading_row(words: str) -> Option:
    """A row that names the group of rows under it. The cursor skips it."""
    return Option(f"─ {words} ─", disabled=True)


class CursorList(OptionList):
    """A list of one-line options. Textual's own ignores `reverse`, the only way to show a cursor without colour."""

    app = getters.app(BaseApp)

    def cursor_style(self) -> Style | None:
        """The style to add to the row under the cursor, if any."""
        return Style(reverse=True) if self.has_focus and self.app.depth is not Depth.FULL else None

    def render_line(self, y: int) -> Strip:
        line = super().render_line(y)
        if self.scroll_offset.y + y != self.highlighted:
            return line
        return Strip(Segment.apply_style(line, post_style=self.cursor_style()), line.cell_length)
