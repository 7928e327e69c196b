"""Picking tiles for one roll: by their numbers, by clicks, or from the list of moves.

Typed digits can often be read in more than one way: `1` `2` is tile 12, or tiles 1 and 2. Every reading is kept, and
the one nearest to a move is shown.
"""

from typing import NamedTuple

from shutbox.engine.dice import Faces
from shutbox.engine.moves import grouped_moves, targets
from shutbox.engine.refusals import why_not_tiles
from shutbox.engine.rules import Rules
from shutbox.engine.tiles import BACK_ROW, Tiles, as_sum, back, each, front, in_front_of, number_on, total
from shutbox.tui.tabletop.views import Entry, PickerView

_TWO_DIGIT_TILES = front(10) | front(11) | front(12)


class _Reading(NamedTuple):
    """One way to read the digits typed so far."""

    tiles: Tiles
    is_mid_number: bool = False
    """Whether the last digit is a 1 that begins 10, 11 or 12."""


class Selection:
    """One roll's moves, and the tiles that are raised for it."""

    def __init__(self, rules: Rules, board: Tiles, faces: Faces) -> None:
        self._rules, self._board, self._faces = rules, board, faces
        self._groups = grouped_moves(rules, board, faces) if faces else {}
        self.all_moves = [move for group in self._groups.values() for move in group]
        self._readings = [_Reading(0)]
        """The best first."""
        self._chosen: Tiles = 0
        """A whole move that was raised from the list, in place of the picked tiles."""
        self._is_typed = False
        self._last_digit: int | None = None

    @property
    def picked(self) -> Tiles:
        """The tiles that were picked one by one. The list shows only the moves that include them."""
        return self._readings[0].tiles

    @property
    def tiles(self) -> Tiles:
        """The tiles that are raised."""
        return self._chosen or self.picked

    @property
    def is_picking(self) -> bool:
        """Whether the player has begun to pick tiles one by one."""
        return not self._chosen and self._readings != [_Reading(0)]

    @property
    def moves(self) -> list[Tiles]:
        """The moves in the list, in its order."""
        readings = [reading for reading in self._readings if reading.tiles | self.picked == self.picked]
        return [move for move in self.all_moves if any(_leads_to(reading, move) for reading in readings)]

    @property
    def is_dead_end(self) -> bool:
        """Whether no further pick can make a move."""
        return not any(map(self._can_become_move, self._readings))

    @property
    def is_complete(self) -> bool:
        """Whether the picked tiles are a move, and no further key could make them into another."""
        if not self.is_picking or self.picked not in self.all_moves:
            return False
        others = [move for move in self.all_moves if move != self.picked]
        if self._is_typed and self._rules.rows == 2:
            return not any(_can_be_typed_after(self.picked, move) for move in others)
        return not any(_leads_to(reading, move) for reading in self._readings for move in others)

    def type_digit(self, digit: int) -> str | None:
        """Pick a tile by its number, or put it back. Returns the reason if the digit can do neither."""
        if self._chosen:
            self.clear()
        self._is_typed, previous, self._last_digit = True, self._last_digit, digit
        if (previous, digit) == (1, 0) and self._rules.tiles < 10:
            self._readings = [_Reading(self.picked & ~front(1))]
            return self._why_not(10)
        if self._rules.rows == 2:
            return self._step_through_rows(digit)
        readings = [after for before in self._readings for after in self._read_on(before, digit)]
        if not any(map(self._can_become_move, readings)):
            readings = self._putting_back(digit) or readings
        if not readings:
            number = digit
            if digit <= 2 and any(reading.is_mid_number for reading in self._readings):
                number = 10 + digit
            elif self._readings[0].is_mid_number:  # The 1 before this digit began no number after all.
                number = 1
            self.end_number()
            return self._why_not(number)
        self._readings = sorted(set(readings), key=self._rank)
        return None

    def end_number(self) -> None:
        """A `+`: the next digit begins another tile. `12+` is tile 12, if that can be part of a move."""
        whole = [reading for reading in self._readings if not reading.is_mid_number] or [_Reading(self.picked)]
        self._readings = [min(whole, key=lambda one: (not self._can_become_move(one), one.tiles.bit_count()))]

    def toggle(self, tile: Tiles) -> str | None:
        """Pick a tile that was clicked, or put it back. Returns the reason if it is shut."""
        if not tile & self._board:
            return why_not_tiles(self._rules, self._board, tile)
        self._readings = [_Reading(tile if self._chosen else self.picked ^ tile)]
        self._chosen, self._is_typed = 0, False
        return None

    def choose(self, move: Tiles) -> None:
        self._chosen = move

    def walk(self, steps: int) -> None:
        """Raise a move further along the list. A single step wraps round."""
        if not self.moves:
            self.clear()
        moves = self.moves
        if self.tiles not in moves:
            self.choose(moves[0 if steps > 0 else -1])
            return
        place = moves.index(self.tiles) + steps
        self.choose(moves[place % len(moves) if abs(steps) == 1 else min(max(place, 0), len(moves) - 1)])

    def clear(self) -> None:
        self._readings, self._chosen = [_Reading(0)], 0

    def _read_on(self, reading: _Reading, digit: int) -> list[_Reading]:
        """The ways in which this reading can go on with one more digit."""
        number = 10 + digit if reading.is_mid_number else digit
        found = []
        if number and front(number) & self._board & ~reading.tiles:
            found.append(_Reading(reading.tiles | front(number)))
        if number == 1 and self._board & _TWO_DIGIT_TILES:
            found.append(_Reading(reading.tiles, is_mid_number=True))
        return found

    def _putting_back(self, digit: int) -> list[_Reading]:
        """The readings in which this digit ends the number of a raised tile, and so puts that tile back."""
        tile = front(10 + digit) & self._board
        if tile and (begun := [reading for reading in self._readings if reading.is_mid_number]):
            return [_Reading(reading.tiles ^ tile) for reading in begun if reading.tiles & tile]
        return [_Reading(self.picked ^ front(digit))] if digit and front(digit) & self.picked else []

    def _can_become_move(self, reading: _Reading) -> bool:
        return any(_leads_to(reading, move) for move in self.all_moves)

    def _rank(self, reading: _Reading) -> tuple[int, ...]:
        """A reading in mid-number comes last, so that a typed 1 raises tile 1 at once."""
        is_move, is_hopeful = reading.tiles in self.all_moves, self._can_become_move(reading)
        return reading.is_mid_number, not is_move, not is_hopeful, reading.tiles.bit_count(), -reading.tiles

    def _step_through_rows(self, number: int) -> str | None:
        """Go from the front tile of this number to both, to the back one, to none, leaving out what cannot fall."""
        if not number:
            return self._why_not(number)
        both = front(number) | back(number)
        can_fall = sum(tile for tile in each(both & self._board) if self._can_fall(tile)) | (self.picked & both)
        if not can_fall:
            return self._why_not(number)
        steps = [tiles for tiles in _row_steps(number) if tiles & can_fall == tiles]
        if both in steps and self.picked & both != both and not self._can_become_move(_Reading(self.picked | both)):
            steps.remove(both)
        following = steps[(steps.index(self.picked & both) + 1) % len(steps)]
        self._readings = [_Reading(self.picked & ~both | following)]
        return None

    def _can_fall(self, tile: Tiles) -> bool:
        """A back tile that is hidden counts if some move shuts it together with the tile in front."""
        is_hidden = in_front_of(tile & BACK_ROW, self._rules.tiles) & self._board & ~self.picked
        return not is_hidden or any(move & tile for move in self.all_moves)

    def _why_not(self, number: int) -> str:
        if not 1 <= number <= self._rules.tiles:
            return f"There is no tile {number}."
        tile = back(number) & self._board or front(number)
        return why_not_tiles(self._rules, self._board, tile) or f"Tile {number} is already picked."

    @property
    def ruled_out(self) -> Tiles:
        """The open tiles that cannot complete a move with those picked so far."""
        if not self.is_picking:
            return 0
        useful = self.picked
        for move in self.moves:
            useful |= move
        return self._board & ~useful

    def picked_words(self) -> str:
        """`Picked 5 + 3 = 8`, while tiles are being picked one by one."""
        if not self.is_picking:
            return ""
        if self._readings[0].is_mid_number:
            return f"Picked {as_sum(self.picked)} + 1…" if self.picked else "Picked 1…"
        words = f"Picked {as_sum(self.picked)}"
        return f"{words} = {total(self.picked)}" if self.picked.bit_count() > 1 else words

    def confirm_words(self, where: str = "Shut") -> str:
        """The prompt while a whole move is raised, with the key that would turn a front tile into the back one."""
        words = f"{as_sum(self.tiles)}? Click {where} or press Enter"
        for tile in each(self.picked & ~BACK_ROW if self.is_picking else 0):
            number = number_on(tile)
            gives_both = self._can_become_move(_Reading(self.picked | back(number)))
            if self.picked ^ tile | back(number) in self.all_moves and not gives_both:
                return f"{words}, or {number} again for the back {number}."
        return f"{words}."

    def dead_end_words(self) -> str:
        problem = why_not_tiles(self._rules, self._board, self.picked) if self.picked else None
        return f"{problem or self._why_no_move()} Clear, and pick again."

    def _why_no_move(self) -> str:
        if self._readings[0].is_mid_number:
            return "No tile that begins with 1 fits."
        roll_targets, made = targets(self._rules, self._faces), total(self.picked)
        if len(roll_targets) == 1 and (wanted := roll_targets[0].total):
            if made > wanted:
                return f"{made} is more than {wanted}."
            if not (self._rules.max_tiles or self._rules.first_tile):
                return f"{made} needs {wanted - made} more, and no other tiles make {wanted - made}."
        return f"No move has {as_sum(self.picked)} in it."

    def picker_view(self, chosen: Tiles) -> PickerView:
        """The list, under headings if the roll can be used in several ways."""
        listed_moves = set(self.moves)
        is_grouped = len(targets(self._rules, self._faces)) > 1
        entries = []
        for caption, group in self._groups.items():
            shown = [Entry(as_sum(move), move) for move in group if move in listed_moves]
            entries += [Entry(caption), *shown] if shown and is_grouped else shown
        return PickerView(tuple(entries), chosen)


def _leads_to(reading: _Reading, move: Tiles) -> bool:
    """Whether picking more tiles can turn this reading into this move."""
    if reading.is_mid_number and not move & _TWO_DIGIT_TILES & ~reading.tiles:
        return False
    return move & reading.tiles == reading.tiles


def _row_steps(number: int) -> list[Tiles]:
    """What is picked on two rows after no presses of this digit, and after one, two and three."""
    return [0, front(number), front(number) | back(number), back(number)]


def _can_be_typed_after(picked: Tiles, move: Tiles) -> bool:
    """Whether further digits reach this move on two rows, without putting any number back."""
    for tile in each(picked):
        steps = _row_steps(number_on(tile))
        if steps.index(move & steps[-1]) < steps.index(picked & steps[-1]):
            return False
    return True
