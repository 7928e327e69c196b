"""Printing, and reading a line."""

from __future__ import annotations

import json
import os
import sys
from typing import TYPE_CHECKING, TextIO

import click

from shutbox.engine.english import printable
from shutbox.reports.ascii import to_ascii

if TYPE_CHECKING:
    from rich.console import RenderableType

_LONGEST_LINE = 1000


def is_dumb() -> bool:
    """Whether `TERM` says that the terminal can only print lines."""
    return os.environ.get("TERM", "").lower() in ("dumb", "unknown")


def is_capable(stream: TextIO | None) -> bool:
    """Whether this is a terminal that can move its cursor."""
    return bool(stream and stream.isatty()) and not is_dumb()


def print_json(value: object) -> None:
    """Print a value as one line of JSON."""
    click.echo(json.dumps(value))


def warn(message: str) -> None:
    """Print a warning to error output, with any control characters made harmless."""
    click.echo(f"Warning: {printable(message)}", err=True)


def say(text: str, *, ascii_only: bool = False, end: str = "\n") -> None:
    """Print text, in ASCII if that is asked for or is all that the terminal can show."""
    can_draw = "utf" in (sys.stdout.encoding or "").lower() and not is_dumb()
    click.echo((text if can_draw and not ascii_only else to_ascii(text)) + end, nl=False)


def show(report: RenderableType) -> None:
    """Print a Rich table or chart, with no spaces at the ends of its lines."""
    from rich.console import Console

    console = Console(highlight=False)
    with console.capture() as capture:
        console.print(report)
    say("\n".join(line.rstrip() for line in capture.get().splitlines()))


def ask(question: str) -> str:
    """Print the question and read a line, cutting a very long one short. Raises `EOFError` when input ends."""
    is_typed = sys.stdin is not None and sys.stdin.isatty()
    say(question, end=" " if is_typed and sys.stdout.isatty() else "\n")
    line = rest = sys.stdin.readline(_LONGEST_LINE) if sys.stdin else ""
    while len(rest) == _LONGEST_LINE and not rest.endswith("\n"):
        rest = sys.stdin.readline(_LONGEST_LINE)
    if not line:
        raise EOFError
    return line.lstrip("\ufeff")
