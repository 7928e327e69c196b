"""The questions that numbered menus are made of. An empty line goes back."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from typing import TypeAlias, TypeVar

import click

from shutbox.cli.commands import run_command
from shutbox.cli.front_ends import VOICE
from shutbox.cli.output import ask, say
from shutbox.engine.english import quoted
from shutbox.engine.errors import ShutboxError
from shutbox.engine.rules import Rules
from shutbox.storage.files import user_path
from shutbox.storage.writing import before_writing
from shutbox.text.question import Change, Question

T = TypeVar("T")
Rows: TypeAlias = dict[str, Callable[[], object]]


class CancelledError(Exception):
    """A question was answered with an empty line, which goes back."""


def offer(heading: str, rows: Rows, first: int = 1) -> bool:
    """Carry out one row. Returns False if the player went back instead."""
    try:
        act = choose(heading, rows, first)
    except CancelledError:
        return False
    try:
        act()
    except (CancelledError, click.Abort):
        say("Nothing was changed.")
    except (ShutboxError, click.UsageError) as error:
        say(error.format_message() if isinstance(error, click.UsageError) else str(error))
    return True


def keep_offering(heading: str, rows: Callable[[], Rows]) -> None:
    while offer(heading, rows()):
        pass


def run(name: str, *words: str) -> None:
    with suppress(click.exceptions.Exit):
        run_command(name, *words)


def ask_text(question: str) -> str:
    line = ask(question).strip()
    if not line:
        raise CancelledError
    return line


def choose(heading: str, choices: dict[str, T], first: int = 1) -> T:
    """The choice whose number is typed. Raises `EOFError` for q."""
    by_number = list_by_number(heading, choices, first)
    while (line := VOICE.ask("Type a number:").rstrip(".")) not in by_number:
        if not line:
            raise CancelledError
        valid = f"Type {first} to {first + len(choices) - 1}, an empty line to go back, or q to quit."
        say(f"{quoted(line)} is not in the list. {valid}")
    return choices[by_number[line]]


def list_by_number(heading: str, labels: Iterable[str], first: int = 1) -> dict[str, str]:
    """Say a numbered list, and return each label by its number."""
    by_number = {str(number): label for number, label in enumerate(labels, start=first)}
    say("\n".join([heading, *(f"{number}. {label}" for number, label in by_number.items())]))
    return by_number


def ask_name(question: str, known: Sequence[str]) -> str:
    """A known person by their number, or any name."""
    by_number = list_by_number(question, known)
    line = ask_text("Type a number or a name:" if known else "Type a name:")
    return by_number.get(line, line)


def ask_names(question: str) -> list[str]:
    return [name.strip() for name in ask_text(question).split(",") if name.strip()]


def file_to_write(suffix: str) -> list[str]:
    """A file's full path, and `--force` if it exists and the player agrees to replace it."""
    name = ask_text(f"The file's name, like shutbox{suffix}:")
    path = user_path(name if name.lower().endswith(suffix) else name + suffix).absolute()
    if question := before_writing(path):
        agree(question)
    return [str(path), "--force"] if question else [str(path)]


def agree(question: Question) -> None:
    """A menu is answered a line at a time, so unlike a command it asks in a pipe too."""
    if ask_text(f"{question.in_full} Type yes or no:").lower() not in ("y", "yes"):
        raise CancelledError


def make(change: Change) -> None:
    if change.question:
        agree(change.question)
    say(change.carry_out())


def whole_number(text: str) -> int:
    if not (text.isdecimal() and len(text) < 10):
        raise ShutboxError(f"{quoted(text)} is not a whole number.")
    return int(text)


def rules_flags(rules: Rules) -> list[str]:
    """Rules as a command takes them."""
    flags = []
    for key, value in rules.changed_options().items():
        if isinstance(value, bool):
            flags.append(f"--{key}" if value else f"--no-{key}")
        else:
            flags += [f"--{key}", ",".join(map(str, value)) if isinstance(value, list | tuple) else str(value)]
    return flags
