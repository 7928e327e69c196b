"""The list of moves. While there is no move to make, it shows what has just happened."""

from collections.abc import Mapping

from textual import events
from textual.geometry import Region

from shutbox.engine.tiles import Tiles
from shutbox.reports.cells import cropped
from shutbox.tui.kit.canvas import Canvas, wrapped
from shutbox.tui.kit.picture import Picture
from shutbox.tui.tabletop.views import Entry, PickerView

_LEAST_TITLE = 15


class Picker(Picture[PickerView]):
    """The moves in columns and pages."""

    def draw(self, canvas: Canvas, view: PickerView) -> None:
        figures = _figure_widths(view.entries, canvas.width - 2) if view.entries else {}
        inside = canvas.panel(cropped(view.title, canvas.width - 6 - sum(figures.values())))
        if not inside:
            return
        if view.entries:
            self._draw_moves(canvas, inside, view, figures)
        story = [line for told in view.story[-inside.height :] for line in wrapped(told, inside.width - 1)]
        story = story[-inside.height :]
        for y, line in enumerate(story, start=inside.y):
            canvas.write(inside.x + 1, y, line, "text" if y == len(story) else "muted")

    @property
    def column_height(self) -> int:
        """How many moves a column holds."""
        return max(self.size.height - 2, 1)

    def _draw_moves(self, canvas: Canvas, inside: Region, view: PickerView, figures: dict[str, int]) -> None:
        width = min(max(len(entry.text) for entry in view.entries) + 3, inside.width)
        columns = min(inside.width // width, -(-len(view.entries) // inside.height))
        columns = 1 if figures else columns
        width = inside.width // columns
        page_size = inside.height * columns
        cursor = next(
            (index for index, entry in enumerate(view.entries) if entry.move and entry.move == view.chosen), 0
        )
        first = cursor - cursor % page_size
        for place, entry in enumerate(view.entries[first : first + page_size]):
            column, row = divmod(place, inside.height)
            region = Region(inside.x + column * width, inside.y + row, width, 1)
            _draw_entry(canvas, region, entry, view.chosen, figures)
        if figures:
            _draw_figures(canvas, Region(inside.x, 0, width, 1), {name: name for name in figures}, figures, "muted")
        if len(view.entries) > page_size and view.is_paged:
            _draw_pager(canvas, view.entries, first, page_size)
        elif len(view.entries) > page_size:
            canvas.write_right(canvas.width - 2, canvas.height - 1, f" {len(view.entries) - page_size} more ", "muted")

    async def on_mouse_scroll_down(self, event: events.MouseScrollDown) -> None:
        await self.screen.run_action("walk(1)")

    async def on_mouse_scroll_up(self, event: events.MouseScrollUp) -> None:
        await self.screen.run_action("walk(-1)")


def _figure_widths(entries: tuple[Entry, ...], room: int) -> dict[str, int]:
    """The columns of the coach's figures that fit, each with its width."""
    rows = [entry.figures for entry in entries if entry.figures]
    widths = {name: max(len(name), *(len(row[name]) for row in rows)) + 1 for name in (rows[0] if rows else ())}
    longest = max(len(entry.text.replace(" + ", "+")) for entry in entries if entry.figures or not rows)
    for name in ("shut", "expect"):  # The column that decides the best move goes last.
        if len(widths) > 1 and sum(widths.values()) + max(longest + 4, _LEAST_TITLE) > room:
            del widths[name]
    is_roomy = sum(widths.values()) + len(widths) + max(longest + 8, _LEAST_TITLE + 2) <= room
    return {name: width + is_roomy for name, width in widths.items()}


def _draw_figures(canvas: Canvas, row: Region, figures: Mapping[str, str], widths: dict[str, int], ink: str) -> None:
    end = row.right - 2
    canvas.write(end, row.y, " ")
    for name, width in reversed(widths.items()):
        canvas.write_right(end, row.y, figures[name].rjust(width), ink)
        end -= width


def _draw_entry(canvas: Canvas, row: Region, entry: Entry, chosen: Tiles, figures: dict[str, int]) -> None:
    if not entry.move and not entry.figures:
        canvas.write(row.x + 1, row.y, entry.text, "good", bold=True)
        return
    is_chosen = bool(entry.move) and entry.move == chosen
    if is_chosen:
        canvas.fill(row, "cursor")
    room = row.width - 2 - sum(figures.values()) - 2 * bool(figures)
    text = entry.text if len(entry.text) <= room else entry.text.replace(" + ", "+")
    canvas.write(row.x, row.y, f"{'>' if is_chosen else ' '} {text}", "accent" if is_chosen else "text", bold=is_chosen)
    if entry.figures:
        _draw_figures(canvas, row, entry.figures, figures, "good" if entry.is_best else "text")
        canvas.write(row.right - 2, row.y, " ★" if entry.is_best else "", "good")
    if entry.move:
        canvas.on_click(row, "shut" if is_chosen else f"choose({entry.move})")


def _draw_pager(canvas: Canvas, entries: tuple[Entry, ...], first: int, page_size: int) -> None:
    pages = -(-len(entries) // page_size)
    label = f" <  {first // page_size + 1}/{pages}  > "
    x, y = canvas.width - len(label) - 2, canvas.height - 1
    canvas.write(x, y, label, "accent")
    for left, direction in ((x, -1), (x + len(label) - 4, 1)):
        start = (first // page_size + direction) % pages * page_size
        if move := next((entry.move for entry in entries[start:] if entry.move), 0):
            canvas.on_click(Region(left, y, 4, 1), f"choose({move})")
