"""A calendar of each person's past challenges."""

from calendar import day_abbr, monthrange
from collections.abc import Mapping, Sequence
from datetime import date
from math import ceil
from typing import NamedTuple

from textual.app import ComposeResult
from textual.geometry import Region
from textual.widgets import TabPane

from shutbox.challenge.challenge import Calendar, ChallengeDay, Challenges
from shutbox.engine.english import counted
from shutbox.engine.names import DEFAULT_NAME
from shutbox.play import daily
from shutbox.puzzles.store import DailyResults
from shutbox.text.tables import cropped
from shutbox.tower.doors import FLOORS
from shutbox.tower.words import progress_words
from shutbox.tui.kit.canvas import Canvas
from shutbox.tui.kit.picture import Picture

_KEPT_STREAK = "■"
_FIRST_DAY = date(1970, 1, 1)
_ROWS_AROUND_WEEKS = 3
"""The heading, the names of the days, and the note."""
_LARGEST_SQUARE = (16, 5)


class CalendarTab(TabPane):
    """One person's month at a time, with a cursor on a day."""

    def __init__(self, challenges: Challenges, names: Sequence[str]) -> None:
        super().__init__("Calendar  t", id="calendar")
        self.names = list(names) or [DEFAULT_NAME]
        """The people who have a calendar. The first person's is shown."""
        self.cursor = daily.today()
        self._challenges = challenges
        self._calendar: Calendar | None = None
        self._puzzles: Mapping[str, DailyResults] = {}
        self._month = Month(None)

    def compose(self) -> ComposeResult:
        yield self._month

    def enter(self) -> None:
        """Read the calendar afresh, since a game may have been deleted in another tab."""
        self._calendar = self._challenges.calendar(self.names[0])
        self._puzzles = self._challenges.puzzles.daily_results_by_day(self.names[0])
        self.move_to(self.cursor)
        self._month.focus()

    @property
    def is_on_played_day(self) -> bool:
        """Whether the day under the cursor has anything to show."""
        return self._calendar is not None and self._calendar.on(self.cursor).is_begun

    def move_to(self, day: date) -> None:
        """Put the cursor on this day, or on today if it is yet to come."""
        today = daily.today()
        self.cursor = max(min(day, today), _FIRST_DAY)
        if self._calendar:
            note = _note(self._calendar.on(self.cursor), self._puzzles.get(self.cursor.isoformat()))
            self._month.view = _MonthView(self._calendar, self.cursor, today, note)

    def next_person(self) -> None:
        self.names.append(self.names.pop(0))
        self.enter()


def months_on(day: date, months: int) -> date:
    """The same day of the month, this many months later. In a shorter month, its last day."""
    year, month = divmod(day.year * 12 + day.month - 1 + months, 12)
    length = monthrange(year, month + 1)[1]
    return date(year, month + 1, min(day.day, length))


class _MonthView(NamedTuple):
    calendar: Calendar
    cursor: date
    """The month that is shown is the one that the cursor is in."""
    today: date
    note: str


def _note(played: ChallengeDay, puzzles: DailyResults | None) -> str:
    face_up, climb, box = played
    parts = []
    if face_up:
        stars = counted(face_up.stars, "star") if face_up.stars else "face-up box begun"
        parts.append(f"{stars}, late" if face_up.is_late else stars)
    if climb:
        parts.append(progress_words(climb) + (", late" if climb.is_late else ", helped" if climb.is_helped else ""))
    if box and box.score is None:
        parts.append("box not finished" if box.is_unfinished else "box deleted")
    elif box:
        parts.append(f"score {box.score}" + (", late" if box.is_late else "" if box.keeps_streak else ", helped"))
    if puzzles:
        parts.append(f"{puzzles.count(True)} of {counted(len(puzzles), 'puzzle')} right")
    return " · ".join(parts) or "not played"


class Month(Picture[_MonthView | None], can_focus=True):
    """A square for each day, with its stars and its floors."""

    def draw(self, canvas: Canvas, view: _MonthView | None) -> None:
        if view is None:
            return
        first_column, length = monthrange(view.cursor.year, view.cursor.month)
        weeks = ceil((first_column + length) / 7)
        width = min(canvas.width // 7, _LARGEST_SQUARE[0])
        height = min((canvas.height - _ROWS_AROUND_WEEKS) // weeks, _LARGEST_SQUARE[1])
        left = (canvas.width - 7 * width + 1) // 2
        top = (canvas.height - _ROWS_AROUND_WEEKS - weeks * height + 1) // 2
        right = left + 7 * width - 1
        _draw_heading(canvas, Region(left, top, right - left, 1), view)
        for column, name in enumerate(day_abbr):
            canvas.write(left + column * width + 1, top + 1, name, "muted")
        gap = 1 if height > 2 else 0
        for offset in range(length):
            row, column = divmod(first_column + offset, 7)
            square = Region(left + column * width, top + 2 + row * height, width - 1, height - gap)
            _draw_day(canvas, square, view.cursor.replace(day=offset + 1), view)
        foot = top + 2 + weeks * height
        end = canvas.write(left, foot, cropped(f"{view.cursor.day} {view.cursor:%B}: {view.note}", canvas.width - left))
        legend = f"Key: streak days have a {_KEPT_STREAK}"
        if end + len(legend) < right:
            canvas.write_right(right, foot, legend, "muted")


def _draw_heading(canvas: Canvas, row: Region, view: _MonthView) -> None:
    month, streak = f"{view.cursor:%B} {view.cursor.year}", view.calendar.streak(on=view.today)
    end = canvas.write(row.x, row.y, f" ← {month:^14} → ", "accent", bold=True)
    canvas.on_click(Region(row.x, row.y, 3, 1), "move_months(-1)")
    canvas.on_click(Region(end - 3, row.y, 3, 1), "move_months(1)")
    whose = f"{view.calendar.name} · streak {streak.now} · best {streak.best}"
    canvas.write_right(row.right, row.y, cropped(whose, row.right - end), bold=True)


def _draw_day(canvas: Canvas, square: Region, day: date, view: _MonthView) -> None:
    if day > view.today:
        canvas.write(square.x + 1, square.y, str(day.day), "muted")
        return
    played = view.calendar.on(day)
    paper, ink = ("felt", "felt-text") if played.keeps_streak else ("panel", "text")
    if day == view.cursor:
        paper, ink = "button", "ink"
    canvas.fill(square, paper)
    canvas.on_click(square, f"pick_day({day.toordinal()})")
    inside = square.shrink((0, 1, 0, 1))
    late = "late" if inside.width >= len("31 late") else "L"
    mark = _KEPT_STREAK if played.keeps_streak else late if played.is_late else ""
    canvas.write(inside.x, inside.y, f"{day.day} {mark}", ink)
    canvas.write(inside.x, inside.bottom - 1, "★" * played.stars, ink, bold=True)
    canvas.write_right(inside.right, inside.bottom - 1, _result(played), ink, bold=True)


def _result(played: ChallengeDay) -> str:
    """The floors that were cleared, or else the score of an old day's box."""
    _, climb, box = played
    if climb and climb.ending:
        return "top" if climb.floors == FLOORS else f"{climb.floors}/{FLOORS}"
    if box:
        return "–" if box.score is None else str(box.score)
    return ""
