"""Many boxes played with real rolls, a batch at a time, and the exact figures that they should settle on.

The solver only tells the player which move to make. No result of a simulation comes from a chance that it worked out.
"""

import hashlib
from collections import Counter
from collections.abc import Iterator
from math import ceil

import numpy as np

from shutbox.engine.dice import FACES, SIDES
from shutbox.engine.rules import Rules
from shutbox.lab.comparison import averages_of
from shutbox.lab.samples import MoreBoxes, Sample, Theory
from shutbox.solver.checkpoints import checkpoint
from shutbox.solver.graph import Indices, MoveGraph
from shutbox.solver.policies import Decisions, best_decisions, greedy_decisions, policy_of, random_policy, reach
from shutbox.solver.turn import SolvedTurn, solved_turn

_BATCH = 20_000
"""Boxes played side by side: few enough to stay in the processor's cache. Seeded results depend on it."""
_STAGES = 18
_PAIRS = SIDES**2
_BITS = 30
"""The random bits behind one roll or one choice. No outcome is favoured by more than one part in a billion."""


class Simulator:
    """Plays boxes as a computer player of this level does when it plays alone, for a low score."""

    def __init__(self, rules: Rules, level: str, seed: int) -> None:
        turn = solved_turn(rules)
        self._graph = turn.graph
        self._throws = _throws_by_roll(turn.graph)
        self._decisions = _decisions_of(turn, level)
        self._shut_board = turn.index(0)
        # NumPy keeps a generator's raw bits the same in every release, but not what `integers` makes of them.
        digest = hashlib.sha256(f"simulate:{seed}".encode()).digest()
        self._generator = np.random.PCG64(int.from_bytes(digest, "big"))

    def batches(self, boxes: int) -> Iterator[Sample]:
        """Play this many more boxes, and give the result of each batch as it is finished."""
        for done in range(0, boxes, _BATCH):
            yield self._play(min(_BATCH, boxes - done))

    def _play(self, boxes: int) -> Sample:
        size = len(self._graph.boards)
        in_play = np.full(boxes, self._graph.fresh)
        ended: list[Indices] = []  # The final boards of the boxes that took one roll, two rolls, and so on.
        while len(in_play):
            checkpoint()
            rows = self._roll_and_move(in_play)
            is_over = (rows >= size) | (rows == self._shut_board)
            ended.append(rows.compress(is_over) % size)
            in_play = rows.compress(~is_over)

        endings = np.bincount(np.concatenate(ended))
        boards = np.flatnonzero(endings)
        counts: Counter[int] = Counter()
        for score, count in zip(self._graph.boards.scores[boards].tolist(), endings[boards].tolist(), strict=True):
            counts[score] += count
        rolls = sum(length * len(group) for length, group in enumerate(ended, start=1))
        return Sample(counts, rolls, first_roll_endings=len(ended[0]))

    def _roll_and_move(self, boards: Indices) -> Indices:
        """One roll on each board, and the row of the graph that the player's answer leads to."""
        graph, decisions = self._graph, self._decisions
        bits = self._generator.random_raw(len(boards)).view(np.int64)
        if decisions:
            one_die = decisions.one_die.take(boards)
        else:
            one_allowed, two_allowed = graph.dice_allowed.take(boards, axis=0).T
            one_die = one_allowed & ((bits < 0) | ~two_allowed)  # The sign bit is the coin.
        pairs = _below(_PAIRS, bits)
        cells = boards * graph.throws + self._throws.take(pairs + one_die * _PAIRS)
        if decisions:
            edges = decisions.edges.take(cells)
        else:
            edges = graph.starts.take(cells) + _below(graph.edges_in.take(cells), bits >> _BITS)
        return graph.targets.take(edges)


def stages_of(request: MoreBoxes) -> list[Sample]:
    """Play the request, and return the sample at even steps along the way, so that a screen can show it growing."""
    simulator, sample = Simulator(request.rules, request.level, request.seed), request.so_far
    step = ceil((request.boxes - sample.boxes) / _STAGES)
    stages = []
    while sample.boxes < request.boxes:
        sample = sum(simulator.batches(min(step, request.boxes - sample.boxes)), sample)
        stages.append(sample)
    return stages


def theory_of(rules: Rules, level: str) -> Theory:
    """The exact figures for the play of a `Simulator`."""
    turn = solved_turn(rules)
    decisions = _decisions_of(turn, level)
    policy = policy_of(turn.graph, decisions) if decisions else random_policy(turn.graph)
    possible = turn.distribution(random_policy(turn.graph), rules.fresh_board)  # Random play leaves nothing untried.
    chances = turn.distribution(policy, rules.fresh_board)
    rolled_on, _ = reach(turn.graph, policy, turn.graph.fresh)
    return Theory(chances, averages_of(turn, policy, chances, rolled_on), tuple(possible))


def _below(limit: int | Indices, bits: Indices) -> Indices:
    """A number from 0 to just under the limit, from the lowest random bits."""
    numbers: Indices = ((bits & (2**_BITS - 1)) * limit) >> _BITS
    return numbers


def _throws_by_roll(graph: MoveGraph) -> Indices:
    """The throw that each of the 36 pairs of faces makes: first with both dice, then with the first die alone."""
    throw_of = {faces: throw for throw, rolls in enumerate(graph.rolls) for faces in rolls}
    two_dice = [(max(first, second), min(first, second)) for first in FACES for second in FACES]
    one_die = [(first,) for first in FACES for _ in FACES]
    return np.array([throw_of.get(faces, 0) for faces in (*two_dice, *one_die)])  # A missing one is never rolled.


def _decisions_of(turn: SolvedTurn, level: str) -> Decisions | None:
    """A level's fixed decisions. None for the random player, who decides afresh every time."""
    if level == "perfect":
        return best_decisions(turn.graph, turn.for_score)
    return greedy_decisions(turn.graph) if level == "greedy" else None
