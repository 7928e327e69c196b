"""Format scores and chances. Rounding never turns a small chance into none, or a large one into a certainty."""

from collections.abc import Callable

from shutbox.engine.notation import WRITTEN, Notation

_CERTAIN = 1 - 1e-13
"""Chances that add up to 1 can fall this far short of it by rounding."""
_LARGE = (1e6, 1e9, 1e12, 1e15)


def points(value: float, digits: int = 1, notation: Notation = WRITTEN) -> str:
    """A score: `11.2`, `1,234` or `12.3M`. From 1,000 up to the millions it has one decimal fewer."""
    size = abs(value)
    if size >= 1e7:
        unit = max(unit for unit in _LARGE if size >= unit)
        return f"{value / unit:.{digits}f}{notation.large_numbers[_LARGE.index(unit)]}"
    if size >= 1000:
        digits -= 1
    return f"{value:,.{digits}f}"


def signed(value: float, notation: Notation = WRITTEN) -> str:
    """A score with `+` or `−` in front, unless it rounds to nothing."""
    text = points(abs(value), notation=notation)
    if round(value, 1) == 0:
        return text
    return f"{notation.positive if value > 0 else notation.negative}{text}"


def percent(chance: float, digits: int = 1, notation: Notation = WRITTEN) -> str:
    """A chance: `7.1%`, or `<0.1%` and `>99.9%` at the edges."""
    least = 10.0**-digits
    if chance <= 0:
        return "0%"
    if chance >= _CERTAIN:
        return "100%"
    if not least / 2 < 100 * chance < 100 - least / 2:
        return f"{notation.under}{least:.{digits}f}%" if chance < 0.5 else f"{notation.over}{100 - least:.{digits}f}%"
    return f"{100 * chance:.{digits}f}%"


def told_apart(
    first: float, second: float, write: Callable[[float, int, Notation], str], notation: Notation = WRITTEN
) -> tuple[str, str]:
    """Both numbers, with as many digits as it takes to see that they differ."""
    digits = next(
        (digits for digits in (1, 2, 3) if write(first, digits, notation) != write(second, digits, notation)), 4
    )
    return write(first, digits, notation), write(second, digits, notation)
