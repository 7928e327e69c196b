"""The choices in a position (how many dice, the passed dice, or which move), and what each is worth."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple, TypeAlias

from shutbox.engine.actions import Shut, Take
from shutbox.engine.game import Game
from shutbox.engine.measure import ROLLS, Measure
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
    measure: Measure
    expected: float
    """The final score or, in a race, the rolls still to make."""
    shut_chance: float
    win_share: float | None = None


def rate(turn: "SolvedTurn", board: Tiles, choice: Choice, for_winning: "BoardValues | None" = None) -> RatedChoice:
    """Look up what a choice on this board is worth. It has a win share only if `for_winning` is given."""
    if isinstance(choice, Take):
        return _rate_taking(turn, board, choice, for_winning)
    goals = [turn.alone, turn.for_shutting]
    if for_winning is not None:
        goals.append(for_winning)
    if isinstance(choice, int):
        worth = [values.by_dice[turn.index(board), choice - 1] for values in goals]
    else:
        row = turn.index(board ^ choice.mask)
        worth = [values.rows[row] for values in goals]
    # Scores are solved negated, so that more is better for every goal.
    return RatedChoice(choice, turn.rules.measure, *(abs(float(value)) for value in worth))


def _rate_taking(turn: "SolvedTurn", board: Tiles, take: Take, for_winning: "BoardValues | None") -> RatedChoice:
    """Passed dice are worth their best move for each goal. They take the place of a roll, and so count as one."""
    moves = [rate(turn, board, Shut.of_mask(move), for_winning) for move in legal_moves(turn.rules, board, take.faces)]
    best = best_alone(moves)[0]
    win_share = None if for_winning is None else max(move.win_share or 0 for move in moves)
    expected = best.expected + 1 if best.measure is ROLLS else best.expected
    return RatedChoice(take, best.measure, expected, max(move.shut_chance for move in moves), win_share)


def safest(options: Sequence[RatedChoice]) -> Sequence[RatedChoice]:
    """In a race, the choices with the best chance of ever shutting the box. Otherwise all of them."""
    return best_of(options, lambda option: option.shut_chance) if options[0].measure is ROLLS else options


def best_alone(options: Sequence[RatedChoice]) -> list[RatedChoice]:
    """All the choices that are best when the other players are ignored."""
    return best_of(safest(options), lambda option: -option.expected)


def best_choice(options: Sequence[RatedChoice]) -> RatedChoice:
    """The choice that wins most often, where that is known; among equals, the best alone."""
    return best_alone(best_of(options, lambda option: option.win_share or 0))[0]
