"""One person's try at one face-up box: moves, take-backs, hints and stars. Each change is stored before it returns."""

from collections.abc import Callable
from functools import reduce
from operator import xor
from typing import NamedTuple

from shutbox.engine.dice import Faces
from shutbox.engine.english import listed
from shutbox.engine.errors import IllegalActionError
from shutbox.engine.notation import WRITTEN, Notation
from shutbox.engine.refusals import why_no_move, why_not_move
from shutbox.engine.rules import OPTIONS, Rules
from shutbox.engine.tiles import Tiles
from shutbox.face_up.box import FaceUpBox

_TAKE_BACKS_FOR_TWO_STARS = 3


class Attempt(NamedTuple):
    """What has been done since the box was begun, or was last solved."""

    moves: tuple[Tiles, ...] = ()
    take_backs: int = 0
    is_taking_back: bool = False
    """Whether the last thing done was an undo. Another one is then part of the same take-back."""
    is_hinted: bool = False
    was_shown: bool = False
    """Whether a hint has ever shown a move of this box. Unlike the rest, it carries over to every later attempt."""

    @property
    def stars(self) -> int:
        """What this attempt earns, if it solves the box."""
        if self.is_hinted or self.take_backs > _TAKE_BACKS_FOR_TWO_STARS:
            return 1
        return 2 if self.take_backs or self.was_shown else 3

    def solves(self, box: FaceUpBox) -> bool:
        return sum(self.moves) == box.rules.fresh_board

    def after(self, stored: "Attempt", box: FaceUpBox) -> "Attempt":
        """This attempt, with the hints and take-backs of the stored one, which another window may have added to."""
        attempt = self._replace(was_shown=self.was_shown or stored.was_shown)
        if stored.solves(box):
            return attempt
        take_backs, is_hinted = max(self.take_backs, stored.take_backs), self.is_hinted or stored.is_hinted
        return attempt._replace(take_backs=take_backs, is_hinted=is_hinted)


class FaceUpHint(NamedTuple):
    """A hint's words, and the move that it shows, if any."""

    words: str
    move: Tiles = 0


class FaceUpRun:
    """A box in play. `save` is given each new attempt, and returns it with any help taken in another window."""

    def __init__(self, box: FaceUpBox, attempt: Attempt, save: Callable[[Attempt], Attempt]) -> None:
        self.box, self._save = box, save
        self.attempt = attempt._replace(moves=_legal_beginning(box, attempt.moves))
        self._hinted_moves: tuple[Tiles, ...] | None = None
        """The position in which the last hint left the player."""

    @property
    def place(self) -> int:
        """The index of the roll in hand."""
        return len(self.attempt.moves)

    @property
    def board(self) -> Tiles:
        return self._board_at(self.place)

    @property
    def faces(self) -> Faces:
        """The roll in hand. There is none once the box is shut, or the rolls have run out."""
        return self.box.rolls[self.place] if self.board and self.place < len(self.box.rolls) else ()

    @property
    def is_solved(self) -> bool:
        return not self.board

    @property
    def is_stuck(self) -> bool:
        return not self.is_solved and not self.box.moves(self.board, self.place)

    @property
    def stuck_words(self) -> str:
        return why_no_move(self.box.rules, self.board, self.faces) if self.faces else "The rolls have run out."

    def shut(self, move: Tiles, notation: Notation = WRITTEN) -> None:
        """Make a move with the roll in hand, or raise `IllegalActionError` with the reason."""
        if self.is_solved or self.is_stuck:
            raise IllegalActionError("The box is shut." if self.is_solved else self.stuck_words)
        if problem := why_not_move(self.box.rules, self.board, self.faces, move, notation):
            raise IllegalActionError(problem)
        self._change(self.attempt._replace(moves=(*self.attempt.moves, move), is_taking_back=False))

    @property
    def can_take_back(self) -> bool:
        return bool(self.attempt.moves) and not self.is_solved

    def take_back(self) -> None:
        attempt = self.attempt
        if self.can_take_back:
            take_backs = attempt.take_backs + (not attempt.is_taking_back)
            self._change(attempt._replace(moves=attempt.moves[:-1], take_backs=take_backs, is_taking_back=True))

    def restart(self) -> None:
        """Go back to the first roll. That is a take-back, unless the box is solved: then it begins a new attempt."""
        if self.is_solved:
            self._change(Attempt(was_shown=self.attempt.was_shown))
        elif self.attempt.moves:
            self._change(self.attempt._replace(moves=(), take_backs=self.attempt.take_backs + 1, is_taking_back=False))

    def hint(self, notation: Notation = WRITTEN) -> FaceUpHint:
        """Go back to the last position that can still be won. Asked again there, show a move."""
        box, before = self.box, self.attempt.moves
        place = next(place for place in range(self.place, -1, -1) if box.can_be_shut(self._board_at(place), place))
        is_second = self._hinted_moves == before
        was_shown = self.attempt.was_shown or is_second
        self._change(Attempt(before[:place], self.attempt.take_backs, is_hinted=True, was_shown=was_shown))
        self._hinted_moves = self.attempt.moves
        if is_second:
            move = box.winning_move(self.board, place)
            return FaceUpHint(f"Shut {notation.move(move)}.", move)
        if place == len(before):
            return FaceUpHint("The box can still be shut from here. Another hint shows a move.")
        roll, wrong = f"roll {place + 1}, the {listed(self.faces)}", notation.move(before[place])
        return FaceUpHint(f"The box was lost at {roll}, with {wrong}. You are back there: try another move.")

    def _board_at(self, place: int) -> Tiles:
        return reduce(xor, self.attempt.moves[:place], self.box.rules.fresh_board)

    def _change(self, attempt: Attempt) -> None:
        self.attempt = self._save(attempt)


def _legal_beginning(box: FaceUpBox, moves: tuple[Tiles, ...]) -> tuple[Tiles, ...]:
    """Stored moves, as far as the first that is damaged."""
    board = box.rules.fresh_board
    for place, move in enumerate(moves):
        if move not in box.moves(board, place):
            return moves[:place]
        board ^= move
    return moves


def how_it_was_solved(attempt: Attempt) -> str:
    """`No take-backs`, `2 take-backs` or `With a hint`."""
    if attempt.is_hinted:
        return "With a hint"
    if attempt.was_shown and not attempt.take_backs:
        return "A hint once showed the way"
    return {0: "No take-backs", 1: "One take-back"}.get(attempt.take_backs, f"{attempt.take_backs} take-backs")


def star_signs(stars: int) -> str:
    """`★★·`"""
    return "★" * stars + "·" * (3 - stars)


def how_to_play(rules: Rules) -> list[str]:
    """The rules of a face-up box. Those about one die, scores and other players have no part in it."""
    keys = ("tiles", "rows", "start", "moves", "max-tiles", "first-tile")
    own = [str(sentence) for key in keys if (sentence := OPTIONS[key].sentence(rules))]
    return [
        "Every roll is shown from the start. Make one move for each, in order, and shut every tile.",
        *own,
        "A box earns three stars with no take-back, two with up to three, and one with more or with a hint.",
        "Once a hint has shown one of its moves, it earns at most two on later tries.",
    ]
