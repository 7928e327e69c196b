"""One picture at a time, for somebody who has never played."""

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Vertical
from textual.widgets import Static

from shutbox.tui.how_to_play.views import LESSONS
from shutbox.tui.kit.buttons import ButtonRow, KeyButton
from shutbox.tui.kit.keys import QUIT
from shutbox.tui.kit.page import Page
from shutbox.tui.kit.title import Title
from shutbox.tui.kit.views import Heading, Offer
from shutbox.tui.tabletop.still import Still, StillView


class HowToPlayScreen(Page[None]):
    """Going on from the last picture leaves."""

    CSS_PATH = "how_to_play.tcss"
    AUTO_FOCUS = ""
    BINDINGS = [
        Binding("left,backspace", "previous", "Back", tooltip="Show the picture before."),
        Binding("right,enter,space", "next", "Next", tooltip="Show the next picture."),
        Binding("escape,question_mark", "back", "Home", tooltip="Go home."),
        QUIT,
    ]

    def __init__(self) -> None:
        super().__init__(Heading())
        self._place = 0
        self._heading, self._words = Title(""), Static(id="words")
        self._picture = Still(StillView(LESSONS[0].rack))

    def compose_body(self) -> ComposeResult:
        buttons = ButtonRow(Offer("Next", "next"))
        yield Vertical(self._heading, self._picture, self._words, buttons, id="lesson")

    def on_mount(self) -> None:
        self._show(0)

    def allows(self, action: str) -> bool:
        return action != "previous" or self._place > 0

    def _show(self, place: int) -> None:
        self._place, lesson = place, LESSONS[place]
        self.show_heading(Heading("How to play", f"{place + 1} of {len(LESSONS)}"))
        self._heading.view = lesson.heading
        self._picture.view = StillView(lesson.rack, lesson.faces, lesson.caption)
        self._words.update(lesson.words)
        self.query_one(KeyButton).offer(Offer("Done" if lesson is LESSONS[-1] else "Next", "next"))
        self.show_keys()

    def action_previous(self) -> None:
        self._show(self._place - 1)

    def action_next(self) -> None:
        if self._place + 1 < len(LESSONS):
            self._show(self._place + 1)
        else:
            self.action_back()
