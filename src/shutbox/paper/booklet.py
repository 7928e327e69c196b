"""All the pages for one rule set."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from shutbox.engine.describe import describe
from shutbox.engine.presets import Named
from shutbox.engine.rules import Rules
from shutbox.paper.lettering import Lettering
from shutbox.paper.pieces import draw_cards, draw_strips
from shutbox.paper.score_sheet import draw_score_sheet
from shutbox.paper.sheet import Sheet


class Booklet(NamedTuple):
    """A finished PDF, with a warning for each name that could not be set as asked."""

    data: bytes
    pages: int
    warnings: list[str]


def booklet(chosen: Named, seats: Sequence[str], *, paper: str, with_strategy: bool, font: Path | None) -> Booklet:
    """Draw the rules, strips, cards and score sheet. A seat with an empty name gets a space to write one in."""
    lettering, rules = Lettering(font), chosen.rules
    sheet = Sheet(paper, lettering, lettering.printable(chosen.name))
    if font and not any(seats) and chosen.name.isascii():
        lettering.warnings.append("--font is for the players' names, and none are given.")
    seats = [lettering.printable_name(name) for name in seats]
    _draw_rules(sheet, rules, len(seats))
    draw_strips(sheet, rules, seats)
    draw_cards(sheet, rules, len(seats))
    draw_score_sheet(sheet, rules, seats)
    if with_strategy:
        from shutbox.paper.strategy_card import draw_strategy_card  # Only this page needs the solver.

        draw_strategy_card(sheet, rules)
    return Booklet(sheet.finish(), sheet.pages, lettering.warnings)


def _draw_rules(sheet: Sheet, rules: Rules, players: int) -> None:
    description = describe(rules)
    size = 16 if len(str(description)) < 750 else 13
    sheet.new_page("Shut the Box")
    sheet.paragraph("You need two dice, a pencil, and either a number strip and some coins, or the cards.")
    sheet.heading("How to play")
    sentences = list(description.sentences)
    if players > 1:  # On screen the program sees to this, so the rules there leave it unsaid.
        sentences.append("Everyone starts each round with a fresh box. A tie is a shared win.")
    for number, sentence in enumerate(sentences, start=1):
        sheet.text(8, sheet.y + size * 0.23, f"{number}.", size, bold=True, align=1)
        sheet.paragraph(sentence, size, indent=11)
    sheet.y += 4
    sheet.paragraph(description.example, size)
    for warning in description.warnings:
        sheet.paragraph(f"Watch out: {warning}", size, bold=True)
