"""A practising child's sums, lettered as large as the felt allows."""

from collections.abc import Sequence

from textual.geometry import Region

from shutbox.tui.kit.canvas import Canvas, wrapped
from shutbox.tui.kit.lettering import largest_lines


def sum_lines(canvas: Canvas, sums: Sequence[str], room: Region) -> list[str]:
    """The sums side by side, or one above another if that is larger. Plain text is the last resort."""
    unspaced = [text.replace(" ", "") for text in sums]
    side_by_side = largest_lines(canvas, "   ".join(unspaced), room)
    share = room.crop_size((room.width, room.height // len(sums)))
    each = [largest_lines(canvas, text, share) for text in unspaced]
    if all(each) and len(each[0]) > len(side_by_side) and len({len(lines) for lines in each}) == 1:
        return [line for lines in each for line in lines]
    return side_by_side or wrapped("    ".join(sums), room.width)[: room.height]
