"""Small values that many screens show. Like every module of view values, this imports no Textual."""

from collections.abc import Mapping
from typing import Any, NamedTuple


class Heading(NamedTuple):
    """The title bar's words: `subject` on the left and `status` on the right."""

    subject: str = ""
    status: str = ""


class Line(NamedTuple):
    """A message, with the theme's name for its colour."""

    text: str = ""
    ink: str = "text"


class Offer(NamedTuple):
    """What a button says and the action that it runs. Its key comes from the screen's bindings."""

    label: str
    action: str


class Setting(NamedTuple):
    """One row of a `SettingsList`."""

    name: str
    label: str
    choices: Mapping[Any, str]
    """Each value, with the words that are shown for it."""
    value: Any
    """One of the choices; or with `is_several`, a tuple of them."""
    is_several: bool = False
    is_number: bool = False
    """Whether any number may be typed, besides the choices."""
    group: str = ""
    """The heading that it stands under."""

    @property
    def shown(self) -> str:
        if self.is_several:
            return " ".join(self.choices[value] for value in self.value)
        return self.choices[self.value]
