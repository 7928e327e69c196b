"""Settings, stored as JSON values. If the database fails, `recall` and `remember` warn and play goes on."""

import json
from contextlib import suppress
from sqlite3 import Connection
from typing import Any

from shutbox.storage.database import Database


def recall(database: Database) -> dict[str, Any]:
    """Every setting that can be read. A damaged one falls back to its default, like one that was never set."""
    return database.try_read(read) or {}


def remember(database: Database, **settings: object) -> None:
    """Store these settings, which must be JSON values, and leave the others."""
    database.try_write(lambda db: write(db, **settings))


def write(db: Connection, **settings: object) -> None:
    """`remember`, inside the caller's transaction."""
    db.executemany("REPLACE INTO settings VALUES (?, ?)", [(name, json.dumps(v)) for name, v in settings.items()])


def read(db: Connection) -> dict[str, Any]:
    """`recall`, inside the caller's transaction."""
    settings = {}
    for name, value in db.execute("SELECT name, CAST(value AS BLOB) FROM settings"):
        with suppress(ValueError, RecursionError):
            settings[name] = json.loads(value)
    return settings
