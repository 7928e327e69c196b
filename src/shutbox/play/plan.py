"""The plan for a game, from the command line or the setup screen."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from shutbox.engine.english import listed
from shutbox.engine.errors import ShutboxError
from shutbox.engine.head_starts import check_head_starts, most_head_start
from shutbox.engine.names import DEFAULT_NAME
from shutbox.engine.presets import Named
from shutbox.engine.record import Player, Record
from shutbox.engine.rules import Rules
from shutbox.engine.skills import chosen_skill
from shutbox.play import daily
from shutbox.play.bots import LEVELS
from shutbox.play.seeded_dice import fresh_seed


class FairStart(NamedTuple):
    """The head starts that make one game fair, by seat, and a sentence that says why."""

    points: Mapping[int, int]
    sentence: str
    seats_to_ask: tuple[int, ...] = ()
    """The people who should first be asked whether they are beginners."""


@dataclass(frozen=True)
class Plan:
    """A game that has not begun: its rules, its players and where its dice come from."""

    rules: Rules = field(default_factory=Rules)
    players: tuple[Player, ...] = (Player(DEFAULT_NAME),)
    seed: int | None = None
    real_dice: bool = False
    daily: bool = False
    coach: bool = False
    named: Named | None = None
    """The name under which these rules were chosen, if any."""
    fair: bool = False
    """Whether head starts are worked out before each game. Those in `players` are only ever the ones set by hand."""
    asks_about_beginners: bool = True
    """False for a game from the command line, where somebody who has hardly played counts as a beginner."""

    @property
    def needs_fair_start(self) -> bool:
        return self.fair and len(self.players) > 1

    @property
    def people(self) -> list[str]:
        """The names of the players who are not computers, or the default name if all of them are."""
        return [player.name for player in self.players if not player.bot] or [DEFAULT_NAME]

    def check(self) -> None:
        """Raise `ShutboxError` if this game cannot be played."""
        Record(self.rules, self.players).opening()
        if any(player.bot not in (None, *LEVELS) for player in self.players):
            raise ShutboxError(f"A computer player is {listed(LEVELS, 'or')}.")
        sources_of_dice = [self.seed is not None, self.real_dice, self.daily]
        if sources_of_dice.count(True) > 1:
            raise ShutboxError("--seed, --daily and --real-dice each decide the dice. Choose one of them.")
        if self.daily and (len(self.players) > 1 or self.players[0].bot):
            raise ShutboxError("The daily game is for one person. Each can play it in turn, under their own name.")

    def first_record(self) -> Record:
        """The game before its first action, with its seed decided."""
        record = Record(self.rules, self.players, skill=chosen_skill(self.named))
        if self.daily:
            today = daily.today().isoformat()
            return replace(record, seed=daily.daily_seed(today, self.rules), daily=today)
        if self.seed is not None:
            return replace(record, seed=self.seed, seeded=True)
        return replace(record, seed=fresh_seed(), real_dice=self.real_dice)

    def again(self) -> "Plan":
        """The plan for the game after this one: the next seed, or fresh dice after the daily."""
        return replace(self, seed=None if self.seed is None else self.seed + 1, daily=False)


def with_head_starts(players: Sequence[Player], points: Mapping[int, int]) -> tuple[Player, ...]:
    return tuple(replace(player, head_start=points.get(seat, player.head_start)) for seat, player in enumerate(players))


def is_same_table(one: Plan | Record, other: Plan | Record) -> bool:
    """Whether the rules and the players are the same. Head starts may differ, as they do between fair games."""
    ours, theirs = ([replace(player, head_start=0) for player in game.players] for game in (one, other))
    return (one.rules, ours) == (other.rules, theirs)


def with_valid_head_starts(plan: Plan) -> tuple[Plan, str]:
    """The plan with its head starts cut down or left out where they must be, and why, if any was."""
    most = most_head_start(plan.rules)
    points = [min(player.head_start, most) if most else player.head_start for player in plan.players]
    reason = f"These rules allow a head start of {most} at most, so it is cut to {most}."
    try:
        check_head_starts(plan.rules, [player.name for player in plan.players], points)
    except ShutboxError as error:
        points, reason = [0] * len(points), f"No head start this game. {error}"
    players = with_head_starts(plan.players, dict(enumerate(points)))
    if players == plan.players:
        return plan, ""
    return replace(plan, players=players), reason


def check_can_have(plan: Plan, seat: int, points: int) -> None:
    """Raise `ShutboxError` unless the player in this seat can be given this head start, beside the others' own."""
    players = with_valid_head_starts(plan)[0].players
    head_starts = [player.head_start for player in players]
    head_starts[seat] = points
    check_head_starts(plan.rules, [player.name for player in players], head_starts)
