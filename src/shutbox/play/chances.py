"""When a front end may show everyone's chance to win. Showing them is not help, and is no part of the record."""

from shutbox.play.controller import Controller
from shutbox.play.seats import speaks_of_strategy


def has_chances(controller: Controller, *, is_set: bool) -> bool:
    """Whether this game shows them at all, by the setting or with the coach. One player has nobody to beat."""
    record = controller.record
    return (is_set or record.coach) and len(record.players) > 1 and speaks_of_strategy(record)


def shows_chances_now(controller: Controller, *, is_set: bool) -> bool:
    """Not in a practising child's turn, where they would judge each move and give away a dead roll."""
    return has_chances(controller, is_set=is_set) and controller.policy.sees_strategy
