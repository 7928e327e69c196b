"""The menu that leads to practice, progress, the lab, the comparison of rules, and printing."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from rich.style import Style
from textual import on, work
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Vertical
from textual.content import Content
from textual.widgets import OptionList, Static
from textual.widgets.option_list import Option

from shutbox.engine.english import listed
from shutbox.engine.errors import ShutboxError
from shutbox.engine.presets import SKILLS, Named
from shutbox.engine.skills import SKILL_TITLES
from shutbox.paper.options import GAME, MOST_PUPILS, Part, PrintOptions
from shutbox.play.sitting import Sitting
from shutbox.storage.writing import save_file
from shutbox.tui.kit import routes
from shutbox.tui.kit.cursor_list import CursorList
from shutbox.tui.kit.dialogs import AskText, choose
from shutbox.tui.kit.keys import BACK, QUIT, key_for
from shutbox.tui.kit.page import Page
from shutbox.tui.kit.saving import ask_for_file
from shutbox.tui.kit.views import Heading
from shutbox.tui.people import choose_pupil

_ROWS = {
    "practise": ("Practice", "a child does the sums"),
    "progress": ("Progress", "how each child is getting on"),
    "lab": ("Rule lab", "change a rule, and see what happens"),
    "compare": ("Which rules make the best game?", ""),
    "print": ("Print", "rules, score sheets, a worksheet"),
}
"""The label and the detail of each row, by its action."""
_PRINTOUTS = {
    GAME: "The game: rules, strips, cards, score sheet",
    Part.RULES: "The rules",
    Part.SCORE_SHEET: "A score sheet",
    Part.WORKSHEET: "A worksheet, with its answers",
    Part.STRATEGY: "A strategy card",
    GAME | Part.WORKSHEET: "A lesson: the game and the worksheet",
    GAME | Part.WORKSHEET | Part.STRATEGY: "All of these",
}
_PAPERS = {"a4": "A4", "letter": "US Letter"}


class _TeachMenu(CursorList):
    def cursor_style(self) -> Style:
        return self.get_component_rich_style("option-list--option-highlighted")


class TeachScreen(Page[None]):
    """Five rows, and under them what came of the last printing."""

    CSS_PATH = "teach.tcss"
    BINDINGS = [
        Binding("down", "focused.cursor_down", "Choose", key_display="↑↓"),
        Binding("a", "practise", show=False, tooltip="Choose what to practise, and who practises."),
        Binding("r", "progress", show=False, tooltip="Show each child's progress."),
        Binding("l", "lab", show=False, tooltip="Open the rule lab."),
        Binding("w", "compare", show=False, tooltip="Show every preset side by side."),
        Binding("p", "print", show=False, tooltip="Make a PDF to print."),
        BACK,
        QUIT,
    ]

    def __init__(self, sitting: Sitting) -> None:
        super().__init__(Heading("", "Teach and print"))
        self._sitting = sitting
        self._outcome = Static(id="outcome", markup=False)

    def compose_body(self) -> ComposeResult:
        menu = _TeachMenu()
        for action, (label, detail) in _ROWS.items():
            key = (f"{key_for(action, self.BINDINGS):>3}  ", "bold $accent")
            menu.add_option(Option(Content.assemble(key, (label, "bold"), (f"  {detail}", "$muted")), id=action))
        menu.highlighted = 0
        yield Vertical(menu, self._outcome, id="teach")

    @on(OptionList.OptionSelected)
    async def _choose(self, message: OptionList.OptionSelected) -> None:
        await self.run_action(message.option_id or "")

    @work
    async def action_practise(self) -> None:
        if named := await choose(
            "What would you like to practise?", {SKILLS[skill]: title for skill, title in SKILL_TITLES.items()}
        ):
            self._sitting.choose(replace(self._sitting.plan, rules=named.rules, named=named))
            self.run_worker(choose_pupil(self.app, self._sitting))

    def action_progress(self) -> None:
        self.go(routes.ToRecords("progress"))

    def action_lab(self) -> None:
        self.go(routes.ToLab())

    def action_compare(self) -> None:
        self.go(routes.ToComparison())

    @work
    async def action_print(self) -> None:
        """Ask one question after another, and write the PDF unless one is cancelled."""
        plan = self._sitting.plan
        named, seats = self._sitting.rulebook.named(plan.rules, plan.named), plan.people
        parts = await choose(f"What would you like to print for {named.title}?", _PRINTOUTS)
        if parts is None:
            return
        audiences = {False: listed(seats), True: "A class…"}
        for_class = Part.SCORE_SHEET in parts and await choose("Who is it for?", audiences)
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
            self._outcome.update(f"Making {path}…")
            options = PrintOptions(parts, paper, for_class)
            self.jobs.start(f"print {path}", lambda: _write(path, named, seats, options), self._outcome.update)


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
