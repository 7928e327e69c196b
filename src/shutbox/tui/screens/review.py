"""Step back and forth through a game at the table."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from textual.app import ComposeResult
from textual.binding import Binding

from shutbox.engine.record import Record, Step
from shutbox.session.consulting import review_of
from shutbox.tui.screens.help import REVIEW_HELP, HelpScreen
from shutbox.tui.screens.page import BACK, QUIT, Page
from shutbox.tui.table.replay import Replay
from shutbox.tui.widgets.tabletop import Tabletop

if TYPE_CHECKING:
    from shutbox.analysis.review import Review


class ReviewScreen(Page):
    BINDINGS = [
        Binding("right,space,enter,down", "step(1)", "Step", key_display="←→"),
        Binding("left,backspace,up", "step(-1)", show=False),
        Binding("pagedown,t", "turn(1)", "Turn", key_display="t"),
        Binding("pageup,T", "turn(-1)", show=False),
        Binding("home", "go(0)", "Summary"),
        Binding("end", "go(-1)", "End"),
        Binding("m,M", "mistake", "Mistake"),
        Binding("question_mark", "help", "Help"),
        BACK,
        QUIT,
    ]

    def __init__(self, record: Record, steps: Sequence[Step], rules_name: str) -> None:
        self.replay, self.steps, self.place = Replay(record, steps, rules_name), steps, 0
        frame = self.replay.frame(0)
        super().__init__(frame.heading)
        self.tabletop = Tabletop(frame)
        self._mistakes: list[int] = []

    def compose_body(self) -> ComposeResult:
        yield self.tabletop

    def on_mount(self) -> None:
        self.call_after_refresh(self.think, "review", partial(review_of, self.replay.record, self.steps), self._take)

    def _take(self, review: Review) -> None:
        self.replay.review = review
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
        frame = self.replay.frame(self.place)
        self.title_bar.show(frame.heading)
        self.tabletop.show(frame)
        self.show_keys()

    def action_help(self) -> None:
        self.app.push_screen(HelpScreen(self.replay.record.rules, self.replay.rules_name, REVIEW_HELP))
