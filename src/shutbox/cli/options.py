"""Flags that several commands share, and their Tab completion. The rule flags follow from the engine's options."""

import functools
import os
import re
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeAlias

import click
from click.shell_completion import CompletionItem

from shutbox.cli.opening import open_database
from shutbox.cli.output import is_dumb, warn
from shutbox.engine.english import did_you_mean, listed, quoted
from shutbox.engine.errors import ShutboxError
from shutbox.engine.options import RuleOption
from shutbox.engine.presets import CLASSIC, PRESETS, SKILLS
from shutbox.engine.refusals import why_not_board
from shutbox.engine.rules import OPTIONS, Rules
from shutbox.engine.tiles import Tiles, read_tiles
from shutbox.engine.values import FrontTiles, Number, OneOf, SomeOf, YesOrNo, spelling
from shutbox.storage import settings
from shutbox.storage.rulebook import Rulebook

Command: TypeAlias = Callable[..., None]


def _wants_plain_lines(context: click.Context, _parameter: click.Parameter, has_flag: bool) -> bool:
    """The value of `--plain`, for every command. A dumb terminal turns it on too, as does the choice in Settings."""
    if has_flag or is_dumb():
        return True
    # Neither completion nor JSON has a reason to open the games. Click reads the flags that were typed first.
    if context.resilient_parsing or context.params.get("as_json"):
        return False
    with suppress(ShutboxError):  # A command that needs the database will say what is wrong with it.
        return open_database().read(settings.read).get("plain") is True
    return False


json_flag = click.option("--json", "as_json", is_flag=True, help="Print JSON and nothing else.")
yes_flag = click.option("--yes", is_flag=True, help="Do not ask first.")
plain_flag = click.option(
    "--plain", is_flag=True, callback=_wants_plain_lines, help="Sentences, a line at a time, for screen readers."
)
open_flag = click.option("--open", "open_tiles", metavar="TILES", help="The open tiles, as in 1,2,5-9 or 4b.")


class Word(click.Choice[str]):
    """One of a few words, in any letter case."""

    def __init__(self, words: Sequence[str]) -> None:
        super().__init__(words, case_sensitive=False)

    def get_invalid_choice_message(self, value: Any, ctx: click.Context | None) -> str:
        """Name the nearest word, and then all of them."""
        guess = did_you_mean(str(value).lower(), self.choices)
        return f"{quoted(value)} is unknown.{guess} Use {listed(self.choices, 'or')}."


def takes_options(command: Command) -> Command:
    """Give a command a flag for each rule option. It receives those that were given as `options`."""

    @functools.wraps(command)
    def with_options(**arguments: Any) -> None:
        flags = {key: arguments.pop(f"rule_{key.replace('-', '_')}", None) for key in OPTIONS}
        command(options={key: value for key, value in flags.items() if value is not None}, **arguments)

    decorated: Command = with_options
    for key, option in reversed(OPTIONS.items()):
        decorated = _flag(key, option)(decorated)
    return decorated


def takes_rules(command: Command) -> Command:
    """Give a command `--rules` and a flag per option. It receives `chosen`, which is None if none was given.

    If the command has `--skill` too, that stands in the place of `--rules`.
    """

    @functools.wraps(command)
    def with_rules(base: str | None, options: Mapping[str, object], **arguments: Any) -> None:
        start = SKILLS.get(arguments.get("skill", ""))
        if start and base is not None:
            raise ShutboxError("--skill and --rules each choose the rules. Leave one of them out.")
        if base is None and not (start or options):
            return command(chosen=None, **arguments)
        book = Rulebook(warn)
        start = start if base is None else book.find(base)
        return command(chosen=book.named((start or CLASSIC).rules.with_options(options), start), **arguments)

    about = "A preset (see `shutbox rules --list`) or a .toml file. The flags below override them."
    rules_flag = click.option("--rules", "base", metavar="PRESET|FILE", help=about, shell_complete=complete_rules)
    return rules_flag(takes_options(with_rules))


def _flag(key: str, option: RuleOption) -> Callable[[Command], Command]:
    name = f"rule_{key.replace('-', '_')}"
    if isinstance(option.values, YesOrNo):
        return click.option(f"--{key}/--no-{key}", name, default=None, help=option.help)
    metavar = {Number: "N", OneOf: "NAME", SomeOf: "LIST", FrontTiles: "TILES"}[type(option.values)]
    return click.option(f"--{key}", name, metavar=metavar, help=f"{option.help} [{option.values.valid}]")


def board_from(open_tiles: str | None, rules: Rules) -> Tiles:
    """The board that `--open` names, or a fresh one."""
    if open_tiles is None:
        return rules.fresh_board
    board = read_tiles(open_tiles)
    if not board:
        raise ShutboxError("--open: Name at least one tile, as in 1,2,5-9.")
    if problem := why_not_board(rules, board):
        raise ShutboxError(f"--open: {problem}")
    return board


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
    """Escape a word for Bash, which inserts it unquoted after Click's script has removed one level of backslashes."""
    if os.environ.get("_SHUTBOX_COMPLETE") != "bash_complete":
        return word
    return re.sub(r"[^\w./-]", lambda sign: "\\\\\\" + sign[0], word)
