"""The rules on one page: numbered steps in the order of play, and a turn in pictures."""

from shutbox.engine.describe import describe
from shutbox.engine.rules import Rules
from shutbox.engine.tiles import number_on
from shutbox.paper.example import ExampleRoll, caption, example_turn
from shutbox.paper.pieces import rows_of_tiles
from shutbox.paper.sheet import HEADING_HEIGHT, Sheet, height_of
from shutbox.paper.steps import Stage, stages

_NEEDS = (
    "You need two dice, a pencil, and a number strip with coins, or the cards. "
    "To shut a tile, cover it with a coin or turn its card over."
)
_SIZES = (15, 14, 13, 12, 11, 10, 9, 8)
_INDENT = 10
_DIE, _TILES_LEFT, _TILES_WIDTH, _WIDEST_TILE, _GAP = 10, 27, 96, 10, 3


def draw_rules(sheet: Sheet, rules: Rules, *, is_solo: bool) -> None:
    """The words are as large as will fit above the pictures."""
    sheet.new_page("How to play Shut the Box")
    parts, turn = stages(rules, is_solo=is_solo), example_turn(rules)
    warnings = [f"Watch out: {warning}" for warning in describe(rules).warnings]
    room = sheet.height - sheet.y - HEADING_HEIGHT - len(turn) * (_roll_height(rules) + _GAP)
    size = next((size for size in _SIZES if _words_height(sheet, parts, warnings, size) <= room), _SIZES[-1])

    sheet.paragraph(_NEEDS, size)
    number = 0
    for part in parts:
        sheet.heading(part.heading, size + 1)
        for step in part.steps:
            number += 1
            sheet.text(_INDENT - 2, sheet.y + size * 0.23, f"{number}.", size, bold=True, align=1)
            sheet.paragraph(step, size, indent=_INDENT)
    for warning in warnings:
        sheet.paragraph(warning, size, bold=True)
    sheet.heading("An example turn", size + 1)
    for roll in turn:
        _draw_roll(sheet, rules, roll)


def _words_height(sheet: Sheet, parts: list[Stage], warnings: list[str], size: float) -> float:
    steps = sum(height_of(step, size, sheet.width - _INDENT) for part in parts for step in part.steps)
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
