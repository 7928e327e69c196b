"""The actions of a game: roll, take the passed dice, shut tiles, leave, hand over, and call the last round."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, Self, TypeAlias

from shutbox.engine.dice import Faces, read_faces
from shutbox.engine.errors import as_words, is_collection, native, wrong_type
from shutbox.engine.tiles import Tile, Tiles, labels, read_tiles


def _spread(arguments: tuple[Any, ...]) -> Iterable[Any]:
    """`Shut([1, 7])` means `Shut(1, 7)`."""
    if len(arguments) == 1 and is_collection(native(arguments[0])):
        return tuple(arguments[0])
    return arguments


@dataclass(frozen=True, init=False, repr=False)
class _DiceAction:
    faces: Faces

    def __init__(self, *faces: int | Iterable[int]) -> None:
        object.__setattr__(self, "faces", read_faces(as_words(_spread(faces), "A die shows a whole number")))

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

    def __init__(self, *tiles: Tile | Iterable[Tile]) -> None:
        object.__setattr__(self, "mask", read_tiles(_spread(tiles)))

    @classmethod
    def of_mask(cls, mask: Tiles) -> Self:
        action = object.__new__(cls)
        object.__setattr__(action, "mask", mask)
        return action

    @property
    def tiles(self) -> tuple[Tile, ...]:
        """The tiles in rising order."""
        return labels(self.mask)

    def __repr__(self) -> str:
        return f"Shut({', '.join(map(repr, self.tiles))})"


@dataclass(frozen=True)
class Leave:
    """The player in this seat leaves the game; by default, the one about to roll. A box in play is not scored."""

    seat: int | None = None

    def __post_init__(self) -> None:
        object.__setattr__(self, "seat", native(self.seat))
        if self.seat is not None and type(self.seat) is not int:  # `isinstance` would let True and False through.
            raise wrong_type("A seat is a whole number", self.seat)

    def __repr__(self) -> str:
        return f"Leave({'' if self.seat is None else self.seat})"


@dataclass(frozen=True)
class HandOver:
    """A computer plays this seat to the end. Its place is still the person's."""

    seat: int


@dataclass(frozen=True)
class LastRound:
    """The match ends when this round does."""


Announcement: TypeAlias = Leave | HandOver | LastRound
"""An action about the game as a whole, which touches neither dice nor tiles."""

Action: TypeAlias = Roll | Take | Shut | Announcement
"""Anything that `Game.apply` takes."""
