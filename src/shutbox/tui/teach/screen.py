"""The menu that leads to practice, progress, the lab, the comparison of rules, and printing."""

from dataclasses import replace

from rich.style import Style
from textual import on, work
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Vertical
from textual.content import Content
from textual.widgets import OptionList, Static
from textual.widgets.option_list import Option

from shutbox.engine.presets import SKILLS
from shutbox.play.sitting import Sitting
from shutbox.tui.kit import routes
from shutbox.tui.kit.cursor_list import CursorList
from shutbox.tui.kit.dialogs import choose
from shutbox.tui.kit.keys import BACK, QUIT, key_for
from shutbox.tui.kit.page import Page
from shutbox.tui.kit.views import Heading
from shutbox.tui.people import choose_pupil
from shutbox.tui.teach.printing import ask_and_print

_ROWS = {
    "practise": ("Practice", "a child does the sums"),
    "progress": ("Progress", "how each child is getting on"),
    "lab": ("Rule lab", "change a rule, and see what happens"),
    "compare": ("Which rules make the best game?", ""),
    "print": ("Print", "rules, score sheets, a worksheet"),
}
"""The label and the detail of each row, by its action."""


class _TeachMenu(CursorList):
    def cursor_style(self) -> Style:
        return self.get_component_rich_style("option-list--option-highlighted")


class TeachScreen(Page[None]):
    """Five rows, and under them what came of the last printing."""

    CSS_PATH = "teach.tcss"
    BINDINGS = [
        Binding("down", "next_row", "Choose", key_display="↑↓"),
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

    def action_next_row(self) -> None:
        self.query_one(_TeachMenu).action_cursor_down()

    @work
    async def action_practise(self) -> None:
        if named := await choose("What would you like to practise?", {SKILLS[skill]: skill for skill in SKILLS}):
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
        await ask_and_print(self, self._sitting, self._outcome.update)
