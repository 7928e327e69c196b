"""The title bar at the top of a page, and the bar of keys at the bottom."""

from typing import NamedTuple

from rich.cells import cell_len
from textual.geometry import Region

from shutbox.text.tables import cropped
from shutbox.tui.kit.canvas import Canvas, draw_gauge
from shutbox.tui.kit.picture import Picture
from shutbox.tui.kit.views import Heading

_PROGRESS_WIDTH = 21


class TitleBar(Picture[Heading]):
    """The game's name and the page's heading. At the table it changes with every turn."""

    def draw(self, canvas: Canvas, view: Heading) -> None:
        x = canvas.write(1, 0, "Shut the Box", "accent", bold=True) + 2
        status = cropped(view.status, canvas.width - x - 1)
        canvas.write_right(canvas.width - 1, 0, status, bold=True)
        if (room := canvas.width - x - cell_len(status) - 3) > 3:
            canvas.write(x, 0, cropped(view.subject, room), "muted")


class BarKey(NamedTuple):
    """One entry in the bar of keys."""

    key: str
    label: str
    action: str


class KeyBarView(NamedTuple):
    """The keys to show, and a long solve's progress from 0 to 1."""

    keys: tuple[BarKey, ...] = ()
    progress: float | None = None


class KeyBar(Picture[KeyBarView]):
    """The keys that work now, each clickable. A long solve shows its progress beside them, where it moves nothing.

    Textual's `Footer` mounts a widget per key whenever the bindings change, which here is on every key press.
    """

    def draw(self, canvas: Canvas, view: KeyBarView) -> None:
        canvas.fill(canvas.area, "bar")
        keys, room = list(view.keys), canvas.width
        if view.progress is not None:
            room -= _PROGRESS_WIDTH
            x = canvas.write(room + 1, 0, "Thinking ", "muted")
            draw_gauge(canvas, Region(x, 0, canvas.width - x - 1, 1), view.progress, "accent")
        while len(keys) > 1 and _width(keys) + 2 * len(keys) - 1 > room:
            del keys[0]  # The first keys can be seen on the page too; the last ones have only this bar.
        gap = min((room - _width(keys) - 1) // max(len(keys) - 1, 1), 3)
        x = 1
        for key in keys:
            after_key = canvas.write(x, 0, key.key, "accent", bold=True) + 1 if key.key else x
            end = canvas.write(after_key, 0, key.label)
            canvas.on_click(Region(x, 0, end - x, 1), key.action)
            x = end + gap


def _width(keys: list[BarKey]) -> int:
    return sum(cell_len(f"{key.key} {key.label}".lstrip()) for key in keys)
