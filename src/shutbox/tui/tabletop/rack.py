"""The upper half of the box: the row or rows of tiles."""

from functools import lru_cache

from textual.geometry import Region

from shutbox.engine.rules import Rules
from shutbox.engine.tiles import BACK_ROW, Tiles, back, front, in_front_of, number_on
from shutbox.tui.kit.big_letters import numeral
from shutbox.tui.kit.canvas import Canvas
from shutbox.tui.kit.picture import Picture
from shutbox.tui.tabletop.skins import SKINS, TileLook
from shutbox.tui.tabletop.views import RackView

# By the numerals' scale: the least height of a tile, and the widest and tallest that it grows.
_LEAST_HEIGHT = (1, 4, 7)
_WIDEST = (7, 9, 14)
_TALLEST = (3, 8, 14)


class Rack(Picture[RackView]):
    """The tiles, as large as there is room for. A click on one runs the screen's `tile` action."""

    @staticmethod
    def draw(canvas: Canvas, view: RackView) -> None:
        canvas.stamp(canvas.area, _draw_frame)
        inside = canvas.area.shrink((1, 2, 0, 2))
        for tile, region in draw_tiles(canvas, inside, view):
            canvas.on_click(region, f"tile({tile})")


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


def draw_tiles(canvas: Canvas, area: Region, view: RackView) -> list[tuple[Tiles, Region]]:
    """Draw the tiles, standing on the area's last row, and return where each is."""
    numbers = range(1, view.rules.tiles + 1)
    front_row = [front(number) for number in numbers]
    back_row = [back(number) for number in reversed(numbers)] if view.rules.rows == 2 else []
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
        look = TileLook(
            number=number_on(tile),
            scale=scale,
            fallen=view.fallen if view.falling & tile else 0 if view.board & tile else 1,
            picked=bool(view.picked & tile),
            dimmed=bool(view.dimmed & tile),
            better=bool(view.better & tile),
            blocked=bool(in_front_of(tile & BACK_ROW, view.rules.tiles) & view.board & ~view.picked),
        )
        canvas.stamp(Region(x, area.bottom - height, width, height), _draw_slot, look)
        places.append((tile, Region(x, area.y, width, area.height)))
        x += width + gap
    return places


def _draw_slot(canvas: Canvas, tile: TileLook) -> None:
    """A tile, and the row above it that it rises into when it is picked."""
    skin = SKINS[canvas.look.skin]
    canvas.fill(canvas.area, skin.inside)
    skin.draw(canvas, Region(0, 0 if tile.picked else 1, canvas.width, canvas.height - 1), tile)
    if tile.better and not tile.picked:
        canvas.write_centred(Region(0, 0, canvas.width, 1), ["★"], "tile-better")
