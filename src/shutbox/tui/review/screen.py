"""Step back and forth through a game at the table."""

from __future__ import annotations

from enum import Enum, auto
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from textual.app import ComposeResult
from textual.binding import Binding
from textual.widgets import ContentSwitcher

from shutbox.engine.measure import Measure
from shutbox.engine.record import Record, Step
from shutbox.night.standings import badges_for
from shutbox.play.seats import speaks_of_strategy
from shutbox.play.sitting import Sitting
from shutbox.puzzles.puzzle import PuzzlePlan
from shutbox.solver.lazy import lazy_module
from shutbox.solver.reason import Reason
from shutbox.tui.kit import routes
from shutbox.tui.kit.help import HelpScreen
from shutbox.tui.kit.keys import BACK, HELP, QUIT, declared
from shutbox.tui.kit.page import Page
from shutbox.tui.review.replay import Replay
from shutbox.tui.review.summary import Summary
from shutbox.tui.tabletop.scores import figure_meanings
from shutbox.tui.tabletop.views import Frame
from shutbox.tui.tabletop.why import WhyDialog
from shutbox.tui.tabletop.widget import Tabletop

if TYPE_CHECKING:
    from shutbox.review import grading
    from shutbox.review.grading import Review
    from shutbox.solver import advice as advising
else:
    grading = lazy_module("shutbox.review.grading")
    advising = lazy_module("shutbox.solver.advice")


_ABOUT_STRATEGY = ("turning_point", "mistake", "only_mistakes", "best_play", "why", "retry", "more")


class Showing(Enum):
    """Which actions the arrow keys step through."""

    ALL = auto()
    MISTAKES = auto()
    BEST_PLAY = auto()


class Stop(NamedTuple):
    """One page of the review."""

    place: int
    """The number of one of the game's actions, counting from 1. Place 0 is the summary."""
    instead: Step | None = None
    """A step that best play made after parting from the player at that action."""


SUMMARY = Stop(0)


class ReviewScreen(Page[None]):
    """A summary, and then the tabletop as it stood at each action."""

    CSS_PATH = "review.tcss"
    BINDINGS = [
        Binding("right,space", "step(1)", "Step", key_display="→", priority=True, tooltip="Go to the next action."),
        Binding("left,backspace", "step(-1)", show=False, priority=True, tooltip="Go to the action before."),
        Binding("enter,down", "step(1)", show=False),
        Binding("up", "step(-1)", show=False),
        Binding("t,pagedown", "turn(1)", "Next turn", tooltip="Go to the next end of a turn."),
        Binding("pageup", "turn(-1)", show=False, tooltip="Go to the end of the turn before."),
        Binding("end", "end", show=False, priority=True, tooltip="Go to the last action."),
        Binding("p", "turning_point", show=False, tooltip="Go to the turning point."),
        Binding("m", "mistake", "Mistake", tooltip="Go to the next mistake."),
        Binding("o", "only_mistakes", show=False, tooltip="Step through the mistakes alone."),
        Binding("b", "best_play", show=False, tooltip="See where best play parted from you, and follow it."),
        Binding("a", "all", "All", tooltip="Step through every action again."),
        Binding("w", "why", "Why", tooltip="Set the choice beside a better one, or the next best."),
        Binding("r", "retry", show=False, tooltip="Try your mistakes again, as puzzles."),
        Binding("f", "more", "Figures", tooltip="In the summary, show more figures, such as the other scorings."),
        Binding("home", "summary", "Summary", tooltip="Show the summary."),
        HELP,
        BACK,
        QUIT,
    ]

    def __init__(self, record: Record, only_mistakes: bool = False, *, sitting: Sitting) -> None:
        super().__init__(None)
        badges = badges_for(sitting.database, [player.name for player in record.players])
        self.replay = Replay(record, sitting.rulebook.named(record.rules), badges)
        self._showing, self._stop = Showing.ALL, SUMMARY
        self.tabletop = Tabletop(self.replay.frame(0), id="action")
        self.summary = Summary(self.replay)
        self._opens_on_mistakes = only_mistakes

    def compose_body(self) -> ComposeResult:
        yield ContentSwitcher(self.summary, self.tabletop, initial="summary")

    def on_mount(self) -> None:
        work = partial(grading.review_to_read, self.replay.record, self.replay.steps)
        self.call_after_refresh(self.solve, "review", work, self._show_review)

    def _show_review(self, review: Review) -> None:
        self.replay.add_review(review)
        self.summary.show_review()
        if self._opens_on_mistakes and self.replay.mistakes and self._stop == SUMMARY:
            self.action_only_mistakes()
        else:
            self._show()

    def allows(self, action: str) -> bool:
        replay, stop = self.replay, self._stop
        match action:
            case "turning_point":
                return bool(replay.turning_point)
            case "mistake":
                return replay.mistakes not in ([], [stop.place]) and self._showing is not Showing.BEST_PLAY
            case "only_mistakes":
                return bool(replay.mistakes)
            case "best_play":
                return bool(replay.partings)
            case "all":
                return self._showing is not Showing.ALL
            case "why":
                verdict = replay.verdict(stop.place)
                return verdict is not None and len(verdict.advice.options) > 1 and not stop.instead
            case "retry":
                return replay.has_mistakes_to_retry
            case "more":
                return stop == SUMMARY and replay.review is not None and speaks_of_strategy(replay.record)
            case "summary":
                return stop != SUMMARY
        return True

    def action_step(self, direction: int) -> None:
        """Go one stop on or back. After the last mistake, or best play's last step, comes the summary."""
        stops = [SUMMARY, *self._stops()]
        index = max(stops.index(self._stop) + direction, 0)
        if index < len(stops):
            self._go(self._showing, *stops[index])
        elif self._showing is not Showing.ALL:
            self.action_summary()

    def action_turn(self, direction: int) -> None:
        steps = self.replay.steps
        limit = len(steps) if direction > 0 else 0
        places = range(self._stop.place + direction, limit, direction)
        self._go(Showing.ALL, next((place for place in places if steps[place - 1].after.finished_turn), limit))

    def action_summary(self) -> None:
        self._go(Showing.ALL, 0)

    def action_more(self) -> None:
        self.summary.show_more()

    def action_end(self) -> None:
        self._go(Showing.ALL, len(self.replay.steps))

    def action_place(self, place: int) -> None:
        """Go to the action that was clicked on a player's line."""
        self._go(Showing.ALL, place)

    def action_turning_point(self) -> None:
        self._go(Showing.ALL, self.replay.turning_point)

    def action_mistake(self) -> None:
        self._go(self._showing, self._next_of(self.replay.mistakes))

    def action_only_mistakes(self) -> None:
        self._go(Showing.MISTAKES, self.replay.mistakes[0])

    def action_best_play(self) -> None:
        self._go(Showing.BEST_PLAY, self._next_of(list(self.replay.partings)))

    def action_all(self) -> None:
        self._go(Showing.ALL, self._stop.place)

    def action_why(self) -> None:
        stop, verdict = self._stop, self.replay.verdict(self._stop.place)
        assert verdict is not None

        def show(reason: Reason) -> None:
            if self.is_active and self._stop == stop:
                self.app.push_screen(WhyDialog(reason))

        if verdict.reason:
            show(verdict.reason)
            return
        advice, played = verdict.advice, verdict.played
        rival = advice.runner_up if played is advice.best else advice.best
        self.solve(
            "why", partial(advising.reason_between, self.replay.steps[stop.place - 1].before, played, rival), show
        )

    def action_retry(self) -> None:
        self.go(routes.ToPuzzleRun(PuzzlePlan.for_mistakes_in(self.replay.record)))

    def action_help(self) -> None:
        rules = self.replay.named
        if not speaks_of_strategy(self.replay.record):
            keys = [binding for binding in declared(self.BINDINGS) if binding.action not in _ABOUT_STRATEGY]
            self.app.push_screen(HelpScreen(rules, keys, {}))
        else:
            has_company, meanings = len(self.replay.record.players) > 1, _terms(rules.rules.measure)
            terms = {term: meaning for term, meaning in meanings.items() if has_company or term != "win"}
            self.app.push_screen(HelpScreen(rules, self.BINDINGS, terms))

    def _next_of(self, places: list[int]) -> int:
        """The first of these places after the present one, going round to the start."""
        return next((place for place in places if place > self._stop.place), places[0])

    def _stops(self) -> list[Stop]:
        """What the arrow keys step through, after the summary."""
        replay = self.replay
        if self._showing is Showing.ALL:
            return [Stop(place) for place in range(1, len(replay.steps) + 1)]
        if self._showing is Showing.MISTAKES:
            return [Stop(place) for place in replay.mistakes]
        stops = []
        for place, box in replay.partings.items():
            positions = [step.before for step in box.steps]
            own_steps = box.steps[positions.index(replay.steps[place - 1].before) :]
            stops += [Stop(place), *(Stop(place, step) for step in own_steps)]
        return stops

    def _go(self, showing: Showing, place: int, instead: Step | None = None) -> None:
        self._stop = Stop(place, instead)
        self._showing = Showing.ALL if self._stop == SUMMARY else showing
        self._show()

    def _frame(self) -> Frame:
        replay, (place, instead) = self.replay, self._stop
        if self._showing is Showing.BEST_PLAY:
            return replay.best_play_frame(place, instead) if instead else replay.parting_frame(place)
        if self._showing is Showing.MISTAKES:
            return replay.frame(place, f"Mistake {replay.mistakes.index(place) + 1} of {len(replay.mistakes)}")
        return replay.frame(place)

    def _show(self) -> None:
        is_summary = self._stop == SUMMARY
        self.tabletop.show(self._frame())
        self.query_one(ContentSwitcher).current = "summary" if is_summary else "action"
        self.set_focus(self.summary if is_summary else None)
        self.show_keys()


def _terms(measure: Measure) -> dict[str, str]:
    return {
        "luck": f"{measure.unit.capitalize()} that the dice saved, against an average roll.",
        "lost": f"{measure.unit.capitalize()} that a choice cost, against the best one, marked ★.",
        **figure_meanings(measure),
    }
