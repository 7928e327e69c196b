"""The rules of the tower. Like a `Game`, a `Climb` is a value, and `apply` returns the next one."""

from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cached_property
from typing import NamedTuple

from shutbox.engine.dice import FACES, Faces, dice_allowed, why_not_dice
from shutbox.engine.english import counted
from shutbox.engine.errors import IllegalActionError
from shutbox.engine.moves import legal_moves
from shutbox.engine.notation import WRITTEN, Notation
from shutbox.engine.refusals import why_not_move
from shutbox.engine.rules import Rules
from shutbox.engine.tiles import Tiles, total
from shutbox.tower.doors import Door, Tower

MOST_COINS, COINS_FOR_SHUTTING = 9, 2


class Verb(StrEnum):
    """The kinds of action. Their values are stored."""

    DOOR = "door"
    ROLL = "roll"
    SHUT = "shut"
    REROLL = "reroll"
    UP = "up"
    DOWN = "down"
    STOP = "stop"
    GIVE_UP = "give-up"


REROLL_PRICE, NUDGE_PRICE = 1, 2
PRICES = {Verb.REROLL: REROLL_PRICE, Verb.UP: NUDGE_PRICE, Verb.DOWN: NUDGE_PRICE}
"""The ways to change a die."""
_NUDGES = {Verb.UP: 1, Verb.DOWN: -1}


class Action(NamedTuple):
    verb: Verb
    value: int = 0
    """Which door or which die, counted from 0; or how many dice to roll; or the tiles to shut."""

    @property
    def price(self) -> int:
        return PRICES.get(self.verb, 0)


class Ending(StrEnum):
    """How a climb ended. The values are stored."""

    TOP = "top"
    FALL = "fall"
    GIVEN_UP = "given-up"


class EndedBox(NamedTuple):
    """A floor's box, as it was left."""

    door: Door
    board: Tiles
    faces: Faces
    """The last roll."""

    @property
    def score(self) -> int:
        return total(self.board)


@dataclass(frozen=True)
class Climb:
    """One position: at the doors while `door` is None, then before a roll, or with `faces` on the table."""

    tower: Tower
    boxes: tuple[EndedBox, ...] = ()
    coins: int = 0
    door: Door | None = None
    board: Tiles = 0
    faces: Faces = ()
    rolls: int = 0
    rerolls: int = 0
    """How far each of this floor's two streams of dice has been used."""
    is_given_up: bool = False

    @property
    def floor(self) -> int:
        return len(self.boxes)

    @cached_property
    def total(self) -> int:
        return sum(box.score for box in self.boxes)

    @property
    def room(self) -> int:
        """A box that scores this much, or more, is a fall."""
        return self.tower.limit - self.total

    @property
    def ending(self) -> Ending | None:
        if self.is_given_up:
            return Ending.GIVEN_UP
        if self.room <= 0:
            return Ending.FALL
        return Ending.TOP if self.floor == len(self.tower.floors) else None

    @property
    def floors_cleared(self) -> int:
        return self.floor - (self.ending is Ending.FALL)

    @property
    def doors(self) -> tuple[Door, Door]:
        return self.tower.floors[self.floor]

    @property
    def rules(self) -> Rules:
        assert self.door is not None
        return self.door.rules

    @cached_property
    def moves(self) -> tuple[Tiles, ...]:
        return legal_moves(self.rules, self.board, self.faces) if self.faces else ()

    @property
    def is_dead_roll(self) -> bool:
        return bool(self.faces) and not self.moves

    @cached_property
    def choices(self) -> list[Action]:
        """All that may be done, but for giving up. What is free comes first."""
        if self.ending:
            return []
        if self.door is None:
            return [Action(Verb.DOOR, place) for place in range(len(self.doors))]
        if not self.faces:
            return [Action(Verb.ROLL, count) for count in reversed(dice_allowed(self.rules, self.board))]
        free = [Action(Verb.SHUT, move) for move in self.moves] or [Action(Verb.STOP)]
        changes = (Action(verb, die) for verb in PRICES for die in range(len(self.faces)))
        return free + [change for change in changes if change.price <= self.coins and self.faces_after(change)]

    def faces_after(self, change: Action) -> list[Faces]:
        """What the dice may show after this change, all equally likely. A nudge past 1 or 6 gives nothing."""
        verb, die = change
        faces = FACES if verb is Verb.REROLL else [self.faces[die] + _NUDGES[verb]]
        return [(*self.faces[:die], face, *self.faces[die + 1 :]) for face in faces if face in FACES]

    def apply(self, action: Action, notation: Notation = WRITTEN) -> "Climb":
        """The next position. Raises `IllegalActionError`, with the reason, for an action that is not allowed."""
        verb, value = action
        if verb is Verb.GIVE_UP and not self.ending:
            return replace(self, is_given_up=True)
        if action not in self.choices:
            raise IllegalActionError(self._why_not(action, notation))
        match verb:
            case Verb.DOOR:
                door = self.doors[value]
                return replace(self, door=door, board=door.rules.fresh_board, coins=self.coins_with(door.coins))
            case Verb.ROLL:
                after = replace(self, faces=self.tower.roll(self.floor, self.rolls, value), rolls=self.rolls + 1)
            case Verb.SHUT if value == self.board:
                return replace(self, board=0, coins=self.coins_with(COINS_FOR_SHUTTING))._end_box()
            case Verb.SHUT:
                return replace(self, board=self.board ^ value, faces=())
            case Verb.STOP:
                return self._end_box()
            case Verb.REROLL:
                faces = self.faces_after(action)[self.tower.reroll(self.floor, self.rerolls) - 1]
                after = replace(self, faces=faces, coins=self.coins - action.price, rerolls=self.rerolls + 1)
            case _:
                after = replace(self, faces=self.faces_after(action)[0], coins=self.coins - action.price)
        return after._end_box() if after.is_dead_roll and not after.coins else after

    def coins_with(self, more: int) -> int:
        return min(self.coins + more, MOST_COINS)

    def _end_box(self) -> "Climb":
        assert self.door is not None
        return Climb(self.tower, (*self.boxes, EndedBox(self.door, self.board, self.faces)), self.coins)

    def _why_not(self, action: Action, notation: Notation) -> str | None:
        verb, value = action
        if self.ending:
            return "This climb is over."
        if self.door is None:
            return "Choose a door first: 1 or 2."
        if not self.faces:
            return why_not_dice(self.rules, self.board, value) if verb is Verb.ROLL else "Roll the dice first."
        if verb is Verb.SHUT:
            return why_not_move(self.rules, self.board, self.faces, value, notation)
        if verb not in PRICES:
            return "This roll has a move, so you must make one." if self.moves else "Change a die, or stop."
        if action.price > self.coins:
            return f"That costs {counted(action.price, 'coin')}, and you have {self.coins or 'none'}."
        return "A die goes no higher than 6, and no lower than 1."


class Step(NamedTuple):
    before: Climb
    action: Action
    after: Climb

    @property
    def ended_box(self) -> EndedBox | None:
        return self.after.boxes[-1] if self.after.floor > self.before.floor else None

    @property
    def on_the_table(self) -> Climb:
        """The position afterwards; but if the box has ended, its last tiles and dice, before they are cleared away."""
        box = self.ended_box
        return replace(self.before, board=box.board, faces=box.faces, coins=self.after.coins) if box else self.after

    @property
    def is_rescue(self) -> bool:
        """Whether a coin has given a move to a roll that had none."""
        return self.before.is_dead_roll and self.action.price > 0 and bool(self.after.moves)
