"""Somebody's box, as large as a corner of the screen allows."""

from textual.geometry import Region

from shutbox.engine.rules import Rules
from shutbox.engine.tiles import Tiles, back, front, number_on
from shutbox.tui.kit.canvas import Canvas
from shutbox.tui.tabletop.rack import draw_tiles
from shutbox.tui.tabletop.skins import SKINS
from shutbox.tui.tabletop.views import RackView


def draw_miniature(canvas: Canvas, area: Region, rules: Rules, board: Tiles) -> None:
    """Real tiles if they fit, then a cell or two for each, then a line of digits, and at last a count."""
    numbers = range(1, rules.tiles + 1)
    rows = [[front(number) for number in numbers]]
    if rules.rows == 2:
        rows.insert(0, [back(number) for number in reversed(numbers)])
    if area.height >= 4 * rules.rows + 2 and area.width >= 4 * rules.tiles + 3:
        canvas.fill(area.shrink((1, 0, 1, 0)), SKINS[canvas.look.skin].inside)
        draw_tiles(canvas, area.shrink((1, 0, 0, 0)), RackView(rules, board))
    elif area.height >= rules.rows and area.width >= 3 * rules.tiles - 1:
        for y, tiles in enumerate(rows, start=area.y + (area.height - len(rows)) // 2):
            _draw_small_tiles(canvas, Region(area.x, y, area.width, 1), tiles, board)
    else:
        digits = "/".join(_digits(tiles, board) for tiles in reversed(rows))
        canvas.write(area.x, area.y, digits if len(digits) <= area.width else f"{board.bit_count()} open", "muted")


def _draw_small_tiles(canvas: Canvas, row: Region, tiles: list[Tiles], board: Tiles) -> None:
    pitch = min((row.width + 1) // len(tiles), 4)
    for place, tile in enumerate(tiles):
        cell = Region(row.x + place * pitch, row.y, pitch - 1, 1)
        if tile & board:
            canvas.fill(cell, "tile")
            canvas.write(cell.x, cell.y, f"{number_on(tile):>2}", "ink", bold=True)
        else:
            canvas.write(cell.x, cell.y, ("_" if canvas.outlined else "▄") * cell.width, "wood")


def _digits(tiles: list[Tiles], board: Tiles) -> str:
    """As in `123·5678·`."""
    signs = [str(number_on(tile)) if tile & board else "·" for tile in tiles]
    return "".join(sign.rjust(3) if number_on(tile) > 9 else sign for sign, tile in zip(signs, tiles, strict=True))
