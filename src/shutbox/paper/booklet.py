"""All the pages for one rule set: for one table, or for a class that plays in pairs."""

from collections.abc import Sequence
from itertools import groupby
from math import ceil
from pathlib import Path
from typing import NamedTuple

from shutbox.engine.english import counted
from shutbox.engine.errors import ShutboxError
from shutbox.engine.presets import Named
from shutbox.paper.lettering import Lettering
from shutbox.paper.options import Part, PrintOptions
from shutbox.paper.pieces import draw_card_sets, draw_cards, draw_score_sheet, draw_strips
from shutbox.paper.reports import draw_report
from shutbox.paper.rules_page import draw_rules
from shutbox.paper.sheet import Sheet
from shutbox.paper.young_worksheet import draw_young_worksheet


class Booklet(NamedTuple):
    """A finished PDF, with each page's title, and a warning for each name that could not be set as asked."""

    data: bytes
    titles: list[str]
    warnings: list[str]

    def summary(self, path: Path, paper: str) -> str:
        """What to say once it is saved."""
        return f"Wrote {path}: {counted(len(self.titles), 'page')} of {paper.capitalize()}. Print it at full size."

    def contents(self) -> list[str]:
        """A line for each run of pages with one title."""
        lines, first = [], 1
        for title, pages in groupby(self.titles):
            last = first + len(list(pages)) - 1
            lines.append(f"Page {first}: {title}" if first == last else f"Pages {first} to {last}: {title}")
            first = last + 1
        return lines


def booklet(chosen: Named, seats: Sequence[str], options: PrintOptions) -> Booklet:
    """Draw the parts that are asked for. A seat with an empty name gets a space to write one in."""
    lettering, rules = Lettering(options.font), chosen.rules
    sheet = Sheet(options.paper, lettering, lettering.printable(chosen.title))
    if options.font and not (any(seats) or options.children) and chosen.title.isascii():
        lettering.warnings.append("--font is for the players' names, and none are given.")
    seats = [lettering.printable_name(name) for name in seats]
    if rules.flow.is_race:
        if Part.WORKSHEET in options.parts:
            raise ShutboxError("The worksheet is about scores, which say little in a race. Choose other rules for it.")
        seats += [""] * (2 - len(seats))  # Nobody races alone.
    if Part.RULES in options.parts:
        draw_rules(sheet, rules, is_solo=len(seats) == 1)
    if Part.PIECES in options.parts:
        draw_strips(sheet, rules, seats)
        if options.for_class:
            draw_card_sets(sheet, rules, len(seats) if rules.flow.has_a_box_each else ceil(len(seats) / 2))
        else:
            draw_cards(sheet, rules, len(seats) if rules.flow.has_a_box_each else 1)
    if Part.SCORE_SHEET in options.parts:
        draw_score_sheet(sheet, rules, ["", ""][: len(seats)] if options.for_class else seats)
    if Part.STRATEGY in options.parts:
        from shutbox.paper.strategy_card import draw_strategy_card  # Only these pages need the solver.

        draw_strategy_card(sheet, rules)
    if Part.WORKSHEET in options.parts:
        from shutbox.paper.worksheet import draw_worksheet

        draw_worksheet(sheet, rules)
    if Part.YOUNG_WORKSHEET in options.parts:
        draw_young_worksheet(sheet)
    for child in options.children:
        # Two children of one full name differ only in what the game calls them.
        name = child.whole_name if child.whole_name.startswith(child.name) else f"{child.whole_name} ({child.name})"
        draw_report(sheet, child, lettering.printable_name(name), lettering.printable(child.class_name or ""))
    return Booklet(sheet.finish(), sheet.titles, lettering.warnings)
