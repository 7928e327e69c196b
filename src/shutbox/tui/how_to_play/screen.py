"""The classic game, one picture at a time, for somebody who has never played."""

from typing import NamedTuple

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Vertical
from textual.widgets import Static

from shutbox.engine.dice import Faces
from shutbox.engine.rules import Rules
from shutbox.engine.tiles import read_tiles
from shutbox.tui.kit.big_letters import Title
from shutbox.tui.kit.buttons import ButtonRow, KeyButton
from shutbox.tui.kit.keys import QUIT
from shutbox.tui.kit.page import Page
from shutbox.tui.kit.views import Heading, Offer
from shutbox.tui.tabletop.still import Still, StillView
from shutbox.tui.tabletop.views import RackView


class _Slide(NamedTuple):
    heading: str
    box: StillView
    words: str


def _box(open_tiles: str, faces: Faces, caption: str, picked: str = "") -> StillView:
    rack = RackView(Rules(), read_tiles(open_tiles), picked=read_tiles(picked) if picked else 0)
    return StillView(rack, faces, caption)


_SLIDES = (
    _Slide("Roll the dice", _box("1-9", (3, 5), "3+5=8"), "Count the dots. These make 8."),
    _Slide(
        "Shut tiles", _box("1-9", (3, 5), "2+6=8", "2,6"), "Type 2 and 6, or click them. They make 8, so they fall."
    ),
    _Slide("Roll again", _box("1,3-5,7-9", (4, 5), "4+5=9"), "Cannot see a move? In a game, you can ask for the list."),
    _Slide("Stuck?", _box("1,4", (2, 6), "1+4=5"), "No tiles make 8. Add up what is left: you score 5."),
    _Slide("Lowest wins!", _box("1,4", (), "5 beats 9"), "Take turns. The lowest score wins."),
)


class HowToPlayScreen(Page[None]):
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
        self._picture = Still(_SLIDES[0].box)

    def compose_body(self) -> ComposeResult:
        buttons = ButtonRow(Offer("Next", "next"))
        yield Vertical(self._heading, self._picture, self._words, buttons, id="slide")

    def on_mount(self) -> None:
        self._show(0)

    def allows(self, action: str) -> bool:
        return action != "previous" or self._place > 0

    def _show(self, place: int) -> None:
        self._place, slide = place, _SLIDES[place]
        self.show_heading(Heading("How to play", f"{place + 1} of {len(_SLIDES)}"))
        self._heading.view = slide.heading
        self._picture.view = slide.box
        self._words.update(slide.words)
        self.query_one(KeyButton).offer(Offer("Done" if slide is _SLIDES[-1] else "Next", "next"))
        self.show_keys()

    def action_previous(self) -> None:
        self._show(self._place - 1)

    def action_next(self) -> None:
        if self._place + 1 < len(_SLIDES):
            self._show(self._place + 1)
        else:
            self.action_back()
