"""Saving rules under a name."""

from collections.abc import Callable

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import VerticalGroup
from textual.content import Content
from textual.screen import ModalScreen
from textual.widgets import Input, Static

from shutbox.engine.english import quoted
from shutbox.engine.errors import ShutboxError
from shutbox.engine.names import free_name
from shutbox.engine.rules import Rules
from shutbox.store.rulebook import Rulebook
from shutbox.store.rules_file import LONGEST_RULES_NAME
from shutbox.tui.art.buttons import Button
from shutbox.tui.widgets.bars import ButtonRow
from shutbox.tui.widgets.picture import Picture


class NameRules(ModalScreen[None]):
    BINDINGS = [Binding("enter", "save", priority=True), Binding("escape", "close")]

    def __init__(self, rulebook: Rulebook, rules: Rules, own_name: str | None, then: Callable[[str], None]) -> None:
        super().__init__()
        self._rulebook, self._rules, self._then = rulebook, rules, then
        suggestion = own_name or free_name("Our rules", (preset.name for preset in rulebook.presets))
        self._input = Input(suggestion, max_length=LONGEST_RULES_NAME, compact=True)
        self._input.cursor_blink = False
        self._problem = Static(classes="paragraph problem")
        self._may_replace = ""

    def compose(self) -> ComposeResult:
        with VerticalGroup(classes="dialog"):
            yield Static("Save these rules beside the presets as:", classes="paragraph")
            yield self._input
            yield self._problem
            yield ButtonRow((Button("enter", "Save", "save"), Button("esc", "Cancel", "close")))

    async def on_picture_pressed(self, message: Picture.Pressed) -> None:
        await self.run_action(message.action)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return self.is_active

    def action_save(self) -> None:
        name = self._input.value.strip()
        try:
            self._rulebook.reread()  # Another window may have saved rules since.
            if self._rulebook.has_own(name) and name != self._may_replace:
                self._may_replace = name
                raise ShutboxError(f"You already have rules named {quoted(name)}. Save again to replace them.")
            self._rulebook.save(name, self._rules)
        except ShutboxError as error:
            self._problem.update(Content(str(error)))
        else:
            self.app.pop_screen()
            self._then(name)

    def action_close(self) -> None:
        self.app.pop_screen()
