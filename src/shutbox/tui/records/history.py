"""The two lists of what has been played: the saved games, and the past nights with their champions."""

from collections.abc import Sequence

from rich.cells import cell_len
from rich.text import Text
from textual import on
from textual.app import ComposeResult
from textual.content import Content
from textual.widgets import DataTable, Static, TabPane

from shutbox.night import past
from shutbox.night.standings import standings_table
from shutbox.records.history import HEADINGS, history_row
from shutbox.storage.games import GameStore
from shutbox.storage.rulebook import Rulebook
from shutbox.storage.saved_game import SavedGame
from shutbox.text.tables import cropped
from shutbox.tui.kit.data_table import fill

_BATCH = 200
_WIDEST_CELL = 40
_FRAME = 3
"""The columns that the border and the scroll bar take."""


class HistoryTab(TabPane):
    """A row for each game, newest first. In a narrow window, each row takes two lines."""

    def __init__(self, games: GameStore, rulebook: Rulebook) -> None:
        super().__init__("History  h", id="history")
        self._store, self._rulebook = games, rulebook
        self._table: DataTable[Text] = DataTable(cursor_type="row", id="games")
        self._games: dict[int, SavedGame] = {}
        self._listed_ids: list[int] = []
        self._limit = _BATCH

    def compose(self) -> ComposeResult:
        yield self._table

    @property
    def chosen_id(self) -> int | None:
        return self._listed_ids[self._table.cursor_row] if self._listed_ids else None

    @property
    def chosen_game(self) -> SavedGame | None:
        """The game under the cursor, unless it is damaged."""
        return None if self.chosen_id is None else self._games.get(self.chosen_id)

    @property
    def may_have_older(self) -> bool:
        """Whether the list is full, so that older games may be left out."""
        return len(self._games) == self._limit

    def load(self, *, older: bool = False) -> None:
        """Read the games again, and with `older` another batch too. Raises `StoreError`."""
        if older:
            self._limit += _BATCH
        self._games = {game.id: game for game in self._store.history(self._limit)}
        self._listed_ids = sorted({*self._games, *self._store.damaged}, reverse=True)
        self._fill_table()

    def on_resize(self) -> None:
        self._fill_table()

    def _fill_table(self) -> None:
        rows = [[cropped(cell, _WIDEST_CELL) for cell in self._cells(game_id)] for game_id in self._listed_ids]
        widths = [max(map(cell_len, column)) + 2 for column in zip(HEADINGS, *rows, strict=True)]
        room = self.app.size.width - _FRAME
        if sum(widths) <= room:
            fill(self._table, HEADINGS, [list(map(Text, row)) for row in rows])
        else:
            half = (room - widths[0]) // 2 - 2
            tall_rows = [
                (Text(number), _two_lines(result, players, half), _two_lines(rules, started, half))
                for number, started, result, players, rules in rows
            ]
            fill(self._table, ("Game", "Result, players", "Rules, started"), tall_rows, height=2)

    def _cells(self, game_id: int) -> tuple[str, ...]:
        if game := self._games.get(game_id):
            return history_row(game, self._rulebook.named(game.record.rules).title)
        return str(game_id), "", "damaged", "", ""


def _two_lines(upper: str, lower: str, width: int) -> Text:
    return Text.assemble((cropped(upper, width), "bold"), "\n", (cropped(lower, width), "dim"))


class NightsTab(TabPane):
    """A row for each night, the latest first, and the standings of the one under the cursor."""

    def __init__(self) -> None:
        super().__init__("Nights  g", id="nights")
        self._table: DataTable[Text] = DataTable(cursor_type="row", id="past-nights")
        self._titles, self._standings = Static(id="titles"), Static(id="night-standings")
        self._nights: Sequence[past.DatedNight] = ()

    def compose(self) -> ComposeResult:
        yield self._titles
        yield self._table
        yield self._standings

    def show(self, nights: Sequence[past.DatedNight] | str) -> None:
        """List these nights, or say why they could not be read."""
        self._nights = () if isinstance(nights, str) else nights
        rows = [[Text(cropped(cell, _WIDEST_CELL)) for cell in past.night_row(one)] for one in self._nights]
        fill(self._table, past.HEADINGS, rows)
        self._titles.update(Content(past.titles_line(self._nights)))
        if not self._nights:
            self._standings.update(Content(nights if isinstance(nights, str) else past.NO_NIGHTS))

    @on(DataTable.RowHighlighted)
    def _show_standings(self) -> None:
        if self._nights:
            self._standings.update(standings_table(self._nights[self._table.cursor_row].night))
