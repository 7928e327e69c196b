"""What the open tiles score."""

from functools import lru_cache
from typing import Any, TypeVar

from shutbox.engine.rules import Rules
from shutbox.engine.tiles import FRONT_ROW, Tiles, each, number_on

Board = TypeVar("Board")


@lru_cache(maxsize=64)
def _tile_scores(rules: Rules) -> list[tuple[Tiles, int, int]]:
    """`(tile, scale, points)` in rising order: an open tile turns a score into `score * scale + points`."""
    scores = []
    for tile in reversed(each(rules.box)):
        number = number_on(tile)
        scale, points = {
            "sum": (1, number * (rules.rows if tile & FRONT_ROW else 1)),
            "digits": (10 ** len(str(number)), number),
            "count": (1, 1),
        }[rules.scoring]
        scores.append((tile, scale, points))
    return scores


def score(rules: Rules, board: Board) -> Board:
    """What a board scores. It also takes the solver's array of boards; hence arithmetic in place of an `if`."""
    tiles: Any = board
    running: Any = 0
    for tile, scale, points in _tile_scores(rules):
        is_open = (tiles & tile) != 0
        gain_if_open = running * (scale - 1) + points if scale > 1 else points
        running = running + is_open * gain_if_open
    total: Board = running
    return total
