"""Everyone's chance to win as a value, and why it may not be known. Nothing here imports NumPy."""

from enum import StrEnum
from typing import NamedTuple

from shutbox.engine.english import listed
from shutbox.engine.errors import ShutboxError
from shutbox.engine.rules import Rules
from shutbox.engine.scoring import check_rules_allow_head_start

KNOWN_OPTIONS = frozenset({"rounds", "knockout", "until", "shut-wins", "roll-off", "alternate", "pass-dice"})
"""The match options that each solver either solves or declines. Under any other, nothing is said of who may win."""


class Basis(StrEnum):
    """How everyone is taken to play from here on."""

    TO_WIN = "to win"
    """Each for their own share of the win."""
    STEADY = "steady"
    """Each for a low score in every box, whatever the others have scored."""


class Chances(NamedTuple):
    """Exact shares of the win. They add up to 1: those who tie split the win."""

    shares: tuple[float, ...]
    """Each seat's share."""
    basis: Basis


class Obstacle(StrEnum):
    """Why the chances in a position are not solved."""

    MANY_PLAYERS = "more than two players in this format"
    """This format is solved only once it has come down to two."""
    ROLL_BY_ROLL = "roll-by-roll turns over several rounds"
    """Such a match is solved only in its last round."""
    TOO_LARGE = "a game of this size"
    """The format is solved, but this game is past its size limit."""
    NO_END = "a match that may never end"
    """Nobody need ever score, so the limit may never be reached."""
    UNKNOWN_OPTION = "these options for the match"
    """The rules have a match option that is not among `KNOWN_OPTIONS`."""
    PASSED_DICE = "passed dice"
    """Passed dice link the turns, which steady play takes to be independent."""


def check_can_be_fair(rules: Rules) -> None:
    """Raise `ShutboxError` unless fair head starts can be worked out under these rules."""
    check_rules_allow_head_start(rules)
    if unknown := rules.match_options - KNOWN_OPTIONS:
        raise ShutboxError(f"A fair head start cannot be worked out with {listed(sorted(unknown))}.")
