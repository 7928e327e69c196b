"""Today's challenge: the classic daily box, and then the day's five puzzles; with its streak and its calendar.

Nothing is stored for the challenge itself. It is read from the first tries at its two halves, so either can be
resumed, and `play --daily` and `puzzles --daily` count towards it.
"""

import json
from collections.abc import Iterable, Mapping
from contextlib import suppress
from datetime import date, timedelta
from enum import Enum, auto
from operator import index
from sqlite3 import Connection
from typing import NamedTuple

from shutbox.engine.errors import ShutboxError
from shutbox.engine.names import DEFAULT_NAME, check_name, name_key
from shutbox.engine.record import Player, Record
from shutbox.engine.rules import Rules
from shutbox.face_up.store import FaceUpStore
from shutbox.play import daily
from shutbox.play.controller import Controller
from shutbox.play.sitting import Sitting
from shutbox.puzzles.plan import PuzzlePlan
from shutbox.puzzles.run import PuzzleRun
from shutbox.puzzles.store import DailyResults, PuzzleStore
from shutbox.storage.career import Streak
from shutbox.storage.database import DamagedEntryError, StoreError, decoding
from shutbox.storage.record_file import rules_key

RULES = Rules()
"""Every challenge is played by the classic rules."""


class DailyTry(NamedTuple):
    """A person's first try at one day's daily."""

    game_id: int
    is_unfinished: bool
    score: int | None
    """None for a game that is unfinished, deleted or damaged."""
    counts: bool
    """Whether it was finished without help."""


class Stage(Enum):
    """What is next in a challenge."""

    BOX = auto()
    PUZZLES = auto()
    DONE = auto()


class ChallengeState(NamedTuple):
    """How far one person has come with one day's challenge."""

    name: str
    day: date
    stage: Stage
    box: Record | None
    """The first try, with its actions, once it is finished. None too if it has been deleted."""
    puzzles: DailyResults
    streak: int
    """The player's streak as it stood on that day."""


class Challenge:
    """One person's challenge of one day. It keeps its day when midnight passes."""

    def __init__(self, challenges: "Challenges", name: str, day: date) -> None:
        self.name, self.day = name, day
        self.box: Controller | None = None
        """The box, if it has been played in this sitting."""
        self.was_text_shown = False
        """Whether its text to paste has been on screen in this sitting."""
        self._challenges = challenges

    def play_box(self) -> Controller:
        """Begin the box, or go on with it. The plan is left alone, and its coach and dice are not used."""
        sitting = self._challenges.sitting
        if self.box and not self.box.is_saved:  # This is the only copy that is up to date.
            return sitting.make_current(self.box)
        if first_try := self._challenges.first_tries(self.name).get(self.day):
            self.box = sitting.load(first_try.game_id, unfinished=True)
        else:
            seated = (player for player in sitting.plan.players if name_key(player.name) == name_key(self.name))
            player, day = Player(self.name, practice=any(one.practice for one in seated)), self.day.isoformat()
            self.box = sitting.controller_for(Record(RULES, (player,), seed=daily.daily_seed(day, RULES), daily=day))
        return sitting.make_current(self.box)

    @property
    def puzzle_plan(self) -> PuzzlePlan:
        """The plan for the day's five puzzles."""
        return PuzzlePlan(RULES, self.name, day=self.day.isoformat())

    def puzzle_run(self) -> PuzzleRun:
        return PuzzleRun(self.puzzle_plan, self._challenges.puzzles)

    def progress(self) -> ChallengeState:
        """Read how far the player has come."""
        tries = self._challenges.first_tries(self.name)
        puzzles = self._challenges.puzzles.daily_results(self.name, self.day.isoformat())
        is_box_over, box = self._read_box(tries.get(self.day))
        stage = Stage.BOX if not is_box_over else Stage.PUZZLES if None in puzzles else Stage.DONE
        return ChallengeState(self.name, self.day, stage, box, puzzles, _streak_of(tries, on=self.day).now)

    def _read_box(self, first_try: DailyTry | None) -> tuple[bool, Record | None]:
        """Whether the box is over, and its record if that can be had."""
        if self.box and self.box.game.outcome and not daily.is_retry(self.box.record):
            return True, self.box.whole_record  # On a full disk, this is the only copy.
        if first_try is None:
            return False, None
        with suppress(StoreError):
            saved = self._challenges.sitting.games.load(first_try.game_id)
            return saved.finished, saved.record if saved.finished else None
        return True, None  # A deleted or damaged game still uses up the first try.


def day_of(record: Record) -> date | None:
    """The date of the challenge that this game is a try at, if it is a classic daily."""
    return date.fromisoformat(record.daily) if record.daily and record.rules == RULES else None


def _streak_of(tries: Mapping[date, DailyTry], *, on: date) -> Streak:
    """The streak in tries that are already read. Finishing the box keeps it; the puzzles are not needed."""
    return daily.streak((day for day, first_try in tries.items() if first_try.counts), on)


class Challenger(NamedTuple):
    """Somebody with a streak that is alive, or with a challenge begun today."""

    name: str
    streak: int
    has_begun: bool
    is_done: bool


class Challenges:
    """Everyone's challenges, as one sitting sees them."""

    def __init__(self, sitting: Sitting) -> None:
        self.sitting, self._database = sitting, sitting.database
        self.puzzles, self.face_up = PuzzleStore(sitting.database), FaceUpStore(sitting.database)
        self.taken_up: list[Challenge] = []
        """The challenges opened in this sitting, done or not."""

    def take_up(self, name: str, day: date | None = None) -> Challenge:
        """A person's challenge of this day, or of today."""
        day = day or daily.today()
        for challenge in self.taken_up:
            if (name_key(challenge.name), challenge.day) == (name_key(name), day):
                return challenge
        self.taken_up.append(Challenge(self, name, day))
        return self.taken_up[-1]

    def of_game(self, controller: Controller) -> Challenge | None:
        """The challenge that this game belongs to, if any."""
        return next((challenge for challenge in self.taken_up if challenge.box is controller), None)

    def first_tries(self, name: str) -> dict[date, DailyTry]:
        """A person's first try at the box, on each day that they began it."""
        return self._database.try_read(lambda db: _first_tries(db, name)) or {}

    def possible_players(self, seated: Iterable[Player]) -> list[str]:
        """The names of those who might be taking today's challenge, the likeliest first."""
        people = [player.name for player in seated if not player.bot]
        recent = self._recent_names()
        is_one_named = len(people) == 1 and people != [DEFAULT_NAME]
        likeliest = people + recent if is_one_named else recent + people
        names: dict[str, str] = {}
        for name in likeliest + (self._database.try_read(_all_names) or []):
            names.setdefault(name_key(name), name)
        return list(names.values())

    def challengers(self) -> list[Challenger]:
        """Every challenger, the latest to play first. It loads no game, since the home screen waits for it."""
        today, found = daily.today(), []
        for name in self._recent_names():
            tries = self.first_tries(name)
            streak, first_try = _streak_of(tries, on=today).now, tries.get(today)
            is_box_over = first_try is not None and not first_try.is_unfinished
            is_done = is_box_over and None not in self.puzzles.daily_results(name, today.isoformat())
            if streak or first_try:
                found.append(Challenger(name, streak, first_try is not None, is_done))
        return found

    def _recent_names(self) -> list[str]:
        yesterday = daily.today() - timedelta(days=1)
        return self._database.try_read(lambda db: _names_since(db, yesterday)) or []


class Calendar(NamedTuple):
    """One person's first tries at the box and the puzzles, by day."""

    name: str
    boxes: Mapping[date, DailyTry]
    puzzles: Mapping[str, DailyResults]
    """By the day in ISO form."""
    streak: Streak

    def has_played(self, day: date) -> bool:
        """Whether either half of that day's challenge was begun."""
        return day in self.boxes or day.isoformat() in self.puzzles


def calendar_of(challenges: Challenges, name: str) -> Calendar:
    """Read a person's calendar. It is empty if they have never played."""
    boxes = challenges.first_tries(name)
    return Calendar(name, boxes, challenges.puzzles.daily_results_by_day(name), _streak_of(boxes, on=daily.today()))


def _first_tries(db: Connection, name: str) -> dict[date, DailyTry]:
    """A person's first try on each day that they began the daily."""
    query = """SELECT daily, game, scores, counts, (SELECT NOT finished FROM games WHERE id = game)
               FROM results INDEXED BY results_by_day
               WHERE daily IS NOT NULL AND player = ? AND rules = ? ORDER BY daily, game DESC"""
    tries = {}
    # A day's first game comes last, and so replaces its later tries.
    for day, game_id, scores, counts, is_unfinished in db.execute(query, (name_key(name), rules_key(RULES))):
        score = _total(scores)
        with suppress(TypeError, ValueError):  # The date is damaged.
            tries[date.fromisoformat(day)] = DailyTry(game_id, bool(is_unfinished), score, bool(counts))
    return tries


def _names_since(db: Connection, day: date) -> list[str]:
    """The names of those who have begun the daily of this day or a later one, the latest first."""
    query = """SELECT name, max(game) AS latest FROM results INDEXED BY results_by_day
               WHERE daily >= ? AND rules = ? GROUP BY player ORDER BY latest DESC"""
    return _valid_names([name for name, _ in db.execute(query, (day.isoformat(), rules_key(RULES)))])


def _all_names(db: Connection) -> list[str]:
    """Everyone who has finished a game of any kind, the latest first."""
    query = """SELECT (SELECT name FROM results
                       WHERE player = newest.player AND rules = newest.rules AND game = newest.game)
               FROM (SELECT player, rules, max(through) AS game FROM standings GROUP BY player) AS newest
               ORDER BY newest.game DESC"""
    return _valid_names([name for (name,) in db.execute(query)])


def _total(scores: str | None) -> int | None:
    if scores is not None:
        with suppress(DamagedEntryError), decoding("A result is damaged."):
            return sum(map(index, json.loads(scores)))
    return None


def _valid_names(names: list[str]) -> list[str]:
    valid = []
    for name in names:
        with suppress(ShutboxError, TypeError):
            check_name(name)
            valid.append(name)
    return valid
