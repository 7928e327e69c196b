"""The score to aim for when winning calls for another choice than a low score does. Nothing here imports NumPy."""

from enum import StrEnum
from typing import NamedTuple


class AimKind(StrEnum):
    """What ending on the score, or below it, does for the player."""

    STAY_IN = "stay in"
    """It keeps their total below a knockout's limit."""
    PLAY_ON = "play on"
    """It keeps their total below the limit that would end the match."""
    BEAT = "beat"
    """It beats everyone who has finished the deciding round."""
    TIE = "tie"
    """It at least ties with the best of those."""
    BEST_CHANCE = "best chance"
    """Nothing for certain, but their chance to win drops with a higher score."""


class Aim(NamedTuple):
    """A score that the best choice for winning reaches more often than the best choice for a low score does."""

    score: int
    """The most that the box may score, before any head start. 0 is a shut box."""
    kind: AimKind
    limit: int | None = None
    """The match's limit, for `STAY_IN` and `PLAY_ON`."""
