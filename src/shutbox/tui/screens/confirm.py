"""A yes-or-no question."""

from collections.abc import Callable

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import VerticalGroup
from textual.content import Content
from textual.screen import ModalScreen
from textual.widgets import Static

from shutbox.tui.art.buttons import Button
from shutbox.tui.screens.page import QUIT
from shutbox.tui.widgets.bars import ButtonRow
from shutbox.tui.widgets.picture import Picture


class Confirm(ModalScreen[None]):
    """Enter and Space say no, so that a hurried hand agrees to nothing."""

    BINDINGS = [Binding("y,Y", "answer(True)"), Binding("n,N,escape,enter,space", "answer(False)"), QUIT]

    def __init__(self, question: str, yes: str, then: Callable[[], None]) -> None:
        super().__init__()
        self._question, self._yes, self._then = question, yes, then

    def compose(self) -> ComposeResult:
        with VerticalGroup(classes="dialog"):
            yield Static(Content(self._question), classes="paragraph")
            yield ButtonRow((Button("n", "No", "answer(False)"), Button("y", self._yes, "answer(True)")))

    async def on_picture_pressed(self, message: Picture.Pressed) -> None:
        await self.run_action(message.action)

    def action_answer(self, agreed: bool) -> None:
        if self.is_active:  # A second queued press would otherwise pop the screen below.
            self.app.pop_screen()
            if agreed:
                self._then()
