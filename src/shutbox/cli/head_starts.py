"""The `--head-start NAME=N` flag."""

import re
from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from shutbox.engine.english import did_you_mean, listed, quoted
from shutbox.engine.errors import ShutboxError
from shutbox.engine.head_starts import check_head_start, check_rules_allow_head_start, most_head_start
from shutbox.engine.names import name_key
from shutbox.play.advice import fairness_note
from shutbox.play.plan import Plan
from shutbox.solver.lazy import lazy_module

if TYPE_CHECKING:
    from shutbox.solver import fairness as fair_play
else:
    fair_play = lazy_module("shutbox.solver.fairness")


def with_head_starts(plan: Plan, flags: Sequence[str]) -> tuple[Plan, list[str]]:
    """The plan with the head starts that the flags ask for, and a sentence on each that the solver chose."""
    check_rules_allow_head_start(plan.rules)
    asked: dict[int, int | None] = {}
    for flag in flags:
        seat, points = _read_flag(plan, flag)
        if asked.setdefault(seat, points) != points:
            raise ShutboxError(f"{plan.players[seat].name} is given two head starts. Give one for each player.")

    players, notes = list(plan.players), []
    for seat, points in asked.items():
        if points is None:
            fairness = fair_play.fairest(plan.rules)
            points = fairness.head_start
            notes.append(fairness_note(players[seat].name, fairness))
        players[seat] = replace(players[seat], head_start=points)
    plan = replace(plan, players=tuple(players))
    plan.check()
    return plan, notes


def _read_flag(plan: Plan, flag: str) -> tuple[int, int | None]:
    """A seat and its points, which are None for `fair`."""
    names = [player.name for player in plan.players]
    name, _, amount = flag.rpartition("=")  # A name may hold an equals sign itself.
    amount = amount.strip().lower()
    if not name or not re.fullmatch("fair|[+-]?[0-9]{1,99}", amount):
        valid = f"Write NAME=N, with N from 1 to {most_head_start(plan.rules)}, or NAME=fair."
        raise ShutboxError(f"--head-start: {quoted(flag)} is not a head start. {valid}")
    seats = {name_key(seated): seat for seat, seated in enumerate(names)}
    if name_key(name) not in seats:
        guess = did_you_mean(name, names)
        raise ShutboxError(f"--head-start: {quoted(name)} is not playing.{guess} Name {listed(names, 'or')}.")
    seat = seats[name_key(name)]
    if amount == "fair":
        return seat, None
    check_head_start(plan.rules, names[seat], int(amount))
    return seat, int(amount)
