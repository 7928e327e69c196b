"""The rows of the setup screen's lists, and what a change to one of them means."""

import re
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from shutbox.engine.describe import describe
from shutbox.engine.names import DEFAULT_NAME, free_name
from shutbox.engine.presets import Named, Preset
from shutbox.engine.record import Player
from shutbox.people.roster import AID_WORDS
from shutbox.play.bots import LEVELS
from shutbox.play.plan import Plan
from shutbox.storage.rulebook import Rulebook
from shutbox.tui.kit.views import Line, Setting

ROLES = AID_WORDS | {"random": "easy computer", "greedy": "good computer", "perfect": "perfect computer"}
"""A person's kinds of help, and a computer's levels."""
_GIVEN_NAME = re.compile(rf"({'|'.join([DEFAULT_NAME, *LEVELS])})( \d+)?", re.IGNORECASE)
"""Matches a default name, such as "Player 2", which changes when the player's role does."""


def role_of(player: Player) -> str:
    """The player's key in `ROLES`."""
    return player.bot or player.aid


def with_role(player: Player, role: str, others: Sequence[Player]) -> Player:
    bot, name = role if role in LEVELS else None, player.name
    if _GIVEN_NAME.fullmatch(name):
        name = free_name((bot or DEFAULT_NAME).capitalize(), (other.name for other in others))
    return replace(player, name=name, bot=bot).with_aid(role)


def nearest_preset(rulebook: Rulebook, plan: Plan) -> Preset:
    """The preset that the planned rules are named after. For a file from elsewhere, it is the nearest."""
    by_name = {preset.name: preset for preset in rulebook.presets}
    return by_name.get(rulebook.named(plan.rules, plan.named).base) or by_name[rulebook.named(plan.rules).base]


def summary(preset: Preset, named: Named) -> Line:
    """What the preset's own row does not say: any warning, its skill or what has been changed, or else an example."""
    words, description = preset.skill_note if named.rules == preset.rules else f"{named.title}.", describe(named.rules)
    if description.warnings:
        return Line(f"Watch out: {description.warnings[0]} {words}".rstrip(), "bad")
    return Line(words) if words else Line(description.example, "muted")


def player_detail(player: Player) -> str:
    """The player's head start and role, unless they are the usual ones."""
    details = []
    if player.head_start:
        details.append(f"head start {player.head_start}")
    if role_of(player) != "none":
        details.append(ROLES[role_of(player)])
    return " · ".join(details)


def game_settings(plan: Plan) -> list[Setting]:
    """The rows for the dice, the coach and, in company, fair head starts."""
    sources = {"screen": "on screen" if plan.seed is None else "seeded", "real": "real dice", "daily": "daily"}
    source = "real" if plan.real_dice else "daily" if plan.daily else "screen"
    switch = {False: "off", True: "on"}
    rows = [Setting("dice", "Dice", sources, source), Setting("coach", "Coach", switch, plan.coach)]
    return [*rows, Setting("fair", "Make it fair", switch, plan.fair)] if len(plan.players) > 1 else rows


def with_setting(plan: Plan, name: str, value: Any) -> Plan:
    if name == "fair":
        return replace(plan, fair=value, asks_about_beginners=True)
    if name == "coach":
        return replace(plan, coach=value)
    return replace(plan, seed=None, real_dice=value == "real", daily=value == "daily")
