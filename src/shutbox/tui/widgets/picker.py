"""The list of moves. While there is no move to make, it shows what has just happened."""

from dataclasses import dataclass
from typing import NamedTuple

from textual import events
from textual.geometry import Region

from shutbox.engine.tiles import Tiles
from shutbox.tui.art.canvas import Canvas, wrapped
from shutbox.tui.widgets.picture import Picture


class Entry(NamedTuple):
    text: str
    move: Tiles = 0
    """The empty set for a group's heading."""


@dataclass(frozen=True)
class PickerView:
    title: str = ""
    entries: tuple[Entry, ...] = ()
    chosen: Tiles = 0
    story: tuple[str, ...] = ()


class Picker(Picture[PickerView]):
    def draw(self, canvas: Canvas, view: PickerView) -> None:
        inside = canvas.panel(view.title)
        if not inside:
            return
        if view.entries:
            self._draw_moves(canvas, inside, view)
        story = [line for told in view.story[-inside.height :] for line in wrapped(told, inside.width - 1)]
        story = story[-inside.height :]
        for y, line in enumerate(story, start=inside.y):
            canvas.write(inside.x + 1, y, line, "text" if y == len(story) else "muted")

    @property
    def column_height(self) -> int:
        return max(self.size.height - 2, 1)

    def _draw_moves(self, canvas: Canvas, inside: Region, view: PickerView) -> None:
        width = min(max(len(entry.text) for entry in view.entries) + 3, inside.width)
        columns = min(inside.width // width, -(-len(view.entries) // inside.height))
        width = inside.width // columns
        page_size = inside.height * columns
        cursor = next(
            (index for index, entry in enumerate(view.entries) if entry.move and entry.move == view.chosen), 0
        )
        first = cursor - cursor % page_size
        for place, entry in enumerate(view.entries[first : first + page_size]):
            column, row = divmod(place, inside.height)
            _draw_entry(canvas, Region(inside.x + column * width, inside.y + row, width, 1), entry, view.chosen)
        if len(view.entries) > page_size:
            _draw_pager(canvas, view.entries, first, page_size)

    def on_mouse_scroll_down(self, event: events.MouseScrollDown) -> None:
        self.press("walk(1)")

    def on_mouse_scroll_up(self, event: events.MouseScrollUp) -> None:
        self.press("walk(-1)")


def _draw_entry(canvas: Canvas, row: Region, entry: Entry, chosen: Tiles) -> None:
    if not entry.move:
        canvas.write(row.x + 1, row.y, entry.text, "good", bold=True)
        return
    is_chosen = entry.move == chosen
    if is_chosen:
        canvas.fill(row, "cursor")
    text = entry.text if len(entry.text) + 2 <= row.width else entry.text.replace(" ", "")
    canvas.write(row.x, row.y, f"{'>' if is_chosen else ' '} {text}", "accent" if is_chosen else "text", bold=is_chosen)
    canvas.on_click(row, "shut" if is_chosen else f"choose({entry.move})")


def _draw_pager(canvas: Canvas, entries: tuple[Entry, ...], first: int, page_size: int) -> None:
    pages = -(-len(entries) // page_size)
    label = f" ◀  {first // page_size + 1}/{pages}  ▶ "
    x, y = canvas.width - len(label) - 2, canvas.height - 1
    canvas.write(x, y, label, "accent")
    for left, direction in ((x, -1), (x + len(label) - 4, 1)):
        start = (first // page_size + direction) % pages * page_size
        if move := next((entry.move for entry in entries[start:] if entry.move), 0):
            canvas.on_click(Region(left, y, 4, 1), f"choose({move})")
