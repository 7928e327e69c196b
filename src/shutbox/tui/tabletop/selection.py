"""The tiles that a player has in hand, and the list of moves that they narrow."""

from shutbox.engine.dice import Faces
from shutbox.engine.moves import grouped_moves, targets
from shutbox.engine.refusals import why_not_tiles
from shutbox.engine.rules import Rules
from shutbox.engine.tiles import Tiles, as_sum, total
from shutbox.tui.tabletop.views import Entry, PickerView


class Selection:
    """One roll's moves, and the tiles that are raised for it."""

    def __init__(self, rules: Rules, board: Tiles, faces: Faces) -> None:
        self._rules, self._board, self._faces = rules, board, faces
        self._groups = grouped_moves(rules, board, faces) if faces else {}
        self.tiles: Tiles = 0
        self.narrowed_to: Tiles = 0
        """The list shows only the moves that include these tiles."""
        self.is_picking = False
        """Whether the tiles were picked one by one, not from the list."""

    @property
    def moves(self) -> list[Tiles]:
        """The moves in the list, in its order."""
        every_move = (move for group in self._groups.values() for move in group)
        return [move for move in every_move if move & self.narrowed_to == self.narrowed_to]

    def choose(self, move: Tiles) -> None:
        """Raise a whole move."""
        self.tiles, self.is_picking = move, False

    def walk(self, steps: int) -> None:
        """Raise a move further along the list. A single step wraps round."""
        if not self.moves:
            self.narrowed_to = 0
        moves = self.moves
        if self.tiles not in moves:
            self.choose(moves[0 if steps > 0 else -1])
            return
        place = moves.index(self.tiles) + steps
        self.choose(moves[place % len(moves) if abs(steps) == 1 else min(max(place, 0), len(moves) - 1)])

    def toggle(self, tile: Tiles) -> None:
        """Pick an open tile, or put it back."""
        self.tiles = self.narrowed_to = self.tiles ^ tile if self.is_picking else tile
        self.is_picking = True

    def clear(self) -> None:
        """Put every tile back."""
        self.tiles = self.narrowed_to = 0

    @property
    def dead_ends(self) -> Tiles:
        """The open tiles that cannot complete a move with those picked so far."""
        if not (self.is_picking and self.tiles):
            return 0
        useful = self.tiles
        for move in self.moves:
            useful |= move
        return self._board & ~useful

    def picked_words(self) -> str:
        """`Picked 5 + 3 = 8`, while tiles are being picked one by one."""
        if not (self.is_picking and self.tiles):
            return ""
        words = f"Picked {as_sum(self.tiles)}"
        return f"{words} = {total(self.tiles)}" if self.tiles.bit_count() > 1 else words

    def dead_end_words(self) -> str:
        """Why no move has the picked tiles in it."""
        problem = why_not_tiles(self._rules, self._board, self.tiles) or f"No move has {as_sum(self.tiles)} in it."
        return f"{problem} Backspace clears."

    def picker_view(self, chosen: Tiles) -> PickerView:
        """The list, under headings if the roll can be used in several ways."""
        listed_moves = set(self.moves)
        is_grouped = len(targets(self._rules, self._faces)) > 1
        entries = []
        for caption, group in self._groups.items():
            shown = [Entry(as_sum(move), move) for move in group if move in listed_moves]
            entries += [Entry(caption), *shown] if shown and is_grouped else shown
        return PickerView(tuple(entries), chosen)
