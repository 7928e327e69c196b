"""The help screen: the rules in force, and the keys of the page that opened it."""

from collections.abc import Iterable, Mapping, Sequence

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import VerticalScroll
from textual.content import Content
from textual.widgets import Static

from shutbox.engine.describe import describe
from shutbox.engine.presets import Named
from shutbox.engine.rules import Rules
from shutbox.tui.kit.keys import ALL_ACTIONS, QUIT, SCROLL, declared, key_name
from shutbox.tui.kit.page import Page
from shutbox.tui.kit.views import Heading


def rules_text(rules: Rules, between: str = "\n") -> Content:
    """The rules in plain English, with any warnings first."""
    description = describe(rules)
    warnings = [Content.styled(f"Watch out: {warning}", "bold $error") for warning in description.warnings]
    sentences = Content(between.join(description.sentences))
    return Content("\n").join([*warnings, sentences, Content.styled(description.example, "$success")])


class HelpScreen(Page[None]):
    """The rules, the keys and a glossary. `terms` maps each word that the page uses to its meaning."""

    BINDINGS = [Binding("escape,question_mark,enter,space", "back", "Back"), SCROLL, QUIT]

    def __init__(
        self, rules: Named, bindings: Iterable[BindingType], terms: Mapping[str, str], sentences: Sequence[str] = ()
    ) -> None:
        """`sentences` take the place of the usual rules."""
        super().__init__(Heading(rules.title, "Rules and keys"))
        self._sentences = sentences
        self._rules, self._terms = rules.rules, terms
        explained = [binding for binding in declared([*bindings, ALL_ACTIONS]) if binding.tooltip]
        self._keys = [(key_name(binding) or "(no key)", binding.tooltip) for binding in explained]

    def compose_body(self) -> ComposeResult:
        with VerticalScroll(classes="panel reading"):
            yield Static(Content("\n".join(self._sentences)) or rules_text(self._rules), classes="paragraph")
            yield Static(_glossary(self._keys), classes="paragraph")
            yield Static(_glossary(self._terms.items()))


def _glossary(entries: Iterable[tuple[str, str]]) -> Content:
    lines = (Content.assemble((f"{word:<8} ", "bold $accent"), meaning) for word, meaning in entries)
    return Content("\n").join(lines)
