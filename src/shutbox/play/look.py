"""How the table is drawn."""

from dataclasses import dataclass

SKIN_NAMES = ("wood", "cards", "paper")


@dataclass(frozen=True)
class Look:
    """The display choices. They are remembered between runs and never change a game."""

    skin: str = "wood"
    ascii: bool = False
    animation: bool = True
    suggest: bool = False
    """Whether the highest move is raised after each roll."""
    chances: bool = False
    """Whether everyone's chance to win is shown without the coach."""
