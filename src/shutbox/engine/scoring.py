"""What the open tiles score."""

from shutbox.engine.rules import Rules
from shutbox.engine.tiles import FRONT_ROW, Tiles, each, number_on


def tile_score(rules: Rules, tile: Tiles) -> tuple[int, int]:
    """`(scale, points)`: taking the open tiles in rising order, each turns a score into `score * scale + points`.

    Every scoring has this form, which lets the solver score all boards at once by the same rule.
    """
    number = number_on(tile)
    match rules.scoring:
        case "digits":
            return 10 ** len(str(number)), number
        case "count":
            return 1, 1
        case _:
            return 1, number * (rules.rows if tile & FRONT_ROW else 1)


def score(rules: Rules, board: Tiles) -> int:
    running = 0
    for tile in reversed(each(board)):
        scale, points = tile_score(rules, tile)
        running = running * scale + points
    return running
