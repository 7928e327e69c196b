"""Read `keys.toml`, in which each line makes one key act as another: `h = "left"`."""

import re
from pathlib import Path

from textual.keys import Keys

from shutbox.engine.english import quoted
from shutbox.engine.errors import ShutboxError
from shutbox.storage.files import read_text
from shutbox.storage.lenient_toml import parse
from shutbox.tui.kit.keys import ARROWS, SIGNS, normalised
from shutbox.tui.kit.textual_internals import character_to_key

_MOST_BYTES = 16 * 1024
_MOST_WARNINGS = 3
_ADVICE = 'Write a key, an equals sign and another key: h = "left"'
_NAMES = {name.replace("_", ""): name for name in [*(key.value for key in Keys), *SIGNS]} | ARROWS
_NAMES |= {"esc": "escape", "return": "enter", "del": "delete", "bksp": "backspace", "spacebar": "space"}
_NAMES |= {"pgup": "pageup", "pgdn": "pagedown"}
_KEY_WITHOUT_QUOTES = re.compile(r"""\s*([^\s"'“”„‘’#=\\]+)(?=\s*=)""")  # noqa: RUF001


def read_keys_file(path: Path) -> tuple[dict[str, str], list[str]]:
    """The key that each pressed key acts as, under Textual's names, and a warning for each line that was left out."""
    try:
        text = read_text(path, _MOST_BYTES, "16 KB")
    except ShutboxError as error:
        return {}, [f"{path.name} {error}"]
    chosen: dict[str, str] = {}
    warnings = []
    for number, line in enumerate(text.split("\n"), 1):
        try:
            for pressed, meant in _read_line(line).items():
                if pressed == "ctrl+c":
                    raise ShutboxError("Ctrl+C always quits.")
                if chosen.setdefault(pressed, meant) != meant:
                    raise ShutboxError("An earlier line sets that key.")
        except ShutboxError as error:
            warnings.append(f"{path.name}, line {number}: {quoted(line.strip())} is left out. {error}")
    if len(warnings) > _MOST_WARNINGS + 1:  # More would cover the screen.
        warnings[_MOST_WARNINGS:] = [f"{path.name} has {len(warnings) - _MOST_WARNINGS} more bad lines."]
    return chosen, warnings


def _read_line(line: str) -> dict[str, str]:
    """The line's one pair of keys, or none for a comment. It is parsed alone, so that a bad line spoils no other."""
    try:
        # TOML wants quotes round a key such as ? or ctrl+n, which few people would guess.
        if bare := _KEY_WITHOUT_QUOTES.match(line):
            pairs = {bare[1]: parse(f"key {line[bare.end() :]}")["key"]}
        else:
            pairs = parse(line)
    except ShutboxError:
        raise ShutboxError(_ADVICE) from None
    return {_read_key(pressed): normalised(_read_key(meant)) for pressed, meant in pairs.items()}


def _read_key(written: object) -> str:
    if not isinstance(written, str | int):
        raise ShutboxError(_ADVICE)
    text = str(written).lower()
    if name := _NAMES.get(re.sub(r"[\s_]", "", text).replace("ctrl-", "ctrl+")):
        return name
    if len(text) == 1:
        return character_to_key(text)
    raise ShutboxError(f"{quoted(written)} is not a key. Use one character, or a name such as enter, esc or left.")
