"""The scorecard of one day's challenge, with the text to share."""

from datetime import date
from functools import partial

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Center, Vertical
from textual.content import Content
from textual.widgets import Static

from shutbox.challenge.challenge import RULES, Challenges, ChallengeState, Stage
from shutbox.challenge.scorecard import RIGHT, WRONG, Scorecard, legend, scorecard_of, text_to_paste
from shutbox.engine.record import finished_turns
from shutbox.engine.tiles import Tiles
from shutbox.play import daily
from shutbox.tui.kit import routes
from shutbox.tui.kit.big_letters import Title
from shutbox.tui.kit.buttons import ButtonRow
from shutbox.tui.kit.keys import BACK, QUIT
from shutbox.tui.kit.page import Page
from shutbox.tui.kit.views import Heading, Offer
from shutbox.tui.tabletop.still import Still, StillView
from shutbox.tui.tabletop.views import RackView

# Some terminals ignore a program's request to copy, and none says whether it did.
_IF_NOT_COPIED = """\
If it does not paste, drag over it with Shift held down
(Fn in macOS Terminal). It is also printed when you quit."""


class ChallengeScreen(Page[None]):
    """The streak, the box as it ended, and the text exactly as it is copied."""

    CSS_PATH = "challenge.tcss"
    AUTO_FOCUS = ""
    BINDINGS = [
        Binding("y,enter", "copy", show=False, tooltip="Copy the text to paste."),
        Binding("t", "go_on", show=False, tooltip="Go on with the challenge, if it is not done."),
        Binding("z", "puzzles", "Puzzles", tooltip="Try the day's five puzzles, as an extra."),
        Binding("n", "another_player", show=False, tooltip="Let somebody else take this challenge."),
        Binding("r", "review", "Review", tooltip="Review the box."),
        Binding("c", "calendar", "Calendar", tooltip="Show the calendar of past days."),
        BACK,
        QUIT,
    ]

    def __init__(self, name: str, day: date, challenges: Challenges, *, is_from_calendar: bool = False) -> None:
        challenge = challenges.take_up(name, day)
        self._challenge, self._is_from_calendar = challenge, is_from_calendar
        self._progress = challenge.progress()
        self._text = ""
        title = "Today's challenge" if challenge.day == daily.today() else f"Challenge of {challenge.day.isoformat()}"
        super().__init__(Heading(challenge.name, title))

    def compose_body(self) -> ComposeResult:
        with Vertical(id="challenge"):
            yield Title(headline(self._progress))
            yield Still(StillView(RackView(RULES, _last_board(self._progress))))
            yield Center(Static(id="to-paste"))
            yield Static(_coloured(legend(self._progress)), id="legend", classes="aside")
            offers = [Offer("Go on", "go_on"), Offer("Another player", "another_player")]
            yield ButtonRow(Offer("Copy", "copy"), *(offer for offer in offers if self.allows(offer.action)))

    def on_mount(self) -> None:
        self.call_after_refresh(self.solve, "scorecard", partial(scorecard_of, self._progress), self._show_text)

    def on_screen_resume(self, event: events.ScreenResume) -> None:
        # A puzzle may have been answered meanwhile, or the box deleted.
        if self.stack_updates and self._challenge.progress() != self._progress:
            self.go(routes.ToScorecard(self._challenge.name, self._challenge.day))

    def _show_text(self, card: Scorecard) -> None:
        self._text = text_to_paste(card)
        self._challenge.was_text_shown = True
        self.query_one("#to-paste", Static).update(_coloured(self._text))

    def allows(self, action: str) -> bool:
        match action:
            case "copy":
                return bool(self._text)
            case "go_on":
                return self._progress.stage is not Stage.DONE
            case "puzzles":
                return None in self._progress.puzzles
            case "another_player" | "calendar":
                return not self._is_from_calendar
            case "review":
                return self._progress.box is not None
        return True

    def action_copy(self) -> None:
        self.app.copy_to_clipboard(self._text)
        self.query_one("#legend", Static).update(_IF_NOT_COPIED)  # A notification could cover the text.

    def action_go_on(self) -> None:
        self.go(routes.ToChallenge(self._challenge.name, self._challenge.day))

    def action_puzzles(self) -> None:
        back_here = routes.ToScorecard(self._challenge.name, self._challenge.day)
        self.go(routes.ToPuzzleRun(self._challenge.puzzle_plan, then=back_here))

    def action_another_player(self) -> None:
        self.go(routes.ToChallenge(day=self._challenge.day, always_asks=True))

    def action_review(self) -> None:
        assert self._progress.box is not None
        self.go(routes.ToReview(self._progress.box))

    def action_calendar(self) -> None:
        self.go(routes.ToRecords("calendar", self._challenge.name))


def headline(progress: ChallengeState) -> str:
    """The title: the best news of the day, and otherwise whether the challenge is done."""
    if not _last_board(progress):
        return "Box shut!"
    if progress.keeps_streak:
        return f"Streak {progress.streak}"
    if progress.is_late:
        return "Played late"
    return "Done" if progress.stage is Stage.DONE else "Not done"


def _last_board(progress: ChallengeState) -> Tiles:
    """The tiles that the box ended with, or a fresh box."""
    return finished_turns(progress.box.replay())[-1].board if progress.box else RULES.fresh_board


def _coloured(text: str) -> Content:
    starred = Content(text).highlight_regex("★", style="$accent")
    return starred.highlight_regex(RIGHT, style="$success").highlight_regex(WRONG, style="$error")
