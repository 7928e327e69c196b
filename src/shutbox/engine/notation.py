"""How moves, boards, sums and figures are put into a sentence: in signs, or in words for a screen reader.

A sentence that the table and plain mode share takes a `Notation`, which is `WRITTEN` unless plain mode asks.
"""

from collections.abc import Sequence
from enum import StrEnum
from typing import TypeAlias

from shutbox.engine.english import listed
from shutbox.engine.tiles import BACK_ROW, FRONT_ROW, Tiles, as_list, as_subject, as_sum, each, label, number_on


class Operator(StrEnum):
    """A way to make one number of two. Its value is its sign, and its name is how it is said."""

    PLUS = "+"
    MINUS = "−"
    TIMES = "×"
    DIVIDED_BY = "÷"


Arithmetic: TypeAlias = tuple[int, Operator, int]


class Notation:
    """The written forms, which use signs."""

    positive, negative = "+", "−"
    under, over = "<", ">"
    to, or_more = "-", "+"
    equals = " = "
    separator = " · "
    star = "★ "
    large_numbers = ("M", "B", "T", "Q")

    def operator(self, operator: Operator) -> str:
        """`×` or `times`."""
        return operator.value

    def arithmetic(self, arithmetic: Arithmetic) -> str:
        """`5 × 4` or `5 times 4`."""
        left, operator, right = arithmetic
        return f"{left} {self.operator(operator)} {right}"

    def equation(self, arithmetic: Arithmetic, answer: int) -> str:
        """`5 × 4 = 20` or `5 times 4, which is 20`."""
        return f"{self.arithmetic(arithmetic)}{self.equals}{answer}"

    def tile(self, tile: Tiles) -> str:
        """`4b` or `back 4`."""
        return str(label(tile))

    def tile_as_subject(self, tile: Tiles) -> str:
        """`Tile 4b` or `Back tile 4`."""
        return as_subject(tile)

    def tile_as_object(self, tile: Tiles) -> str:
        """`tile 4b` or `back 4`."""
        return f"tile {label(tile)}"

    def tiles(self, tiles: Tiles) -> str:
        """`1, 2b and 4` or `1, back 2 and front 4`."""
        return listed(self._in_a_row(sorted(each(tiles), key=number_on)))

    def addition(self, tiles: Tiles) -> str:
        """Tiles that are being added up: `7 + 1` or `7 plus 1`."""
        return f" {self.operator(Operator.PLUS)} ".join(self._in_a_row(each(tiles)))

    def move(self, move: Tiles) -> str:
        """`7 + 1` or `7 and 1`."""
        return as_sum(move)

    def moves(self, moves: Sequence[Tiles]) -> str:
        """`8, 7 + 1 or 6 + 2`, or `8; or 7 and 1; or 6 and 2`."""
        return listed(map(self.move, moves), "or")

    def board(self, board: Tiles) -> str:
        """`2 3b 5` or `front row 2 5 and back row 3`."""
        return as_list(board)

    def _in_a_row(self, tiles: Sequence[Tiles]) -> list[str]:
        return [self.tile(tile) for tile in tiles]


class _SpokenNotation(Notation):
    """Words for the signs that a screen reader skips or misreads."""

    positive, negative = "plus ", "minus "
    under, over = "under ", "over "
    to, or_more = " to ", " or more"
    equals = ", which is "
    separator = ", "
    star = ""
    large_numbers = (" million", " billion", " trillion", " quadrillion")

    def operator(self, operator: Operator) -> str:
        return operator.name.lower().replace("_", " ")

    def tile(self, tile: Tiles) -> str:
        return f"back {number_on(tile)}" if tile & BACK_ROW else super().tile(tile)

    def tile_as_subject(self, tile: Tiles) -> str:
        return f"Back tile {number_on(tile)}" if tile & BACK_ROW else super().tile_as_subject(tile)

    def tile_as_object(self, tile: Tiles) -> str:
        return self.tile(tile) if tile & BACK_ROW else super().tile_as_object(tile)

    def move(self, move: Tiles) -> str:
        return " and ".join(self._in_a_row(each(move)))

    def moves(self, moves: Sequence[Tiles]) -> str:
        if all(move.bit_count() == 1 for move in moves):
            return listed(self._in_a_row(moves), "or")
        return "; or ".join(map(self.move, moves))  # A comma between two moves may not be heard.

    def board(self, board: Tiles) -> str:
        if not board & BACK_ROW:
            return as_list(board)
        if board.bit_count() == 1:
            return self.tile(board)
        # In `2 back 3 5`, nobody could hear which row the 5 is in.
        back_row = "back row " + " ".join(str(number_on(tile)) for tile in reversed(each(board & BACK_ROW)))
        return f"front row {as_list(board & FRONT_ROW)} and {back_row}" if board & FRONT_ROW else back_row

    def _in_a_row(self, tiles: Sequence[Tiles]) -> list[str]:
        """A front tile that follows a back tile says so, or both would sound like back tiles."""
        return [
            f"front {self.tile(tile)}" if before & BACK_ROW and tile & FRONT_ROW else self.tile(tile)
            for before, tile in zip((0, *tiles), tiles, strict=False)
        ]


WRITTEN = Notation()
SPOKEN: Notation = _SpokenNotation()
