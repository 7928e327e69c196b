"""How one tile looks in each skin: a wooden flap, a playing card, a number on a paper strip."""

from collections.abc import Callable
from dataclasses import dataclass

from textual.geometry import Region

from shutbox.tui.kit.canvas import Canvas
from shutbox.tui.kit.lettering import numeral

_RANKS = {1: "A", 11: "J", 12: "Q"}


@dataclass(frozen=True)
class TileLook:
    """All that a skin needs to know of one tile."""

    number: int
    key: str
    """Written on the tile when its key is not its number."""
    scale: int
    fallen: float
    """0 for an open tile, 1 for a shut one, and in between as it falls."""
    picked: bool
    dimmed: bool
    better: bool = False


@dataclass(frozen=True)
class Skin:
    """The colour around the tiles, and how to draw one."""

    surround: str
    draw: Callable[[Canvas, Region, TileLook], None]


def _draw_face(canvas: Canvas, region: Region, tile: TileLook, text: str, colour: str, ink: str = "ink") -> None:
    marks = {"tile-better": tile.better, "tile-picked": tile.picked, "tile-dimmed": tile.dimmed}
    canvas.fill(region, next((mark for mark, applies in marks.items() if applies), colour))
    lines = numeral(text, tile.scale, canvas.look.ascii)
    if canvas.outlined:
        pen = "╔═╗║╚╝" if tile.picked else "··· ··" if tile.dimmed else "┌─┐│└┘"
        if region.height <= 2:
            pen = f"{pen[3]} {pen[3] * 4}"
        elif tile.scale and len(lines[0]) + 4 > region.width:  # Sides that touch a numeral make it hard to read.
            pen = f"{pen[:3]} {pen[4:]}"
        canvas.outline(region, "ink", pen)
    canvas.write_centred(region, lines, ink, bold=not tile.scale or canvas.look.ascii)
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


def _draw_card(canvas: Canvas, region: Region, tile: TileLook) -> None:
    if not tile.fallen:
        rank = _RANKS.get(tile.number, str(tile.number))
        _draw_face(canvas, region, tile, rank, "die", "card-red")
        if region.height >= 5:  # The corner has the number, so nobody needs to know what a queen is worth.
            canvas.write(region.x + canvas.outlined, region.y, str(tile.number), "ink")
        return
    narrowing = round((region.width - 1) // 2 * (1 - abs(2 * tile.fallen - 1)))
    card = region.shrink((0, narrowing, 0, narrowing))
    canvas.fill(card, "die" if tile.fallen < 0.5 else "card-back")
    if tile.fallen > 0.5:
        canvas.write_centred(card, ["░" * card.width] * card.height, "card-pattern")
        if card.height > 2 and card.width > 2:
            canvas.outline(card, "card-pattern")


def _draw_paper(canvas: Canvas, region: Region, tile: TileLook) -> None:
    if not tile.picked:
        canvas.fill(region.grow((0, 1, 0, 1)), "paper")
    _draw_face(canvas, region, tile, str(tile.number), "paper", "pencil" if tile.fallen else "ink")
    for y in () if canvas.outlined or tile.picked else region.line_range:
        canvas.write(region.x - 1, y, "│", "pencil")
        canvas.write(region.right, y, "│", "pencil")
    if tile.fallen:
        canvas.fill(region, "paper")
        canvas.write_centred(region, [str(tile.number)], "pencil")
    for row in range(round(region.height * tile.fallen)):
        inset = round((row + 0.5) * region.width / region.height - 0.5)
        strokes = {inset: "╲", region.width - 1 - inset: "╱" if 2 * inset + 1 != region.width else "X"}
        for x, stroke in strokes.items():
            canvas.write(region.x + x, region.y + row, stroke, "card-red", bold=True)


SKINS = {"wood": Skin("wood", _draw_wood), "cards": Skin("baize", _draw_card), "paper": Skin("desk", _draw_paper)}
