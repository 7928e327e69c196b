"""Whose go it is. `Rules.flow` picks the flow, and each kind answers the same few questions.

Any of them can be a *race*, in which a roll with no move ends no box that can still move.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple


def in_order_after(seat: int, seats: Sequence[int]) -> list[int]:
    """These seats in playing order, beginning with the first one after `seat`."""
    return sorted(seats, key=lambda other: (other <= seat, other))


class PrintedSteps(NamedTuple):
    """What people with no computer must do with the dice."""

    after_a_move: str
    after_no_move: str


@dataclass(frozen=True)
class Flow:
    """Whole turns: a player keeps the dice until a roll has no move."""

    is_race: bool
    passes_dice: bool = False
    """Whether two dice that had no move are offered to the next player."""
    opens_alone: bool = False
    """Whether a round begins with a roll for each player that is not shared."""

    @property
    def has_a_box_each(self) -> bool:
        """Whether everyone's box is in play at once. Otherwise one box can go round the table."""
        return self.is_race

    def sharers(self, roller: int, playing: Sequence[int]) -> tuple[int, ...]:
        """The seats that move with this player's roll, in order; none where rolls are not shared."""
        return ()

    def next_roller(self, roller: int, playing: Sequence[int], *, has_moved: bool) -> int:
        """Who rolls after `roller`, of the seats whose boxes are still in play."""
        return roller if has_moved and roller in playing else in_order_after(roller, playing)[0]

    def sentence(self) -> str:
        """What follows a roll, for the description of the rules."""
        return "If you can move, you must. Keep rolling until you cannot."

    def printed_steps(self) -> PrintedSteps:
        if self.is_race:
            return PrintedSteps("Then roll again.", "Pass the dice to the next player who is still playing.")
        return PrintedSteps("Then roll again.", "Pass the dice to the next player, who starts with a fresh box.")


class RollEach(Flow):
    """The dice move on after every roll."""

    @property
    def has_a_box_each(self) -> bool:
        return True

    def next_roller(self, roller: int, playing: Sequence[int], *, has_moved: bool) -> int:
        return in_order_after(roller, playing)[0]

    def sentence(self) -> str:
        return "If you can move, you must." + ("" if self.is_race else " Once you cannot, your box is finished.")

    def printed_steps(self) -> PrintedSteps:
        others = "" if self.is_race else " The others play until their boxes are finished too."
        return PrintedSteps("Then pass the dice to the next player who is still playing.", f"Pass the dice on.{others}")


class SharedRoll(RollEach):
    """One player rolls, everyone moves with that roll, and then the next player rolls."""

    def sharers(self, roller: int, playing: Sequence[int]) -> tuple[int, ...]:
        return roller, *in_order_after(roller, [seat for seat in playing if seat != roller])

    def printed_steps(self) -> PrintedSteps:
        return PrintedSteps(
            "When everyone has had the roll, the next player who is still playing rolls.",
            "The others still use the roll." if self.is_race else "The others play on without you.",
        )
