"""All the pages for one rule set: for one table, or for a class that plays in pairs."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil
from pathlib import Path
from typing import NamedTuple

from shutbox.engine.presets import Named
from shutbox.paper.lettering import Lettering
from shutbox.paper.pieces import draw_card_sets, draw_cards, draw_score_sheet, draw_strips
from shutbox.paper.rules_page import draw_rules
from shutbox.paper.sheet import Sheet


@dataclass(frozen=True)
class PrintOptions:
    """What to print, and on what."""

    paper: str
    font: Path | None
    for_class: bool
    with_strategy: bool
    with_worksheet: bool


class Booklet(NamedTuple):
    """A finished PDF, with each page's title, and a warning for each name that could not be set as asked."""

    data: bytes
    titles: list[str]
    warnings: list[str]


def booklet(chosen: Named, seats: Sequence[str], options: PrintOptions) -> Booklet:
    """Draw the rules, strips, cards and score sheet. A seat with an empty name gets a space to write one in."""
    lettering, rules = Lettering(options.font), chosen.rules
    sheet = Sheet(options.paper, lettering, lettering.printable(chosen.name))
    if options.font and not any(seats) and chosen.name.isascii():
        lettering.warnings.append("--font is for the players' names, and none are given.")
    seats = [lettering.printable_name(name) for name in seats]
    draw_rules(sheet, rules, is_solo=len(seats) == 1)
    draw_strips(sheet, rules, seats)
    if options.for_class:
        draw_card_sets(sheet, rules, len(seats) if rules.alternate else ceil(len(seats) / 2))
        draw_score_sheet(sheet, rules, ["", ""][: len(seats)])
    else:
        draw_cards(sheet, rules, len(seats) if rules.alternate else 1)
        draw_score_sheet(sheet, rules, seats)
    if options.with_strategy:
        from shutbox.paper.strategy_card import draw_strategy_card  # Only these pages need the solver.

        draw_strategy_card(sheet, rules)
    if options.with_worksheet:
        from shutbox.paper.worksheet import draw_worksheet

        draw_worksheet(sheet, rules)
    return Booklet(sheet.finish(), sheet.titles, lettering.warnings)
