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
from shutbox.session.host import Host
from shutbox.session.session import Session
from shutbox.tui.art.buttons import Button
from shutbox.tui.screens.page import QUIT, SCROLL, Page
from shutbox.tui.table.pacing import ResultGuard
from shutbox.tui.widgets.banner import Banner, BannerView
from shutbox.tui.widgets.bars import ButtonRow, Heading

if TYPE_CHECKING:
    from shutbox.analysis.review import Account, Review


class ResultScreen(Page):
    BINDINGS = [
        Binding("enter,space", "play_again", show=False),
        Binding("c,C,m,M,escape", "change_rules", show=False),
        Binding("r,R", "review", show=False),
        Binding("l,L", "lab", "Rule lab"),
        Binding("s,S", "stats", "Stats"),
        Binding("y,Y", "copy", "Copy result"),
        SCROLL,
        QUIT,
    ]

    def __init__(self, session: Session, host: Host) -> None:
        super().__init__(Heading(session.rules_name, "Game over"))
        self.session = session
        self._tally = challenge.sitting_tally(host.sitting.boxes, session, box_is_over=True)
        self._guard = ResultGuard()
        self._guard.result_shown()

    def compose_body(self) -> ComposeResult:
        game, turns = self.session.game, finished_turns(self.session.steps)
        assert game.outcome is not None
        featured = game.outcome.winners[0] if game.outcome.winners else 0
        crowding = "crowded" if len(game.players) > 3 else ""
        yield Banner(BannerView(str(game.totals[featured]), str(game.outcome)), classes=crowding)
        with VerticalScroll(classes="panel reading"):
            news = [Content.styled(record, "bold $accent") for record in challenge.new_records(self.session)]
            news += map(Content, filter(None, (self._tally, challenge.standing_records(self.session))))
            if news:
                yield Static(Content("\n").join(news), classes="paragraph")
            if shared := challenge.daily_result(self.session):
                yield Static(Content.styled(shared, "$success"), classes="paragraph")
            yield Static(self._standings(), id="standings")
            yield Static(id="par", classes="paragraph aside")
            if not game.rules.is_one_round:
                yield Static(round_by_round(game, turns))
        again, change = Button("enter", "Play again", "play_again"), Button("c", "Change rules", "change_rules")
        yield ButtonRow((again, change, Button("r", "Review", "review")))

    def on_mount(self) -> None:
        work = partial(review_of, self.session.record, self.session.steps, to_win=False)
        self.call_after_refresh(self.think, "luck", work, self._show_luck)

    def _standings(self, accounts: Sequence[Account] = ()) -> Group:
        return standings(
            self.session.game, finished_turns(self.session.steps), accounts, narrow=self.app.size.width < 80
        )

    def _show_luck(self, review: Review) -> None:
        self.query_one("#standings", Static).update(self._standings(review.accounts))
        self.query_one("#par", Static).update(f"{par_note(review.par)} a box.\n{KEY_TO_ACCOUNTS}")

    def action_play_again(self) -> None:
        if not self.shutbox.look.animation or self._guard.lets_through():
            self.shutbox.play(self.shutbox.plan)

    def allows(self, action: str) -> bool:
        return action != "copy" or bool(self.session.record.daily)

    def action_review(self) -> None:
        self.shutbox.review(self.session.record, self.session.steps)

    def action_stats(self) -> None:
        from shutbox.tui.screens.stats import StatsScreen

        self.app.push_screen(StatsScreen(self.shutbox.host))

    def action_lab(self) -> None:
        from shutbox.tui.screens.lab import LabScreen

        self.app.push_screen(LabScreen(self.shutbox.plan, self.shutbox.host))

    def action_copy(self) -> None:
        self.app.copy_to_clipboard(challenge.daily_result(self.session))
        self.notify("Copied, if your terminal allows it. It is also printed when you quit.")

    def action_change_rules(self) -> None:
        self.shutbox.set_up()
