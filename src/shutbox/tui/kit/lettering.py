"""Big numerals, drawn with half blocks from a font five pixels high."""

from functools import cache

_LETTERS = "0123456789AJQ+−×=il"
"""The last two are slim ones, which let 10, 11 and 12 fit a narrow tile."""
_SLIM = {"10": "l0", "11": "il", "12": "l2"}
_FONT = """
### .#. ### ### #.# ### ### ### ### ### .#. ..# .#. ... ... ... ... #. #
#.# ##. ..# ..# #.# #.. #.. ..# #.# #.# #.# ..# #.# .#. ... #.# ### #. #
#.# .#. ### ### ### ### ### ..# ### ### ### ..# #.# ### ### .#. ... #. #
#.# .#. #.. ..# ..# ..# #.# ..# #.# ..# #.# #.# ##. .#. ... #.# ### #. #
### ### ### ### ..# ### ### ..# ### ### #.# ### .## ... ... ... ... #. #
"""
_ASCII_FONT = r"""
._. ... ._. ._. ... ._. ._. ._. ._. ._. ._. ... ._. ... ... ... ... .. .
|.| /|. ._| ._| |_| |_. |_. ..| |_| |_| |_| ..| |.| _|_ ___ \./ ___ |. |
|_| .|. |_. ._| ..| ._| |_| ..| |_| ._| |.| |_| |_\ .|. ... /.\ --- |. |
"""
_HALF_BLOCKS = {"..": " ", "#.": "▀", ".#": "▄", "##": "█"}


def _rows(text: str, font: str) -> list[str]:
    places = [_LETTERS.index(letter) for letter in text]
    return [".".join(line.split()[place] for place in places) for line in font.strip().splitlines()]


@cache
def numeral(text: str, scale: int, ascii_only: bool = False) -> list[str]:
    """The lines of `text`: one at scale 0, three at scale 1, five at scale 2."""
    if scale == 0:
        return [text]
    if scale == 1 and ascii_only:
        return [row.replace(".", " ") for row in _rows(_SLIM.get(text, text), _ASCII_FONT)]
    if scale == 2:
        stretch = 2 if len(text) == 1 else 1
        return [row.replace(".", " " * stretch).replace("#", "█" * stretch) for row in _rows(text, _FONT)]
    pixels = _rows(_SLIM.get(text, text), _FONT)
    pixels.insert(0, "." * len(pixels[0]))
    pairs = zip(pixels[::2], pixels[1::2], strict=True)
    return ["".join(_HALF_BLOCKS[a + b] for a, b in zip(upper, lower, strict=True)) for upper, lower in pairs]


def can_enlarge(text: str) -> bool:
    """Whether this is a sum that the font can draw."""
    return all(letter in _LETTERS and not letter.isalpha() for letter in text)
