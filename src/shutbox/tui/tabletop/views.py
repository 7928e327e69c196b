"""Everything that the tabletop shows at one moment, as one value."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from rich.cells import cell_len

from shutbox.engine.dice import Faces
from shutbox.engine.rules import Rules
from shutbox.engine.tiles import Tiles, back, front
from shutbox.tui.kit.views import Heading, Line, Offer

# Letters, because punctuation moves about between keyboard layouts. The c and the h are the coach's and the hint's.
_HIGH_KEYS = "xyz"
_BACK_KEYS = "abdefgijk"
TILE_KEYS = f"123456789{_HIGH_KEYS}{_BACK_KEYS}"


def tile_keys(rules: Rules) -> dict[str, Tiles]:
    """The key that picks each tile."""
    numbers = range(1, rules.tiles + 1)
    keys = {str(number) if number < 10 else _HIGH_KEYS[number - 10]: front(number) for number in numbers}
    if rules.rows == 2:
        keys |= {key: back(number) for key, number in zip(_BACK_KEYS, reversed(numbers), strict=False)}
    return keys


@dataclass(frozen=True)
class RackView:
    """The tiles."""

    rules: Rules
    board: Tiles
    picked: Tiles = 0
    dimmed: Tiles = 0
    falling: Tiles = 0
    fallen: float = 0
    better: Tiles = 0
    """In a review, the move that would have been best."""


@dataclass(frozen=True)
class TrayView:
    """The felt and what lies on it."""

    faces: Faces = ()
    captions: tuple[str, ...] = ()
    aside: str = ""
    """A quieter line under the captions."""
    buttons: tuple[Offer, ...] = ()
    keypad: bool = False
    """Whether to offer the six faces, for typing in real dice with the mouse."""
    confetti: int = 0
    """The frame of a celebration, or 0 when there is none."""


class Entry(NamedTuple):
    """One line of the list of moves."""

    text: str
    move: Tiles = 0
    """The empty set for a group's heading, or for a choice of dice."""
    figures: Mapping[str, str] | None = None
    is_best: bool = False


@dataclass(frozen=True)
class PickerView:
    """The moves, or else the story so far."""

    title: str = ""
    entries: tuple[Entry, ...] = ()
    chosen: Tiles = 0
    story: tuple[str, ...] = ()
    is_paged: bool = True


class ScoreRow(NamedTuple):
    """One player's line on the scoreboard."""

    name: str
    cells: tuple[str, ...]
    is_playing: bool = False
    is_idle: bool = False


@dataclass(frozen=True)
class ScoresView:
    """The scoreboard."""

    headings: tuple[str, ...] = ()
    rows: tuple[ScoreRow, ...] = ()
    footnote: str = ""
    note: str = ""
    """A line just above the footnote."""

    def column_widths(self) -> list[int]:
        """The cells that each column needs."""
        return [
            max(len(heading), *(len(row.cells[at]) for row in self.rows)) for at, heading in enumerate(self.headings)
        ]

    def width_wanted(self) -> int:
        """The cells that the scoreboard needs to show everything."""
        return max(cell_len(row.name) for row in self.rows) + sum(width + 2 for width in self.column_widths()) + 5


@dataclass(frozen=True)
class Frame:
    """A value for each widget."""

    heading: Heading
    rack: RackView
    tray: TrayView
    prompt: Line
    picker: PickerView
    scores: ScoresView
