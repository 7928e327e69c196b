"""The home screen's menu."""

from collections.abc import Iterable, Sequence

from rich.segment import Segment
from textual.binding import BindingType
from textual.content import Content
from textual.strip import Strip
from textual.widgets import OptionList
from textual.widgets.option_list import Option

from shutbox.tui.home.views import Row
from shutbox.tui.kit.keys import key_for


class Menu(OptionList):
    """Rows in groups. Each option's id is the action that it runs."""

    def show(self, groups: Sequence[Sequence[Row]], bindings: Iterable[BindingType], *, is_spaced: bool) -> None:
        """List these rows with their keys, and put the cursor on the first."""
        options: list[Option] = []
        for group in groups:
            if options and group and is_spaced:
                options.append(Option(" ", disabled=True))
            options += [Option(_words(row, key_for(row.action, bindings)), id=row.action) for row in group]
        self.set_options(options)
        self.highlighted = 0

    def render_line(self, y: int) -> Strip:
        """The row under the cursor takes the cursor's colours, against which its own would be lost."""
        line = super().render_line(y)
        if self.scroll_offset.y + y != self.highlighted:
            return line
        cursor = self.get_component_rich_style("option-list--option-highlighted")
        return Strip(Segment.apply_style(line, post_style=cursor), line.cell_length)


def _words(row: Row, key: str) -> Content:
    return Content.assemble((f"{key:>6}  ", "bold $accent"), (row.label, "bold"), (f"  {row.detail}", "$muted"))
