"""One player's turn against many possible leaders at once. This is where a deciding round spends its time.

It is the induction of `values` with a column for each lead, and then the chance of each outcome, pushed forward under
that column's best play. A board that is already ahead of the leaders is worth the same whoever they are, so it is
solved once for each player and skipped here.
"""

from collections.abc import Iterator
from math import ceil
from typing import NamedTuple

import numpy as np

from shutbox.analysis.boards import Flags, Floats, Indices
from shutbox.analysis.checkpoints import checkpoint
from shutbox.analysis.contests.roll_step import RollStep
from shutbox.analysis.policies import chooses_one_die
from shutbox.analysis.ties import ROUNDING
from shutbox.analysis.turn import SolvedTurn

_MOST_BANDS = 12
_CELLS_PER_CHUNK = 1_200_000


class Targets(NamedTuple):
    """What the player on turn is up against, in each column. Scores are given by their rank."""

    ahead_below: Indices
    """A score below this takes the lead."""
    level_below: Indices
    """Any other score below this shares it."""
    own_share_if_level: Floats


class Outcomes(NamedTuple):
    """How a turn of best play goes, in each column."""

    gets_ahead_on: Floats
    """For each board: the chance that it is the first one to be ahead."""
    ends_level: Floats
    ends_behind: Floats


class _LayerValues(NamedTuple):
    step: RollStep
    is_ahead: Flags
    is_level: Flags
    by_cell: Floats
    by_dice: Floats


class Bands:
    """A box's scores in a few runs, each with the boards that are not yet ahead of its lowest, a layer at a time."""

    def __init__(self, turn: SolvedTurn) -> None:
        self._graph = graph = turn.graph
        scores, self._ranks = turn.score_ranks
        # More bands skip more boards, but each takes time to lay out and memory to keep.
        worth_laying_out = 1 + len(graph.boards) // 300
        fit_in_memory = 1 + 3_000_000 // len(graph.targets)
        self._width = ceil((len(scores) + 1) / min(_MOST_BANDS, worth_laying_out, fit_in_memory))
        self._steps: dict[int, list[RollStep]] = {}

    def chunks(self, ahead_below: Indices) -> Iterator[tuple[Indices, list[RollStep]]]:
        """The columns in groups that are solved together, each with the steps that it needs."""
        most_columns = min(max(_CELLS_PER_CHUNK // self._graph.cell_count, 8), 128)
        bands = ahead_below // self._width
        for band in sorted(set(bands.tolist())):
            if band not in self._steps:
                self._steps[band] = self._lay_out(band * self._width)
            columns = np.flatnonzero(bands == band)
            for chunk in np.array_split(columns, ceil(len(columns) / most_columns)):
                yield chunk, self._steps[band]

    def _lay_out(self, lowest_rank: int) -> list[RollStep]:
        is_included = self._ranks >= lowest_rank
        by_layer = (layer.start + np.flatnonzero(is_included[layer]) for layer in self._graph.boards.layers)
        return [RollStep(self._graph, boards) for boards in by_layer if len(boards)]


class LeaderSweep:
    """Best play against each of `targets`. `if_ahead` is the player's share on each board, once in the lead."""

    def __init__(self, turn: SolvedTurn, steps: list[RollStep], targets: Targets, if_ahead: Floats) -> None:
        self._turn, self._graph = turn, turn.graph
        self._ranks, self._targets = turn.score_ranks.of_board, targets
        size = len(self._graph.boards)
        # A row for each board, and one of zeros that every dead roll leads to.
        self._rows = rows = np.empty((size + 1, len(targets.ahead_below)))
        rows[:size], rows[size] = if_ahead[:size, None], 0
        self._layers: list[_LayerValues] = []
        for step in steps:
            ranks = self._ranks.take(step.boards)[:, None]
            is_ahead = ranks < targets.ahead_below
            is_level = ~is_ahead & (ranks < targets.level_below)
            by_cell = step.best_moves(rows)
            by_dice = step.by_dice(by_cell, is_level * targets.own_share_if_level)
            checkpoint()
            rows[step.boards] = np.where(is_ahead, if_ahead.take(step.boards)[:, None], np.maximum(*by_dice))
            self._layers.append(_LayerValues(step, is_ahead, is_level, by_cell, by_dice))

    @property
    def own_shares(self) -> Floats:
        """The player's share in each column, on a fresh box."""
        shares: Floats = self._rows[self._graph.fresh]
        return shares

    def outcomes(self) -> Outcomes:
        """Follow each column's best play from a fresh box.

        Few pairs of a board and a column are ever reached, so only those are looked up, by their *flat* index:
        row times width, plus column.
        """
        graph, width = self._graph, self._rows.shape[1]
        throw_chances = graph.ways / 36
        arrived = np.zeros_like(self._rows)
        arrived[graph.fresh] = 1
        ends_level, ends_behind = np.zeros(width), np.zeros(width)
        for layer in reversed(self._layers):
            checkpoint()
            on_layer = arrived.take(layer.step.boards, axis=0)
            reached = np.flatnonzero((on_layer > 0) & ~layer.is_ahead)
            chances = on_layer.take(reached)
            in_layer = reached // width
            columns = reached - in_layer * width
            boards = layer.step.boards.take(in_layer)

            checkpoint()
            with_one, with_two = layer.by_dice.reshape(2, -1).take(reached, axis=1)
            one_die = chooses_one_die(with_one, with_two, self._turn.tie_break.one_die.take(boards))
            dice_less_one = 1 - one_die
            checkpoint()
            stuck = chances * layer.step.dead_ways[dice_less_one, in_layer] / 36
            is_level = layer.is_level.take(reached)
            ends_level += np.bincount(columns, stuck * is_level, width)
            ends_behind += np.bincount(columns, stuck * ~is_level, width)

            checkpoint()
            moving = throw_chances.take(dice_less_one, axis=1)
            moving *= chances
            best = layer.by_cell.reshape(graph.throws, -1).take(reached, axis=1)
            flat_targets = self._best_targets(boards, columns, best)
            checkpoint()
            np.add.at(arrived.ravel(), flat_targets.ravel(), moving.ravel())

        checkpoint()
        is_ahead = self._ranks[:, None] < self._targets.ahead_below
        return Outcomes(arrived[:-1] * is_ahead, ends_level, ends_behind)

    def _best_targets(self, boards: Indices, columns: Indices, best: Floats) -> Indices:
        """For each throw and pair: the flat index that the first move worth `best` leads to."""
        graph, rows, tie_break = self._graph, self._rows, self._turn.tie_break
        width = rows.shape[1]
        checkpoint()
        good_enough = np.multiply(best, 1 - ROUNDING, out=best)
        flat_targets = tie_break.first_targets.take(boards, axis=1)
        checkpoint()
        flat_targets *= width
        flat_targets += columns

        # The first move in tie-breaking order is nearly always a best one, so few cells go on to the next.
        checkpoint()
        unsettled = np.flatnonzero(rows.take(flat_targets) < good_enough)
        throws, pairs = np.divmod(unsettled, len(boards))
        edges, columns = graph.starts.take(boards.take(pairs) * graph.throws + throws), columns.take(pairs)
        while len(unsettled):
            checkpoint()
            edges += 1
            tried = tie_break.targets.take(edges) * width + columns
            flat_targets.ravel()[unsettled] = tried
            is_worse = rows.take(tried) < good_enough.take(unsettled)
            unsettled, edges, columns = unsettled[is_worse], edges[is_worse], columns[is_worse]
        return flat_targets
