"""The rows of the home screen's menu."""

from collections.abc import Sequence
from typing import NamedTuple

from rich.cells import cell_len

from shutbox.challenge.challenge import Challenger
from shutbox.engine.english import counted, listed
from shutbox.engine.names import name_key
from shutbox.engine.record import Player
from shutbox.play.plan import Plan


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


def plan_detail(plan: Plan, rules_title: str, room: int) -> str:
    """The next game, with its dice and its coach if they are not the usual."""
    choices = {"real dice": plan.real_dice, "daily": plan.daily, "coach": plan.coach}
    about = [rules_title, *(words for words, is_chosen in choices.items() if is_chosen)]
    return game_detail(plan.players, " · ".join(about), room)


def challenge_detail(challengers: Sequence[Challenger], seated: Sequence[Player]) -> str:
    """The streak, and how today stands. It says whose, unless they are the only one at the table."""
    if not challengers:
        return "one box, five puzzles"
    if len(challengers) > 1:
        return "streaks: " + ", ".join(f"{challenger.name} {challenger.streak}" for challenger in challengers)
    name, streak, has_begun, is_done = challengers[0]
    parts = [f"streak {streak}"] if streak else []
    if has_begun:
        parts.append("done" if is_done else "begun")
    if [name_key(player.name) for player in seated if not player.bot] != [name_key(name)]:
        parts.append(name)
    return " · ".join(parts)
