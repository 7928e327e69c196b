"""Scores sorted into bins for a histogram. A shut box always has a bin to itself."""

from bisect import bisect_right
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from itertools import accumulate
from math import ceil

from shutbox.engine.notation import WRITTEN, Notation

_TAIL = 0.02
"""Scores too rare to be worth their own bins share the last one."""


@dataclass(frozen=True)
class Bins:
    """Ranges of scores that together cover every score from 0 up."""

    lows: tuple[int, ...]
    """The least score in each bin."""
    by_digits: bool
    highest: int

    @classmethod
    def fitting(cls, distributions: Iterable[Mapping[int, float]], most: int, *, by_digits: bool) -> "Bins":
        """At most `most` bins that suit all these distributions. Digit scores are sorted by their length."""
        kept = [chances for chances in distributions if chances]
        top = max(map(_nearly_highest, kept), default=1) or 1
        span = len(str(top)) if by_digits else top
        step = ceil(span / (most - 1))
        firsts = range(1, span + 1, step)
        lows = (0, *(10 ** (first - 1) if by_digits else first for first in firsts))
        return cls(lows, by_digits, max([top, *map(max, kept)]))

    @property
    def end(self) -> str:
        """The last bin's label."""
        return self.label(len(self.lows) - 1)

    def fill(self, chances: Mapping[int, float]) -> list[float]:
        """The total chance in each bin."""
        filled = [0.0] * len(self.lows)
        for score, chance in chances.items():
            filled[bisect_right(self.lows, score) - 1] += chance
        return filled

    def ends(self, index: int) -> tuple[int, int | None]:
        """A bin's least and greatest score, or number of digits. A last bin that holds several has no greatest."""
        is_last = index == len(self.lows) - 1
        low = self.lows[index]
        high = self.highest if is_last else self.lows[index + 1] - 1
        if self.by_digits and index:
            low, high = len(str(low)), len(str(high))
        return low, None if is_last and low != high else high

    def span(self, index: int, notation: Notation = WRITTEN) -> str:
        """`0`, `4-6` or `30+`."""
        low, high = self.ends(index)
        if high is None:
            return f"{low}{notation.or_more}"
        return str(low) if low == high else f"{low}{notation.to}{high}"

    def label(self, index: int, notation: Notation = WRITTEN) -> str:
        """`shut`, `4-6`, `30+` or `3 digits`."""
        if index == 0:
            return "shut"
        span = self.span(index, notation)
        if not self.by_digits:
            return span
        return f"{span} {'digit' if self.ends(index) == (1, 1) else 'digits'}"


def _nearly_highest(chances: Mapping[int, float]) -> int:
    scores = sorted(chances)
    so_far = list(accumulate(chances[score] for score in scores))
    return next(score for score, share in zip(scores, so_far, strict=True) if share >= (1 - _TAIL) * so_far[-1])
