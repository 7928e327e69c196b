"""Commands that back up and restore all of the user's data."""

from contextlib import closing
from pathlib import Path

import click

from shutbox.cli.files import FilePath, check_replaceable, force_flag
from shutbox.cli.opening import grade_old_games, open_database
from shutbox.cli.options import yes_flag
from shutbox.cli.output import make_change, say, warn
from shutbox.storage.backup import back_up, plan_restore
from shutbox.storage.database import Database
from shutbox.storage.files import data_folder
from shutbox.storage.windows import window_open_on


@click.command()
@click.argument("file", type=FilePath())
@force_flag
def backup(file: Path, force: bool) -> None:
    """Write the games, settings and saved rules to one file."""
    check_replaceable(file, force=force)
    with window_open_on(data_folder()):  # Not `open_database`, which may upgrade the file.
        say(back_up(file))


@click.command()
@click.argument("file", type=FilePath())
@yes_flag
def restore(file: Path, yes: bool) -> None:
    """Replace your data with a backup, or with a games.db."""
    with closing(Database(warn)) as database:  # Not `open_database`, which may upgrade what is about to be replaced.
        make_change(plan_restore(database, file), is_agreed=yes)
    grade_old_games(open_database())
