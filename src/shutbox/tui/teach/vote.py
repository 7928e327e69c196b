"""An activity for a projector: a class plays the versions, votes, and only then sees the exact figures."""

from collections.abc import Sequence
from dataclasses import replace

from rich.text import Text
from textual import on, work
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Vertical
from textual.content import Content
from textual.widgets import DataTable, Static

from shutbox.engine.presets import Preset
from shutbox.lab import versions
from shutbox.lab.versions import FIGURES, SCORINGS, Result, Vote
from shutbox.play.sitting import Sitting
from shutbox.text.charts import bar
from shutbox.text.question import Question
from shutbox.text.tables import cropped
from shutbox.tui.kit import routes
from shutbox.tui.kit.big_letters import largest_lines
from shutbox.tui.kit.canvas import Canvas
from shutbox.tui.kit.data_table import fill
from shutbox.tui.kit.dialogs import confirm
from shutbox.tui.kit.keys import BACK, QUIT
from shutbox.tui.kit.page import Page
from shutbox.tui.kit.picture import Picture
from shutbox.tui.kit.views import Heading

_STEPS = "Play each version. Then ask for hands, and type how many go up for each."
_NEW_VOTE = Question("This class's votes will be set back to 0.", "Clear", is_statement=True)


class _Question(Picture[str]):
    """As large as it fits."""

    def draw(self, canvas: Canvas, view: str) -> None:
        lines = largest_lines(canvas, "Which works best?", canvas.area) or [view]
        canvas.write_centred(canvas.area, lines, "accent", bold=True)


class VoteScreen(Page[None]):
    """A row for each version; or once the figures are shown, for each set of figures."""

    CSS_PATH = "teach.tcss"
    BINDINGS = [
        Binding("x", "clear", "New vote", tooltip="Set the votes back to 0."),
        Binding("enter", "play", "Play", tooltip="Play the version under the cursor, as two teams."),
        *(Binding(digit, f"digit({digit})", show=False) for digit in "0123456789"),
        Binding("right,plus", "add(1)", "Vote", key_display="0-9", priority=True, tooltip="Count one more hand."),
        Binding("left,minus", "add(-1)", show=False, priority=True, tooltip="Count one hand less."),
        Binding("backspace,delete", "rub_out", show=False),
        Binding("down", "next_reason", "Why", key_display="↑↓"),
        Binding("s", "switch_scoring", "Scoring", tooltip="Score every version in another way."),
        Binding("r", "reveal", "Figures", tooltip="After the vote, show the exact figures."),
        Binding("r,escape", "hide", "Back to the vote", tooltip="Hide the figures."),
        BACK,
        replace(QUIT, show=False),  # A narrow bar has no room for it.
    ]

    def __init__(self, sitting: Sitting) -> None:
        super().__init__(Heading())
        self._vote = Vote(sitting.database, sitting.rulebook)
        self._results: Sequence[Result] = ()
        """Empty while the figures are hidden."""
        self._typing_for: Preset | None = None
        """The version whose number the next digit goes on with."""
        self._table: DataTable[Text] = DataTable(cursor_type="row", cursor_foreground_priority="renderable")
        self._conclusion, self._why, self._key = Static(id="conclusion"), Static(id="why"), Static(classes="aside")

    def compose_body(self) -> ComposeResult:
        yield Vertical(_Question(versions.QUESTION), self._table, self._conclusion, self._why, self._key, id="vote")

    def on_resize(self) -> None:
        self._show()

    def allows(self, action: str) -> bool:
        if action in ("play", "digit", "add", "rub_out", "reveal", "back"):
            return not self._results
        if action == "clear":
            return self._vote.has_begun and not self._results
        return bool(self._results) if action in ("hide", "next_reason") else True

    @property
    def _version(self) -> Preset:
        return self._vote.versions[self._table.cursor_row]

    def _show(self) -> None:
        vote, is_tall = self._vote, self.app.size.height >= 36
        self.show_heading(Heading("", f"Scoring: {SCORINGS[vote.scoring]}"))
        self.set_class(bool(self._results), "-revealed")
        if self._results:
            height = max(len(result.versions) for result in self._results) + is_tall
            fill(self._table, ("Version", "Votes", *FIGURES.values()), self._result_rows(), height=height)
            self._conclusion.update(Content(versions.conclusion(vote, self._results)))
        else:
            fill(self._table, ("Version", "Votes"), self._version_rows(), height=2 + is_tall)
        self._key.update(versions.KEY_TO_FIGURES if self._results else _STEPS)
        self._show_why()
        self.show_keys()

    def _version_rows(self) -> list[list[Text]]:
        room = min(self.app.size.width - 22, 48)
        return [
            [Text.assemble((one.title, "bold"), "\n", (cropped(one.summary, room), "dim")), self._hands([one])]
            for one in self._vote.versions
        ]

    def _result_rows(self) -> list[list[Text]]:
        is_narrow = self.app.size.width < 80
        room, left_out = (15, "Rolls") if is_narrow else (18, "")
        return [
            [
                Text("\n".join(cropped(version.title, room) for version in result.versions), "bold"),
                self._hands(result.versions),
                *(
                    Text("" if key == left_out else cell, "bold", justify="right")
                    for key, cell in result.cells().items()
                ),
            ]
            for result in self._results
        ]

    def _hands(self, of: Sequence[Preset]) -> Text:
        """A number and a bar for each version. The bars keep their room, so that the table stays still."""
        top = max(*map(self._vote.hands, self._vote.versions), 10)
        width = 1 if self.app.size.width < 80 else 14 if self._results else 20
        return Text("\n".join(f"{hands:>3} {bar(hands, top, width):{width}}" for hands in map(self._vote.hands, of)))

    @on(DataTable.RowHighlighted)
    def _show_why(self) -> None:
        if not self._results and self._typing_for is not self._version:
            self._typing_for = None
        if self._results:
            result = self._results[self._table.cursor_row]
            self._why.update(Content.assemble((f"{result.title}. ", "bold"), versions.why(result)))

    @on(DataTable.RowSelected)
    async def _choose_row(self) -> None:
        await self.run_action("play")

    def action_play(self) -> None:
        self.go(routes.ToTrial(self._vote.trial(self._version), is_trial=True))

    def action_digit(self, digit: int) -> None:
        self._count(digit + (10 * self._vote.hands(self._version) if self._typing_for is self._version else 0))
        self._typing_for = self._version

    def action_add(self, hands: int) -> None:
        self._count(self._vote.hands(self._version) + hands)

    def action_rub_out(self) -> None:
        self._count(0)

    def _count(self, hands: int) -> None:
        self._vote.count({self._version.name: hands})
        self._typing_for = None
        self._show()

    @work
    async def action_clear(self) -> None:
        if await confirm(_NEW_VOTE):
            self._vote.count({version.name: 0 for version in self._vote.versions})
            self._show()

    def action_switch_scoring(self) -> None:
        ways = list(SCORINGS)
        self._vote.scoring = ways[(ways.index(self._vote.scoring) + 1) % len(ways)]
        if self._results:
            self.action_reveal()
        else:
            self.jobs.stop()
            self._show()

    def action_reveal(self) -> None:
        if self._vote.has_begun:
            self.solve("figures", self._vote.solver(), self._show_results)
        else:
            self.notify(versions.VOTE_FIRST)

    def action_next_reason(self) -> None:
        """For a click on the bar of keys. The arrow keys go straight to the table."""
        self._table.move_cursor(row=(self._table.cursor_row + 1) % len(self._results))

    def action_hide(self) -> None:
        self.jobs.stop()
        self._show_results(())

    def _show_results(self, results: Sequence[Result]) -> None:
        if bool(results) != bool(self._results):
            self._table.move_cursor(row=0)
        self.app.clear_notifications()  # They would cover the figures.
        self._results = results
        self._show()
