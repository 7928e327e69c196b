"""Every legal move on every board, as arrays.

Rolls that allow the same moves are one *throw*. A *cell* is a board and a throw, and its *edges* are the moves there,
highest first. An edge's target is a row of a table of values: row b is "about to roll on board b", and row
`len(boards) + b` is "the turn ended on board b". A cell with no move has one edge, to that second row.
"""

from collections.abc import Iterator
from functools import cached_property
from itertools import chain, pairwise

import numpy as np

from shutbox.analysis.boards import Boards, Flags, Indices
from shutbox.analysis.checkpoints import checkpoint
from shutbox.engine.dice import EVERY_ROLL, Faces, may_roll_one, ways_in_36
from shutbox.engine.moves import Pattern, patterns, required_tile
from shutbox.engine.rules import Rules

_CHECKS_PER_CHUNK = 1 << 15
"""Boards times moves tested at once: few enough to stay in the processor's cache."""

_END_THE_TURN = Pattern(0, 0)


class MoveGraph:
    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.boards = boards = Boards(rules)
        self.fresh = boards.index(rules.fresh_board)

        one_allowed = np.broadcast_to(may_roll_one(rules, boards.masks), len(boards))
        self.dice_allowed: Flags = np.stack([one_allowed, ~(one_allowed & rules.one_die_forced)], axis=1)
        """For each board: one die, two dice."""

        throws: dict[tuple[Pattern, ...], list[Faces]] = {}
        counts_in_use = [allowed.any() for allowed in self.dice_allowed.T]
        for faces in EVERY_ROLL:
            checkpoint()
            if counts_in_use[len(faces) - 1]:
                throws.setdefault(patterns(rules, faces), []).append(faces)
        self.throws, self.rolls = len(throws), list(throws.values())
        self.cell_count = len(boards) * self.throws
        self.ways: Indices = np.array(
            [[sum(ways_in_36(faces) for faces in rolls if len(faces) == n) for n in (1, 2)] for rolls in self.rolls]
        )
        """For each throw: its ways in 36 with one die, and with two."""

        self.cells, self.targets = self._find_edges(list(throws))
        """For each edge."""

    def _find_edges(self, throws: list[tuple[Pattern, ...]]) -> tuple[Indices, Indices]:
        boards, size = self.boards, len(self.boards)
        listed = [(*moves, _END_THE_TURN) for moves in throws]
        shuts, needs_shut = np.fromiter(chain.from_iterable(chain.from_iterable(listed)), np.intp).reshape(-1, 2).T
        throw_of = np.repeat(np.arange(len(listed)), list(map(len, listed)))
        # Ending the turn adds `size` to a board's code, which leads to the second half of the rows.
        code_of = np.where(shuts, boards.code(shuts), -size)
        row_of_code = np.concatenate([boards.index_of_code, boards.index_of_code + size])

        halves = [half[:, None] & (shuts | needs_shut) == shuts & half[-1] for half in boards.halves]
        most = int(halves[0].sum(axis=0) @ halves[1].sum(axis=0))
        cells, targets, done = np.empty(most, np.intp), np.empty(most, np.intp), 0
        for first, legal in self._legal_in_chunks(halves, shuts):
            move = np.flatnonzero(legal)
            board = move // len(shuts)
            move -= board * len(shuts)
            board += first
            edges = slice(done, done := done + len(move))
            row_of_code.take(boards.codes.take(board) - code_of.take(move), out=targets[edges], mode="clip")
            np.add(board * self.throws, throw_of.take(move), out=cells[edges])
        return cells[:done], targets[:done]

    def _legal_in_chunks(self, halves: list[Flags], shuts: Indices) -> Iterator[tuple[int, Flags]]:
        """For a few boards at a time, the first one's number and which moves are legal on each.

        A move is legal on a board if it is legal on both its halves, and there are far fewer halves than boards.
        """
        rights, lefts = np.divmod(self.boards.codes, len(halves[0]))
        ends = np.flatnonzero(shuts == 0)
        spans = [slice(begin + 1, end) for begin, end in pairwise([-1, *ends.tolist()])]
        on_left, on_right = (half.astype(np.float32) for half in halves)
        is_dead = np.stack([np.ravel(on_right[:, moves] @ on_left[:, moves].T == 0) for moves in spans], axis=1)
        required = required_tile(self.rules, self.rules.fresh_board)
        step = max(_CHECKS_PER_CHUNK // len(shuts), 16)
        for first in range(0, len(self.boards), step):
            checkpoint()
            legal = halves[0].take(lefts[first : first + step], axis=0)
            legal &= halves[1].take(rights[first : first + step], axis=0)
            legal[:, ends] = is_dead.take(self.boards.codes[first : first + step], axis=0)
            if required and first <= self.fresh < first + step:
                on_fresh = legal[self.fresh - first]
                on_fresh &= shuts & required != 0
                on_fresh[ends] = [not on_fresh[moves].any() for moves in spans]
            yield first, legal

    @cached_property
    def edges_in(self) -> Indices:
        """How many edges each cell has."""
        return np.bincount(self.cells)

    @cached_property
    def starts(self) -> Indices:
        """Where each cell's edges begin, and where the last one's end."""
        return np.concatenate([[0], self.edges_in.cumsum()])

    def cells_of(self, layer: slice) -> slice:
        return slice(layer.start * self.throws, layer.stop * self.throws)

    def edges_of(self, layer: slice) -> slice:
        return slice(*self.cells.searchsorted([layer.start * self.throws, layer.stop * self.throws]))
