"""The review's first page: the chances to win, the turning point, luck and points lost, and each round."""

from __future__ import annotations

from collections.abc import Iterator

from textual.app import ComposeResult
from textual.containers import HorizontalGroup, VerticalGroup, VerticalScroll
from textual.content import Content
from textual.widget import Widget
from textual.widgets import Static

from shutbox.engine.record import finished_turns
from shutbox.play.advice import par_note
from shutbox.play.practice import sums_done_lines
from shutbox.play.seats import policy_of, speaks_of_strategy
from shutbox.review.report import KEY_TO_ACCOUNTS, round_by_round, standings
from shutbox.tui.kit.buttons import KeyButton
from shutbox.tui.review.graph import ChanceGraph
from shutbox.tui.review.graph_view import GraphView, graph_view
from shutbox.tui.review.replay import Replay
from shutbox.tui.review.views import Topic, topics
from shutbox.tui.tabletop.reason_grids import ReasonGrids


class Summary(VerticalScroll):
    """Shows the scores at once, and what the solver has found when the replay has it."""

    def __init__(self, replay: Replay) -> None:
        super().__init__(id="summary", classes="panel reading")
        self.border_title = Content(f"Review: {replay.named.title}")
        self._replay = replay
        self._game = replay.steps[-1].after if replay.steps else replay.record.opening()
        self._turns = finished_turns(replay.steps)
        self._topics = VerticalGroup()
        self._figures, self._key = Static(classes="paragraph"), Static("Working…", classes="paragraph aside")

    def compose(self) -> ComposeResult:
        yield Static(
            Content.styled(str(self._game.outcome or "The game is not finished."), "bold"), classes="paragraph"
        )
        if sums := sums_done_lines(self._replay.record, self._replay.steps):
            yield Static(Content.styled("\n".join(f"★ {line}" for line in sums), "bold $accent"), classes="paragraph")
        yield self._topics
        yield self._figures
        yield self._key
        if not self._game.rules.is_one_round:
            yield Static(round_by_round(self._game, self._turns))

    def show_review(self) -> None:
        """Add what the solver has found."""
        review = self._replay.review
        assert review is not None
        record = self._replay.record
        if not speaks_of_strategy(record):
            self._figures.update(standings(self._game, self._turns, accounts=()))
            self._key.update("Press → to see each sum again.")
            return
        practising = [seat for seat, player in enumerate(record.players) if not policy_of(player).sees_strategy]
        if graph := graph_view(self._replay):
            self._topics.mount_all(list(_graph_widgets(graph)))
        self._topics.mount_all([widget for topic in topics(self._replay) for widget in _widgets_for(topic)])
        self._figures.update(
            standings(self._game, self._turns, review.accounts, narrow=self.app.size.width < 80, practising=practising)
        )
        self._key.update(f"{par_note(review.par)} a box.\n{KEY_TO_ACCOUNTS}")


def _graph_widgets(view: GraphView) -> Iterator[Widget]:
    size = "-crowded" if len(view.names) > 4 else ""
    yield ChanceGraph(view, classes=size if view.caption else f"{size} paragraph")
    if view.caption:
        yield Static(view.caption, classes="paragraph aside")


def _widgets_for(topic: Topic) -> Iterator[Widget]:
    buttons = [KeyButton(offer) for offer in topic.offers]
    yield HorizontalGroup(
        Static(topic.heading, classes="heading"), *buttons, classes="" if topic.words else "paragraph"
    )
    if topic.words:
        yield Static(Content(topic.words), classes="paragraph")
    if topic.reason:
        yield ReasonGrids(topic.reason, classes="paragraph")
