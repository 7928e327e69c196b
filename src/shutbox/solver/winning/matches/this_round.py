"""The round in play, solved from what each pair of totals is worth once it is over.

The tables hold only ordinary rounds. What sets this one apart is dealt with here: it may be the last, shutting the box
may win on the spot, or it may have been begun by somebody who has since left.
"""

from functools import lru_cache

import numpy as np

from shutbox.engine.game import Game, in_order_after
from shutbox.engine.rules import Rules
from shutbox.solver.boards import Floats, Indices
from shutbox.solver.winning.matches import sizes
from shutbox.solver.winning.matches.limit import LimitTable
from shutbox.solver.winning.matches.rounds import RoundsTable
from shutbox.solver.winning.matches.turns import SHARE, final_values, turns_of

_HOPELESS = 2**61
"""A lead that no match can undo. Any larger one would not fit an array."""


def other_seat(game: Game) -> int:
    """The seat that is still in and not on turn."""
    return next(seat for seat in game.seats_in if seat != game.seat)


def head_starts_of(game: Game) -> tuple[int, int]:
    """The head starts of the two who are still in, the smaller first."""
    smaller, larger = sorted(game.head_starts[seat] for seat in game.seats_in)
    return smaller, larger


def turn_payoffs(game: Game, figures: int) -> Floats:
    """What the end of this turn is worth to its player, by (offer, figure, score)."""
    turns, own, other = turns_of(game.rules), game.seat, other_seat(game)
    # Totals are counted from that of the player on turn, since only the lead and the room below a limit matter.
    own_totals = turns.net_scores(game.head_starts[own])
    other_total = min(max(game.totals[other] - game.totals[own], -_HOPELESS), _HOPELESS)
    if game.scores[other] is not None:
        return _after_reply(game, own, own_totals[:, None], np.array([other_total]), figures)[None, :, :, 0]

    other_totals = other_total + turns.net_scores(game.head_starts[other])

    def replies_to(totals: Indices) -> Floats:
        return turns.reply(_after_reply(game, other, other_totals[:, None], totals, figures))

    payoffs = turns.in_batches(replies_to, own_totals)
    if game.rules.shutting_wins:
        payoffs[:, :, 0] = final_values(np.array(1), figures)
    return payoffs


def _after_reply(game: Game, seat: int, own_totals: Indices, other_totals: Indices, figures: int) -> Floats:
    """What the end of the round is worth to `seat`, who replies, by (figure, own score, other's total)."""
    if game.is_deciding_round:
        values = final_values(other_totals - own_totals, figures)
        if game.rules.shutting_wins:
            values[:, 0] = final_values(np.array([1]), figures)
        return values

    next_starter = in_order_after(game.starter, game.seats_in)[0]
    if next_starter == seat:
        return _next_opening(game, seat, own_totals, other_totals, figures)
    values = _next_opening(game, next_starter, other_totals, own_totals, figures)
    values[SHARE] = 1 - values[SHARE]
    return values


def _next_opening(game: Game, seat: int, own_totals: Indices, other_totals: Indices, figures: int) -> Floats:
    """What the next round is worth to `seat`, who opens it."""
    rules, head_start = game.rules, game.head_starts[seat]
    if rules.rounds:
        rounds = _rounds_table(rules, head_starts_of(game), _has_made_up_lead(game), figures)
        return rounds.opening(game.round + 1, head_start, other_totals - own_totals)
    lowest_total = min(game.totals[player] for player in game.seats_in)
    table = _limit_table(rules, head_starts_of(game), sizes.room_to_solve(turns_of(rules), lowest_total))
    if figures > 1:
        table.add_ties()
    room = rules.limit - game.totals[game.seat]
    return table.opening(head_start, room - own_totals, room - other_totals)[:figures]


@lru_cache(maxsize=1)
def _rounds_table(rules: Rules, head_starts: tuple[int, int], any_lead: bool, figures: int) -> RoundsTable:
    assert rules.rounds
    turns = turns_of(rules)
    first_round = max(rules.rounds - sizes.most_rounds(turns) + 1, 2)
    return RoundsTable(turns, head_starts, first_round, any_lead=any_lead, figures=figures)


@lru_cache(maxsize=1)
def _limit_table(rules: Rules, head_starts: tuple[int, int], most_room: int) -> LimitTable:
    return LimitTable(turns_of(rules), head_starts, most_room)


def _has_made_up_lead(game: Game) -> bool:
    """Whether this round began with a lead that the earlier rounds cannot have built up, as `odds --totals` allows."""
    first, second = (game.totals[seat] - (game.scores[seat] or 0) for seat in game.seats_in)
    return abs(first - second) > (game.round - 1) * turns_of(game.rules).worst_score
