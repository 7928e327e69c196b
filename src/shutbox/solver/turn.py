"""One player's turn, solved for a low score, for shutting the box and for beating a score, each when first needed."""

from collections.abc import Sequence
from fractions import Fraction
from functools import cached_property, lru_cache, partial

import numpy as np

from shutbox.engine.errors import ShutboxError
from shutbox.engine.results import Goal
from shutbox.engine.rules import Rules
from shutbox.engine.tiles import Tiles
from shutbox.solver.checkpoints import checkpoint
from shutbox.solver.graph import Flags, Floats, Indices, MoveGraph
from shutbox.solver.policies import BoardValues, TieBreak, best_values, chooses_one_die, reach
from shutbox.solver.race import RaceValues, exact_race_chances, race_values
from shutbox.solver.ties import best_of

NO_SCORE_IN_A_RACE = "A race has no figures for a score: what counts there is shutting the box, in few rolls."

_DIGITS = 12
"""Chances that agree to this many digits are sorted as equal."""
_RIVALS_KEPT = 4
"""How many rivals' scores stay solved. Each takes about 3 MB with two rows."""


class SolvedTurn:
    """One rule set's graph of moves, with the values of its boards for each goal."""

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.graph = MoveGraph(rules)
        self.index = self.graph.boards.index
        self.for_beating = lru_cache(maxsize=_RIVALS_KEPT)(partial(_values_for_beating, self.graph))
        """Each board's chance to end below a score, a tie counting half, when playing for that."""

    @cached_property
    def for_score(self) -> BoardValues:
        """Each board's expected score, negated, when playing for a low score."""
        return best_values(self.graph, -self.graph.boards.scores.astype(float))

    @cached_property
    def for_shutting(self) -> BoardValues:
        """Each board's chance to shut the box, when playing for that."""
        return best_values(self.graph, (self.graph.boards.masks == 0).astype(float))

    @property
    def alone(self) -> BoardValues:
        """Each board's expected figure by the rules' `measure`, negated, when the other players are ignored."""
        return self.for_score

    def best_boards(self, boards: Sequence[Tiles]) -> list[Tiles]:
        """Those of these boards that are best to have, when the other players are ignored."""
        return best_of(boards, lambda board: self.alone.rows[self.index(board)])

    @cached_property
    def scores(self) -> list[int]:
        """The scores of all the boards, each once, in rising order."""
        return sorted(set(self.graph.boards.scores.tolist()))

    @cached_property
    def ranks(self) -> Indices:
        """Where each board's score stands among `scores`."""
        return np.searchsorted(self.scores, self.graph.boards.scores)

    @cached_property
    def tie_break(self) -> TieBreak:
        """What settles equal chances to win: the best play `alone`, and after that the higher move and two dice."""
        graph, (rank, one_die) = self.graph, self._preferences()
        by_cell_then_rank = graph.cells * len(rank) + rank[graph.targets]
        checkpoint()
        order = np.argsort(by_cell_then_rank, kind="stable")
        checkpoint()
        return TieBreak(order, graph.targets[order], one_die)

    def _preferences(self) -> tuple[Indices, Flags]:
        """For best play `alone`: each row's place from the best down, and for each board whether it rolls one die."""
        rows, by_dice, _ = self.for_score
        return np.unique(-rows, return_inverse=True)[1], chooses_one_die(by_dice[:, 0], by_dice[:, 1], if_equal=False)

    def for_goal(self, goal: str, beat: int | None = None) -> BoardValues:
        """The values for ending below `beat` if it is given, and otherwise for a low score or for shutting the box."""
        if beat is not None:
            return self.for_beating(beat)
        return self.for_shutting if goal == Goal.SHUT else self.for_score

    @cached_property
    def exact_shut_chances(self) -> list[Fraction]:
        """`for_shutting` in whole numbers. A turn has no more rolls than tiles, so every division comes out even."""
        graph = self.graph
        size, certain = len(graph.boards), 36 ** len(graph.boards.layers)
        rows = np.zeros(2 * size, object)
        rows[size] = certain
        for layer in graph.boards.layers:
            checkpoint()
            targets, first_edges = graph.moves_of(layer)
            best = np.maximum.reduceat(rows.take(targets), first_edges)
            by_dice = best.reshape(-1, graph.throws) @ graph.ways.astype(object) // 36
            rows[layer] = np.where(graph.dice_allowed[layer], by_dice, 0).max(axis=1)
        return [Fraction(chance, certain) for chance in rows[:size]]

    def expected_score(self, board: Tiles) -> float:
        """The average final score from this board, before the roll."""
        return abs(float(self.for_score.rows[self.index(board)]))

    def expected(self, board: Tiles) -> float:
        """The average figure by the rules' `measure` from this board, before the roll."""
        return abs(float(self.alone.rows[self.index(board)]))

    def shut_chance(self, board: Tiles) -> float:
        """The best chance to shut the box from this board, before the roll."""
        return float(self.for_shutting.rows[self.index(board)])

    def chance_to_beat(self, score: int, board: Tiles) -> float:
        """The best chance to end below this score from this board, before the roll. A tie counts half."""
        return float(self.for_beating(score).rows[self.index(board)])

    def best_dice(self, board: Tiles, goal: str, beat: int | None = None) -> int:
        """How many dice are best for this goal; two where it makes no difference."""
        with_one, with_two = self.for_goal(goal, beat).by_dice[self.index(board)]
        return 1 if chooses_one_die(with_one, with_two, if_equal=False) else 2

    def distribution(self, policy: Floats, board: Tiles) -> dict[int, float]:
        """The chance of each final score, in rising order, for someone who plays on from `board` by `policy`."""
        _, endings = reach(self.graph, policy, self.index(board))
        return self.by_score(endings)

    def by_score(self, endings: Floats) -> dict[int, float]:
        """The chance of each score that can happen, in rising order, from the chance of ending on each board."""
        chances = np.bincount(self.ranks, endings).tolist()
        return {score: chance for score, chance in zip(self.scores, chances, strict=True) if chance}


class SolvedRace(SolvedTurn):
    """A race's box. It has no figures for a score: asking for one raises `ShutboxError`."""

    @cached_property
    def _values(self) -> RaceValues:
        return race_values(self.graph)

    @cached_property
    def for_score(self) -> BoardValues:
        raise ShutboxError(NO_SCORE_IN_A_RACE)

    @cached_property
    def for_shutting(self) -> BoardValues:
        return self._values.for_shutting

    @property
    def alone(self) -> BoardValues:
        return self._values.for_rolls

    @cached_property
    def exact_shut_chances(self) -> list[Fraction]:
        return exact_race_chances(self.graph)

    def best_boards(self, boards: Sequence[Tiles]) -> list[Tiles]:
        return super().best_boards(best_of(boards, self.shut_chance))

    def best_dice(self, board: Tiles, goal: str, beat: int | None = None) -> int:
        """A race has one best play, whatever the goal."""
        return 1 if self._values.one_die[self.index(board)] else 2

    def _preferences(self) -> tuple[Indices, Flags]:
        best_first = np.lexsort((-self.alone.rows, -self.for_shutting.rows.round(_DIGITS)))
        return best_first.argsort(), self._values.one_die


def _values_for_beating(graph: MoveGraph, score: int) -> BoardValues:
    if graph.rules.race:
        raise ShutboxError(NO_SCORE_IN_A_RACE)
    scores = graph.boards.scores
    return best_values(graph, (scores < score) + (scores == score) / 2)


@lru_cache(maxsize=1)
def solved_turn(rules: Rules) -> SolvedTurn:
    """The turn for these rules. The last one is kept, since a game asks about the same rules throughout."""
    return SolvedRace(rules) if rules.race else SolvedTurn(rules)


def par_for(rules: Rules) -> float:
    """Best play's average score, or in a race its average number of rolls."""
    return solved_turn(rules).expected(rules.fresh_board)
