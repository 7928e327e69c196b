"""A game as its list of actions. Undo, saving and review all work on this record."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from shutbox.engine.actions import Action, Announcement, HandOver, LastRound, Leave, Shut
from shutbox.engine.english import listed
from shutbox.engine.errors import IllegalActionError
from shutbox.engine.events import Event, NoMove, RoundEnded, each_of
from shutbox.engine.game import Game
from shutbox.engine.results import Turn
from shutbox.engine.rules import Rules

AIDS = ("none", "moves", "practice")
"""What a person may have in every game. A hint or the coach is not an aid: it makes one game `helped`."""
STAND_IN = "greedy"
"""The computer that finishes a game for a person who hands over."""
LONGEST_ROLL_OFF = 1000
"""The most rolls that a record's roll-off may have. A real one is over in a few dozen at most."""


@dataclass(frozen=True)
class Player:
    """A person or a computer player."""

    name: str
    bot: str | None = None
    """The level of a computer player."""
    practice: bool = False
    """Whether this player does their own sums."""
    head_start: int = 0
    """The points that come off each of their turns."""
    show_moves: bool = False
    """Whether the list of moves is always open for them."""

    @property
    def aid(self) -> str:
        """One of `AIDS`."""
        return "practice" if self.practice else "moves" if self.show_moves else "none"

    def with_aid(self, kind: str) -> "Player":
        """This player with this aid. A computer has none."""
        kind = "none" if self.bot else kind
        return replace(self, practice=kind == "practice", show_moves=kind == "moves")


class Step(NamedTuple):
    """One action, with the positions on either side of it."""

    before: Game
    action: Action
    after: Game

    @property
    def events(self) -> list[Event]:
        return self.after.events

    @property
    def is_dead_roll(self) -> bool:
        """Whether this is a roll that had no move for the player who made it."""
        return any(roll.seat == self.before.seat for roll in each_of(NoMove, self.events))

    @property
    def is_aside(self) -> bool:
        """Whether this is an announcement after which the same player goes on as before."""
        return isinstance(self.action, Announcement) and self.before.seat not in self.after.leavers


@dataclass(frozen=True)
class Record:
    """All that is stored of a game. Every position follows from replaying its actions."""

    rules: Rules
    players: tuple[Player, ...]
    actions: tuple[Action, ...] = ()
    seed: int = 0
    seeded: bool = False
    """Whether the players could have known the dice: they chose the seed, or this is a second try at a daily."""
    real_dice: bool = False
    daily: str | None = None
    """The date of a daily game, in ISO form."""
    helped: bool = False
    coach: bool = False
    awaits_call: bool = False
    """Whether the last action is a dead roll that a practising player has yet to call."""
    skill: str | None = None
    """The skill that the rules were chosen for, if they were."""

    @property
    def is_ranked(self) -> bool:
        """Whether this game can set records."""
        return not (self.seeded or self.real_dice or self.helped)

    def player_at(self, seat: int, game: Game) -> Player:
        """Who plays a seat in this position. After a hand-over it is a computer, under the person's name."""
        player = self.players[seat]
        return replace(player, bot=STAND_IN).with_aid("none") if seat in game.handed_over else player

    def people_playing(self, game: Game) -> list[int]:
        """The seats that are still in, and are played by a person."""
        return [seat for seat in game.seats_in if not self.player_at(seat, game).bot]

    def why_not_hand_over(self, seat: int, game: Game) -> str | None:
        """More than `Game.why_not` can tell, since a position does not know who is a computer."""
        if refusal := game.why_not(HandOver(seat)):
            return refusal
        if self.player_at(seat, game).bot:
            return f"A computer already plays for {game.players[seat]}."
        if self.people_playing(game) == [seat]:
            return f"{game.players[seat]} is the last person at the table, and so cannot hand over."
        return None

    def opening(self) -> Game:
        """The position before the first action."""
        names = [player.name for player in self.players]
        return Game.new(self.rules, names, [player.head_start for player in self.players])

    def replay(self) -> list[Step]:
        """Every step of the game. Raises `IllegalActionError`, with the action's number, if one is not legal."""
        steps = []
        game = self.opening()
        for number, action in enumerate(self.actions, start=1):
            if game.in_roll_off and number > LONGEST_ROLL_OFF:
                raise IllegalActionError(f"The roll-off is too long: the limit is {LONGEST_ROLL_OFF:,} rolls.")
            try:
                if isinstance(action, HandOver) and (refusal := self.why_not_hand_over(action.seat, game)):
                    raise IllegalActionError(refusal)
                steps.append(Step(game, action, game.apply(action)))
            except IllegalActionError as error:
                raise IllegalActionError(f"Action {number} ({_in_words(action)}) is illegal: {error}") from None
            game = steps[-1].after
        return steps


def _in_words(action: Action) -> str:
    if isinstance(action, Leave):
        return "leave"
    if isinstance(action, HandOver):
        return "hand over"
    if isinstance(action, LastRound):
        return "last round"
    return f"{type(action).__name__.lower()} {listed(action.tiles if isinstance(action, Shut) else action.faces)}"


def finished_turns(steps: Iterable[Step]) -> list[Turn]:
    return [event for step in steps for event, _ in step.after.log if isinstance(event, Turn)]


def scores_of(seat: int, turns: Sequence[Turn]) -> list[int]:
    """The box's own score in each of one seat's turns, up to any hand-over."""
    return [turn.score for turn in turns if turn.seat == seat and not turn.is_handed_over]


def points_by_round(steps: Sequence[Step]) -> dict[tuple[int, int], int]:
    """By round and seat, what each finished box has added to its player's total."""
    rounds = [ended for step in steps for ended in each_of(RoundEnded, step.events)]
    if steps:  # The last may be unfinished, or won on the spot.
        rounds.append(RoundEnded(steps[-1].after.round, steps[-1].after.scores))
    return {(one.round, seat): points for one in rounds for seat, points in enumerate(one.points) if points is not None}


def boxes_of(seat: int, steps: Iterable[Step]) -> list[list[Step]]:
    """One seat's own steps, for each box that it finished before any hand-over."""
    boxes: list[list[Step]] = [[]]
    for step in steps:
        if step.before.seat == seat and not step.before.in_roll_off:
            boxes[-1].append(step)
        if any(turn.seat == seat and not turn.is_handed_over for turn in step.after.finished_turns):
            boxes.append([])
    return boxes[:-1]
