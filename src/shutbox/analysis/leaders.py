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
    boards: Indices
    kth_targets: list[Indices]
    """The cells are sorted by their number of edges, so those with a k-th edge come first."""
    unsort: Indices
    penalty: Floats
    """Minus infinity for a number of dice that is not allowed."""


class _Solved(NamedTuple):
    best_per_cell: Floats
    by_dice: Floats


class LeaderSweep:
    """Works on the boards in `included`. The values of all others must be in the table already."""

    def __init__(self, graph: MoveGraph, included: Flags) -> None:
        self._graph = graph
        self._chances = graph.ways.T / 36
        members = (layer.start + np.flatnonzero(included[layer]) for layer in graph.boards.layers)
        self._layers = [self._lay_out(boards) for boards in members if len(boards)]
        self._solved: list[_Solved] = []

    def _lay_out(self, boards: Indices) -> _Layer:
        checkpoint()
        graph = self._graph
        cells = (boards[:, None] * graph.throws + np.arange(graph.throws)).ravel()
        edges = graph.edges_in[cells]
        order = np.argsort(-edges, kind="stable")
        firsts = graph.starts[cells[order]]
        with_kth = len(cells) - np.cumsum(np.bincount(edges))[:-1]
        unsort = np.empty_like(order)
        unsort[order] = np.arange(len(order))
        kth_targets = [graph.targets[firsts[:count] + k] for k, count in enumerate(with_kth.tolist())]
        return _Layer(boards, kth_targets, unsort, np.where(graph.dice_allowed[boards], 0, -np.inf)[:, :, None])

    def solve(self, rows: Floats) -> None:
        """Fill in the value of each included board, in each column of `rows`."""
        self._solved = []
        for layer in self._layers:
            checkpoint()
            best = rows.take(layer.kth_targets[0], axis=0)
            for targets in layer.kth_targets[1:]:
                checkpoint()
                part = best[: len(targets)]
                np.maximum(part, rows.take(targets, axis=0), out=part)
            checkpoint()
            best = best.take(layer.unsort, axis=0).reshape(len(layer.boards), self._graph.throws, -1)
            by_dice = self._chances @ best + layer.penalty
            rows[layer.boards] = np.maximum(by_dice[:, 0], by_dice[:, 1])
            self._solved.append(_Solved(best, by_dice))

    def push(self, rows: Floats, in_play: Flags, targets: Indices, one_if_equal: Flags) -> Floats:
        """After `solve`: the chance of arriving at each row, from a fresh box, under each column's best play.

        Chance moves on only from boards that are `in_play` in that column. `targets` is the graph's, with each
        cell's edges in the order that breaks ties.
        """
        graph, width = self._graph, rows.shape[1]
        arrived = np.zeros_like(rows)
        arrived[graph.fresh] = 1
        first_edges = graph.starts[:-1].reshape(-1, graph.throws)
        first_arrivals, throws = targets.take(first_edges) * width, np.arange(graph.throws) * width
        for layer, (best, by_dice) in zip(reversed(self._layers), reversed(self._solved), strict=True):
            checkpoint()
            here = arrived.take(layer.boards, axis=0) * in_play.take(layer.boards, axis=0)
            reached = np.flatnonzero(here > 0)
            places, columns = np.divmod(reached, width)
            boards, dice_at = layer.boards.take(places), reached + places * width
            one_die = chooses_one_die(by_dice.take(dice_at), by_dice.take(dice_at + width), one_if_equal.take(boards))
            moving = self._chances.take(1 - one_die, axis=0)
            moving *= here.take(reached)[:, None]
            checkpoint()
            arrivals = first_arrivals.take(boards, axis=0)
            arrivals += columns[:, None]
            good_enough = best.take((places * (graph.throws * width) + columns)[:, None] + throws)
            good_enough *= 1 - ROUNDING
            checkpoint()
            # The first move in tie-breaking order is nearly always a best one, so few cells go on to the next.
            unsure = np.flatnonzero(rows.take(arrivals) < good_enough)
            pairs, throw = np.divmod(unsure, graph.throws)
            edges, columns = first_edges[boards.take(pairs), throw], columns.take(pairs)
            while len(unsure):
                checkpoint()
                edges += 1
                arrivals.ravel()[unsure] = tried = targets.take(edges) * width + columns
                worse = rows.take(tried) < good_enough.take(unsure)
                unsure, edges, columns = unsure[worse], edges[worse], columns[worse]
            checkpoint()
            np.add.at(arrived.ravel(), arrivals.ravel(), moving.ravel())
        return arrived
