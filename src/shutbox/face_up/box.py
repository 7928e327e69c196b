"""A face-up box, and the search that says how it can be shut and how hard that is."""

from collections.abc import Callable, Sequence
from fractions import Fraction
from functools import cached_property
from itertools import accumulate
from typing import Any

from shutbox.engine.dice import EVERY_ROLL, Faces, ways_in_36
from shutbox.engine.moves import Pattern, legal_moves, patterns, required_tile
from shutbox.engine.rules import Rules
from shutbox.engine.tiles import Tiles, labels, total

LEVELS = range(1, 8)
MOST_ROLLS = 14
TWO_DICE = tuple(faces for faces in EVERY_ROLL if len(faces) == 2)


class FaceUpBox:
    """A rule set and its rolls. A *place* is an index into the rolls."""

    def __init__(self, rules: Rules, rolls: Sequence[Faces]) -> None:
        self.rules, self.rolls = rules, tuple(rolls)
        self.work = 0
        """How many possible moves the search has looked at. Unlike time, this is the same on every machine."""
        self._chances: list[dict[Tiles, Fraction | int]] = [{} for _ in self.rolls]

    def moves(self, board: Tiles, place: int) -> tuple[Tiles, ...]:
        """The legal moves for one roll, highest first. There are none after the last roll."""
        return legal_moves(self.rules, board, self.rolls[place]) if place < len(self.rolls) else ()

    def can_be_shut(self, board: Tiles, place: int) -> bool:
        return bool(self._chance(board, place, total(board)))

    def winning_move(self, board: Tiles, place: int) -> Tiles:
        """The highest move that keeps a way to shut the box. There must be one."""
        return next(move for move in self.moves(board, place) if self.can_be_shut(board ^ move, place + 1))

    @property
    def solution(self) -> list[Tiles]:
        """One way to shut the box."""
        board, moves = self.rules.fresh_board, list[Tiles]()
        while board:
            moves.append(self.winning_move(board, len(moves)))
            board ^= moves[-1]
        return moves

    @property
    def random_chance(self) -> Fraction:
        """The exact chance that a player who picks evenly among the legal moves shuts the box."""
        return Fraction(self._chance(self.rules.fresh_board, 0, total(self.rules.fresh_board)))

    @property
    def level(self) -> int:
        """Level N has a random chance of at most 1 in 2 to the power N. Level 1 takes anything easier too."""
        return max((level for level in LEVELS if self.random_chance * 2**level <= 1), default=1)

    @property
    def falls_to_a_habit(self) -> bool:
        """Whether it is shut without thought: by always the highest move, the lowest, or the safest."""
        habits: list[Callable[[Tiles, Sequence[Tiles]], Tiles]] = [
            lambda _, moves: moves[0],
            lambda _, moves: moves[-1],
            lambda board, moves: max(moves, key=lambda move: self._rolls_with_a_move(board ^ move)),
        ]
        return any(map(self._is_shut_by, habits))

    def to_json(self) -> dict[str, Any]:
        """What `face-up --json` prints."""
        return {
            "rules": self.rules.changed_options(),
            "rolls": self.rolls,
            "level": self.level,
            "random_chance": float(self.random_chance),
            "solution": [labels(move) for move in self.solution],
        }

    def _is_shut_by(self, habit: Callable[[Tiles, Sequence[Tiles]], Tiles]) -> bool:
        board = self.rules.fresh_board
        for place in range(len(self.rolls)):
            moves = self.moves(board, place)
            if not moves or board in moves:
                return bool(moves)
            board ^= habit(board, moves)
        return False

    def _rolls_with_a_move(self, board: Tiles) -> int:
        """Out of 36."""
        return sum(
            ways
            for ways, its_patterns in self._every_roll
            if any(board & (shuts | needs) == shuts for shuts, needs in its_patterns)
        )

    @cached_property
    def _every_roll(self) -> list[tuple[int, tuple[Pattern, ...]]]:
        return [(ways_in_36(faces), patterns(self.rules, faces)) for faces in TWO_DICE]

    @cached_property
    def _options(self) -> list[list[tuple[Tiles, Tiles, int]]]:
        """For each roll, the engine's patterns as the search wants them: tiles to look at, tiles shut, their total."""
        made = {
            faces: [(shuts | needs, shuts, total(shuts)) for shuts, needs in patterns(self.rules, faces)]
            for faces in set(self.rolls)
        }
        return [made[faces] for faces in self.rolls]

    @cached_property
    def _most_to_come(self) -> list[int]:
        """For each place, the most points that the rolls from there on could shut."""
        most = [max((points for _, _, points in options), default=0) for options in reversed(self._options)]
        return [*accumulate(most, initial=0)][::-1]

    def _chance(self, board: Tiles, place: int, points_open: int) -> Fraction | int:
        if not board:
            return 1
        if points_open > self._most_to_come[place]:
            return 0
        known = self._chances[place]
        if board not in known:
            options = self._options[place]
            self.work += len(options)
            moves = [(shuts, points) for looked_at, shuts, points in options if board & looked_at == shuts]
            if place == 0 and (required := required_tile(self.rules, board)):
                moves = [move for move in moves if move[0] & required]
            chances = [self._chance(board ^ shuts, place + 1, points_open - points) for shuts, points in moves]
            known[board] = Fraction(sum(filter(None, chances)), len(moves)) if any(chances) else 0
        return known[board]
