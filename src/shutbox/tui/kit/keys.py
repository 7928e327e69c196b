"""Reading a screen's bindings, which are the one place where its keys are declared.

A binding's `description` is its label in the bar of keys, if `show` is on. Its `tooltip` is its line in the help and
in the manual.
"""

from collections.abc import Iterable
from dataclasses import replace

from textual.binding import Binding, BindingType

QUIT = Binding("q", "app.quit", "Quit", tooltip="Quit. A game in play is saved.")
BACK = Binding("escape", "back", "Back", tooltip="Go back.")
HELP = Binding("question_mark", "help", "Help", tooltip="Show the rules and these keys.")
ALL_ACTIONS = Binding("f2,ctrl+p", "list_actions", show=False, tooltip="List all that can be done on any screen.")
SCROLL = Binding("down", "scroll", "Scroll", key_display="↑↓")

_SHORT_NAMES = {"escape": "esc", "question_mark": "?", "backspace": "bksp", "left": "←", "right": "→", "plus": "+"}


def key_name(binding: Binding) -> str:
    """The binding's first key, as players see it."""
    key = binding.key.split(",")[0]
    return binding.key_display or _SHORT_NAMES.get(key, key)


def declared(bindings: Iterable[BindingType]) -> list[Binding]:
    """The bindings as they were written, each with all of its keys."""
    return [binding for binding in bindings if isinstance(binding, Binding)]


def key_for(action: str, bindings: Iterable[BindingType]) -> str:
    """The name of the first key that runs this action, or nothing."""
    return next((key_name(binding) for binding in declared(bindings) if binding.action == action), "")


def key_help(bindings: Iterable[BindingType]) -> list[tuple[str, str]]:
    """Each key that has an explanation, with it."""
    return [(key_name(binding), binding.tooltip) for binding in declared(bindings) if binding.tooltip]


def with_priority(*bindings: Binding) -> list[BindingType]:
    """Bindings that the app runs as soon as a key arrives, without passing it round the widgets first."""
    return [replace(binding, priority=True) for binding in bindings]
