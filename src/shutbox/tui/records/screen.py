"""Everyone's records, and the saved games: go on with one, review it or delete it."""

from collections.abc import Callable
from datetime import date, timedelta
from functools import partial
from typing import TypeVar

from textual import on, work
from textual.app import ComposeResult
from textual.binding import Binding
from textual.widgets import DataTable, TabbedContent, TabPane

from shutbox.challenge.challenge import Challenges
from shutbox.engine.errors import ShutboxError
from shutbox.engine.record import Player
from shutbox.night.past import DatedNight, read_nights
from shutbox.people.classes import classroom
from shutbox.progress.mastery import ClassProgress
from shutbox.progress.report import Inks
from shutbox.progress.store import read_progress
from shutbox.records.history import plan_deletion
from shutbox.records.stats import Person, read_people
from shutbox.tui.classes import switch_class
from shutbox.tui.kit import routes
from shutbox.tui.kit.dialogs import make_change
from shutbox.tui.kit.keys import BACK, QUIT
from shutbox.tui.kit.page import Page
from shutbox.tui.kit.theme import pen, style
from shutbox.tui.kit.views import Heading
from shutbox.tui.people import change_person
from shutbox.tui.records.calendar import CalendarTab, months_on
from shutbox.tui.records.history import HistoryTab, NightsTab
from shutbox.tui.records.people import PeopleTab
from shutbox.tui.records.progress import ProgressTab

T = TypeVar("T")

_ON_EVERY_TAB = ("show_tab", "list_actions", QUIT.action)


class RecordsScreen(Page[None]):
    CSS_PATH = "records.tcss"
    BINDINGS = [
        Binding("s", "show_tab('stats')", show=False, tooltip="Show each person's records."),
        Binding("h", "show_tab('history')", show=False, tooltip="List the saved games."),
        Binding("g", "show_tab('nights')", show=False, tooltip="List the game nights and their champions."),
        Binding("t", "show_tab('calendar')", show=False, tooltip="Show the calendar of daily challenges."),
        Binding("p", "show_tab('progress')", show=False, tooltip="Show how children are doing in practice."),
        Binding("left", "move_days(-1)", "Day", key_display="←↑↓→", tooltip="In the calendar, choose a day."),
        Binding("right", "move_days(1)", show=False),
        Binding("up", "move_days(-7)", show=False),
        Binding("down", "move_days(7)", show=False),
        Binding("pageup", "move_months(-1)", show=False, tooltip="Go back a month."),
        Binding("pagedown", "move_months(1)", show=False, tooltip="Go on a month."),
        Binding("enter", "show_day", "Show", tooltip="Show that day's challenge, with its text to paste."),
        Binding("enter", "play_day", "Play", tooltip="Play that day's challenge. A past day counts for no streak."),
        Binding("n", "next_person", "Person", tooltip="Show the next person's calendar."),
        Binding("tab", "next_panel", "Next panel", tooltip="Go between the people, their rule sets and the chart."),
        Binding(
            "e", "change_person", "Rename or remove", tooltip="Rename, merge or remove the person under the cursor."
        ),
        Binding("c", "resume", "Continue", tooltip="Continue the game under the cursor."),
        Binding("r", "review", "Review", tooltip="Review the game under the cursor."),
        Binding("d,delete", "delete", "Delete", tooltip="Delete the game under the cursor."),
        Binding("o", "older", "Older", tooltip="List older games too."),
        Binding("o", "change_order", "Order", tooltip="List the class by name, or by who needs help most."),
        Binding("enter", "show_child", "Details", tooltip="Show that child's skills and facts."),
        Binding("n", "next_child", "Next child", tooltip="Show the next child's page."),
        Binding("k", "switch_class", "Class", tooltip="Show another class's progress."),
        Binding("d", "choose_since", "Since", tooltip="Count only the practice since a certain day."),
        Binding("c", "save_csv", "Save CSV", tooltip="Save the class's progress for a spreadsheet."),
        Binding("escape", "show_class", "Back", tooltip="Go back from a child's page to the class."),
        BACK,
        QUIT,
    ]

    def __init__(self, tab: str, name: str | None = None, *, challenges: Challenges) -> None:
        """Open at the tab with this id. `name` is the person whose calendar is shown first."""
        super().__init__(Heading("", "Records"))
        self._sitting, self._tab = challenges.sitting, tab
        chart_ink = style(pen("baseline", "page"), self.app.depth)
        marks = (style(pen("ink", paper), self.app.depth) for paper in ("tile-better", "player-6"))
        self._people, self._progress = PeopleTab(self._sitting, chart_ink), ProgressTab(Inks(chart_ink, *marks))
        self._history, self._nights = HistoryTab(self._sitting.games, self._sitting.rulebook), NightsTab()
        seated = [Player(name)] if name else self._sitting.plan.players
        self._has_calendar = challenges.has_anybody_played()
        self._calendar = CalendarTab(challenges, challenges.possible_players(seated))

    def compose_body(self) -> ComposeResult:
        with TabbedContent(initial=self._tab):
            for pane in (self._people, self._history, self._nights, self._calendar, self._progress):
                # Showing a tab gives it the focus. If taking the focus showed a tab too, as it does in Textual,
                # two tabs that were chosen in quick succession would take turns for ever.
                pane.disable_messages(TabPane.Focused)
                yield pane

    def on_mount(self) -> None:
        for tab in ("nights", "progress"):  # Until they have been read.
            self._offer_tab(tab, has_data=False)
        self._offer_tab("calendar", has_data=self._has_calendar)
        self._load()

    def allows(self, action: str) -> bool:
        if action == "back":  # On a child's page, the same key goes back only as far as the class.
            return not self.allows("show_class")
        return action in _ON_EVERY_TAB or self._actions_of_tab().get(action, False)

    def _actions_of_tab(self) -> dict[str, bool]:
        """The actions that belong to the tab on show, and whether each works now."""
        match self._tab:
            case "stats":
                return {"next_panel": True, "change_person": self._people.chosen is not None}
            case "history" if self._history.chosen_id is not None:
                game = self._history.chosen_game  # None if it is damaged.
                return {
                    "resume": game is not None and not game.finished,
                    "review": game is not None,
                    "delete": True,
                    "older": self._history.may_have_older,
                }
            case "calendar":
                return {
                    **dict.fromkeys(("move_days", "move_months", "pick_day"), True),
                    "show_day": self._calendar.is_on_played_day,
                    "play_day": not self._calendar.is_on_played_day,
                    "next_person": len(self._calendar.names) > 1,
                }
            case "progress":
                return self._progress.actions()
        return {}

    @on(TabbedContent.TabActivated)
    def _enter_tab(self, message: TabbedContent.TabActivated) -> None:
        self._tab = message.pane.id or ""
        if isinstance(message.pane, CalendarTab | ProgressTab):
            message.pane.enter()
        else:
            message.pane.query("CursorList, DataTable").focus()  # The first of them.
        self.show_keys()

    @on(DataTable.RowHighlighted, "#games")
    def _move_cursor(self) -> None:
        self.show_keys()

    @on(DataTable.RowSelected, "#games")
    async def _open_game(self) -> None:
        await self.run_action("resume" if self.allows("resume") else "review")

    @on(DataTable.RowSelected, "#class")
    async def _open_child(self) -> None:
        await self.run_action("show_child")

    def _offer_tab(self, tab: str, *, has_data: bool) -> None:
        """A tab with nothing in it is not listed, though its key still leads there."""
        self.query_one(TabbedContent).get_tab(tab).display = has_data or tab == self._tab

    def action_show_tab(self, tab: str) -> None:
        self._offer_tab(tab, has_data=True)
        self.query_one(TabbedContent).active = tab

    def action_next_panel(self) -> None:
        self.focus_next(".panel")

    @work
    async def action_change_person(self) -> None:
        person = self._people.chosen
        if person and await change_person(self.app, self._sitting, person.name):
            self.go(routes.ToHome())  # Every tab, and any page below this one, may still show the old name.
            self.go(routes.ToRecords("stats"))

    def action_move_days(self, days: int) -> None:
        self._move_to_day(self._calendar.cursor + timedelta(days=days))

    def action_move_months(self, months: int) -> None:
        self._move_to_day(months_on(self._calendar.cursor, months))

    async def action_pick_day(self, ordinal: int) -> None:
        """A click chooses a day, and a second click shows it."""
        day = date.fromordinal(ordinal)
        if day == self._calendar.cursor:
            await self.run_action("show_day" if self.allows("show_day") else "play_day")
        self._move_to_day(day)

    def _move_to_day(self, day: date) -> None:
        self._calendar.move_to(day)
        self.show_keys()

    def action_show_day(self) -> None:
        self.go(routes.ToDayInCalendar(self._calendar.names[0], self._calendar.cursor, is_from_calendar=True))

    def action_play_day(self) -> None:
        self.go(routes.ToChallenge(self._calendar.names[0], self._calendar.cursor))

    def action_next_person(self) -> None:
        self._calendar.next_person()
        self.show_keys()

    def action_show_child(self) -> None:
        self._progress.enter_child()
        self.show_keys()

    def action_show_class(self) -> None:
        self._progress.enter()
        self.show_keys()

    def action_next_child(self) -> None:
        self._progress.next_child()

    def action_change_order(self) -> None:
        self._progress.change_order()

    @work
    async def action_choose_since(self) -> None:
        if await self._progress.ask_since():
            self._load_progress()

    @work
    async def action_switch_class(self) -> None:
        if await switch_class(self._sitting.database):
            self._load_progress()

    def action_save_csv(self) -> None:
        self._progress.save_csv()

    def action_resume(self) -> None:
        self.go(routes.Resume(self._history.chosen_id))

    def action_review(self) -> None:
        try:
            self.go(routes.ToReview(self._sitting.games.load(self._history.chosen_id).record))
        except ShutboxError as error:
            self.app.explain(error)

    @work
    async def action_delete(self) -> None:
        game_id = self._history.chosen_id
        if game_id is not None and await make_change(self.app, partial(plan_deletion, self._sitting, game_id)):
            self._load()

    def action_older(self) -> None:
        self._load(older=True)

    def _load(self, *, older: bool = False) -> None:
        try:
            self._history.load(older=older)
        except ShutboxError as error:
            self.app.explain(error)
        self.show_heading(Heading("No saved games yet." if self._history.chosen_id is None else "", "Records"))
        self._offer_tab("history", has_data=self._history.chosen_id is not None)
        self.show_keys()
        database, rulebook = self._sitting.database, self._sitting.rulebook
        self._load_progress()
        self.solve("nights", lambda: _or_why_not(partial(read_nights, database)), self._show_nights)
        self.solve("stats", lambda: _or_why_not(partial(read_people, database, rulebook)), self._show_people)

    def _load_progress(self) -> None:
        self._progress.room = room = classroom(self._sitting.database)
        read = partial(read_progress, self._sitting.database, (), self._progress.since, room.school_class)
        self.solve("progress", lambda: _or_why_not(read), self._show_progress)

    def _show_people(self, people: list[Person] | str) -> None:
        self._people.show(people)
        self.show_keys()

    def _show_nights(self, nights: list[DatedNight] | str) -> None:
        self._nights.show(nights)
        self._offer_tab("nights", has_data=bool(nights))

    def _show_progress(self, progress: ClassProgress | str) -> None:
        has_classes = bool(self._progress.room.others)
        self._offer_tab("progress", has_data=has_classes or isinstance(progress, str) or bool(progress.children))
        self._progress.show(progress)
        if self._tab == "progress":  # Until now there was no table to take the focus.
            self.action_show_class()


def _or_why_not(read: Callable[[], T]) -> T | str:
    try:
        return read()
    except ShutboxError as error:
        return str(error)
