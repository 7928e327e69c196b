"""Step back and forth through a game at the table."""

from collections.abc import Sequence

from textual.app import ComposeResult
from textual.binding import Binding

from shutbox.engine.record import Record, Step
from shutbox.tui.screens.page import BACK, QUIT, Page
from shutbox.tui.table.replay import replay_frame
from shutbox.tui.widgets.tabletop import Tabletop


class ReviewScreen(Page):
    BINDINGS = [
        Binding("right,space,enter,down", "step(1)", "Step", key_display="←→"),
        Binding("left,backspace,up", "step(-1)", show=False),
        Binding("pagedown,t", "turn(1)", "Next turn", key_display="t"),
        Binding("pageup,T", "turn(-1)", show=False),
        Binding("home", "go(0)", "Start"),
        Binding("end", "go(-1)", "End"),
        BACK,
        QUIT,
    ]

    def __init__(self, record: Record, steps: Sequence[Step]) -> None:
        self.record, self.steps, self.place = record, steps, 0
        frame = replay_frame(record, steps, 0)
        super().__init__(frame.heading)
        self.tabletop = Tabletop(frame)

    def compose_body(self) -> ComposeResult:
        yield self.tabletop

    def action_step(self, direction: int) -> None:
        self.action_go(min(max(self.place + direction, 0), len(self.steps)))

    def action_turn(self, direction: int) -> None:
        """Go to the next or the previous end of a turn."""
        places = range(self.place + direction, len(self.steps) if direction > 0 else 0, direction)
        ends = (place for place in places if self.steps[place - 1].after.finished_turn)
        self.action_go(next(ends, -1 if direction > 0 else 0))

    def action_go(self, place: int) -> None:
        self.place = place % (len(self.steps) + 1)
        frame = replay_frame(self.record, self.steps, self.place)
        self.title_bar.show(frame.heading)
        self.tabletop.show(frame)
