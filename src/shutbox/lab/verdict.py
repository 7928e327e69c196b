"""What kind of game a rule set makes, and why. Each sentence follows from the figures alone."""

from __future__ import annotations

from typing import TYPE_CHECKING

from shutbox.engine.notation import WRITTEN, Notation
from shutbox.text.numbers import percent, points

if TYPE_CHECKING:
    from shutbox.lab.comparison import TurnFigures

# docs/lab.md lists these limits.
_LUCK_BELOW, _THOUGHT_FROM = 0.6, 0.53
_FEW_ROLLS, _SUDDEN_END, _RARE_SHUT, _EASY_SHUT = 3.5, 0.15, 0.01, 0.25


def verdict(figures: TurnFigures, notation: Notation = WRITTEN) -> str:
    """Two sentences: how much skill counts, and how a turn tends to go."""
    return " ".join(filter(None, (_skill(figures, notation), _shape(figures, notation))))


def _skill(figures: TurnFigures, notation: Notation) -> str:
    over_random = percent(figures.skill, 0, notation)
    if not figures.choices:
        return "Pure luck: there is never a choice that matters."
    if figures.skill < _LUCK_BELOW:
        return f"Mostly luck: best play beats random play only {over_random} of the time."
    if figures.skill_over_greedy >= _THOUGHT_FROM:
        over_greedy = percent(figures.skill_over_greedy, 0, notation)
        return f"Rewards thought: best play beats random {over_random} of the time, and greedy {over_greedy}."
    return f"Easy to play well: best play beats random {over_random} of the time, but greedy is nearly as good."


def _shape(figures: TurnFigures, notation: Notation) -> str:
    remarks = []
    if not figures.shut_chance:
        remarks.append("it cannot be won outright, as the box never shuts")
    elif figures.shut_chance < _RARE_SHUT:
        remarks.append(f"the box shuts just once in {round(1 / figures.shut_chance):,} turns")
    elif figures.shut_chance >= _EASY_SHUT:
        remarks.append(f"the box shuts often, in {percent(figures.shut_chance, 0, notation)} of turns")
    if figures.ends_on_first_roll >= _SUDDEN_END:
        share = percent(figures.ends_on_first_roll, 0, notation)
        remarks.append(f"it is over too fast: {share} of turns end on the first roll")
    elif figures.rolls < _FEW_ROLLS:
        remarks.append(f"it is over too fast, in {points(figures.rolls)} rolls")
    usual = (
        f"a turn lasts {points(figures.rolls)} rolls, and 1 in {round(1 / (figures.shut_chance or 1))} shuts the box"
    )
    return f"{', and '.join(remarks or [usual]).capitalize()}."
