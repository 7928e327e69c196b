"""A game in progress: the list of actions, the dice and undo."""

from shutbox.engine.actions import Action, Roll, Shut
from shutbox.engine.dice import usual_dice
from shutbox.engine.game import Game
from shutbox.engine.record import Record, Step
from shutbox.session import seeded_dice


class Session:
    def __init__(self, record: Record) -> None:
        self.record = record
        self.steps = record.replay()
        self._opening = record.opening()
        self._rolls = sum(isinstance(action, Roll) for action in record.actions)

    @property
    def game(self) -> Game:
        return self.steps[-1].after if self.steps else self._opening

    @property
    def usual_dice(self) -> int:
        """How many dice a plain "roll" throws."""
        return 2 if self.game.in_roll_off else usual_dice(self.game.rules, self.game.board)

    def next_roll(self, count: int | None = None) -> Roll:
        return Roll(*seeded_dice.roll(self.record.seed, self._rolls, count or self.usual_dice))

    def play(self, action: Action) -> Step:
        """Make the action, or raise `IllegalActionError` and change nothing."""
        step = Step(self.game, action, self.game.apply(action))
        self.steps.append(step)
        self._rolls += isinstance(action, Roll)
        return step

    def undo_point(self, *, ended_turn_on_show: bool = False) -> int | None:
        """How many actions would be left after going back to the last choice of move, if that is allowed."""
        if self.game.outcome or not self.steps:
            return None
        latest = self.steps[-1].before
        if self.game.finished_turn and not (ended_turn_on_show or latest.rules.alternate):
            return None
        for index in range(len(self.steps) - 1, -1, -1):
            before, action, _ = self.steps[index]
            if (before.seat, before.round) != (latest.seat, latest.round):
                break
            if isinstance(action, Shut):
                return index
        return None

    def undo(self, point: int) -> None:
        self._rolls -= sum(isinstance(step.action, Roll) for step in self.steps[point:])
        del self.steps[point:]
