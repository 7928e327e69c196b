"""Printing from the screen: what, for whom, on which paper and to which file."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from shutbox.engine.english import listed
from shutbox.engine.errors import ShutboxError
from shutbox.engine.presets import Named
from shutbox.paper.options import GAME, MOST_PUPILS, Part, PrintOptions
from shutbox.play.sitting import Sitting
from shutbox.storage.writing import save_file
from shutbox.tui.kit.dialogs import AskText, choose
from shutbox.tui.kit.page import Page
from shutbox.tui.kit.saving import ask_for_file

_WHAT = {
    GAME: "The game: rules, strips, cards, score sheet",
    Part.RULES: "The rules",
    Part.SCORE_SHEET: "A score sheet",
    Part.WORKSHEET: "A worksheet, with its answers",
    Part.STRATEGY: "A strategy card",
    GAME | Part.WORKSHEET: "A lesson: the game and the worksheet",
    GAME | Part.WORKSHEET | Part.STRATEGY: "All of these",
}
_PAPERS = {"a4": "A4", "letter": "US Letter"}


async def ask_and_print(page: Page[Any], sitting: Sitting, report: Callable[[str], None]) -> None:
    """Ask one question after another, and write the PDF unless one is cancelled. `report` is told how that goes."""
    named, seats = sitting.rulebook.named(sitting.plan.rules, sitting.plan.named), sitting.plan.people
    parts = await choose(f"What would you like to print for {named.title}?", _WHAT)
    if parts is None:
        return
    for_class = Part.SCORE_SHEET in parts and await choose("Who is it for?", {False: listed(seats), True: "A class…"})
    if for_class is None:
        return
    if for_class:
        pupils = await AskText("How many pupils?", "30", _class_size, longest=3).ask()
        if pupils is None:
            return
        seats = [""] * _class_size(pupils)
    paper = await choose("Which paper?", _PAPERS)
    if paper is None:
        return
    if path := await ask_for_file("What shall the file be called? You can put a folder in front.", "shutbox.pdf"):
        report(f"Making {path}…")
        options = PrintOptions(parts, paper, for_class)
        page.jobs.start(f"print {path}", lambda: _write(path, named, seats, options), report)


def _write(path: Path, named: Named, seats: Sequence[str], options: PrintOptions) -> str:
    """Make the file on the solver's thread, and say how it went."""
    from shutbox.paper.booklet import booklet  # ReportLab is slow to load.

    try:
        pdf = booklet(named, seats, options)
        save_file(path, pdf.data)
    except ShutboxError as error:
        return f"Nothing was written. {error}"
    return "\n".join([pdf.summary(path, options.paper), *dict.fromkeys(pdf.warnings), *pdf.contents()])


def _class_size(typed: str) -> int:
    if not (typed.isdecimal() and 1 <= int(typed) <= MOST_PUPILS):
        raise ShutboxError(f"Give a number from 1 to {MOST_PUPILS}.")
    return int(typed)
