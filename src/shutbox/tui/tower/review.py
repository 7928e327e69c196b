"""How a climb went: the chance to reach the top floor by floor, luck apart from choices, and the costliest choices."""

from functools import partial
from typing import TYPE_CHECKING

from rich.table import Table
from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import VerticalScroll
from textual.content import Content
from textual.widgets import Static

from shutbox.text.charts import squares
from shutbox.text.numbers import percent
from shutbox.text.tables import table
from shutbox.tower import reasons, words
from shutbox.tower.doors import limit_of
from shutbox.tower.run import review_of
from shutbox.tower.store import SavedClimb
from shutbox.tui.kit.keys import QUIT, SCROLL
from shutbox.tui.kit.page import Page
from shutbox.tui.kit.theme import pen, style
from shutbox.tui.kit.views import Heading

if TYPE_CHECKING:  # It loads NumPy.
    from shutbox.tower.review import Comparison, Review

_WIDTH_BESIDE_THE_BARS, _WIDEST_BAR = 53, 48
_ROWS_FOR_THE_REST = 8


class ClimbReviewScreen(Page[bool]):
    """It answers whether the player wants another tower."""

    DEFAULT_CSS = "ClimbReviewScreen .reading { height: 1fr; padding: 0 1; }"
    BINDINGS = [
        SCROLL,
        Binding("enter", "another", "Climb again", tooltip="Climb another tower."),
        Binding("escape,enter", "back", "Done", tooltip="Leave the tower."),
        QUIT,
    ]

    def __init__(self, saved: SavedClimb, *, offers_another: bool = False) -> None:
        how_far = f"{words.progress_words(saved).capitalize()} · total {saved.total} of {limit_of(saved.level)}"
        super().__init__(Heading(words.title(saved).capitalize(), how_far))
        self._saved, self._offers_another = saved, offers_another
        self._review: Review | None = None
        self._chart, self._choices = Static("Working out the whole tower…"), Static()

    def compose_body(self) -> ComposeResult:
        yield VerticalScroll(self._chart, self._choices, classes="reading")

    def on_mount(self) -> None:
        self.call_after_refresh(self.solve, "review", partial(review_of, self._saved), self._show)

    def on_resize(self) -> None:
        if self._review:
            self.call_after_refresh(self._show, self._review)

    def allows(self, action: str) -> bool:
        return action != "another" or self._offers_another

    def action_another(self) -> None:
        self.dismiss(True)

    def _show(self, review: "Review") -> None:
        self._review = review
        chart = self._floor_by_floor(review)
        if self.has_class("-tall"):
            chart.padding, chart.pad_edge = (0, 1, 1, 1), True
        self._chart.update(chart)
        is_roomy = self.size.height - len(review.floors) - 4 * len(review.costliest) >= _ROWS_FOR_THE_REST
        summary = Content.styled(reasons.summary(review), "bold")
        mistakes = [_mistake(one) for one in review.costliest] or [Content.styled(reasons.NO_COSTLY_CHOICE, "$success")]
        self._choices.update(Content("\n\n" if is_roomy else "\n").join([summary, *mistakes]))

    def _floor_by_floor(self, review: "Review") -> Table:
        """The top floor first, as in the tower. Each bar is the chance on leaving that floor."""
        width = min(max(self._chart.size.width - _WIDTH_BESIDE_THE_BARS, 4), _WIDEST_BAR)

        def chance(share: float) -> tuple[Text, str]:
            ink = style(pen("baseline", "page"), self.app.depth)
            return squares(round(share * width), width, ink), percent(share, 0)

        rows: list[tuple[object, ...]] = [("", "At the start", "", *chance(review.start), "", "")]
        for number, floor in enumerate(review.floors, start=1):
            last, box = floor.last_step.on_the_table, floor.last_step.ended_box
            score = "" if box is None else f"+{box.score}" if box.score else "shut"
            changes = map(reasons.change_words, (floor.luck, -floor.cost))
            rows.insert(0, (number, last.door.name if last.door else "", score, *chance(floor.chance), *changes))
        return table(("", "Door", "Box", "Chance", "", "Luck", "Choices"), rows, words=(1, 3))


def _mistake(mistake: "Comparison") -> Content:
    played, better = reasons.compared_words(mistake)
    heading = (f"{reasons.position_words(mistake.climb)}\n", "bold $accent")
    return Content.assemble(heading, f"{played} ", (better, "$success"), (f"\n{reasons.reason(mistake)}", "$muted"))
