"""The yardstick for the solver: the chance to shut twelve tiles, by plain memoised recursion over sets."""

from functools import cache
from itertools import combinations

NUMBERS = frozenset(range(1, 13))
CHANCES = {
    1: dict.fromkeys(range(1, 7), 1 / 6),
    2: {total: min(total - 1, 13 - total) / 36 for total in range(2, 13)},
}


def plain_recursion():
    sets = [frozenset(tiles) for size in (1, 2, 3, 4) for tiles in combinations(NUMBERS, size)]
    adding_to = {total: [] for total in NUMBERS}
    for tiles in sets:
        adding_to.get(sum(tiles), []).append(tiles)

    @cache
    def shut_chance(still_open):
        if not still_open:
            return 1.0
        after = {
            total: max((shut_chance(still_open - move) for move in moves if move <= still_open), default=0.0)
            for total, moves in adding_to.items()
        }
        dice = (1, 2) if max(still_open) <= 6 else (2,)
        return max(sum(chance * after[total] for total, chance in CHANCES[count].items()) for count in dice)

    return shut_chance(NUMBERS)
