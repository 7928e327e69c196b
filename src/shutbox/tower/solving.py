"""The exact chance to reach the top, from any position.

Between floors, a climb is only its room under the limit and its coins. One pass from the top down finds the chance for
every such pair. Within a box the room never changes, so a box is solved for all rooms at once, along the last axis of
its tables. To judge choices, the same code solves a box for one room, with an `Outlook` along that axis instead.
"""

from collections.abc import Callable
from functools import cache, lru_cache
from itertools import product
from typing import NamedTuple, TypeAlias

import numpy as np

from shutbox.engine.dice import FACES, SIDES
from shutbox.solver.checkpoints import checkpoint, report_progress
from shutbox.solver.graph import Floats, Indices, MoveGraph
from shutbox.solver.ties import as_good_as, best_of
from shutbox.tower.climb import COINS_FOR_SHUTTING, MOST_COINS, NUDGE_PRICE, REROLL_PRICE, Action, Climb, Ending, Verb
from shutbox.tower.doors import Door, Tower

_COINS = np.arange(MOST_COINS + 1)
_NUMBERS_PER_CHUNK = 1200
"""Boards times the last axis: few enough for a roll's tables to stay in the processor's cache."""

KeepBetter: TypeAlias = Callable[[Floats, Floats], object]
"""Overwrites the first array wherever the second is better."""


class Outlook(NamedTuple):
    """What best play brings: the chance to reach the top, and on average this box's score and the coins after it."""

    chance: float
    score: float
    coins: float


def _keep_likelier(kept: Floats, other: Floats) -> None:
    np.maximum(kept, other, out=kept)


def _keep_better_outlook(kept: Floats, other: Floats) -> None:
    """Among equal chances, the lower average score."""
    chance, others_chance = kept[..., 0], other[..., 0]
    scores_less = as_good_as(others_chance, chance) & (other[..., 1] < kept[..., 1])
    np.copyto(kept, other, where=(scores_less | ~as_good_as(chance, others_chance))[..., None])


class _SolvedBox:
    """The worth of every board behind one door, for every number of coins."""

    def __init__(self, door: Door, if_ended: Floats, keep_better: KeepBetter) -> None:
        """`if_ended` is the worth of ending the box, by coins and board."""
        self.graph, self._keep_better = _graph_of(door), keep_better
        boards = self.graph.boards
        self.rows = np.concatenate([np.full_like(if_ended, -1), if_ended], axis=1)
        """By coins, and by the graph's rows: about to roll on each board, and then ended on each."""
        self.rows[:, 0] = if_ended[np.minimum(_COINS + COINS_FOR_SHUTTING, MOST_COINS), 0]
        can_come_up = boards.masks & ~door.rules.fresh_board == 0
        chunk_size = _NUMBERS_PER_CHUNK // if_ended.shape[-1]
        for layer, dice in product(boards.layers[1:], (2, 1)):
            in_use = layer.start + np.flatnonzero(can_come_up[layer] & self.graph.dice_allowed[layer, dice - 1])
            for first in range(0, len(in_use), chunk_size):
                checkpoint()
                chunk = in_use[first : first + chunk_size]
                best = self.rows[:, chunk]
                keep_better(best, self.after_a_roll(chunk, dice).mean(axis=tuple(range(1, dice + 1))))
                self.rows[:, chunk] = best

    def after_a_roll(self, boards: Indices, dice: int) -> Floats:
        """The worth of a roll that lies on the table: by coins, by each die's face, and by board."""
        throws, throw_of_roll = _throws(self.graph, dice)
        by_coins = self._best_moves(np.add.outer(throws, boards * self.graph.throws)).take(throw_of_roll, axis=1)
        for coins, die in product(_COINS[REROLL_PRICE:], range(1, dice + 1)):
            by_face = by_coins.swapaxes(1, die)
            self._keep_better(by_face[coins], by_face[coins - REROLL_PRICE].mean(axis=0))
            if coins >= NUDGE_PRICE:
                self._keep_better(by_face[coins, 1:], by_face[coins - NUDGE_PRICE, :-1])
                self._keep_better(by_face[coins, :-1], by_face[coins - NUDGE_PRICE, 1:])
        return by_coins

    def _best_moves(self, cells: Indices) -> Floats:
        """By coins, the worth of each cell's best move, or of stopping where it has none."""
        graph = self.graph
        first_edges, edge_counts = graph.starts[cells], graph.edges_in[cells]
        best = self.rows.take(graph.targets[first_edges], axis=1)
        for place in range(1, edge_counts.max()):
            has_more = edge_counts > place
            so_far = best[:, has_more]
            self._keep_better(so_far, self.rows[:, graph.targets[first_edges[has_more] + place]])
            best[:, has_more] = so_far
        return best


@cache
def _graph_of(door: Door) -> MoveGraph:
    return MoveGraph(door.rules)


@cache
def _throws(graph: MoveGraph, dice: int) -> tuple[Indices, Indices]:
    """The graph's throws that this many dice can make, and by each die's face, which of those a roll is."""
    throw_of = {faces: throw for throw, rolls in enumerate(graph.rolls) for faces in rolls}
    of_each_roll = [throw_of[tuple(sorted(faces, reverse=True))] for faces in product(FACES, repeat=dice)]
    throws, places = np.unique(of_each_roll, return_inverse=True)
    return throws, places.reshape((SIDES,) * dice)


class SolvedTower:
    """Best play in one tower."""

    def __init__(self, tower: Tower) -> None:
        rooms = np.arange(tower.limit + 1)
        self._after_floor = [np.tile((rooms > 0).astype(float), (len(_COINS), 1))]
        """For each floor, the chance once its box has ended, by coins and room."""
        for done, doors in enumerate(reversed(tower.floors[1:])):
            report_progress(done / len(tower.floors))
            self._after_floor.insert(0, np.max([self._on_entering(door, rooms) for door in doors], axis=0))
        self._boxes: dict[tuple[int, Door, int], _SolvedBox] = {}

    def chance(self, climb: Climb) -> float:
        if climb.ending:
            return float(climb.ending is Ending.TOP)
        return max(outlook.chance for outlook in self.outlooks(climb).values())

    def outlooks(self, climb: Climb) -> dict[Action, Outlook]:
        """What follows from each of the choices."""
        if climb.door is None:
            return {choice: self._behind_door(climb, climb.doors[choice.value]) for choice in climb.choices}
        box, coins, found = self._box(climb, climb.door), climb.coins, {}
        boards = box.graph.boards
        board = boards.index(climb.board)
        after_a_roll = cache(lambda dice: box.after_a_roll(np.array([board]), dice)[..., 0, :])
        for choice in climb.choices:
            if choice.verb is Verb.ROLL:
                worths = after_a_roll(choice.value)[coins]
            elif choice.verb is Verb.SHUT:
                worths = box.rows[coins, boards.index(climb.board ^ choice.value)]
            elif choice.verb is Verb.STOP:
                worths = box.rows[coins, len(boards) + board]
            else:
                faces = np.transpose(climb.faces_after(choice)) - 1
                worths = after_a_roll(len(climb.faces))[coins - choice.price][tuple(faces)]
            found[choice] = Outlook(*worths.reshape(-1, len(Outlook._fields)).mean(axis=0).tolist())
        return found

    def _on_entering(self, door: Door, rooms: Indices) -> Floats:
        """The chance of somebody who takes this door on the floor below those solved so far, by coins and room."""
        rooms_left = np.maximum(rooms - _graph_of(door).boards.scores[:, None], 0)
        box = _SolvedBox(door, self._after_floor[0].take(rooms_left, axis=1), _keep_likelier)
        return box.rows[:, box.graph.fresh].take(np.minimum(_COINS + door.coins, MOST_COINS), axis=0)

    def _behind_door(self, climb: Climb, door: Door) -> Outlook:
        box = self._box(climb, door)
        return Outlook(*box.rows[climb.coins_with(door.coins), box.graph.fresh].tolist())

    def _box(self, climb: Climb, door: Door) -> _SolvedBox:
        key = (climb.floor, door, climb.room)
        if key not in self._boxes:
            scores = _graph_of(door).boards.scores
            chances = self._after_floor[climb.floor][:, np.maximum(climb.room - scores, 0)]
            if_ended = np.stack(np.broadcast_arrays(chances, scores, _COINS[:, None]), axis=-1)
            self._boxes[key] = _SolvedBox(door, if_ended, _keep_better_outlook)
        return self._boxes[key]


def best_choice(outlooks: dict[Action, Outlook]) -> Action:
    """The highest chance, and among equals the lowest average score."""
    likeliest = best_of(list(outlooks), lambda choice: outlooks[choice].chance)
    return best_of(likeliest, lambda choice: -outlooks[choice].score)[0]


@lru_cache(maxsize=1)
def solved_tower(tower: Tower) -> SolvedTower:
    """The last one is kept, for further hints and for the review."""
    return SolvedTower(tower)


def win_chance(tower: Tower) -> float:
    """Best play's chance from the ground."""
    return solved_tower(tower).chance(Climb(tower))
