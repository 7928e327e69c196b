"""Charts made of text."""

from collections.abc import Sequence

_EIGHTHS = " ▁▂▃▄▅▆▇█"


def columns(values: Sequence[float], height: int, *, top: float | None = None, width: int = 1) -> list[str]:
    """Upright bars, as lines from the top down. Anything above zero shows."""
    top = top or max(values, default=0) or 1
    eighths = [max(round(8 * height * value / top), value > 0) for value in values]
    return [
        "".join(_EIGHTHS[min(max(bar - 8 * row, 0), 8)] * width for bar in eighths) for row in reversed(range(height))
    ]


def bar(value: float, top: float, width: int) -> str:
    """A level bar. Anything above zero shows."""
    whole, part = divmod(max(round(8 * width * value / top), value > 0), 8)
    return "█" * whole + " ▏▎▍▌▋▊▉"[part].strip()
