"""What a child can practise, each with rules under which the moves need that skill."""

from typing import NamedTuple

from shutbox.engine.presets import PRESETS, Named


class Skill(NamedTuple):
    title: str
    named: Named


SKILLS = (Skill("Times tables", PRESETS["product-only"].named),)
