"""Plain recursive solvers in exact fractions. They share nothing with the real one but the engine."""

from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import product

from shutbox.engine.dice import dice_allowed
from shutbox.engine.moves import legal_moves
from shutbox.engine.scoring import score


def rolls(count):
    return list(product(range(1, 7), repeat=count))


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
        ways = Counter(tuple(sorted(faces)) for faces in rolls(count))
        weighted = ([times * x for x in self.after_roll(board, faces)] for faces, times in ways.items())
        return tuple(Fraction(sum(column), 6**count) for column in zip(*weighted, strict=True))

    def after_roll(self, board, faces):
        boards = [board ^ move for move in legal_moves(self.rules, board, faces)]
        if self.order:
            boards.sort(key=lambda left: -self.order.value(left)[0])
        return max(map(self.value, boards), key=lambda vector: vector[0]) if boards else self.payoff(board)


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
