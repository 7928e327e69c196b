"""Keys: the shared bindings, reading a screen's bindings, what a pressed key acts as, and a guard against held keys.

A screen's bindings are the one place where its keys are declared. A binding's `description` is its label in the bar of
keys, if `show` is on. Its `tooltip` is its line in the help and in the manual.
"""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from string import punctuation
from time import monotonic

from textual.binding import Binding, BindingType
from textual.keys import key_to_character

from shutbox.text.digits import AZERTY_DIGITS, LATIN_LETTERS, with_ascii_digits
from shutbox.tui.kit.textual_internals import character_to_key

QUIT = Binding("q", "app.quit", "Quit", tooltip="Quit. A game in play is saved.")
BACK = Binding("escape", "back", "Back", tooltip="Go back.")
HELP = Binding("question_mark", "help", "Help", tooltip="Show the rules and these keys.")
ALL_ACTIONS = Binding("f2,ctrl+p", "list_actions", show=False, tooltip="List all that can be done on any screen.")
SCROLL = Binding("down", "scroll", "Scroll", key_display="↑↓")

PICKING = (
    Binding("1", "digit(1)", show=False, tooltip="Type a tile's number to pick it, and again to put it back."),
    *(Binding(digit, f"digit({digit})", show=False) for digit in "023456789"),
    Binding("0", "explain_picking", "Pick", key_display="1-9"),  # Only for the bar of keys: the 0 above comes first.
    Binding("plus", "plus", show=False, tooltip="End a tile's number: 1+2 is two tiles, where 12 may be one."),
    Binding("backspace,delete,escape", "clear", "Clear", tooltip="Put the picked tiles back."),
)
"""The keys of every screen on which tiles are picked."""

ARROWS = {"←": "left", "↑": "up", "↓": "down", "→": "right"}
SIGNS = {character_to_key(sign): sign for sign in punctuation}
_SHORT_NAMES = {"escape": "esc", "backspace": "bksp"} | SIGNS | {key: arrow for arrow, key in ARROWS.items()}

_SAME_KEY = {
    "ctrl+j": "enter",  # A line feed, which is what tmux makes of the keypad's Enter.
    "add": "plus",
    "fullwidth_plus_sign": "plus",
    "ctrl+h": "backspace",
}
_SAME_KEY |= {character_to_key(sign): latin for sign, latin in LATIN_LETTERS.items()}

_SPARE_KEYS = {"j": "down", "k": "up"} | {character_to_key(sign): digit for sign, digit in AZERTY_DIGITS.items()}
"""What these keys act as on a screen that has no use of its own for them."""

_LEAST_SECONDS_SHOWN = 0.7
_KEY_REPEAT_SECONDS = 0.2
"""Presses closer together than this count as a key that is held down or tapped repeatedly."""


def normalised(key: str) -> str:
    """The key under the name that bindings use, whatever its case, layout or script."""
    key = with_ascii_digits(key.lower()) if len(key) == 1 else key
    return _SAME_KEY.get(key, key)


class Keymap:
    """What each key acts as while no text is typed. `chosen` holds the lines of the player's `keys.toml`."""

    def __init__(self) -> None:
        self.chosen: Mapping[str, str] = {}

    def acts_as(self, pressed: str, is_bound: Callable[[str], bool]) -> str:
        """The key that the screen should get. The player's choices are applied once, so two keys can be swapped."""
        key = normalised(pressed)
        key = self.chosen.get(pressed.lower()) or self.chosen.get(key, key)
        return _SPARE_KEYS[key] if key in _SPARE_KEYS and not is_bound(key) else key

    def key_to_press(self, key: str) -> str | None:
        """The key that acts as this one, and the player's choice if there is one. None if no key does any more."""
        choices = (pressed for pressed, meant in self.chosen.items() if meant == key)
        return next(choices, None if key in self.chosen else key)


KEYMAP = Keymap()
"""The keymap in force. The app fills it in as it starts."""


def key_name(binding: Binding) -> str:
    """The first key that runs the binding, as players see it. It is empty if they have given all its keys away."""
    if not binding.key_display:
        return next(filter(None, map(_name_to_press, binding.key.split(","))), "")
    if not set(binding.key_display) <= ARROWS.keys():
        return binding.key_display
    names = [name for arrow in binding.key_display if (name := _name_to_press(ARROWS[arrow]))]
    return ("" if set(names) <= ARROWS.keys() else "/").join(names)


def _name_to_press(meant: str) -> str:
    key = KEYMAP.key_to_press(meant)
    if key is None:
        return ""
    sign = key_to_character(key) or ""
    return _SHORT_NAMES.get(key) or (sign if sign.isprintable() and sign.strip() else key)


def declared(bindings: Iterable[BindingType]) -> list[Binding]:
    """The `Binding` objects among a screen's bindings, each with all of its keys."""
    return [binding for binding in bindings if isinstance(binding, Binding)]


def key_for(action: str, bindings: Iterable[BindingType]) -> str:
    return next((key_name(binding) for binding in declared(bindings) if binding.action == action), "")


def with_priority(*bindings: Binding) -> list[BindingType]:
    """Bindings that the app runs as soon as a key arrives, without passing it round the widgets first."""
    return [replace(binding, priority=True) for binding in bindings]


class ResultGuard:
    """Ignores keys for a moment after a result appears, so that a held or hurried key cannot skip it."""

    def __init__(self, clock: Callable[[], float] = monotonic) -> None:
        self._clock = clock
        self._open_at = 0.0

    def result_shown(self) -> None:
        self._open_at = self._clock() + _LEAST_SECONDS_SHOWN

    def lets_through(self) -> bool:
        """Whether to obey a key press now. A refused press extends the wait, so a held key never gets through."""
        now = self._clock()
        if now >= self._open_at:
            return True
        self._open_at = max(self._open_at, now + _KEY_REPEAT_SECONDS)
        return False
