"""Bring a database of an older format up to `schema.sql`, one numbered step at a time. Never edit a released step.

This is imported only when there is an older file.
"""

from collections.abc import Callable

from shutbox.storage.connection import Connection
from shutbox.storage.migrations import format_10, format_11, format_12, formats_1_to_9

MIGRATIONS: dict[int, Callable[[Connection], None]] = {
    **formats_1_to_9.MIGRATIONS,
    10: format_10.give_people_ids,
    11: format_11.add_classes,
    12: format_12.add_the_tower,
}
"""Each format, and the step that makes it from the one before."""


def migrate(db: Connection, version: int, target: int) -> None:
    """Take the steps from one format to another, inside the caller's transaction."""
    for number in range(version + 1, target + 1):
        MIGRATIONS[number](db)
        db.execute(f"PRAGMA user_version = {number}")
