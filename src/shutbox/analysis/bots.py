"""Computer players. They are shown the position and nothing else, so they cannot know the dice to come."""

from typing import TypeAlias

from shutbox.engine.actions import Shut, Take
from shutbox.engine.dice import usual_dice
from shutbox.engine.game import Game

Choice: TypeAlias = int | Take | Shut
"""A number of dice to roll, the passed dice, or a move."""

LEVELS = ("random", "greedy", "perfect")
"""The kinds of computer player, weakest first."""


def choices(game: Game) -> tuple[Choice, ...]:
    """All that the player may do now, in the order that settles ties."""
    if game.faces:
        return game.legal_moves
    rolls = tuple(reversed(game.dice_allowed))
    return (Take(*game.passed), *rolls) if game.passed else rolls


def choose(level: str, game: Game, random_number: int) -> Choice:
    """What a computer of this level does. Only the random player uses `random_number`, which must be large."""
    allowed = choices(game)
    if len(allowed) == 1:
        return allowed[0]
    if level == "random":
        random_number, coin = divmod(random_number, 2)
        if game.passed:  # A coin decides between taking and rolling, however many ways there are to roll.
            allowed = allowed[:1] if coin else allowed[1:]
        return allowed[random_number % len(allowed)]
    if level == "greedy":
        return allowed[0] if game.faces or game.passed else usual_dice(game.rules, game.board)
    from shutbox.analysis.advice import advise  # Only this player needs NumPy.

    return advise(game).best.choice
