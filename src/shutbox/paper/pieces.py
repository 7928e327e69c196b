"""What a game on paper is played with: number strips, cards and a score sheet."""

from collections.abc import Iterable, Sequence
from math import ceil

from shutbox.engine.rules import Rules
from shutbox.engine.tiles import BACK_ROW, Tiles, back, each, front, label, number_on
from shutbox.paper.sheet import Sheet
from shutbox.paper.steps import scoring_and_aim

_MOST_IN_A_LINE = 9
"""With more, a square would be too small for a large coin."""
_WIDEST_SQUARE, _NAME_HEIGHT, _GAP = 32, 9, 2
_CARDS_ACROSS, _CARDS_DOWN, _CARD_HEIGHT = 4, 3, 68
_SMALL_CARDS_DOWN, _SMALL_CARD_HEIGHT = 4, 56
_CUTTING = "Cut along the dashes. Lay the cards face up, and turn one over to shut it."
_ROW_HEIGHT = 10.5
_BLANK_NAME = "Name: " + "_" * 12


def rows_of_tiles(rules: Rules) -> list[list[Tiles]]:
    """The tiles as they stand in the box, with any back row first."""
    numbers = range(1, rules.tiles + 1)
    fronts = list(map(front, numbers))
    return [list(map(back, reversed(numbers))), fronts] if rules.rows == 2 else [fronts]


def _lines_of_tiles(rules: Rules) -> list[list[Tiles]]:
    rows = rows_of_tiles(rules)
    if rules.tiles <= _MOST_IN_A_LINE:
        return rows
    half = ceil(rules.tiles / 2)
    return [rows[0][:half], rows[0][half:]]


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
        if sheet.y < sheet.height:
            sheet.line(0, sheet.y, sheet.width, sheet.y, weight=0.4, cut=True)


def draw_cards(sheet: Sheet, rules: Rules, sets: int) -> None:
    """Large cards for one table."""
    tiles = sorted(each(rules.fresh_board)) * sets
    for place, tile in enumerate(tiles):
        row, column = divmod(place % (_CARDS_ACROSS * _CARDS_DOWN), _CARDS_ACROSS)
        if row == column == 0:
            _new_page_of_cards(sheet)
        width = sheet.width / _CARDS_ACROSS
        _draw_card(sheet, tile, column * width, sheet.y + row * _CARD_HEIGHT, width, _CARD_HEIGHT, _row_of(rules, tile))


def draw_card_sets(sheet: Sheet, rules: Rules, sets: int) -> None:
    """Smaller cards for a class. A set is never split between pages, and its cards carry its number."""
    tiles = sorted(each(rules.fresh_board))
    across = 5 if len(tiles) <= 10 else 6
    rows_in_set = ceil(len(tiles) / across)
    for number in range(sets):
        place_on_page = number % (_SMALL_CARDS_DOWN // rows_in_set)
        if place_on_page == 0:
            _new_page_of_cards(sheet)
        width = sheet.width / across
        for place, tile in enumerate(tiles):
            row, column = divmod(place, across)
            y = sheet.y + (place_on_page * rows_in_set + row) * _SMALL_CARD_HEIGHT
            note = ", ".join(filter(None, [f"set {number + 1}", _row_of(rules, tile)]))
            _draw_card(sheet, tile, column * width, y, width, _SMALL_CARD_HEIGHT, note)


def _new_page_of_cards(sheet: Sheet) -> None:
    sheet.new_page("Cards to cut out")
    sheet.paragraph(_CUTTING)


def _row_of(rules: Rules, tile: Tiles) -> str:
    if rules.rows == 1:
        return ""
    return f"back: {label(tile)}" if tile & BACK_ROW else "front"


def _draw_card(sheet: Sheet, tile: Tiles, left: float, top: float, width: float, height: float, note: str) -> None:
    """A number above as many dots, in rows of five."""
    number, x, scale = number_on(tile), left + width / 2, height / _CARD_HEIGHT
    # Each edge runs down or to the right. The dashes of two cards then meet, and do not fill each other's gaps.
    for edge in (left, left + width):
        sheet.line(edge, top, edge, top + height, cut=True)
    for edge in (top, top + height):
        sheet.line(left, edge, left + width, edge, cut=True)
    sheet.text(x, top + 6 * scale, note, 10 * scale, align=0.5, room=width - 4)
    sheet.text(x, top + 27 * scale, str(number), 96 * scale, bold=True, align=0.5, room=width - 6)
    if number in (6, 9):  # Or one would be the other upside down.
        sheet.line(x - 9 * scale, top + 43 * scale, x + 9 * scale, top + 43 * scale, weight=3)
    for dot in range(number):
        row, column = divmod(dot, 5)
        sheet.disc(x + (column - 2) * 5.5 * scale, top + (51 + 5.5 * row) * scale, 1.5 * scale)


def draw_score_sheet(sheet: Sheet, rules: Rules, seats: Sequence[str]) -> None:
    """A column for each seat, and a row for each game or round."""
    sideways = len(seats) > (2 if rules.scoring == "digits" else 4)
    seats = [name or _BLANK_NAME for name in seats]
    rows = 12 if sideways else 18

    def new_page() -> None:
        sheet.new_page("Score sheet", sideways=sideways)
        sheet.paragraph(scoring_and_aim(rules, is_solo=len(seats) == 1))
        sheet.y += 2

    if rules.is_one_round and rules.flow.is_race:
        new_page()
        _grid(sheet, ["Race", *seats], [*range(1, rows), "Wins"])
    elif rules.is_one_round:
        new_page()
        headings = ["Game", *seats]
        if len(seats) > 1:
            headings.append("Winner")
        _grid(sheet, headings, range(1, rows + 1))
    elif last_round := rules.contest.last_round:
        for first in range(1, last_round + 1, rows - 1):
            new_page()
            rounds = range(first, min(first + rows - 1, last_round + 1))
            carried_over = ["So far"] if first > 1 else []
            _grid(sheet, ["Round", *seats], [*carried_over, *rounds, "Total"])
    else:
        new_page()
        _grid(
            sheet,
            ["Round", *seats],
            range(1, rows + 1),
            parts=("earned" if rules.contest.high_wins else "score", "total"),
        )


def _grid(sheet: Sheet, headings: list[str], labels: Iterable[object], parts: Sequence[str] = ()) -> None:
    """`parts` splits each column after the first."""
    columns = len(headings) - 1
    shares = [columns / 12, *[1.0] * columns]
    sheet.row(headings, shares, 12, size=13, heads=len(headings))
    if parts:
        shares[1:] = [1 / len(parts)] * (columns * len(parts))
        sheet.row(["", *list(parts) * columns], shares, 6, size=9)
    for heading in labels:
        sheet.row([str(heading), *[""] * (len(shares) - 1)], shares, _ROW_HEIGHT)
