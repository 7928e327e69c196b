"""Dialogs that ask a question over a page. Each answers through `dismiss`, with None for no answer."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, TypeVar

from textual import on
from textual.app import App, ComposeResult
from textual.binding import Binding
from textual.containers import VerticalGroup
from textual.content import Content
from textual.screen import ModalScreen
from textual.widgets import Input, OptionList, Static

from shutbox.engine.errors import ShutboxError
from shutbox.engine.names import LONGEST_NAME, check_name
from shutbox.tui.kit.buttons import ButtonRow
from shutbox.tui.kit.cursor_list import CursorList
from shutbox.tui.kit.keys import QUIT
from shutbox.tui.kit.views import Offer

T = TypeVar("T")


class Dialog(ModalScreen[T]):
    """A question in a box, over the controls that `compose_controls` gives."""

    BINDINGS = [Binding("escape", "answer(None)")]

    def __init__(self, question: str) -> None:
        super().__init__()
        self.question = question

    def compose(self) -> ComposeResult:
        with VerticalGroup(classes="dialog"):
            yield Static(Content(self.question), classes="paragraph")
            yield from self.compose_controls()

    def compose_controls(self) -> ComposeResult:
        """The widgets under the question."""
        raise NotImplementedError

    def action_answer(self, answer: T | None) -> None:
        """Close with this answer."""
        if self.is_active:  # A second queued press would otherwise dismiss the screen below.
            self.dismiss(answer)


class Confirm(Dialog[bool]):
    """Asks yes or no. Enter and Space answer no, so that nobody agrees by accident."""

    AUTO_FOCUS = "KeyButton"
    BINDINGS = [
        Binding("y", "answer(True)"),
        Binding("n,space", "answer(False)"),
        Binding("left,right", "app.focus_next"),
        QUIT,
    ]

    def __init__(self, question: str, yes: str) -> None:
        super().__init__(question)
        self._yes = yes

    def compose_controls(self) -> ComposeResult:
        yield ButtonRow(Offer("No", "answer(False)"), Offer(self._yes, "answer(True)"))


class AskText(Dialog[str]):
    """Asks for a line of text. While `check` raises `ShutboxError`, the dialog stays open and shows the error."""

    BINDINGS = [Binding("enter", "submit"), Binding("escape", "answer(None)")]

    def __init__(self, question: str, text: str, check: Callable[[str], object], *, longest: int) -> None:
        super().__init__(question)
        self._check = check
        self._input = Input(text, max_length=longest, compact=True)
        self._input.cursor_blink = False  # A blinking cursor would keep an idle screen busy.

    def compose_controls(self) -> ComposeResult:
        yield self._input
        yield Static(classes="paragraph problem")
        yield ButtonRow(Offer("OK", "submit"), Offer("Cancel", "answer(None)"))

    @on(Input.Submitted)
    def action_submit(self) -> None:
        """Answer with the text, if it passes the check."""
        text = self._input.value.strip()
        try:
            self._check(text)
        except ShutboxError as error:
            self.query_one(".problem", Static).update(Content(str(error)))
        else:
            self.action_answer(text)


class ChooseOne(Dialog[int]):
    """Asks for one choice from a list, and answers with its index."""

    BINDINGS = [Binding("escape", "answer(None)")]

    def __init__(self, question: str, choices: Mapping[Any, str], highlighted: int = 0) -> None:
        super().__init__(question)
        self._list = CursorList(*map(Content, choices.values()))
        self._list.highlighted = highlighted

    def compose_controls(self) -> ComposeResult:
        yield self._list
        yield ButtonRow(Offer("Cancel", "answer(None)"))

    @on(OptionList.OptionSelected)
    def _choose(self, message: OptionList.OptionSelected) -> None:
        self.action_answer(message.option_index)


def ask_who(app: App[Any], question: str, names: Sequence[str], then: Callable[[str | None], None]) -> None:
    """Ask for one of these names or a new one. `then` gets the name, or None if the question is cancelled."""

    def take_chosen(place: int | None) -> None:
        if place == len(names):
            app.push_screen(AskText("What is your name?", "", check_name, longest=LONGEST_NAME), then)
        else:
            then(None if place is None else names[place])

    if not isinstance(app.screen, Dialog):  # Otherwise a second press was queued, and the question is already up.
        app.push_screen(ChooseOne(question, dict(enumerate([*names, "Somebody else…"]))), take_chosen)
