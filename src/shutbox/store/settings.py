"""Small remembered values. Every function works inside a transaction."""

import json
from contextlib import suppress
from sqlite3 import Connection
from typing import Any


def recall(db: Connection) -> dict[str, Any]:
    """Every setting that can be read. A damaged one falls back to its default, like one that was never set."""
    settings = {}
    for name, value in db.execute("SELECT name, CAST(value AS BLOB) FROM settings"):
        with suppress(ValueError, RecursionError):
            settings[name] = json.loads(value)
    return settings


def remember(db: Connection, **settings: object) -> None:
    """Store these settings, and leave the others."""
    db.executemany("REPLACE INTO settings VALUES (?, ?)", [(name, json.dumps(v)) for name, v in settings.items()])
