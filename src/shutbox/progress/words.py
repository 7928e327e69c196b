"""Progress in practice as sentences, for the screen, a screen reader and paper."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from datetime import date

from shutbox.engine.dice import Faces
from shutbox.engine.english import counted, listed, quoted
from shutbox.engine.errors import ShutboxError
from shutbox.engine.notation import SPOKEN, WRITTEN, Notation, Operator
from shutbox.engine.skills import MIXED, OPERATORS, skill_words
from shutbox.play.practice import describe_work
from shutbox.progress.mastery import ChildProgress, ClassProgress, Mastery, SkillProgress, Stretch, Trend, together
from shutbox.storage.practice_events import AnswerKind
from shutbox.text.numbers import percent

KIND_NAMES = {
    AnswerKind.MATCH: "matching",
    AnswerKind.SUM: "adding",
    AnswerKind.SPLIT: "splitting",
    AnswerKind.DIFFERENCE: "subtracting",
    AnswerKind.PRODUCT: "multiplying",
    AnswerKind.QUOTIENT: "dividing",
    AnswerKind.NO_MOVE: '"no move"',
}
INSTEAD = {Operator.PLUS: "adding", Operator.MINUS: "subtracting", Operator.TIMES: "multiplying"}
_NO_PRACTICE = "No practice yet. `shutbox play NAME --skill adding` lets a child do their own sums."
_TREND_WORDS = {Trend.BETTER: "Getting better", Trend.STEADY: "No clear change", Trend.WORSE: "Getting worse"}
_MOST_NAMES = 4


def share_of(stretch: Stretch | None, notation: Notation = WRITTEN) -> str:
    """The share of rolls that were right first time, or a dash for no rolls."""
    return percent(stretch.share, 0, notation) if stretch and stretch.rolls else "–"


def skill_title(skill: str) -> str:
    return "Mixed sums" if skill == MIXED else skill_words(skill).capitalize()


def fact_names(skill: str, facts: Iterable[Faces], notation: Notation = WRITTEN) -> list[str]:
    """`4 × 6`; or `4 with 6`, where the dice are not always used in one way."""
    sign = OPERATORS.get(skill)
    in_order = (dice[::-1] if sign is Operator.MINUS else dice for dice in facts)
    return [notation.arithmetic((left, sign, right)) if sign else f"{left} with {right}" for left, right in in_order]


def class_summary(progress: ClassProgress, notation: Notation = WRITTEN) -> list[str]:
    """How everyone does together, and the kind of move and the total that most of them find hard."""
    children = progress.practised
    rolls = together(child.ever for child in children)
    who = counted(len(progress.children), "child", "children")
    if len(children) < len(progress.children):
        who = f"{len(children)} of {who}"
    lines = [f"{who} {answered(rolls, notation)}." if children else "Nobody has practised."]
    now = [child.skills[0] for child in children]
    kinds = Counter((KIND_NAMES[kind], "") for one in now for kind in one.hard_kinds)
    totals = Counter((f"the total {total}", one.skill) for one in now for total in one.hard_totals)
    hardest = [*kinds.most_common(1), *totals.most_common(1)]
    if shared := [f"{topic} for {count} children" for (topic, _), count in hardest if count > 1]:
        lines.append(f"Hard now: {', and '.join(shared)}.")
    return lines


def answered(stretch: Stretch, notation: Notation = WRITTEN) -> str:
    right = f", {share_of(stretch, notation)} right first time" if stretch.rolls else ""
    return f"answered {counted(stretch.rolls, 'roll')}{right}"


def child_summary(child: ChildProgress, notation: Notation = WRITTEN) -> list[str]:
    if not child.skills:
        return [f"{child.name} has not practised."]
    return list(filter(None, [f"{child.name} {answered(child.ever, notation)}.", suggestion_for(child)]))


def suggestion_for(child: ChildProgress, called: str = "") -> str:
    """A sentence that gives the evidence, or nothing."""
    if child.suggestion is None:
        return ""
    evidence, skill, is_onward = child.suggestion
    (rolls, right), now = evidence.latest, skill_words(evidence.skill)
    figures = f"{called or child.name} had {right} of the last {rolls} rolls of {now} right first time"
    if is_onward:
        return f"{figures}, and could move on to {skill_words(skill)}."
    return f"{figures}, and may do better going back to {skill_words(skill)}."


def skill_summary(progress: SkillProgress, notation: Notation = WRITTEN) -> list[str]:
    """What the child did, and how it is going."""
    counts = progress.counts
    slips = (
        counted(counts.wrong_tries, "wrong try", "wrong tries"),
        counted(counts.missed_moves, "missed move"),
        counted(counts.hints, "hint"),
    )
    work = [f"{describe_work(progress.work)}."] if progress.work else []
    return [*work, f"{listed(slips)}.", *observations(progress, notation)]


def observations(
    progress: SkillProgress, notation: Notation = WRITTEN, *, even_if_steady: bool = True
) -> Iterator[str]:
    """What stands out in the slips, and the trend."""
    if progress.wrong_operation:
        operator, times, out_of = progress.wrong_operation
        asked = INSTEAD[OPERATORS[progress.skill]]
        yield f"{times} of the last {out_of} slips came from {INSTEAD[operator]} the dice instead of {asked}."
    elif progress.slip_pattern:
        yield f"The latest slips are mostly {progress.slip_pattern}."
    if progress.mostly_matches:
        yield "Most moves matched the dice, which takes no sums."
    elif progress.trend and (even_if_steady or progress.trend is not Trend.STEADY):
        yield _change(progress.overall, notation)


def _change(mastery: Mastery, notation: Notation) -> str:
    if mastery.before is None or mastery.trend is None:
        return ""
    lately, before = mastery.lately, mastery.before
    figures = f"{share_of(before, notation)}, then {share_of(lately, notation)} in the last {lately.rolls} rolls"
    return f"{_TREND_WORDS[mastery.trend]}: {figures}."


def no_practice_for(name: str, since: date | None = None) -> str:
    return f"No practice is stored for {quoted(name)}{f' since {since}' if since else ''}."


def to_report_on(progress: ClassProgress) -> Sequence[ChildProgress]:
    """The children. Raises `ShutboxError` if there are none, or if somebody who was named is missing."""
    if progress.unknown_names or not progress.children:
        raise ShutboxError(" ".join(notes(progress)))
    return progress.children


def not_practised(progress: ClassProgress) -> list[str]:
    """A line that names the pupils who have not practised, if there are any."""
    names = [child.name for child in progress.children if not child.skills]
    return (
        [f"Not practised{f' since {progress.since}' if progress.since else ' yet'}: {listed(names)}."] if names else []
    )


def notes(progress: ClassProgress) -> list[str]:
    """Notes on the names and the games that have no figures."""
    lines = [no_practice_for(name, progress.since) for name in progress.unknown_names]
    if older := progress.games_without_data:
        who = counted(len(older), "child", "children")
        if len(older) <= _MOST_NAMES or not progress.practised:
            who = listed(f"{name} ({counted(games, 'game')})" for name, games in older)
        lines.append(f"Practice games from before tries were stored have no data: {who}.")
    if not lines and not progress.children:
        lines.append(f"No practice since {progress.since}." if progress.since else _NO_PRACTICE)
    elif progress.since and progress.children:
        lines.append(f"Only practice since {progress.since} is counted.")
    return lines


def progress_sentences(progress: ClassProgress, *, in_detail: bool) -> str:
    """The class and then each child: their latest skill or, in detail, every skill, fact, kind of move and total."""
    paragraphs = [class_summary(progress, SPOKEN)] if len(progress.practised) > 1 else []
    for child in progress.practised:
        lines = child_summary(child, SPOKEN)
        for one in child.skills if in_detail else child.skills[:1]:
            lines.append(f"{skill_title(one.skill)}: {answered(one.overall.ever, SPOKEN)}.")
            lines += [*skill_summary(one, SPOKEN), _what_is_hard(one), *(_details(one) if in_detail else ())]
        paragraphs.append(lines)
    paragraphs.append([*not_practised(progress), *notes(progress)])
    return "\n\n".join("\n".join(lines) for lines in paragraphs if lines)


def _what_is_hard(progress: SkillProgress) -> str:
    hard = [KIND_NAMES[kind] for kind in progress.hard_kinds]
    if totals := progress.hard_totals:
        hard.append(f"the {'total' if len(totals) == 1 else 'totals'} {listed(totals)}")
    if hard:
        return f"Hard now: {listed(hard)}."
    if progress.overall.is_hard:
        return "It is hard in general, with no one thing standing out."
    return "Nothing is hard now."


def _details(progress: SkillProgress) -> Iterator[str]:
    known = [dice for dice, fact in progress.facts.items() if len(dice) == 2 and fact.is_known]
    for words, facts in (("Knows", known), ("Still to learn", progress.facts_to_learn)):
        if facts:
            yield f"{words}: {'; '.join(fact_names(progress.skill, facts, SPOKEN))}."
    topics = {f"For {KIND_NAMES[kind]}": mastery for kind, mastery in kinds_shown(progress).items()}
    topics |= {f"For a total of {total}": mastery for total, mastery in totals_shown(progress).items()}
    for topic, mastery in topics.items():
        sentence = f"{topic}, {mastery.ever.right_first_time} of {mastery.ever.rolls} right first time."
        yield f"{sentence} {_change(mastery, SPOKEN)}".rstrip()


def kinds_shown(progress: SkillProgress) -> dict[AnswerKind, Mastery]:
    """The kinds of move, without splitting if most of the splits only copied the dice."""
    mostly_copies = progress.copied_dice > progress.work[AnswerKind.SPLIT]
    return {
        kind: mastery
        for kind, mastery in progress.kinds.items()
        if mastery.is_hard or not (kind is AnswerKind.SPLIT and mostly_copies)
    }


def totals_shown(progress: SkillProgress) -> dict[int, Mastery]:
    """The totals that are hard, or that have a trend which does not come from copying the dice."""
    return {
        total: mastery
        for total, mastery in progress.totals.items()
        if mastery.is_hard or (mastery.trend and not progress.mostly_matches)
    }
