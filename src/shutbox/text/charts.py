"""Charts made of text, and the bins that a histogram sorts scores into."""

from bisect import bisect_right
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import accumulate
from math import ceil

from rich.style import StyleType
from rich.text import Text

from shutbox.engine.notation import WRITTEN, Notation

_TAIL = 0.02
"""Scores too rare to be worth their own bins share the last one."""
_TOO_RARE_TO_DRAW = 0.0005
_EIGHTHS = " ▁▂▃▄▅▆▇█"


def columns(values: Sequence[float], height: int, *, top: float | None = None) -> list[str]:
    """Upright bars, as lines from the top down. Anything above zero shows."""
    top = top or max(values, default=0) or 1
    bars = [_in_eighths(value, top, height) for value in values]
    lines = []
    for row in reversed(range(height)):
        in_this_row = [min(max(eighths - 8 * row, 0), 8) for eighths in bars]
        lines.append("".join(_EIGHTHS[eighths] for eighths in in_this_row))
    return lines


def squares(filled: int, width: int, ink: StyleType) -> Text:
    """A share as a row of `width` cells: squares for the filled ones, and then dots."""
    return Text.assemble(("■" * filled, ink), ("·" * (width - filled), "dim"))


def bar(value: float, top: float, width: int) -> str:
    """A horizontal bar. Anything above zero shows."""
    whole, part = divmod(_in_eighths(value, top, width), 8)
    return "█" * whole + " ▏▎▍▌▋▊▉"[part].strip()


def _in_eighths(value: float, top: float, cells: int) -> int:
    """A bar's length in eighths of a cell, where `top` fills all the cells."""
    least = 1 if value > 0 else 0
    return max(round(8 * cells * value / top), least)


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


def histogram(bins: Bins, chances: Mapping[int, float], width: int, height: int, top: float | None = None) -> list[str]:
    """Upright bars over an axis that names the first and the last bin."""
    shares = [share if share >= _TOO_RARE_TO_DRAW else 0 for share in bins.fill(chances)]
    stretched = [shares[column * len(shares) // width] for column in range(width)]
    last = f" {bins.label(len(bins.lows) - 1)}"
    return [*columns(stretched, height, top=top), "0 ".ljust(width - len(last), "─") + last]


def _nearly_highest(chances: Mapping[int, float]) -> int:
    scores = sorted(chances)
    so_far = list(accumulate(chances[score] for score in scores))
    return next(score for score, share in zip(scores, so_far, strict=True) if share >= (1 - _TAIL) * so_far[-1])
