"""Files named on the command line: their type of argument, the check before replacing one, and `--out`."""

import functools
from pathlib import Path
from typing import Any, NamedTuple

import click

from shutbox.cli.options import Command
from shutbox.cli.output import can_ask, confirm, say, write
from shutbox.engine.errors import ShutboxError
from shutbox.storage.files import user_path
from shutbox.storage.writing import before_writing, save_file

force_flag = click.option("--force", is_flag=True, help="Replace the file if it exists.")


class FilePath(click.Path):
    """A file's name as a `Path`, with `~` expanded. The code that opens the file reports any problem."""

    def __init__(self) -> None:
        super().__init__(dir_okay=False, readable=False)

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Path:
        return user_path(str(value))


def check_replaceable(path: Path, *, force: bool) -> None:
    """Go on only if nothing is there, or it may be replaced. It comes before any long work."""
    question = before_writing(path)
    if question and not force:
        if not can_ask():
            raise ShutboxError(f"{path} already exists. Add --force to replace it, or choose another name.")
        confirm(question)


class Destination(NamedTuple):
    """Where CSV or TOML goes: to the file that `--out` names, or else to standard output."""

    path: Path | None
    file_encoding: str

    def send(self, text: str) -> None:
        if self.path is None:
            write(text.encode())
        else:
            save_file(self.path, text.encode(self.file_encoding))
            say(f"Wrote {self.path}.")


def _takes_format(name: str, file_encoding: str, about: str, command: Command) -> Command:
    @click.option(f"--{name}", "is_wanted", is_flag=True, help=about)
    @click.option("--out", type=FilePath(), metavar="FILE", help=f"With --{name}, write to this file.")
    @force_flag
    @functools.wraps(command)
    def with_format(is_wanted: bool, out: Path | None, force: bool, **arguments: Any) -> None:
        if is_wanted and arguments.get("as_json"):
            raise ShutboxError(f"--json does not go with --{name}. Choose one of them.")
        if out is not None:
            if not is_wanted:
                raise ShutboxError(f"--out goes with --{name}. Add that, or leave --out out.")
            check_replaceable(out, force=force)
        command(**{name: Destination(out, file_encoding) if is_wanted else None}, **arguments)

    return with_format


takes_csv = functools.partial(_takes_format, "csv", "utf-8-sig", "Print CSV for a spreadsheet.")
"""Gives a command `--csv`, `--out` and `--force`. It receives `csv`: a `Destination`, or None without `--csv`.

The file begins with a byte-order mark, without which Excel does not read it as UTF-8.
"""

takes_toml = functools.partial(_takes_format, "toml", "utf-8", "Print a house-rules file to edit.")
"""The same for `--toml`. The command receives `toml`."""
