"""What must be confirmed. The feature decides whether to ask and in which words, and a front end only asks."""

from typing import NamedTuple


class Question(NamedTuple):
    """A question to which only yes goes ahead."""

    words: str
    yes: str
    """A word or two for the button that agrees, such as "Delete"."""
