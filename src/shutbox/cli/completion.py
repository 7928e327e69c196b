"""What Tab offers in a shell where rules go."""

import os
import re
from contextlib import suppress
from pathlib import Path

import click
from click.shell_completion import CompletionItem

from shutbox.engine.errors import ShutboxError
from shutbox.engine.presets import PRESETS
from shutbox.engine.values import spelling
from shutbox.storage.rulebook import Rulebook


def complete_rules(_context: click.Context, _parameter: click.Parameter, typed: str) -> list[CompletionItem]:
    """The presets, saved rules and files that begin with what is typed."""
    presets = tuple(PRESETS.values())
    with suppress(ShutboxError):  # A message would land in the middle of the line being typed.
        presets = Rulebook(warn=lambda _: None).presets
    # This spelling has no spaces, so most names need no quotes.
    names = {spelling(preset.name) or preset.name: preset.summary for preset in presets}
    beginning = re.sub("[_ ]", "-", typed.casefold())
    items = [CompletionItem(_escaped(name), help=about) for name, about in names.items() if name.startswith(beginning)]
    if not items:
        return [CompletionItem(typed, type="file")]
    # Bash drops the names if it is also asked for files, so beside names the files are listed here.
    return items + [CompletionItem(_escaped(name)) for name in _files_here() if name.startswith(typed)]


def _files_here() -> list[str]:
    """The folders and house-rules files in the current folder."""
    names = []
    with suppress(OSError):
        for path in sorted(Path().iterdir()):
            if path.name.startswith(".") or not path.name.isprintable():
                continue
            if path.is_dir():
                names.append(f"{path.name}/")
            elif path.suffix.lower() == ".toml":
                names.append(path.name)
    return names


def _escaped(word: str) -> str:
    """Bash inserts a word unquoted, after Click's script has read it and so removed one level of backslashes."""
    if os.environ.get("_SHUTBOX_COMPLETE") != "bash_complete":
        return word
    return re.sub(r"[^\w./-]", lambda sign: "\\\\\\" + sign[0], word)
