"""The grades that a review gives to choices."""

from enum import StrEnum


class Grade(StrEnum):
    """How good a choice was. The values are also what `review --json` prints."""

    FORCED = "forced"
    """There was nothing else to do."""
    BEST = "best"
    """No choice has a lower expected score."""
    BEST_FOR_WINNING = "best for winning"
    """It costs points, but wins more often than the best choice for score."""
    AS_GOOD_FOR_WINNING = "as good for winning"
    """It costs points, but no choice wins more often."""
    CLOSE = "close"
    MISTAKE = "mistake"
    BIG_MISTAKE = "big mistake"
