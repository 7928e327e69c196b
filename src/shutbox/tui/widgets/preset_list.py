"""The presets in their groups."""

from dataclasses import dataclass

from textual import events
from textual.binding import Binding
from textual.geometry import Region
from textual.message import Message

from shutbox.engine.presets import Preset
from shutbox.tui.art.canvas import Canvas, cropped
from shutbox.tui.widgets.picture import Picture


@dataclass(frozen=True)
class PresetsView:
    presets: tuple[Preset, ...]
    chosen: int


class PresetList(Picture[PresetsView], can_focus=True):
    BINDINGS = [
        Binding("down", "step(1)", show=False),
        Binding("up", "step(-1)", show=False),
        Binding("right", "app.focus_next", show=False),
    ]
    _first_row = 0

    class Chosen(Message):
        def __init__(self, preset: Preset) -> None:
            super().__init__()
            self.preset = preset

    def draw(self, canvas: Canvas, view: PresetsView) -> None:
        inside = canvas.panel("Rules", lit=self.has_focus)
        rows: list[tuple[str, int | None]] = []
        for index, preset in enumerate(view.presets):
            if index == 0 or preset.group != view.presets[index - 1].group:
                rows.append((preset.group, None))
            rows.append((preset.name, index))
        cursor = [index for _, index in rows].index(view.chosen)
        # Keep a row in view on each side of the cursor, so that clicking can scroll too.
        self._first_row = min(max(self._first_row, cursor + 2 - inside.height), cursor - 1)
        self._first_row = max(min(self._first_row, len(rows) - inside.height), 0)
        for y, (text, place) in enumerate(rows[self._first_row :][: inside.height], start=inside.y):
            self._draw_row(canvas, Region(inside.x, y, inside.width, 1), text, place)
        if self._first_row + inside.height < len(rows):
            canvas.write_right(canvas.width - 2, canvas.height - 1, " more ▼ ", "accent")
            canvas.on_click(Region(0, canvas.height - 1, canvas.width, 1), str(len(view.presets) - 1))
        if self._first_row:
            canvas.write_right(canvas.width - 2, 0, " ▲ ", "accent")
            canvas.on_click(Region(0, 0, canvas.width, 1), "0")

    def _draw_row(self, canvas: Canvas, row: Region, text: str, index: int | None) -> None:
        if index is None:
            canvas.write(row.x, row.y, text, "good", bold=True)
            return
        is_chosen = index == self.view.chosen
        if is_chosen:
            canvas.fill(row, "cursor")
        line = cropped(f"{'>' if is_chosen else ' '} {text}", row.width)
        canvas.write(row.x, row.y, line, "accent" if is_chosen else "text", bold=is_chosen)
        canvas.on_click(row, str(index))

    def press(self, action: str) -> None:
        self.action_step(int(action) - self.view.chosen)

    def action_step(self, steps: int) -> None:
        presets = self.view.presets
        self.show(PresetsView(presets, (self.view.chosen + steps) % len(presets)))
        self.post_message(self.Chosen(presets[self.view.chosen]))

    def on_mouse_scroll_down(self, event: events.MouseScrollDown) -> None:
        self.action_step(1)

    def on_mouse_scroll_up(self, event: events.MouseScrollUp) -> None:
        self.action_step(-1)
