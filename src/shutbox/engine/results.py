"""How turns and games end, each with its reason."""

from dataclasses import dataclass

from shutbox.engine.dice import Faces
from shutbox.engine.tiles import Tile, Tiles, labels


@dataclass(frozen=True)
class Turn:
    """A finished turn."""

    seat: int
    round: int
    board: Tiles
    faces: Faces
    """The last roll."""
    score: int
    reason: str
    """`shut`, `no-move`, `unlucky-seven` or `double`."""

    @property
    def open_tiles(self) -> tuple[Tile, ...]:
        return labels(self.board)

    def __str__(self) -> str:
        dice = " and ".join(map(str, self.faces))
        return {
            "shut": "The box is shut!",
            "no-move": f"No move for {dice}.",
            "unlucky-seven": f"{dice} make an unlucky 7.",
            "double": f"Double {self.faces[0]} ends the turn.",
        }[self.reason]


@dataclass(frozen=True)
class Outcome:
    """A finished game."""

    winners: tuple[int, ...]
    """Their seats. A player alone is never a winner."""
    reason: str
    """`shut`, `lowest-score`, `last-one-in`, `all-out` or `solo`."""
    sentence: str

    def __str__(self) -> str:
        return self.sentence
