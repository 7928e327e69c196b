"""A list of settings, a row each, that works with the arrow keys and with the mouse."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import Any

from textual import events, on, work
from textual.app import ComposeResult
from textual.binding import Binding
from textual.content import Content
from textual.message import Message
from textual.reactive import var
from textual.widgets import OptionList
from textual.widgets.option_list import Option

from shutbox.tui.kit.buttons import ButtonRow
from shutbox.tui.kit.cursor_list import CursorList, heading_row
from shutbox.tui.kit.dialogs import ChooseOne, Dialog
from shutbox.tui.kit.views import Offer, Setting


class SettingsList(CursorList):
    """Left and right step through a row's values, a click lists them all, and a number can be typed.

    The list only asks for a value, with `Changed`. It shows the value when its owner sets `settings`.
    """

    BINDINGS = [Binding("right,space", "step(1)", show=False), Binding("left", "step(-1)", show=False)]

    settings: var[Sequence[Setting]] = var((), init=False)

    @dataclass
    class Changed(Message):
        """The player wants this value."""

        name: str
        value: Any

    def __init__(self, settings: Sequence[Setting], *, title: str = "", id: str | None = None) -> None:
        super().__init__(*_rows(settings), id=id, classes="panel")
        self.set_reactive(SettingsList.settings, settings)
        self.border_title = title
        self._digits = ""

    @property
    def setting(self) -> Setting:
        """The setting under the cursor."""
        chosen = self.highlighted_option
        return next((setting for setting in self.settings if chosen and setting.name == chosen.id), self.settings[0])

    def watch_settings(self, old: Sequence[Setting], new: Sequence[Setting]) -> None:
        if [setting.name for setting in old] == [setting.name for setting in new]:
            for index, row in enumerate(_rows(new)):
                self.replace_option_prompt_at_index(index, row.prompt)
        else:
            highlighted = self.highlighted
            self.set_options(_rows(new))
            self.highlighted = highlighted

    def action_step(self, direction: int) -> None:
        setting = self.setting
        if setting.is_several:
            self._list_values()
            return
        values = list(setting.choices)
        self._ask_for(values[(values.index(setting.value) + direction) % len(values)])

    @on(OptionList.OptionSelected)
    def _select(self, message: OptionList.OptionSelected) -> None:
        message.stop()
        if len(self.setting.choices) <= 2:
            self.action_step(1)
        else:
            self._list_values()

    @work
    async def _list_values(self) -> None:
        setting, values = self.setting, list(self.setting.choices)
        if setting.is_several:
            if (ticked := await _ChooseSeveral(setting).ask()) is not None:
                self._ask_for(ticked)
            return
        # By its place, since None may be one of the values.
        place = await ChooseOne(setting.label, setting.choices, values.index(setting.value)).ask()
        if place is not None:
            self._ask_for(values[place])

    def on_key(self, event: events.Key) -> None:
        is_digit = event.key in tuple("0123456789")
        if not self.setting.is_number or not (is_digit or event.key == "backspace"):
            self._digits = ""
            return
        event.stop()
        self._digits = self._digits + event.key if is_digit else str(self.setting.value or "")[:-1]
        self._ask_for(self._digits or None)

    def forget_digits(self) -> None:
        """After a refusal, let the next digit begin a new number, unless a 1 may yet become 10, 11 or 12."""
        if self._digits != "1":
            self._digits = ""

    def _ask_for(self, value: object) -> None:
        self.post_message(self.Changed(self.setting.name, value))


def _rows(settings: Sequence[Setting]) -> list[Option]:
    width, rows = max(len(setting.label) for setting in settings) + 2, []
    for group, members in groupby(settings, key=lambda setting: setting.group):
        if group:
            rows.append(heading_row(group))
        rows += [Option(Content.assemble(one.label.ljust(width), (one.shown, "bold")), id=one.name) for one in members]
    return rows


class _ChooseSeveral(Dialog[tuple[Any, ...]]):
    """Asks for any number of a setting's choices. Textual's `SelectionList` shows ticks by colour alone."""

    BINDINGS = [
        Binding("enter", "submit", priority=True),
        Binding("space", "tick"),
        Binding("escape", "answer(None)"),
    ]

    def __init__(self, setting: Setting) -> None:
        super().__init__(f"{setting.label}: Space or a click ticks.")
        self._choices, self._ticked = setting.choices, set(setting.value)
        self._list = CursorList(*map(self._row, setting.choices))

    def _row(self, value: Any) -> Content:
        return Content(f"[{'x' if value in self._ticked else ' '}] {self._choices[value]}")

    def compose_controls(self) -> ComposeResult:
        yield self._list
        yield ButtonRow(Offer("OK", "submit"), Offer("Cancel", "answer(None)"))

    @on(OptionList.OptionSelected)
    def action_tick(self) -> None:
        place = self._list.highlighted or 0
        value = list(self._choices)[place]
        self._ticked ^= {value}
        self._list.replace_option_prompt_at_index(place, self._row(value))

    def action_submit(self) -> None:
        self.action_answer(tuple(value for value in self._choices if value in self._ticked))
