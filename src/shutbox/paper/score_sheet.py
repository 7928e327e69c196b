"""A score sheet that fits the match format."""

from collections.abc import Iterable, Sequence

from shutbox.engine.rules import Rules
from shutbox.paper.sheet import Sheet
from shutbox.paper.steps import scoring_and_aim

_ROW_HEIGHT = 10.5
_BLANK_NAME = "Name: " + "_" * 12


def draw_score_sheet(sheet: Sheet, rules: Rules, seats: Sequence[str]) -> None:
    """A column for each seat, and a row for each game or round."""
    sideways = len(seats) > (2 if rules.scoring == "digits" else 4)
    seats = [name or _BLANK_NAME for name in seats]
    rows = 12 if sideways else 18

    def new_page() -> None:
        sheet.new_page("Score sheet", sideways=sideways)
        sheet.paragraph(scoring_and_aim(rules, is_solo=len(seats) == 1))
        sheet.y += 2

    if rules.is_one_round:
        new_page()
        headings = ["Game", *seats]
        if len(seats) > 1:
            headings.append("Winner")
        _grid(sheet, headings, range(1, rows + 1))
    elif rules.rounds:
        for first in range(1, rules.rounds + 1, rows - 1):
            new_page()
            rounds = range(first, min(first + rows - 1, rules.rounds + 1))
            carried_over = ["So far"] if first > 1 else []
            _grid(sheet, ["Round", *seats], [*carried_over, *rounds, "Total"])
    else:
        new_page()
        _grid(sheet, ["Round", *seats], range(1, rows + 1), parts=("score", "total"))


def _grid(sheet: Sheet, headings: list[str], labels: Iterable[object], parts: Sequence[str] = ()) -> None:
    """`parts` splits each column after the first."""
    columns = len(headings) - 1
    shares = [columns / 12, *[1.0] * columns]
    sheet.row(headings, shares, 12, size=13, heads=len(headings))
    if parts:
        shares[1:] = [1 / len(parts)] * (columns * len(parts))
        sheet.row(["", *list(parts) * columns], shares, 6, size=9)
    for label in labels:
        sheet.row([str(label), *[""] * (len(shares) - 1)], shares, _ROW_HEIGHT)
