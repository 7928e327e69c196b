"""How the table is drawn."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Look:
    skin: str = "wood"
    ascii: bool = False
    animation: bool = True
