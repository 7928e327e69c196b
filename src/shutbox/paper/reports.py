"""A page on each pupil's practice, for a parent to read."""

from datetime import date
from itertools import product

from shutbox.engine.dice import FACES
from shutbox.engine.english import counted, listed
from shutbox.engine.skills import MIXED, OPERATORS
from shutbox.paper.sheet import Sheet
from shutbox.progress import words
from shutbox.progress.mastery import ChildProgress, SkillProgress

_ABOUT_THE_GAME = (
    "Shut the Box is a dice game. Your child rolls two dice, works out a sum, and shuts numbered tiles for the answer. "
    'A roll is "right first time" if it needed no second try and no hint.'
)
_ABOUT_SKILLS = {
    "counting": "Finding the numbers that the dice show.",
    "adding": "Adding the two dice.",
    "subtracting": "Taking the smaller die from the larger.",
    "number-bonds": "Finding numbers that make the total of the dice.",
    "times-tables": "Multiplying the two dice, up to 6 × 6.",
    MIXED: "Choosing between different things to do with the dice.",
}
_KEY_TO_GRID = "A tick is a pair of dice that went well lately. A ring is one to practise. A blank has not come up."
_AT_HOME = "At home, roll two dice together for five minutes, and say each answer aloud."
_SQUARE, _GRID = 8, 8 * 7
_MOST_GRIDS, _MOST_FACTS_NAMED = 2, 5


def draw_report(sheet: Sheet, child: ChildProgress, name: str, class_name: str) -> None:
    """The latest skills get a grid each, and earlier ones a line. The names are the child's, as they can be printed."""
    today = date.today()
    sheet.new_page("Reports", heading=name or "Name:", subject=f"{class_name}    {today.day} {today:%B %Y}")
    sheet.paragraph(_ABOUT_THE_GAME)
    if not child.skills:
        sheet.paragraph("Your child has not practised at the computer yet.", bold=True)
        sheet.paragraph(_AT_HOME)
        return
    for progress in child.skills[:_MOST_GRIDS]:
        _draw_skill(sheet, progress)
    sheet.paragraph(_KEY_TO_GRID, 9)
    if earlier := child.skills[_MOST_GRIDS:]:
        lines = (f"{words.skill_title(one.skill)}: {words.answered(one.overall.ever)}." for one in earlier)
        sheet.paragraph(f"Earlier practice. {' '.join(lines)}")
    sheet.heading("What next")
    if suggestion := words.suggestion_for(child, "Your child"):
        sheet.paragraph(f"{suggestion} The teacher will decide.")
    now = child.skills[0]
    sheet.paragraph(_AT_HOME)
    if facts := words.fact_names(now.skill, now.facts_to_learn[:_MOST_FACTS_NAMED]):
        sheet.paragraph(_printable(f"Spend a little longer on {listed(facts)}."))


def _draw_skill(sheet: Sheet, progress: SkillProgress) -> None:
    sheet.heading(words.skill_title(progress.skill))
    top, left = sheet.y, _GRID + 8
    _draw_grid(sheet, progress, top)
    rolls, right = progress.overall.ever
    pairs = [fact.is_known for dice, fact in progress.facts.items() if len(dice) == 2]
    for line in (
        _ABOUT_SKILLS[progress.skill],
        f"Your child answered {counted(rolls, 'roll')}, and had {right} right first time.",
        f"Pairs of dice that go well: {sum(pairs)} of the {len(pairs)} that have come up.",
        *words.observations(progress, even_if_steady=False),
    ):
        sheet.paragraph(line, indent=left)
    sheet.y = max(sheet.y, top + _GRID + 3)


def _draw_grid(sheet: Sheet, progress: SkillProgress, top: float) -> None:
    sheet.text(_SQUARE / 2, top + _SQUARE / 2, _printable(OPERATORS.get(progress.skill, "")), 14, bold=True, align=0.5)
    for face in FACES:
        sheet.die(face * _SQUARE + 0.8, top + 0.4, _SQUARE - 1.6, face)
        sheet.die(0.4, top + face * _SQUARE + 0.8, _SQUARE - 1.6, face)
    for row, column in product(FACES, repeat=2):
        x, y = (column + 0.5) * _SQUARE, top + (row + 0.5) * _SQUARE
        fact = progress.fact(row, column)
        sheet.box(x - _SQUARE / 2, y - _SQUARE / 2, _SQUARE, _SQUARE, shaded=bool(fact and not fact.is_known))
        if fact and fact.is_known:
            sheet.line(x - 2, y, x - 0.6, y + 1.8, weight=1.3)
            sheet.line(x - 0.8, y + 1.8, x + 2.2, y - 2, weight=1.3)
        elif fact:
            sheet.disc(x, y, 2.2, grey=1)


def _printable(text: str) -> str:
    """The PDF's own font has no minus sign."""
    return text.replace("−", "–")
