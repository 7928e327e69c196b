"""The first screen: Enter plays, and everything else is one key away."""

from textual import events, on
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import HorizontalGroup, Vertical
from textual.widgets import OptionList

from shutbox.challenge.challenge import Challenges
from shutbox.engine.rules import Rules
from shutbox.engine.tiles import front
from shutbox.night.standings import tonight
from shutbox.play.plan import with_valid_head_starts
from shutbox.play.sitting import Sitting
from shutbox.storage.games import SavedGame
from shutbox.tui.home.menu import Menu
from shutbox.tui.home.views import Row, challenge_detail, game_detail, plan_detail
from shutbox.tui.kit import routes
from shutbox.tui.kit.keys import QUIT
from shutbox.tui.kit.page import Page
from shutbox.tui.kit.title import Title
from shutbox.tui.standings.widget import StandingsPanel
from shutbox.tui.tabletop.still import Still, StillView
from shutbox.tui.tabletop.views import RackView

_BOX = StillView(RackView(Rules(), Rules().fresh_board & ~front(4) & ~front(7)), faces=(5, 6))
_WIDTH_BEFORE_DETAIL = len(" enter  Continue  ")


class HomeScreen(Page[None]):
    """To add a row to the menu, give it a binding, an action and a place in `_rows`."""

    CSS_PATH = "home.tcss"
    AUTO_FOCUS = "Menu"
    BINDINGS = [
        Binding("enter", "play", show=False, tooltip="Play, or choose the row under the cursor."),
        Binding("down", "next_row", "Choose", key_display="↑↓"),
        Binding("p", "setup", show=False, tooltip="Choose the players and the rules."),
        Binding("c", "resume", show=False, tooltip="Continue the unfinished game."),
        Binding("t", "challenge", show=False, tooltip="Take today's challenge: one box and five puzzles."),
        Binding("z", "puzzles", show=False, tooltip="Solve puzzles at your level."),
        Binding("l", "lab", show=False, tooltip="Open the rule lab."),
        Binding("r", "records", show=False, tooltip="Show records and saved games."),
        Binding("e", "end_night", show=False, tooltip="End the night, with a podium."),
        Binding("question_mark", "how_to_play", "How to play", tooltip="See the game in four pictures."),
        Binding("s", "settings", "Settings", tooltip="Change how the game looks."),
        QUIT,
    ]

    def __init__(self, sitting: Sitting, challenges: Challenges) -> None:
        super().__init__(None)
        self._sitting, self._challenges = sitting, challenges
        self._unfinished: SavedGame | None = sitting.games.last_unfinished()
        self._night = tonight(sitting.database)
        self._challengers = challenges.challengers()
        self._puzzles_detail = self._read_puzzles_detail()
        self.menu = Menu()

    def compose_body(self) -> ComposeResult:
        with Vertical(id="home"):
            yield Title("SHUT THE BOX")
            yield Still(_BOX)
            with HorizontalGroup():
                yield self.menu
                if self._night.games:
                    yield StandingsPanel(self._night)

    def on_mount(self) -> None:
        self._show_menu()

    def on_screen_resume(self, event: events.ScreenResume) -> None:
        if not self.stack_updates:  # This is its first showing.
            return
        # The lab may have changed the rules, and the records may have lost a game.
        self._unfinished = self._sitting.games.last_unfinished()
        self._challengers = self._challenges.challengers()
        self._puzzles_detail = self._read_puzzles_detail()
        if tonight(self._sitting.database) != self._night:
            self.go(routes.ToHome())
        self._show_menu()

    def on_resize(self) -> None:
        self._show_menu()

    def allows(self, action: str) -> bool:
        if action == "resume":
            return self._unfinished is not None
        return action != "end_night" or bool(self._night.games)

    def _read_puzzles_detail(self) -> str:
        """The level, if it is clear whose, and they have begun."""
        name, *others = self._sitting.plan.people
        progress = None if others else self._challenges.puzzles.progress(name)
        return f"level {progress.level}" if progress and progress.best_run else "find the best move"

    def _rows(self, room: int) -> list[list[Row]]:
        plan, _ = with_valid_head_starts(self._sitting.plan)
        named = self._sitting.rulebook.named
        waiting = ""
        if game := self._unfinished:
            waiting = game_detail(game.record.players, named(game.record.rules).title, room)
        return [
            [
                Row("play", "Play", plan_detail(plan, named(plan.rules, plan.named).title, room + 4)),
                Row("setup", "Players and rules"),
                Row("resume", "Continue", waiting),
            ],
            [
                Row("challenge", "Today's challenge", challenge_detail(self._challengers, plan.players)),
                Row("puzzles", "Puzzles", self._puzzles_detail),
            ],
            [
                Row("lab", "Rule lab", "which rules work best?"),
                Row("records", "Records"),
                Row("end_night", "End the night"),
            ],
        ]

    def _show_menu(self) -> None:
        room = (self.menu.size.width or self.app.size.width) - _WIDTH_BEFORE_DETAIL
        groups = [[row for row in group if self.allows(row.action)] for group in self._rows(room)]
        self.menu.show(groups, self.BINDINGS, is_spaced=self.app.size.height >= 24)

    @on(OptionList.OptionSelected)
    async def _choose(self, message: OptionList.OptionSelected) -> None:
        await self.run_action(message.option_id or "")

    def action_next_row(self) -> None:
        self.menu.action_cursor_down()

    def action_play(self) -> None:
        self.go(routes.Play())

    def action_setup(self) -> None:
        self.go(routes.ToSetup())

    def action_resume(self) -> None:
        self.go(routes.Resume())

    def action_challenge(self) -> None:
        self.go(routes.ToChallenge())

    def action_puzzles(self) -> None:
        self.go(routes.ToPuzzles())

    def action_lab(self) -> None:
        self.go(routes.ToLab())

    def action_records(self) -> None:
        self.go(routes.ToRecords("stats"))

    def action_end_night(self) -> None:
        self.go(routes.EndNight())

    def action_how_to_play(self) -> None:
        self.go(routes.ToHowToPlay())

    def action_settings(self) -> None:
        self.go(routes.ToSettings())
