"""Everyone's statistics, and the saved games: go on with one, review it or delete it."""

from rich.console import RenderableType
from rich.text import Text
from textual import on
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import VerticalScroll
from textual.widgets import DataTable, Static, TabbedContent, TabPane

from shutbox.engine.errors import ShutboxError
from shutbox.reports.cells import cropped
from shutbox.reports.history import HEADINGS, history_row
from shutbox.reports.stats import stats_report
from shutbox.session.library import Library, SavedGame
from shutbox.tui.kit import routes
from shutbox.tui.kit.dialogs import Confirm
from shutbox.tui.kit.keys import BACK, QUIT
from shutbox.tui.kit.page import Page
from shutbox.tui.kit.views import Heading

_BATCH = 200
_WIDEST_CELL = 28


class RecordsScreen(Page[None]):
    """A tab for each kind of record."""

    CSS_PATH = "records.tcss"
    BINDINGS = [
        Binding("s", "show_tab('stats')", show=False, tooltip="Show the statistics."),
        Binding("h", "show_tab('history')", show=False, tooltip="List the saved games."),
        Binding("c", "resume", "Continue", tooltip="Continue the game under the cursor."),
        Binding("r", "review", "Review", tooltip="Review it."),
        Binding("d,delete", "delete", "Delete", tooltip="Delete it."),
        Binding("o", "older", "Older", tooltip="List older games too."),
        BACK,
        QUIT,
    ]

    def __init__(self, library: Library, tab: str) -> None:
        super().__init__(Heading("", "Records"))
        self._library, self._tab = library, tab
        self._table: DataTable[Text] = DataTable(cursor_type="row", classes="reading")
        self._report = Static("Adding up…")
        self._games: list[SavedGame] = []
        self._limit = _BATCH

    def compose_body(self) -> ComposeResult:
        with TabbedContent(initial=self._tab):
            yield TabPane("Stats  s", VerticalScroll(self._report, classes="panel reading"), id="stats")
            yield TabPane("History  h", self._table, id="history")

    def on_mount(self) -> None:
        self._table.add_columns(*HEADINGS)
        self._load()

    @property
    def _chosen(self) -> SavedGame:
        return self._games[self._table.cursor_row]

    def allows(self, action: str) -> bool:
        has_games = self._tab == "history" and bool(self._games)
        match action:
            case "older":
                return has_games and len(self._games) == self._limit
            case "resume":
                return has_games and not self._chosen.finished
            case "review" | "delete":
                return has_games
        return True

    @on(TabbedContent.TabActivated)
    def _enter_tab(self, message: TabbedContent.TabActivated) -> None:
        self._tab = message.pane.id or ""
        message.pane.query_one(".reading").focus()
        self.show_keys()

    @on(DataTable.RowHighlighted)
    def _move_cursor(self) -> None:
        self.show_keys()

    @on(DataTable.RowSelected)
    async def _open_game(self) -> None:
        await self.run_action("resume" if self.allows("resume") else "review")

    def action_show_tab(self, tab: str) -> None:
        self.set_focus(None)  # A pane that holds the focus would make itself active again.
        self.query_one(TabbedContent).active = tab

    def action_resume(self) -> None:
        self.go(routes.Resume(self._chosen.id))

    def action_review(self) -> None:
        try:
            self.go(routes.ToReview(self._library.load(self._chosen.id).record))
        except ShutboxError as error:
            self.app.explain(error)

    def action_delete(self) -> None:
        game_id = self._chosen.id

        def delete(agreed: bool | None) -> None:
            if agreed:
                try:
                    self._library.delete(game_id)
                except ShutboxError as error:
                    self.app.explain(error)
                self._load()

        self.app.push_screen(Confirm(f"Delete game {game_id} for good?", "Delete"), delete)

    def action_older(self) -> None:
        self._limit += _BATCH
        self._load()

    def _load(self) -> None:
        row = self._table.cursor_row
        try:
            self._games = self._library.history(self._limit)
        except ShutboxError as error:
            self.app.explain(error)
        self._table.clear()
        for game in self._games:
            cells = history_row(game, self._library.rulebook.name_of(game.record.rules))
            self._table.add_row(*(Text(cropped(cell, _WIDEST_CELL)) for cell in cells))
        self._table.move_cursor(row=row)
        self.show_heading(Heading("" if self._games else "No saved games yet.", "Records"))
        self.show_keys()
        self.solve("stats", self._make_report, self._report.update)

    def _make_report(self) -> RenderableType:
        try:
            return stats_report(self._library.stats())
        except ShutboxError as error:
            return Text(str(error))
