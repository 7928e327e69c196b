"""Policies (best, greedy and random play), and the chances and values that follow from one.

Best play comes by backward induction, from a payoff for ending on each board. A *policy* has, for each edge of
the graph, the chance of going along it once its board is reached.
"""

from typing import NamedTuple

import numpy as np

from shutbox.engine.dice import is_low
from shutbox.solver.checkpoints import checkpoint
from shutbox.solver.graph import Flags, Floats, Indices, MoveGraph
from shutbox.solver.ties import as_good_as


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


class Decisions(NamedTuple):
    """A policy with no randomness: one move for each cell, and one number of dice for each board."""

    edges: Indices
    """For each cell: the edge that is taken."""
    one_die: Flags
    """For each board: whether one die is rolled."""


class TieBreak(NamedTuple):
    """What a player prefers, among choices that are equally good for their goal."""

    order: Indices
    """The edges, with each cell's in order of preference."""
    targets: Indices
    """The graph's targets in that order."""
    one_die: Flags
    """For each board: whether one die is preferred."""


def _cell_chances(graph: MoveGraph, one_die: Flags | Floats) -> Floats:
    """The chance of each throw on each board, given the chance that one die is chosen there."""
    share = np.asarray(one_die, float)[:, None]
    return np.ravel((share * graph.ways[:, 0] + (1 - share) * graph.ways[:, 1]) / 36)


def policy_of(graph: MoveGraph, decisions: Decisions) -> Floats:
    policy = np.zeros(len(graph.targets))
    policy[decisions.edges] = _cell_chances(graph, decisions.one_die)
    return policy


def chooses_one_die(with_one: Floats, with_two: Floats, if_equal: Flags | bool) -> Flags:
    """For each board, whether one die is better than two; `if_equal` settles a tie."""
    best = np.maximum(with_one, with_two)
    chosen: Flags = as_good_as(with_one, best) & (if_equal | ~as_good_as(with_two, best))
    return chosen


def best_decisions(graph: MoveGraph, values: BoardValues, tie_break: TieBreak | None = None) -> Decisions:
    """Best play. Without a `tie_break`, equal choices go to the highest move and to two dice."""
    worth = values.rows[tie_break.targets if tie_break else graph.targets]
    checkpoint()
    good_enough = np.flatnonzero(as_good_as(worth, values.by_cell[graph.cells]))
    checkpoint()
    edges = good_enough[np.searchsorted(good_enough, graph.starts[:-1])]
    checkpoint()
    one_die = chooses_one_die(values.by_dice[:, 0], values.by_dice[:, 1], tie_break.one_die if tie_break else False)
    return Decisions(tie_break.order[edges] if tie_break else edges, one_die)


def best_policy(graph: MoveGraph, values: BoardValues, tie_break: TieBreak | None = None) -> Floats:
    return policy_of(graph, best_decisions(graph, values, tie_break))


def greedy_decisions(graph: MoveGraph) -> Decisions:
    """Always the highest move, and one die only where the open tiles total 6 or less or the rules demand it."""
    one_allowed, two_allowed = graph.dice_allowed.T
    one_die = one_allowed & (is_low(graph.boards.masks) | ~two_allowed)
    return Decisions(graph.starts[:-1], one_die)


def greedy_policy(graph: MoveGraph) -> Floats:
    return policy_of(graph, greedy_decisions(graph))


def random_policy(graph: MoveGraph) -> Floats:
    """Every allowed move, and every allowed number of dice, equally often."""
    one_die = graph.dice_allowed[:, 0] / graph.dice_allowed.sum(axis=1)
    return (_cell_chances(graph, one_die) / graph.edges_in)[graph.cells]


def reach(graph: MoveGraph, policy: Floats, start: int) -> tuple[Floats, Floats]:
    """From `start`, the chance of rolling on each board, and of ending on each."""
    size = len(graph.boards)
    chances = np.zeros(2 * size)
    chances[start] = 1
    for layer in reversed(graph.boards.layers):
        checkpoint()
        edges = graph.edges_of(layer)
        moving = chances[graph.cells[edges] // graph.throws] * policy[edges]
        chances += np.bincount(graph.targets[edges], moving, 2 * size)
    return chances[:size], chances[size:]


def edges_in_reach(graph: MoveGraph, kept: Flags | bool = True) -> Flags:
    """For each edge, whether some rolls and moves lead along it from a fresh box, by the `kept` edges or by any."""
    policy = random_policy(graph) * kept
    rolled_on, _ = reach(graph, policy, graph.fresh)
    return (policy > 0) & (rolled_on > 0).repeat(graph.throws)[graph.cells]


def follow(graph: MoveGraph, policy: Floats, payoffs: Floats) -> Floats:
    """What each board is worth to someone who plays by `policy`, for several payoffs (columns) at once."""
    rows = np.concatenate([np.empty_like(payoffs), payoffs])
    for layer in graph.boards.layers:
        checkpoint()
        edges = graph.edges_of(layer)
        taken = edges.start + np.flatnonzero(policy[edges])
        first_of_each_board = np.searchsorted(taken, graph.starts[:: graph.throws][layer])
        checkpoint()
        weighted = rows[graph.targets[taken]] * policy[taken, None]
        rows[layer] = np.add.reduceat(weighted, first_of_each_board)
    return rows[: len(payoffs)]
