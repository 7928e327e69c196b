"""The moment before a fair game, while its head starts are worked out."""

from collections.abc import Iterable
from functools import partial
from typing import TYPE_CHECKING

from textual import work
from textual.app import ComposeResult
from textual.binding import Binding
from textual.widgets import Static

from shutbox.play.plan import FairStart
from shutbox.play.sitting import Sitting
from shutbox.solver.lazy import lazy_module
from shutbox.tui.kit import routes
from shutbox.tui.kit.dialogs import choose
from shutbox.tui.kit.keys import QUIT
from shutbox.tui.kit.page import Page
from shutbox.tui.kit.views import Heading

if TYPE_CHECKING:
    from shutbox.people import fair
else:
    fair = lazy_module("shutbox.people.fair")

_ANSWERS = {True: "Yes, a beginner", False: "No, plays well"}


class FairScreen(Page[None]):
    """Works out the head starts, asks about anyone who is new, and then starts the game."""

    CSS_PATH = "setup.tcss"
    BINDINGS = [Binding("escape", "setup", "Players and rules", tooltip="Change the players or the rules."), QUIT]

    def __init__(self, sitting: Sitting) -> None:
        super().__init__(Heading("", "Make it fair"))
        self._sitting = sitting
        self._answers: dict[int, bool] = {}

    def compose_body(self) -> ComposeResult:
        yield Static("Working out head starts…", id="working")

    def on_mount(self) -> None:
        self.call_after_refresh(self._work_out)

    def _work_out(self) -> None:
        work = partial(fair.head_starts, self._sitting.database, self._sitting.plan, dict(self._answers))
        self.solve("head starts", work, self._ask_or_play)

    def _ask_or_play(self, start: FairStart) -> None:
        if start.seats_to_ask:
            self._ask_about_beginners(start.seats_to_ask)
        else:
            self.go(routes.Play(start))

    @work
    async def _ask_about_beginners(self, seats: Iterable[int]) -> None:
        for seat in seats:
            player = self._sitting.plan.players[seat]
            is_beginner = await choose(f"Is {player.name} a beginner?", _ANSWERS)
            if is_beginner is None:
                self.action_setup()
                return
            self._answers[seat] = is_beginner
            self._sitting.remember_beginner(player, is_beginner)
        self._work_out()

    def action_setup(self) -> None:
        self.go(routes.ToSetup())
