"""Progress in practice as sentences: all of `progress --plain`, and the lines around the tables."""

from collections import Counter
from collections.abc import Iterator

from shutbox.engine.english import counted, listed, quoted
from shutbox.engine.notation import SPOKEN, WRITTEN, Notation
from shutbox.progress.mastery import ChildProgress, ClassProgress, Mastery, Stretch, Trend
from shutbox.storage.practice_events import AnswerKind
from shutbox.text.numbers import percent

NO_PRACTICE = "No practice yet. `shutbox play NAME --practice` lets a child do their own sums."
KIND_NAMES = {
    AnswerKind.MATCH: "matching",
    AnswerKind.SUM: "adding",
    AnswerKind.SPLIT: "splitting",
    AnswerKind.DIFFERENCE: "subtracting",
    AnswerKind.PRODUCT: "multiplying",
    AnswerKind.NO_MOVE: '"no move"',
}
_TREND_WORDS = {Trend.BETTER: "getting better", Trend.STEADY: "no clear change", Trend.WORSE: "getting worse"}
_MOST_NAMES = 4


def share_of(stretch: Stretch | None, notation: Notation = WRITTEN) -> str:
    """The part that was right first time, or a dash for no rolls."""
    return percent(stretch.share, 0, notation) if stretch and stretch.rolls else "–"


def class_summary(progress: ClassProgress, notation: Notation = WRITTEN) -> list[str]:
    """How everyone does together, and the kind of move and the total that most of them find hard."""
    together, children = progress.all_rolls, progress.children
    lines = [f"{counted(len(children), 'child', 'children')} {_answered(together, notation)}."]
    kinds = Counter(KIND_NAMES[kind] for child in children for kind in child.hard_kinds)
    totals = Counter(f"the total {total}" for child in children for total in child.hard_totals)
    hardest = [*kinds.most_common(1), *totals.most_common(1)]
    if shared := [f"{topic} for {count} children" for topic, count in hardest if count > 1]:
        lines.append(f"Hard now: {', and '.join(shared)}.")
    return lines


def child_summary(child: ChildProgress, notation: Notation = WRITTEN) -> list[str]:
    """A child's counts, and which way they are going."""
    counts = child.counts
    slips = (
        counted(counts.wrong_tries, "wrong try", "wrong tries"),
        counted(counts.missed_moves, "missed move"),
        counted(counts.hints, "hint"),
    )
    trend = _change(child.overall, notation) or "too soon to say if that is getting better"
    return [f"{child.name} {_answered(child.overall.ever, notation)}.", f"{listed(slips)}.", f"{trend.capitalize()}."]


def _answered(stretch: Stretch, notation: Notation) -> str:
    right = f", {share_of(stretch, notation)} right first time" if stretch.rolls else ""
    return f"answered {counted(stretch.rolls, 'roll')}{right}"


def _change(mastery: Mastery, notation: Notation) -> str:
    if mastery.before is None or mastery.trend is None:
        return ""
    lately, before = mastery.lately, mastery.before
    figures = f"{share_of(before, notation)}, then {share_of(lately, notation)} in the last {lately.rolls} rolls"
    return f"{_TREND_WORDS[mastery.trend]}: {figures}"


def no_practice_for(name: str) -> str:
    """For a name that was asked about."""
    return f"No practice is stored for {quoted(name)}."


def notes(progress: ClassProgress) -> list[str]:
    """Whom and what there are no figures for."""
    lines = [no_practice_for(name) for name in progress.unknown_names]
    if older := progress.games_without_data:
        who = counted(len(older), "child", "children")
        if len(older) <= _MOST_NAMES or not progress.children:
            who = listed(f"{name} ({counted(games, 'game')})" for name, games in older)
        lines.append(f"Practice games from before tries were stored have no data: {who}.")
    if not lines and not progress.children:
        lines.append(NO_PRACTICE)
    return lines


def progress_sentences(progress: ClassProgress, *, in_detail: bool) -> str:
    """The class and then each child, with what is hard for them or, in detail, with every kind of move and total."""
    paragraphs = [class_summary(progress, SPOKEN)] if len(progress.children) > 1 else []
    for child in progress.children:
        paragraphs.append([*child_summary(child, SPOKEN), _what_is_hard(child), *(_topics(child) if in_detail else ())])
    paragraphs.append(notes(progress))
    return "\n\n".join("\n".join(lines) for lines in paragraphs if lines)


def _what_is_hard(child: ChildProgress) -> str:
    hard = [KIND_NAMES[kind] for kind in child.hard_kinds]
    if totals := child.hard_totals:
        hard.append(f"the {'total' if len(totals) == 1 else 'totals'} {listed(totals)}")
    if hard:
        return f"Hard now: {listed(hard)}."
    return "It is hard in general, with no one thing standing out." if child.overall.is_hard else "Nothing is hard now."


def _topics(child: ChildProgress) -> Iterator[str]:
    topics = {f"For {KIND_NAMES[kind]}": mastery for kind, mastery in child.kinds.items()}
    topics |= {f"For a total of {total}": mastery for total, mastery in child.totals.items()}
    for topic, mastery in topics.items():
        sentence = f"{topic}, {mastery.ever.right_first_time} of {mastery.ever.rolls} right first time."
        change = _change(mastery, SPOKEN)
        yield f"{sentence} {change.capitalize()}." if change else sentence
