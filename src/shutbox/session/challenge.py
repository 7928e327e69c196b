"""Today's challenge: the classic daily box, and then the day's five puzzles.

Nothing is stored for the challenge itself. It is read from the first tries at its two halves, so either can be
resumed, and `play --daily` and `puzzles --daily` count towards it.
"""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from datetime import date, timedelta
from enum import Enum, auto
from typing import NamedTuple

from shutbox.engine.names import DEFAULT_NAME, name_key
from shutbox.engine.record import Player, Record
from shutbox.engine.rules import Rules
from shutbox.session import daily
from shutbox.session.controller import Controller
from shutbox.session.library import Library
from shutbox.session.puzzle_book import DailyMarks
from shutbox.session.puzzle_plan import PuzzlePlan
from shutbox.store.dailies import DailyTry
from shutbox.store.errors import StoreError

RULES = Rules()
"""Those of every challenge: classic."""


class Stage(Enum):
    """What is next in a challenge."""

    BOX = auto()
    PUZZLES = auto()
    DONE = auto()


class Progress(NamedTuple):
    """How far one person has come with one day's challenge."""

    name: str
    day: date
    stage: Stage
    box: Record | None
    """The first try, with its actions, once it is finished. None too if it has been deleted."""
    puzzles: DailyMarks
    streak: int
    """As it stood on that day."""


class Challenge:
    """One person's challenge of one day. It keeps its day when midnight passes."""

    def __init__(self, library: Library, name: str, day: date) -> None:
        self.name, self.day = name, day
        self.box: Controller | None = None
        """The box, if it has been played in this sitting."""
        self._library = library

    def first_record(self, player: Player) -> Record:
        """The box before its first roll, as `--daily` has it on this day."""
        day = self.day.isoformat()
        return Record(RULES, (player,), seed=daily.daily_seed(day, RULES), daily=day)

    @property
    def puzzle_plan(self) -> PuzzlePlan:
        """The day's five."""
        return PuzzlePlan(RULES, self.name, day=self.day.isoformat())

    def first_try(self) -> DailyTry | None:
        """The stored game that counts as the box."""
        return self._library.dailies.first_tries(self.name, RULES).get(self.day)

    def progress(self) -> Progress:
        """Read how things stand now."""
        tries = self._library.dailies.first_tries(self.name, RULES)
        puzzles = self._library.puzzles.daily_marks(self.name, self.day.isoformat())
        is_box_over, box = self._read_box(tries.get(self.day))
        stage = Stage.BOX if not is_box_over else Stage.PUZZLES if None in puzzles else Stage.DONE
        return Progress(self.name, self.day, stage, box, puzzles, streak_of(tries, on=self.day))

    def _read_box(self, first_try: DailyTry | None) -> tuple[bool, Record | None]:
        """Whether the box is over, and its record if that can be had."""
        if self.box and self.box.game.outcome and not daily.is_retry(self.box.record):
            return True, self.box.whole_record  # On a full disk, this is the only copy.
        if first_try is None:
            return False, None
        with suppress(StoreError):
            saved = self._library.load(first_try.game_id)
            return saved.finished, saved.record if saved.finished else None
        return True, None  # Deleted or damaged, it has still been the first try.


def day_of(record: Record) -> date | None:
    """The day whose challenge has this game's dice for its box, if there is one."""
    return date.fromisoformat(record.daily) if record.daily and record.rules == RULES else None


def streak_of(tries: Mapping[date, DailyTry], *, on: date) -> int:
    """The days in a row. The box alone keeps it."""
    return daily.streak((day for day, first_try in tries.items() if first_try.counts), on).now


def possible_players(library: Library, seated: Iterable[Player]) -> list[str]:
    """Whoever might be taking today's challenge, the likeliest first. There is no doubt only if there is one."""
    people = [player.name for player in seated if not player.bot]
    recent = _recent_names(library)
    is_one_named = len(people) == 1 and people != [DEFAULT_NAME]
    likeliest = people + recent if is_one_named else recent + people
    names: dict[str, str] = {}
    for name in likeliest + library.all_names():
        names.setdefault(name_key(name), name)
    return list(names.values())


class Challenger(NamedTuple):
    """Somebody with a streak that is alive, or with a challenge begun today."""

    name: str
    streak: int
    has_begun: bool
    is_done: bool


def challengers(library: Library) -> list[Challenger]:
    """All of them, the latest to play first. It loads no game, since the home screen's first frame waits for it."""
    today, found = daily.today(), []
    for name in _recent_names(library):
        tries = library.dailies.first_tries(name, RULES)
        streak, first_try = streak_of(tries, on=today), tries.get(today)
        is_box_over = first_try is not None and not first_try.is_unfinished
        is_done = is_box_over and None not in library.puzzles.daily_marks(name, today.isoformat())
        if streak or first_try:
            found.append(Challenger(name, streak, first_try is not None, is_done))
    return found


def _recent_names(library: Library) -> list[str]:
    return library.dailies.names_since(daily.today() - timedelta(days=1), RULES)
