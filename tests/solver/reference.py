"""Plain recursive solvers in exact fractions. They share nothing with the real one but the engine."""

from collections import Counter
from fractions import Fraction
from functools import cache, lru_cache
from itertools import product
from math import lcm
from operator import mul

from shutbox.engine.dice import dice_allowed
from shutbox.engine.moves import legal_moves
from shutbox.engine.scoring import score


def rolls(count):
    return list(product(range(1, 7), repeat=count))


WAYS = {count: Counter(tuple(sorted(faces)) for faces in rolls(count)) for count in (1, 2)}
moves_on = lru_cache(maxsize=2**16)(legal_moves)
"""Each goal, and each score to beat, asks about the same positions."""


class Reference:
    """`payoff(board)` is a vector. Play maximises its first entry, and takes the first of equals in `order`."""

    def __init__(self, rules, payoff, order=None):
        self.rules, self.payoff, self.order = rules, cache(payoff), order
        self.value, self.with_dice = cache(self.value), cache(self.with_dice)

    def value(self, board):
        if not board:
            return self.payoff(board)
        counts = dice_allowed(self.rules, board)[::-1]
        if self.order:
            counts = sorted(counts, key=lambda count: -self.order.with_dice(board, count)[0])
        return max((self.with_dice(board, count) for count in counts), key=lambda vector: vector[0])

    def with_dice(self, board, count):
        vectors = [self.after_roll(board, faces) for faces in WAYS[count]]
        return tuple(_weighted_mean(column, WAYS[count].values()) for column in zip(*vectors, strict=True))

    def after_roll(self, board, faces):
        boards = [board ^ move for move in moves_on(self.rules, board, faces)]
        if self.order and len(boards) > 1:
            boards.sort(key=lambda left: -self.order.value(left)[0])
        return max(map(self.value, boards), key=lambda vector: vector[0]) if boards else self.payoff(board)


def _weighted_mean(values, weights):
    """In whole numbers, since adding fractions one by one takes most of a test's time."""
    common = lcm(*(value.denominator for value in values))
    numerators = (value.numerator * (common // value.denominator) for value in values)
    return Fraction(sum(map(mul, numerators, weights)), common * sum(weights))


@lru_cache(maxsize=1)
def for_score(rules):
    return Reference(rules, lambda board: (-score(rules, board),))


def for_shutting(rules):
    return Reference(rules, lambda board: (int(not board),))


def for_beating(rules, rival):
    def payoff(board):
        return (Fraction(1, 2) if score(rules, board) == rival else int(score(rules, board) < rival),)

    return Reference(rules, payoff)


def win_shares(rules, players):
    """Each place's share and then the chance of a tie. The state is every score so far, with nothing merged."""
    order = for_score(rules)

    @cache
    def shares(scores):
        if len(scores) == players or (rules.shut_wins and 0 in scores):
            winners = [place for place, points in enumerate(scores) if points == min(scores)]
            return (*(Fraction(place in winners, len(winners)) for place in range(players)), int(len(winners) > 1))

        def payoff(board):
            everyone = shares((*scores, score(rules, board)))
            return (everyone[len(scores)], *everyone)

        return Reference(rules, payoff, order).value(rules.fresh_board)[1:]

    return shares(())
