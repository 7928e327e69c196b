"""Dialogs that ask a question over a page.

A method under Textual's `@work` awaits their answers, so that it reads from top to bottom. None means no answer.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, TypeVar

from rich.style import Style
from textual import events, on
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import VerticalGroup
from textual.content import Content
from textual.message import Message
from textual.screen import ModalScreen
from textual.widgets import Input, OptionList, Static
from textual.worker import get_current_worker

from shutbox.engine.errors import ShutboxError
from shutbox.engine.names import check_name, name_key
from shutbox.text.question import Change, Question
from shutbox.tui.kit.base_app import BaseApp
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

    async def ask(self) -> T | None:
        """Show the dialog, and wait for its answer."""
        if isinstance(self.app.screen, Dialog):  # A second press was queued, and the question is already up.
            return None
        if get_current_worker().node.screen not in self.app.screen_stack:  # Its page is closing, for an earlier press.
            return None
        return await self.app.push_screen_wait(self)

    def show_problem(self, problem: ShutboxError | str) -> None:
        """Say why an answer was refused, in the dialog's widget of the class `problem`."""
        self.query_one(".problem", Static).update(Content(str(problem)))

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


async def confirm(question: Question | None) -> bool:
    """Whether to go ahead. With no question there is nothing to confirm, and so it is yes."""
    return question is None or bool(await Confirm(question.words, question.yes).ask())


async def make_change(app: BaseApp[Any], plan: Callable[[], Change]) -> bool:
    """Check a change, put its question, make it and say how it went. Returns whether it was made."""
    try:
        change = plan()
    except ShutboxError as error:
        app.explain(error)
        return False
    return await confirm(change.question) and app.attempt(change.carry_out)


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
            self.show_problem(error)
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


async def choose(question: str, choices: Mapping[T, str]) -> T | None:
    """List the words of each choice, and wait for the key of the one that is chosen."""
    place = await ChooseOne(question, choices).ask()
    return None if place is None else list(choices)[place]


class _NameInput(Input):
    """A field for one name. Textual's own would silently drop all but the first line of a paste."""

    @dataclass
    class ListPasted(Message):
        """Several lines were pasted."""

        text: str

    def on_paste(self, event: events.Paste) -> None:
        if len(event.text.strip().splitlines()) > 1:
            event.prevent_default().stop()
            self.post_message(self.ListPasted("\n".join(event.text.splitlines())))


class _NameList(CursorList, can_focus=False):
    """The names under a field, which keeps the focus."""

    def cursor_style(self) -> Style | None:
        return Style(reverse=True)


class ChoosePerson(Dialog[str]):
    """Asks for one of `names`. Typing narrows them, and with `new` the typed name itself is the first choice.

    `spare` is a last choice for somebody who will not type a name. The names in `when_typed` are listed only
    once they are typed for.
    """

    BINDINGS = [
        Binding("down", "move(1)"),
        Binding("up", "move(-1)"),
        Binding("pagedown", "move(7)"),
        Binding("pageup", "move(-7)"),
        Binding("enter", "submit"),
        Binding("escape", "answer(None)"),
    ]

    def __init__(
        self,
        question: str,
        names: Sequence[str],
        check: Callable[[str], object] = check_name,
        *,
        new: bool = True,
        spare: str = "",
        when_typed: Sequence[str] = (),
    ) -> None:
        super().__init__(question)
        self.names = [*names, spare] if spare and name_key(spare) not in map(name_key, names) else list(names)
        self._check, self._takes_new = check, new
        self._when_typed = [name for name in when_typed if name not in names]
        self._input = _NameInput(placeholder="Type a name, new or known" if new else "Type to search", compact=True)
        self._input.cursor_blink = False
        self._list = _NameList()
        self._list.styles.height = (
            len(self.names) + min(len(when_typed), 3) + 1
        )  # The dialog keeps its size while the list narrows.
        self._choices: list[str] = []

    def compose_controls(self) -> ComposeResult:
        yield self._input
        yield self._list
        yield Static(classes="problem")
        yield ButtonRow(Offer("OK", "submit"), *self.more_offers(), Offer("Cancel", "answer(None)"))

    def more_offers(self) -> list[Offer]:
        """A subclass's own buttons."""
        return []

    def about(self, name: str) -> str:
        """What a subclass says beside a name."""
        return ""

    def take_list(self, text: str) -> None:
        """Deal with a paste of several lines."""
        self.show_problem("Paste one name at a time here.")

    @property
    def name_under_cursor(self) -> str:
        return self._choices[self._list.highlighted or 0] if self._choices else self._input.value.strip()

    def on_mount(self) -> None:
        self._narrow()

    def offer(self, names: Sequence[str]) -> None:
        """Begin again with these names."""
        self.names, self._input.value = list(names), ""
        self._narrow()

    @on(Input.Changed)
    def _narrow(self) -> None:
        typed = self._input.value.strip()
        key, names = name_key(typed), [*self.names, *(self._when_typed if typed else ())]
        self._choices = [name for name in names if key in name_key(name)]
        self._choices.sort(key=lambda name: (name_key(name) != key, not name_key(name).startswith(key)))
        rows = [Content.assemble(name, (f"  {self.about(name)}", "$muted")) for name in self._choices]
        if typed and self._takes_new and key not in map(name_key, names):
            self._choices.insert(0, typed)
            rows.insert(0, Content.assemble(typed, "  (new)"))
        self._list.set_options(rows)
        self._list.highlighted = 0 if rows else None
        self.show_problem("")

    def action_move(self, rows: int) -> None:
        if self._choices:
            self._list.highlighted = (self._list.highlighted or 0) + rows

    @on(Input.Submitted)
    @on(OptionList.OptionSelected)
    def action_submit(self) -> None:
        """Answer with the name under the cursor, if it passes the check."""
        try:
            self._check(self.name_under_cursor)
        except ShutboxError as error:
            self.show_problem(error)
        else:
            self.action_answer(self.name_under_cursor)

    @on(_NameInput.ListPasted)
    def _take_paste(self, message: _NameInput.ListPasted) -> None:
        self.take_list(message.text)
