"""The scorecard of one day's challenge, with the text to share."""

from datetime import date
from functools import partial

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Center, Vertical
from textual.content import Content
from textual.widgets import Static

from shutbox.challenge.challenge import Calendar, Challenges
from shutbox.challenge.scorecard import CLEARED, FELL, text_to_paste
from shutbox.face_up.store import daily_plan
from shutbox.play import daily
from shutbox.tower.store import TowerPlan
from shutbox.tui.kit import routes
from shutbox.tui.kit.big_letters import Title
from shutbox.tui.kit.buttons import ButtonRow
from shutbox.tui.kit.keys import BACK, QUIT
from shutbox.tui.kit.page import Page
from shutbox.tui.kit.views import Heading, Offer

# Some terminals ignore a program's request to copy, and none says whether it did.
_IF_NOT_COPIED = """\
If it does not paste, drag over it with Shift held down
(Fn in macOS Terminal). It is also printed when you quit."""


class ChallengeScreen(Page[None]):
    """The streak, the text exactly as it is copied, and the way to any part that is still to play."""

    CSS_PATH = "challenge.tcss"
    AUTO_FOCUS = ""
    BINDINGS = [
        Binding("y,enter", "copy", show=False, tooltip="Copy the text to paste."),
        Binding("f", "face_up", show=False, tooltip="Play the face-up box, if it is not solved."),
        Binding("w", "tower", show=False, tooltip="Climb the day's tower, if that is not over."),
        Binding("r", "review", "Review", tooltip="Review the climb."),
        Binding("n", "another_player", "Another player", tooltip="Let somebody else take this challenge."),
        Binding("c", "calendar", "Calendar", tooltip="Show the calendar of past days."),
        BACK,
        QUIT,
    ]

    def __init__(self, name: str, day: date, challenges: Challenges, *, is_from_calendar: bool = False) -> None:
        super().__init__(Heading(name, "Today's challenge" if day == daily.today() else f"Challenge of {day}"))
        challenges.take_up(name, day)
        self._challenges, self._is_from_calendar = challenges, is_from_calendar
        self._calendar, self._day = challenges.calendar(name), day
        self._text = ""

    def compose_body(self) -> ComposeResult:
        with Vertical(id="challenge"):
            yield Title(headline(self._calendar, self._day))
            yield Center(Static(id="to-paste"))
            yield Static(id="how-to-copy", classes="aside")
            offers = [Offer("Face-up box", "face_up"), Offer("Tower", "tower")]
            yield ButtonRow(Offer("Copy", "copy"), *(offer for offer in offers if self.allows(offer.action)))

    def on_mount(self) -> None:
        self.call_after_refresh(self.solve, "text", partial(text_to_paste, self._calendar, self._day), self._show_text)

    def on_screen_resume(self, event: events.ScreenResume) -> None:
        # A part may have been played meanwhile.
        if self.stack_updates and self._challenges.calendar(self._calendar.name) != self._calendar:
            self.go(routes.ToScorecard(self._calendar.name, self._day))

    def _show_text(self, text: str) -> None:
        self._text = text
        starred = Content(text).highlight_regex("★", style="$accent")
        coloured = starred.highlight_regex(CLEARED, style="$success").highlight_regex(FELL, style="$error")
        self.query_one("#to-paste", Static).update(coloured)

    def allows(self, action: str) -> bool:
        played = self._calendar.on(self._day)
        match action:
            case "copy":
                return bool(self._text)
            case "face_up":
                return not played.stars
            case "tower":
                return not played.is_climb_over
            case "review":
                return played.is_climb_over
            case "another_player" | "calendar":
                return not self._is_from_calendar
        return True

    def action_copy(self) -> None:
        self.app.copy_to_clipboard(self._text)
        self.query_one("#how-to-copy", Static).update(_IF_NOT_COPIED)  # A notification could cover the text.

    def action_face_up(self) -> None:
        self.go(routes.ToFaceUp(daily_plan(self._challenges.face_up, self._calendar.name, self._day)))

    def action_tower(self) -> None:
        self.go(routes.ToClimb(TowerPlan(self._calendar.name, day=self._day)))

    def action_review(self) -> None:
        self.go(routes.ToClimbReview(self._calendar.climbs[self._day]))

    def action_another_player(self) -> None:
        self.go(routes.ToChallenge(day=self._day, always_asks=True))

    def action_calendar(self) -> None:
        self.go(routes.ToRecords("calendar", self._calendar.name))


def headline(calendar: Calendar, day: date) -> str:
    """The title: the best news of the day, and otherwise whether the challenge is done."""
    played = calendar.on(day)
    if played.keeps_streak:
        return f"Streak {calendar.streak(on=day).now}"
    if played.is_late:
        return "Played late"
    return "Done" if played.is_done else "Not done"
