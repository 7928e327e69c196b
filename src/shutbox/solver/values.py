"""Backward induction: from a payoff for ending on each board to the value of best play on each."""

from fractions import Fraction
from typing import NamedTuple

import numpy as np

from shutbox.solver.checkpoints import checkpoint
from shutbox.solver.graph import Floats, MoveGraph


class BoardValues(NamedTuple):
    """What every board is worth under best play for one goal. More is better, so scores go in negated."""

    rows: Floats
    """Indexed by the graph's targets."""
    by_dice: Floats
    """For each board, with one die and with two; minus infinity where the rules forbid it."""
    by_cell: Floats
    """The value of each cell's best edge."""


def best_values(graph: MoveGraph, payoff: Floats, if_passed: Floats | None = None) -> BoardValues:
    """Solve a turn, given the payoff for ending it on each board. Boards with fewer open tiles come first.

    Where the dice are passed on, `if_passed` is the payoff for a dead roll of two dice, by board and throw.
    """
    rows = np.concatenate([np.empty_like(payoff), payoff])
    by_dice = np.where(graph.dice_allowed, 0, -np.inf)
    by_cell = np.full(graph.cell_count, -np.inf)
    by_throw = by_cell.reshape(-1, graph.throws)
    ways = graph.ways.astype(float)
    for layer in graph.boards.layers:
        checkpoint()
        edges = graph.edges_of(layer)
        np.maximum.at(by_cell, graph.cells[edges], rows.take(graph.targets[edges]))
        on_layer = by_dice[layer]
        on_layer += by_throw[layer].dot(ways) / 36
        if if_passed is not None and layer.start:  # The first layer is the shut box, which passes nothing on.
            with_two = np.where(graph.has_move[layer], by_throw[layer], if_passed[layer]) @ ways[:, 1] / 36
            np.copyto(on_layer[:, 1], with_two, where=graph.dice_allowed[layer, 1])
        np.maximum(on_layer[:, 0], on_layer[:, 1], out=rows[layer])
    return BoardValues(rows, by_dice, by_cell)


def exact_shut_chances(graph: MoveGraph) -> list[Fraction]:
    """The same induction in whole numbers. A turn has no more rolls than tiles, so every division comes out even."""
    size, certain = len(graph.boards), 36 ** len(graph.boards.layers)
    rows = np.zeros(2 * size, object)
    rows[size] = certain
    for layer in graph.boards.layers:
        checkpoint()
        edges = graph.edges_of(layer)
        first_edges = graph.starts[layer.start * graph.throws : layer.stop * graph.throws] - edges.start
        best = np.maximum.reduceat(rows.take(graph.targets[edges]), first_edges)
        by_dice = best.reshape(-1, graph.throws) @ graph.ways.astype(object) // 36
        rows[layer] = np.where(graph.dice_allowed[layer], by_dice, 0).max(axis=1)
    return [Fraction(chance, certain) for chance in rows[:size]]
