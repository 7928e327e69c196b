"""The rules in force and the keys."""

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import VerticalScroll
from textual.content import Content
from textual.widgets import Static

from shutbox.engine.rules import Rules
from shutbox.tui.screens.page import QUIT, SCROLL, Page
from shutbox.tui.widgets.bars import Heading
from shutbox.tui.widgets.rules_text import rules_text

_KEYS = {
    "space": "roll, make the only move, go on, or hurry the computer",
    "enter": "the same, or shut the raised tiles",
    "arrows": "walk the list of moves",
    "1-9": "pick a tile; other tiles show their letter. Backspace clears",
    "1, 2, t": "before a roll: one die, two dice, take passed dice",
    "u": "undo your move; the same dice come again",
    "h, c": "a hint; the coach, whose ★ marks the best move",
    "n": "in practice: say that there is no move",
    "s, m, q": "change the skin; back to the menu; quit. The game is saved",
    "mouse": "click tiles, moves, buttons and the bar of keys",
}


class HelpScreen(Page):
    BINDINGS = [Binding("escape,question_mark,enter,space", "back", "Back"), SCROLL, QUIT]

    def __init__(self, rules: Rules, rules_name: str) -> None:
        super().__init__(Heading(rules_name, "Rules and keys"))
        self.rules = rules

    def compose_body(self) -> ComposeResult:
        keys = (Content.assemble((f"{key:<9}", "bold $accent"), does) for key, does in _KEYS.items())
        with VerticalScroll(classes="panel reading"):
            yield Static(rules_text(self.rules), classes="paragraph")
            yield Static(Content("\n").join(keys))
