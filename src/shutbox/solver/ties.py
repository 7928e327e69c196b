"""Compare values, allowing for rounding: sums of the same fractions in another order differ in their last digits."""

from collections.abc import Callable, Sequence
from typing import Any, TypeVar

T = TypeVar("T")

ROUNDING = 1e-13
"""Values this close, relative to their size, count as equal."""


def as_good_as(value: Any, best: Any) -> Any:
    """Whether `value` reaches `best`, give or take rounding. It takes numbers or arrays; more is better."""
    return value >= best - ROUNDING * abs(best)


def best_of(items: Sequence[T], worth: Callable[[T], float]) -> list[T]:
    """All the items of the greatest worth, in their own order."""
    best = max(map(worth, items))
    return [item for item in items if as_good_as(worth(item), best)]


def ranked(items: Sequence[T], worth: Callable[[T], float]) -> list[T]:
    """Best first, with equals in their own order."""
    values = [worth(item) for item in items]
    # Values that count as equal share the level of the greatest of them.
    level: dict[float, float] = {}
    top = max(values, default=0)
    for value in sorted(values, reverse=True):
        if not as_good_as(value, top):
            top = value
        level[value] = top
    return [items[at] for at in sorted(range(len(items)), key=lambda at: -level[values[at]])]
