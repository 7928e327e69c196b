"""When to show everyone's chance to win, and how to word it. Showing it does not count as help."""

from collections.abc import Sequence

from shutbox.engine.game import Game
from shutbox.engine.notation import SPOKEN
from shutbox.play.controller import Controller
from shutbox.play.seats import speaks_of_strategy
from shutbox.solver.winning.chances import Basis, Chances
from shutbox.text.numbers import percent

IF_STEADY = "if everyone plays for a low score"
NOT_KNOWN = "No exact chances are known here"


def has_chances(controller: Controller, *, is_set: bool) -> bool:
    """Whether this game shows the chances at all, by the setting or with the coach. One player has nobody to beat."""
    record = controller.record
    return (is_set or record.coach) and len(record.players) > 1 and speaks_of_strategy(record)


def shows_chances_now(controller: Controller, *, is_set: bool) -> bool:
    """The chances are hidden in a practising child's turn: they would judge each move and give away a dead roll."""
    return has_chances(controller, is_set=is_set) and controller.treatment.sees_strategy


def basis_caption(chances: Chances | None) -> str:
    """The small print under bars or a graph. Playing to win needs none."""
    return f"Chances {IF_STEADY}" if chances and chances.basis is Basis.STEADY else ""


def describe_chances(game: Game, chances: Chances | None) -> str:
    """A spoken sentence with the chance of each player who is still in, or nothing where none is known."""
    if chances is None:
        return ""
    condition = f", {IF_STEADY}" if chances.basis is Basis.STEADY else ""
    return f"Chances to win{condition}: {_each_share(game.players, chances, game.seats_in)}."


def _each_share(players: Sequence[str], chances: Chances, seats: Sequence[int]) -> str:
    """`Ann 57.0%, Bob 43.0%`."""
    return ", ".join(f"{players[seat]} {percent(chances.shares[seat], notation=SPOKEN)}" for seat in seats)
