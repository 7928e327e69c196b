"""What the players have in hand between actions: the selection, a finished turn on show, a message."""

from collections.abc import Callable
from enum import Enum, auto

from shutbox.engine.actions import Action, Roll, Shut
from shutbox.engine.dice import FACES, Faces
from shutbox.engine.errors import IllegalActionError
from shutbox.engine.game import Game
from shutbox.engine.moves import grouped_moves
from shutbox.engine.record import Step
from shutbox.engine.tiles import Tiles, label
from shutbox.session import practice
from shutbox.session.session import Session
from shutbox.tui.widgets.bars import Line


class Stage(Enum):
    ROLL = auto()
    MOVE = auto()
    TURN_OVER = auto()


class TableState:
    def __init__(self, session: Session) -> None:
        self.session = session
        self.selection: Tiles = 0
        self.picking = False
        """Whether the selection was picked tile by tile, not from the list."""
        self.narrowed_to: Tiles = 0
        """The list shows only the moves that include these tiles."""
        self.notice: Line | None = None
        """Shown in place of the prompt until the next input."""
        self.typed: Faces = ()
        """The faces of real dice, typed in and not yet confirmed."""
        self.help_step = 0
        self.groups: dict[str, list[Tiles]] = {}
        self.stage = Stage.ROLL
        self._start_afresh(pause=True)

    @property
    def game(self) -> Game:
        return self.session.game

    @property
    def moves(self) -> list[Tiles]:
        """The moves in the list, in its order."""
        return [move for group in self.groups.values() for move in group if move & self.narrowed_to == self.narrowed_to]

    @property
    def is_practice(self) -> bool:
        return self.session.player.practice

    def play(self, action: Action) -> Step | None:
        return self._attempt(lambda: self.session.play(action))

    def call_no_move(self) -> Step | None:
        return self._attempt(self.session.call_no_move)

    def roll(self, count: int | None) -> Step | None:
        if not self.session.record.real_dice:
            return self.play(self.session.next_roll(count))
        if self.typed:
            return self.play(Roll(*self.typed))
        self.notice = Line("Roll your dice, then type what they show: 1 to 6 for each.", "accent")
        return None

    def type_face(self, face: int) -> None:
        if face in FACES:
            self.typed = (*self.typed, face) if len(self.typed) < max(self.game.dice_allowed) else (face,)
        else:
            self.notice = Line(f"A die shows 1 to 6, not {face}.", "bad")

    def give_practice_help(self) -> None:
        self.help_step = min(self.help_step + 1, practice.A_MOVE)
        self.notice = Line(practice.help_at(self.game, self.help_step), "good")

    def _attempt(self, act: Callable[[], Step]) -> Step | None:
        """Act, or put the reason why not in the notice."""
        try:
            step = act()
        except IllegalActionError as error:
            self.notice = Line(str(error), "bad")
            return None
        self._start_afresh(pause=True)
        return step

    def shut(self) -> Step | None:
        return self.play(Shut.of_mask(self.selection))

    def move_on(self) -> None:
        self._start_afresh(pause=False)

    def choose(self, move: Tiles) -> None:
        self.selection, self.picking = move, False

    def walk(self, steps: int) -> None:
        if not self.moves:
            self.narrowed_to = 0
        moves = self.moves
        if self.selection not in moves:
            self.choose(moves[0 if steps > 0 else -1])
        elif abs(steps) == 1:
            self.choose(moves[(moves.index(self.selection) + steps) % len(moves)])
        else:
            self.choose(moves[min(max(moves.index(self.selection) + steps, 0), len(moves) - 1)])

    def toggle(self, tile: Tiles) -> None:
        if not tile & self.game.board:
            self.notice = Line(f"Tile {label(tile)} is already shut.", "bad")
            return
        self.selection = self.narrowed_to = self.selection ^ tile if self.picking else tile
        self.picking = True

    def clear(self) -> None:
        self.selection = self.narrowed_to = 0
        self.typed = self.typed[:-1]
        self.picking = True

    @property
    def undo_point(self) -> int | None:
        return self.session.undo_point(ended_turn_on_show=self.stage is Stage.TURN_OVER)

    def undo(self) -> None:
        if (point := self.undo_point) is not None:
            self.session.undo(point)
            self._start_afresh(pause=False)

    def _start_afresh(self, *, pause: bool) -> None:
        game = self.game
        self.groups = grouped_moves(game.rules, game.board, game.faces) if game.faces else {}
        self.narrowed_to, self.notice, self.typed, self.help_step = 0, None, (), 0
        self.choose(0 if self.is_practice else next(iter(self.moves), 0))
        self.stage = Stage.MOVE if game.faces else Stage.TURN_OVER if pause and game.finished_turn else Stage.ROLL
