"""What an action brought about. Narration, the table and the review are made from these."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import TypeAlias, TypeVar

from shutbox.engine.results import Turn, TurnReason
from shutbox.engine.tiles import Tiles


@dataclass(frozen=True)
class RollOffEnded:
    """Everyone in the roll-off has rolled. If several rolled highest, those roll again."""

    highest: tuple[int, ...]


@dataclass(frozen=True)
class NoMove:
    """A roll had no move on this seat's board."""

    seat: int
    board: Tiles
    faces: tuple[int, ...]
    reason: TurnReason
    ends_box: bool
    """False in a race, unless the box is stuck."""


@dataclass(frozen=True)
class Doubled:
    """A shut box doubled these points."""

    points: dict[int, int]
    """By seat, as they were before."""


@dataclass(frozen=True)
class WentOut:
    """These seats reached the limit of a knockout."""

    seats: tuple[int, ...]


@dataclass(frozen=True)
class RoundEnded:
    round: int
    points: tuple[int | None, ...]
    """What the round added to each seat's total; None for a seat that finished no box in it."""


Event: TypeAlias = RollOffEnded | NoMove | Turn | Doubled | WentOut | RoundEnded
"""A `Turn` is the event of a box that ended."""

Kind = TypeVar("Kind", bound=Event)


def each_of(kind: type[Kind], events: Iterable[Event]) -> list[Kind]:
    """The events of one kind, in order."""
    return [event for event in events if isinstance(event, kind)]


def first_of(kind: type[Kind], events: Iterable[Event]) -> Kind | None:
    return next(iter(each_of(kind, events)), None)
