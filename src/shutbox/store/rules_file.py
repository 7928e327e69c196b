"""House-rules files."""

import json
from collections.abc import Callable
from pathlib import Path
from typing import Any

from shutbox.engine.english import printable, quoted
from shutbox.engine.errors import ShutboxError
from shutbox.engine.names import check_name
from shutbox.engine.presets import Named
from shutbox.engine.rules import OPTIONS, Rules, option_key
from shutbox.engine.values import FrontTiles, spelling
from shutbox.store.text_file import error_prefix, read_text

LONGEST_RULES_NAME = 60
_MOST_BYTES = 64 * 1024
_HEADER = """\
# House rules for Shut the Box. Play them with: shutbox play --rules THIS-FILE.toml
# Any line may be left out. It then comes from classic, or from another preset if you add a line like preset = "kids".
# Every option below overrides the preset, so delete those that you want it to decide.
"""


def rules_to_toml(rules: Rules, name: str | None = None) -> str:
    naming = f"name = {json.dumps(name, ensure_ascii=False)}" if name else '# name = "Our rules"'
    parts = [f"{_HEADER}{naming}\n"]
    for key, value in rules.options().items():
        option = OPTIONS[key]
        unset = "all" if isinstance(option.values, FrontTiles) else "none"
        written = json.dumps(unset if value is None else value)
        parts.append(f"# {option.help}\n# Values: {option.values.valid}\n{key} = {written}\n")
    return "\n".join(parts)


def read_rules(path: Path, preset: Callable[[str], Rules]) -> Named:
    """A file without a name is named after itself."""
    from shutbox.store.lenient_toml import parse  # Only a command that reads a file pays for the parser.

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
                setting = _read_setting(key, value, preset)
            if settings.setdefault(key, setting) != setting:
                raise ShutboxError(f"{key} is given twice, with different values. Keep one of them.")
    name, base = settings.pop("name", printable(path.stem)[:LONGEST_RULES_NAME]), settings.pop("preset", Rules())
    with error_prefix(f"{path}: "):
        return Named(name, base.with_options(settings))


def _read_setting(key: str, value: object, preset: Callable[[str], Rules]) -> object:
    if key in OPTIONS:
        return OPTIONS[key].values.read(value)
    if not isinstance(value, str) and not (type(value) is int and abs(value) < 10**LONGEST_RULES_NAME):
        raise ShutboxError(f"{quoted(value)} is not text. Put it in quotes.")
    if key == "preset":
        return preset(str(value))
    check_name(str(value).strip(), LONGEST_RULES_NAME)
    return str(value).strip()


def _line_of(key: str, text: str) -> str:
    written = [line.partition("=")[0].strip("\"'[] \t") for line in text.split("\n")]
    if key not in written:
        key, written = spelling(key), list(map(spelling, written))
    return f", line {written.index(key) + 1}" if key in written else ""
