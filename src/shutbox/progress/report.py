"""Progress in practice as tables: a class at a glance, and a child's page with a grid of facts for each skill."""

from collections.abc import Iterator
from typing import NamedTuple

from rich.console import Group, RenderableType
from rich.style import StyleType
from rich.table import Table
from rich.text import Text

from shutbox.engine.dice import FACES
from shutbox.engine.skills import MIXED, NUMBER_BONDS, OPERATORS, SUBTRACTING, TIMES_TABLES
from shutbox.play.practice import describe_work
from shutbox.progress import words
from shutbox.progress.mastery import ChildProgress, ClassProgress, Mastery, SkillProgress, Trend
from shutbox.progress.words import KIND_NAMES, share_of
from shutbox.storage.practice_events import AnswerKind
from shutbox.text.charts import squares
from shutbox.text.tables import table

_TRENDS = {Trend.BETTER: "▲ better", Trend.STEADY: "  steady", Trend.WORSE: "▼ worse", None: ""}
_BAR_WIDTH = 10
_MOST_HARD_TOPICS = 3
_KEY_TO_GRID = "✓ knows   ✗ not yet   · not rolled"
_KEY_TO_KINDS = "Adding shuts one tile, and splitting two or more."

GLANCE_HEADINGS = ("Name", "Skill", "Mostly", "1st time", "Trend", "Move", "To work on")


class Inks(NamedTuple):
    """The styles of a child's page."""

    bar: StyleType = ""
    known: StyleType = "reverse green"
    to_learn: StyleType = "reverse red"


def glance_row(child: ChildProgress) -> tuple[Text, ...]:
    """A child's row under `GLANCE_HEADINGS`, for the skill that they practised last."""
    if not child.skills:
        skill = words.skill_title(child.set_skill or "")
        return Text(child.name), Text(skill), Text(), Text("not yet", justify="right"), Text(), Text(), Text()
    now, suggestion = child.skills[0], child.suggestion
    return (
        Text(child.name),
        Text(words.skill_title(now.skill)),
        Text(describe_work(now.work, most=2) if now.skill in (NUMBER_BONDS, MIXED) else ""),  # Others allow one move.
        Text(share_of(now.overall.ever), justify="right"),
        Text(_TRENDS[now.trend]),
        Text("" if suggestion is None else "on" if suggestion.is_onward else "back"),
        Text(_hardest_topics(now)),
    )


def _hardest_topics(progress: SkillProgress) -> str:
    """What the slips have in common, and then facts or the hardest kind of move and totals. The page has the rest."""
    topics = [progress.slip_pattern] if progress.slip_pattern else []
    if progress.wrong_operation:
        topics = [f"{words.INSTEAD[progress.wrong_operation.operator]} instead"]
    if progress.skill in (SUBTRACTING, TIMES_TABLES):
        topics += [name.replace(" ", "") for name in words.fact_names(progress.skill, progress.facts_to_learn)]
    else:
        topics += [*(KIND_NAMES[kind] for kind in progress.hard_kinds[:1]), *map(str, progress.hard_totals)]
    if not topics and progress.overall.is_hard:
        return "in general"
    return ", ".join(topics[:_MOST_HARD_TOPICS]) + ("…" if topics[_MOST_HARD_TOPICS:] else "")


def child_page(child: ChildProgress, inks: Inks) -> Group:
    """A child's counts, any suggestion, and then each skill."""
    parts: list[RenderableType] = [*map(Text, words.child_summary(child))]
    for progress in child.skills:
        parts += _skill_section(progress, inks)
    if any(progress.work[AnswerKind.SPLIT] for progress in child.skills):
        parts += [Text(), Text(_KEY_TO_KINDS, "dim")]
    return Group(*parts)


def _skill_section(progress: SkillProgress, inks: Inks) -> Iterator[RenderableType]:
    """The grid beside the sentences, and a row for each kind of move and total that is worth one."""
    yield Text()
    yield Text.assemble((words.skill_title(progress.skill), "bold"), f": {words.answered(progress.overall.ever)}.")
    side_by_side, grid = Table.grid(padding=(0, 2)), _grid(progress, inks)
    side_by_side.add_column(no_wrap=True)
    side_by_side.add_column()
    side_by_side.add_row(grid, Text("\n".join(["", *words.skill_summary(progress)])))
    yield from (side_by_side, Text(_KEY_TO_GRID, "dim"))
    topics = {KIND_NAMES[kind]: mastery for kind, mastery in words.kinds_shown(progress).items()}
    topics |= {f"total {total}": mastery for total, mastery in words.totals_shown(progress).items()}
    if rows := [_topic_row(topic, mastery, inks.bar) for topic, mastery in topics.items()]:
        yield from (Text(), table(("", "First time", "Lately", "Trend", ""), rows, words=(0, 2, 3, 4)))


def _grid(progress: SkillProgress, inks: Inks) -> Text:
    """One die down the side and the other along the top, so that each fact but a double is there twice."""
    grid = Text(OPERATORS.get(progress.skill, " ") + "".join(f"{face:>3}" for face in FACES))
    for row in FACES:
        grid.append(f"\n{row} ")
        for column in FACES:
            fact = progress.fact(row, column)
            sign, ink = ("·", "dim") if fact is None else ("✓", inks.known) if fact.is_known else ("✗", inks.to_learn)
            grid.append(f" {sign} ", ink)
    return grid


def _topic_row(topic: str, mastery: Mastery, ink: StyleType) -> tuple[str | Text, ...]:
    bar = squares(round(_BAR_WIDTH * mastery.lately.share), _BAR_WIDTH, ink)
    return (
        Text(topic, "bold" if mastery.is_hard else ""),
        f"{mastery.ever.right_first_time} of {mastery.ever.rolls}",
        Text.assemble(bar, f"{share_of(mastery.lately):>5}"),
        _TRENDS[mastery.trend],
        Text("hard" if mastery.is_hard else "", "bold"),
    )


def progress_report(progress: ClassProgress, *, in_detail: bool) -> Group:
    """The class at a glance or, in detail, a page for each child."""
    parts: list[RenderableType] = []
    if in_detail:
        for child in progress.practised:
            parts += [child_page(child, Inks()), Text()]
    elif progress.practised:
        parts += [*map(Text, words.class_summary(progress)), Text()]
        parts += [table(GLANCE_HEADINGS, map(glance_row, progress.practised), words=(0, 1, 2, 4, 5, 6)), Text()]
        parts += [Text(line) for child in progress.practised if (line := words.suggestion_for(child))]
        parts.append(Text("`shutbox progress NAME` shows a child's skills, facts, slips and hints."))
    return Group(*parts, *map(Text, [*words.not_practised(progress), *words.notes(progress)]))
