"""What the open tiles score."""

from typing import Any, TypeVar

from shutbox.engine.box_rules import BoxRules
from shutbox.engine.tiles import FRONT_ROW, each, number_on

Board = TypeVar("Board")


def score(rules: BoxRules, board: Board) -> Board:
    """What a board scores. It also takes the solver's array of boards; hence arithmetic in place of an `if`."""
    tiles: Any = board
    running: Any = 0
    for tile in reversed(each(rules.box)):
        number = number_on(tile)
        if rules.scoring == "sum":
            gain_if_open = number * (rules.rows if tile & FRONT_ROW else 1)
        elif rules.scoring == "digits":
            gain_if_open = running * (10 ** len(str(number)) - 1) + number
        else:
            gain_if_open = 1  # The tiles are counted.
        is_open = (tiles & tile) != 0
        running = running + is_open * gain_if_open
    total: Board = running
    return total
