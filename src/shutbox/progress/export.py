"""Progress in practice as JSON and as CSV."""

from collections.abc import Sequence
from typing import Any

from shutbox.engine.names import name_order
from shutbox.play.practice import DEEDS, PracticeCounts
from shutbox.progress.mastery import ChildProgress, ClassProgress, Mastery, SkillProgress, Trend
from shutbox.progress.words import INSTEAD, fact_names, suggestion_for
from shutbox.storage.practice_events import AnswerKind
from shutbox.text.tables import csv_text

_WORK_KEYS = {kind: deed for kind, deed in DEEDS.items() if kind is not AnswerKind.NO_MOVE}
_CSV_COLUMNS = (
    *("name", *PracticeCounts._fields, "share_before", "share_lately", "trend", "hard_totals", "hard_kinds"),
    *("games_without_data", "matched", "added", "split", "subtracted", "multiplied", "slip_pattern", "divided"),
    # A new column goes last, so that a spreadsheet's formulas still find the others.
    *("class", "skill", "facts_to_learn", "wrong_operation", "suggested_skill"),
)


def progress_json(progress: ClassProgress) -> dict[str, Any]:
    """What `progress --json` prints."""
    return {
        "players": [_child_json(child) for child in progress.children],
        "games_without_data": [{"name": name, "games": games} for name, games in progress.games_without_data],
    }


def _child_json(child: ChildProgress) -> dict[str, Any]:
    return {
        "name": child.name,
        "class": child.class_name,
        **_figures(child.pooled(), child.skills),
        "skills": [_skill_json(skill) for skill in child.skills],
        "suggested_skill": child.suggestion.skill if child.suggestion else None,
        "suggestion": suggestion_for(child) or None,
    }


def _skill_json(progress: SkillProgress) -> dict[str, Any]:
    facts = [{"dice": dice, **fact.ever._asdict(), "known": fact.is_known} for dice, fact in progress.facts.items()]
    figures = _figures(progress, [progress])
    return {"skill": progress.skill, **figures, "wrong_operation": _instead(progress), "facts": facts}


def _figures(whole: SkillProgress, skills: Sequence[SkillProgress]) -> dict[str, Any]:
    """The figures of these skills as a whole. A trend is never taken across two of them: it is the latest one's."""
    kind_trends = {kind: mastery.trend for one in reversed(skills) for kind, mastery in one.kinds.items()}
    total_trends = {total: mastery.trend for one in reversed(skills) for total, mastery in one.totals.items()}
    return {
        **whole.counts._asdict(),
        **_mastery_json(whole.overall, skills[0].trend if skills else None),
        **{key: whole.work[kind] for kind, key in _WORK_KEYS.items()},
        "slip_pattern": whole.slip_pattern,
        "kinds": [{"kind": kind, **_mastery_json(one, kind_trends[kind])} for kind, one in whole.kinds.items()],
        "totals": [{"total": total, **_mastery_json(one, total_trends[total])} for total, one in whole.totals.items()],
    }


def _mastery_json(mastery: Mastery, trend: Trend | None) -> dict[str, Any]:
    return {
        **mastery.ever._asdict(),
        "before": mastery.before._asdict() if mastery.before else None,
        "lately": mastery.lately._asdict(),
        "trend": trend,
        "hard": mastery.is_hard,
    }


def _instead(progress: SkillProgress) -> str | None:
    return INSTEAD[progress.wrong_operation.operator] if progress.wrong_operation else None


def progress_csv(progress: ClassProgress) -> str:
    """A row for each child and skill. A child with no figures gets empty cells, since zeros may be untrue."""
    rows = {
        child.name: [_csv_row(child, skill) for skill in child.skills]
        or [{"name": child.name, "class": child.class_name, "skill": child.set_skill}]
        for child in progress.children
    }
    for name, games in progress.games_without_data:
        rows.setdefault(name, [{"name": name}])[0]["games_without_data"] = games
    return csv_text(_CSV_COLUMNS, (row for name in sorted(rows, key=name_order) for row in rows[name]))


def _csv_row(child: ChildProgress, progress: SkillProgress) -> dict[str, object]:
    before, lately, suggestion = progress.overall.before, progress.overall.lately, child.suggestion
    return {
        "name": child.name,
        **progress.counts._asdict(),
        "share_before": before.share if before else None,
        "share_lately": lately.share if lately.rolls else None,
        "trend": progress.trend,
        # Some spreadsheets split cells at a semicolon, and read `7, 9` as a number.
        "hard_totals": " and ".join(map(str, progress.hard_totals)),
        "hard_kinds": " and ".join(progress.hard_kinds),
        "games_without_data": 0,
        **{key: progress.work[kind] for kind, key in _WORK_KEYS.items()},
        "slip_pattern": progress.slip_pattern,
        "class": child.class_name,
        "skill": progress.skill,
        "facts_to_learn": ", ".join(fact_names(progress.skill, progress.facts_to_learn)),
        "wrong_operation": _instead(progress),
        "suggested_skill": suggestion.skill if suggestion and suggestion.evidence is progress else None,
    }
