"""Step back and forth through a game at the table."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from textual.app import ComposeResult
from textual.binding import Binding
from textual.widgets import ContentSwitcher

from shutbox.engine.presets import Named
from shutbox.engine.record import Record
from shutbox.session.consulting import review_of
from shutbox.tui.kit.help import HelpScreen
from shutbox.tui.kit.keys import BACK, HELP, QUIT
from shutbox.tui.kit.page import Page
from shutbox.tui.review.replay import Replay
from shutbox.tui.review.summary import Summary
from shutbox.tui.tabletop.coaching import FIGURES
from shutbox.tui.tabletop.widget import Tabletop

if TYPE_CHECKING:
    from shutbox.analysis.review import Review


_TERMS = {
    "luck": "Points that the dice saved, against an average roll.",
    "lost": "Points that a choice cost, against the best one, marked ★.",
    **FIGURES,
}


class ReviewScreen(Page[None]):
    """A summary, and then the tabletop as it stood at each action."""

    CSS_PATH = "review.tcss"
    BINDINGS = [
        Binding("right,space", "step(1)", "Step", key_display="→", priority=True, tooltip="Go to the next action."),
        Binding("left,backspace", "step(-1)", show=False, priority=True, tooltip="Go to the action before."),
        Binding("enter,down", "step(1)", show=False),
        Binding("up", "step(-1)", show=False),
        Binding("t,pagedown", "turn(1)", "Turn", tooltip="Go to the next end of a turn."),
        Binding("pageup", "turn(-1)", show=False, tooltip="Go to the end of the turn before."),
        Binding("home", "go(0)", "Summary", tooltip="Show the summary."),
        Binding("end", "go(-1)", "End", priority=True, tooltip="Go to the last action."),
        Binding("m", "mistake", "Mistake", tooltip="Go to the next mistake."),
        HELP,
        BACK,
        QUIT,
    ]

    def __init__(self, record: Record, rules_name: str, marks: Sequence[int]) -> None:
        super().__init__(None)
        self.steps, self.place = record.replay(), 0
        self.replay = Replay(record, self.steps, rules_name, marks)
        self.tabletop = Tabletop(self.replay.frame(0), id="action")
        self.summary = Summary(record, self.steps, rules_name)
        self._mistakes: list[int] = []

    def compose_body(self) -> ComposeResult:
        yield ContentSwitcher(self.summary, self.tabletop, initial="summary")

    def on_mount(self) -> None:
        self.call_after_refresh(self.solve, "review", partial(review_of, self.replay.record, self.steps), self._take)

    def _take(self, review: Review) -> None:
        self.replay.review = review
        self.summary.show(review)
        self._mistakes = [at for at, verdict in enumerate(review.verdicts, start=1) if verdict and verdict.is_mistake]
        self.action_go(self.place)

    def allows(self, action: str) -> bool:
        return action != "mistake" or self._mistakes not in ([], [self.place])

    def action_mistake(self) -> None:
        self.action_go(next((place for place in self._mistakes if place > self.place), self._mistakes[0]))

    def action_step(self, direction: int) -> None:
        self.action_go(min(max(self.place + direction, 0), len(self.steps)))

    def action_turn(self, direction: int) -> None:
        """Go to the next or the previous end of a turn."""
        places = range(self.place + direction, len(self.steps) if direction > 0 else 0, direction)
        ends = (place for place in places if self.steps[place - 1].after.finished_turn)
        self.action_go(next(ends, -1 if direction > 0 else 0))

    def action_go(self, place: int) -> None:
        self.place = place % (len(self.steps) + 1)
        self.tabletop.show(self.replay.frame(self.place))
        self.query_one(ContentSwitcher).current = "action" if self.place else "summary"
        self.set_focus(None if self.place else self.summary)
        self.show_keys()

    def action_help(self) -> None:
        self.app.push_screen(HelpScreen(Named(self.replay.rules_name, self.replay.record.rules), self.BINDINGS, _TERMS))
