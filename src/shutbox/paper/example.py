"""A short turn that these rules really allow, for the picture on the rules page."""

from collections.abc import Iterator
from typing import NamedTuple

from shutbox.engine.dice import EVERY_ROLL, Faces, dice_allowed, forfeit
from shutbox.engine.english import listed
from shutbox.engine.moves import legal_moves, targets
from shutbox.engine.results import TurnReason
from shutbox.engine.rules import Rules
from shutbox.engine.scoring import score
from shutbox.engine.tiles import Tiles, each, label

_ROLLS = tuple(dict.fromkeys([(6, 5), (5, 3), (5, 4), (3, 2), *EVERY_ROLL]))
"""Rolls that show a rule well come first."""
_MOVES_TRIED = 60
_ENDED_BY = {TurnReason.UNLUCKY_SEVEN: "A 7 ends the turn.", TurnReason.DOUBLE: "A double ends the turn."}


class ExampleRoll(NamedTuple):
    """One roll of the example. `move` is empty where there is none."""

    board: Tiles
    faces: Faces
    move: Tiles


def example_turn(rules: Rules) -> list[ExampleRoll]:
    """A whole turn from a fresh box: two moves and a roll with none, or as near to that as the rules allow."""
    turns = (turn for moves in (2, 3, 1, 0) for turn in _turns(rules, [], moves))
    return next(turns)


def caption(rules: Rules, roll: ExampleRoll) -> str:
    """What happens in one roll, in a few words."""
    board, faces, move = roll
    if not move:
        reason = forfeit(rules, faces)
        return f"{_ENDED_BY[reason] if reason else 'No move.'} You score {score(rules, board)}."
    target = targets(rules, faces)[_kind_of_move(rules, roll)]

    reading = (
        target.caption.replace("−", "–") if target.arithmetic else f"You roll {listed(faces)}"
    )  # The font has no −.
    ending = " The box is shut!" if move == board else ""
    return f"{reading}. Shut {listed(map(label, each(move)))}.{ending}"


def _kind_of_move(rules: Rules, roll: ExampleRoll) -> int:
    """Which way of reading the dice allows the move."""
    return next(kind for kind, target in enumerate(targets(rules, roll.faces)) if roll.move in target.moves)


def _turns(rules: Rules, so_far: list[ExampleRoll], moves_left: int) -> Iterator[list[ExampleRoll]]:
    """The turns that go on from these rolls and end after just this many more moves, the most telling first."""
    board = so_far[-1].board ^ so_far[-1].move if so_far else rules.fresh_board
    rolls = [faces for faces in _ROLLS if len(faces) in dice_allowed(rules, board)]
    if moves_left:
        for roll in _moves_to_show(rules, so_far, board, rolls):
            yield from _turns(rules, [*so_far, roll], moves_left - 1)
    elif not board:
        yield so_far
    else:
        for faces in sorted(rolls, key=lambda faces: not forfeit(rules, faces)):  # A rule that ends turns comes first.
            if not legal_moves(rules, board, faces):
                yield [*so_far, ExampleRoll(board, faces, 0)]


def _moves_to_show(rules: Rules, so_far: list[ExampleRoll], board: Tiles, rolls: list[Faces]) -> list[ExampleRoll]:
    """Two tiles at first and then one, with other dice and another kind of move where the rules have one."""
    kinds_shown = {_kind_of_move(rules, roll) for roll in so_far}
    faces_shown = {roll.faces for roll in so_far}
    tiles_wanted = 1 if so_far else 2

    def dullness(roll: ExampleRoll) -> tuple[bool, bool, bool, int]:
        is_double = len(set(roll.faces)) < len(roll.faces)
        is_same_kind = _kind_of_move(rules, roll) in kinds_shown
        return roll.faces in faces_shown, is_double, is_same_kind, abs(roll.move.bit_count() - tiles_wanted)

    options = (ExampleRoll(board, faces, move) for faces in rolls for move in legal_moves(rules, board, faces))
    return sorted(options, key=dullness)[:_MOVES_TRIED]
