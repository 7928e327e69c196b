"""What the lab's panel shows."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple


class Side(NamedTuple):
    """One rule set's column of figures and its chart."""

    cells: Mapping[str, str]
    scores: Mapping[int, float]
    """The share of turns that end with each score."""
    scoring: str
    is_stale: bool = False
    """Whether these are still the last rules' figures."""


@dataclass(frozen=True)
class LabView:
    """The two sides."""

    title: str
    began: Side
    now: Side
    others: tuple[str, ...] = ()
    """Lines about other rule sets, for as much room as is left."""
