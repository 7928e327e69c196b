"""Tiles with plain numbers, for a box that has only a few rows: in a lane, on a card, or in a short preview."""

from textual.geometry import Region

from shutbox.engine.tiles import Tiles
from shutbox.tui.kit.canvas import Canvas
from shutbox.tui.tabletop.rack import SKINS, TileLook, draw_face, draw_tiles, face_colour, look_of, rows_of_tiles
from shutbox.tui.tabletop.views import RackView

_WIDEST_PITCH, _TALLEST = 7, 3
_LEAST_ROWS_FOR_LARGE_TILES = {1: 6, 2: 10}


def draw_tiles_to_fit(canvas: Canvas, area: Region, view: RackView) -> list[tuple[Tiles, Region]]:
    """Draw the tiles, large or small, and return where each is."""
    is_roomy = area.height >= _LEAST_ROWS_FOR_LARGE_TILES[view.rules.rows]
    return (draw_tiles if is_roomy else draw_small_tiles)(canvas, area, view)


def draw_small_tiles(canvas: Canvas, area: Region, view: RackView) -> list[tuple[Tiles, Region]]:
    """Draw the tiles, and return where each is. In a single row, a back row follows the front one after a gap."""
    rows = rows_of_tiles(view.rules)
    if area.height < len(rows):
        rows = [[*rows[1], 0, *rows[0]]]
    pitch, height = min((area.width + 1) // len(rows[0]), _WIDEST_PITCH), min(area.height // len(rows), _TALLEST)
    left = area.x + (area.width + 1 - pitch * len(rows[0])) // 2
    top = area.y + (area.height - height * len(rows)) // 2
    places = []
    for y, tiles in enumerate(rows):
        for x, tile in enumerate(tiles):
            if tile:
                places.append((tile, Region(left + x * pitch, top + y * height, pitch - 1, height)))
                canvas.stamp(places[-1][1], _draw_small_tile, look_of(view, tile, scale=0))
    return places


def _draw_small_tile(canvas: Canvas, tile: TileLook) -> None:
    """Half a row is left clear above and below, which parts it from the next box. A picked tile rises into it."""
    slot, skin = canvas.area, SKINS[canvas.look.skin]
    number_row, colour = Region(0, slot.height // 2, slot.width, 1), skin.face
    canvas.fill(slot, skin.inside)
    if tile.fallen >= 0.5:
        canvas.write(0, number_row.y, ("_" if canvas.outlined else "▄") * slot.width, "wood-light")
    elif canvas.outlined:
        draw_face(canvas, slot if slot.height == _TALLEST else number_row, tile, str(tile.number), colour)
    else:
        draw_face(canvas, number_row, tile, str(tile.number), colour)
        colour = face_colour(tile, colour)
        if slot.height > 1:
            canvas.write(0, 0, ("█" if tile.picked else "▄") * slot.width, colour)
        if slot.height > 2 and not tile.picked:
            canvas.edge(0, slot.bottom - 1, slot.width, colour, upper=True)
