"""Small remembered values. Every function works inside a transaction."""

import json
from sqlite3 import Connection
from typing import Any


def recall(db: Connection) -> dict[str, Any]:
    return {name: json.loads(value) for name, value in db.execute("SELECT name, value FROM settings")}


def remember(db: Connection, **settings: object) -> None:
    db.executemany("REPLACE INTO settings VALUES (?, ?)", [(name, json.dumps(v)) for name, v in settings.items()])
