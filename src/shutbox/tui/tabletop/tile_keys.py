"""The key that picks each tile, and the tiles' names at the table."""

import re
from dataclasses import replace
from functools import lru_cache

from shutbox.engine.rules import Rules
from shutbox.engine.tiles import Tiles, back, front, label
from shutbox.tui.tabletop.views import Frame, PickerView

# Letters, because punctuation moves about between keyboard layouts. The c and the h are the coach's and the hint's.
_HIGH_KEYS = "xyz"
_BACK_KEYS = "abdefgijk"
TILE_KEYS = f"123456789{_HIGH_KEYS}{_BACK_KEYS}"


@lru_cache(maxsize=8)
def tile_keys(rules: Rules) -> dict[str, Tiles]:
    """Each key with its tile, a row at a time from the left."""
    numbers = range(1, rules.tiles + 1)
    keys = {str(number) if number < 10 else _HIGH_KEYS[number - 10]: front(number) for number in numbers}
    if rules.rows == 2:
        keys |= {key: back(number) for key, number in zip(_BACK_KEYS, reversed(numbers), strict=False)}
    return keys


def lettered_tile_actions(rules: Rules, board: Tiles) -> dict[str, str]:
    """For the list of actions: the one that picks each open tile whose key is a letter, with its words."""
    lettered = [tile for key, tile in tile_keys(rules).items() if key.isalpha() and tile & board]
    return {f"tile({tile})": with_keys(f"Pick {label(tile)}.", rules) for tile in lettered}


def picker_with_keys(picker: PickerView, rules: Rules) -> PickerView:
    """The moves and the news, with every back tile named by its key."""
    entries = tuple(entry._replace(text=with_keys(entry.text, rules)) for entry in picker.entries)
    return replace(picker, entries=entries, news=tuple(with_keys(line, rules) for line in picker.news))


def with_back_tile_keys(frame: Frame) -> Frame:
    """The frame with every back tile in its words named by its key."""
    rules = frame.rack.rules
    if rules.rows == 1:
        return frame
    return replace(
        frame,
        tray=replace(frame.tray, aside=with_keys(frame.tray.aside, rules)),
        prompt=frame.prompt._replace(text=with_keys(frame.prompt.text, rules)),
        picker=picker_with_keys(frame.picker, rules),
    )


def with_keys(text: str, rules: Rules) -> str:
    """The text with `5b` spelled out as `back 5 (f)`. Typed at the table, `5b` would pick two other tiles."""
    return re.sub(rf"\b([1-{rules.tiles}])b\b", lambda tile: _back_tile(int(tile[1]), rules), text)


def _back_tile(number: int, rules: Rules) -> str:
    return f"back {number} ({_BACK_KEYS[rules.tiles - number]})"
