"""Write docs/keys.md from the screens' bindings. Run it after changing a key; a test fails until you do."""

import importlib
import inspect
import pkgutil
import re
from pathlib import Path

from textual.binding import Binding
from textual.keys import key_to_character

import shutbox.tui
from shutbox.tui.kit.keys import declared
from shutbox.tui.kit.page import Page

KEYS_PAGE = Path(__file__).parents[1] / "docs" / "keys.md"

INTRODUCTION = """\
<!-- Written by scripts/make_keys.py from each screen's BINDINGS. Change those, and run it again. -->

# Keys

The bar at the bottom of a screen shows keys that work at that moment, and they can be clicked. In a list, ↑ and ↓ move
the cursor and Enter chooses. Esc closes a dialog, and Ctrl+C quits from anywhere. Plain mode takes
[lines](plain.md#what-to-type) instead of keys.
"""

KEY_NAMES = {
    "escape": "Esc",
    "plus": "`+`",
    "minus": "`-`",
    "pageup": "PgUp",
    "pagedown": "PgDn",
    "up": "↑",
    "down": "↓",
    "left": "←",
    "right": "→",
}


def screens() -> list[type[Page]]:
    """Every full screen of the app, in the order of their titles."""
    found = []
    for module in pkgutil.walk_packages(shutbox.tui.__path__, "shutbox.tui."):
        for _, member in inspect.getmembers(importlib.import_module(module.name), inspect.isclass):
            if issubclass(member, Page) and member is not Page and member.__module__ == module.name:
                found.append(member)
    return sorted(found, key=title)


def title(screen: type[Page]) -> str:
    """`Game night` for `GameNightScreen`."""
    words = re.findall("[A-Z][^A-Z]*", screen.__name__.removesuffix("Screen"))
    return " ".join(words).capitalize()


def written(key: str) -> str:
    """One of Textual's key names, as the docs write it."""
    if key in KEY_NAMES:
        return KEY_NAMES[key]
    character = key_to_character(key)
    if character and character.isprintable() and not character.isspace():
        return f"`{character}`"
    return key.title()


def row(binding: Binding) -> str:
    """All of a binding's keys, and its explanation or else its label."""
    keys = [written(key) for key in binding.key.split(",")]
    if binding.key_display and binding.key_display != binding.key:
        keys[0] = binding.key_display
    explanation = binding.tooltip or f"{binding.description}."
    return f"| {', '.join(keys)} | {explanation} |"


def is_in_bar(binding: Binding) -> bool:
    """Whether the bar of keys has a label for this binding."""
    return binding.show and bool(binding.description)


def section(screen: type[Page]) -> str:
    """A table of the bindings that players are told about, in the help or in the bar of keys."""
    bindings = declared(screen.BINDINGS)
    explained = {binding.key for binding in bindings if binding.tooltip}
    told = [binding for binding in bindings if binding.tooltip or (is_in_bar(binding) and binding.key not in explained)]
    return "\n".join([f"## {title(screen)}", "", "| Key | Does |", "|---|---|", *map(row, told), ""])


def keys_page() -> str:
    """The whole page."""
    return "\n".join([INTRODUCTION, *map(section, screens())])


if __name__ == "__main__":
    KEYS_PAGE.write_text(keys_page(), encoding="utf-8", newline="\n")
