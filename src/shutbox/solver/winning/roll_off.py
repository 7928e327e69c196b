"""Who will start, seen from any moment of the roll-off."""

from collections import Counter
from dataclasses import replace
from itertools import product
from math import comb

from shutbox.engine.game import Game

_WAYS_IN_36 = Counter(map(sum, product(range(1, 7), repeat=2)))


def as_started_by(game: Game, seat: int) -> Game:
    """The game as it will be if this seat wins the roll-off."""
    return replace(game, contenders=(), contenders_rolls=(), seat=seat, starter=seat)


def starting_chances(game: Game) -> dict[int, float]:
    """Each contender's chance to win the roll-off. Those who tie roll again, so each of them has an equal chance."""
    rolls = game.contenders_rolls
    waiting = game.contenders[len(rolls) :]
    highest = max(rolls, default=0)
    leaders = [seat for seat, roll in zip(game.contenders, rolls, strict=False) if roll == highest]

    level = _WAYS_IN_36[highest] / 36
    below = sum(ways for total, ways in _WAYS_IN_36.items() if total < highest) / 36
    for_each_leader = 0.0
    if leaders:
        for joining in range(len(waiting) + 1):
            chance = comb(len(waiting), joining) * level**joining * below ** (len(waiting) - joining)
            for_each_leader += chance / (len(leaders) + joining)
    for_each_waiting = (1 - for_each_leader * len(leaders)) / len(waiting)
    return dict.fromkeys(leaders, for_each_leader) | dict.fromkeys(waiting, for_each_waiting)
