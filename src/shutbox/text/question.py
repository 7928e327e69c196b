"""What must be confirmed. The feature decides whether to ask and in which words, and a front end only asks."""

from collections.abc import Callable
from typing import NamedTuple


class Question(NamedTuple):
    """A question to which only yes goes ahead."""

    words: str
    yes: str
    """A word or two for the button that agrees, such as "Delete"."""
    is_statement: bool = False
    """Whether the words only say what will happen, and leave the asking to the front end."""

    @property
    def in_full(self) -> str:
        """The words for a front end that has no buttons."""
        return f"{self.words} Go ahead?" if self.is_statement else self.words


class Change(NamedTuple):
    """A change to the user's data that has been checked, and not yet made."""

    question: Question | None
    """None if nothing can be lost."""
    carry_out: Callable[[], str]
    """Makes the change, and returns what to say. It raises `ShutboxError` if that has become impossible."""
