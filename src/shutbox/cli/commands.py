"""The table of commands. A command's module is imported only when it is asked for, so that a game starts sooner."""

from collections.abc import Iterator, Mapping
from functools import cache
from importlib import import_module

import click

from shutbox.cli.errors import add_help_flag

_WHERE = {
    "play": "play.play",
    "resume": "play.resume",
    "puzzles": "puzzles.puzzles",
    "challenge": "challenge.challenge",
    "rules": "rules.rules",
    "moves": "odds.moves",
    "odds": "odds.odds",
    "compare": "lab.compare",
    "simulate": "simulate.simulate",
    "print": "paper.print_",
    "standings": "saved.standings",
    "history": "saved.history",
    "stats": "saved.stats",
    "progress": "progress.progress",
    "review": "saved.review",
    "export": "saved.export",
    "delete": "saved.delete",
}
"""Each command's module and function, in the order that `--help` lists them."""


class Commands(Mapping[str, click.Command]):
    """Every command, by name."""

    def __getitem__(self, name: str) -> click.Command:
        return _load(_WHERE[name])

    def __iter__(self) -> Iterator[str]:
        return iter(_WHERE)

    def __len__(self) -> int:
        return len(_WHERE)


@cache
def _load(place: str) -> click.Command:
    module, function = place.split(".")
    command: click.Command = getattr(import_module(f"shutbox.cli.{module}"), function)
    add_help_flag(command)
    return command
