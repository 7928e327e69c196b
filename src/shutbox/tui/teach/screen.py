"""The menu that leads to practice, a class, its progress, the lab, the vote on versions, and printing."""

from collections.abc import Sequence
from pathlib import Path

from rich.style import Style
from textual import events, on, work
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Vertical
from textual.content import Content
from textual.widgets import OptionList, Static
from textual.widgets.option_list import Option

from shutbox.engine.english import listed
from shutbox.engine.errors import ShutboxError
from shutbox.engine.presets import Named
from shutbox.lab.versions import QUESTION
from shutbox.paper.options import GAME, MOST_PUPILS, RULES_FOR_THE_YOUNG, YOUNG_LESSON, Part, PrintOptions
from shutbox.people.classes import classroom
from shutbox.play.sitting import Sitting
from shutbox.progress.mastery import ChildProgress
from shutbox.progress.store import read_progress
from shutbox.progress.words import to_report_on
from shutbox.storage.writing import save_file
from shutbox.tui.classes import start_practice
from shutbox.tui.kit import routes
from shutbox.tui.kit.cursor_list import CursorList
from shutbox.tui.kit.dialogs import AskText, choose
from shutbox.tui.kit.keys import BACK, QUIT, key_for
from shutbox.tui.kit.page import Page
from shutbox.tui.kit.saving import ask_for_file
from shutbox.tui.kit.views import Heading

_ROWS = {
    "practise": ("Practice", "a child does the sums"),
    "open_class": ("Class", "the pupils, and what each practises"),
    "progress": ("Progress", "how each child is getting on"),
    "lab": ("Rule lab", "change a rule, and see what happens"),
    "vote": (QUESTION, "play, vote, see"),
    "print": ("Print", "rules, score sheets, lessons, reports"),
}
"""The label and the detail of each row, by its action."""
_PRINTOUTS = {
    GAME: "The game: rules, strips, cards, score sheet",
    Part.RULES: "The rules",
    Part.SCORE_SHEET: "A score sheet",
    Part.WORKSHEET: "A worksheet, with its answers",
    Part.STRATEGY: "A strategy card",
    GAME | Part.WORKSHEET: "A lesson, ages 10 to 13: the game and worksheet",
    GAME | Part.WORKSHEET | Part.STRATEGY: "All of these",
    YOUNG_LESSON: "A lesson, ages 5 to 7: which game is best?",
    Part.REPORTS: "A report on each pupil, for a parent",
}
_PAPERS = {"a4": "A4", "letter": "US Letter"}


class _TeachMenu(CursorList):
    def cursor_style(self) -> Style:
        return self.get_component_rich_style("option-list--option-highlighted")


class TeachScreen(Page[None]):
    """The rows, and under them what came of the last printing."""

    CSS_PATH = "teach.tcss"
    BINDINGS = [
        Binding("down", "focused.cursor_down", "Choose", key_display="↑↓"),
        Binding("a", "practise", show=False, tooltip="Choose who practises."),
        Binding("c", "open_class", show=False, tooltip="Make or change a class."),
        Binding("r", "progress", show=False, tooltip="Show each child's progress."),
        Binding("l", "lab", show=False, tooltip="Open the rule lab."),
        Binding("w", "vote", show=False, tooltip="Let a class play the versions, and vote."),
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

    def on_screen_resume(self, event: events.ScreenResume) -> None:
        room = classroom(self._sitting.database)
        self.show_heading(Heading(room.school_class.name if room.is_a_class else "", "Teach and print"))

    @on(OptionList.OptionSelected)
    async def _choose(self, message: OptionList.OptionSelected) -> None:
        await self.run_action(message.option_id or "")

    def action_practise(self) -> None:
        self.run_worker(start_practice(self.app, self._sitting))

    def action_open_class(self) -> None:
        self.go(routes.ToClass())

    def action_progress(self) -> None:
        self.go(routes.ToRecords("progress"))

    def action_lab(self) -> None:
        self.go(routes.ToLab())

    def action_vote(self) -> None:
        self.go(routes.ToVote())

    @work
    async def action_print(self) -> None:
        """Ask one question after another, and write the PDF unless one is cancelled."""
        plan = self._sitting.plan
        named = self._sitting.rulebook.named(plan.rules, plan.named)
        parts = await choose(f"What would you like to print for {named.title}?", _PRINTOUTS)
        if parts is None:
            return
        if Part.YOUNG_WORKSHEET in parts:
            named = RULES_FOR_THE_YOUNG
        seats = await self._ask_for_class(plan.people) if parts & (Part.SCORE_SHEET | Part.PIECES) else plan.people
        if seats is None:
            return
        database, children = self._sitting.database, list[ChildProgress]()
        if Part.REPORTS in parts:
            try:
                children += to_report_on(read_progress(database, school_class=classroom(database).school_class))
            except ShutboxError as error:
                self.app.explain(error)
                return
        paper = await choose("Which paper?", _PAPERS)
        if paper is None:
            return
        example = "reports.pdf" if children else "shutbox.pdf"
        if path := await ask_for_file("What shall the file be called? You can put a folder in front.", example):
            self._outcome.update(f"Making {path}…")
            options = PrintOptions(parts, paper, for_class=seats != plan.people, children=children)
            self.jobs.start(f"print {path}", lambda: _write(path, named, seats, options), self._outcome.update)

    async def _ask_for_class(self, players: list[str]) -> list[str] | None:
        """These players, or the class's names, or a blank for each of some pupils."""
        room, audiences = classroom(self._sitting.database), {"players": listed(players)}
        if room.is_a_class and 0 < len(room.pupils) <= MOST_PUPILS:
            audiences["class"] = f"{room.school_class.name}, by name"
        match await choose("Who is it for?", audiences | {"number": "A number of pupils…"}):
            case "players":
                return players
            case "class":
                return [pupil.name for pupil in room.pupils]
            case "number" if pupils := await AskText("How many pupils?", "30", _class_size, longest=3).ask():
                return [""] * _class_size(pupils)
        return None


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
