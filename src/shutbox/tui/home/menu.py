"""The home screen's menu."""

from collections.abc import Iterable, Sequence

from rich.style import Style
from textual.binding import BindingType
from textual.content import Content
from textual.widgets.option_list import Option

from shutbox.tui.home.views import Row
from shutbox.tui.kit.cursor_list import CursorList
from shutbox.tui.kit.keys import key_for


class Menu(CursorList):
    """Rows in groups. Each option's id is the action that it runs."""

    _listed: object = None

    def show(self, groups: Sequence[Sequence[Row]], bindings: Iterable[BindingType], *, is_spaced: bool) -> None:
        """List these rows with their keys, and put the cursor on the first."""
        if self._listed != (groups, is_spaced):  # A first frame asks several times, as the screen finds its size.
            self._listed = (groups, is_spaced)
            self._list(groups, bindings, is_spaced=is_spaced)
        self.highlighted = 0

    def _list(self, groups: Sequence[Sequence[Row]], bindings: Iterable[BindingType], *, is_spaced: bool) -> None:
        options: list[Option] = []
        for group in groups:
            if options and group and is_spaced:
                options.append(Option(" ", disabled=True))
            options += [Option(_words(row, key_for(row.action, bindings)), id=row.action) for row in group]
        self.set_options(options)

    def cursor_style(self) -> Style:
        """The cursor's own colours, against which those of a key and a detail would be lost."""
        return self.get_component_rich_style("option-list--option-highlighted")


def _words(row: Row, key: str) -> Content:
    return Content.assemble((f"{key:>6}  ", "bold $accent"), (row.label, "bold"), (f"  {row.detail}", "$muted"))
