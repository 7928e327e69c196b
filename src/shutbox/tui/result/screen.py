"""A finished game."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from rich.console import Group
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import VerticalScroll
from textual.content import Content
from textual.widgets import Static

from shutbox.engine.record import finished_turns
from shutbox.reports import challenge
from shutbox.reports.advice import par_note
from shutbox.reports.result import round_by_round, standings
from shutbox.reports.review import KEY_TO_ACCOUNTS
from shutbox.session.consulting import review_of
from shutbox.session.controller import Controller
from shutbox.session.sitting import Sitting
from shutbox.tui.kit import routes
from shutbox.tui.kit.buttons import ButtonRow
from shutbox.tui.kit.guard import ResultGuard
from shutbox.tui.kit.keys import QUIT, SCROLL
from shutbox.tui.kit.page import Page
from shutbox.tui.kit.views import Heading, Offer
from shutbox.tui.result.banner import Banner, BannerView

if TYPE_CHECKING:
    from shutbox.analysis.review import Account, Review


class ResultScreen(Page[None]):
    """Who won, everyone's score, and the way to the next game."""

    CSS_PATH = "result.tcss"
    BINDINGS = [
        Binding("enter,space", "play_again", show=False, tooltip="Play again."),
        Binding("c,m,escape", "change_rules", show=False, tooltip="Change the players or the rules."),
        Binding("r", "review", show=False, tooltip="Review the game."),
        Binding("l", "lab", "Rule lab", tooltip="Open the rule lab."),
        Binding("s", "stats", "Stats", tooltip="Show bests, averages and streaks."),
        Binding("y", "copy", "Copy result", tooltip="Copy a daily's result."),
        SCROLL,
        QUIT,
    ]

    def __init__(self, controller: Controller, sitting: Sitting) -> None:
        super().__init__(Heading(controller.rules_name, "Game over"))
        self.controller = controller
        self._tally = challenge.sitting_tally(sitting.earlier, controller, box_is_over=True)
        self._guard = ResultGuard()
        self._guard.result_shown()

    def compose_body(self) -> ComposeResult:
        game, turns = self.controller.game, finished_turns(self.controller.steps)
        assert game.outcome is not None
        featured = game.outcome.winners[0] if game.outcome.winners else 0
        crowding = "crowded" if len(game.players) > 3 else ""
        yield Banner(BannerView(str(game.totals[featured]), str(game.outcome)), classes=crowding)
        with VerticalScroll(classes="panel reading"):
            news = [Content.styled(record, "bold $accent") for record in challenge.new_records(self.controller)]
            news += map(Content, filter(None, (self._tally, challenge.standing_records(self.controller))))
            if news:
                yield Static(Content("\n").join(news), classes="paragraph")
            if shared := challenge.daily_result(self.controller):
                yield Static(Content.styled(shared, "$success"), classes="paragraph")
            yield Static(self._standings(), id="standings")
            yield Static(id="par", classes="paragraph aside")
            if not game.rules.is_one_round:
                yield Static(round_by_round(game, turns))
        yield ButtonRow(
            Offer("Play again", "play_again"), Offer("Change rules", "change_rules"), Offer("Review", "review")
        )

    def on_mount(self) -> None:
        work = partial(review_of, self.controller.record, self.controller.steps, to_win=False)
        self.call_after_refresh(self.solve, "luck", work, self._show_luck)

    def _standings(self, accounts: Sequence[Account] = ()) -> Group:
        return standings(
            self.controller.game, finished_turns(self.controller.steps), accounts, narrow=self.app.size.width < 80
        )

    def _show_luck(self, review: Review) -> None:
        self.query_one("#standings", Static).update(self._standings(review.accounts))
        self.query_one("#par", Static).update(f"{par_note(review.par)} a box.\n{KEY_TO_ACCOUNTS}")

    def action_play_again(self) -> None:
        if not self.app.look.animation or self._guard.lets_through():
            self.go(routes.Play())

    def allows(self, action: str) -> bool:
        return action != "copy" or bool(self.controller.record.daily)

    def action_review(self) -> None:
        self.go(routes.ToReview(self.controller.whole_record))

    def action_stats(self) -> None:
        self.go(routes.ToRecords("stats"))

    def action_lab(self) -> None:
        self.go(routes.ToLab())

    def action_copy(self) -> None:
        self.app.copy_to_clipboard(challenge.daily_result(self.controller))
        self.notify("Copied, if your terminal allows it. It is also printed when you quit.")

    def action_change_rules(self) -> None:
        self.go(routes.ToSetup())
