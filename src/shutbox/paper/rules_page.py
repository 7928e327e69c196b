"""The page of rules: the steps in the order of play, and an example turn."""

from collections.abc import Iterator
from typing import NamedTuple

from shutbox.engine.describe import describe
from shutbox.engine.dice import EVERY_ROLL, Faces, dice_allowed, forfeit
from shutbox.engine.english import listed
from shutbox.engine.moves import dice_with_a_move, legal_moves, targets
from shutbox.engine.results import Turn, TurnReason
from shutbox.engine.rules import Rules
from shutbox.engine.scoring import score
from shutbox.engine.tiles import Tiles, each, label, number_on
from shutbox.paper.pieces import rows_of_tiles
from shutbox.paper.sheet import HEADING_HEIGHT, Sheet, height_of
from shutbox.paper.steps import rules_sections

_ROLLS = tuple(dict.fromkeys([(6, 5), (5, 3), (5, 4), (3, 2), *EVERY_ROLL]))
"""Rolls that show a rule well come first."""
_MOVES_TRIED = 60
_ENDED_BY = {TurnReason.UNLUCKY_SEVEN: "A 7 ends the turn.", TurnReason.DOUBLE: "A double ends the turn."}
_NEEDS = (
    "You need two dice, a pencil, and a number strip with coins, or the cards. "
    "To shut a tile, cover it with a coin or turn its card over."
)
_SIZES = (15, 14, 13, 12, 11, 10, 9, 8)
_INDENT = 10
_DIE, _TILES_LEFT, _TILES_WIDTH, _WIDEST_TILE, _GAP = 10, 27, 96, 10, 3


class ExampleRoll(NamedTuple):
    """One roll of the example. `move` is empty where there is none."""

    board: Tiles
    faces: Faces
    move: Tiles


def draw_rules(sheet: Sheet, rules: Rules, *, is_solo: bool) -> None:
    """Draw the page of rules, in the largest type that fits above the example turn."""
    sheet.new_page("How to play Shut the Box")
    parts, turn = rules_sections(rules, is_solo=is_solo), example_turn(rules)
    warnings = [f"Watch out: {warning}" for warning in describe(rules).warnings]
    room = sheet.height - sheet.y - HEADING_HEIGHT - len(turn) * (_roll_height(rules) + _GAP)
    size = next((size for size in _SIZES if _words_height(sheet, parts, warnings, size) <= room), _SIZES[-1])

    sheet.paragraph(_NEEDS, size)
    number = 0
    for heading, steps in parts.items():
        sheet.heading(heading, size + 1)
        for step in steps:
            number += 1
            sheet.text(_INDENT - 2, sheet.y + size * 0.23, f"{number}.", size, bold=True, align=1)
            sheet.paragraph(step, size, indent=_INDENT)
    for warning in warnings:
        sheet.paragraph(warning, size, bold=True)
    sheet.heading("An example turn", size + 1)
    for roll in turn:
        _draw_roll(sheet, rules, roll)


def _words_height(sheet: Sheet, parts: dict[str, list[str]], warnings: list[str], size: float) -> float:
    steps = sum(height_of(step, size, sheet.width - _INDENT) for part in parts.values() for step in part)
    rest = sum(height_of(text, size, sheet.width, bold=True) for text in (_NEEDS, *warnings))
    return steps + rest + len(parts) * HEADING_HEIGHT


def _tile_side(rules: Rules) -> float:
    return min(_TILES_WIDTH / rules.tiles, _WIDEST_TILE) if rules.rows == 1 else 8


def _roll_height(rules: Rules) -> float:
    return max(_DIE, rules.rows * _tile_side(rules))


def _draw_roll(sheet: Sheet, rules: Rules, roll: ExampleRoll) -> None:
    """The dice, the box with a pale coin on each tile of this move and a dark one on earlier ones, and a caption."""
    side, middle = _tile_side(rules), sheet.y + _roll_height(rules) / 2
    for place, face in enumerate(roll.faces):
        sheet.die(place * (_DIE + 2), middle - _DIE / 2, _DIE, face)
    for row, tiles in enumerate(rows_of_tiles(rules)):
        y = middle + (row - rules.rows / 2) * side
        for place, tile in enumerate(tiles):
            x = _TILES_LEFT + place * side
            sheet.box(x, y, side, side)
            if tile & roll.move or not tile & roll.board:
                sheet.disc(x + side / 2, y + side / 2, side * 0.44, grey=0.85 if tile & roll.board else 0.55)
            if tile & roll.board:
                sheet.text(x + side / 2, y + side / 2, str(number_on(tile)), side * 1.5, bold=True, align=0.5)
    left = _TILES_LEFT + rules.tiles * side + 5
    words, width = caption(rules, roll), sheet.width - left
    sheet.wrapped(left, middle - height_of(words, 12, width) / 2 + 1, width, words, 12)
    sheet.y += _roll_height(rules) + _GAP


def example_turn(rules: Rules) -> list[ExampleRoll]:
    """A whole turn from a fresh box: two moves and a roll with none, or as near to that as the rules allow."""
    turns = (turn for moves in (2, 3, 1, 0) for turn in _turns(rules, [], moves))
    return next(turns)


def caption(rules: Rules, roll: ExampleRoll) -> str:
    """What happens in one roll, in a few words."""
    board, faces, move = roll
    if not move:
        reason = forfeit(rules, faces)
        return f"{_ENDED_BY[reason] if reason else 'No move.'} {_after_no_move(rules, roll)}"
    target = targets(rules, faces)[_kind_of_move(rules, roll)]
    # The font has no −.
    reading = target.caption.replace("−", "–") if target.arithmetic else f"You roll {listed(faces)}"
    ending = " The box is shut!" if move == board else ""
    return f"{reading}. Shut {listed(map(label, each(move)))}.{ending}"


def _after_no_move(rules: Rules, roll: ExampleRoll) -> str:
    if rules.flow.is_race and dice_with_a_move(rules, roll.board):
        return "Your box stays as it is."
    turn = Turn(0, 1, roll.board, roll.faces, score(rules, roll.board), TurnReason.NO_MOVE)
    return f"You {'earn' if rules.contest.high_wins else 'score'} {rules.contest.working(turn).replace('−', '–')}."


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
    """The moves for the example, best first: two tiles and then one, with new dice and a new kind of move."""
    kinds_shown = {_kind_of_move(rules, roll) for roll in so_far}
    faces_shown = {roll.faces for roll in so_far}
    tiles_wanted = 1 if so_far else 2

    def dullness(roll: ExampleRoll) -> tuple[bool, bool, bool, int]:
        is_double = len(set(roll.faces)) < len(roll.faces)
        is_same_kind = _kind_of_move(rules, roll) in kinds_shown
        return roll.faces in faces_shown, is_double, is_same_kind, abs(roll.move.bit_count() - tiles_wanted)

    options = (ExampleRoll(board, faces, move) for faces in rolls for move in legal_moves(rules, board, faces))
    return sorted(options, key=dullness)[:_MOVES_TRIED]
