"""What stands in for the box: strips to cover with coins, and cards to turn over."""

from collections.abc import Sequence

from shutbox.engine.rules import Rules
from shutbox.engine.tiles import BACK_ROW, Tiles, back, each, front, label, number_on
from shutbox.paper.sheet import Sheet

_MOST_IN_A_LINE = 9
"""With more, a square would be too small for a large coin."""
_WIDEST_SQUARE, _NAME_HEIGHT, _GAP = 32, 9, 2
_CARDS_ACROSS, _CARDS_DOWN = 4, 3


def _lines_of_tiles(rules: Rules) -> list[list[Tiles]]:
    numbers = range(1, rules.tiles + 1)
    fronts = list(map(front, numbers))
    if rules.rows == 2:
        return [list(map(back, reversed(numbers))), fronts]
    half = (rules.tiles + 1) // 2
    return [fronts] if rules.tiles <= _MOST_IN_A_LINE else [fronts[:half], fronts[half:]]


def draw_strips(sheet: Sheet, rules: Rules, seats: Sequence[str]) -> None:
    """A strip of numbers for each seat, on as many sideways pages as it takes."""
    lines = _lines_of_tiles(rules)
    advice = "Cover a number with a coin to shut it."
    if rules.rows == 2:
        advice += " The top row is the back row."
    elif rules.start:
        advice += " Grey numbers start shut."
    sheet.y = sheet.height
    for name in seats:
        side = min(sheet.width / len(lines[0]), _WIDEST_SQUARE)
        if sheet.y + _NAME_HEIGHT + side * len(lines) > sheet.height:
            sheet.new_page("Number strips", sideways=True)
            side = min(sheet.width / len(lines[0]), _WIDEST_SQUARE)
        sheet.text(0, sheet.y + 5, name or "Name: " + "_" * 24, 15 if name else 11, bold=bool(name), room=110)
        sheet.text(side * len(lines[0]), sheet.y + 5, advice, 9, align=1)
        sheet.y += _NAME_HEIGHT
        for line in lines:
            for place, tile in enumerate(line):
                is_open = bool(tile & rules.fresh_board)
                sheet.box(place * side, sheet.y, side, side, weight=1.6, shaded=not is_open)
                number = str(number_on(tile))
                sheet.text(
                    (place + 0.5) * side, sheet.y + side / 2, number, 48 if is_open else 14, bold=is_open, align=0.5
                )
                if tile & BACK_ROW:
                    sheet.text(place * side + 2, sheet.y + 3, str(label(tile)), 9)
            sheet.y += side
        sheet.y += _GAP


def draw_cards(sheet: Sheet, rules: Rules, players: int) -> None:
    """Cards to cut out. One set does for everyone, unless each player has a box of their own."""
    sets = players if rules.alternate else 1
    tiles = sorted(each(rules.fresh_board)) * sets
    for place, tile in enumerate(tiles):
        row, column = divmod(place % (_CARDS_ACROSS * _CARDS_DOWN), _CARDS_ACROSS)
        if row == column == 0:
            sheet.new_page("Cards to cut out")
            sheet.paragraph("Cut along the dashes. Lay the cards face up, and turn one over to shut it.")
        width, height = sheet.width / _CARDS_ACROSS, 68
        x, y = (column + 0.5) * width, sheet.y + row * height
        sheet.box(column * width, y, width, height, cut=True)
        sheet.text(x, y + 29, str(number_on(tile)), 96, bold=True, align=0.5, room=width - 6)
        if number_on(tile) in (6, 9):  # Or one would be the other upside down.
            sheet.line(x - 9, y + 45, x + 9, y + 45, weight=3)
        for dots_row in range(0, number_on(tile), 5):
            dots = " ".join("•" * min(number_on(tile) - dots_row, 5))
            sheet.text(x - 12, y + 52 + dots_row, dots, 24)
        if rules.rows == 2:
            sheet.text(x, y + 6, f"back: {label(tile)}" if tile & BACK_ROW else "front", 10, align=0.5)
