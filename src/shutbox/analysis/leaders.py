"""One seat's turn against many possible leaders at once. This is where playing to win spends its time.

It is the induction of `values`, with a column for each leader. Two things make it quick. The k-th move of every cell
is taken in one step, which beats `reduceat` when rows are wide. And a board that already scores below every leader in
hand is worth the same against each of them, so it is solved once per seat and skipped here.
"""

from typing import NamedTuple

import numpy as np

from shutbox.analysis.boards import Flags, Floats, Indices
from shutbox.analysis.checkpoints import checkpoint
from shutbox.analysis.graph import MoveGraph
from shutbox.analysis.policies import chooses_one_die
from shutbox.analysis.ties import ROUNDING


class _Layer(NamedTuple):
    """The boards with one number of open tiles, laid out for `LeaderSweep.solve`."""

    boards: Indices
    kth_targets: list[Indices]
    """The cells are sorted by their number of edges, so those with a k-th edge come first."""
    sorted_position: Indices
    """Where each cell stands in that order."""
    penalty: Floats
    """Minus infinity for a number of dice that is not allowed."""


class _LayerValues(NamedTuple):
    by_cell: Floats
    """Indexed by board of the layer, throw and column."""
    by_dice: Floats
    """Indexed by board of the layer, number of dice less one, and column."""


class LeaderSweep:
    """Solves the boards in `included` against many leaders. The values of all others must be in the table already."""

    def __init__(self, graph: MoveGraph, included: Flags) -> None:
        self._graph = graph
        self._chances = graph.ways.T / 36
        self._layers: list[_Layer] = []
        for layer in graph.boards.layers:
            checkpoint()
            boards = layer.start + np.flatnonzero(included[layer])
            if len(boards):
                self._layers.append(self._lay_out(boards))
        self._values: list[_LayerValues] = []

    def _lay_out(self, boards: Indices) -> _Layer:
        graph = self._graph
        cells = (boards[:, None] * graph.throws + np.arange(graph.throws)).ravel()
        edge_counts = graph.edges_in[cells]
        order = np.argsort(-edge_counts, kind="stable")
        sorted_position = np.empty_like(order)
        sorted_position[order] = np.arange(len(order))

        checkpoint()
        first_edges = graph.starts[cells[order]]
        cells_with_kth_edge = len(cells) - np.cumsum(np.bincount(edge_counts))[:-1]
        kth_targets = [graph.targets[first_edges[:count] + k] for k, count in enumerate(cells_with_kth_edge.tolist())]
        penalty = np.where(graph.dice_allowed[boards], 0, -np.inf)
        return _Layer(boards, kth_targets, sorted_position, penalty[:, :, None])

    def solve(self, rows: Floats) -> None:
        """Fill in the value of each included board, in each column of `rows`."""
        self._values = []
        for layer in self._layers:
            checkpoint()
            best = rows.take(layer.kth_targets[0], axis=0)
            for targets in layer.kth_targets[1:]:
                checkpoint()
                with_kth_edge = best[: len(targets)]
                np.maximum(with_kth_edge, rows.take(targets, axis=0), out=with_kth_edge)
            checkpoint()
            by_cell = best.take(layer.sorted_position, axis=0).reshape(len(layer.boards), self._graph.throws, -1)
            checkpoint()
            by_dice = self._chances @ by_cell + layer.penalty
            rows[layer.boards] = np.maximum(by_dice[:, 0], by_dice[:, 1])
            self._values.append(_LayerValues(by_cell, by_dice))

    def arrival_chances(self, rows: Floats, in_play: Flags, targets: Indices, one_if_equal: Flags) -> Floats:
        """After `solve`: the chance of arriving at each row, from a fresh box, under each column's best play.

        Chance moves on only from boards that are `in_play` in that column. `targets` is the graph's, with each
        cell's edges in the order that breaks ties.

        Few pairs of a board and a column are ever reached, so only those are looked up, by their *flat* index:
        row times width, plus column.
        """
        graph, width = self._graph, rows.shape[1]
        arrived = np.zeros_like(rows)
        arrived[graph.fresh] = 1
        first_edges = graph.starts[:-1].reshape(-1, graph.throws)
        first_flat_targets = targets.take(first_edges) * width
        throw_offsets = np.arange(graph.throws) * width

        for layer, values in zip(reversed(self._layers), reversed(self._values), strict=True):
            checkpoint()
            chances = arrived.take(layer.boards, axis=0) * in_play.take(layer.boards, axis=0)
            checkpoint()
            reached = np.flatnonzero(chances > 0)
            in_layer, columns = np.divmod(reached, width)
            boards = layer.boards.take(in_layer)

            # How many dice each pair rolls, and so how its chance divides between the throws.
            checkpoint()
            one_die_at = reached + in_layer * width
            with_one, with_two = values.by_dice.take(one_die_at), values.by_dice.take(one_die_at + width)
            checkpoint()
            one_die = chooses_one_die(with_one, with_two, one_if_equal.take(boards))
            checkpoint()
            moving = self._chances.take(1 - one_die, axis=0)
            moving *= chances.take(reached)[:, None]

            # What a move must be worth, after each throw, to count as a best one.
            checkpoint()
            first_throw_at = in_layer * (graph.throws * width) + columns
            good_enough = values.by_cell.take(first_throw_at[:, None] + throw_offsets)
            checkpoint()
            good_enough *= 1 - ROUNDING

            # The first move in tie-breaking order is nearly always a best one, so few cells go on to the next.
            checkpoint()
            flat_targets = first_flat_targets.take(boards, axis=0)
            flat_targets += columns[:, None]
            unsettled = np.flatnonzero(rows.take(flat_targets) < good_enough)
            pairs, throws = np.divmod(unsettled, graph.throws)
            edges, columns = first_edges[boards.take(pairs), throws], columns.take(pairs)
            while len(unsettled):
                checkpoint()
                edges += 1
                tried = targets.take(edges) * width + columns
                flat_targets.ravel()[unsettled] = tried
                is_worse = rows.take(tried) < good_enough.take(unsettled)
                unsettled, edges, columns = unsettled[is_worse], edges[is_worse], columns[is_worse]

            checkpoint()
            np.add.at(arrived.ravel(), flat_targets.ravel(), moving.ravel())
        return arrived
