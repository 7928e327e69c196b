"""Progress in practice as sentences, as tables, and as JSON and CSV."""

from collections import Counter
from collections.abc import Iterator
from datetime import date
from typing import Any

from rich.console import Group, RenderableType
from rich.style import StyleType
from rich.text import Text

from shutbox.engine.english import counted, listed, quoted
from shutbox.engine.names import name_order
from shutbox.engine.notation import SPOKEN, WRITTEN, Notation
from shutbox.play.practice import PracticeCounts, describe_work
from shutbox.progress.mastery import ChildProgress, ClassProgress, Mastery, Stretch, Trend
from shutbox.storage.practice_events import AnswerKind
from shutbox.text.charts import squares
from shutbox.text.numbers import percent
from shutbox.text.tables import csv_text, table

_NO_PRACTICE = "No practice yet. `shutbox play NAME --practice` lets a child do their own sums."
_KIND_NAMES = {
    AnswerKind.MATCH: "matching",
    AnswerKind.SUM: "adding",
    AnswerKind.SPLIT: "splitting",
    AnswerKind.DIFFERENCE: "subtracting",
    AnswerKind.PRODUCT: "multiplying",
    AnswerKind.QUOTIENT: "dividing",
    AnswerKind.NO_MOVE: '"no move"',
}
_TREND_WORDS = {Trend.BETTER: "getting better", Trend.STEADY: "no clear change", Trend.WORSE: "getting worse"}
_MOST_NAMES = 4
_TRENDS = {Trend.BETTER: "▲ better", Trend.STEADY: "  steady", Trend.WORSE: "▼ worse", None: ""}
_BAR_WIDTH = 10
_MOST_HARD_TOPICS = 3
_KEY_TO_KINDS = "Adding shuts one tile, and splitting two or more."

GLANCE_HEADINGS = ("Name", "Mostly", "1st time", "Trend", "Hard now")

_WORK_KEYS = {
    AnswerKind.MATCH: "matched",
    AnswerKind.SUM: "added",
    AnswerKind.SPLIT: "split",
    AnswerKind.DIFFERENCE: "subtracted",
    AnswerKind.PRODUCT: "multiplied",
    AnswerKind.QUOTIENT: "divided",
}
_CSV_COLUMNS = (
    "name",
    *PracticeCounts._fields,
    "share_before",
    "share_lately",
    "trend",
    "hard_totals",
    "hard_kinds",
    "games_without_data",
    "matched",
    "added",
    "split",
    "subtracted",
    "multiplied",
    "slip_pattern",
    "divided",  # A new column goes last, so that a spreadsheet's formulas still find the others.
)


def share_of(stretch: Stretch | None, notation: Notation = WRITTEN) -> str:
    """The share of rolls that were right first time, or a dash for no rolls."""
    return percent(stretch.share, 0, notation) if stretch and stretch.rolls else "–"


def class_summary(progress: ClassProgress, notation: Notation = WRITTEN) -> list[str]:
    """How everyone does together, and the kind of move and the total that most of them find hard."""
    children = progress.children
    counts = [child.counts for child in children]
    together = Stretch(sum(one.rolls for one in counts), sum(one.right_first_time for one in counts))
    lines = [f"{counted(len(children), 'child', 'children')} {_answered(together, notation)}."]
    kinds = Counter(_KIND_NAMES[kind] for child in children for kind in child.hard_kinds)
    totals = Counter(f"the total {total}" for child in children for total in child.hard_totals)
    hardest = [*kinds.most_common(1), *totals.most_common(1)]
    if shared := [f"{topic} for {count} children" for topic, count in hardest if count > 1]:
        lines.append(f"Hard now: {', and '.join(shared)}.")
    return lines


def _child_summary(child: ChildProgress, notation: Notation = WRITTEN) -> list[str]:
    counts = child.counts
    slips = (
        counted(counts.wrong_tries, "wrong try", "wrong tries"),
        counted(counts.missed_moves, "missed move"),
        counted(counts.hints, "hint"),
    )
    lines = [f"{child.name} {_answered(child.overall.ever, notation)}."]
    if child.work:
        lines.append(f"{describe_work(child.work)}.")
    lines.append(f"{listed(slips)}.")
    if child.slip_pattern:
        lines.append(f"The latest slips are mostly {child.slip_pattern}.")
    if child.mostly_matches:
        lines.append("Most moves matched the dice, which takes no sums.")
    elif change := _change(child.overall, notation):
        lines.append(f"{change.capitalize()}.")
    return lines


def _answered(stretch: Stretch, notation: Notation) -> str:
    right = f", {share_of(stretch, notation)} right first time" if stretch.rolls else ""
    return f"answered {counted(stretch.rolls, 'roll')}{right}"


def _change(mastery: Mastery, notation: Notation) -> str:
    if mastery.before is None or mastery.trend is None:
        return ""
    lately, before = mastery.lately, mastery.before
    figures = f"{share_of(before, notation)}, then {share_of(lately, notation)} in the last {lately.rolls} rolls"
    return f"{_TREND_WORDS[mastery.trend]}: {figures}"


def no_practice_for(name: str, since: date | None = None) -> str:
    return f"No practice is stored for {quoted(name)}{f' since {since}' if since else ''}."


def notes(progress: ClassProgress) -> list[str]:
    """Notes on the names and the games that have no figures."""
    lines = [no_practice_for(name, progress.since) for name in progress.unknown_names]
    if older := progress.games_without_data:
        who = counted(len(older), "child", "children")
        if len(older) <= _MOST_NAMES or not progress.children:
            who = listed(f"{name} ({counted(games, 'game')})" for name, games in older)
        lines.append(f"Practice games from before tries were stored have no data: {who}.")
    if not lines and not progress.children:
        lines.append(f"No practice since {progress.since}." if progress.since else _NO_PRACTICE)
    elif progress.since and progress.children:
        lines.append(f"Only practice since {progress.since} is counted.")
    return lines


def progress_sentences(progress: ClassProgress, *, in_detail: bool) -> str:
    """The class and then each child, with what is hard for them or, in detail, with every kind of move and total."""
    paragraphs = [class_summary(progress, SPOKEN)] if len(progress.children) > 1 else []
    for child in progress.children:
        details = _topics(child) if in_detail else ()
        paragraphs.append([*_child_summary(child, SPOKEN), _what_is_hard(child), *details])
    paragraphs.append(notes(progress))
    return "\n\n".join("\n".join(lines) for lines in paragraphs if lines)


def _what_is_hard(child: ChildProgress) -> str:
    hard = [_KIND_NAMES[kind] for kind in child.hard_kinds]
    if totals := child.hard_totals:
        hard.append(f"the {'total' if len(totals) == 1 else 'totals'} {listed(totals)}")
    if hard:
        return f"Hard now: {listed(hard)}."
    return "It is hard in general, with no one thing standing out." if child.overall.is_hard else "Nothing is hard now."


def _topics(child: ChildProgress) -> Iterator[str]:
    topics = {f"For {_KIND_NAMES[kind]}": mastery for kind, mastery in _kinds_shown(child).items()}
    topics |= {f"For a total of {total}": mastery for total, mastery in _totals_shown(child).items()}
    for topic, mastery in topics.items():
        sentence = f"{topic}, {mastery.ever.right_first_time} of {mastery.ever.rolls} right first time."
        change = _change(mastery, SPOKEN)
        yield f"{sentence} {change.capitalize()}." if change else sentence


def glance_row(child: ChildProgress) -> tuple[Text, ...]:
    """A child's row under `GLANCE_HEADINGS`."""
    trend = None if child.mostly_matches else child.overall.trend  # It would be read as a trend in their sums.
    return (
        Text(child.name),
        Text(describe_work(child.work, most=2)),
        Text(share_of(child.overall.ever), justify="right"),
        Text(_TRENDS[trend]),
        Text(_hardest_topics(child)),
    )


def _kinds_shown(child: ChildProgress) -> dict[AnswerKind, Mastery]:
    """The kinds of move, without splitting if most of the splits only copied the dice."""
    mostly_copies = child.copied_dice > child.work[AnswerKind.SPLIT]
    return {
        kind: mastery
        for kind, mastery in child.kinds.items()
        if mastery.is_hard or not (kind is AnswerKind.SPLIT and mostly_copies)
    }


def _totals_shown(child: ChildProgress) -> dict[int, Mastery]:
    """The totals that are hard, or that have a trend which does not come from copying the dice."""
    return {
        total: mastery
        for total, mastery in child.totals.items()
        if mastery.is_hard or (mastery.trend and not child.mostly_matches)
    }


def _hardest_topics(child: ChildProgress) -> str:
    """Any pattern in the slips, the hardest kind of move, and then totals. The child's page has the rest."""
    kinds = [_KIND_NAMES[kind] for kind in child.hard_kinds]
    pattern = [child.slip_pattern] if child.slip_pattern else []
    topics = [*pattern, *kinds[:1], *map(str, child.hard_totals)][:_MOST_HARD_TOPICS]
    if not topics and child.overall.is_hard:
        return "in general"
    has_more = len(topics) < len(pattern) + len(kinds) + len(child.hard_totals)
    return ", ".join(topics) + ("…" if has_more else "")


def child_page(child: ChildProgress, ink: StyleType = "") -> Group:
    """A child's counts, and a row for each kind of move and each total that there is something to say about."""
    rows = [_topic_row(_KIND_NAMES[kind], mastery, ink) for kind, mastery in _kinds_shown(child).items()]
    totals = _totals_shown(child)
    if rows and totals:
        rows.append(("",) * len(rows[0]))
    rows += [_topic_row(f"total {total}", mastery, ink) for total, mastery in totals.items()]
    parts: list[RenderableType] = [Text(line) for line in _child_summary(child)]
    if rows:
        parts += [Text(), table(("", "First time", "Lately", "Trend", ""), rows, words=(0, 2, 3, 4))]
    if child.work[AnswerKind.SUM] or child.work[AnswerKind.SPLIT]:
        parts += [Text(), Text(_KEY_TO_KINDS, "dim")]
    return Group(*parts)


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
        for child in progress.children:
            parts += [child_page(child), Text()]
    elif progress.children:
        parts += [*map(Text, class_summary(progress)), Text()]
        parts += [table(GLANCE_HEADINGS, map(glance_row, progress.children), words=(0, 1, 3, 4)), Text()]
        parts.append(Text("`shutbox progress NAME` shows a child's slips, hints and hard totals."))
    return Group(*parts, *map(Text, notes(progress)))


def progress_json(progress: ClassProgress) -> dict[str, Any]:
    """What `progress --json` prints."""
    return {
        "players": [_child_json(child) for child in progress.children],
        "games_without_data": [{"name": name, "games": games} for name, games in progress.games_without_data],
    }


def _child_json(child: ChildProgress) -> dict[str, Any]:
    return {
        "name": child.name,
        **child.counts._asdict(),
        **_mastery_json(child.overall),
        **_work_figures(child),
        "kinds": [{"kind": kind, **_mastery_json(mastery)} for kind, mastery in child.kinds.items()],
        "totals": [{"total": total, **_mastery_json(mastery)} for total, mastery in child.totals.items()],
    }


def _work_figures(child: ChildProgress) -> dict[str, object]:
    return {**{key: child.work[kind] for kind, key in _WORK_KEYS.items()}, "slip_pattern": child.slip_pattern}


def _mastery_json(mastery: Mastery) -> dict[str, Any]:
    return {
        **mastery.ever._asdict(),
        "before": mastery.before._asdict() if mastery.before else None,
        "lately": mastery.lately._asdict(),
        "trend": mastery.trend,
        "hard": mastery.is_hard,
    }


def progress_csv(progress: ClassProgress) -> str:
    """A row for each child. One who has only games without data gets empty cells, since zeros would be untrue."""
    rows = {child.name: _csv_row(child) for child in progress.children}
    for name, games in progress.games_without_data:
        rows.setdefault(name, {"name": name})["games_without_data"] = games
    return csv_text(_CSV_COLUMNS, (rows[name] for name in sorted(rows, key=name_order)))


def _csv_row(child: ChildProgress) -> dict[str, object]:
    before, lately = child.overall.before, child.overall.lately
    return {
        "name": child.name,
        **child.counts._asdict(),
        "share_before": before.share if before else None,
        "share_lately": lately.share if lately.rolls else None,
        "trend": child.overall.trend,
        # Some spreadsheets split cells at a semicolon, and read `7, 9` as a number.
        "hard_totals": " and ".join(map(str, child.hard_totals)),
        "hard_kinds": " and ".join(child.hard_kinds),
        "games_without_data": 0,
        **_work_figures(child),
    }
