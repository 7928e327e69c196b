"""Progress in practice as tables, for the command and the records alike: a row or a page for each child."""

from rich.console import Group, RenderableType
from rich.style import StyleType
from rich.text import Text

from shutbox.progress.mastery import ChildProgress, ClassProgress, Mastery, Stretch, Trend
from shutbox.progress.report import KIND_NAMES, child_summary, class_summary, notes, share_of
from shutbox.storage.practice_events import AnswerKind
from shutbox.text.charts import squares
from shutbox.text.tables import table

_TRENDS = {Trend.BETTER: "▲ better", Trend.STEADY: "  steady", Trend.WORSE: "▼ worse", None: "  too soon"}
_BAR_WIDTH = 10
_MOST_HARD_TOPICS = 3
_COUNT_HEADINGS = ("Name", "Rolls", "1st time", "Wrong", "Missed", "Hints", "Trend", "Hard now")
_KEY_TO_KINDS = "Adding shuts one tile, and splitting two or more."
_KEY_TO_COUNTS = 'Wrong: sets of tiles that were refused. Missed: wrong calls of "no move".'

GLANCE_HEADINGS = ("Name", "Rolls", "Right first time", "Trend", "Hard now")


def glance_row(child: ChildProgress, ink: StyleType = "") -> tuple[Text, ...]:
    """A child's row under `GLANCE_HEADINGS`."""
    return (
        Text(child.name),
        Text(str(child.counts.rolls), justify="right"),
        _share_bar(child.overall.ever, ink),
        Text(_TRENDS[child.overall.trend]),
        Text(_hardest_topics(child)),
    )


def _counts_row(child: ChildProgress) -> tuple[object, ...]:
    counts, overall = child.counts, child.overall
    slips = (counts.wrong_tries, counts.missed_moves, counts.hints)
    return child.name, counts.rolls, share_of(overall.ever), *slips, _TRENDS[overall.trend], _hardest_topics(child)


def _hardest_topics(child: ChildProgress) -> str:
    """The hardest kind of move, and then totals. The child's page has the rest."""
    kinds = [KIND_NAMES[kind] for kind in child.hard_kinds]
    topics = [*kinds[:1], *map(str, child.hard_totals)][:_MOST_HARD_TOPICS]
    if not topics and child.overall.is_hard:
        return "in general"
    has_more = len(topics) < len(kinds) + len(child.hard_totals)
    return ", ".join(topics) + ("…" if has_more else "")


def child_page(child: ChildProgress, ink: StyleType = "") -> Group:
    """A child's counts, and a row for each kind of move and each total that they have met."""
    rows = [_topic_row(KIND_NAMES[kind], mastery, ink) for kind, mastery in child.kinds.items()]
    if rows and child.totals:
        rows.append(())
    rows += [_topic_row(f"total {total}", mastery, ink) for total, mastery in child.totals.items()]
    parts: list[RenderableType] = [Text(line) for line in child_summary(child)]
    if rows:
        parts += [Text(), table(("", "First time", "Lately", "Trend", ""), rows, words=(0, 2, 3, 4))]
    if AnswerKind.SUM in child.kinds or AnswerKind.SPLIT in child.kinds:
        parts += [Text(), Text(_KEY_TO_KINDS, "dim")]
    return Group(*parts)


def _topic_row(topic: str, mastery: Mastery, ink: StyleType) -> tuple[str | Text, ...]:
    return (
        Text(topic, "bold" if mastery.is_hard else ""),
        f"{mastery.ever.right_first_time} of {mastery.ever.rolls}",
        _share_bar(mastery.lately, ink),
        _TRENDS[mastery.trend],
        Text("hard" if mastery.is_hard else "", "bold"),
    )


def _share_bar(stretch: Stretch, ink: StyleType) -> Text:
    filled = round(_BAR_WIDTH * stretch.share)
    return Text.assemble(squares(filled, _BAR_WIDTH, ink), f"{share_of(stretch):>5}")


def progress_report(progress: ClassProgress, *, in_detail: bool) -> Group:
    """The class at a glance or, in detail, a page for each child."""
    parts: list[RenderableType] = []
    if in_detail:
        for child in progress.children:
            parts += [child_page(child), Text()]
    elif progress.children:
        parts += [*map(Text, class_summary(progress)), Text()]
        parts += [table(_COUNT_HEADINGS, map(_counts_row, progress.children), words=(0, 6, 7)), Text()]
        parts.append(Text(_KEY_TO_COUNTS))
        parts.append(Text("`shutbox progress NAME` shows each total and kind of move."))
    return Group(*parts, *map(Text, notes(progress)))
