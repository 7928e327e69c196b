"""How the parts of the library reach the database."""

from collections.abc import Callable
from sqlite3 import Connection
from typing import Protocol, TypeVar

T = TypeVar("T")


class Attempt(Protocol):
    """The library's way to run work that play must not depend on."""

    def __call__(self, work: Callable[[Connection], T], *, writing: bool = False) -> T | None:
        """Run one transaction. If it fails, warn once and return None."""
