"""A race's box by itself. Best play keeps the chance of ever shutting it highest, and then takes the fewest rolls.

A dead roll leaves the board as it is, so a player just rolls until one has a move. If the dice have `live` ways in 36
to move, that takes 36 / `live` rolls, and each of those ways is equally likely to be the one. A board with no live way
is stuck: it is never shut, and no more rolls are counted.
"""

from fractions import Fraction
from typing import NamedTuple

import numpy as np

from shutbox.solver.checkpoints import checkpoint
from shutbox.solver.graph import Flags, Floats, Indices, MoveGraph
from shutbox.solver.policies import BoardValues, chooses_one_die
from shutbox.solver.ties import as_good_as


class RaceValues(NamedTuple):
    for_shutting: BoardValues
    for_rolls: BoardValues
    """The expected rolls, negated, when the chance of shutting comes first."""
    one_die: Flags
    """For each board: whether one die is better than two."""


def live_ways(graph: MoveGraph) -> Indices:
    """For each board, with one die and with two: the ways in 36 to have a move. Dice that are not allowed have none."""
    ways: Indices = (graph.has_move @ graph.ways) * graph.dice_allowed
    return ways


def race_values(graph: MoveGraph) -> RaceValues:
    size, live = len(graph.boards), live_ways(graph)
    # The second half of the rows stays 0, so that a dead roll adds nothing to the sums over throws.
    shut, rolls = np.zeros(2 * size), np.zeros(2 * size)
    shut_by_throw, rolls_by_throw = np.zeros((2, size, graph.throws))
    one_die = ~graph.dice_allowed[:, 1]
    shut[0] = 1
    for layer in graph.boards.layers[1:]:
        checkpoint()
        targets, first_edges = graph.moves_of(layer)
        safest = np.maximum.reduceat(shut[targets], first_edges)
        is_safest = as_good_as(shut[targets], safest.repeat(np.diff(first_edges, append=len(targets))))
        fewest = np.minimum.reduceat(np.where(is_safest, rolls[targets], np.inf), first_edges)
        shut_by_throw[layer], rolls_by_throw[layer] = safest.reshape(-1, graph.throws), fewest.reshape(-1, graph.throws)

        can_move, ways = live[layer] > 0, np.maximum(live[layer], 1)
        shut_by_dice = shut_by_throw[layer] @ graph.ways / ways * can_move
        shut[layer] = shut_by_dice.max(axis=1)
        is_safest = can_move & as_good_as(shut_by_dice, shut[layer, None])
        rolls_by_dice = np.where(is_safest, (36 + rolls_by_throw[layer] @ graph.ways) / ways, np.inf)
        rolls[layer] = np.where(can_move.any(axis=1), rolls_by_dice.min(axis=1), 0)
        one_die[layer] |= chooses_one_die(-rolls_by_dice[:, 0], -rolls_by_dice[:, 1], if_equal=False)

    for_shutting = _for_one_roll(graph, shut[:size], shut_by_throw, cost=0)
    for_rolls = _for_one_roll(graph, -rolls[:size], -rolls_by_throw, cost=live.max(axis=1, keepdims=True) > 0)
    return RaceValues(for_shutting, for_rolls, one_die)


def _for_one_roll(graph: MoveGraph, by_board: Floats, by_throw: Floats, cost: Flags | int) -> BoardValues:
    """The values of single rolls, each with this `cost`, from those of the boards and of the throws that can move."""
    by_throw = np.where(graph.has_move, by_throw, by_board[:, None])
    by_dice = np.where(graph.dice_allowed, by_throw @ graph.ways / 36 - cost, -np.inf)
    return BoardValues(np.tile(by_board, 2), by_dice, by_throw.ravel())


def exact_race_chances(graph: MoveGraph) -> list[Fraction]:
    """Each board's chance of ever being shut, as a fraction."""
    size, live = len(graph.boards), live_ways(graph).astype(object)
    rows = np.full(2 * size, Fraction(0))
    rows[0] = Fraction(1)
    for layer in graph.boards.layers[1:]:
        checkpoint()
        targets, first_edges = graph.moves_of(layer)
        best = np.maximum.reduceat(rows[targets], first_edges).reshape(-1, graph.throws)
        by_dice = best @ graph.ways.astype(object) / np.maximum(live[layer], 1)
        rows[layer] = (by_dice * (live[layer] > 0)).max(axis=1)
    return list(rows[:size])
