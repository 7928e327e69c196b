"""The two turns of a round, the starter's *opening* and the other player's *reply*, solved for many states at once.

Only the opening can pass the dice on, since an offer does not outlast its round. Whoever replies opens the next round.

A *sweep* solves one turn, with each state of the match as a column of one table. The table's first rows are the
*endings*, a score and perhaps an offer of the dice, which hold the payoffs. Every later row is the best of some earlier
rows (a choice) or their average (a roll). Which rows those are is the same for every column, so it is laid out once as
a list of steps, and a step is a few NumPy calls however many columns there are.

A sweep's payoffs and results have the shape (rows, figures, columns). The first *figure* is the player's own share,
which they play for. Any others, such as the chance of a tie, go along with the choices made.
"""

from collections.abc import Callable
from functools import cached_property, lru_cache
from math import ceil, prod
from typing import NamedTuple

import numpy as np

from shutbox.engine.rules import Rules
from shutbox.solver.checkpoints import checkpoint
from shutbox.solver.graph import Flags, Floats, Indices, MoveGraph
from shutbox.solver.policies import BoardValues, best_decisions, best_policy, best_values, edges_in_reach, follow
from shutbox.solver.ties import ROUNDING
from shutbox.solver.turn import solved_turn

SHARE, TIE = 0, 1
"""Where each figure stands."""

_MOST_SCORES_TO_PRUNE = 200
"""Pruning solves the turn once for each score, which does not pay with as many as `digits` has."""

_PAYOFFS_AT_ONCE = 500_000
"""With `digits` there are thousands of scores, and a payoff for each of them in every state would fill the memory."""

_NUMBERS_PER_STEP = 150_000
"""About what stays in the processor's cache."""

_FEWEST_COLUMNS = 24
"""Shorter rows take longer to look up than to copy."""

_EDGES_PER_RUN = 8_000
"""A large box has more steps and not larger ones, so that a key never waits for one."""

_GOALS_AT_ONCE = 24
_EDGES_AT_ONCE = 4096


class Turns:
    """Both turns under one rule set. Scores and offers are numbered: score 0 is the shut box, and offer 0 is none."""

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.solved = solved_turn(rules)
        graph, boards = self.solved.graph, self.solved.graph.boards
        is_possible = (boards.masks & ~rules.fresh_board) == 0
        self.scores: Indices = np.array(sorted(set(boards.scores[is_possible].tolist())))
        """What a box can score, in rising order."""
        self.doubles_other = rules.contest.factor(is_shut=False, is_any_shut=True) > 1
        """Whether one player's shut box changes the other's points, which ties the two turns of a round together."""
        self.most_points = int(self.points(0, is_other_shut=True).max())
        """The most that a round can add to a total."""
        self.rank: Indices = np.where(is_possible, self.scores.searchsorted(boards.scores), 0)
        """For each board, where its score stands in `scores`."""

        has_move = graph.has_move[graph.fresh]
        is_offered = has_move & (graph.ways[:, 1] > 0) & graph.dice_allowed[graph.fresh, 1] & rules.pass_dice
        self.offer_of_throw: Indices = np.where(is_offered, is_offered.cumsum(), 0)
        """For each throw, the offer that it makes as a dead roll of two dice."""
        self.offers = 1 + int(is_offered.sum())
        """How many offers there are, counting none as one."""

    def board_values(self, payoffs: Floats) -> BoardValues:
        """What every board is worth, given the payoff for each offer and each score."""
        by_board = payoffs[:, self.rank]
        if_passed = by_board[self.offer_of_throw].T if len(payoffs) > 1 else None
        return best_values(self.solved.graph, by_board[0], if_passed)

    def points(self, head_start: int, *, is_other_shut: bool = False) -> Indices:
        """What each score adds to the total of a player with this head start, by the end of the round."""
        contest = self.rules.contest
        factors = np.full(len(self.scores), contest.factor(is_shut=False, is_any_shut=is_other_shut))
        factors[0] = contest.factor(is_shut=True, is_any_shut=True)
        points: Indices = contest.points(np.maximum(self.scores - head_start, 0)) * factors
        return points

    def round_points(self, opener: int, replier: int, opened: Indices) -> tuple[Indices, Indices]:
        """What a round adds for the players with these head starts, by the reply's score and each `opened` score."""
        opening, reply = self.points(opener)[opened], self.points(replier)[:, None]
        if not self.doubles_other:
            return opening, reply
        is_reply_shut = np.arange(len(self.scores))[:, None] == 0
        return (
            np.where(is_reply_shut, self.points(opener, is_other_shut=True)[opened], opening),
            np.where(opened == 0, self.points(replier, is_other_shut=True)[:, None], reply),
        )

    def reply(self, payoffs: Floats) -> Floats:
        """From the replier's payoffs by (figure, score, state), the *starter's* values by (offer, figure, state)."""
        values = self._reply.solve(payoffs.swapaxes(0, 1))
        values[:, SHARE] = 1 - values[:, SHARE]
        return values

    def opening(self, payoffs: Floats) -> Floats:
        """From the starter's payoffs by (offer, figure, score, state), their values by (figure, state)."""
        _, figures, _, states = payoffs.shape
        values: Floats = self._opening.solve(payoffs.swapaxes(1, 2).reshape(-1, figures, states))[0]
        return values

    def in_batches(self, solve: Callable[[Indices], Floats], states: Indices, turns_each: int = 1) -> Floats:
        """Solve some of the states at a time, and join the values along their last axis."""
        size = 1 + _PAYOFFS_AT_ONCE // (len(self.scores) * self.offers * turns_each)
        return np.concatenate([solve(states[first : first + size]) for first in range(0, len(states), size)], axis=-1)

    @cached_property
    def _reply(self) -> "Sweep":
        if self.rules.is_one_round or len(self.scores) > _MOST_SCORES_TO_PRUNE:
            return Sweep(self, takes=True)
        return Sweep(self, promising_edges(self), takes=True)

    @cached_property
    def _opening(self) -> "Sweep":
        return Sweep(self, passes=True) if self.offers > 1 else self._reply


@lru_cache(maxsize=1)
def turns_of(rules: Rules) -> Turns:
    """The turns for these rules. The last are kept, since a game asks about the same rules throughout."""
    return Turns(rules)


def final_values(leads: Indices, figures: int) -> Floats:
    """The figures for a player who ends the match this far ahead, along a new first axis."""
    values = np.zeros((figures, *leads.shape))
    values[SHARE] = (leads > 0) + (leads == 0) / 2
    values[TIE : TIE + 1] = leads == 0
    return values


class _ChoiceRows(NamedTuple):
    """Rows that each take the best of their options, and the first of equals. Those with most options come first."""

    rows: slice
    options: Indices
    """Every row's first option, then the second options, and so on."""
    later_options: list[slice]
    """Where the second options stand in `options`, the third, and so on."""

    def combine(self, options: Floats, into: Floats) -> None:
        into[:] = options[: len(into)]
        for place in self.later_options:
            option = options[place]
            so_far = into[: len(option)]
            if options.shape[1] == 1:
                np.maximum(so_far, option, out=so_far)
            else:
                np.copyto(so_far, option, where=option[:, :1] > so_far[:, :1] + ROUNDING)


class _RollRows(NamedTuple):
    """Rows that each average what the throws lead to."""

    rows: slice
    options: Indices
    """By throw, then by row."""
    ways: Floats
    """Each throw's ways in 36. They are whole numbers, so that a certain win stays exactly 1."""

    def combine(self, options: Floats, into: Floats) -> None:
        np.dot(self.ways, options.reshape(len(self.ways), -1), out=into.reshape(-1))
        into /= 36


class Sweep:
    """Best play from a fresh box, along the `kept` edges or all. Equal shares go to the lower expected score.

    With `passes`, a dead roll ends in the offer that it makes. With `takes`, there is a result for each offer.
    """

    def __init__(self, turns: Turns, kept: Flags | bool = True, *, passes: bool = False, takes: bool = False) -> None:
        graph = self._graph = turns.solved.graph
        is_used = edges_in_reach(graph, kept)
        self._steps: list[_ChoiceRows | _RollRows] = []
        self._ending_count = len(turns.scores) * (turns.offers if passes else 1)
        self._row_count = self._ending_count
        # What each target of the graph stands for here. Board 0 is the shut box, which is the first ending.
        self._row_of = np.concatenate([np.zeros_like(turns.rank), turns.rank])
        # Added to an ending's row, for each throw of two dice.
        self._offer_shift = turns.offer_of_throw * len(turns.scores) * passes
        self._for_score = turns.solved.for_score
        self._lay_out_boards(is_used)
        self._results = self._row_of[[graph.fresh]]
        if takes and turns.offers > 1:
            self._results = np.append(self._results, self._lay_out_offers(turns, is_used))
        self._widest = max(len(step.options) for step in self._steps)

    def solve(self, payoffs: Floats) -> Floats:
        """What the fresh box is worth with no offer, and then with each offer if the player `takes` them."""
        return self._solve(payoffs, self._results)

    def solve_boards(self, payoffs: Floats) -> Floats:
        """What each board is worth. The figure for a board that cannot be reached means nothing."""
        return self._solve(payoffs, self._row_of[: len(self._graph.boards)])

    def _solve(self, payoffs: Floats, wanted: Indices) -> Floats:
        _, figures, columns = payoffs.shape
        results = np.empty((len(wanted), figures, columns))
        chunk_size = max(_NUMBERS_PER_STEP // self._widest, _FEWEST_COLUMNS) // figures
        # One block serves every step of every chunk. Fresh memory for each would take longer than some steps.
        memory = np.empty((self._row_count + self._widest) * figures * min(chunk_size, columns))
        for first in range(0, columns, chunk_size):
            chunk = slice(first, min(first + chunk_size, columns))
            shape = (self._row_count + self._widest, figures, chunk.stop - first)
            block = memory[: prod(shape)].reshape(shape)
            table, spare = block[: self._row_count], block[self._row_count :]
            table[: self._ending_count] = payoffs[:, :, chunk]
            for step in self._steps:
                checkpoint()
                options = spare[: len(step.options)]
                table.take(step.options, axis=0, out=options, mode="clip")  # With "clip", NumPy needs no buffer.
                step.combine(options, into=table[step.rows])
            results[:, :, chunk] = table[wanted]
        return results

    def _lay_out_boards(self, is_used: Flags) -> None:
        """Add the steps for every board that these edges reach, fewest open tiles first."""
        for run in _runs_of_boards(self._graph):
            checkpoint()
            span = self._graph.edges_of(run)
            if is_used[span].any():
                self._lay_out_run(span.start + np.flatnonzero(is_used[span]))

    def _lay_out_run(self, edges: Indices) -> None:
        """Choose a move in each cell, then average the throws of one die and of two, then choose between those."""
        graph, for_score = self._graph, self._for_score
        targets = graph.targets[edges]
        board_of_edge, throw_of_edge = np.divmod(graph.cells[edges], graph.throws)
        boards, place_of_edge = np.unique(board_of_edge, return_inverse=True)
        cells = place_of_edge * graph.throws + throw_of_edge
        after_throw = np.zeros((len(boards), graph.throws), np.intp)
        after_throw.flat[cells] = self._choose(cells, self._row_of[targets], for_score.rows[targets])

        allowed = graph.dice_allowed[boards]
        by_dice = np.zeros(allowed.shape, np.intp)
        by_dice[allowed[:, 0], 0] = self._roll(after_throw[allowed[:, 0]], graph.ways[:, 0])
        after_throw += ~graph.has_move[boards] * self._offer_shift  # Only two dice are ever passed on.
        by_dice[allowed[:, 1], 1] = self._roll(after_throw[allowed[:, 1]], graph.ways[:, 1])

        at, dice = np.nonzero(allowed[:, ::-1])
        dice = 1 - dice  # Two dice come first, which settles a tie.
        self._row_of[boards[at]] = self._choose(at, by_dice[at, dice], for_score.by_dice[boards[at], dice])

    def _lay_out_offers(self, turns: Turns, is_used: Flags) -> Indices:
        """For each offer, add the choice between each of its moves and a roll of one's own."""
        graph = self._graph
        rows = []
        for throw in np.flatnonzero(turns.offer_of_throw):
            cell = graph.fresh * graph.throws + throw
            edges = slice(graph.starts[cell], graph.starts[cell + 1])
            rows.append([*graph.targets[edges][is_used[edges]], graph.fresh])
        sizes = np.array([len(options) for options in rows], np.intp)
        targets = np.array([target for options in rows for target in options], np.intp)
        offers = np.repeat(np.arange(len(rows)), sizes)
        chosen = self._choose(offers, self._row_of[targets], self._for_score.rows[targets])
        by_offer: Indices = chosen[sizes.cumsum() - 1]
        return by_offer

    def _choose(self, groups: Indices, options: Indices, for_score: Floats) -> Indices:
        """Add a row for the best of each group of options, and return each option's group's row.

        A group of one needs no new row.
        """
        sizes = np.bincount(groups)[groups]
        rows = options.copy()
        contested = np.flatnonzero(sizes > 1)
        if len(contested):
            # The largest groups first, and within a group the best for score first.
            order = contested[np.lexsort((-for_score[contested], groups[contested], -sizes[contested]))]
            is_first = np.diff(groups[order], prepend=-1) != 0
            group = is_first.cumsum() - 1
            place = np.arange(len(order)) - np.flatnonzero(is_first)[group]
            counts = np.bincount(place).tolist()
            ends = np.cumsum(counts).tolist()
            later = [slice(end - count, end) for count, end in zip(counts[1:], ends[1:], strict=True)]
            new_rows = self._add_rows(counts[0])
            self._steps.append(_ChoiceRows(new_rows, options[order[np.argsort(place, kind="stable")]], later))
            rows[order] = new_rows.start + group
        return rows

    def _roll(self, after_throw: Indices, ways: Indices) -> Indices:
        """Add a row for each board's average over its throws, and return those rows."""
        rows = self._add_rows(len(after_throw))
        if len(after_throw):
            self._steps.append(_RollRows(rows, after_throw.T[ways > 0].ravel(), ways[ways > 0].astype(float)))
        return np.arange(rows.start, rows.stop)

    def _add_rows(self, count: int) -> slice:
        self._row_count += count
        return slice(self._row_count - count, self._row_count)


def _runs_of_boards(graph: MoveGraph) -> list[slice]:
    """The boards with open tiles, fewest first, in runs within which no move leads from one board to another."""
    runs = []
    for layer in graph.boards.layers[1:]:
        edges = graph.edges_of(layer)
        size = ceil((layer.stop - layer.start) / ceil((edges.stop - edges.start) / _EDGES_PER_RUN))
        runs += [slice(first, min(first + size, layer.stop)) for first in range(layer.start, layer.stop, size)]
    return runs


def promising_edges(turns: Turns) -> Flags:
    """For each edge of the graph, whether some payoff that falls with the score may call for it.

    A lower score never wins less often, so any payoff is a mixture of the goals "score this or less". Take the move
    that is best for a low score. If plain play for a low score from there meets every one of those goals as often as
    another move does with best play for that very goal, then the other move is never better. Most moves are like that.

    It does not hold for a player who passes the dice on, since their payoff also depends on the last roll.
    """
    graph = turns.solved.graph
    steady_edges = best_decisions(graph, turns.solved.for_score).edges
    kept = np.zeros(len(graph.targets), bool)
    kept[steady_edges] = True
    others = np.flatnonzero(~kept)
    every_move = Sweep(turns)
    steady_policy = best_policy(graph, turns.solved.for_score)

    ranks = np.arange(len(turns.scores))
    for first in range(0, len(ranks), _GOALS_AT_ONCE):
        meets_goal = (ranks[:, None] <= ranks[first : first + _GOALS_AT_ONCE]).astype(float)
        at_best = every_move.solve_boards(meets_goal[:, None])[:, 0]
        steadily = follow(graph, steady_policy, meets_goal[turns.rank]) + ROUNDING / 10
        for start in range(0, len(others), _EDGES_AT_ONCE):
            checkpoint()
            edges = others[start : start + _EDGES_AT_ONCE]
            steady_targets = graph.targets[steady_edges[graph.cells[edges]]]
            kept[edges] |= (at_best[graph.targets[edges]] > steadily[steady_targets]).any(axis=1)
    return kept
