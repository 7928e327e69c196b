"""The box's rows of tiles, and how a tile looks in each skin: a wooden flap, a playing card, a number on paper."""

from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from textual.geometry import Region

from shutbox.engine.rules import Rules
from shutbox.engine.tiles import BACK_ROW, Tiles, back, front, in_front_of, number_on
from shutbox.tui.kit.big_letters import numeral
from shutbox.tui.kit.canvas import Canvas
from shutbox.tui.kit.picture import Picture
from shutbox.tui.tabletop.views import RackView

# By the numerals' scale: the least height of a tile, and the widest and tallest that it grows.
_LEAST_HEIGHT = (1, 4, 7)
_WIDEST = (7, 9, 14)
_TALLEST = (3, 8, 14)
_RANKS = {1: "A", 11: "J", 12: "Q"}


class TileLook(NamedTuple):
    number: int
    scale: int
    fallen: float
    """0 for an open tile, 1 for a shut one, and in between as it falls."""
    picked: bool
    dimmed: bool
    better: bool = False
    blocked: bool = False
    """A back tile whose front tile is still open."""
    shade: str = ""


class Rack(Picture[RackView]):
    """The tiles, as large as there is room for. A click on one runs the screen's `tile` action."""

    @staticmethod
    def draw(canvas: Canvas, view: RackView) -> None:
        canvas.stamp(canvas.area, _draw_frame)
        inside = canvas.area.shrink((1, 2, 0, 2))
        for tile, region in draw_tiles(canvas, inside, view):
            canvas.on_click(region, f"tile({tile})", once=True)


def _draw_frame(canvas: Canvas) -> None:
    draw_rack_frame(canvas, canvas.area.shrink((1, 2, 1, 2)))
    if canvas.outlined:
        canvas.outline(canvas.area, "wood-mark", "┌─┐│├┤")


def draw_rack_frame(canvas: Canvas, hollow: Region) -> None:
    """Fill the canvas with wood, hollowed out for the tiles. Any outline depends on what lies below, so is left out."""
    skin = SKINS[canvas.look.skin]
    canvas.fill(canvas.area, skin.frame)
    canvas.fill(hollow, skin.inside)
    if not canvas.outlined:
        canvas.fill(Region(0, 0, canvas.width, 1), "page")
        canvas.edge(0, 0, canvas.width, "wood-light" if skin.frame == "wood" else skin.frame, upper=False)


def rows_of_tiles(rules: Rules) -> list[list[Tiles]]:
    """The box's tiles from left to right, any back row first."""
    numbers = range(1, rules.tiles + 1)
    back_row, front_row = [back(number) for number in reversed(numbers)], [front(number) for number in numbers]
    return [back_row, front_row] if rules.rows == 2 else [front_row]


def draw_tiles(canvas: Canvas, area: Region, view: RackView) -> list[tuple[Tiles, Region]]:
    """Draw the tiles, standing on the area's last row, and return where each is."""
    box = rows_of_tiles(view.rules)
    back_row, front_row = box if view.rules.rows == 2 else ([], box[0])
    rows = area.height - 1
    # A short rack gives its rows to the front tiles, which are played first.
    back_rows = 0 if not back_row else rows // 2 if rows >= 10 else min(rows // 2, 3)
    behind, ahead = area.crop_size((area.width, rows)).split_horizontal(back_rows)
    scale, widths = _fit(view.rules, area.width, _largest_scale(canvas, ahead.height))
    places = _draw_row(canvas, ahead, view, front_row, scale, widths)
    for tile, region in places:
        sign = "▲" if view.picked & tile else ""
        sign += "★" if view.better & tile else "×" if view.dimmed & tile else ""
        canvas.write_centred(Region(region.x, area.bottom - 1, region.width, 1), [sign], "tile-picked")
    if back_row:
        places += _draw_row(canvas, behind, view, back_row, min(scale, _largest_scale(canvas, behind.height)), widths)
    return places


def _largest_scale(canvas: Canvas, rows: int) -> int:
    # One row is left for a picked tile to rise into, and an outline takes another.
    return max((scale for scale in (1, 2) if _LEAST_HEIGHT[scale] + 1 + canvas.outlined <= rows), default=0)


@lru_cache(maxsize=32)
def _fit(rules: Rules, width: int, largest: int) -> tuple[int, list[int]]:
    """The largest numerals that fit, and each tile's width."""
    widths: list[int] = []
    for scale in range(largest, -1, -1):
        needs = [len(numeral(str(number), scale)[0]) + 2 for number in range(1, rules.tiles + 1)]
        for usual in range(_WIDEST[scale], 2, -1 if scale == 0 else -2):
            widths = [max(usual, need) for need in needs]
            if sum(widths) + len(widths) - 1 <= width:
                return scale, widths
    return 0, widths


def _draw_row(
    canvas: Canvas, area: Region, view: RackView, tiles: list[Tiles], scale: int, widths: list[int]
) -> list[tuple[Tiles, Region]]:
    height = min(area.height, _TALLEST[scale] + 1)
    gap = min(max((area.width - sum(widths)) // (len(widths) + 1), 1), 3)
    x = area.x + (area.width - sum(widths) - gap * (len(widths) - 1)) // 2
    places = []
    for tile, width in zip(tiles, widths, strict=True):
        canvas.stamp(Region(x, area.bottom - height, width, height), _draw_slot, look_of(view, tile, scale))
        places.append((tile, Region(x, area.y, width, area.height)))
        x += width + gap
    return places


def look_of(view: RackView, tile: Tiles, scale: int) -> TileLook:
    return TileLook(
        number=number_on(tile),
        scale=scale,
        fallen=view.fallen if view.falling & tile else 0 if view.board & tile else 1,
        picked=bool(view.picked & tile),
        dimmed=bool(view.dimmed & tile),
        better=bool(view.better & tile),
        blocked=bool(in_front_of(tile & BACK_ROW, view.rules.tiles) & view.board & ~view.picked),
        shade=view.shade,
    )


def _draw_slot(canvas: Canvas, tile: TileLook) -> None:
    """A tile, and the row above it that it rises into when it is picked."""
    skin = SKINS[canvas.look.skin]
    canvas.fill(canvas.area, skin.inside)
    skin.draw(canvas, Region(0, 0 if tile.picked else 1, canvas.width, canvas.height - 1), tile)
    if tile.better and not tile.picked:
        canvas.write_centred(Region(0, 0, canvas.width, 1), ["★"], "tile-better")


class Skin(NamedTuple):
    frame: str
    inside: str
    face: str
    draw: Callable[[Canvas, Region, TileLook], None]


def face_colour(tile: TileLook, usual: str) -> str:
    highlights = {"tile-better": tile.better, "tile-picked": tile.picked, "tile-dimmed": tile.dimmed or tile.blocked}
    return next((role for role, applies in highlights.items() if applies), tile.shade or usual)


def draw_face(canvas: Canvas, region: Region, tile: TileLook, text: str, colour: str, ink: str = "ink") -> None:
    face = face_colour(tile, colour)
    canvas.fill(region, face)
    lines = numeral(text, tile.scale, canvas.look.ascii)
    if canvas.outlined:
        _draw_outline(canvas, region, tile, len(lines[0]))
    elif colour == "tile" and face not in ("tile-dimmed", tile.shade) and region.height >= len(lines) + 2:
        canvas.edge(region.x, region.y, region.width, "tile-light", upper=True)
        canvas.edge(region.x, region.bottom - 1, region.width, "tile-shadow", upper=False)
    if tile.blocked and not tile.picked and region.width > 2:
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
        draw_face(canvas, region, tile, str(tile.number), "tile")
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
        draw_face(canvas, region, tile, rank, "die", "card-red")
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
    draw_face(canvas, region, tile, str(tile.number), "paper", "pencil" if tile.fallen else "ink")
    if tile.fallen:
        canvas.fill(region, "paper")
        canvas.write_centred(region, [str(tile.number)], "pencil")
    for row in range(round(region.height * tile.fallen)):
        inset = round((row + 0.5) * region.width / region.height - 0.5)
        strokes = {inset: "╲", region.width - 1 - inset: "╱" if 2 * inset + 1 != region.width else "X"}
        for x, stroke in strokes.items():
            canvas.write(region.x + x, region.y + row, stroke, "card-red", bold=True)


SKINS = {
    "wood": Skin("wood", "wood-inside", "tile", _draw_wood),
    "cards": Skin("wood", "baize", "die", _draw_card),
    "paper": Skin("desk", "desk", "paper", _draw_paper),
}
