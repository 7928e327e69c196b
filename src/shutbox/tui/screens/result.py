"""A finished game."""

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import VerticalScroll
from textual.widgets import Static

from shutbox.engine.presets import name_of
from shutbox.engine.record import finished_turns
from shutbox.reports.result import round_by_round, standings
from shutbox.session.session import Session
from shutbox.tui.art.buttons import Button
from shutbox.tui.screens.page import QUIT, Page
from shutbox.tui.table.pacing import ResultGuard
from shutbox.tui.widgets.banner import Banner, BannerView
from shutbox.tui.widgets.bars import ButtonRow, Heading


class ResultScreen(Page):
    BINDINGS = [
        Binding("enter,space", "play_again", "Play again"),
        Binding("c,C,escape", "change_rules", "Change rules"),
        QUIT,
    ]

    def __init__(self, session: Session) -> None:
        super().__init__(Heading(name_of(session.game.rules), "Game over"))
        self.session = session
        self._guard = ResultGuard()
        self._guard.result_shown()

    def compose_body(self) -> ComposeResult:
        game, turns = self.session.game, finished_turns(self.session.steps)
        assert game.outcome is not None
        featured = game.outcome.winners[0] if game.outcome.winners else 0
        yield Banner(BannerView(str(game.totals[featured]), str(game.outcome)))
        with VerticalScroll(classes="panel reading"):
            yield Static(standings(game, turns), classes="paragraph")
            if not game.rules.is_one_round:
                yield Static(round_by_round(game, turns))
        yield ButtonRow((Button("enter", "Play again", "play_again"), Button("c", "Change rules", "change_rules")))

    def action_play_again(self) -> None:
        if not self.shutbox.look.animation or self._guard.lets_through():
            self.shutbox.play(self.shutbox.plan)

    def action_change_rules(self) -> None:
        self.shutbox.set_up()
