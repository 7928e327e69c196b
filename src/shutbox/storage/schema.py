"""Which format a database has, and bringing it to the latest, which `schema.sql` describes."""

import sqlite3
from pathlib import Path

from shutbox.storage.connection import Connection, run_script
from shutbox.storage.errors import ForeignFileError, error_code

FORMAT = 12
"""The format of `schema.sql`, which is the one that this program reads and writes."""


def format_of(db: Connection) -> int:
    """The database's format, which is 0 if it is empty. Raises `ForeignFileError` if no shutbox made it."""
    query = "SELECT user_version, EXISTS (SELECT 1 FROM sqlite_master) FROM pragma_user_version"
    try:
        version, has_tables = db.execute(query).fetchone()
    except sqlite3.OperationalError as error:
        if error_code(error) == sqlite3.SQLITE_ERROR:  # The query suits any database, so the header is garbled.
            raise ForeignFileError from error
        raise
    if version < 0 or (version == 0 and has_tables):
        raise ForeignFileError
    return int(version)


def too_new(version: int) -> str:
    """Why a file of this format is refused, to follow its name."""
    return f"has format {version}, from a newer shutbox. This one reads {FORMAT}: upgrade it."


def bring_up_to_date(db: Connection) -> None:
    """Give an empty database its tables, or upgrade an older one, in one transaction."""
    with db:
        db.execute("BEGIN IMMEDIATE")
        version = format_of(db)
        if version == 0:
            run_script(db, Path(__file__).with_name("schema.sql"))
            db.execute(f"PRAGMA user_version = {FORMAT}")
        elif version < FORMAT:
            from shutbox.storage.migrations import migrate  # Most runs need not wait for this.

            migrate(db, version, FORMAT)
