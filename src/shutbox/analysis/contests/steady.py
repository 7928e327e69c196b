"""The chances of any number of players who all play *steadily*: for a low score in every box.

Such a player ignores the others, so without passed dice everyone's total grows independently. Each total is followed
on its own, round by round, and the totals are compared only where the game can end:

- After a known number of rounds, the lowest total wins. If shutting wins on the spot, whoever shuts first does.
- A knockout is won by whoever goes out last, and among those who go out together by the lowest total.
- `until` is won by the lowest total, in the first round after which not all are below the limit.

A match with a limit has no last round, so it is followed until the chance that it is still going is lost in rounding.
"""

from functools import lru_cache
from math import inf

import numpy as np

from shutbox.analysis.boards import Floats
from shutbox.analysis.checkpoints import report_progress
from shutbox.analysis.contests.steady_size import NEGLIGIBLE, most_rounds_to_come, rounds_to_come
from shutbox.analysis.contests.steady_turn import steady_turn
from shutbox.analysis.contests.tallies import Tally, lowest_shares
from shutbox.engine.game import Game
from shutbox.engine.names import MOST_PLAYERS
from shutbox.engine.rules import Rules
from shutbox.engine.scoring import score

_LONG_WORK = 10**5
"""Rounds times points. Less is over in a moment, and is asked for at every position, so it reports no progress."""


def steady_shares(game: Game) -> tuple[float, ...]:
    """Each seat's share of the win before a roll, in a game in play that has no `steady_obstacle`."""
    rules, rounds = game.rules, rounds_to_come(game)
    if rules.is_one_round and rules.shut_wins:
        shares = _when_shutting_wins(game)
    elif rounds is None:
        shares = _up_to_the_limit(game)
    else:
        shares = _after_rounds(game, rounds)
    by_seat = np.zeros(len(game.players))
    by_seat[list(game.seats_in)] = shares.clip(0, 1)
    return tuple(by_seat.tolist())


def _totals_after_this_round(game: Game, *, with_shut: bool = True) -> list[Tally]:
    """A tally for each seat that is in, counted from the lowest total so far."""
    rules, lowest = game.rules, min(game.totals[seat] for seat in game.seats_in)
    # Totals can outgrow 64 bits, so a gap that cannot be closed is cut down to the smallest such gap.
    rounds = rounds_to_come(game)
    widest_gap = inf if rounds is None else (rounds + 1) * score(rules, rules.fresh_board) + 1
    tallies = []
    for seat in game.seats_in:
        to_come = Tally.certain(0)
        if game.scores[seat] is None:
            to_come = steady_turn(rules).counted(game.boards[seat], game.head_starts[seat], with_shut=with_shut)
        gap = int(min(game.totals[seat] - lowest, widest_gap))
        tallies.append(Tally(to_come.points + gap, to_come.chances))
    return tallies


def _when_shutting_wins(game: Game) -> Floats:
    shares = lowest_shares(_totals_after_this_round(game, with_shut=False))
    playing = [game.seat, *game.seats_to_come]
    shutting = np.array([steady_turn(game.rules).endings(game.boards[seat]).shut_on_roll for seat in playing])
    # In the order that they happen: a roll each and round again, or each player's whole turn.
    chances_in_order = shutting.T if game.rules.alternate else [shutting.sum(axis=1)]
    not_yet = np.ones(len(playing))
    for chances in chances_in_order:
        for place, seat in enumerate(playing):
            shares[game.seats_in.index(seat)] += chances[place] * np.delete(not_yet, place).prod()
            not_yet[place] -= chances[place]
    return shares


def _after_rounds(game: Game, rounds: int) -> Floats:
    later = [_sum_of_boxes(game.rules, game.head_starts[seat], rounds) for seat in game.seats_in]
    return lowest_shares([now.plus(more) for now, more in zip(_totals_after_this_round(game), later, strict=True)])


@lru_cache(maxsize=MOST_PLAYERS)
def _sum_of_boxes(rules: Rules, head_start: int, boxes: int) -> Tally:
    box, total = steady_turn(rules).counted(rules.fresh_board, head_start), Tally.certain(0)
    for number in range(1, boxes + 1):
        total = total.plus(box)
        if boxes * boxes * len(box.points) > _LONG_WORK:
            report_progress((number / boxes) ** 2)
    return total


def _up_to_the_limit(game: Game) -> Floats:
    rules, most_rounds = game.rules, most_rounds_to_come(game) or 0
    limit = (rules.knockout or rules.until or 0) - min(game.totals[seat] for seat in game.seats_in)
    boxes = [steady_turn(rules).counted(rules.fresh_board, game.head_starts[seat]) for seat in game.seats_in]
    # Each tally leaves out the cases in which its player reached the limit in an earlier round.
    totals = _totals_after_this_round(game)
    shares, out_earlier = np.zeros(len(totals)), np.zeros(len(totals))
    is_long = most_rounds * limit > _LONG_WORK
    for number in range(most_rounds + 1):
        below, reaching = zip(*(total.split_at(limit) for total in totals), strict=True)
        chances_below = np.array([tally.chance for tally in below])
        if rules.knockout:
            shares += lowest_shares(reaching, out_earlier)
            out_earlier += [tally.chance for tally in reaching]
            still_going = np.sort(chances_below)[-2:].prod()
        else:
            shares += lowest_shares(totals) - lowest_shares(below)
            still_going = chances_below.prod()
        if still_going < NEGLIGIBLE:
            break
        totals = [tally.plus(box) for tally, box in zip(below, boxes, strict=True)]
        if is_long:
            report_progress(number / most_rounds)
    if is_long:
        report_progress(1)
    if rules.knockout:  # Whoever is still in has outlasted the others.
        shares += [chance * np.delete(out_earlier, place).prod() for place, chance in enumerate(chances_below)]
    return shares
