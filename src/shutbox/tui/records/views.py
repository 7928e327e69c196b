"""What the calendar shows."""

from calendar import monthrange
from datetime import date, timedelta
from typing import NamedTuple

from shutbox.challenge.challenge import Calendar
from shutbox.engine.english import counted

KEPT_STREAK = "■"


class DayView(NamedTuple):
    """One square of the calendar."""

    day: date
    column: int
    """Monday is 0."""
    row: int
    has_kept_streak: bool
    score: str
    puzzles: str
    is_to_come: bool


class MonthView(NamedTuple):
    """A month of one person's challenges."""

    heading: str
    streak: str
    days: tuple[DayView, ...]
    cursor: date
    note: str
    """The day under the cursor, in words."""


def month_view(calendar: Calendar, cursor: date, today: date) -> MonthView:
    """The month that the cursor is in."""
    first_column, length = monthrange(cursor.year, cursor.month)
    days = []
    for offset in range(length):
        day = cursor.replace(day=offset + 1)
        row, column = divmod(first_column + offset, 7)
        box, marks = calendar.boxes.get(day), calendar.puzzles.get(day.isoformat())
        score = "" if box is None else "–" if box.score is None else str(box.score)
        puzzles = f"{marks.count(True)}/{len(marks)}" if marks else ""
        days.append(DayView(day, column, row, bool(box and box.counts), score, puzzles, day > today))
    streak = f"{calendar.name} · streak {calendar.streak.now} · best {calendar.streak.best}"
    return MonthView(f"{cursor:%B} {cursor.year}", streak, tuple(days), cursor, _note(calendar, cursor))


def _note(calendar: Calendar, day: date) -> str:
    box, marks = calendar.boxes.get(day), calendar.puzzles.get(day.isoformat())
    parts = []
    if box and box.score is None:
        parts.append("box not finished" if box.is_unfinished else "box deleted")
    elif box:
        parts.append(f"score {box.score}" if box.counts else f"score {box.score}, helped")
    if marks:
        parts.append(f"{marks.count(True)} of {counted(len(marks), 'puzzle')} right")
    return f"{day.day} {day:%B}: {' · '.join(parts) or 'not played'}"


def months_on(day: date, months: int) -> date:
    """The same day of another month, or that month's last."""
    year, month = divmod(day.year * 12 + day.month - 1 + months, 12)
    length = monthrange(year, month + 1)[1]
    return date(year, month + 1, 1) + timedelta(days=min(day.day, length) - 1)
