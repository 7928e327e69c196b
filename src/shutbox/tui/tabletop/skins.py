"""How one tile looks in each skin: a wooden flap, a playing card, a number on a paper strip."""

from collections.abc import Callable
from typing import NamedTuple

from textual.geometry import Region

from shutbox.tui.kit.big_letters import numeral
from shutbox.tui.kit.canvas import Canvas

_RANKS = {1: "A", 11: "J", 12: "Q"}


class TileLook(NamedTuple):
    """All that a skin needs to know of one tile."""

    number: int

    scale: int
    fallen: float
    """0 for an open tile, 1 for a shut one, and in between as it falls."""
    picked: bool
    dimmed: bool
    better: bool = False
    blocked: bool = False
    """A back tile whose front tile is still open."""


class Skin(NamedTuple):
    """The colours of the box, and how to draw one tile in it."""

    frame: str
    inside: str
    draw: Callable[[Canvas, Region, TileLook], None]


def _draw_face(canvas: Canvas, region: Region, tile: TileLook, text: str, colour: str, ink: str = "ink") -> None:
    highlights = {"tile-better": tile.better, "tile-picked": tile.picked, "tile-dimmed": tile.dimmed or tile.blocked}
    highlight = next((role for role, applies in highlights.items() if applies), None)
    canvas.fill(region, highlight or colour)
    lines = numeral(text, tile.scale, canvas.look.ascii)
    if canvas.outlined:
        _draw_outline(canvas, region, tile, len(lines[0]))
    elif colour == "tile" and highlight != "tile-dimmed" and region.height >= len(lines) + 2:
        canvas.edge(region.x, region.y, region.width, "tile-light", upper=True)
        canvas.edge(region.x, region.bottom - 1, region.width, "tile-shadow", upper=False)
    if tile.blocked and not tile.picked:
        for y in region.line_range:
            canvas.write(region.x, y, "░", "ink")
            canvas.write(region.right - 1, y, "░", "ink")
    canvas.write_centred(region, lines, ink, bold=not tile.scale or canvas.look.ascii)


def _draw_outline(canvas: Canvas, region: Region, tile: TileLook, numeral_width: int) -> None:
    pen = "╔═╗║╚╝" if tile.picked else "··· ··" if tile.dimmed else "┌─┐│└┘"
    if region.height <= 2:
        pen = f"{pen[3]} {pen[3] * 4}"
    elif tile.scale and numeral_width + 4 > region.width:  # Sides that touch a numeral make it hard to read.
        pen = f"{pen[:3]} {pen[4:]}"
    canvas.outline(region, "ink", pen)


def _draw_wood(canvas: Canvas, region: Region, tile: TileLook) -> None:
    if not tile.fallen:
        _draw_face(canvas, region, tile, str(tile.number), "tile")
        return
    height = round(region.height - (region.height - 1) * tile.fallen)
    foot = Region(region.x, region.bottom - height, region.width, height)
    is_down = tile.fallen == 1
    canvas.fill(foot, "wood-shadow" if is_down else "tile" if tile.fallen < 0.6 else "tile-dimmed")
    if canvas.outlined:
        canvas.write(foot.x, foot.bottom - 1, "_" * foot.width, "wood-mark")
        if not is_down:
            canvas.outline(foot, "ink")
    elif is_down and region.height > 2:
        canvas.edge(foot.x, foot.y - 1, foot.width, "wood", upper=False)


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
    _draw_face(canvas, region, tile, str(tile.number), "paper", "pencil" if tile.fallen else "ink")
    if tile.fallen:
        canvas.fill(region, "paper")
        canvas.write_centred(region, [str(tile.number)], "pencil")
    for row in range(round(region.height * tile.fallen)):
        inset = round((row + 0.5) * region.width / region.height - 0.5)
        strokes = {inset: "╲", region.width - 1 - inset: "╱" if 2 * inset + 1 != region.width else "X"}
        for x, stroke in strokes.items():
            canvas.write(region.x + x, region.y + row, stroke, "card-red", bold=True)


SKINS = {
    "wood": Skin("wood", "wood-inside", _draw_wood),
    "cards": Skin("wood", "baize", _draw_card),
    "paper": Skin("desk", "desk", _draw_paper),
}
