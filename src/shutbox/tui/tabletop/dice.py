"""Dice with pips. The Unicode dice are too small to read."""

from typing import NamedTuple

from textual.geometry import Size

from shutbox.tui.kit.canvas import Canvas

_PIPS = {0: "", 1: "4", 2: "08", 3: "048", 4: "0268", 5: "02468", 6: "023568"}
"""The places of each face's pips on a three-by-three grid, numbered in reading order."""
_SMALLEST, _SMALL = Size(7, 3), Size(9, 5)


class _Measures(NamedTuple):
    """In pixels, which are a column wide and half a row high."""

    pip: int
    gap: int
    margin: int


_BY_SIDE = {22: _Measures(4, 2, 3), 18: _Measures(4, 1, 2), 12: _Measures(2, 1, 2)}


def die_size(room: Size) -> Size:
    """The largest die that leaves most of the width for words and buttons."""
    fitting = (Size(side, side // 2) for side in _BY_SIDE if side // 2 <= room.height and 5 * side <= room.width)
    return next(fitting, _SMALL if room.height >= _SMALL.height else _SMALLEST)


def draw_die(canvas: Canvas, face: int, background: str = "felt") -> None:
    """Fill the canvas, whose size is from `die_size`, with a die. Face 0 has not been rolled yet."""
    canvas.fill(canvas.area, background)
    places = [divmod(int(place), 3) for place in _PIPS[face]]
    if not face:
        canvas.outline(canvas.area, "felt-muted")
        canvas.write_centred(canvas.area, ["?"], "felt-muted")
    elif canvas.outlined or canvas.width not in _BY_SIDE:
        _draw_in_letters(canvas, places)
    else:
        canvas.pixels(0, 0, _bitmap(canvas.width, places), {"d": "die", "p": "ink"})


def _bitmap(side: int, places: list[tuple[int, int]]) -> list[str]:
    pip, gap, margin = _BY_SIDE[side]
    pixels = [["d"] * side for _ in range(side)]
    for corner_row in (0, -1):
        pixels[corner_row][0] = pixels[corner_row][-1] = " "
    for row, column in places:
        top, left = margin + row * (pip + gap), margin + column * (pip + gap)
        for y in range(top, top + pip):
            pixels[y][left : left + pip] = "p" * pip
    return ["".join(row) for row in pixels]


def _draw_in_letters(canvas: Canvas, places: list[tuple[int, int]]) -> None:
    is_smallest = canvas.height == _SMALLEST.height
    if canvas.outlined or is_smallest:
        canvas.fill(canvas.area, "die")
    else:
        canvas.fill(canvas.area.shrink((1, 0, 1, 0)), "die")
        canvas.edge(0, 0, canvas.width, "die", upper=False)
        canvas.edge(0, canvas.height - 1, canvas.width, "die", upper=True)
    if canvas.outlined:
        canvas.outline(canvas.area, "ink", "│ ││││" if is_smallest else "┌─┐│└┘")
    down = 1 if canvas.height < 9 else 2
    across = max((canvas.width - 3) // 3, 2)
    x, y = (canvas.width - 1) // 2, (canvas.height - 1) // 2
    for row, column in places:
        canvas.write(x + (column - 1) * across, y + (row - 1) * down, "●", "ink")
