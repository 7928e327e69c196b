"""One player's turn against many possible leaders at once. This is where a deciding round spends its time.

It is the induction of `best_values` with a column for each lead, and then the chance of each outcome, pushed forward
under that column's best play. That nearly always makes the move with the lowest expected score, so only the exceptions
are kept in between. A *flat* index into a table is the row times the table's width, plus the column.

A board that is already ahead of the leaders is worth the same whoever they are. So leads of about the same score form a
*band*, which solves only the boards that are not yet ahead of its lowest, in pieces that fit the processor's cache.
"""

from collections.abc import Iterator
from math import ceil
from typing import NamedTuple

import numpy as np

from shutbox.solver.checkpoints import checkpoint
from shutbox.solver.graph import Flags, Floats, Indices
from shutbox.solver.policies import chooses_one_die
from shutbox.solver.ties import ROUNDING
from shutbox.solver.turn import SolvedTurn
from shutbox.solver.winning.roll_step import RollStep

_MOST_BANDS = 12
_MOST_COLUMNS = 64
_VALUES_PER_TABLE = 300_000
"""Boards times columns."""
_VALUES_PER_GROUP = 200_000
"""Cells times columns."""


class BoardGroup:
    """Some boards with the same number of open tiles. Their cells are listed by throw, and then by board."""

    def __init__(self, turn: SolvedTurn, boards: Indices) -> None:
        graph = turn.graph
        self.boards, self.step = boards, RollStep(turn, boards)
        self.ranks: Indices = turn.ranks[boards]
        self.may_roll_one = np.flatnonzero(graph.dice_allowed[boards, 0])
        """Which of the boards allow one die."""

        checkpoint()
        in_graph = (np.arange(graph.throws)[:, None] + boards * graph.throws).ravel()
        self.first_edges: Indices = graph.starts.take(in_graph)
        """For each cell: where its edges begin."""
        self.first_targets = np.minimum(turn.tie_break.targets.take(self.first_edges), len(graph.boards))
        """For each cell: where the move that wins ties leads, or the number of boards if there is no move."""
        self.with_choice = np.flatnonzero(graph.edges_in.take(in_graph) > 1)
        """The cells that have several moves."""


class Bands:
    """The bands of one rule set, each laid out when first needed."""

    def __init__(self, turn: SolvedTurn) -> None:
        self.turn, graph = turn, turn.graph
        # More bands skip more boards, but each takes time to lay out and memory to keep.
        worth_laying_out = 1 + len(graph.boards) // 300
        fit_in_memory = 1 + 2_000_000 // len(graph.targets)
        count = min(_MOST_BANDS, worth_laying_out, fit_in_memory)
        self._ranks_per_band = ceil((len(turn.scores) + 1) / count)
        self._columns = min(_MOST_COLUMNS, _VALUES_PER_TABLE // len(graph.boards))
        self._groups: dict[int, list[BoardGroup]] = {}

    def chunks(self, ahead_below: Indices) -> Iterator[tuple[Indices, list[BoardGroup]]]:
        """The columns that are solved together, with their boards: those with the fewest open tiles first."""
        bands = ahead_below // self._ranks_per_band
        for band in sorted(set(bands.tolist())):
            if band not in self._groups:
                self._groups[band] = list(self._lay_out(band * self._ranks_per_band))
            columns = np.flatnonzero(bands == band)
            for chunk in np.array_split(columns, ceil(len(columns) / self._columns)):
                yield chunk, self._groups[band]

    def _lay_out(self, lowest_rank: int) -> Iterator[BoardGroup]:
        graph = self.turn.graph
        for layer in graph.boards.layers:
            boards = layer.start + np.flatnonzero(self.turn.ranks[layer] >= lowest_rank)
            if len(boards):
                values = len(boards) * graph.throws * self._columns
                for some in np.array_split(boards, ceil(values / _VALUES_PER_GROUP)):
                    yield BoardGroup(self.turn, some)


class Targets(NamedTuple):
    """What the player on turn is up against, in each column. Scores are given by their rank."""

    ahead_below: Indices
    """A score below this takes the lead."""
    level_below: Indices
    """Any other score below this shares it."""
    own_share_if_level: Floats


class _GroupPlay(NamedTuple):
    """Best play on one group of boards, in each column."""

    group: BoardGroup
    one_die: Flags
    """For each of the boards that allow it."""
    exceptions: Indices
    """Flat indices of the cells where the move with the lowest expected score is not a best one."""
    exception_targets: Indices
    """Where best play goes from each of them, as a flat index of the table of values."""


class LeaderSweep:
    """Best play against each of `targets`. `if_ahead` is the player's share on each board, once in the lead."""

    def __init__(self, turn: SolvedTurn, groups: list[BoardGroup], targets: Targets, if_ahead: Floats) -> None:
        self._turn, self._groups, self._if_ahead = turn, groups, if_ahead
        self._fresh, self._width = turn.graph.fresh, len(targets.ahead_below)
        size = len(turn.graph.boards)
        self._rows = np.empty((size, self._width))
        self._rows[:] = if_ahead[:size, None]

        # By a score's rank and the column. Looking a board up in these is quicker than comparing it.
        checkpoint()
        ranks = np.arange(len(turn.scores))[:, None]
        self._is_ahead = ranks < targets.ahead_below
        self._is_level = ~self._is_ahead & (ranks < targets.level_below)
        self._if_stuck = self._is_level * targets.own_share_if_level

    def own_shares(self) -> Floats:
        """The player's share in each column, on a fresh box."""
        for group in self._groups:
            self._solve(group)
        shares: Floats = self._rows[self._fresh]
        return shares

    def all_shares(self, once_ahead: Floats, if_level: Floats, if_behind: Floats) -> Floats:
        """Everyone's shares in each column, from those on the first board that is ahead and after any other turn."""
        plays = [self._best_play(group, *self._solve(group)) for group in self._groups]
        arrived = np.zeros((len(self._rows) + 1, self._width))  # Dead rolls go to the last row.
        arrived[self._fresh] = 1
        flat_indices = np.arange(arrived.size).reshape(arrived.shape)
        throw_chances = self._turn.graph.ways / 36
        ends_level, ends_behind = np.zeros(self._width), np.zeros(self._width)
        for group, one_die, exceptions, exception_targets in reversed(plays):
            # The chance of rolling one die on each board, and of rolling two.
            checkpoint()
            rolling = np.zeros((2, len(group.boards), self._width))
            rolling[1] = arrived.take(group.boards, axis=0) * ~self._is_ahead.take(group.ranks, axis=0)
            if len(group.may_roll_one):
                rolling[0, group.may_roll_one] = rolling[1, group.may_roll_one] * one_die
                rolling[1] -= rolling[0]

            checkpoint()
            dead_chances = group.step.dead_ways.ravel() / 36
            on_level = rolling * self._is_level.take(group.ranks, axis=0)
            ends_level += dead_chances @ on_level.reshape(-1, self._width)
            ends_behind += dead_chances @ (rolling - on_level).reshape(-1, self._width)

            checkpoint()
            moving = throw_chances @ rolling.reshape(2, -1)
            moving_to = flat_indices.take(group.first_targets, axis=0).ravel()
            moving_to[exceptions] = exception_targets
            checkpoint()
            np.add.at(arrived.ravel(), moving_to, moving.ravel())

        checkpoint()
        is_ahead = self._is_ahead.take(self._turn.ranks, axis=0)
        from_ahead: Floats = (arrived[:-1] * is_ahead).T @ once_ahead
        return from_ahead + ends_level[:, None] * if_level + ends_behind[:, None] * if_behind

    def _solve(self, group: BoardGroup) -> tuple[Floats, Floats]:
        """Fill in these boards' values. Returns those of their cells, and of each number of dice."""
        by_cell = group.step.best_moves(self._rows)
        by_dice = group.step.by_dice(by_cell, self._if_stuck.take(group.ranks, axis=0))
        checkpoint()
        is_ahead = self._is_ahead.take(group.ranks, axis=0)
        self._rows[group.boards] = np.where(is_ahead, self._if_ahead[group.boards, None], np.maximum(*by_dice))
        return by_cell, by_dice

    def _best_play(self, group: BoardGroup, by_cell: Floats, by_dice: Floats) -> _GroupPlay:
        rows, width, tie_break = self._rows, self._width, self._turn.tie_break
        checkpoint()
        with_one, with_two = by_dice.take(group.may_roll_one, axis=1)
        one_die = chooses_one_die(with_one, with_two, tie_break.one_die[group.boards[group.may_roll_one], None])

        checkpoint()
        good_enough = by_cell.reshape(-1, width).take(group.with_choice, axis=0)
        good_enough *= 1 - ROUNDING
        first_moves = rows.take(group.first_targets.take(group.with_choice), axis=0)
        falls_short = np.flatnonzero(first_moves < good_enough)
        choices, columns = np.divmod(falls_short, width)
        cells, good_enough = group.with_choice.take(choices), good_enough.take(falls_short)

        # Each exception tries its other moves in order of expected score, until one is good enough.
        edges, targets = group.first_edges.take(cells), np.empty_like(cells)
        unsettled = np.arange(len(cells))
        while len(unsettled):
            checkpoint()
            edges[unsettled] += 1
            targets[unsettled] = tried = tie_break.targets[edges[unsettled]] * width + columns[unsettled]
            unsettled = unsettled[rows.take(tried) < good_enough[unsettled]]
        return _GroupPlay(group, one_die, cells * width + columns, targets)
