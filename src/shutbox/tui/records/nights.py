"""Past nights and their champions."""

from collections.abc import Sequence

from rich.text import Text
from textual import on
from textual.app import ComposeResult
from textual.content import Content
from textual.widgets import DataTable, Static, TabPane

from shutbox.night.past import HEADINGS, NO_NIGHTS, DatedNight, night_row
from shutbox.night.standings import standings_table
from shutbox.text.tables import cropped

_WIDEST_CELL = 40


class NightsTab(TabPane):
    """A row for each night, the latest first, and the standings of the one under the cursor."""

    def __init__(self) -> None:
        super().__init__("Nights  g", id="nights")
        self._table: DataTable[Text] = DataTable(cursor_type="row", id="past-nights")
        self._standings = Static(id="night-standings")
        self._nights: Sequence[DatedNight] = ()

    def compose(self) -> ComposeResult:
        yield self._table
        yield self._standings

    def show(self, nights: Sequence[DatedNight] | str) -> None:
        """List these nights, or say why they could not be read."""
        self._nights = () if isinstance(nights, str) else nights
        self._table.clear(columns=True).add_columns(*HEADINGS)
        self._table.add_rows([Text(cropped(cell, _WIDEST_CELL)) for cell in night_row(one)] for one in self._nights)
        if not self._nights:
            self._standings.update(Content(nights if isinstance(nights, str) else NO_NIGHTS))

    @on(DataTable.RowHighlighted)
    def _show_standings(self) -> None:
        if self._nights:
            self._standings.update(standings_table(self._nights[self._table.cursor_row].night))
