"""Every board of a box, numbered so that a move always leads to an earlier one."""

from itertools import pairwise
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from shutbox.engine.rules import Rules
from shutbox.engine.scoring import score
from shutbox.engine.tiles import Tiles, back, front

Floats: TypeAlias = NDArray[np.float64]
Indices: TypeAlias = NDArray[np.intp]
Flags: TypeAlias = NDArray[np.bool_]


class Boards:
    """A column has 0, 1 or (with two rows) 2 tiles open, so a board is a number in base 2 or 3: its *code*.

    Shutting tiles subtracts their code, whichever board they are on.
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
