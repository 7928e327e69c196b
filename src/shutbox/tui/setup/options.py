"""Every rule option under the question that it answers, beside the rules that they make."""

from collections.abc import Callable

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, VerticalScroll
from textual.widgets import Static

from shutbox.engine.options import Topic
from shutbox.engine.presets import Named
from shutbox.engine.rules import OPTIONS, Rules
from shutbox.tui.kit.help import rules_text
from shutbox.tui.kit.keys import QUIT
from shutbox.tui.kit.page import Page
from shutbox.tui.kit.picture import Prompt
from shutbox.tui.kit.views import Heading, Line
from shutbox.tui.rule_form import RuleForm


class OptionsScreen(Page[Rules]):
    """Edits the rules, and answers with them when it is closed."""

    BINDINGS = [
        Binding("right", "app.simulate_key('space')", "Change", key_display="←→"),
        Binding("enter,escape", "done", "Done", priority=True),
        QUIT,
    ]

    def __init__(self, rules: Rules, named: Callable[[Rules], Named]) -> None:
        super().__init__(Heading(named(rules).title, "Options"))
        keys = [key for topic in Topic for key, option in OPTIONS.items() if option.topic is topic]
        self.form = RuleForm(rules, keys, self._describe, self._explain, is_grouped=True)
        self._description, self._explanation = Static(rules_text(rules)), Prompt(Line())
        self._named = named

    def compose_body(self) -> ComposeResult:
        with Horizontal():
            yield self.form
            with VerticalScroll(classes="panel", can_focus=False) as panel:
                panel.border_title = "How to play"
                yield self._description
        yield self._explanation

    def _describe(self, rules: Rules) -> None:
        self.show_heading(Heading(self._named(rules).title, "Options"))
        self._description.update(rules_text(rules))

    def _explain(self, line: Line) -> None:
        self._explanation.view = line

    def action_done(self) -> None:
        self.dismiss(self.form.rules)
