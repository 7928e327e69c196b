"""Buttons that show their key."""

from typing import NamedTuple

from textual.geometry import Region

from shutbox.tui.art.canvas import Canvas


class Button(NamedTuple):
    key: str
    label: str
    action: str

    @property
    def width(self) -> int:
        return len(self.label) + len(self.key) + 5


def draw_button(canvas: Canvas, region: Region, button: Button, *, leading: bool) -> None:
    colour = "button" if leading else "button-quiet"
    if region.height == 1 or canvas.outlined:
        canvas.fill(region, colour)
    else:
        canvas.slab(region, colour)
    canvas.write_centred(region, [f"{button.label} [{button.key}]"], "ink", bold=leading)
    canvas.on_click(region, button.action)
