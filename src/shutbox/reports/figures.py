"""Numbers as people read them. Rounding never turns a small chance into none, or a large one into a certainty."""

from collections.abc import Callable

from shutbox.analysis.ties import as_good_as

_LARGE = {"Q": 1e15, "T": 1e12, "B": 1e9, "M": 1e6}


def points(value: float, digits: int = 1) -> str:
    """A score: `11.2`, `1,234` or `12.3M`. From 1,000 up to the millions it has one decimal fewer."""
    size = abs(value)
    if size >= 1e7:
        for letter, unit in _LARGE.items():
            if size >= unit:
                return f"{value / unit:.{digits}f}{letter}"
    if size >= 1000:
        digits -= 1
    return f"{value:,.{digits}f}"


def signed(value: float) -> str:
    """A score with `+` or `−` in front, unless it rounds to nothing."""
    text = points(abs(value))
    if round(value, 1) == 0:
        return text
    return f"+{text}" if value > 0 else f"−{text}"


def percent(chance: float, digits: int = 1) -> str:
    """A chance: `7.1%`, or `<0.1%` and `>99.9%` at the edges."""
    least = 10.0**-digits
    if chance <= 0:
        return "0%"
    if as_good_as(chance, 1):
        return "100%"
    if not least / 2 < 100 * chance < 100 - least / 2:
        return f"<{least:.{digits}f}%" if chance < 0.5 else f">{100 - least:.{digits}f}%"
    return f"{100 * chance:.{digits}f}%"


def told_apart(first: float, second: float, write: Callable[[float, int], str]) -> tuple[str, str]:
    """Both numbers, with as many digits as it takes to see that they differ."""
    digits = next((digits for digits in (1, 2, 3) if write(first, digits) != write(second, digits)), 4)
    return write(first, digits), write(second, digits)
