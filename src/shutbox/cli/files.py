"""Files named on the command line: their type of argument, and the check before replacing one."""

from pathlib import Path
from typing import Any

import click

from shutbox.cli.output import can_ask, confirm
from shutbox.engine.errors import ShutboxError
from shutbox.storage.files import user_path
from shutbox.storage.writing import before_writing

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
