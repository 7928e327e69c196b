"""Files named on the command line, and the flags that write a report to one."""

import functools
import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import click

from shutbox.cli.options import Command
from shutbox.cli.output import say, write
from shutbox.engine.errors import ShutboxError
from shutbox.storage.files import write_whole

force_flag = click.option("--force", is_flag=True, help="Replace the file if it exists.")


def user_path(written: str) -> Path:
    """A path with `~` as the home folder, which Windows shells leave to the program."""
    return Path(os.path.expanduser(written))  # noqa: PTH111 (the twin on Path raises for an unknown user)


class FilePath(click.Path):
    """A file's name as a `Path`, with `~` expanded. The code that opens the file reports any problem."""

    def __init__(self) -> None:
        super().__init__(dir_okay=False, readable=False)

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Path:
        return user_path(str(value))


@contextmanager
def _explaining_failure(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        message = f"Cannot write {path}: {error.strerror}."
        if isinstance(error, PermissionError) and os.path.isfile(path):  # noqa: PTH113 (the twin on Path can raise)
            message += " If it is open in another program, close it and try again."
        raise ShutboxError(message) from None


def check_replaceable(path: Path, *, force: bool) -> None:
    """Raise `ShutboxError` if something is there that must not be replaced. It comes before any long work."""
    with _explaining_failure(path):
        if path.exists() and not path.is_file():
            raise ShutboxError(f"Cannot write {path}: it is a folder or a device. Give a file's name.")
        if path.exists() and not force:
            raise ShutboxError(f"{path} already exists. Add --force to replace it, or choose another name.")


def save_file(path: Path, data: bytes) -> None:
    """Write the file whole, or raise `ShutboxError` with the cause."""
    with _explaining_failure(path):
        write_whole(path, data)


@dataclass(frozen=True)
class Destination:
    """Where CSV or TOML goes: to the file that `--out` names, or else to standard output."""

    path: Path | None
    file_encoding: str

    def send(self, text: str) -> None:
        """Write the whole report."""
        if self.path is None:
            write(text.encode())
        else:
            save_file(self.path, text.encode(self.file_encoding))
            say(f"Wrote {self.path}.")


def _takes_format(name: str, file_encoding: str, about: str) -> Callable[[Command], Command]:
    def decorate(command: Command) -> Command:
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

    return decorate


takes_csv = _takes_format("csv", "utf-8-sig", "Print CSV for a spreadsheet.")
"""Gives a command `--csv`, `--out` and `--force`. It receives `csv`: a `Destination`, or None without `--csv`.

The file begins with a byte-order mark, without which Excel does not read it as UTF-8.
"""

takes_toml = _takes_format("toml", "utf-8", "Print a house-rules file to edit.")
"""The same for `--toml`. The command receives `toml`."""
