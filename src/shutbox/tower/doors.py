"""The doors, and the tower that a seed gives: its floors and its dice.

A saved climb holds only its seed and its choices. So a change to the doors, to their order or to a hashed text would
change every saved climb.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple, TypeAlias

from shutbox.engine.dice import SIDES, Faces
from shutbox.engine.rules import Rules
from shutbox.play.seeded_dice import faces_from, hashed

FLOORS = 7
LEVELS = range(1, 11)
DAILY_LEVEL = 5
_MOST_OF_ONE_DOOR = 2


@dataclass(frozen=True, eq=False)
class Door:
    """The rules of one box, as `changes` from the classic game, and the coins for choosing them."""

    name: str
    coins: int
    sentence: str
    changes: Mapping[str, object]

    @cached_property
    def rules(self) -> Rules:
        return Rules().with_options(self.changes)


DOORS = (
    Door("Add or match", 0, "Add the dice, or match one or both.", {"moves": "split, faces"}),
    Door("Add or multiply", 0, "Add the dice, or multiply them.", {"moves": "split, product"}),
    Door("Classic", 1, "Shut tiles that add up to the roll.", {}),
    Door("Two at most", 1, "A roll shuts no more than two tiles.", {"max-tiles": 2}),
    Door(
        "One tile a roll",
        2,
        "Shut one tile: a die, or the total.",
        {"one-die": "never", "moves": "faces, sum", "max-tiles": 1},
    ),
    Door("Add or subtract", 2, "Match both dice, the sum or difference.", {"moves": "pair, sum, difference"}),
    Door("Ten tiles", 2, "The tiles go up to 10.", {"tiles": 10}),
    Door("The 2 first", 2, "Your first move must shut the 2.", {"first-tile": 2}),
    Door("Unlucky seven", 3, "Two dice that make 7 have no move.", {"unlucky-seven": True}),
    Door("Doubles end", 3, "A double has no move.", {"doubles-end": True}),
    Door("Only 4 to 9", 3, "Tiles 1, 2 and 3 start shut.", {"start": "4-9"}),
)

Floors: TypeAlias = tuple[tuple[Door, Door], ...]
"""From the ground up, the door with fewer coins first. Floors are counted from 0, except in words."""


class Tower(NamedTuple):
    seed: str
    level: int
    floors: Floors

    @property
    def limit(self) -> int:
        return limit_of(self.level)

    def roll(self, floor: int, index: int, count: int) -> Faces:
        """A floor's `index`-th roll."""
        return faces_from(hashed(f"tower roll:{self.seed}:{floor}:{index}"), count)

    def reroll(self, floor: int, index: int) -> int:
        """Rerolls have a stream of their own, so that spending a coin leaves the later rolls as they were."""
        return hashed(f"tower reroll:{self.seed}:{floor}:{index}") % SIDES + 1

    def to_json(self, win_chance: float) -> dict[str, Any]:
        """What `tower --json` prints. It leaves out the seed, which would reveal the dice."""
        floors = [
            [{"name": door.name, "rules": door.rules.changed_options(), "coins": door.coins} for door in doors]
            for doors in self.floors
        ]
        return {"level": self.level, "limit": self.limit, "win_chance": win_chance, "floors": floors}


def limit_of(level: int) -> int:
    """The total at which a climber falls."""
    return 55 - 5 * level


def build_tower(seed: str, level: int) -> Tower:
    """The doors depend on the seed alone, so they are the same at every level."""
    used: list[Door] = []

    def draw(other_than: int | None = None) -> Door:
        free = [door for door in DOORS if used.count(door) < _MOST_OF_ONE_DOOR and door.coins != other_than]
        used.append(free[hashed(f"tower door:{seed}:{len(used)}") % len(free)])
        return used[-1]

    floors = []
    for _ in range(FLOORS):
        one = draw()
        other = draw(other_than=one.coins)
        floors.append((one, other) if one.coins < other.coins else (other, one))
    return Tower(seed, level, tuple(floors))
