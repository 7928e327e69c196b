"""The row or rows of tiles."""

from textual.geometry import Region

from shutbox.engine.tiles import BACK_ROW, Tiles, number_on
from shutbox.tui.kit.canvas import Canvas
from shutbox.tui.kit.lettering import numeral
from shutbox.tui.kit.picture import Picture
from shutbox.tui.tabletop.skins import SKINS, TileLook
from shutbox.tui.tabletop.views import RackView, tile_keys

# By the numerals' scale: the least height that holds them, and the widest and tallest that a tile grows.
_LEAST_HEIGHT = (1, 4, 7)
_WIDEST = (6, 7, 12)
_TALLEST = (3, 5, 9)


class Rack(Picture[RackView]):
    """The tiles, as large as there is room for."""

    def draw(self, canvas: Canvas, view: RackView) -> None:
        canvas.fill(canvas.area, SKINS[canvas.look.skin].surround)
        keys = tile_keys(view.rules)
        front_row = {key: tile for key, tile in keys.items() if not tile & BACK_ROW}
        back_row = {key: tile for key, tile in keys.items() if tile & BACK_ROW}
        # A short rack gives its rows to the front tiles, which are played first.
        back_height = 0 if not back_row else canvas.height // 2 if canvas.height >= 10 else 3
        behind, ahead = canvas.area.split_horizontal(back_height)
        scale, widths = _fit(canvas, ahead.height, [number_on(tile) for tile in front_row.values()])
        _draw_row(canvas, ahead, view, front_row, scale, widths)
        if back_row:
            _draw_row(canvas, behind, view, back_row, min(scale, _tallest_scale(canvas, behind.height)), widths)


def _tallest_scale(canvas: Canvas, rows: int) -> int:
    # One row is left for a picked tile to rise into, and an outline takes another.
    return max((scale for scale in (1, 2) if _LEAST_HEIGHT[scale] + 1 + canvas.outlined <= rows), default=0)


def _fit(canvas: Canvas, rows: int, numbers: list[int]) -> tuple[int, list[int]]:
    """The largest numerals that fit, and each tile's width."""
    widths: list[int] = []
    for scale in range(_tallest_scale(canvas, rows), -1, -1):
        needs = [len(numeral(str(number), scale)[0]) + 2 for number in numbers]
        for usual in range(_WIDEST[scale], 2, -1 if scale == 0 else -2):
            widths = [max(usual, need) for need in needs]
            if sum(widths) + len(widths) + 1 <= canvas.width:
                return scale, widths
    return 0, widths


def _draw_row(
    canvas: Canvas, area: Region, view: RackView, tiles: dict[str, Tiles], scale: int, widths: list[int]
) -> None:
    height = min(area.height - 1, _TALLEST[scale])
    top = area.y + (area.height - height + 1) // 2
    gap = 2 if sum(widths) + 2 * len(widths) + 4 <= area.width and scale == 2 else 1
    x = (area.width - sum(widths) - gap * (len(widths) - 1)) // 2
    for (key, tile), width in zip(tiles.items(), widths, strict=True):
        is_open = bool(view.board & tile)
        look = TileLook(
            number=number_on(tile),
            key="" if key.isdigit() else key,
            scale=scale,
            fallen=view.fallen if view.falling & tile else 0 if is_open else 1,
            picked=bool(view.picked & tile),
            dimmed=bool(view.dimmed & tile),
            better=bool(view.better & tile),
        )
        SKINS[canvas.look.skin].draw(canvas, Region(x, top - look.picked, width, height), look)
        if look.picked:
            canvas.write_centred(Region(x, top + height - 1, width, 1), ["▲★" if look.better else "▲"], "tile-picked")
        elif look.better:
            canvas.write_centred(Region(x, top - 1, width, 1), ["★"], "tile-better")
        elif look.dimmed:
            canvas.write_centred(Region(x, top - 1, width, 1), ["×"], "wood-mark")
        canvas.on_click(Region(x, area.y, width, area.height), f"tile({tile})")
        x += width + gap
