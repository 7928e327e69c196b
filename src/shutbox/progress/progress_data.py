"""Progress in practice for programs and spreadsheets: JSON and CSV."""

from collections.abc import Iterable
from typing import Any

from shutbox.engine.names import name_key
from shutbox.progress.mastery import ChildProgress, ClassProgress, Mastery
from shutbox.text.tables import csv_text

_COLUMNS = (
    "name",
    "rolls",
    "right_first_time",
    "wrong_tries",
    "missed_moves",
    "hints",
    "share_before",
    "share_lately",
    "trend",
    "hard_totals",
    "hard_kinds",
    "games_without_data",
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
        **child.counts._asdict(),
        **_mastery_json(child.overall),
        "kinds": [{"kind": kind, **_mastery_json(mastery)} for kind, mastery in child.kinds.items()],
        "totals": [{"total": total, **_mastery_json(mastery)} for total, mastery in child.totals.items()],
    }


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
    rows = {child.name: _row(child) for child in progress.children}
    for name, games in progress.games_without_data:
        rows.setdefault(name, {"name": name})["games_without_data"] = games
    return csv_text(_COLUMNS, (rows[name] for name in sorted(rows, key=name_key)))


def _row(child: ChildProgress) -> dict[str, object]:
    before, lately = child.overall.before, child.overall.lately
    return {
        "name": child.name,
        **child.counts._asdict(),
        "share_before": before.share if before else None,
        "share_lately": lately.share if lately.rolls else None,
        "trend": child.overall.trend,
        "hard_totals": _in_one_cell(child.hard_totals),
        "hard_kinds": _in_one_cell(child.hard_kinds),
        "games_without_data": 0,
    }


def _in_one_cell(items: Iterable[object]) -> str:
    return " and ".join(map(str, items))  # Some spreadsheets split cells at a semicolon, and read `7, 9` as a number.
