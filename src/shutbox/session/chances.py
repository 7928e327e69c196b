"""When a front end may show everyone's chance to win. Showing them is not help, and is no part of the record."""

from shutbox.session.controller import Controller
from shutbox.session.practice import everyone_practises


def has_chances(controller: Controller, *, is_set: bool) -> bool:
    """Whether this game shows them at all, by the setting or with the coach. One player has nobody to beat."""
    record = controller.record
    return (is_set or record.coach) and len(record.players) > 1 and not everyone_practises(record)


def shows_chances_now(controller: Controller, *, is_set: bool) -> bool:
    """Not in a practising child's turn, where they would judge each move and give away a dead roll."""
    return has_chances(controller, is_set=is_set) and not controller.player.practice
