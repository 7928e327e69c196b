"""A grid of coloured cells that remembers which parts can be clicked, and helpers to wrap text and draw gauges."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from functools import lru_cache
from itertools import compress, count, pairwise, zip_longest
from operator import ne

from rich.cells import cell_len, split_graphemes
from rich.segment import Segment
from textual.content import Content
from textual.geometry import Region, Size
from textual.strip import Strip

from shutbox.play.look import Look
from shutbox.text.ascii import to_ascii
from shutbox.text.tables import cropped
from shutbox.tui.kit.theme import PAPER_BITS, Depth, pen, style


class Canvas:
    """What a `Picture` draws on. Colours are given by their roles in `theme`."""

    def __init__(self, size: Size, look: Look, depth: Depth) -> None:
        self.width, self.height = size
        self.look = look
        self.depth = depth
        self.outlined = look.ascii or depth is Depth.NONE
        """Whether shapes need a line around them, because colour or half blocks cannot be relied on."""
        self.has_shades = depth is Depth.FULL
        """Whether a panel shows against the page. With fewer colours, both are the terminal's own background."""
        self._letters = [[" "] * self.width for _ in range(self.height)]
        self._pens = [[pen("text", "page")] * self.width for _ in range(self.height)]
        self._strips: list[Strip | None] = [None] * self.height
        self._hotspots: list[tuple[Region, str, bool]] = []

    @property
    def area(self) -> Region:
        return Region(0, 0, self.width, self.height)

    def fill(self, region: Region, paper: str) -> None:
        left, top, width, height = region.intersection(self.area)
        for y in range(top, top + height):
            self._letters[y][left : left + width] = [" "] * width
            self._pens[y][left : left + width] = [pen("text", paper)] * width

    def write(self, x: int, y: int, text: str, ink: str = "text", *, bold: bool = False) -> int:
        """Write over whatever background is there. Returns the column after the text."""
        cells = _cells(text, self.look.ascii)
        left, right = max(x, 0), min(x + len(cells), self.width)
        if 0 <= y < self.height and left < right:
            inked = pen(ink, "page", bold) & ~PAPER_BITS
            self._letters[y][left:right] = cells[left - x : right - x]
            self._pens[y][left:right] = [old & PAPER_BITS | inked for old in self._pens[y][left:right]]
        return x + len(cells)

    def write_right(self, end: int, y: int, text: str, ink: str = "text", *, bold: bool = False) -> None:
        """Write so that the text ends just before column `end`."""
        self.write(end - cell_len(text), y, text, ink, bold=bold)

    def write_centred(self, region: Region, lines: list[str], ink: str = "text", *, bold: bool = False) -> None:
        top = region.y + (region.height - len(lines)) // 2
        for y, line in enumerate(lines, start=top):
            self.write(region.x + (region.width - cell_len(line)) // 2, y, line, ink, bold=bold)

    def outline(self, region: Region, ink: str, lines: str = "┌─┐│└┘") -> None:
        """`lines` holds the top-left corner, a level line, the top-right corner, an upright and the bottom corners."""
        level = lines[1] * (region.width - 2)
        self.write(region.x, region.y, lines[0] + level + lines[2], ink)
        self.write(region.x, region.bottom - 1, lines[4] + level + lines[5], ink)
        for y in range(region.y + 1, region.bottom - 1):
            self.write(region.x, y, lines[3], ink)
            self.write(region.right - 1, y, lines[3], ink)

    def panel(self, title: str) -> Region:
        """A titled border around the whole canvas. Returns the space inside it."""
        self.outline(self.area, "muted")
        self.write(2, 0, f" {cropped(title, self.width - 6)} ", bold=True)
        return self.area.shrink((1, 1, 1, 1))

    def edge(self, x: int, y: int, width: int, colour: str, *, upper: bool) -> None:
        """Colour the upper or the lower half of a row, for light and shade. An outlined look goes without."""
        if not self.outlined:
            self.write(x, y, ("▀" if upper else "▄") * width, colour)

    def pixels(self, x: int, y: int, rows: Sequence[str], colours: Mapping[str, str]) -> None:
        """Paint a bitmap, two pixels to a cell. A letter that is not in `colours` leaves the background."""
        for row, (uppers, lowers) in enumerate(zip_longest(rows[::2], rows[1::2], fillvalue=""), start=y):
            for column, pair in enumerate(zip_longest(uppers, lowers, fillvalue=""), start=x):
                upper, lower = colours.get(pair[0]), colours.get(pair[1])
                if upper and lower:
                    self.fill(Region(column, row, 1, 1), lower)
                    self.write(column, row, " " if upper == lower else "▀", upper)
                elif upper or lower:
                    self.write(column, row, "▀" if upper else "▄", upper or lower or "")

    def stamp(self, region: Region, draw: Callable[..., None], *arguments: Hashable) -> None:
        """Cover a region with what `draw(canvas, *arguments)` paints on a canvas of that size, clicks included.

        The painting is kept, so a tile or a die that has been seen before costs only a copy.
        """
        if not region or not self.area.contains_region(region):
            return
        painted = _painted(region.size, self.look, self.depth, draw, arguments)
        columns = slice(region.x, region.right)
        for y, (letters, pens) in enumerate(zip(painted._letters, painted._pens, strict=True), start=region.y):
            self._letters[y][columns], self._pens[y][columns] = letters, pens
        self._hotspots += [(spot.translate(region.offset), action, once) for spot, action, once in painted._hotspots]

    def on_click(self, region: Region, action: str, *, once: bool = False) -> None:
        """Have a click in this region run this action of the screen. A later region lies over an earlier one.

        With `once`, a double click counts as one, because a second would undo the first or act for the next player.
        """
        self._hotspots.append((region, action, once))

    def action_at(self, x: int, y: int, *, is_second_click: bool = False) -> str | None:
        for region, action, once in reversed(self._hotspots):
            if region.contains(x, y):
                return None if once and is_second_click else action
        return None

    def changes_from(self, old: "Canvas") -> list[Region]:
        """The rows that differ. Whole rows are quickest, as a `Strip` remembers how it is written to the terminal."""
        if old.area != self.area:
            return [self.area]
        changes = []
        for y, (letters, pens) in enumerate(zip(self._letters, self._pens, strict=True)):
            if letters == old._letters[y] and pens == old._pens[y]:
                self._strips[y] = old._strips[y]
            else:
                changes.append(Region(0, y, self.width, 1))
        return changes

    def strip(self, y: int) -> Strip:
        if y >= self.height or not self.width:
            return Strip.blank(self.width)
        if (strip := self._strips[y]) is None:
            strip = self._strips[y] = _strip(tuple(self._letters[y]), tuple(self._pens[y]), self.depth)
        return strip


def wrapped(text: str, width: int) -> list[str]:
    """The text in lines of at most this many cells."""
    if cell_len(text) <= width:
        return [text]
    return [line.plain.rstrip() for line in Content(text).wrap(max(width, 2))]


def draw_gauge(canvas: Canvas, row: Region, share: float, colour: str) -> None:
    """Fill this share of the row. The rest is drawn with another sign, so that it reads without colour."""
    filled = round(min(share, 1) * row.width)
    canvas.write(row.x, row.y, ("─" if canvas.has_shades and not canvas.outlined else "·") * row.width, "track")
    canvas.write(row.x, row.y, ("=" if canvas.outlined else "━") * filled, colour)


@lru_cache(maxsize=2048)
def _cells(text: str, ascii_only: bool) -> list[str]:
    """One string per screen cell: a wide letter is followed by an empty one."""
    text = to_ascii(text) if ascii_only else text
    if cell_len(text) == len(text) and (text.isascii() or min(map(cell_len, text)) == 1):
        return list(text)
    cells = []
    for start, end, width in split_graphemes(text)[0]:
        cells += [text[start:end], ""][:width]
    return cells


@lru_cache(maxsize=1024)
def _strip(letters: tuple[str, ...], pens: tuple[int, ...], depth: Depth) -> Strip:
    """Cached, because many rows recur and a `Strip` remembers how it was last cut up for the terminal."""
    pen_changes = compress(count(1), map(ne, pens, pens[1:]))
    runs = pairwise([0, *pen_changes, len(pens)])
    return Strip([Segment("".join(letters[x:end]), style(pens[x], depth)) for x, end in runs], len(letters))


@lru_cache(maxsize=512)
def _painted(
    size: Size, look: Look, depth: Depth, draw: Callable[..., None], arguments: tuple[Hashable, ...]
) -> Canvas:
    canvas = Canvas(size, look, depth)
    draw(canvas, *arguments)
    return canvas
