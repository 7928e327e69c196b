"""The three things that can happen in a game."""

from dataclasses import dataclass
from typing import Self, TypeAlias

from shutbox.engine.dice import Faces, read_faces
from shutbox.engine.tiles import Tile, Tiles, labels, read_tiles


@dataclass(frozen=True, init=False, repr=False)
class _DiceAction:
    faces: Faces

    def __init__(self, *faces: int) -> None:
        object.__setattr__(self, "faces", read_faces([str(face) for face in faces]))

    def __repr__(self) -> str:
        return f"{type(self).__name__}({', '.join(map(str, self.faces))})"


class Roll(_DiceAction):
    """The player rolled these faces: `Roll(3, 5)`, or `Roll(4)` for one die."""


class Take(_DiceAction):
    """The player takes the passed dice, which show these faces, in place of a roll."""


@dataclass(frozen=True, init=False, repr=False)
class Shut:
    """The player shuts these tiles: `Shut(7, 1)`, or `Shut(1, "9b")` with a tile of the back row."""

    mask: Tiles

    def __init__(self, *tiles: Tile) -> None:
        object.__setattr__(self, "mask", read_tiles(tiles))

    @classmethod
    def of_mask(cls, mask: Tiles) -> Self:
        """The move that shuts a set of tiles given as a bit mask."""
        action = object.__new__(cls)
        object.__setattr__(action, "mask", mask)
        return action

    @property
    def tiles(self) -> tuple[Tile, ...]:
        """The tiles in rising order."""
        return labels(self.mask)

    def __repr__(self) -> str:
        return f"Shut({', '.join(map(repr, self.tiles))})"


Action: TypeAlias = Roll | Take | Shut
"""Anything that `Game.apply` takes."""
