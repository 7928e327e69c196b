"""Printing from the screen: what, for whom, on which paper and to which file."""

import os
from collections.abc import Callable
from pathlib import Path
from typing import Any

from shutbox.engine.english import listed
from shutbox.engine.errors import ShutboxError
from shutbox.paper.options import GAME, MOST_PUPILS, Part, PrintOptions
from shutbox.play.sitting import Sitting
from shutbox.storage.files import save_file
from shutbox.tui.kit.dialogs import AskText, ChooseOne, Confirm
from shutbox.tui.kit.page import Page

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


class PrintQuestions:
    """Asks one question after another, and then writes the PDF. `report` is told how that goes."""

    def __init__(self, page: Page[Any], sitting: Sitting, report: Callable[[str], None]) -> None:
        self._page, self._report, self._ask = page, report, page.app.push_screen
        self._named = sitting.rulebook.named(sitting.plan.rules, sitting.plan.named)
        self._seats = sitting.plan.people
        self._parts, self._for_class, self._paper = GAME, False, "a4"

    def ask(self) -> None:
        """Begin with the first question. Cancelling any of them prints nothing."""
        self._ask(ChooseOne(f"What would you like to print for {self._named.title}?", _WHAT), self._take_parts)

    def _take_parts(self, place: int | None) -> None:
        if place is None:
            return
        self._parts = list(_WHAT)[place]
        if Part.SCORE_SHEET in self._parts:
            self._ask(ChooseOne("Who is it for?", {False: listed(self._seats), True: "A class…"}), self._take_players)
        else:
            self._ask_paper()

    def _take_players(self, place: int | None) -> None:
        if place == 0:
            self._ask_paper()
        elif place == 1:
            self._ask(AskText("How many pupils?", "30", _class_size, longest=3), self._take_class)

    def _take_class(self, typed: str | None) -> None:
        if typed:
            self._seats, self._for_class = [""] * _class_size(typed), True
            self._ask_paper()

    def _ask_paper(self) -> None:
        self._ask(ChooseOne("Which paper?", _PAPERS), self._take_paper)

    def _take_paper(self, place: int | None) -> None:
        if place is not None:
            self._paper = list(_PAPERS)[place]
            self._ask_file("shutbox.pdf")

    def _ask_file(self, suggestion: str) -> None:
        question = "What shall the file be called? You can put a folder in front."
        self._ask(AskText(question, suggestion, _pdf_path, longest=250), self._take_file)

    def _take_file(self, typed: str | None) -> None:
        if not typed:
            return
        path = _pdf_path(typed)

        def answered(agreed: bool | None) -> None:
            if agreed:
                self._start(path)
            else:
                self._ask_file(typed)

        if os.path.exists(path):  # noqa: PTH110 (the twin on Path can raise)
            self._ask(Confirm(f"{path} already exists. Replace it?", "Replace"), answered)
        else:
            self._start(path)

    def _start(self, path: Path) -> None:
        self._report(f"Making {path}…")
        self._page.jobs.start(f"print {path}", lambda: self._write(path), self._report)

    def _write(self, path: Path) -> str:
        """Make the file on the solver's thread, and say how it went."""
        from shutbox.paper.booklet import booklet  # ReportLab is slow to load.

        try:
            pdf = booklet(self._named, self._seats, PrintOptions(self._parts, self._paper, self._for_class))
            save_file(path, pdf.data)
        except ShutboxError as error:
            return f"Nothing was written. {error}"
        return "\n".join([pdf.summary(path, self._paper), *dict.fromkeys(pdf.warnings), *pdf.contents()])


def _class_size(typed: str) -> int:
    if not (typed.isdecimal() and 1 <= int(typed) <= MOST_PUPILS):
        raise ShutboxError(f"Give a number from 1 to {MOST_PUPILS}.")
    return int(typed)


def _pdf_path(typed: str) -> Path:
    """The full path for a typed name, which need not end in .pdf."""
    if not typed or not typed.isprintable():
        raise ShutboxError("Give the file a name, such as shutbox.pdf.")
    name = typed if typed.lower().endswith(".pdf") else f"{typed}.pdf"
    try:
        return Path(name).expanduser().absolute()
    except (OSError, RuntimeError):
        raise ShutboxError("That folder cannot be found. Give the file's full path.") from None
