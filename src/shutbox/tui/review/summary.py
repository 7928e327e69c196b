"""The review's first page: who was ahead, the turning point, luck and points lost, and each round."""

from collections.abc import Iterator, Sequence

from textual.app import ComposeResult
from textual.containers import HorizontalGroup, VerticalGroup, VerticalScroll
from textual.content import Content
from textual.widget import Widget
from textual.widgets import Static

from shutbox.engine.english import counted
from shutbox.engine.record import finished_turns
from shutbox.play.advice import par_note
from shutbox.play.practice import sums_done_lines
from shutbox.play.seats import speaks_of_strategy, treatment_of
from shutbox.review.report import (
    accounts_table,
    best_play_against,
    close_choices,
    describe_costliest_mistake,
    describe_turning_point,
    is_turned_by_swing,
    key_to_accounts,
    other_scorings_table,
    round_by_round,
)
from shutbox.tui.kit.buttons import KeyButton
from shutbox.tui.kit.views import Offer
from shutbox.tui.review.ahead import WhoWasAhead, ahead_view
from shutbox.tui.review.replay import Replay
from shutbox.tui.tabletop.why import ReasonGrids


class Summary(VerticalScroll):
    """Shows the scores at once, and what the solver has found when the replay has it.

    What has the class `extra` waits for a tall window, or for `show_more`.
    """

    def __init__(self, replay: Replay) -> None:
        super().__init__(id="summary", classes="panel reading")
        self.border_title = Content(f"Review: {replay.named.title}")
        self._replay = replay
        self._game = replay.steps[-1].after if replay.steps else replay.record.opening()
        self._turns = finished_turns(replay.steps)
        self._topics = VerticalGroup()
        self._figures, self._key = Static(), Static("Working…", classes="aside")
        self._par, self._scorings = Static(classes="aside extra"), Static(id="scorings")

    def compose(self) -> ComposeResult:
        yield Static(
            Content.styled(str(self._game.outcome or "The game is not finished."), "bold"), classes="paragraph"
        )
        if sums := sums_done_lines(self._replay.record, self._replay.known_steps):
            yield Static(Content.styled("\n".join(f"★ {line}" for line in sums), "bold $accent"), classes="paragraph")
        yield self._topics
        yield self._figures
        yield self._key
        yield self._par
        if not self._game.rules.is_one_round:
            classes = "extra" if speaks_of_strategy(self._replay.record) else ""
            yield Static(round_by_round(self._game, self._replay.steps), id="rounds", classes=classes)
        yield self._scorings

    def show_more(self) -> None:
        """Show the other scorings and whatever else was left out, or put them away again."""
        self.toggle_class("-more")
        self.call_after_refresh(self.scroll_end if self.has_class("-more") else self.scroll_home, animate=False)

    def show_review(self) -> None:
        review = self._replay.review
        assert review is not None
        record = self._replay.record
        if not speaks_of_strategy(record):
            self._figures.update(accounts_table(self._game, self._turns, accounts=()))
            self._key.update("Step through the game to see each sum again.")
            return
        practising = [seat for seat, player in enumerate(record.players) if not treatment_of(player).sees_strategy]
        if view := ahead_view(self._replay):
            self._topics.mount(WhoWasAhead(view, classes="paragraph extra" if len(view.names) > 5 else "paragraph"))
        self._topics.mount(*_topics_of(self._replay))
        self._figures.update(accounts_table(self._game, self._turns, review.accounts, practising=practising))
        self._key.update(key_to_accounts(record.rules))
        self._par.update(f"{par_note(review.par, record.rules)} a box.")
        self._scorings.update(other_scorings_table(self._game, self._turns, practising=practising))


def _topics_of(replay: Replay) -> Iterator[Widget]:
    """The turning point, the mistakes and best play on the same dice, as far as this game has them."""
    review, steps = replay.review, replay.steps
    assert review is not None
    costliest = None if review.costliest_mistake is None else review.verdicts[review.costliest_mistake]
    grids = [ReasonGrids(costliest.reason, classes="paragraph")] if costliest and costliest.reason else []
    is_told_apart = costliest is not None and is_turned_by_swing(review)
    if review.turning_point is not None:
        yield _topic("Turning point", describe_turning_point(steps, review), [Offer("Show", "turning_point")])
        if not is_told_apart:
            yield from grids
    if replay.mistakes:
        retry = [Offer("Try again", "retry")] if replay.has_mistakes_to_retry else []
        words = describe_costliest_mistake(steps, review) if is_told_apart else ""
        yield _topic(counted(len(replay.mistakes), "mistake"), words, [*retry, Offer("Show", "only_mistakes")], "extra")
        if is_told_apart:
            yield from grids
    if close := close_choices(replay.record, review):
        yield _topic(counted(len(close), "close choice"), " ".join(close))
    elif steps and not replay.mistakes:
        yield _topic("No mistakes", "")
    if review.same_dice:
        show = [Offer("Show", "best_play")] if replay.partings else []
        yield _topic("The same dice", best_play_against(review.same_dice, steps), show)


def _topic(heading: str, words: str, offers: Sequence[Offer] = (), class_of_words: str = "") -> Widget:
    parts: list[Widget] = [HorizontalGroup(Static(heading, classes="heading"), *map(KeyButton, offers))]
    if words:
        parts.append(Static(Content(words), classes=class_of_words))
    return VerticalGroup(*parts, classes="paragraph")
