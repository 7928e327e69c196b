"""Keys: the shared bindings, reading a screen's bindings, other keyboard layouts, and a guard against held keys.

A screen's bindings are the one place where its keys are declared. A binding's `description` is its label in the bar of
keys, if `show` is on. Its `tooltip` is its line in the help and in the manual.
"""

from collections.abc import Callable, Iterable
from dataclasses import replace
from time import monotonic

from textual import events
from textual.binding import Binding, BindingType

QUIT = Binding("q", "app.quit", "Quit", tooltip="Quit. A game in play is saved.")
BACK = Binding("escape", "back", "Back", tooltip="Go back.")
HELP = Binding("question_mark", "help", "Help", tooltip="Show the rules and these keys.")
ALL_ACTIONS = Binding("f2,ctrl+p", "list_actions", show=False, tooltip="List all that can be done on any screen.")
SCROLL = Binding("down", "scroll", "Scroll", key_display="↑↓")

PICKING = (
    Binding("0", "explain_picking", "Pick", key_display="1-9"),
    Binding("1", "digit(1)", show=False, tooltip="Type a tile's number to pick it, and again to put it back."),
    *(Binding(digit, f"digit({digit})", show=False) for digit in "023456789"),
    Binding("plus", "plus", show=False, tooltip="End a tile's number: 1+2 is two tiles, where 12 may be one."),
    Binding("backspace,delete,escape", "clear", "Clear", tooltip="Put the picked tiles back."),
)
"""The keys of every screen on which tiles are picked."""

_SHORT_NAMES = {"escape": "esc", "question_mark": "?", "backspace": "bksp", "left": "←", "right": "→", "plus": "+"}

_SAME_KEY = {
    "ctrl+j": "enter",  # A line feed, which is what tmux makes of the keypad's Enter.
    "add": "plus",
    "ctrl+h": "backspace",
}
# The letters of other layouts, in the order of the keys that they share with these.
_LATIN = "qwertyuiopasdfghjklzxcvbnm"
_LAYOUTS = {"Russian": "йцукенгшщзфывапролдячсмить", "Greek": ";ςερτυθιοπασδφγηξκλζχψωβνμ"}
_SAME_KEY |= {letter: latin for letters in _LAYOUTS.values() for letter, latin in zip(letters, _LATIN, strict=True)}

_LEAST_SECONDS_SHOWN = 0.7
_KEY_REPEAT_SECONDS = 0.2
"""Presses closer together than this count as a key that is held down or tapped repeatedly."""


def key_name(binding: Binding) -> str:
    """The binding's first key, as players see it."""
    key = binding.key.split(",")[0]
    return binding.key_display or _SHORT_NAMES.get(key, key)


def declared(bindings: Iterable[BindingType]) -> list[Binding]:
    """The `Binding` objects among a screen's bindings, each with all of its keys."""
    return [binding for binding in bindings if isinstance(binding, Binding)]


def key_for(action: str, bindings: Iterable[BindingType]) -> str:
    """The name of the first key that runs this action, or nothing."""
    return next((key_name(binding) for binding in declared(bindings) if binding.action == action), "")


def key_help(bindings: Iterable[BindingType]) -> list[tuple[str, str]]:
    """The key's name and the tooltip of each binding that has a tooltip."""
    return [(key_name(binding), binding.tooltip) for binding in declared(bindings) if binding.tooltip]


def with_priority(*bindings: Binding) -> list[BindingType]:
    """Bindings that the app runs as soon as a key arrives, without passing it round the widgets first."""
    return [replace(binding, priority=True) for binding in bindings]


def normalised(event: events.Key) -> events.Key:
    """The key under the name that bindings use. Its `character` is kept, so typed text is unchanged."""
    key = event.key.lower() if len(event.key) == 1 else event.key
    key = _SAME_KEY.get(key, key)
    return event if key == event.key else events.Key(key, event.character)


class ResultGuard:
    """Ignores keys for a moment after a result appears, so that a held or hurried key cannot skip it."""

    def __init__(self, clock: Callable[[], float] = monotonic) -> None:
        self._clock = clock
        self._open_at = 0.0

    def result_shown(self) -> None:
        """Start the wait."""
        self._open_at = self._clock() + _LEAST_SECONDS_SHOWN

    def lets_through(self) -> bool:
        """Whether to obey a key press now. A refused press extends the wait, so a held key never gets through."""
        now = self._clock()
        if now >= self._open_at:
            return True
        self._open_at = max(self._open_at, now + _KEY_REPEAT_SECONDS)
        return False
