"""A person's past challenges, day by day."""

from collections.abc import Mapping
from datetime import date
from typing import NamedTuple

from shutbox.challenge.challenge import Challenges, streak_of
from shutbox.challenge.dailies import DailyTry
from shutbox.play import daily
from shutbox.puzzles.puzzle_book import DailyMarks
from shutbox.storage.career import Streak


class Calendar(NamedTuple):
    """Every first try of one person."""

    name: str
    boxes: Mapping[date, DailyTry]
    puzzles: Mapping[str, DailyMarks]
    """By the day in ISO form."""
    streak: Streak

    def has_played(self, day: date) -> bool:
        """Whether either half of that day's challenge was begun."""
        return day in self.boxes or day.isoformat() in self.puzzles


def calendar_of(challenges: Challenges, name: str) -> Calendar:
    """Read a person's calendar. It is empty if they have never played."""
    boxes = challenges.first_tries(name)
    return Calendar(name, boxes, challenges.puzzles.daily_marks_by_day(name), streak_of(boxes, on=daily.today()))
