"""How the table is drawn."""

from dataclasses import dataclass

SKIN_NAMES = ("wood", "cards", "paper")


@dataclass(frozen=True)
class Look:
    skin: str = "wood"
    ascii: bool = False
    animation: bool = True
