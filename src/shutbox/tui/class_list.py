"""The dialogs that take a class list, from a paste or a file, and show its names before they are added."""

from collections.abc import Callable
from functools import partial
from typing import Any

from textual import on
from textual.app import ComposeResult
from textual.binding import Binding
from textual.content import Content
from textual.widgets import OptionList, Static, TextArea

from shutbox.engine.errors import ShutboxError
from shutbox.engine.names import LONGEST_NAME
from shutbox.people.enrolment import Enrolment, add_people
from shutbox.storage.database import Database
from shutbox.storage.files import user_path
from shutbox.tui.kit.base_app import BaseApp
from shutbox.tui.kit.buttons import ButtonRow
from shutbox.tui.kit.cursor_list import CursorList
from shutbox.tui.kit.dialogs import AskText, Dialog, choose
from shutbox.tui.kit.views import Offer


class AskForList(Dialog[Enrolment | str]):
    """Asks for a list, and answers with what `read` makes of it, or with `"file"`."""

    BINDINGS = [
        Binding("ctrl+s", "submit"),
        Binding("ctrl+o", "answer('file')"),
        Binding("escape", "answer(None)", priority=True),
    ]

    def __init__(self, text: str, read: Callable[[str], Enrolment]) -> None:
        super().__init__("Paste the register, or type one name on each line.")
        self._read = read
        self.names = TextArea(text, compact=True, highlight_cursor_line=False)
        self.names.cursor_blink = False
        self.names.cursor_location = self.names.document.end

    def compose_controls(self) -> ComposeResult:
        yield self.names
        yield Static(classes="problem")
        yield ButtonRow(Offer("Next", "submit"), Offer("A file…", "answer('file')"), Offer("Cancel", "answer(None)"))

    def action_submit(self) -> None:
        try:
            self.action_answer(self._read(self.names.text))
        except ShutboxError as error:
            self.show_problem(error)


class Preview(Dialog[str]):
    """Shows the names, and answers with what to do next. A dialog cannot open another, so its caller does that."""

    BINDINGS = [
        Binding("enter", "answer('add')", priority=True),
        Binding("space", "switch"),
        Binding("r", "answer('rename')"),
        Binding("c", "answer('column')"),
        Binding("e", "answer('encoding')"),
        Binding("escape", "answer(None)"),
    ]

    def __init__(self, enrolment: Enrolment, row: int) -> None:
        super().__init__("These are the names. Space or a click leaves one out.")
        self._enrolment = enrolment
        self.names = CursorList(*map(self._line, range(len(enrolment.places))))
        self.names.highlighted = row

    def _line(self, row: int) -> Content:
        place = self._enrolment.places[row]
        name = Content(f"[{' ' if place.is_left_out else 'x'}] {place.name}").truncate(LONGEST_NAME + 5, pad=True)
        return Content.assemble(name, (self._enrolment.about(place), "$muted"))

    def compose_controls(self) -> ComposeResult:
        yield self.names
        yield Static(classes="problem")
        offers = [Offer("Add", "answer('add')"), Offer("Rename", "answer('rename')")]
        if self._enrolment.columns:
            offers.append(Offer("Column", "answer('column')"))
        if self._enrolment.encodings:
            offers.append(Offer("Accents", "answer('encoding')"))
        yield ButtonRow(*offers, Offer("Back", "answer(None)"))

    def on_mount(self) -> None:
        self._show_notes()

    def _show_notes(self) -> None:
        self.show_problem(" ".join(self._enrolment.notes))

    @on(OptionList.OptionSelected)
    def action_switch(self) -> None:
        row = self.names.highlighted or 0
        self._enrolment.switch(row)
        self.names.replace_option_prompt_at_index(row, self._line(row))
        self._show_notes()


async def add_pupils(app: BaseApp[Any], database: Database, class_name: str, text: str = "") -> bool:
    """Ask for a list, and add it once the teacher has seen the names. Returns whether that was done."""
    of_paste = partial(Enrolment.of_paste, database, class_name=class_name)
    while source := await (dialog := AskForList(text, of_paste)).ask():
        text = dialog.names.text  # It may have taken a while to type, so anything but success comes back to it.
        enrolment = source if isinstance(source, Enrolment) else await _ask_for_file(database, class_name)
        add = partial(add_people, database, (), enrolment, class_name=class_name, practice=True)
        if enrolment and await _agree_on(app, enrolment) and app.attempt(add):
            return True
    return False


async def _ask_for_file(database: Database, class_name: str) -> Enrolment | None:
    found = []

    def read(typed: str) -> None:
        if not typed or not typed.isprintable():
            raise ShutboxError("Give the file's name, such as register.csv.")
        # A file that is dragged into a terminal may come in quotes.
        found.append(Enrolment.of_file(database, user_path(typed.strip("'\"")), class_name))

    await AskText("Which file? You can put a folder in front, or drag the file here.", "", read, longest=1000).ask()
    return found[0] if found else None


async def _agree_on(app: BaseApp[Any], enrolment: Enrolment) -> bool:
    row = 0
    while (wish := await (preview := Preview(enrolment, row)).ask()) not in ("add", None):
        row = preview.names.highlighted or 0
        try:
            await _change(enrolment, wish, row)
        except ShutboxError as error:
            app.explain(error)
    return wish == "add"


async def _change(enrolment: Enrolment, wish: str | None, row: int) -> None:
    if wish == "rename":
        name, rename = enrolment.places[row].name, partial(enrolment.rename, row)
        await AskText(f"What is {name} to be called?", name, rename, longest=LONGEST_NAME).ask()
    elif wish == "column" and enrolment.columns:
        column = await choose("Which column has the names?", dict(enumerate(enrolment.columns)))
        if column is not None:
            enrolment.choose_column(column)
    elif wish == "encoding" and enrolment.encodings:
        encoding = await choose("Which of these is spelt rightly?", enrolment.encodings)
        if encoding is not None:
            enrolment.choose_encoding(encoding)
