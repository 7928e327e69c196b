"""Playing to win a one-round game, with everyone after their own share of the win.

When a player's turn comes, all that matters of the past is the best score so far and how many share it. For each such
state there is a vector of *shares*: one for each place in the playing order, then the chance of a tie, and last the
share of each present leader.
"""

from functools import cached_property, lru_cache
from itertools import pairwise
from math import ceil
from typing import NamedTuple

import numpy as np

from shutbox.analysis.boards import Floats, Indices
from shutbox.analysis.checkpoints import checkpoint
from shutbox.analysis.graph import MoveGraph
from shutbox.analysis.leaders import LeaderSweep
from shutbox.analysis.policies import best_flow, chooses_one_die, follow
from shutbox.analysis.turn import SolvedTurn, solved_turn
from shutbox.analysis.values import BoardValues, best_values
from shutbox.engine.rules import Rules

MOST_WORK = 10**9
"""States times legal moves. The limit is a size and never a time, so every machine gives the same answers."""

_TIE = -2
LEADER = -1
"""Where each present leader's share stands in a vector of shares."""

_MOST_BANDS = 12
_CELLS_PER_CHUNK = 1_200_000


class Situation(NamedTuple):
    """All that matters of the earlier turns to the player whose turn it is."""

    place: int
    """How many have had their turn."""
    leading_score: int | None = None
    leaders: int = 0
    """How many share the leading score."""


class BestPlay(NamedTuple):
    """How the player on turn plays to win, and what comes of it."""

    values: BoardValues
    """That player's own share of the win."""
    shares: Floats
    """The vector of shares from each board."""


def why_not_solved(turn: SolvedTurn, players: int) -> str | None:
    """What keeps win shares from being exact, in a few words."""
    rules = turn.rules
    if not rules.is_one_round:
        return "several rounds"
    if rules.alternate:
        return "roll-by-roll turns"
    if rules.pass_dice:
        return "passed dice"
    return "too many outcomes" if _work(turn.graph, players) > MOST_WORK else None


@lru_cache(maxsize=1)
def _work(graph: MoveGraph, players: int) -> int:
    # A set, because a plain `np.unique` imports `numpy.ma`, which takes longer than a small solve.
    scores = set(graph.boards.scores.tolist())
    states = len(scores) * players * (players - 1) // 2
    legal_moves = int(np.count_nonzero(graph.targets < len(graph.boards)))
    return states * legal_moves


class WinTable:
    """Everyone's share of the win in every situation, solved from the last place in the order back to the first."""

    def __init__(self, turn: SolvedTurn, players: int) -> None:
        self._turn, self._graph, self.players = turn, turn.graph, players
        # Every possible score in rising order, and each board's place in that list.
        self._scores, self._rank = np.unique(self._graph.boards.scores, return_inverse=True)
        self._one_if_equal = chooses_one_die(turn.for_score.by_dice[:, 0], turn.for_score.by_dice[:, 1], False)
        # _shares[place][rank of the leading score, leaders - 1]. After the last place, the leaders split the win.
        self._shares = {players: np.zeros((len(self._scores), players, players + 2))}
        self._shares[players][:, :, LEADER] = 1 / np.arange(1, players + 1)
        self._shares[players][:, 1:, _TIE] = 1
        self._last_play: tuple[Situation, BestPlay] | None = None
        for place in range(players - 1, 0, -1):
            self._shares[place] = self._solve_place(place)

    def shares(self) -> list[float]:
        """Each place's share of the win before anyone has rolled."""
        shares: list[float] = self.play(Situation(0)).shares[self._graph.fresh, :_TIE].tolist()
        return shares

    def tie_chance(self) -> float:
        """For two players. With more it is not a number, because leaving it out makes the last place far quicker."""
        return float(self.play(Situation(0)).shares[self._graph.fresh, _TIE])

    def play(self, situation: Situation) -> BestPlay:
        """Best play for the player on turn. The last answer is kept, since a whole turn asks the same question."""
        if self._last_play is None or self._last_play[0] != situation:
            endings = self._endings(situation)
            values = best_values(self._graph, endings[:, situation.place].copy())
            flow = best_flow(self._graph, values, self._by_expected_score, self._one_if_equal)
            self._last_play = situation, BestPlay(values, follow(self._graph, flow, endings))
        return self._last_play[1]

    @cached_property
    def _by_expected_score(self) -> Indices:
        """The edges, with each cell's best for score first: the order that settles equal chances to win."""
        graph = self._graph
        _, rank = np.unique(-self._turn.for_score.rows, return_inverse=True)
        by_cell_then_rank = graph.cells * len(rank) + rank[graph.targets]
        checkpoint()
        return np.argsort(by_cell_then_rank, kind="stable")

    @cached_property
    def _ordered_targets(self) -> Indices:
        return self._graph.targets[self._by_expected_score]

    def _after(self, place: int, rank: Indices | int, leaders: Indices | int, *, joins: bool, beats: bool) -> Floats:
        """The shares once this place has played, and left `leaders` on the score of this rank.

        `joins` says that this player is one of them, and `beats` that the earlier leaders are not.
        """
        shares: Floats = self._shares[place + 1][rank, leaders - 1].copy()
        shares[..., place] = shares[..., LEADER] if joins else 0
        if beats:
            shares[..., LEADER] = 0
        return shares

    def _endings(self, situation: Situation) -> Floats:
        """The shares that follow from ending the turn on each board."""
        place, leading_score, leaders = situation
        endings = self._after(place, self._rank, 1, joins=True, beats=True)
        if leading_score is not None:
            rank = int(np.searchsorted(self._scores, leading_score))
            endings[self._rank == rank] = self._after(place, rank, leaders + 1, joins=True, beats=False)
            endings[self._rank > rank] = self._after(place, rank, leaders, joins=False, beats=False)
        return endings

    @cached_property
    def _bands(self) -> list[tuple[range, LeaderSweep]]:
        """Leading scores in a few runs, each with a sweep of the boards that do not yet beat its lowest."""
        # More bands skip more boards, but each takes time to lay out and memory to keep.
        worth_laying_out = 1 + len(self._rank) // 300
        fit_in_memory = 1 + 3_000_000 // len(self._graph.targets)
        count = min(_MOST_BANDS, worth_laying_out, fit_in_memory)
        ends = sorted(set(np.linspace(0, len(self._scores), count + 1).astype(int).tolist()))
        return [(range(low, high), LeaderSweep(self._graph, self._rank >= low)) for low, high in pairwise(ends)]

    def _solve_place(self, place: int) -> Floats:
        """The shares as this place's turn begins, for each leading score and each number of leaders."""
        shares = np.zeros((len(self._scores), place, self.players + 2))
        unopposed = self.play(Situation(place))
        states_per_chunk = min(max(_CELLS_PER_CHUNK // self._graph.cell_count, 8), 128)
        for band, sweep in self._bands:
            states = np.arange(band.start * place, band.stop * place)
            for chunk in np.array_split(states, ceil(len(states) / states_per_chunk)):
                ranks, other_leaders = np.divmod(chunk, place)
                shares[ranks, other_leaders] = self._solve_states(place, sweep, ranks, other_leaders + 1, unopposed)
        if self._turn.rules.shut_wins:  # A leader on 0 has won, and nobody else gets a turn.
            shares[0] = self._shares[self.players][0, :place]
        return shares

    def _solve_states(
        self, place: int, sweep: LeaderSweep, ranks: Indices, leaders: Indices, unopposed: BestPlay
    ) -> Floats:
        """The shares for several states at once, each a column of the table of values.

        Once a board scores below the leaders they no longer matter, and play goes on as `unopposed`.
        """
        graph, size = self._graph, len(self._rank)
        if_level = self._after(place, ranks, leaders + 1, joins=True, beats=False)
        is_level = self._rank[:, None] == ranks
        is_ahead = self._rank[:, None] < ranks

        checkpoint()
        rows = np.empty((2 * size, len(ranks)))
        rows[:size] = unopposed.values.rows[:size, None]
        checkpoint()
        own_share_if_level = is_level * if_level[:, place]
        checkpoint()
        rows[size:] = np.where(is_ahead, unopposed.values.rows[size:, None], own_share_if_level)
        sweep.solve(rows)

        if place == self.players - 1 and self.players > 2:  # Whatever the last player does not win, the leaders share.
            shares = np.zeros_like(if_level)
            shares[:, place] = rows[graph.fresh]
            shares[:, _TIE] = np.nan
            shares[:, LEADER] = np.maximum(1 - rows[graph.fresh], 0) / leaders
            return shares

        arrived = sweep.arrival_chances(rows, ~is_ahead, self._ordered_targets, self._one_if_equal)
        rolls_on, ends_on = arrived[:size], arrived[size:]
        checkpoint()
        ends_level = (ends_on * is_level).sum(axis=0)
        checkpoint()
        ends_behind = (ends_on * ~is_level).sum(axis=0)
        if_behind = self._after(place, ranks, leaders, joins=False, beats=False)
        checkpoint()
        from_getting_ahead = (rolls_on * is_ahead).T @ unopposed.shares
        total: Floats = from_getting_ahead + ends_level[:, None] * if_level + ends_behind[:, None] * if_behind
        return total


@lru_cache(maxsize=1)
def win_table(rules: Rules, players: int) -> WinTable:
    """The table for this game. The last one is kept, since every turn of a game asks for the same."""
    return WinTable(solved_turn(rules), players)
