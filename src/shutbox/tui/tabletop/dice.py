"""Dice with pips. The Unicode dice are too small to read."""

from textual.geometry import Region, Size

from shutbox.tui.kit.canvas import Canvas

_PIPS = {1: "4", 2: "08", 3: "048", 4: "0268", 5: "02468", 6: "023568"}
"""The places of each face's pips on a three-by-three grid, numbered in reading order."""

_SMALL, _MEDIUM, _LARGE = Size(7, 3), Size(9, 5), Size(20, 10)


def die_size(room: Size) -> Size:
    """The largest die that fits."""
    if room.height > _LARGE.height and room.width >= 110:
        return _LARGE
    return _MEDIUM if room.height >= _MEDIUM.height else _SMALL


def draw_die(canvas: Canvas, region: Region, face: int) -> None:
    """Face 0 is a die that has not been rolled yet."""
    is_small = region.size == _SMALL
    inside = region if is_small else region.shrink((1, 1, 1, 1))
    if not face:
        canvas.outline(region, "felt-muted")
        canvas.write_centred(region, ["?"], "felt-muted")
        return
    if region.size != _MEDIUM or canvas.outlined:
        canvas.fill(region, "die")
    else:
        canvas.slab(region, "die")
    if canvas.outlined:
        canvas.outline(region, "ink", "│ ││││" if is_small else "┌─┐│└┘")
    for row, column in (divmod(int(place), 3) for place in _PIPS[face]):
        if region.size == _LARGE:
            _draw_large_pip(canvas, inside.x + 1 + 6 * column, inside.y + 3 * row)
        else:
            canvas.write(inside.x + 1 + 2 * column, inside.y + row, "●", "ink")


def _draw_large_pip(canvas: Canvas, x: int, y: int) -> None:
    lines = ["/##\\", "\\##/"] if canvas.look.ascii else ["▟██▙", "▜██▛"]
    canvas.write_centred(Region(x, y, 4, 2), lines, "ink")
