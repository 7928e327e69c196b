"""The rows of the home screen's menu."""

from typing import NamedTuple

from rich.cells import cell_len

from shutbox.engine.english import counted, listed
from shutbox.engine.presets import title_of
from shutbox.engine.record import Player
from shutbox.session.plan import Plan


class Row(NamedTuple):
    """One choice. Its key comes from the screen's binding for the same action."""

    action: str
    label: str
    detail: str = ""


def game_detail(players: tuple[Player, ...], about: str, room: int) -> str:
    """Who plays and what. Names give way to a count where they would push the rest out of `room` cells."""
    with_names = f"{listed(player.name for player in players)} · {about}"
    if cell_len(with_names) <= room or len(players) == 1:
        return with_names
    return f"{counted(len(players), 'player')} · {about}"


def plan_detail(plan: Plan, rules_name: str, room: int) -> str:
    """The next game, with its dice and its coach if they are not the usual."""
    choices = {"real dice": plan.real_dice, "daily": plan.daily, "coach": plan.coach}
    about = [title_of(rules_name), *(words for words, is_chosen in choices.items() if is_chosen)]
    return game_detail(plan.players, " · ".join(about), room)
