"""The one place where keys are normalised, so that bindings need only their plain, Latin, lower-case name."""

from textual import events

_SAME_KEY = {
    "ctrl+j": "enter",  # A line feed, which is what tmux makes of the keypad's Enter.
    "add": "plus",
    "ctrl+h": "backspace",
}
# The letters of other layouts, in the order of the keys that they share with these.
_LATIN = "qwertyuiopasdfghjklzxcvbnm"
_LAYOUTS = {"Russian": "йцукенгшщзфывапролдячсмить", "Greek": ";ςερτυθιοπασδφγηξκλζχψωβνμ"}
_SAME_KEY |= {letter: latin for letters in _LAYOUTS.values() for letter, latin in zip(letters, _LATIN, strict=True)}


def normalised(event: events.Key) -> events.Key:
    """The key as bindings know it. Its `character` is left alone, so a name is typed as it was meant."""
    key = event.key.lower() if len(event.key) == 1 else event.key
    key = _SAME_KEY.get(key, key)
    return event if key == event.key else events.Key(key, event.character)
