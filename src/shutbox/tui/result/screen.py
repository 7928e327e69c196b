"""The result screen, which follows a finished game."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import HorizontalGroup, VerticalScroll
from textual.content import Content
from textual.widgets import Static

from shutbox.challenge.challenge import Challenges, day_of
from shutbox.night.standings import badges_for, tonight
from shutbox.people.roster import pupils
from shutbox.play.controller import Controller
from shutbox.play.narration import daily_result, is_graded, new_records
from shutbox.play.practice import slip_lines
from shutbox.play.sitting import Sitting
from shutbox.records.points_lost import grade_finished_game
from shutbox.solver.lazy import lazy_module
from shutbox.tui.kit import routes
from shutbox.tui.kit.animator import Animator
from shutbox.tui.kit.buttons import ButtonRow
from shutbox.tui.kit.keys import QUIT, ResultGuard
from shutbox.tui.kit.page import Page, going_to
from shutbox.tui.kit.views import Offer
from shutbox.tui.people import choose_pupil
from shutbox.tui.result.pictures import Celebration, Placings, Stars
from shutbox.tui.result.views import Headline, headline, placing_views, sums_done_views
from shutbox.tui.standings import StandingsPanel

if TYPE_CHECKING:
    from shutbox.review import grading, report
else:
    grading = lazy_module("shutbox.review.grading")
    report = lazy_module("shutbox.review.report")

_CONFETTI_FRAMES = 40
_OFFERS = (
    Offer("On to the face-up box", "go_on"),
    Offer("Play again", "play_again"),
    Offer("Next pupil", "next_pupil"),
    Offer("Change rules", "change_rules"),
    Offer("Face up", "challenge"),
    Offer("End the night", "end_night"),
)


class ResultScreen(Page[None]):
    """Who won, everyone's score, how the night stands, and the way to the next game."""

    CSS_PATH = "result.tcss"
    BINDINGS = [
        # Not Space, which rolls: a player who keeps tapping it would never see the result.
        Binding("enter", "play_again", show=False, tooltip="Play again."),
        Binding("enter", "go_on", show=False, tooltip="In today's challenge, go on to the face-up box."),
        Binding("t", "challenge", show=False, tooltip="After the classic daily, go on to that day's face-up box."),
        Binding("p", "next_pupil", show=False, tooltip="After practice, choose the next pupil."),
        Binding("c", "change_rules", show=False, tooltip="Change the players or the rules."),
        Binding("e", "end_night", show=False, tooltip="End the night, and see the podium."),
        Binding("r", "review", "Review", tooltip="Review the game."),
        Binding("y", "copy", "Copy result", tooltip="Copy a daily's result."),
        Binding("l", "lab", show=False, tooltip="Open the rule lab."),
        Binding("m,escape", "home", "Home", tooltip="Go to the home screen."),
        QUIT,
    ]

    action_change_rules = going_to(routes.ToSetup)
    action_end_night = going_to(routes.EndNight)
    action_lab = going_to(routes.ToLab)
    action_home = going_to(routes.ToHome)

    def __init__(self, controller: Controller, sitting: Sitting, challenges: Challenges) -> None:
        super().__init__(None)
        self.controller = controller
        self._badges = badges_for(sitting.database, controller.game.players)
        self._night = tonight(sitting.database) if len(controller.game.players) > 1 else None
        self._sitting = sitting
        is_lone_practice = [player.practice for player in controller.record.players] == [True]
        self._has_next_pupil = is_lone_practice and not controller.record.daily and len(pupils(sitting.database)) > 1
        self._is_in_challenge = challenges.of_game(controller) is not None
        self._records = new_records(controller)
        self.celebration = Celebration(headline(controller, self._badges, has_record=bool(self._records)))
        self._animator = Animator[Headline](self, self._show_headline, lambda: None)
        self._guard = ResultGuard()
        self._guard.result_shown()

    def compose_body(self) -> ComposeResult:
        game = self.controller.game
        yield self.celebration
        yield Static(Content(str(game.outcome)), id="outcome")
        with VerticalScroll(classes="reading"):
            if children := sums_done_views(self.controller):
                yield Stars(children)
            for line in slip_lines(self.controller.record, self.controller.practice_log):
                yield Static(Content(line), classes="paragraph")
            if self._night is not None:
                with HorizontalGroup(id="panels"):
                    headings = ("Left open", "Score") if game.rules.is_one_round else ("Last box", "Total")
                    yield Placings(placing_views(self.controller, self._badges), headings)
                    yield StandingsPanel(self._night)
            if self._records:
                yield Static(Content.styled("\n".join(self._records), "bold $accent"), classes="news")
            if is_graded(self.controller.record):
                yield Static(id="points-lost", classes="news")
            if not self._is_in_challenge and (shared := daily_result(self.controller)):
                yield Static(Content.styled(shared, "$success"), classes="news")
        yield ButtonRow(*(offer for offer in _OFFERS if self.allows(offer.action)))

    def on_mount(self) -> None:
        first = self.celebration.view
        if first.confetti and self.app.look.animation:
            self._animator.play([first._replace(confetti=frame) for frame in range(1, _CONFETTI_FRAMES)])
        if is_graded(self.controller.record):
            self.call_after_refresh(
                self.solve, "points lost", self._grade, self.query_one("#points-lost", Static).update
            )
        store_grades = partial(grade_finished_game, self._sitting.database, self.controller)
        self.call_after_refresh(self.solve, "grades", store_grades, lambda _: None)

    def _grade(self) -> str:
        return report.describe_points_lost(grading.review(self.controller.record, self.controller.steps))

    def on_screen_suspend(self, event: events.ScreenSuspend) -> None:
        self._animator.finish()

    def _show_headline(self, view: Headline) -> None:
        self.celebration.view = view

    def allows(self, action: str) -> bool:
        match action:
            case "end_night":
                return self._night is not None and self._night.games > 0
            case "next_pupil":
                return self._has_next_pupil
            case "go_on":
                return self._is_in_challenge
            case "play_again" | "change_rules":
                return not self._is_in_challenge
            case "challenge":
                return not self._is_in_challenge and day_of(self.controller.record) is not None
            case "copy":
                return not self._is_in_challenge and bool(self.controller.record.daily)
        return True

    def action_go_on(self) -> None:
        if not self.app.look.animation or self._guard.lets_through():
            self.action_challenge()

    def action_challenge(self) -> None:
        self.go(routes.ToChallenge(self.controller.player.name, day_of(self.controller.record)))

    def action_play_again(self) -> None:
        if not self.app.look.animation or self._guard.lets_through():
            self.go(routes.Play())

    def action_next_pupil(self) -> None:
        self.run_worker(choose_pupil(self.app, self._sitting))

    def action_review(self) -> None:
        self.go(routes.ToReview(self.controller.whole_record))

    def action_copy(self) -> None:
        self.app.copy_to_clipboard(daily_result(self.controller))
        self.notify("If it does not paste, select it with Shift held down. It is also printed when you quit.")
