"""The `WinSolver` of two players who take whole turns, from the start or as the last two of a larger match.

The round in play is solved from what each pair of totals is worth once it is over. The tables hold only ordinary
rounds. What sets this one apart is dealt with here: it may be the last, shutting the box may win on the spot, or it may
have been begun by somebody who has since left.

**Size.** The limit is a size and never a time, so every machine gives the same answers. The size of a solve is its
states times the edges of the graph. A match that is too large as a whole is solved once what is left of it fits.
"""

from dataclasses import replace
from functools import lru_cache
from math import isqrt

import numpy as np

from shutbox.engine.flow import in_order_after
from shutbox.engine.game import Game
from shutbox.engine.rules import Rules
from shutbox.solver.graph import Floats, Indices
from shutbox.solver.policies import BoardValues
from shutbox.solver.turn import solved_turn
from shutbox.solver.winning.chances import ANY_FORMAT, Obstacle, shares_of_two
from shutbox.solver.winning.matches.later_rounds import LimitTable, RoundsTable
from shutbox.solver.winning.matches.turns import SHARE, TIE, Turns, final_values, turns_of

OPTIONS = ANY_FORMAT | {"pass-dice", "shut-doubles"}

MOST_WORK = 3 * 10**9
"""The largest size that is solved."""

_FEWEST_EDGES = 8_000
"""A smaller graph counts as this large, since every state takes memory however few its moves are."""

_LONGEST_SOLVED_WHOLE = 128
"""A match up to this limit has one table from start to finish."""

_MOST_SCORELESS = 0.99
"""A match with a limit is not solved if the players can make a round in which nobody scores likelier than this."""

_HOPELESS = 2**61
"""A lead that no match can undo. Any larger one would not fit an array."""


def covers(game: Game) -> bool:
    """Whether two are left."""
    return len(game.seats_in) == 2


def obstacle(game: Game) -> Obstacle | None:
    """What is left may be too large, or may all but never reach its limit."""
    rules, turns = game.rules, turns_of(game.rules)
    if len(turns.scores) > _most_states(turns):  # One round has a state for each score of its opening.
        return Obstacle.TOO_LARGE
    if game.is_deciding_round:
        return None
    if rules.rounds:
        return Obstacle.TOO_LARGE if rules.rounds - game.round > most_rounds(turns) else None
    if rules.contest.limit - min(game.totals[seat] for seat in game.seats_in) > most_room(turns):
        return Obstacle.TOO_LARGE
    if rules.contest.high_wins:  # Everyone wants points, and some roll gives them.
        return None
    return Obstacle.NO_END if _scoreless_chance(rules, _head_starts_of(game)) > _MOST_SCORELESS else None


def shares(game: Game) -> tuple[float, ...]:
    own = float(values(game).rows[solved_turn(game.rules).index(game.board)])
    return shares_of_two(game, own)


def values(game: Game) -> BoardValues:
    boards = tuple(game.rules.fresh_board if seat == game.seat else board for seat, board in enumerate(game.boards))
    return _turn_values(replace(game, boards=boards, faces=(), passed=(), log=()))


def tie_chance(game: Game) -> float:
    return float(turns_of(game.rules).opening(_turn_payoffs(game, figures=2)[..., None])[TIE, 0])


@lru_cache(maxsize=1)
def _turn_values(game: Game) -> BoardValues:
    """The boards' values in this turn. The game is as the turn began, so the whole turn shares one cache entry."""
    return turns_of(game.rules).board_values(_turn_payoffs(game, figures=1)[:, SHARE])


def _head_starts_of(game: Game) -> tuple[int, int]:
    """The head starts of the two who are still in, the smaller first."""
    smaller, larger = sorted(game.head_starts[seat] for seat in game.seats_in)
    return smaller, larger


def _turn_payoffs(game: Game, figures: int) -> Floats:
    """What the end of this turn is worth to its player, by (offer, figure, score)."""
    turns, own, other = turns_of(game.rules), game.seat, game.other_seat
    # Totals are counted from that of the player on turn, since only the lead and the room below a limit matter.
    other_total = min(max(game.totals[other] - game.totals[own], -_HOPELESS), _HOPELESS)
    if (scored := game.scores[other]) is not None:
        # The other's points are in their total already, but may yet be doubled.
        contest, is_shut = game.rules.contest, other in game.shutters
        factors = np.full((len(turns.scores), 1), contest.factor(is_shut=is_shut, is_any_shut=is_shut))
        factors[0] = contest.factor(is_shut=is_shut, is_any_shut=True)
        own_totals = turns.points(game.head_starts[own], is_other_shut=is_shut)[:, None]
        return _after_reply(game, own, own_totals, other_total + (factors - 1) * scored, figures)[None, :, :, 0]

    def replies_to(scores: Indices) -> Floats:
        own_totals, other_points = turns.round_points(game.head_starts[own], game.head_starts[other], scores)
        return turns.reply(_after_reply(game, other, other_total + other_points, own_totals, figures))

    payoffs = turns.in_batches(replies_to, np.arange(len(turns.scores)))
    if game.rules.shutting_wins:
        payoffs[:, :, 0] = final_values(np.array(1), figures)
    return payoffs


def _after_reply(game: Game, seat: int, own_totals: Indices, other_totals: Indices, figures: int) -> Floats:
    """What the end of the round is worth to `seat`, who replies, by (figure, own score, other's total)."""
    if game.is_deciding_round:
        worth = final_values(game.rules.contest.rank(other_totals - own_totals), figures)
        if game.rules.shutting_wins:
            worth[:, 0] = final_values(np.array([1]), figures)
        return worth

    next_starter = in_order_after(game.starter, game.seats_in)[0]
    if next_starter == seat:
        return _next_opening(game, seat, own_totals, other_totals, figures)
    worth = _next_opening(game, next_starter, other_totals, own_totals, figures)
    worth[SHARE] = 1 - worth[SHARE]
    return worth


def _next_opening(game: Game, seat: int, own_totals: Indices, other_totals: Indices, figures: int) -> Floats:
    """What the next round is worth to `seat`, who opens it."""
    rules, head_start = game.rules, game.head_starts[seat]
    if rules.rounds:
        rounds = _rounds_table(rules, _head_starts_of(game), _has_made_up_lead(game), figures)
        return rounds.opening(game.round + 1, head_start, other_totals - own_totals)
    lowest_total = min(game.totals[player] for player in game.seats_in)
    table = _limit_table(rules, _head_starts_of(game), room_to_solve(turns_of(rules), lowest_total))
    if figures > 1:
        table.add_ties()
    room = rules.contest.limit - game.totals[game.seat]
    return table.opening(head_start, room - own_totals, room - other_totals)[:figures]


@lru_cache(maxsize=1)
def _rounds_table(rules: Rules, head_starts: tuple[int, int], any_lead: bool, figures: int) -> RoundsTable:
    assert rules.rounds
    turns = turns_of(rules)
    first_round = max(rules.rounds - most_rounds(turns) + 1, 2)
    return RoundsTable(turns, head_starts, first_round, any_lead=any_lead, figures=figures)


@lru_cache(maxsize=1)
def _limit_table(rules: Rules, head_starts: tuple[int, int], room: int) -> LimitTable:
    return LimitTable(turns_of(rules), head_starts, room)


def _has_made_up_lead(game: Game) -> bool:
    """Whether this round began with a lead that the earlier rounds cannot have built up, as `odds --totals` allows."""
    first, second = (game.totals[seat] - (game.scores[seat] or 0) for seat in game.seats_in)
    return abs(first - second) > (game.round - 1) * turns_of(game.rules).most_points


def most_room(turns: Turns) -> int:
    """The most room below the limit that is solved: each pair of rooms is a state."""
    return isqrt(_most_states(turns) // _turns_in_a_state(turns))


def room_to_solve(turns: Turns, lowest_total: int) -> int:
    """How much room to solve for. Near the end of a long match, little is needed."""
    limit = turns.rules.contest.limit
    needed = limit if limit <= _LONGEST_SOLVED_WHOLE else limit - lowest_total
    # Rounding up to a power of two lets one table serve for many rounds.
    return min(2 ** needed.bit_length(), limit, most_room(turns))


def most_rounds(turns: Turns) -> int:
    """How many rounds after this one are solved: n of them have about n² states for each point of the worst round."""
    return isqrt(_most_states(turns) // (_turns_in_a_state(turns) * turns.most_points))


def _turns_in_a_state(turns: Turns) -> int:
    """An opening and a reply. With doubling there is a reply for each score, at about a third of the cost."""
    return 2 + len(turns.scores) // 3 if turns.doubles_other else 2


@lru_cache(maxsize=1)
def _scoreless_chance(rules: Rules, head_starts: tuple[int, int]) -> float:
    """How likely the players can make a round in which nobody scores, at most.

    It is the lower of the figures for the two starters, since they take it in turns to open.
    """
    turns = turns_of(rules)
    graph, is_offered = turns.solved.graph, turns.offer_of_throw > 0
    opening, reply = [], []
    for head_start in head_starts:
        no_score = turns.board_values((turns.points(head_start) == 0).astype(float)[None])
        by_throw = no_score.by_cell.reshape(-1, graph.throws)[graph.fresh]
        opening.append(float(no_score.rows[graph.fresh]))
        reply.append(float(by_throw[is_offered].max(initial=opening[-1])))
    return min(opening[0] * reply[1], opening[1] * reply[0])


def _most_states(turns: Turns) -> int:
    return MOST_WORK // max(len(turns.solved.graph.targets), _FEWEST_EDGES)
