"""What the lab's pictures show."""

from collections.abc import Mapping
from typing import NamedTuple

from shutbox.engine.dice import Faces


class ChartView(NamedTuple):
    """Up to three distributions, each as the share of boxes that end with each score. An empty one is left out."""

    by_digits: bool
    own: Mapping[int, float]
    experiment: Mapping[int, float]
    exact: Mapping[int, float]
    scale: tuple[Mapping[int, float], ...]
    """The distributions that the scale of scores must suit. It stays put while an experiment grows or is revealed."""


class Column(NamedTuple):
    """A heading and the figures under it, with the theme's name for their colour."""

    heading: str
    cells: tuple[str, ...]
    ink: str


class FiguresView(NamedTuple):
    """A small table, and paragraphs for as much room as is left under it."""

    title: str
    labels: tuple[str, ...]
    columns: tuple[Column, ...]
    notes: tuple[str, ...] = ()
    title_action: str = ""
    """What a click on the title runs, if anything."""
    last_row_action: str = ""


class FirstRollsView(NamedTuple):
    """The first rolls that end a turn. Each has its higher face first."""

    dice: int
    dead: frozenset[Faces]
    """Those with no move."""
    shutting: frozenset[Faces]
    """Those that can shut the whole box."""
    answer: str
    """How many they are, or a question while the figures are hidden."""
    is_revealed: bool
