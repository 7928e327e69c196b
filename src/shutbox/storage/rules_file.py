"""Read and write house-rules files, which are TOML."""

import json
from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple

from shutbox.engine.english import printable, quoted
from shutbox.engine.errors import ShutboxError
from shutbox.engine.names import check_name
from shutbox.engine.presets import Named
from shutbox.engine.rules import OPTIONS, Rules, option_key
from shutbox.engine.values import FrontTiles, spelling
from shutbox.storage.files import error_prefix, read_text

LONGEST_RULES_NAME = 60
_MOST_BYTES = 64 * 1024
_HEADER = """\
# House rules for Shut the Box. Play them with: shutbox play --rules THIS-FILE.toml
# Any line may be left out. It then comes from classic, or from another preset if you add a line like preset = "kids".
# Every option below overrides the preset, so delete those that you want it to decide.
"""


def rules_to_toml(rules: Rules, name: str | None = None) -> str:
    """A file that sets every option, with its help as a comment."""
    naming = f"name = {json.dumps(name, ensure_ascii=False)}" if name else '# name = "Our rules"'
    parts = [f"{_HEADER}{naming}\n"]
    for key, value in rules.options().items():
        option = OPTIONS[key]
        unset = "all" if isinstance(option.values, FrontTiles) else "none"
        written = json.dumps(unset if value is None else value)
        parts.append(f"# {option.help}\n# Values: {option.values.valid}\n{key} = {written}\n")
    return "\n".join(parts)


class RulesFile(NamedTuple):
    """A file's contents. Its rules are known only once its preset has been looked up."""

    path: Path
    name: str
    options: dict[str, Any]
    preset: str | None
    preset_place: str
    """Where the preset is named, for the front of a message."""

    def rules(self, find_preset: Callable[[str], Rules]) -> Rules:
        """The file's options, over its preset or over classic."""
        with error_prefix(self.preset_place):
            base = Rules() if self.preset is None else find_preset(self.preset)
        with error_prefix(f"{self.path}: "):
            return base.with_options(self.options)


def read_rules_file(path: Path) -> RulesFile:
    """Read and check a file. If it has no `name`, the file's own name is used."""
    from shutbox.storage.lenient_toml import parse

    with error_prefix(f"{path} "):
        text = read_text(path, _MOST_BYTES, "64 KB")
        document = parse(text)
    settings: dict[str, Any] = {}
    for written, value in document.items():
        with error_prefix(f"{path}{_line_of(written, text)}: "):
            if isinstance(value, dict):
                raise ShutboxError(f"{quoted(written)} is a section. Write each option on a plain line: tiles = 12")
            key = option_key(written, also=("name", "preset"))
            with error_prefix(f"{key}: "):
                setting = _read_setting(key, value)
            earlier = settings.setdefault(key, setting)
            is_same = spelling(earlier) == spelling(setting) if key == "preset" else earlier == setting
            if not is_same:
                raise ShutboxError(f"{key} is given twice, with different values. Keep one of them.")
    name = settings.pop("name", printable(path.stem)[:LONGEST_RULES_NAME])
    preset = settings.pop("preset", None)
    return RulesFile(path, name, settings, preset, f"{path}{_line_of('preset', text)}: preset: ")


def read_rules(path: Path, find_preset: Callable[[str], Rules]) -> Named:
    """A file's name and rules."""
    file = read_rules_file(path)
    return Named(file.name, file.rules(find_preset))


def _read_setting(key: str, value: object) -> object:
    if key in OPTIONS:
        return OPTIONS[key].values.read(value)
    is_short_number = type(value) is int and abs(value) < 10**LONGEST_RULES_NAME
    if not (isinstance(value, str) or is_short_number):
        raise ShutboxError(f"{quoted(value)} is not text. Put it in quotes.")
    text = str(value).strip()
    if key == "name":
        check_name(text, LONGEST_RULES_NAME)
    return text


def _line_of(key: str, text: str) -> str:
    written = [line.partition("=")[0].strip("\"'[] \t") for line in text.split("\n")]
    if key not in written:
        key, written = spelling(key), list(map(spelling, written))
    return f", line {written.index(key) + 1}" if key in written else ""
