"""Every rule option, beside the rules that they make."""

from collections.abc import Callable

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, VerticalScroll
from textual.widgets import Static

from shutbox.engine.rules import Rules
from shutbox.tui.screens.page import QUIT, Page
from shutbox.tui.widgets.bars import Heading, Line, Prompt
from shutbox.tui.widgets.rule_form import RuleForm
from shutbox.tui.widgets.rules_text import rules_text


class OptionsScreen(Page):
    BINDINGS = [
        Binding("enter,escape", "back", "Done"),
        Binding("down", "app.focus_next", "Option", key_display="↑↓"),
        Binding("right", "app.simulate_key('space')", "Change", key_display="←→ space"),
        QUIT,
    ]

    def __init__(self, rules: Rules, name_of: Callable[[Rules], str], on_change: Callable[[Rules], None]) -> None:
        super().__init__(Heading(name_of(rules), "Options"))
        self.form = RuleForm(rules)
        self.description = Static(rules_text(rules))
        self.explanation = Prompt(Line())
        self._name_of, self._on_change = name_of, on_change

    def compose_body(self) -> ComposeResult:
        with Horizontal():
            yield self.form
            with VerticalScroll(classes="panel", can_focus=False) as panel:
                panel.border_title = "How to play"
                yield self.description
        yield self.explanation

    def on_rule_form_changed(self, message: RuleForm.Changed) -> None:
        self.title_bar.show(Heading(self._name_of(message.rules), "Options"))
        self.description.update(rules_text(message.rules))
        self._on_change(message.rules)

    def on_rule_form_explained(self, message: RuleForm.Explained) -> None:
        self.explanation.show(message.line)
