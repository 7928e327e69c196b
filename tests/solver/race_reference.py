"""A race's box by itself, in exact fractions, and random rules for one. It shares only the engine with the solver."""

from fractions import Fraction
from functools import cache
from typing import NamedTuple

from shutbox import Rules, Shut, Take
from shutbox.engine.dice import dice_allowed
from tests.solver.reference import WAYS, moves_on

KINDS = ["split", "split", "split", "faces", "pair", "sum", "difference", "product", "quotient"]
ONE_DIE = ["high-shut", "low-total", "under-six", "only-one", "never", "always"]


def random_box(random, tiles, **options):
    """Rules under which a fresh box has this many tiles open. Many of them have boards that are stuck."""
    start = sorted(random.sample(range(1, 8), tiles))
    drawn = {
        "tiles": 7,
        "start": start,
        "moves": random.sample(KINDS, random.randint(1, 2)),
        "max_tiles": random.choice([None, None, None, 1, 2]),
        "first_tile": random.choice([None, None, random.choice(start)]),
        "one_die": random.choice(ONE_DIE),
        "one_die_forced": random.random() < 0.3,
        "one_die_exact": random.random() < 0.3,
        "unlucky_seven": random.random() < 0.3,
        "doubles_end": random.random() < 0.3,
        "scoring": random.choice(["sum", "count", "digits"]),
        "shut_wins": random.random() < 0.5,
        "roll_off": False,
    }
    return Rules(**drawn | options)


class Outlook(NamedTuple):
    """The chance of ever shutting the box, and the average number of rolls until it is shut or stuck."""

    shut: Fraction
    rolls: Fraction


def best_first(outlook):
    """A key for sorting: the chance of shutting comes first, and then few rolls."""
    return -outlook.shut, outlook.rolls


class RaceBox:
    """Best play for a box by itself."""

    def __init__(self, rules):
        self.rules = rules
        self.outlook, self.live_rolls = cache(self.outlook), cache(self.live_rolls)
        self.after_choice = cache(self.after_choice)

    def live_rolls(self, board, count):
        """The chance of each roll of this many dice that has a move."""
        every = WAYS[count].items()
        return {faces: Fraction(ways, 6**count) for faces, ways in every if moves_on(self.rules, board, faces)}

    def live_dice(self, board):
        """The numbers of dice that can have a move, two first. A box with none is stuck."""
        return [count for count in reversed(dice_allowed(self.rules, board)) if self.live_rolls(board, count)]

    def outlook(self, board):
        if not board:
            return Outlook(Fraction(1), Fraction(0))
        by_dice = [self._rolling_until_a_move(board, count) for count in self.live_dice(board)]
        return min(by_dice, key=best_first, default=Outlook(Fraction(0), Fraction(0)))

    def best_board(self, board, faces):
        """What the best move leaves; among equals, the highest move. Without a move the board stays as it is."""
        left = [board ^ move for move in moves_on(self.rules, board, faces)]
        return min(left, key=lambda kept: best_first(self.outlook(kept)), default=board)

    def after_choice(self, board, choice):
        """The outlook of making this move, taking these dice or rolling this many once, and then playing best."""
        if isinstance(choice, Shut):
            return self.outlook(board ^ choice.mask)
        if isinstance(choice, Take):
            return self._one_roll(board, {choice.faces: 1})
        if not self.live_dice(board):  # The roll that ends a stuck box is not counted.
            return self.outlook(board)
        return self._one_roll(board, {faces: Fraction(ways, 6**choice) for faces, ways in WAYS[choice].items()})

    def boards(self, start):
        """Every board with a tile open that play can reach from this one."""
        found, waiting = set(), [start]
        while waiting:
            if (board := waiting.pop()) and board not in found:
                found.add(board)
                rolls = [faces for count in self.live_dice(board) for faces in self.live_rolls(board, count)]
                waiting += [board ^ move for faces in rolls for move in moves_on(self.rules, board, faces)]
        return sorted(found)

    def _rolling_until_a_move(self, board, count):
        live = self.live_rolls(board, count)
        return Outlook(*(figure / sum(live.values()) for figure in self._one_roll(board, live)))

    def _one_roll(self, board, chances):
        after = [(chance, self.outlook(self.best_board(board, faces))) for faces, chance in chances.items()]
        return Outlook(
            shut=sum(chance * outlook.shut for chance, outlook in after),
            rolls=1 + sum(chance * outlook.rolls for chance, outlook in after),
        )


race_box = cache(RaceBox)
