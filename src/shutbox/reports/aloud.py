"""Words for the signs that a screen reader skips or misreads, as `ascii.py` has stand-ins for those a font lacks.

The table and plain mode share their sentences. Plain mode puts each through `spoken` on the way out.
"""

import re
from collections.abc import Callable, Iterable

_NUMBER_WORDS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_LARGE_NUMBERS = {"M": "million", "B": "billion", "T": "trillion", "Q": "quadrillion"}

_TILE = r"\b\d{1,2}b?\b"
_MOVE = rf"{_TILE}(?: \+ {_TILE})*"
_QUOTATION = r"(?<!\w)'[^'\n]*'(?!\w)"


def in_words(count: int) -> str:
    """`three`, which is not mistaken for a tile. Above ten it is digits."""
    return _NUMBER_WORDS[count] if count < len(_NUMBER_WORDS) else f"{count:,}"


def one_of(choices: Iterable[str]) -> str:
    """`7; or 6 and 1; or 4 and 3`: it is the word that parts them, since the semicolon may not be heard."""
    return "; or ".join(choices)


def _list_of_moves(found: re.Match[str]) -> str:
    return one_of(re.split(", | or ", found[0])) if "+" in found[0] else found[0]


def _board_by_rows(found: re.Match[str]) -> str:
    """In `2 back 3 5`, nobody could hear which row the 5 is in."""
    tiles = found[0].split()
    front = " ".join(tile for tile in tiles if not tile.endswith("b"))
    back = " ".join(tile.removesuffix("b") for tile in tiles if tile.endswith("b"))
    if not back:
        return front
    return f"front row {front} and back row {back}" if front else f"back row {back}"


_REWRITES: tuple[tuple[str, str | Callable[[re.Match[str]], str]], ...] = (
    (rf"{_MOVE}(?:, {_MOVE})* or {_MOVE}", _list_of_moves),  # 8, 7 + 1 or 6 + 2
    (rf"{_TILE}(?: {_TILE})+", _board_by_rows),  # 2 3b 5
    (r"(?<=[\db]) \+ (?=[\db +]+ (?:=|is \d))", " plus "),  # 3 + 5 = 8
    (r"(?<=[\db]) \+ (?=\d)", " and "),  # The move 7 + 1
    (r"\bTile (\d+)b\b", r"Back tile \1"),
    (r"(?<!written )\b(?:tile )?(\d{1,2})b\b", r"back \1"),
    (r"\b(back \d+(?:,| and| plus)) (\d+)\b(?!\.\d)", r"\1 front \2"),  # Or both would sound like back tiles.
    (r"(?<=\d) = \? or ", " is what, or "),
    (r"(?<=\d) = \?", " is what?"),
    (r"(?<=\d) = (?=\d)", ", which is "),
    (r"(?<=\d) × (?=\d)", " times "),
    (r"(?<!\S)− ?(?=\d)", "minus "),
    (r"(?<!\S)\+(?=\d)", "plus "),
    (r"(?<!\S)<(?=\d)", "under "),
    (r"(?<!\S)>(?=\d)", "over "),
    (r"(?<=\d)\.(\d+)([MBTQ])\b", lambda found: f".{found[1]} {_LARGE_NUMBERS[found[2]]}"),  # 12.3M
    (r" · ", ", "),
    (r"★ ", ""),
)


def spoken(text: str, names: Iterable[str] = (), *, is_about_sums: bool = False) -> str:
    """The text with words for its signs. These names, and input that is quoted back, stay as they were written.

    `7 + 1` is the move "7 and 1", unless its result follows or the whole text `is_about_sums`.
    """
    with_signs = sorted((name for name in names if _rewritten(f" {name} ") != f" {name} "), key=len, reverse=True)
    kept = "|".join([*map(re.escape, with_signs), _QUOTATION])
    parts = re.split(f"({kept})", text)  # Every second part is one that is kept.
    return "".join(part if index % 2 else _rewritten(part, is_about_sums) for index, part in enumerate(parts))


def _rewritten(text: str, is_about_sums: bool = False) -> str:
    if is_about_sums:
        text = text.replace(" + ", " plus ")
    for pattern, words in _REWRITES:
        text = re.sub(pattern, words, text)
    return text
