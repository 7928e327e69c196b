"""Saved games: go on with one, review it or delete it."""

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding
from textual.widgets import DataTable

from shutbox.engine.errors import ShutboxError
from shutbox.reports.history import HEADINGS, history_row
from shutbox.session.library import SavedGame
from shutbox.tui.art.canvas import cropped
from shutbox.tui.screens.confirm import Confirm
from shutbox.tui.screens.page import BACK, QUIT, Page
from shutbox.tui.widgets.bars import Heading

_BATCH = 200
_WIDEST_CELL = 28


class HistoryScreen(Page):
    BINDINGS = [
        Binding("c", "resume", "Continue"),
        Binding("r", "review", "Review"),
        Binding("d,delete", "delete", "Delete"),
        Binding("o", "older", "Older"),
        BACK,
        QUIT,
    ]

    def __init__(self) -> None:
        super().__init__(Heading("", "History"))
        self.table: DataTable[Text] = DataTable(cursor_type="row", classes="panel reading")
        self._games: list[SavedGame] = []
        self._limit = _BATCH

    def compose_body(self) -> ComposeResult:
        yield self.table

    def on_mount(self) -> None:
        self.table.add_columns(*HEADINGS)
        self._load()

    @property
    def _chosen(self) -> SavedGame:
        return self._games[self.table.cursor_row]

    def allows(self, action: str) -> bool:
        if action == "older":
            return len(self._games) == self._limit
        if action in ("resume", "review", "delete"):
            return bool(self._games) and not (action == "resume" and self._chosen.finished)
        return True

    def on_data_table_row_highlighted(self) -> None:
        self.show_keys()

    async def on_data_table_row_selected(self) -> None:
        await self.run_action("resume" if self.allows("resume") else "review")

    def action_resume(self) -> None:
        with self.explaining(ShutboxError):
            self.shutbox.resume(self.shutbox.host.resume(self._chosen.id))

    def action_review(self) -> None:
        with self.explaining(ShutboxError):
            record = self.shutbox.host.library.load(self._chosen.id).record
            self.shutbox.review(record, record.replay())

    def action_delete(self) -> None:
        game_id = self._chosen.id

        def delete() -> None:
            with self.explaining(ShutboxError):
                self.shutbox.host.library.delete(game_id)
            self._load()

        self.app.push_screen(Confirm(f"Delete game {game_id} for good?", "Delete", delete))

    def action_older(self) -> None:
        self._limit += _BATCH
        self._load()

    def _load(self) -> None:
        row = self.table.cursor_row
        with self.explaining(ShutboxError):
            self._games = self.shutbox.host.library.history(self._limit)
        self.table.clear()
        rows = (history_row(game, self.shutbox.host.rulebook.name_of(game.record.rules)) for game in self._games)
        self.table.add_rows([Text(cropped(cell, _WIDEST_CELL)) for cell in cells] for cells in rows)
        self.table.move_cursor(row=row)
        self.title_bar.show(Heading("" if self._games else "No saved games yet.", "History"))
        self.show_keys()
