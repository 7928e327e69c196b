"""The choices in a position (how many dice, the passed dice, or which move), and what each is worth."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple, TypeAlias

from shutbox.engine.actions import Shut, Take
from shutbox.engine.game import Game
from shutbox.engine.moves import legal_moves
from shutbox.engine.tiles import Tiles
from shutbox.solver.ties import best_of

if TYPE_CHECKING:  # Play lists the choices before NumPy is loaded.
    from shutbox.solver.policies import BoardValues
    from shutbox.solver.turn import SolvedTurn

Choice: TypeAlias = int | Take | Shut
"""A number of dice to roll, the passed dice, or a move."""


def choices(game: Game) -> tuple[Choice, ...]:
    """All that the player may do now, in the order that settles ties."""
    if game.faces:
        return game.legal_moves
    rolls = tuple(reversed(game.dice_allowed))
    return (Take(*game.passed), *rolls) if game.passed else rolls


class RatedChoice(NamedTuple):
    """A choice and what it is worth. Each figure assumes best play for its own goal from there on."""

    choice: Choice
    expected_score: float
    shut_chance: float
    win_share: float | None = None


def rate(turn: "SolvedTurn", board: Tiles, choice: Choice, for_winning: "BoardValues | None" = None) -> RatedChoice:
    """Look up what a choice on this board is worth. It has a win share only if `for_winning` is given."""
    goals = [turn.for_score, turn.for_shutting]
    if for_winning is not None:
        goals.append(for_winning)
    if isinstance(choice, int):
        worth = [values.by_dice[turn.index(board), choice - 1] for values in goals]
    else:
        moves = [choice.mask] if isinstance(choice, Shut) else legal_moves(turn.rules, board, choice.faces)
        rows = [turn.index(board ^ move) for move in moves]
        worth = [max(values.rows[row] for row in rows) for values in goals]
    # Scores are solved negated, so that more is better for every goal.
    return RatedChoice(choice, *(abs(float(value)) for value in worth))


def best_choice(options: Sequence[RatedChoice]) -> RatedChoice:
    """The choice that wins most often, where that is known; among equals, the lowest expected score."""
    winning = best_of(options, lambda option: option.win_share or 0)
    return best_of(winning, lambda option: -option.expected_score)[0]
