"""A grid of coloured cells that remembers which parts can be clicked."""

from itertools import groupby

from rich.cells import cell_len, set_cell_size, split_graphemes
from rich.segment import Segment
from textual.geometry import Region, Size
from textual.strip import Strip

from shutbox.session.look import Look
from shutbox.tui.art.palette import Depth, style


def cropped(text: str, width: int) -> str:
    return text if cell_len(text) <= width else set_cell_size(text, max(width - 1, 0)) + "…"


def _cells(text: str) -> list[str]:
    """One string per screen cell: a wide letter is followed by an empty one."""
    if text.isascii():
        return list(text)
    cells = []
    for start, end, width in split_graphemes(text)[0]:
        cells += [text[start:end], ""][:width]
    return cells


class Canvas:
    def __init__(self, size: Size, look: Look, depth: Depth, paper: str = "page") -> None:
        self.width, self.height = size
        self.look = look
        self.depth = depth
        self.outlined = look.ascii or depth is Depth.NONE
        """Whether shapes need a line around them, because colour or half blocks cannot be relied on."""
        self._letters = [[" "] * self.width for _ in range(self.height)]
        self._styles = [[("text", paper, False)] * self.width for _ in range(self.height)]
        self._hotspots: list[tuple[Region, str]] = []

    @property
    def area(self) -> Region:
        return Region(0, 0, self.width, self.height)

    def fill(self, region: Region, paper: str) -> None:
        left, top, width, height = region.intersection(self.area)
        for y in range(top, top + height):
            self._letters[y][left : left + width] = [" "] * width
            self._styles[y][left : left + width] = [("text", paper, False)] * width

    def write(self, x: int, y: int, text: str, ink: str = "text", *, bold: bool = False) -> int:
        """Write over whatever background is there. Returns the column after the text."""
        cells = _cells(text)
        if 0 <= y < self.height:
            letters, styles = self._letters[y], self._styles[y]
            for column in range(max(x, 0), min(x + len(cells), self.width)):
                letters[column] = cells[column - x]
                styles[column] = (ink, styles[column][1], bold)
        return x + len(cells)

    def write_right(self, end: int, y: int, text: str, ink: str = "text", *, bold: bool = False) -> None:
        self.write(end - cell_len(text), y, text, ink, bold=bold)

    def write_centred(self, region: Region, lines: list[str], ink: str = "text", *, bold: bool = False) -> None:
        top = region.y + (region.height - len(lines)) // 2
        for y, line in enumerate(lines, start=top):
            self.write(region.x + (region.width - cell_len(line)) // 2, y, line, ink, bold=bold)

    def outline(self, region: Region, ink: str, pen: str = "┌─┐│└┘") -> None:
        """`pen` is the top-left corner, a level line, the top-right corner, an upright and the bottom corners."""
        level = pen[1] * (region.width - 2)
        self.write(region.x, region.y, pen[0] + level + pen[2], ink)
        self.write(region.x, region.bottom - 1, pen[4] + level + pen[5], ink)
        for y in range(region.y + 1, region.bottom - 1):
            self.write(region.x, y, pen[3], ink)
            self.write(region.right - 1, y, pen[3], ink)

    def panel(self, title: str, *, lit: bool = False) -> Region:
        """A titled border around the whole canvas. Returns the space inside it."""
        self.outline(self.area, "accent" if lit else "muted", "╔═╗║╚╝" if lit else "┌─┐│└┘")
        self.write(2, 0, f" {cropped(title, self.width - 6)} ", bold=True)
        return self.area.shrink((1, 1, 1, 1))

    def slab(self, region: Region, colour: str) -> None:
        """A filled shape whose top and bottom rows are half as thick, which looks less squat."""
        self.fill(region.shrink((1, 0, 1, 0)), colour)
        self.write(region.x, region.y, "▄" * region.width, colour)
        self.write(region.x, region.bottom - 1, "▀" * region.width, colour)

    def on_click(self, region: Region, action: str) -> None:
        self._hotspots.append((region, action))

    def action_at(self, x: int, y: int) -> str | None:
        return next((action for region, action in reversed(self._hotspots) if region.contains(x, y)), None)

    def strip(self, y: int) -> Strip:
        segments, x = [], 0
        for (ink, paper, bold), run in groupby(self._styles[y]):
            end = x + len(list(run))
            segments.append(Segment("".join(self._letters[y][x:end]), style(ink, paper, bold, self.depth)))
            x = end
        return Strip(segments, self.width)
