"""The skills that a child can practise, by the names that flags and JSON use. `SKILLS` has the rules for each."""

from shutbox.engine.notation import Operator
from shutbox.engine.presets import SKILLS, Named
from shutbox.engine.rules import Rules

COUNTING, ADDING, SUBTRACTING, NUMBER_BONDS, TIMES_TABLES = SKILLS
MIXED = "mixed"
"""Practice under rules whose moves are not those of any one skill."""


def skill_of(rules: Rules) -> str:
    """The skill whose one kind of move these rules have, or else `MIXED`."""
    return next((skill for skill, named in SKILLS.items() if named.rules.moves == rules.moves), MIXED)


def chosen_skill(named: Named | None) -> str | None:
    """The skill that these rules were chosen for. The same rules may also be played for fun, as a preset."""
    return next((skill for skill in SKILLS if named and named.base == SKILLS[skill].base), None)


def skill_words(skill: str | None) -> str:
    """`times tables`, or nothing for no skill."""
    return (skill or "").replace("-", " ")


OPERATORS = {
    ADDING: Operator.PLUS,
    SUBTRACTING: Operator.MINUS,
    NUMBER_BONDS: Operator.PLUS,
    TIMES_TABLES: Operator.TIMES,
}
"""What a skill does with the two dice, if it is always the same."""
SKILL_TITLES = {skill: skill_words(skill).capitalize() for skill in SKILLS}
