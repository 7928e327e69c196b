"""Computer players. They are shown the position and nothing else, so they cannot know the dice to come."""

from shutbox.engine.game import Game
from shutbox.solver.choices import Choice, choices

LEVELS = ("random", "greedy", "perfect")
"""The kinds of computer player, weakest first."""


def choose(level: str, game: Game, random_number: int) -> Choice:
    """What a computer of this level does. Only the random player uses `random_number`, which must be large."""
    stalling = set(game.dice_allowed) - set(game.dice_worth_rolling)
    allowed = tuple(choice for choice in choices(game) if choice not in stalling)
    if len(allowed) == 1:
        return allowed[0]
    if level == "random":
        random_number, coin = divmod(random_number, 2)
        if game.passed:  # A coin decides between taking and rolling, however many ways there are to roll.
            allowed = allowed[:1] if coin else allowed[1:]
        return allowed[random_number % len(allowed)]
    if level == "greedy":
        return allowed[0] if game.faces or game.passed else game.usual_dice
    from shutbox.solver.advice import advise  # Only this player needs NumPy, which is slow to load.

    return advise(game).best.choice
