"""How one tile looks."""

from collections.abc import Callable
from dataclasses import dataclass

from textual.geometry import Region

from shutbox.tui.art.canvas import Canvas
from shutbox.tui.art.numerals import numeral


@dataclass(frozen=True)
class TileLook:
    number: int
    key: str
    """Written on the tile when its key is not its number."""
    scale: int
    fallen: float
    """0 for an open tile, 1 for a shut one, and in between as it falls."""
    picked: bool
    dimmed: bool


@dataclass(frozen=True)
class Skin:
    surround: str
    draw: Callable[[Canvas, Region, TileLook], None]


def _draw_face(canvas: Canvas, region: Region, tile: TileLook, text: str, colour: str, ink: str = "ink") -> None:
    canvas.fill(region, "tile-picked" if tile.picked else "tile-dimmed" if tile.dimmed else colour)
    if canvas.outlined:
        pen = "╔═╗║╚╝" if tile.picked else "······" if tile.dimmed else "┌─┐│└┘"
        canvas.outline(region, "ink", pen if region.height > 2 else pen[3] + " " + pen[3] * 4)
    canvas.write_centred(region, numeral(text, tile.scale, canvas.look.ascii), ink, bold=not tile.scale)
    if tile.key and (region.height > 1):
        canvas.write_centred(Region(region.x, region.bottom - 1, region.width, 1), [tile.key], "ink")


def _draw_wood(canvas: Canvas, region: Region, tile: TileLook) -> None:
    if not tile.fallen:
        _draw_face(canvas, region, tile, str(tile.number), "tile")
        return
    lying = 1 + (region.height >= 4)
    height = round(region.height - (region.height - lying) * tile.fallen)
    foot = Region(region.x, region.bottom - height, region.width, height)
    is_down = tile.fallen == 1
    canvas.fill(foot, "wood-shadow" if is_down else "tile" if tile.fallen < 0.6 else "tile-dimmed")
    if canvas.outlined:
        canvas.write(foot.x, foot.bottom - 1, "_" * foot.width, "wood-mark")
        if not is_down:
            canvas.outline(foot, "ink")
    else:
        canvas.write_centred(foot, [str(tile.number)], "wood-mark" if is_down else "ink")


SKINS = {"wood": Skin("wood", _draw_wood)}
