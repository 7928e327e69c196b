"""Open the user's data for a command: finish what a kill has left, and upgrade an older file."""

from contextlib import closing, suppress

import click

from shutbox.cli.exits import before_forced_exit
from shutbox.cli.output import warn
from shutbox.cli.progress_bar import solving_bar
from shutbox.engine.errors import ShutboxError
from shutbox.solver.checkpoints import report_progress
from shutbox.storage.connection import fold_log
from shutbox.storage.database import Database
from shutbox.storage.errors import StoreError
from shutbox.storage.files import REMOVING, data_folder
from shutbox.storage.replacing import finish_replacing
from shutbox.storage.rulebook import Rulebook
from shutbox.storage.windows import window_open_on
from shutbox.storage.writing import clear_drafts


def finish_interrupted_work() -> None:
    """Finish any restore or removal that was cut off, so that no command meets half of one."""
    folder = data_folder()
    finish_replacing()
    clear_drafts(folder)
    if any(folder.glob(f"{REMOVING}*")):
        from shutbox.people.removal import finish_removals  # Most runs need not wait for this.

        try:
            with window_open_on(folder), closing(Database(warn)) as database:
                finish_removals(database)
        except ShutboxError as error:
            warn(str(error))


def open_database() -> Database:
    """The one database of this run of the program, which is closed at its end."""
    context = click.get_current_context().find_root()
    if not isinstance(context.obj, Database):
        database = context.obj = Database(warn)
        context.with_resource(window_open_on(database.path.parent))
        context.call_on_close(database.close)
        context.with_resource(before_forced_exit(lambda: fold_log(database.path)))
        with solving_bar(plain=_is_plain(), caption="Upgrading the saved games"):
            has_upgraded = database.upgrade_if_old(report_progress)
        if has_upgraded:
            grade_old_games(database)
    return context.obj


def grade_old_games(database: Database) -> None:
    """Work out now what the records need of games that have just arrived, so that no report waits for it."""
    from shutbox.records.stats import read_stats  # Most runs need not wait for this.

    with suppress(StoreError), solving_bar(plain=_is_plain(), caption="Grading the saved games"):
        read_stats(database, Rulebook(warn=lambda _: None))


def _is_plain() -> bool:
    return bool(click.get_current_context().params.get("plain"))
