"""Whose go it is. `Rules.flow` picks the flow, and each kind answers the same few questions."""

from collections.abc import Sequence
from dataclasses import dataclass


def in_order_after(seat: int, seats: Sequence[int]) -> list[int]:
    """These seats in playing order, beginning with the first one after `seat`."""
    return sorted(seats, key=lambda other: (other <= seat, other))


@dataclass(frozen=True)
class Flow:
    """Whole turns: a player keeps the dice until a roll has no move."""

    passes_dice: bool
    """Whether two dice that had no move are offered to the next player."""

    @property
    def has_a_box_each(self) -> bool:
        """Whether everyone's box is in play at once. Otherwise one box can go round the table."""
        return False

    @property
    def sentence(self) -> str:
        """What follows a roll, for the description of the rules."""
        return "If you can move, you must. Keep rolling until you cannot."

    def next_roller(self, roller: int, playing: Sequence[int], *, has_moved: bool) -> int:
        """Who rolls after `roller`, of the seats whose boxes are still in play."""
        return roller if has_moved and roller in playing else in_order_after(roller, playing)[0]

    def printed_steps(self) -> tuple[str, str]:
        """For people with no computer: what to do with the dice after a move, and after a roll with none."""
        return "Then roll again.", "Pass the dice to the next player, who starts with a fresh box."


class RollEach(Flow):
    """The dice move on after every roll."""

    @property
    def has_a_box_each(self) -> bool:
        return True

    @property
    def sentence(self) -> str:
        return "If you can move, you must. Once you cannot, your box is finished."

    def next_roller(self, roller: int, playing: Sequence[int], *, has_moved: bool) -> int:
        return in_order_after(roller, playing)[0]

    def printed_steps(self) -> tuple[str, str]:
        return (
            "Then pass the dice to the next player who is still playing.",
            "Pass the dice on. The others play until their boxes are finished too.",
        )
