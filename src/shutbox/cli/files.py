"""Files named on the command line: their type of argument, and the check before replacing one."""

from pathlib import Path
from typing import Any

import click

from shutbox.engine.errors import ShutboxError
from shutbox.storage.files import explaining_failed_write, user_path

force_flag = click.option("--force", is_flag=True, help="Replace the file if it exists.")


class FilePath(click.Path):
    """A file's name as a `Path`, with `~` expanded. The code that opens the file reports any problem."""

    def __init__(self) -> None:
        super().__init__(dir_okay=False, readable=False)

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Path:
        return user_path(str(value))


def check_replaceable(path: Path, *, force: bool) -> None:
    """Raise `ShutboxError` if something is there that must not be replaced. It comes before any long work."""
    with explaining_failed_write(path):
        if path.exists() and not path.is_file():
            raise ShutboxError(f"Cannot write {path}: it is a folder or a device. Give a file's name.")
        if path.exists() and not force:
            raise ShutboxError(f"{path} already exists. Add --force to replace it, or choose another name.")
