"""Charts made of text."""

from collections.abc import Mapping, Sequence

from rich.style import StyleType
from rich.text import Text

from shutbox.text.bins import Bins

_TOO_RARE_TO_DRAW = 0.0005
_EIGHTHS = " ▁▂▃▄▅▆▇█"


def columns(values: Sequence[float], height: int, *, top: float | None = None, width: int = 1) -> list[str]:
    """Upright bars, as lines from the top down. Anything above zero shows."""
    top = top or max(values, default=0) or 1
    bars = [_in_eighths(value, top, height) for value in values]
    lines = []
    for row in reversed(range(height)):
        in_this_row = [min(max(eighths - 8 * row, 0), 8) for eighths in bars]
        lines.append("".join(_EIGHTHS[eighths] * width for eighths in in_this_row))
    return lines


def squares(filled: int, width: int, ink: StyleType) -> Text:
    """A share as a row of `width` cells: squares for the filled ones, and then dots."""
    return Text.assemble(("■" * filled, ink), ("·" * (width - filled), "dim"))


def _in_eighths(value: float, top: float, cells: int) -> int:
    """A bar's length in eighths of a cell, where `top` fills all the cells."""
    least = 1 if value > 0 else 0
    return max(round(8 * cells * value / top), least)


def bar(value: float, top: float, width: int) -> str:
    """A level bar. Anything above zero shows."""
    whole, part = divmod(_in_eighths(value, top, width), 8)
    return "█" * whole + " ▏▎▍▌▋▊▉"[part].strip()


def histogram(bins: Bins, chances: Mapping[int, float], width: int, height: int, top: float | None = None) -> list[str]:
    """Upright bars over an axis that names the first and the last bin."""
    shares = [share if share >= _TOO_RARE_TO_DRAW else 0 for share in bins.fill(chances)]
    stretched = [shares[column * len(shares) // width] for column in range(width)]
    last = f" {bins.end}"
    return [*columns(stretched, height, top=top), "0 ".ljust(width - len(last), "─") + last]
