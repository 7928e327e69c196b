"""A puzzle, painted as one picture from the parts of the table, and the summary that ends a set."""

from collections.abc import Iterable, Sequence

from textual import events
from textual.containers import Vertical
from textual.content import Content
from textual.geometry import Region
from textual.widgets import Static

from shutbox.puzzles.words import nothing_to_ask, summary_lines, tally_words
from shutbox.text.tables import cropped
from shutbox.tui.kit.big_letters import Title, largest_lines
from shutbox.tui.kit.buttons import ButtonRow
from shutbox.tui.kit.canvas import Canvas
from shutbox.tui.kit.picture import Picture, Prompt
from shutbox.tui.kit.views import Offer
from shutbox.tui.puzzles.views import RESULT_SIGNS, HeadlineView, PuzzleFrame, PuzzleState, share_rows
from shutbox.tui.tabletop.picker import Picker
from shutbox.tui.tabletop.rack import Rack
from shutbox.tui.tabletop.tray import Tray
from shutbox.tui.tabletop.views import TrayView
from shutbox.tui.tabletop.why import ReasonGrids

_WIDEST_BOX = 150
_RESULT_INKS = {True: "good", False: "bad", None: "muted"}
_MOST_RESULTS = 10
_ROOM_FOR_PROGRESS = 30
_WIDEST_GOAL = "Lowest score"


class PuzzlePicture(Picture[PuzzleFrame]):
    """One picture for all parts, since they move with every answer and widgets would need a slow layout pass."""

    def draw(self, canvas: Canvas, view: PuzzleFrame) -> None:
        width = min(canvas.width, _WIDEST_BOX)
        heights = share_rows(
            canvas.height,
            tile_rows=view.rack.rules.rows,
            prompt_rows=Prompt.rows_for(view.prompt, width),
            is_asking=view.tray is not None,
        )
        parts = (
            (heights.headline, _draw_headline, view.headline),
            (heights.rack, Rack.draw, view.rack),
            (heights.tray, _draw_tray, view.tray),
            (heights.prompt, Prompt.draw, view.prompt),
            (heights.picker, Picker.draw, view.picker),
            (heights.grids, ReasonGrids.draw, view.reason),
        )
        top = 0
        for rows, draw, part in parts:
            canvas.stamp(Region((canvas.width - width) // 2, top, width, rows), draw, part)
            top += rows

    async def on_mouse_scroll_down(self, event: events.MouseScrollDown) -> None:
        await self.screen.run_action("walk(1)")

    async def on_mouse_scroll_up(self, event: events.MouseScrollUp) -> None:
        await self.screen.run_action("walk(-1)")


def _draw_tray(canvas: Canvas, view: TrayView) -> None:
    """The table's tray, with a painted button where the table lays a real one."""
    Tray.draw(canvas, view)
    if not view.faces:
        return
    height = 3 if canvas.height >= 5 else 1
    button = Region(canvas.width - 20, (canvas.height - height) // 2, 16, height)
    canvas.fill(button, "button")
    canvas.write_centred(button, ["Shut  enter"], "ink", bold=True)
    canvas.on_click(button, "shut")


def _draw_headline(canvas: Canvas, view: HeadlineView) -> None:
    words, ink = view.words
    end = canvas.width - 2
    if canvas.height == 1:
        x = canvas.write(2, 0, words.upper(), ink, bold=True)
        canvas.write_right(end, 0, cropped(" · ".join(filter(None, (view.progress, view.place))), end - x - 2))
        return
    room = Region(2, 0, canvas.width - _ROOM_FOR_PROGRESS, canvas.height)
    # The lettering keeps one size from puzzle to puzzle.
    scale = len(largest_lines(canvas, _WIDEST_GOAL, room, most=2)) // 2
    lines = largest_lines(canvas, words, room, most=scale) or [words.upper()]
    for y, line in enumerate(lines, start=(canvas.height - len(lines) + 1) // 2):
        x = canvas.write(2, y, line, ink, bold=len(lines) == 1)
    top = (canvas.height - 2) // 2
    canvas.write_right(end, top, cropped(view.subject, end - x - 2), "muted")
    canvas.write_right(end, top + 1, cropped(view.progress, end - x - 2), bold=True)
    if len(view.results) > _MOST_RESULTS:
        canvas.write_right(end, top + 2, view.place, "muted")
        return
    for place, is_right in enumerate(view.results):
        canvas.write(end + 1 - 2 * (len(view.results) - place), top + 2, RESULT_SIGNS[is_right], _RESULT_INKS[is_right])


class Ending(Vertical):
    def __init__(
        self, title: str, results: Sequence[bool | None], lines: Iterable[str], offers: Sequence[Offer]
    ) -> None:
        tiles = [ResultTiles(tuple(results))] if results else []
        super().__init__(Title(title), *tiles, Static(Content("\n".join(lines))), ButtonRow(*offers))


def ending(state: PuzzleState) -> Ending:
    """The summary of a finished set, or why there was none."""
    run, back = state.run, Offer("Back", "back")
    if state.problem:
        return Ending("No puzzles", (), [state.problem], (Offer("Classic puzzles", "more"), back))
    if not run.results:
        return Ending("No mistakes", (), [nothing_to_ask(run.plan)], [Offer("Back", "done")])
    offers = (Offer("More puzzles", "more"), back) if state.has_more else (Offer("Back", "done"),)
    return Ending(tally_words(run), run.results, summary_lines(run), offers)


class ResultTiles(Picture[tuple[bool | None, ...]]):
    """A row with a tile for each answer, as large as fits. If there are too many, nothing is drawn."""

    def draw(self, canvas: Canvas, view: tuple[bool | None, ...]) -> None:
        width = next((width for width in (7, 5, 3, 1) if (width + 1) * len(view) <= canvas.width), 0)
        if not width:
            return
        height = min(max(width - 2, 1), canvas.height)
        left, top = (canvas.width - (width + 1) * len(view) + 1) // 2, (canvas.height - height) // 2
        for place, is_right in enumerate(view):
            tile = Region(left + place * (width + 1), top, width, height)
            canvas.fill(tile, "tile-better" if is_right else "tile-dimmed")
            if canvas.outlined and height > 1:
                canvas.outline(tile, "ink")
            canvas.write_centred(tile, [RESULT_SIGNS[is_right]], "ink", bold=True)
