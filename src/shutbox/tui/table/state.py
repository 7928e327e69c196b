"""What the players have in hand between actions: the selection, a finished turn on show, a message."""

from __future__ import annotations

from collections.abc import Callable
from enum import Enum, auto
from typing import TYPE_CHECKING

from shutbox.analysis.choices import Choice, choices
from shutbox.engine.actions import Action, Shut
from shutbox.engine.dice import FACES, Faces
from shutbox.engine.errors import IllegalActionError
from shutbox.engine.game import Game
from shutbox.engine.moves import grouped_moves
from shutbox.engine.record import Step
from shutbox.engine.tiles import Tiles, as_sum, label
from shutbox.reports.advice import hint
from shutbox.session import practice
from shutbox.session.session import Session
from shutbox.tui.widgets.bars import Line

if TYPE_CHECKING:
    from shutbox.analysis.advice import Advice


class Stage(Enum):
    ROLL = auto()
    MOVE = auto()
    COMPUTER = auto()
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
        """Shown in place of the prompt until the player does something else."""
        self.typed: Faces = ()
        """The faces of real dice, typed in and not yet confirmed."""
        self.help_step = 0
        self.groups: dict[str, list[Tiles]] = {}
        self.intent: Choice | None = None
        """What the computer is about to do."""
        self.is_hurried = False
        self.advice: Advice | None = None
        self.latest_advice: Advice | None = None
        """Its chances to win stay up for the moment that the next position takes to solve."""
        self.par: float | None = None
        self._hint_is_due = False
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

    @property
    def dice_allowed(self) -> tuple[int, ...]:
        return (self.intent,) if isinstance(self.intent, int) else self.game.dice_allowed

    @property
    def wants_advice(self) -> bool:
        is_coached = self.session.is_coached and self.stage is not Stage.TURN_OVER
        return self.advice is None and (self._hint_is_due or is_coached)

    def allows(self, action: str) -> bool:
        is_persons_choice = self.stage in (Stage.ROLL, Stage.MOVE) and not self.session.player.bot
        match action:
            case "roll":
                return self.stage is Stage.ROLL
            case "take":
                return is_persons_choice and bool(self.game.passed)
            case "shut" | "tile":
                return self.stage is Stage.MOVE
            case "shut_only_move" | "walk" | "leap" | "choose":
                return self.stage is Stage.MOVE and not self.is_practice
            case "no_move":
                return self.stage is Stage.MOVE and self.is_practice
            case "hint":
                return is_persons_choice and not self.game.in_roll_off
            case "clear":
                return bool(self.typed or (self.selection and self.stage is Stage.MOVE))
            case "hurry":
                return self.stage is Stage.COMPUTER
            case "move_on":
                return self.stage is Stage.TURN_OVER
            case "undo":
                return self.undo_point is not None
        return True

    def play(self, action: Action) -> Step | None:
        return self._attempt(lambda: self.session.play(action))

    def call_no_move(self) -> Step | None:
        return self._attempt(self.session.call_no_move)

    def roll(self, count: int | None) -> Step | None:
        if not self.session.record.real_dice:
            return self.play(self.session.next_roll(count))
        if self.typed:
            return self._attempt(lambda: self.session.play(self.session.typed_roll(self.typed, self.intent)))
        self.notice = Line("Roll your dice, then type what they show: 1 to 6 for each.", "accent")
        return None

    def type_face(self, face: int) -> None:
        self._drop_notice()
        if face not in FACES:
            self.notice = Line(f"A die shows 1 to 6, not {face}.", "bad")
        elif len(self.typed) == max(self.dice_allowed):
            self.notice = Line("That is all the dice. Press Enter, or Backspace to change one.", "accent")
        else:
            self.typed = (*self.typed, face)

    def give_practice_help(self) -> None:
        self.help_step = min(self.help_step + 1, practice.A_MOVE)
        self.notice = Line(practice.help_at(self.game, self.help_step), "good")

    def ask_for_hint(self) -> None:
        self.session.mark_helped()
        self.notice, self._hint_is_due = Line("Thinking…", "muted"), True
        if self.advice:
            self.take_advice(self.advice)

    def take_advice(self, advice: Advice) -> None:
        self.advice = self.latest_advice = advice
        if self._hint_is_due:
            self.narrowed_to = 0
            self.choose(advice.best.choice.mask if isinstance(advice.best.choice, Shut) else 0)
            self.notice = Line(hint(advice), "good")

    def toggle_coach(self) -> None:
        self.session.toggle_coach()
        self.latest_advice = self.advice
        self._drop_notice()
        if self.session.record.coach and (self.is_practice or self.game.in_roll_off):
            self.notice = Line("The coach is on. It keeps quiet in the roll-off and in practice.", "good")

    def take_intent(self, intent: Choice) -> None:
        self.intent = intent
        self.choose(intent.mask if isinstance(intent, Shut) else 0)
        if self.session.is_typed_in(intent):
            self.stage = Stage.ROLL

    def let_computer_act(self) -> Step | None:
        if self.intent is None:
            self.move_on()
            return None
        return self.play(self.session.action_for(self.intent))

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
        step = self.play(Shut.of_mask(self.selection))
        if step is None and self.is_practice:  # Or the child's next try would be added to the wrong one.
            self.selection = 0
        return step

    def shut_only_move(self) -> Step | None:
        moves = self.game.legal_moves
        if len(moves) == 1:
            return self.play(moves[0])
        chosen = f"shut {as_sum(self.selection)}" if self.selection in self.moves else "shut the one you choose"
        self.notice = Line(f"This roll has {len(moves)} moves. Press Enter to {chosen}.", "accent")
        return None

    def move_on(self) -> None:
        self._start_afresh(pause=False)

    def choose(self, move: Tiles) -> None:
        self._drop_notice()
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
        self._drop_notice()
        if not tile & self.game.board:
            self.notice = Line(f"Tile {label(tile)} is already shut.", "bad")
            return
        self.selection = self.narrowed_to = self.selection ^ tile if self.picking else tile
        self.picking = True

    def clear(self) -> None:
        self._drop_notice()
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

    def _drop_notice(self) -> None:
        """A hint that is still on its way goes too, or it would snatch the selection from the player's hand."""
        self.notice, self._hint_is_due = None, False

    def _start_afresh(self, *, pause: bool) -> None:
        game = self.game
        self.groups = grouped_moves(game.rules, game.board, game.faces) if game.faces else {}
        self.narrowed_to, self.typed, self.help_step, self.intent, self.advice = 0, (), 0, None, None
        level = self.session.player.bot
        self.choose(0 if self.is_practice or level else next(iter(self.moves), 0))
        self.stage = Stage.MOVE if game.faces else Stage.TURN_OVER if pause and game.finished_turn else Stage.ROLL
        if not level or self.stage is Stage.TURN_OVER:
            self.is_hurried = False
            return
        self.stage = Stage.COMPUTER
        if level != "perfect" or len(choices(game)) == 1:  # Nothing to solve, so nothing to wait for.
            self.take_intent(self.session.computers_choice()())
