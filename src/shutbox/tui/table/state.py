"""The table's own state between actions: the picked tiles, a turn still on show, and a message."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING

from shutbox.engine.actions import Announcement, LastRound, Shut
from shutbox.engine.dice import FACES, Faces
from shutbox.engine.errors import IllegalActionError
from shutbox.engine.game import Game
from shutbox.engine.names import MOST_PLAYERS
from shutbox.engine.record import Step
from shutbox.engine.tiles import Tiles, numbers_on
from shutbox.play.advice import hint_words, shows_chances_now
from shutbox.play.controller import Controller, Due, Hint
from shutbox.play.marking import praise_for_bond, readings, why_no_bond
from shutbox.play.practice import COUNT_THE_DOTS
from shutbox.play.seats import Treatment
from shutbox.solver.winning.chances import Chances
from shutbox.tui.kit.views import Line
from shutbox.tui.table.practice import Practice
from shutbox.tui.table.stops import Stop, stops_for
from shutbox.tui.tabletop.selection import Selection

if TYPE_CHECKING:
    from shutbox.solver.choices import RatedChoice


class TableState:
    """What the table adds to the controller. Methods that play return the step, or None with the reason in `notice`."""

    def __init__(
        self,
        controller: Controller,
        badges: Sequence[int] = range(MOST_PLAYERS),
        *,
        suggest: bool = False,
        chances: bool = False,
    ) -> None:
        self.controller, self.badges = controller, badges
        self.suggests = suggest
        """Whether the highest move is raised after every roll."""
        self.are_chances_set = chances
        """Whether everyone's chance to win is shown even without the coach."""
        self.chances: Chances | None = None
        self.chances_position: Game | None = None
        """The position that `chances` is the solver's answer for, once it has given one."""
        self.is_hurried = False
        """Whether the computer should finish its turn without pauses."""
        self.champions: Sequence[int] = ()
        """The seats of those who won the last night."""
        self.is_trial = False
        """Whether a class is trying out a version. Nobody's game is saved, and nobody comes or goes."""
        self.best_average: float | None = None
        self.notice: Line | None = None
        """Shown in place of the prompt until the player does something else."""
        self.put_off: list[Announcement] = []
        """What was agreed in the middle of a move. It is announced before the next roll."""
        self._begin_position(stops_for(controller))

    def _begin_position(self, stops: Sequence[Stop] = ()) -> None:
        game = self.game
        self._stops = stops
        """Each is shown in turn, before the game goes on."""
        faces = self.controller.steps[-1].before.faces if self.controller.bond else game.faces
        self.selection = Selection(game.rules, game.board, faces)
        self.practice = Practice(self.controller, self.stop)
        self.typed: Faces = ()
        """The faces of real dice, typed in and not yet confirmed."""
        if self.due is not Due.COMPUTER:
            self.is_hurried = False
        self._has_opened_list = False
        self._hints_given = 0
        self._begin_picking()
        self.is_suggested = self.due is Due.MOVE and self.is_list_open and (self.suggests or len(game.legal_moves) == 1)
        """Whether the game, and not the player, raised the tiles."""
        if self.is_suggested:
            self.selection.choose(self.selection.moves[0])

    @property
    def game(self) -> Game:
        return self.controller.game

    @property
    def stop(self) -> Stop | None:
        """The finished turn that is on show."""
        return self._stops[0] if self._stops else None

    @property
    def shows_ended_turn(self) -> bool:
        return bool(self._stops)

    @property
    def shows_last_of_news(self) -> bool:
        """Whether no other stop is waiting to be shown."""
        return len(self._stops) < 2

    @property
    def due(self) -> Due:
        """What the table is waiting for. While it shows how a turn ended, or asks for a bond, the game waits."""
        return Due.NOTHING if self.shows_ended_turn or self.controller.bond else self.controller.due

    @property
    def raised(self) -> Tiles:
        """The tiles that a person or the computer is about to shut."""
        intent = self.controller.intent
        if isinstance(intent, Shut) and self.due is Due.COMPUTER:
            return intent.mask
        return 0 if self.practice.refusal and self.practice.number is not None else self.selection.tiles

    @property
    def treatment(self) -> Treatment:
        """What the current player is shown and asked."""
        return self.controller.treatment

    @property
    def is_list_open(self) -> bool:
        is_for_everyone = self.suggests or self.controller.record.coach
        return self.treatment.may_see_moves and (
            self.treatment.always_sees_moves or is_for_everyone or self._has_opened_list
        )

    @property
    def undo_point(self) -> int | None:
        return self.controller.undo_point(ended_turn_on_show=self.shows_ended_turn)

    @property
    def wants_advice(self) -> bool:
        is_coached = self.controller.is_coached and not self.shows_ended_turn
        return self.wants_reason or (is_coached and self.controller.advice is None)

    @property
    def wants_reason(self) -> bool:
        """Whether a hint is waiting for advice with a reason. The coach does without, to keep up with the keys."""
        advice = self.controller.advice
        return self._hint_is_due and (advice is None or advice.reason is None)

    @property
    def shows_chances(self) -> bool:
        return shows_chances_now(self.controller, is_set=self.are_chances_set)

    @property
    def wants_chances(self) -> bool:
        """Whether the cards are waiting for the chances in this position."""
        return self.shows_chances and self.chances_position != self.game

    @property
    def choices_to_compare(self) -> tuple[RatedChoice, RatedChoice] | None:
        """Once the solver has advised: its best choice, and the selected move or else the runner-up."""
        advice = self.controller.advice
        if advice is None or len(advice.options) == 1 or self.due not in (Due.ROLL, Due.MOVE):
            return None
        raised = self.selection.tiles
        selected = advice.option(Shut.of_mask(raised)) if raised in self.selection.all_moves else advice.best
        return advice.best, advice.runner_up if selected is advice.best else selected

    def attempt(self, act: Callable[[], Step]) -> Step | None:
        """Run one of the controller's actions. If it is illegal, say why in `notice` and return None."""
        try:
            step = act()
        except IllegalActionError as error:
            self.notice = Line(str(error), "accent" if self.treatment.does_sums else "bad")
            return None
        self._begin_position([*self._stops[1:], *stops_for(self.controller)])
        self._announce_what_is_due()
        return step

    def shut(self) -> Step | None:
        """Make the raised move, or mark a practising child's answer."""
        tiles, practice = self.raised, self.practice
        # What is left of a try that named a shut tile is not what the child meant.
        is_partial = practice.refusal is not None and tiles not in self.selection.all_moves
        if not (tiles or practice.keys.strip()):
            self.explain_picking()
        elif self.controller.bond:
            self._check_bond(self.controller.bond)
        elif mark := self.controller.mark(0 if is_partial else tiles, practice.keys):
            words = mark.words if mark.is_wrong or mark.solved else practice.refusal or mark.words
            self.clear()  # Or the child's next try would be added to this one.
            self.notice = Line(words, "good" if mark.solved else "accent")
        else:
            return self.attempt(lambda: self.controller.play(Shut.of_mask(tiles)))
        return None

    def _check_bond(self, bond: int) -> None:
        """Typed numbers that make it will do, like 4 and 4, even if they cannot be raised."""
        typed = (parts for parts in readings(self.practice.keys) if not why_no_bond(bond, parts))
        parts = next(typed, numbers_on(self.raised))
        if problem := self.controller.answer_bond(parts):
            self.clear()
            self.notice = Line(problem, "accent")
        else:
            self.move_on()
            self.notice = Line(f"{praise_for_bond(parts)} Now roll.", "good")

    def explain_picking(self) -> None:
        self.notice = Line("Pick tiles first: type their numbers, or click them.", "accent")

    def shut_only_move(self) -> Step | None:
        """With the list open, make the move if there is just one. So one key can play a turn, but make no choice."""
        if not self.is_list_open:
            self.explain_picking()
            return None
        if move := self.controller.only_move:
            return self.attempt(lambda: self.controller.play(move))
        raised = self.selection.tiles
        then = self.selection.confirm_words() if raised in self.selection.moves else "Pick one of them."
        self.notice = Line(f"This roll has {len(self.game.legal_moves)} moves. {then}", "accent")
        return None

    def type_face(self, face: int) -> None:
        self._drop_notice()
        if face not in FACES:
            self.notice = Line(f"A die shows 1 to 6, not {face}.", "bad")
        elif len(self.typed) == max(self.controller.dice_allowed):
            self.notice = Line("That is all the dice. Choose Done, or Clear to change one.", "accent")
        else:
            self.typed = (*self.typed, face)

    def confirm_dice(self) -> Step | None:
        if self.typed:
            return self.attempt(lambda: self.controller.roll_real_dice(self.typed))
        self.notice = Line("Roll your dice, then type or click what they show: 1 to 6 for each.", "accent")
        return None

    def announce(self, action: Announcement) -> None:
        """Leave, hand over or call the last round: now, or else once the roll on the table has been played."""
        if self.game.faces:
            self.put_off.append(action)
            self._announce_what_is_due()
        else:
            self.attempt(partial(self.controller.announce, action))

    def _announce_what_is_due(self) -> None:
        """Meanwhile, whoever is going is asked for neither a move nor a score."""
        going = [action.seat for action in self.put_off if not isinstance(action, LastRound)]
        if self.stop and self.stop.turn.seat in going:
            self.practice.skip_score()
        elif not self.stop and self.game.faces and self.game.seat in going:
            self.attempt(self.controller.play_for_absent_person)
        while self.put_off and not (self.stop or self.game.faces):
            action = self.put_off.pop(0)
            if not self.controller.why_not_announce(action):  # The move may have ended the game, or put them out.
                self.announce(action)

    def move_on(self) -> None:
        """Go on to the next stop, or back to the game."""
        self.controller.bond = None
        self._begin_position(self._stops[1:])
        self._announce_what_is_due()

    def undo(self) -> None:
        if (point := self.undo_point) is not None:
            self.controller.undo(point)
            self._begin_position()
            self._announce_what_is_due()

    def ask_for_hint(self) -> None:
        """Show a hint, or that one is on its way."""
        hint = self.controller.ask_for_hint()
        if hint is Hint.NO_CHOICE and self.selection.all_moves:
            self.choose(self.selection.all_moves[0])
        if hint is Hint.SOLVER:
            self._hints_given += 1
            self.notice, self._hint_is_due = Line("Thinking…", "muted"), True
            self.give_due_hint()
        elif self.controller.hint_stage == COUNT_THE_DOTS:
            self.notice = self.practice.count_dot()
        else:
            self.notice = Line(hint_words(self.controller), "good")

    def give_due_hint(self) -> None:
        """Raise the best move, if a hint is waiting and the advice has come."""
        if self._hint_is_due and (advice := self.controller.advice) and advice.reason:
            self.selection.clear()
            self.choose(advice.best.choice.mask if isinstance(advice.best.choice, Shut) else 0)
            self.notice = Line(hint_words(self.controller, with_figures=self._hints_given > 1), "good")

    def take_chances(self, position: Game, chances: Chances | None) -> None:
        """Accept the solver's answer, unless the game has moved on from the position that it is for."""
        if position == self.game:
            self.chances_position, self.chances = position, chances

    def toggle_coach(self) -> None:
        """Turn the coach on or off, and say so if that changes nothing on the table."""
        self.controller.toggle_coach()
        self._drop_notice()
        if self.controller.record.coach and not self.controller.is_coached:
            self.notice = Line("The coach is on. It keeps quiet in the roll-off and in practice.", "good")

    def choose(self, move: Tiles) -> None:
        self._begin_picking()
        self.selection.choose(move)

    def walk(self, steps: int) -> None:
        """Raise a move further along the list. A folded list opens, with its first move raised."""
        self._begin_picking()
        if not self.is_list_open:
            self._has_opened_list, steps = True, 1
            self.selection.clear()
        self.selection.walk(steps)

    def type_digit(self, digit: int) -> Step | None:
        """Pick a tile by its number. Returns the step, if that completes a move."""
        return self._after_pick(str(digit), self.selection.type_digit(digit))

    def end_number(self) -> Step | None:
        """Settle the digits typed so far. Returns the step, if that completes a move."""
        self.selection.end_number()
        return self._after_pick("+", None)

    def toggle(self, tile: Tiles) -> Step | None:
        """Pick a tile, or put it back. Returns the step, if that completes a move."""
        return self._after_pick(" ", self.selection.toggle(tile))

    def _after_pick(self, key: str, refusal: str | None) -> Step | None:
        self._begin_picking()
        if self.treatment.does_sums:
            refusal = self.practice.note_key(key, refusal)
        if refusal:
            self.notice = Line(refusal, "accent")
        # A practising child says when the answer is ready, or trying every tile would find it for them.
        elif self.selection.is_complete and not self.treatment.does_sums:
            return self.shut()
        return None

    def clear(self) -> None:
        """Put back the picked tiles, or the last face or digit typed."""
        self._drop_notice()
        self.selection.clear()
        self.practice.keys, self.practice.refusal = "", None
        self.typed = self.typed[:-1]
        self.practice.typed_score = self.practice.typed_score[:-1]

    def _begin_picking(self) -> None:
        self._drop_notice()
        self.is_suggested = False

    def _drop_notice(self) -> None:
        self.notice = None
        self._hint_is_due = False  # A hint that came later would replace the tiles that the player has picked.
