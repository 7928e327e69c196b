"""The chances of any number of players who all play *steadily*: for a low score in every box.

Such a player ignores the others, so without passed dice everyone's total grows independently. Each total is followed
on its own, round by round, and the totals are compared only where the game can end:

- After a known number of rounds, the lowest total wins. If shutting wins on the spot, whoever shuts first does.
- A knockout is won by whoever goes out last, and among those who go out together by the lowest total.
- `until` is won by the lowest total, in the first round after which not all are below the limit. `target` is the
  same, with the highest.

A match with a limit has no last round, so it is followed until the chance that it is still going is lost in rounding.
A review asks about every position, so all those rounds are read at once from tables that the positions share. A match
that is too large for the tables is followed one round at a time.
"""

from collections.abc import Sequence
from functools import lru_cache
from math import ceil, inf
from typing import NamedTuple

import numpy as np

from shutbox.engine.game import Game
from shutbox.engine.names import MOST_PLAYERS
from shutbox.engine.rules import Rules
from shutbox.engine.scoring import score
from shutbox.engine.tiles import Tiles
from shutbox.solver.checkpoints import checkpoint, report_progress
from shutbox.solver.graph import Floats, Indices
from shutbox.solver.policies import best_decisions
from shutbox.solver.turn import solved_turn
from shutbox.solver.winning.chances import ANY_FORMAT, Obstacle, can_do
from shutbox.solver.winning.distributions import Distribution, first_column_shares, lowest_shares

_OPTIONS = ANY_FORMAT | {"alternate"}

_MOST_SUMS = 10**8
"""Players, times rounds, times the totals that one can carry into a round, times the scores of a box."""
_MOST_CELLS = 4 * 10**6
"""The size of the largest array."""
_MOST_TABLE_CELLS = 10**6
"""Players, times rounds, times totals, in a match whose rounds are all compared at once."""
_HIGHEST_TABLE_SCORE = 500
"""A table has a column for every number, which is wasted on `digits`, whose scores are few and far apart."""
_TABLE_STEP = 64
"""A table of sums grows in steps of this many boxes and totals, so that one serves for many rounds."""
_NEGLIGIBLE = 1e-17
"""A chance that the match is still going which is too small to change a share that is held in a float."""
_LONG_WORK = 10**5
"""Rounds times points. Less is over in a moment, and is asked for at every position, so it reports no progress."""
_BOARDS_KEPT = 32
"""Enough for every player's board and a fresh one."""


class _TurnEnds(NamedTuple):
    stuck: Distribution
    """The scores of the boxes that are not shut."""
    shut_on_roll: Floats
    """The chance that the box is shut by the next roll, by the one after, and so on."""


@lru_cache(maxsize=1)
def _steady_play(rules: Rules) -> tuple[Indices, Floats]:
    """By board and throw: where best play for a low score leads, and the chance of going there.

    Among equals it takes the highest move and two dice, as a hint does.
    """
    turn = solved_turn(rules)
    edges, one_die = best_decisions(turn.graph, turn.for_score)
    return turn.graph.targets[edges].reshape(len(one_die), -1), turn.graph.ways.T[1 - one_die] / 36


@lru_cache(maxsize=_BOARDS_KEPT)
def _endings(rules: Rules, board: Tiles) -> _TurnEnds:
    """How a turn ends from a board with a tile open."""
    boards = solved_turn(rules).graph.boards
    targets, chances = _steady_play(rules)
    size, shut_box = len(boards), boards.index(0)
    rolling, stuck = np.zeros(size), np.zeros(size)
    rolling[boards.index(board)] = 1
    shut_on_roll = np.zeros(rules.fresh_board.bit_count())
    for roll in range(board.bit_count()):  # Every move shuts a tile.
        checkpoint()
        reached = np.flatnonzero(rolling)
        moving = chances[reached] * rolling[reached, None]
        arrived = np.bincount(targets[reached].ravel(), moving.ravel(), 2 * size)
        rolling[:] = arrived[:size]
        stuck += arrived[size:]
        shut_on_roll[roll], rolling[shut_box] = rolling[shut_box], 0
    return _TurnEnds(Distribution.of(boards.scores, stuck), shut_on_roll)


@lru_cache(maxsize=_BOARDS_KEPT)
def _points(rules: Rules, board: Tiles, head_start: int, *, with_shut: bool = True) -> Distribution:
    """What the turn adds to a total. Without `with_shut`, the boxes that are shut are left out."""
    stuck, shut_on_roll = _endings(rules, board)
    points = rules.contest.points(np.append(np.maximum(stuck.points - head_start, 0), 0))
    return Distribution.of(points, np.append(stuck.chances, shut_on_roll.sum() if with_shut else 0))


def _rounds_to_come(game: Game) -> int | None:
    """How many rounds follow this one; None if that depends on the totals."""
    if game.is_last_round or game.rules.is_one_round:
        return 0
    return game.rules.rounds - game.round if game.rules.rounds else None


def steady_obstacle(game: Game) -> Obstacle | None:
    """Why the chances under steady play are not solved for this game in play."""
    rules, players = game.rules, len(game.seats_in)
    if not can_do(_OPTIONS, rules):
        return Obstacle.PASSED_DICE if can_do(_OPTIONS | {"pass-dice"}, rules) else Obstacle.UNKNOWN_OPTION
    scores, highest_score = len(solved_turn(rules).scores), score(rules, rules.fresh_board)
    rounds = _rounds_to_come(game)
    if rounds is None:
        limit = rules.contest.limit
        carried = limit - min(game.totals[seat] for seat in game.seats_in)
        if carried > _MOST_CELLS:
            return Obstacle.TOO_LARGE
        rounds = _most_rounds_to_come(game)
        if rounds is None:
            return Obstacle.NO_END
    else:
        carried = min(rounds * highest_score + 1, scores**rounds)

    pairs = carried * scores
    totals = min(pairs, carried + highest_score)
    is_too_large = players * (rounds + 1) * pairs > _MOST_SUMS or max(pairs, players**2 * totals) > _MOST_CELLS
    return Obstacle.TOO_LARGE if is_too_large else None


def _most_rounds_to_come(game: Game) -> int | None:
    """In a match with a limit: the rounds after which it is over, but for a negligible chance. None if it never is."""
    rules = game.rules
    limit = rules.contest.limit
    each = [_rounds_to_score(rules, game.head_starts[seat], limit - game.totals[seat]) for seat in game.seats_in]
    reaching_it = sorted(rounds for rounds in each if rounds is not None)
    needed = len(game.seats_in) - 1 if rules.knockout else 1
    return reaching_it[needed - 1] if len(reaching_it) >= needed else None


@lru_cache(maxsize=256)
def _rounds_to_score(rules: Rules, head_start: int, points: int) -> int | None:
    """The rounds that are all but certain to add up to `points`, by Chernoff's bound. None if no box ever scores."""
    if points <= 0:
        return 0
    box = _points(rules, rules.fresh_board, head_start)
    if not box.points.any():
        return None
    rates = np.geomspace(1e-4, 4, 30)
    shrinks_by = -np.log1p(np.maximum(np.expm1(-np.outer(rates, box.points)) @ box.chances, -0.999))
    return ceil(float(np.min((rates * points - np.log(_NEGLIGIBLE)) / shrinks_by)))


def steady_shares(game: Game) -> tuple[float, ...]:
    """Each seat's share of the win before a roll, in a game in play that has no `steady_obstacle`."""
    rules, rounds = game.rules, _rounds_to_come(game)
    if rules.shutting_wins:
        shares = _when_shutting_wins(game)
    elif rounds is None:
        shares = _all_rounds_at_once(game) if _fits_the_tables(game) else _round_by_round(game)
    else:
        shares = _after_rounds(game, rounds)
    by_seat = np.zeros(len(game.players))
    by_seat[list(game.seats_in)] = shares.clip(0, 1)
    return tuple(by_seat.tolist())


def _totals_after_this_round(game: Game, *, with_shut: bool = True) -> list[Distribution]:
    """A distribution for each seat that is in, counted from the lowest total so far."""
    rules, lowest = game.rules, min(game.totals[seat] for seat in game.seats_in)
    # Totals can outgrow 64 bits, so a gap that cannot be closed is cut down to the smallest such gap.
    rounds = _rounds_to_come(game)
    widest_gap = (
        inf if rounds is None or rules.contest.high_wins else (rounds + 1) * score(rules, rules.fresh_board) + 1
    )
    distributions = []
    for seat in game.seats_in:
        to_come = Distribution.certain(0)
        if game.scores[seat] is None:
            to_come = _points(rules, game.boards[seat], game.head_starts[seat], with_shut=with_shut)
        gap = int(min(game.totals[seat] - lowest, widest_gap))
        distributions.append(Distribution(to_come.points + gap, to_come.chances))
    return distributions


def _when_shutting_wins(game: Game) -> Floats:
    shares = lowest_shares(_totals_after_this_round(game, with_shut=False))
    playing = [game.seat, *game.seats_to_come]
    shutting = np.array([_endings(game.rules, game.boards[seat]).shut_on_roll for seat in playing])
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
    totals = [now.plus(more) for now, more in zip(_totals_after_this_round(game), later, strict=True)]
    return _best_shares(game.rules, totals)


def _best_shares(rules: Rules, totals: Sequence[Distribution]) -> Floats:
    """Each player's share of having the total that wins."""
    if rules.contest.high_wins:
        totals = [Distribution(-total.points[::-1], total.chances[::-1]) for total in totals]
    return lowest_shares(totals)


@lru_cache(maxsize=MOST_PLAYERS)
def _sum_of_boxes(rules: Rules, head_start: int, boxes: int) -> Distribution:
    box, total = _points(rules, rules.fresh_board, head_start), Distribution.certain(0)
    for number in range(1, boxes + 1):
        total = total.plus(box)
        if boxes * boxes * len(box.points) > _LONG_WORK:
            report_progress((number / boxes) ** 2)
    return total


def _rooms(game: Game) -> list[int]:
    """How far below the limit each seat that is in began this round."""
    return [game.rules.contest.limit - game.totals[seat] + (game.scores[seat] or 0) for seat in game.seats_in]


def _fits_the_tables(game: Game) -> bool:
    rooms, rows = _rooms(game), (_most_rounds_to_come(game) or 0) + 1
    highest_score = score(game.rules, game.rules.fresh_board)
    cells = len(rooms) * rows * (max(rooms) + 2 * highest_score)
    return min(rooms) > 0 and highest_score <= _HIGHEST_TABLE_SCORE and cells <= _MOST_TABLE_CELLS


def _all_rounds_at_once(game: Game) -> Floats:
    rules, rooms, rounds = game.rules, _rooms(game), _most_rounds_to_come(game) or 0
    # In a knockout, a total below the limit matters only if one more box can take it there.
    below = max(score(rules, rules.fresh_board), 0 if rules.knockout else max(rooms))
    futures = [
        _future(rules, game.head_starts[seat], game.boards[seat], game.scores[seat], room, rounds, below)
        for seat, room in zip(game.seats_in, rooms, strict=True)
    ]
    totals = np.array(futures)
    if not rules.knockout:
        best_first = slice(None, None, -1 if rules.contest.high_wins else 1)
        return first_column_shares(totals[..., best_first]) - first_column_shares(totals[..., :below][..., best_first])
    # The ways to go out, best first: in no round at all, and then from the last round back, lowest total first.
    going_out = totals[:, ::-1, below:].reshape(len(rooms), -1)
    never_out = (1 - going_out.sum(axis=1)).clip(0)
    return first_column_shares(np.column_stack([never_out, going_out])[:, None])


@lru_cache(maxsize=MOST_PLAYERS + 1)
def _future(
    rules: Rules, head_start: int, board: Tiles, scored: int | None, room: int, rounds: int, below: int
) -> Floats:
    """The chance of one player's totals after this round and each of `rounds` more, by (round, total).

    The first `below` columns are the totals just below the limit, and the rest reach it. A row leaves out the cases in
    which the limit was reached earlier. During a turn the other players' futures stay the same, so they are kept.
    """
    most = score(rules, rules.fresh_board)
    this_box = _points(rules, board, head_start) if scored is None else Distribution.certain(scored)
    sums = _sums_of_boxes(rules, head_start, _next_step(rounds), _next_step(room))
    # Boxes add up in any order, so this round's comes last. The extra columns hold the sums that it can bring in.
    near = np.zeros((rounds + 1, most + below))
    known = min(room, most + below)
    near[:, -known:] = sums[: rounds + 1, room - known : room]
    totals = this_box.added_to_rows(near, most)[:, most:]
    # To reach the limit in a later round is to cross it with a fresh box, from just below it in the round before.
    crossing = _points(rules, rules.fresh_board, head_start).added_to_rows(totals[:, below - most : below], most)
    totals[1:, below:] = crossing[:-1, most:]
    return totals


def _next_step(size: int) -> int:
    return (size // _TABLE_STEP + 1) * _TABLE_STEP


@lru_cache(maxsize=MOST_PLAYERS)
def _sums_of_boxes(rules: Rules, head_start: int, rows: int, columns: int) -> Floats:
    """The chance that a number of fresh boxes add up to a total, by (boxes, total)."""
    box = _points(rules, rules.fresh_board, head_start)
    by_score = np.bincount(box.points, box.chances)[:columns]
    sums = np.zeros((rows, columns))
    sums[0, 0] = 1
    for boxes in range(1, rows):
        checkpoint()
        sums[boxes] = np.convolve(sums[boxes - 1], by_score)[:columns]
    return sums


def _round_by_round(game: Game) -> Floats:
    rules, most_rounds = game.rules, _most_rounds_to_come(game) or 0
    limit = rules.contest.limit - min(game.totals[seat] for seat in game.seats_in)
    boxes = [_points(rules, rules.fresh_board, game.head_starts[seat]) for seat in game.seats_in]
    # Each distribution leaves out the cases in which its player reached the limit in an earlier round.
    totals = _totals_after_this_round(game)
    shares, out_earlier = np.zeros(len(totals)), np.zeros(len(totals))
    is_long = most_rounds * limit > _LONG_WORK
    for number in range(most_rounds + 1):
        below, reaching = zip(*(total.split_at(limit) for total in totals), strict=True)
        chances_below = np.array([part.chance for part in below])
        if rules.knockout:
            shares += lowest_shares(reaching, out_earlier)
            out_earlier += [part.chance for part in reaching]
            still_going = np.sort(chances_below)[-2:].prod()
        else:
            shares += _best_shares(rules, totals) - _best_shares(rules, below)
            still_going = chances_below.prod()
        if still_going < _NEGLIGIBLE:
            break
        totals = [part.plus(box) for part, box in zip(below, boxes, strict=True)]
        if is_long:
            report_progress(number / most_rounds)
    if is_long:
        report_progress(1)
    if rules.knockout:  # Whoever is still in has outlasted the others.
        shares += [chance * np.delete(out_earlier, place).prod() for place, chance in enumerate(chances_below)]
    return shares
