"""The rules in force and the keys."""

from collections.abc import Mapping

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import VerticalScroll
from textual.content import Content
from textual.widgets import Static

from shutbox.engine.rules import Rules
from shutbox.tui.screens.page import QUIT, SCROLL, Page
from shutbox.tui.widgets.bars import Heading
from shutbox.tui.widgets.rules_text import rules_text

_FIGURES = {
    "expect": "the average final score after that choice; low is good",
    "shut": "the best chance to shut the box after it",
    "win": "the chance to win the game after it, with a tie as a share",
}
REVIEW_HELP = {
    "arrows": "step back and forth; Home and End go to either end",
    "m, t": "the next mistake; the next end of a turn",
    "luck": "points that the dice saved, against an average roll",
    "lost": "points that a choice cost, against the best one, marked ★",
    **_FIGURES,
}
LAB_HELP = {
    "r": "reveal or hide the exact figures",
    "u, b": "go back to the rules before; make these rules the 'before'",
    "enter": "play these rules. Esc takes them to the setup screen, to save",
    "shut": "the best chance to shut the box in one turn",
    "average": "the score of best, of highest-first and of random play",
    "skill": "how often best play outscores random play; 50% is pure luck",
    "choices": "decisions in a turn where one option is worse than another",
    "tie": "ties and the starter's wins are for two who both play to win",
    "charts": "how often best play ends with each score; ◆ marks a change",
}
_TABLE_HELP = {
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
    **_FIGURES,
}


class HelpScreen(Page):
    BINDINGS = [Binding("escape,question_mark,enter,space", "back", "Back"), SCROLL, QUIT]

    def __init__(self, rules: Rules, rules_name: str, terms: Mapping[str, str] = _TABLE_HELP) -> None:
        super().__init__(Heading(rules_name, "Rules and keys"))
        self.rules, self._terms = rules, terms

    def compose_body(self) -> ComposeResult:
        keys = (Content.assemble((f"{key:<9}", "bold $accent"), does) for key, does in self._terms.items())
        parts = [rules_text(self.rules), Content("\n").join(keys)]
        first, second = parts if self._terms is _TABLE_HELP else reversed(parts)  # Only at the table do rules lead.
        with VerticalScroll(classes="panel reading"):
            yield Static(first, classes="paragraph")
            yield Static(second)
