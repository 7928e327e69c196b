"""A practising child's sums, lettered as large as the felt allows."""

from collections.abc import Sequence

from textual.geometry import Region

from shutbox.tui.kit.canvas import Canvas, wrapped
from shutbox.tui.kit.lettering import largest_lines


def sum_lines(canvas: Canvas, sums: Sequence[str], room: Region) -> list[str]:
    """The sums side by side, or one above another if that is larger. What does not fit is plain text."""
    unspaced = [text.replace(" ", "") for text in sums]
    side_by_side = largest_lines(canvas, "   ".join(unspaced), room)
    share = room.crop_size((room.width, room.height // len(sums)))
    each = [largest_lines(canvas, text, share) for text in unspaced]
    if all(each) and len(each[0]) > len(side_by_side) and len({len(lines) for lines in each}) == 1:
        return [line for lines in each for line in lines]
    if side_by_side:
        return side_by_side
    first = largest_lines(canvas, unspaced[0], room.shrink((0, 0, 1, 0)))
    in_text = [f"or {text}" for text in sums[1:]] if first else [sums[0], *(f"or {text}" for text in sums[1:])]
    return [*first, *wrapped("   ".join(in_text), room.width)][: room.height]
