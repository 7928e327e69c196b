"""The choices in a position: how many dice to roll, whether to take the passed dice, or which move."""

from typing import TypeAlias

from shutbox.engine.actions import Shut, Take
from shutbox.engine.game import Game

Choice: TypeAlias = int | Take | Shut
"""A number of dice to roll, the passed dice, or a move."""


def choices(game: Game) -> tuple[Choice, ...]:
    """All that the player may do now, in the order that settles ties."""
    if game.faces:
        return game.legal_moves
    rolls = tuple(reversed(game.dice_allowed))
    return (Take(*game.passed), *rolls) if game.passed else rolls
