"""Every legal move on every board, as arrays.

Rolls that allow the same moves are one *throw*. A *cell* is a board and a throw, and its *edges* are the moves there,
highest first. An edge's target is a row of a table of values: row b is "about to roll on board b", and row
`len(boards) + b` is "the turn ended on board b". A cell with no move has one edge, to that second row.
"""

from collections.abc import Iterator
from functools import cached_property
from itertools import chain, pairwise
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from shutbox.engine.dice import EVERY_ROLL, Faces, may_roll_one, ways_in_36
from shutbox.engine.moves import Pattern, patterns, required_tile
from shutbox.engine.rules import Rules
from shutbox.engine.scoring import score
from shutbox.engine.tiles import Tiles, back, front
from shutbox.solver.checkpoints import checkpoint

Floats: TypeAlias = NDArray[np.float64]
Indices: TypeAlias = NDArray[np.intp]
Flags: TypeAlias = NDArray[np.bool_]

_CHECKS_PER_CHUNK = 1 << 15
"""Boards times moves tested at once: few enough to stay in the processor's cache."""

_END_THE_TURN = Pattern(0, 0)


class Boards:
    """Every board of a box, numbered so that a move always leads to an earlier one.

    A column has 0, 1 or (with two rows) 2 tiles open, so a board is a number in base 2 or 3: its *code*. Shutting
    tiles subtracts their code, whichever board they are on.
    """

    def __init__(self, rules: Rules) -> None:
        self._weights: list[tuple[Tiles, int]] = []
        by_code = np.zeros(1, np.int64)
        for number in range(1, rules.tiles + 1):
            column = [back(rules.tiles + 1 - number), front(number)][-rules.rows :]  # In the order that they reopen.
            self._weights += [(tile, len(by_code)) for tile in column]
            by_code = np.concatenate([by_code + sum(column[:opened]) for opened in range(rules.rows + 1)])
        split = (rules.rows + 1) ** (rules.tiles // 2)
        self.halves = by_code[:split], by_code[::split]
        """Every state of the left columns and of the right ones, by code. The last of each has all its tiles open."""
        sizes = np.bitwise_count(by_code)
        self.codes: Indices = np.argsort(sizes, kind="stable")
        self.masks = by_code[self.codes]
        self.index_of_code = np.empty_like(self.codes)
        self.index_of_code[self.codes] = np.arange(len(by_code))
        layer_ends = np.cumsum(np.bincount(sizes)).tolist()
        self.layers = [slice(start, stop) for start, stop in pairwise([0, *layer_ends])]
        """The boards with no tile open, with one, and so on."""
        self.scores: NDArray[np.int64] = np.asarray(score(rules, self.masks))
        """Exact: the largest score, 112233445566778899, fits 64 bits, though not a float."""

    def __len__(self) -> int:
        return len(self.masks)

    def code(self, tiles: Any) -> Any:
        """The code of one set of tiles, or of each in an array."""
        return sum(((tiles & tile) != 0) * weight for tile, weight in self._weights)

    def index(self, board: Tiles) -> int:
        """A board's number, which is its row in the solver's tables."""
        return int(self.index_of_code[self.code(board)])


class MoveGraph:
    """The boards, throws, cells and edges of one rule set. Every solve walks this, and none changes it."""

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.boards = boards = Boards(rules)
        self.fresh = boards.index(rules.fresh_board)
        """The number of the board on which a turn starts."""

        one_allowed = np.broadcast_to(may_roll_one(rules, boards.masks), len(boards))
        two_allowed = ~(one_allowed & rules.one_die_forced)
        self.dice_allowed: Flags = np.stack([one_allowed, two_allowed], axis=1)
        """For each board: one die, two dice."""

        throws = self._find_throws()
        self.throws = len(throws)
        """How many throws there are."""
        self.rolls = list(throws.values())
        """For each throw: the rolls that make it."""
        self.cell_count = len(boards) * self.throws
        self.ways: Indices = np.array([[_ways_with(1, rolls), _ways_with(2, rolls)] for rolls in self.rolls])
        """For each throw: its ways in 36 with one die, and with two."""

        self.cells, self.targets = self._find_edges(list(throws))
        """For each edge: the cell that it leaves, and the row that it leads to."""

    def _find_throws(self) -> dict[tuple[Pattern, ...], list[Faces]]:
        """The rolls that some board allows, grouped by their moves."""
        is_in_use = {count: self.dice_allowed[:, count - 1].any() for count in (1, 2)}
        throws: dict[tuple[Pattern, ...], list[Faces]] = {}
        for faces in EVERY_ROLL:
            checkpoint()
            if is_in_use[len(faces)]:
                throws.setdefault(patterns(self.rules, faces), []).append(faces)
        return throws

    def _find_edges(self, throws: list[tuple[Pattern, ...]]) -> tuple[Indices, Indices]:
        boards, size = self.boards, len(self.boards)

        # All the throws' moves in one row, with each throw's followed by the "move" that ends the turn.
        moves_by_throw = [(*moves, _END_THE_TURN) for moves in throws]
        every_move = chain.from_iterable(moves_by_throw)
        shuts, needs_shut = np.fromiter(chain.from_iterable(every_move), np.intp).reshape(-1, 2).T
        throw_of = np.repeat(np.arange(len(throws)), [len(moves) for moves in moves_by_throw])

        # Ending the turn adds `size` to a board's code, which leads to the second half of the rows.
        code_of = np.where(shuts, boards.code(shuts), -size).astype(np.int32)
        row_of_code = np.concatenate([boards.index_of_code, boards.index_of_code + size])

        # A move is legal on a board if it is legal on both its halves, and there are far fewer halves than boards.
        left_halves, right_halves = boards.halves
        on_left = _legal_on_halves(left_halves, shuts, needs_shut)
        on_right = _legal_on_halves(right_halves, shuts, needs_shut)

        most_edges = int(on_left.sum(axis=0) @ on_right.sum(axis=0))
        cells, targets = np.empty(most_edges, np.intp), np.empty(most_edges, np.intp)
        boards_per_chunk = min(max(_CHECKS_PER_CHUNK // len(shuts), 16), size)
        cell_in_chunk = np.add.outer(np.arange(boards_per_chunk) * self.throws, throw_of)
        short_codes = boards.codes.astype(np.int32)
        found = 0
        for chunk, legal in self._legal_in_chunks(on_left, on_right, shuts, boards_per_chunk):
            moves = legal.ravel().nonzero()[0]
            edges = slice(found, found + len(moves))
            codes_after = np.subtract.outer(short_codes[chunk], code_of).take(moves)
            row_of_code.take(codes_after, out=targets[edges], mode="clip")  # With "clip", NumPy needs no buffer.
            np.add(cell_in_chunk.take(moves), chunk.start * self.throws, out=cells[edges])
            found = edges.stop
        return cells[:found], targets[:found]

    def _legal_in_chunks(
        self, on_left: Flags, on_right: Flags, shuts: Indices, chunk_size: int
    ) -> Iterator[tuple[slice, Flags]]:
        """For a few boards at a time, their numbers and which moves are legal on each."""
        codes = self.boards.codes
        rights, lefts = np.divmod(codes, len(on_left))
        endings = np.flatnonzero(shuts == 0)
        moves_by_throw = [slice(previous + 1, ending) for previous, ending in pairwise([-1, *endings.tolist()])]
        has_no_move = _throws_without_a_move(on_left, on_right, moves_by_throw)
        required = required_tile(self.rules, self.rules.fresh_board)

        for first in range(0, len(codes), chunk_size):
            checkpoint()
            chunk = slice(first, first + chunk_size)
            legal = on_left.take(lefts[chunk], axis=0)
            legal &= on_right.take(rights[chunk], axis=0)
            legal[:, endings] = has_no_move.take(codes[chunk], axis=0)
            if required and chunk.start <= self.fresh < chunk.stop:
                on_fresh = legal[self.fresh - first]
                on_fresh &= (shuts & required) != 0
                on_fresh[endings] = [not on_fresh[moves].any() for moves in moves_by_throw]
            yield chunk, legal

    @cached_property
    def edges_in(self) -> Indices:
        """How many edges each cell has."""
        return np.bincount(self.cells)

    @cached_property
    def starts(self) -> Indices:
        """Where each cell's edges begin, and where the last one's end."""
        return np.concatenate([[0], self.edges_in.cumsum()])

    @cached_property
    def has_move(self) -> Flags:
        """For each board and throw: whether there is a move."""
        return (self.targets[self.starts[:-1]] < len(self.boards)).reshape(-1, self.throws)

    def edges_of(self, layer: slice) -> slice:
        """The edges that leave a run of boards."""
        start, stop = self.cells.searchsorted([layer.start * self.throws, layer.stop * self.throws])
        return slice(start, stop)

    def moves_of(self, layer: slice) -> tuple[Indices, Indices]:
        """The targets of those edges, and where each cell's begin among them."""
        edges = self.edges_of(layer)
        return self.targets[edges], self.starts[layer.start * self.throws : layer.stop * self.throws] - edges.start


def _ways_with(dice: int, rolls: list[Faces]) -> int:
    return sum(ways_in_36(faces) for faces in rolls if len(faces) == dice)


def _legal_on_halves(halves: Indices, shuts: Indices, needs_shut: Indices) -> Flags:
    """For each state of one half of the box and each move, whether that half's tiles allow the move."""
    all_tiles_of_half = halves[-1]
    legal: Flags = (halves[:, None] & (shuts | needs_shut)) == (shuts & all_tiles_of_half)
    return legal


def _throws_without_a_move(on_left: Flags, on_right: Flags, moves_by_throw: list[slice]) -> Flags:
    """For each board's code and each throw, whether no move is legal."""
    left, right = on_left.astype(np.float32), on_right.astype(np.float32)
    columns = []
    for moves in moves_by_throw:
        # One product of matrices counts the moves that are legal on both halves, for every pair of halves.
        legal_counts = right[:, moves] @ left[:, moves].T
        columns.append(np.ravel(legal_counts == 0))
    return np.stack(columns, axis=1)
