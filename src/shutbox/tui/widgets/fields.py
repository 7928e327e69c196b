"""One-line controls that work with the arrow keys and with the mouse."""

from collections.abc import Hashable, Mapping
from dataclasses import dataclass
from typing import Any

from textual import events
from textual.binding import Binding
from textual.geometry import Region, Size
from textual.message import Message

from shutbox.tui.art.canvas import Canvas, cropped
from shutbox.tui.widgets.picture import Picture


@dataclass(frozen=True)
class FieldView:
    label: str
    choices: Mapping[Any, str]
    value: Any
    label_width: int = 14


class Field(Picture[FieldView], can_focus=True):
    """A control asks for a value with `Changed`. It shows the new value only when its owner sends it back."""

    class Changed(Message):
        def __init__(self, setting: str, value: Any) -> None:
            super().__init__()
            self.setting = setting
            self.value = value

    def __init__(self, setting: str, view: FieldView) -> None:
        super().__init__(view, id=f"field-{setting}")
        self.setting = setting

    def ask_for(self, value: Hashable) -> None:
        self.post_message(self.Changed(self.setting, value))

    def draw_label(self, canvas: Canvas, view: FieldView) -> None:
        if self.has_focus:
            canvas.fill(canvas.area, "cursor")
        canvas.write(0, 0, view.label, "accent" if self.has_focus else "muted", bold=self.has_focus)


class Choice(Field):
    """One of several values."""

    BINDINGS = [Binding("right,space", "step(1)", show=False), Binding("left", "step(-1)", show=False)]

    def draw(self, canvas: Canvas, view: FieldView) -> None:
        self.draw_label(canvas, view)
        value = Region(view.label_width, 0, min(canvas.width - view.label_width, 21), 1)
        canvas.write_centred(value, [cropped(view.choices[view.value], value.width - 2)], bold=True)
        canvas.write(value.x, 0, "◀", "accent")
        canvas.write(value.right - 1, 0, "▶", "accent")
        canvas.on_click(value, "1")
        canvas.on_click(Region(value.x - 1, 0, 3, 1), "-1")

    def press(self, action: str) -> None:
        self.action_step(int(action))

    def action_step(self, direction: int) -> None:
        values = list(self.view.choices)
        self.ask_for(values[(values.index(self.view.value) + direction) % len(values)])


class NumberChoice(Choice):
    """Steps through the usual values, and takes any other from the number keys."""

    _typed = ""

    def on_key(self, event: events.Key) -> None:
        if event.key == "backspace":
            self._typed = str(self.view.value or "")[:-1]
        elif event.key in tuple("0123456789"):
            self._typed += event.key
        else:
            self._typed = ""
            return
        event.stop()
        self.ask_for(self._typed or None)

    def on_blur(self) -> None:
        self._typed = ""

    def start_again(self) -> None:
        """Let the next digit begin a new number, unless a 1 may yet become 10, 11 or 12."""
        self._typed = "1" if self._typed == "1" else ""


class Chips(Field):
    """Any of several values."""

    BINDINGS = [
        Binding("right", "step(1)", show=False),
        Binding("left", "step(-1)", show=False),
        Binding("space", "flip", show=False),
    ]
    _cursor = 0

    def draw(self, canvas: Canvas, view: FieldView) -> None:
        canvas.write(0, 0, view.label, "accent" if self.has_focus else "muted", bold=self.has_focus)
        for index, ((value, text), region) in enumerate(
            zip(view.choices.items(), self._places(canvas.width), strict=True)
        ):
            is_on = value in view.value
            if self.has_focus and index == self._cursor % len(view.choices):
                canvas.fill(region, "cursor")
            canvas.write(
                *region.offset, f"[{text}]" if is_on else f" {text} ", "good" if is_on else "muted", bold=is_on
            )
            canvas.on_click(region, str(index))

    def _places(self, width: int) -> list[Region]:
        places, x, y = [], self.view.label_width, 0
        for text in self.view.choices.values():
            if x + len(text) + 2 > width:
                x, y = self.view.label_width, y + 1
            places.append(Region(x, y, len(text) + 2, 1))
            x += len(text) + 2
        return places

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return self._places(width)[-1].bottom

    def show(self, view: FieldView) -> None:
        if len(view.choices) != len(self.view.choices):
            self.refresh(layout=True)
        super().show(view)

    def press(self, action: str) -> None:
        self.action_step(int(action) - self._cursor)
        self.action_flip()

    def action_step(self, direction: int) -> None:
        self._cursor = (self._cursor + direction) % len(self.view.choices)
        self.redraw()

    def action_flip(self) -> None:
        flipped = list(self.view.choices)[self._cursor % len(self.view.choices)]
        self.ask_for(tuple(set(self.view.value) ^ {flipped}))
