"""Sets of tiles as bit masks.

Tile n of the front row is bit 2n - 1 and of the back row bit 2n - 2. With that layout, sorting masks from large to
small lists moves "highest first", exactly as the rules define it.
"""

import re
from collections.abc import Callable, Iterable
from functools import cache
from typing import TypeAlias

from shutbox.engine.english import quoted
from shutbox.engine.errors import RepeatedTileError, ShutboxError, as_words, items_of

Tile: TypeAlias = int | str
"""A tile as people and JSON write it: `4` in the front row, `"4b"` in the back row."""

Tiles: TypeAlias = int
"""A set of tiles: a board, a move or a single tile."""

HIGHEST = 12
FRONT_ROW: Tiles = 0xAAAAAA
BACK_ROW: Tiles = 0x555555

_TILE_OR_RANGE = re.compile(r"([0-9]{1,2})(b?)(?:-([0-9]{1,2})\2)?")


def front(number: int) -> Tiles:
    return 1 << (2 * number - 1)


def back(number: int) -> Tiles:
    return 1 << (2 * number - 2)


def up_to(number: int) -> Tiles:
    """The tiles of both rows that show `number` or less."""
    return (1 << (2 * number)) - 1


def number_on(tile: Tiles) -> int:
    return (tile.bit_length() + 1) // 2


def each(tiles: Tiles) -> list[Tiles]:
    """The single tiles of a set, highest first."""
    singles = []
    while tiles:
        singles.append(1 << (tiles.bit_length() - 1))
        tiles ^= singles[-1]
    return singles


def total(tiles: Tiles) -> int:
    """The sum of the numbers on these tiles."""
    return sum(number_on(tile) for tile in each(tiles))


def label(tile: Tiles) -> Tile:
    """A single tile as people write it: `4` or `"4b"`."""
    return f"{number_on(tile)}b" if tile & BACK_ROW else number_on(tile)


def labels(tiles: Tiles) -> tuple[Tile, ...]:
    """The tiles in rising order."""
    return tuple(label(tile) for tile in sorted(each(tiles), key=number_on))


def as_subject(tile: Tiles) -> str:
    """`Tile 4b`, to begin a sentence."""
    return f"Tile {label(tile)}"


def as_sum(tiles: Tiles) -> str:
    """`7 + 1`."""
    return " + ".join(str(label(tile)) for tile in each(tiles))


def as_list(tiles: Tiles) -> str:
    """`1 4 8`."""
    return " ".join(map(str, labels(tiles))) or "none"


@cache
def in_front_of(back_tiles: Tiles, box_size: int) -> Tiles:
    """The front tiles that hide these back tiles. The back row runs the other way."""
    return sum(front(box_size + 1 - number_on(tile)) for tile in each(back_tiles))


def numbers_on(tiles: Tiles) -> list[int]:
    """From the lowest up, whichever row they are in."""
    return sorted(map(number_on, each(tiles)))


def read_tiles(written: str | Iterable[Tile], name_tile: Callable[[Tiles], str] = as_subject) -> Tiles:
    """Read `1,2,5-9`, `7+1`, `3 4b` or a list of tiles. `name_tile` words a repeated tile for the error."""
    items = [written] if isinstance(written, str) else items_of(written, 'Tiles are a list or a string such as "1,5-9"')
    text = " ".join(as_words(items, 'A tile is a whole number or a string such as "4b"'))
    tiles = 0
    for word in re.findall(r"[^\s,+]+", re.sub(r" ?[-–] ?", "-", text.lower())):
        named = _read_word(word)
        if named & tiles:
            raise RepeatedTileError(f"{name_tile(each(named & tiles)[0])} is named twice.")
        tiles |= named
    return tiles


def _read_word(word: str) -> Tiles:
    if match := _TILE_OR_RANGE.fullmatch(word):
        low, high = int(match[1]), int(match[3] or match[1])
        if 1 <= low <= high <= HIGHEST:
            return sum(map(back if match[2] else front, range(low, high + 1)))
    raise ShutboxError(
        f"{quoted(word)} is not a tile or a rising range. Tiles run from 1 to {HIGHEST} at most, written like 1,2,5-9."
    )
