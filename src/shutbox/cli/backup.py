"""Commands that back up and restore all of the user's data."""

from contextlib import closing
from pathlib import Path

import click

from shutbox.cli.files import FilePath, check_replaceable, force_flag
from shutbox.cli.front_ends import open_database
from shutbox.cli.options import yes_flag
from shutbox.cli.output import confirm, say, warn
from shutbox.engine.english import counted
from shutbox.engine.errors import ShutboxError
from shutbox.storage import backup as backups
from shutbox.storage.database import Database
from shutbox.storage.files import data_folder, save_file


@click.command()
@click.argument("file", type=FilePath())
@force_flag
def backup(file: Path, force: bool) -> None:
    """Write the games, settings and saved rules to one file."""
    database = open_database()
    if file.resolve() == database.path.resolve():
        raise ShutboxError(f"{file} holds the games themselves. Choose another name.")
    check_replaceable(file, force=force)
    save_file(file, backups.make_backup(database))
    say(f"Wrote {file}.")


@click.command()
@click.argument("file", type=FilePath())
@yes_flag
def restore(file: Path, yes: bool) -> None:
    """Replace your data with a backup, or with a games.db."""
    found = backups.read_backup(file)
    what = "games and settings" if found.files is None else "games, settings and saved rules"
    say(f"{file} has {counted(found.games, 'game')}. It will replace the {what} in {data_folder()}.")
    if not yes:
        confirm("Go ahead?")
    with closing(Database(warn)) as database:  # Not `open_database`, which would count as another window.
        kept = backups.restore(found, database)
    say(f"Restored. What was there is kept as {kept}." if kept else "Restored.")
