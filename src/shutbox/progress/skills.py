"""What a child can practise, each with rules under which the moves need that skill."""

from typing import NamedTuple

from shutbox.engine.presets import PRESETS, Named


class Skill(NamedTuple):
    title: str
    named: Named


def _skill(title: str, preset: str, **changes: object) -> Skill:
    base = PRESETS[preset].named
    return Skill(title, base.changed_to(base.rules.with_options(changes)))


# Tiles that no roll could shut are left out, and where a turn is only a few rolls long there are several rounds.
SKILLS = (
    _skill("Counting", "match-the-dice", tiles=6, rounds=3),
    _skill("Adding", "add-or-subtract", moves="sum", start="2-12", rounds=3),
    _skill("Number bonds", "any-total"),
    _skill("Subtracting", "add-or-subtract", moves="difference", tiles=6, start="1-5", rounds=5),
    _skill("Times tables", "product-only"),
)
