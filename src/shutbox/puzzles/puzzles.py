"""Answers to puzzles, and each person's progress. Every function works inside a transaction.

A `player` here is a name's key, `rules` is a `rules_key`, and a day is in ISO form.
"""

from collections.abc import Iterator
from sqlite3 import Connection
from typing import NamedTuple


class StoredAnswer(NamedTuple):
    """A person's last answer to one puzzle."""

    player: str
    rules: str
    question: str
    """What tells one puzzle from another."""
    puzzle: str
    """All that is needed to ask it again."""
    day: str
    is_right: bool


def progress_of(db: Connection, player: str) -> tuple[int, ...]:
    """The points, the run and the best run. A figure that is missing or damaged is 0."""
    row = db.execute("SELECT points, run, best_run FROM puzzle_progress WHERE player = ?", (player,)).fetchone()
    return tuple(max(figure, 0) if isinstance(figure, int) else 0 for figure in row or (0, 0, 0))


def set_progress(db: Connection, player: str, points: int, run: int, best_run: int) -> None:
    """Replace a person's progress."""
    db.execute("REPLACE INTO puzzle_progress VALUES (?, ?, ?, ?)", (player, points, run, best_run))


def set_answer(db: Connection, answer: StoredAnswer) -> None:
    """Store an answer, in place of any earlier one to the same question."""
    db.execute("REPLACE INTO puzzle_answers VALUES (?, ?, ?, ?, ?, ?)", answer)


def missed_before(db: Connection, player: str, rules: str, day: str) -> Iterator[str]:
    """The puzzles whose last answer was wrong and came before this day, the one that has waited longest first."""
    query = """SELECT puzzle FROM puzzle_answers WHERE player = ? AND rules = ? AND NOT is_right AND day < ?
               ORDER BY day, rowid"""
    return (row["puzzle"] for row in db.execute(query, (player, rules, day)))


def solved_questions(db: Connection, player: str) -> set[str]:
    """The questions whose last answer was right."""
    query = "SELECT question FROM puzzle_answers WHERE player = ? AND is_right"
    return {row["question"] for row in db.execute(query, (player,))}


def add_daily_try(db: Connection, answer: StoredAnswer, day: str, place: int) -> None:
    """Store a try at one of a day's puzzles, unless there has been one."""
    row = (answer.player, answer.rules, day, place, answer.is_right)
    db.execute("INSERT OR IGNORE INTO daily_puzzles VALUES (?, ?, ?, ?, ?)", row)


def daily_tries(db: Connection, player: str, rules: str, day: str | None) -> dict[tuple[str, int], bool]:
    """Whether each first try was right, by day and place: on this day, or on every day."""
    query = "SELECT day, place, is_right FROM daily_puzzles WHERE player = ? AND rules = ?"
    rows = db.execute(f"{query} AND day = ?", (player, rules, day)) if day else db.execute(query, (player, rules))
    return {(str(row["day"]), row["place"]): bool(row["is_right"]) for row in rows}
