"""A game in progress: the list of actions, the dice and undo. Every change is stored before it is returned."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from shutbox.analysis import bots
from shutbox.analysis.choices import Choice
from shutbox.engine.actions import Action, Roll, Shut
from shutbox.engine.dice import Faces, usual_dice
from shutbox.engine.english import counted_dice
from shutbox.engine.errors import IllegalActionError
from shutbox.engine.game import Game
from shutbox.engine.record import Player, Record, Step, finished_turns
from shutbox.session import practice, seeded_dice
from shutbox.store.saver import SaveState


class Session:
    def __init__(self, record: Record, on_change: Callable[["Session"], None] = lambda session: None) -> None:
        self.record = replace(record, actions=())
        """The game's players, rules and modes. Its actions are in `steps`."""
        self.steps = record.replay()
        self.receipt = SaveState()
        self.rules_name = ""
        self.first_try: int | None = None
        """For a second try at a daily, the first one's number if it is unfinished."""
        self._on_change = on_change
        self._scores = [turn.score for turn in finished_turns(self.steps)]
        self._opening = record.opening()
        self._rolls = sum(isinstance(action, Roll) for action in record.actions)

    @property
    def game(self) -> Game:
        """The position as the players know it: a dead roll that has not been called yet still waits for a move."""
        if not self.steps:
            return self._opening
        before, action, after = self.steps[-1]
        return (
            after
            if not self.record.awaits_call or isinstance(action, Shut)
            else replace(before, faces=action.faces, finished_turn=None)
        )

    @property
    def solo_scores(self) -> list[int]:
        """The score of each turn that is known to be over."""
        return self._scores[:-1] if self.record.awaits_call else self._scores

    @property
    def player(self) -> Player:
        return self.record.players[self.game.seat]

    @property
    def usual_dice(self) -> int:
        """How many dice a plain "roll" throws."""
        return 2 if self.game.in_roll_off else usual_dice(self.game.rules, self.game.board)

    def next_roll(self, count: int | None = None) -> Roll:
        return Roll(*seeded_dice.roll(self.record.seed, self._rolls, count or self.usual_dice))

    def computers_choice(self) -> Callable[[], Choice]:
        """The computer's decision, still to be made. It may take a while, and is safe to make on another thread."""
        random_number = seeded_dice.random_players_number(self.record.seed, len(self.steps))
        return partial(bots.choose, self.player.bot or "", self.game, random_number)

    def is_typed_in(self, choice: Choice | None) -> bool:
        """Whether people must roll real dice to carry out this choice."""
        return self.record.real_dice and isinstance(choice, int)

    def action_for(self, choice: Choice) -> Action:
        return self.next_roll(choice) if isinstance(choice, int) else choice

    def typed_roll(self, faces: Faces, computers_choice: Choice | None) -> Roll:
        if isinstance(computers_choice, int) and len(faces) != computers_choice:
            raise IllegalActionError(f"{self.game.player} rolls {counted_dice(computers_choice)} here.")
        if len(faces) == 1 and 1 not in self.game.dice_allowed:
            raise IllegalActionError("This roll takes two dice. Type the second one too.")
        return Roll(*faces)

    def play(self, action: Action) -> Step:
        """Make the action, or raise `IllegalActionError` and change nothing."""
        game, is_practice = self.game, self.player.practice
        if is_practice and isinstance(action, Shut) and game.faces and action not in game.legal_moves:
            raise IllegalActionError(practice.kind_refusal(game, action.mask))
        step = Step(game, action, game.apply(action))
        self.steps.append(step)
        self._rolls += isinstance(action, Roll)
        self._scores += [turn.score for turn in finished_turns([step])]
        self._change(awaits_call=is_practice and isinstance(action, Roll) and bool(step.after.finished_turn))
        return step

    def call_no_move(self) -> Step:
        """A practising player says that the roll is dead. Returns the step that ended the turn, if they are right."""
        if not self.record.awaits_call:
            raise IllegalActionError(practice.THERE_IS_A_MOVE)
        self._change(awaits_call=False)
        return self.steps[-1]

    def mark_helped(self) -> None:
        if not self.record.helped:
            self._change(helped=True)

    def toggle_coach(self) -> None:
        self._change(coach=not self.record.coach, helped=True)

    @property
    def is_coached(self) -> bool:
        """Whether the coach speaks about this position. It never does a practising player's sums."""
        return self.record.coach and not (self.player.practice or self.game.in_roll_off or self.game.outcome)

    def undo_point(self, *, ended_turn_on_show: bool = False) -> int | None:
        """How many actions would be left after an undo, or None if there is nothing to undo."""
        if not self.steps:
            return None
        if self.record.real_dice and (point := self.last_roll()) is not None:
            since = self.steps[point + 1 :]
            if all(self.record.players[step.before.seat].bot for step in since):
                return point
        latest, game = self.steps[-1].before, self.game
        turn_is_past = game.finished_turn and not (ended_turn_on_show or game.rules.alternate)
        if game.outcome or turn_is_past or self.record.players[latest.seat].bot:
            return None
        for index in range(len(self.steps) - 1, -1, -1):
            before, action, _ = self.steps[index]
            if (before.seat, before.round) != (latest.seat, latest.round):
                break
            if isinstance(action, Shut):
                return index
        return None

    def last_roll(self) -> int | None:
        return next((at for at in reversed(range(len(self.steps))) if isinstance(self.steps[at].action, Roll)), None)

    def undo_is_help(self, point: int) -> bool:
        """Whether going back to `point` leaves the player knowing a roll to come."""
        return not self.record.real_dice and any(isinstance(step.action, Roll) for step in self.steps[point:])

    def undo(self, point: int) -> None:
        helped = self.record.helped or self.undo_is_help(point)
        self._rolls -= sum(isinstance(step.action, Roll) for step in self.steps[point:])
        del self._scores[len(self._scores) - len(finished_turns(self.steps[point:])) :]
        del self.steps[point:]
        self.receipt = replace(self.receipt, actions=min(self.receipt.actions, point))
        self._change(helped=helped, awaits_call=False)

    def _change(self, **flags: Any) -> None:
        self.record = replace(self.record, **flags)
        self._on_change(self)
