"""Dice with pips. The Unicode dice are too small to read."""

from collections.abc import Sequence
from itertools import zip_longest

from textual.geometry import Region, Size

from shutbox.tui.kit.canvas import Canvas

_PIPS = {0: "", 1: "4", 2: "08", 3: "048", 4: "0268", 5: "02468", 6: "023568"}
"""The places of each face's pips on a three-by-three grid, numbered in reading order."""
_SMALLEST, _SMALL = Size(7, 3), Size(9, 5)
_BY_SIDE = {22: (4, 2, 3), 18: (4, 1, 2), 12: (2, 1, 2)}
"""A die's pip, gap and margin, by its side. All are in pixels, which are a column wide and half a row high."""


def die_size(room: Size) -> Size:
    """The largest die that leaves most of the width for words and buttons."""
    fitting = (Size(side, side // 2) for side in _BY_SIDE if side // 2 <= room.height and 5 * side <= room.width)
    return next(fitting, _SMALL if room.height >= _SMALL.height else _SMALLEST)


def draw_die(canvas: Canvas, face: int, numbers: Sequence[int] = ()) -> None:
    """Fill the canvas, whose size is from `die_size`, with a die. Face 0 has not been rolled yet.

    Its first pips show `numbers`, for a child who is counting them.
    """
    canvas.fill(canvas.area, "felt")
    places = [divmod(int(place), 3) for place in _PIPS[face]]
    if not face:
        canvas.outline(canvas.area, "felt-muted")
        canvas.write_centred(canvas.area, ["?"], "felt-muted")
    elif canvas.outlined or canvas.width not in _BY_SIDE:
        _draw_in_letters(canvas, places, numbers)
    else:
        canvas.pixels(0, 0, _bitmap(canvas.width, places[len(numbers) :]), {"d": "die", "p": "ink"})
        for (row, column), number in zip(places, numbers, strict=False):
            _draw_counted_pixels(canvas, row, column, number)


def _draw_counted_pixels(canvas: Canvas, row: int, column: int, number: int) -> None:
    pip, gap, margin = _BY_SIDE[canvas.width]
    left, top = margin + column * (pip + gap), margin + row * (pip + gap)
    if pip == 2 and top % 2:  # A number needs a whole cell. That touches the pip above, so it takes another shade.
        _draw_counted_pip(canvas, Region(left, top // 2, pip, 1), number, "tile")
        return
    canvas.pixels(left, top // 2, [" " * pip] * (top % 2) + ["c" * pip] * pip, {"c": "button"})
    _draw_counted_pip(canvas, Region(left, (top + 1) // 2, pip, 1), number)


def _draw_counted_pip(canvas: Canvas, pip: Region, number: int, colour: str = "button") -> None:
    canvas.fill(pip, colour)
    canvas.write_centred(pip, [str(number)], "ink", bold=True)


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


def _draw_in_letters(canvas: Canvas, places: list[tuple[int, int]], numbers: Sequence[int]) -> None:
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
    for (row, column), number in zip_longest(places, numbers):
        left, top = x + (column - 1) * across, y + (row - 1) * down
        if number is None:
            canvas.write(left, top, "●", "ink")
        else:
            width = len(str(number))  # A second digit goes towards the middle, clear of the die's edge.
            _draw_counted_pip(canvas, Region(left - (width - 1 if column == 2 else 0), top, width, 1), number)
