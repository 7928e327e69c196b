"""What can go wrong with what is stored."""

from collections.abc import Iterator
from contextlib import contextmanager

from shutbox.engine.errors import ShutboxError


class StoreError(ShutboxError):
    """The database cannot give or take what was asked. Nothing in it has been harmed."""


class DamagedEntryError(StoreError):
    """One entry cannot be understood. The rest of the database can still be used."""


@contextmanager
def decoding(complaint: str) -> Iterator[None]:
    """Turn a failure to decode into a `DamagedEntryError`. Wrap only decoding, or a bug would pass for bad data."""
    try:
        yield
    except (ValueError, TypeError, LookupError, AttributeError, RecursionError) as error:
        raise DamagedEntryError(complaint) from error
