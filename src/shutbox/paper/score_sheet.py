"""A score sheet that fits the match format."""

from collections.abc import Iterable, Sequence

from shutbox.engine.rules import OPTIONS, Rules
from shutbox.paper.sheet import Sheet

_ROWS_ON_A_PAGE, _ROW_HEIGHT = 18, 10.5


def draw_score_sheet(sheet: Sheet, rules: Rules, seats: Sequence[str]) -> None:
    if rules.is_one_round:
        _new_page(sheet, rules, "rounds")
        last = ["Winner"] * (len(seats) > 1)
        _grid(sheet, ["Game", *seats, *last], map(str, range(1, _ROWS_ON_A_PAGE + 1)))
    elif rules.rounds:
        for first in range(1, rules.rounds + 1, _ROWS_ON_A_PAGE - 1):
            _new_page(sheet, rules, "rounds")
            rounds = range(first, min(first + _ROWS_ON_A_PAGE - 1, rules.rounds + 1))
            _grid(sheet, ["Round", *seats], [*["So far"] * (first > 1), *map(str, rounds), "Total"])
    else:
        _new_page(sheet, rules, "knockout" if rules.knockout else "until")
        _running_totals(sheet, seats)


def _new_page(sheet: Sheet, rules: Rules, match_format: str) -> None:
    sheet.new_page("Score sheet")
    sheet.paragraph(" ".join(str(OPTIONS[key].sentence(rules)) for key in ("scoring", match_format)))
    sheet.y += 2


def _grid(sheet: Sheet, headings: list[str], labels: Iterable[str]) -> None:
    shares = [(len(headings) - 1) / 9, *[1] * (len(headings) - 1)]
    sheet.row(headings, shares, 12, size=13, heads=len(headings))
    for label in labels:
        sheet.row([label, *[""] * (len(headings) - 1)], shares, _ROW_HEIGHT)


def _running_totals(sheet: Sheet, seats: Sequence[str]) -> None:
    label_share = len(seats) / 9
    sheet.row(["Round", *seats], [label_share, *[1] * len(seats)], 12, size=13, heads=len(seats) + 1)
    shares = [label_share, *[0.5] * (2 * len(seats))]
    sheet.row(["", *["score", "total"] * len(seats)], shares, 6, size=9)
    for number in range(1, _ROWS_ON_A_PAGE + 1):
        sheet.row([str(number), *[""] * (2 * len(seats))], shares, _ROW_HEIGHT)
