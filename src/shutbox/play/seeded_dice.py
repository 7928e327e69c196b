"""Dice as a function of a seed, so that undo brings the same faces back and a seed means one game everywhere."""

import hashlib
import os
from collections.abc import Sequence

from shutbox.engine.actions import Roll
from shutbox.engine.dice import SIDES, Faces
from shutbox.engine.record import Record, Step


def roll(seed: int, index: int, count: int = 2) -> Faces:
    """A game's `index`-th roll.

    Changing this changes every seeded game and the dice still to come in every saved one.
    """
    digest = hashlib.sha256(f"shutbox:{seed}:{index}".encode()).digest()
    return faces_from(int.from_bytes(digest, "big"), count)


def faces_from(number: int, count: int) -> Faces:
    """The dice that a large random number stands for. One die is the first of the pair."""
    first, second = divmod(number % SIDES**2, SIDES)
    return (first + 1, second + 1)[:count]


def hashed(text: str) -> int:
    """A number of 64 bits that looks random, and is the same for this text on every machine."""
    return int.from_bytes(hashlib.sha256(text.encode()).digest()[:8], "big")


def count_rolls(steps: Sequence[Step]) -> int:
    return sum(isinstance(step.action, Roll) for step in steps)


def were_rolled(record: Record, steps: Sequence[Step]) -> bool:
    """Whether a game's rolls came from its seed, so that the seed also knows the rolls that would have come next."""
    is_from_file = record.seed == 0 and not record.seeded  # A record file leaves its seed out.
    if record.real_dice or is_from_file:
        return False
    rolls = (step.action.faces for step in steps if isinstance(step.action, Roll))
    return all(faces == roll(record.seed, index, len(faces)) for index, faces in enumerate(rolls))


def random_players_number(seed: int, index: int) -> int:
    """The random player's number for a game's `index`-th action. It tells nothing about the dice."""
    # Seeded games rest on every letter of this text, its first word included.
    return int.from_bytes(hashlib.sha256(f"whim:{seed}:{index}".encode()).digest(), "big")


def fresh_seed() -> int:
    """A seed that nobody can know beforehand."""
    return int.from_bytes(os.urandom(8), "big")
