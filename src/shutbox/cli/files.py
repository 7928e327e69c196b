"""Files named on the command line: expanding `~`, checking before replacing one, and writing it."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import click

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
