"""Big lettering, from a font five pixels high, and stars to go with it. At scale 1 a pixel is half a cell."""

from functools import lru_cache

from textual.geometry import Region

from shutbox.text.tables import cropped
from shutbox.tui.kit.canvas import Canvas
from shutbox.tui.kit.picture import Picture

_FONTS = {
    "0123456789+−×=?!-.'": """
### .#. ### ### #.# ### ### ### ### ### ... ... ... ... ### # .. . #
#.# ##. ..# ..# #.# #.. #.. ..# #.# #.# .#. ... #.# ### ..# # .. . #
#.# .#. ### ### ### ### ### ..# ### ### ### ### .#. ... .## # ## . .
#.# .#. #.. ..# ..# ..# #.# ..# #.# ..# .#. ... #.# ### ... . .. . .
### ### ### ### ..# ### ### ..# ### ### ... ... ... ... .#. # .. # .
""",
    "ABCDEFGHIJKLM": """
.#. ##. .## ##. ### ### .### #.# ### ..# #..# #.. #...#
#.# #.# #.. #.# #.. #.. #... #.# .#. ..# #.#. #.. ##.##
### ##. #.. #.# ##. ##. #.## ### .#. ..# ##.. #.. #.#.#
#.# #.# #.. #.# #.. #.. #..# #.# .#. #.# #.#. #.. #...#
#.# ##. .## ##. ### #.. .### #.# ### .#. #..# ### #...#
""",
    "NOPQRSTUVWXYZ ": """
#..# .##. ##. .##. ##. .## ### #.# #...# #...# #.# #.# ### .
##.# #..# #.# #..# #.# #.. .#. #.# #...# #...# #.# #.# ..# .
#.## #..# ##. #..# ##. .#. .#. #.# .#.#. #.#.# .#. .#. .#. .
#..# #..# #.. #.#. #.# ..# .#. #.# .#.#. ##.## #.# .#. #.. .
#..# .##. #.. .#.# #.# ##. .#. ### ..#.. #...# #.# .#. ### .
""",
    "÷": ".#.\n...\n###\n...\n.#.",
    "il": "#. #\n" * 5,  # Slim ones, which let 10, 11 and 12 fit a narrow tile.
}
_ASCII_FONT = {
    "0123456789AJQil": r"""
._. ... ._. ._. ... ._. ._. ._. ._. ._. ._. ... ._. .. .
|.| /|. ._| ._| |_| |_. |_. ..| |_| |_| |_| ..| |.| |. |
|_| .|. |_. ._| ..| ._| |_| ..| |_| ._| |.| |_| |_\ |. |
"""
}
_SLIM = {"10": "l0", "11": "il", "12": "l2"}
_HALF_BLOCKS = {"..": " ", "#.": "▀", ".#": "▄", "##": "█"}
_STAR = ("...#...", "..###..", "#######", ".#####.", ".##.##.", ".#...#.")
_STAR_PITCH, _STAR_ROWS = 8, 3


def _glyphs(fonts: dict[str, str]) -> dict[str, tuple[str, ...]]:
    glyphs: dict[str, tuple[str, ...]] = {}
    for letters, drawing in fonts.items():
        rows = [line.split() for line in drawing.strip().splitlines()]
        glyphs.update(zip(letters, zip(*rows, strict=True), strict=True))
    return glyphs


_GLYPHS, _ASCII_GLYPHS = _glyphs(_FONTS), _glyphs(_ASCII_FONT)


class Title(Picture[str]):
    """Words as large as there is room for."""

    def draw(self, canvas: Canvas, view: str) -> None:
        write_big(canvas, canvas.area, view, "accent")


def write_big(canvas: Canvas, room: Region, text: str, ink: str, most: int = 4) -> None:
    """Write in the middle of a region, as large as fits, and in plain text if big lettering will not do."""
    canvas.write_centred(room, largest_lines(canvas, text, room, most) or [cropped(text, room.width)], ink, bold=True)


def largest_lines(canvas: Canvas, text: str, room: Region, most: int = 4) -> list[str]:
    """The text in the largest capitals that fit, or none if the font lacks a letter or there is no room."""
    smallest = big_lines(text.upper(), 1)
    if not smallest:
        return []
    scale = min(most, room.width // len(smallest[0]), 2 * room.height // 5)
    if canvas.look.ascii:  # It has no half cells, and its small font can be read only on a tile.
        scale -= scale % 2
    return big_lines(text.upper(), scale) if scale > 0 else []


def numeral(text: str, scale: int, ascii_only: bool = False) -> list[str]:
    return big_lines(_SLIM.get(text, text) if scale else text, scale, ascii_only)


@lru_cache(maxsize=256)
def big_lines(text: str, scale: int, ascii_only: bool = False) -> list[str]:
    """The lines of `text`: one at scale 0, three at scale 1, five at scale 2. Empty if the font lacks a letter."""
    if scale == 0:
        return [text]
    glyphs = _ASCII_GLYPHS if ascii_only and scale == 1 else _GLYPHS
    if not text or not set(text) <= set(glyphs):
        return []
    rows = [".".join(parts) for parts in zip(*(glyphs[letter] for letter in text), strict=True)]
    if glyphs is _ASCII_GLYPHS:
        return [row.replace(".", " ") for row in rows]
    pixels = ["".join(pixel * scale for pixel in row) for row in rows for _ in range(scale)]
    if len(pixels) % 2:
        pixels.insert(0, "." * len(pixels[0]))
    pairs = zip(pixels[::2], pixels[1::2], strict=True)
    return ["".join(_HALF_BLOCKS[a + b] for a, b in zip(upper, lower, strict=True)) for upper, lower in pairs]


def draw_stars(canvas: Canvas, area: Region, count: int, *, centred: bool = False) -> None:
    """A row of stars, as large as will fit. Too many for a row are given as one star and their number."""
    large_width = count * _STAR_PITCH - 1
    if area.height >= _STAR_ROWS and large_width <= area.width and not canvas.outlined:
        left = area.x + ((area.width - large_width) // 2 if centred else 0)
        for place in range(count):
            canvas.pixels(left + place * _STAR_PITCH, area.y, _STAR, {"#": "accent"})
        return
    row = " ".join("★" * count) if 2 * count <= area.width else f"★ × {count}"
    left = area.x + ((area.width - len(row)) // 2 if centred else 0)
    canvas.write(left, area.y + (1 if area.height >= _STAR_ROWS else 0), row, "accent", bold=True)
