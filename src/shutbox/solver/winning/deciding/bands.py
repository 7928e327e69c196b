"""The work of a deciding round, cut into pieces that skip what is known and fit the processor's cache.

A board that is already ahead of the leaders is worth the same whoever they are. So leads of about the same score form a
*band*, which solves only the boards that are not yet ahead of its lowest.
"""

from collections.abc import Iterator
from math import ceil

import numpy as np

from shutbox.solver.boards import Indices
from shutbox.solver.checkpoints import checkpoint
from shutbox.solver.turn import SolvedTurn
from shutbox.solver.winning.roll_step import RollStep

_MOST_BANDS = 12
_MOST_COLUMNS = 64
_VALUES_PER_TABLE = 300_000
"""Boards times columns."""
_VALUES_PER_GROUP = 200_000
"""Cells times columns."""


class BoardGroup:
    """Some boards with the same number of open tiles. Their cells are listed by throw, and then by board."""

    def __init__(self, turn: SolvedTurn, boards: Indices) -> None:
        graph = turn.graph
        self.boards, self.step = boards, RollStep(graph, boards)
        self.ranks: Indices = turn.score_ranks.of_board[boards]
        self.may_roll_one = np.flatnonzero(graph.dice_allowed[boards, 0])
        """Which of the boards allow one die."""

        checkpoint()
        in_graph = (np.arange(graph.throws)[:, None] + boards * graph.throws).ravel()
        self.first_edges: Indices = graph.starts.take(in_graph)
        """For each cell: where its edges begin."""
        self.first_targets = np.minimum(turn.tie_break.targets.take(self.first_edges), len(graph.boards))
        """For each cell: where the move that wins ties leads, or the number of boards if there is no move."""
        self.with_choice = np.flatnonzero(graph.edges_in.take(in_graph) > 1)
        """The cells that have several moves."""


class Bands:
    """The bands of one rule set, each laid out when first needed."""

    def __init__(self, turn: SolvedTurn) -> None:
        self._turn, graph = turn, turn.graph
        # More bands skip more boards, but each takes time to lay out and memory to keep.
        worth_laying_out = 1 + len(graph.boards) // 300
        fit_in_memory = 1 + 2_000_000 // len(graph.targets)
        count = min(_MOST_BANDS, worth_laying_out, fit_in_memory)
        self._ranks_per_band = ceil((len(turn.score_ranks.scores) + 1) / count)
        self._columns = min(_MOST_COLUMNS, _VALUES_PER_TABLE // len(graph.boards))
        self._groups: dict[int, list[BoardGroup]] = {}

    def chunks(self, ahead_below: Indices) -> Iterator[tuple[Indices, list[BoardGroup]]]:
        """The columns that are solved together, with their boards: those with the fewest open tiles first."""
        bands = ahead_below // self._ranks_per_band
        for band in sorted(set(bands.tolist())):
            if band not in self._groups:
                self._groups[band] = list(self._lay_out(band * self._ranks_per_band))
            columns = np.flatnonzero(bands == band)
            for chunk in np.array_split(columns, ceil(len(columns) / self._columns)):
                yield chunk, self._groups[band]

    def _lay_out(self, lowest_rank: int) -> Iterator[BoardGroup]:
        graph = self._turn.graph
        for layer in graph.boards.layers:
            boards = layer.start + np.flatnonzero(self._turn.score_ranks.of_board[layer] >= lowest_rank)
            if len(boards):
                values = len(boards) * graph.throws * self._columns
                for some in np.array_split(boards, ceil(values / _VALUES_PER_GROUP)):
                    yield BoardGroup(self._turn, some)
