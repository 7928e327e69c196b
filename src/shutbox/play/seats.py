"""What each player is shown, and what they are asked. Screens read this, and never test for practice themselves."""

from typing import NamedTuple

from shutbox.engine.game import Game
from shutbox.engine.record import Player, Record


class Treatment(NamedTuple):
    """How the game treats one seat."""

    may_see_moves: bool
    """Whether the moves for a roll may be listed."""
    always_sees_moves: bool
    """Whether the list is open on every roll. Otherwise it is folded until they ask."""
    sees_strategy: bool
    """Whether the solver may speak to them or about them: hints, the coach, chances, grades and best play's score."""
    does_sums: bool
    """Whether they are asked to add up the dice and their score, and to spot a dead roll. Each sum earns a star."""


_NO_HELP = Treatment(may_see_moves=True, always_sees_moves=False, sees_strategy=True, does_sums=False)
_MOVES = _NO_HELP._replace(always_sees_moves=True)
_PRACTICE = Treatment(may_see_moves=False, always_sees_moves=False, sees_strategy=False, does_sums=True)


def treatment_of(player: Player) -> Treatment:
    if player.practice:
        return _PRACTICE
    return _MOVES if player.show_moves else _NO_HELP


def does_sums(record: Record, seat: int, game: Game) -> bool:
    """Whether a practising child plays this seat in this position."""
    return treatment_of(record.player_at(seat, game)).does_sums


def speaks_of_strategy(record: Record) -> bool:
    """Whether this game may mention best play: always, unless every person in it is practising."""
    people = [player for player in record.players if not player.bot]
    return not people or any(treatment_of(player).sees_strategy for player in people)


def judged_people(record: Record) -> dict[int, str]:
    """The names, by seat, of the people whose moves may be called mistakes."""
    seated = enumerate(record.players)
    return {seat: player.name for seat, player in seated if not player.bot and treatment_of(player).sees_strategy}
