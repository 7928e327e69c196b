"""Everyone's chance to win as a value, and why it may not be known. Nothing here imports NumPy."""

from enum import StrEnum
from typing import NamedTuple

from shutbox.engine.game import Game
from shutbox.engine.rules import Rules

ANY_FORMAT = frozenset({"rounds", "knockout", "until", "target", "shut-wins", "roll-off"})
"""The match options that say only who starts and when it ends. Each solver declares any others that it can do."""


def can_do(options: frozenset[str], rules: Rules) -> bool:
    """Whether a solver that declares these match options can follow these rules."""
    # In a single round, doubling keeps the scores in the same order.
    without_effect = {"rounds", "shut-doubles"} if rules.is_one_round else set()
    return rules.match_options - without_effect <= options


def shares_of_two(game: Game, own: float) -> tuple[float, ...]:
    """Each seat's share of the win, where two are still in and the one on turn has this much."""
    by_seat = {game.seat: own, game.other_seat: 1 - own}
    return tuple(by_seat.get(seat, 0.0) for seat in range(len(game.players)))


class Basis(StrEnum):
    """How everyone is taken to play from here on."""

    TO_WIN = "to win"
    """Each for their own share of the win."""
    STEADY = "steady"
    """Each for a low score in every box, whatever the others have scored."""


class Chances(NamedTuple):
    """Exact shares of the win. They add up to 1: those who tie split the win."""

    shares: tuple[float, ...]
    """Each seat's share."""
    basis: Basis


class Obstacle(StrEnum):
    """Why the chances in a position are not solved."""

    MANY_PLAYERS = "more than two players in this format"
    """This format is solved only once it has come down to two."""
    ROLL_BY_ROLL = "roll-by-roll turns over several rounds"
    """Such a match is solved only in its last round."""
    TOO_LARGE = "a game of this size"
    """The format is solved, but this game is past its size limit."""
    NO_END = "a match that may never end"
    """Nobody need ever score, so the limit may never be reached."""
    UNKNOWN_OPTION = "these options for the match"
    """No solver declares all the match options that these rules have."""
    PASSED_DICE = "passed dice"
    """Passed dice link the turns, which steady play takes to be independent."""
