"""A day's challenge: the classic daily box and a face-up box, with five puzzles as an extra; its streak and calendar.

Nothing is stored for the challenge itself. It is read from the first tries at its parts, so each can be resumed, and
`play --daily`, `face-up --daily` and `puzzles --daily` count towards it.
"""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from datetime import date, timedelta
from enum import Enum, auto
from typing import NamedTuple

from shutbox.engine.errors import ShutboxError
from shutbox.engine.names import DEFAULT_NAME, check_name, name_key
from shutbox.engine.record import Player, Record
from shutbox.engine.rules import Rules
from shutbox.face_up.store import FaceUpPlan, FaceUpResult, FaceUpStore, daily_plan, daily_players_since
from shutbox.play import daily
from shutbox.play.controller import Controller
from shutbox.play.sitting import Sitting
from shutbox.puzzles.puzzle import PuzzlePlan
from shutbox.puzzles.run import PuzzleRun
from shutbox.puzzles.store import NOT_TRIED, DailyResults, PuzzleStore
from shutbox.storage import classes, people
from shutbox.storage.career import Streak
from shutbox.storage.connection import Connection
from shutbox.storage.database import Database
from shutbox.storage.record_file import rules_key
from shutbox.storage.results import scores_in
from shutbox.tower.store import TowerStore

RULES = Rules()
"""Every challenge's ordinary box is played by the classic rules."""


class DailyTry(NamedTuple):
    """A person's first try at one day's daily."""

    game_id: int
    is_unfinished: bool
    score: int | None
    """None for a game that is unfinished, deleted or damaged."""
    is_ranked: bool
    """Whether it was finished on time and without help."""
    is_late: bool
    """Whether it was begun after its day. Such a game is stored as seeded, since its dice are no secret."""


class Stage(Enum):
    """What is next in a challenge."""

    BOX = auto()
    FACE_UP = auto()
    DONE = auto()


class ChallengeState(NamedTuple):
    """How far one person has come with one day's challenge."""

    name: str
    day: date
    stage: Stage
    box: Record | None
    """The first try, with its actions, once it is finished. None too if it has been deleted."""
    face_up: FaceUpResult | None
    """None until the face-up box is begun."""
    puzzles: DailyResults
    streak: int
    """The player's streak as it stood on that day."""
    keeps_streak: bool
    is_late: bool
    """Whether a box was played after its day, and the other did not keep the streak."""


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
            seed, is_late = daily.daily_seed(day, RULES), self.day < daily.today()
            self.box = sitting.controller_for(Record(RULES, (player,), seed=seed, seeded=is_late, daily=day))
        return sitting.make_current(self.box)

    @property
    def face_up_plan(self) -> FaceUpPlan:
        return daily_plan(self._challenges.face_up, self.name, self.day)

    @property
    def puzzle_plan(self) -> PuzzlePlan:
        return PuzzlePlan(RULES, self.name, day=self.day.isoformat())

    def puzzle_run(self) -> PuzzleRun:
        return PuzzleRun(self.puzzle_plan, self._challenges.puzzles)

    def progress(self) -> ChallengeState:
        calendar, day = calendar_of(self._challenges, self.name), self.day
        puzzles = calendar.puzzles.get(day.isoformat(), NOT_TRIED)
        is_box_over, box = self._read_box(calendar.boxes.get(day))
        stage = Stage.BOX if not is_box_over else Stage.DONE if calendar.stars(day) else Stage.FACE_UP
        face_up, streak = calendar.face_up.get(day), calendar.streak(on=day).now
        return ChallengeState(
            self.name, day, stage, box, face_up, puzzles, streak, calendar.keeps_streak(day), calendar.is_late(day)
        )

    def _read_box(self, first_try: DailyTry | None) -> tuple[bool, Record | None]:
        """Whether the box is over, and its record if that can be had."""
        # On a full disk, this is the only copy. A box that was saved may have gone since, in a restore or a removal.
        unsaved = self.box if self.box and not self.box.is_saved else None
        if unsaved and unsaved.game.outcome and not (first_try and daily.is_retry(unsaved.record)):
            return True, unsaved.whole_record
        if first_try is None:
            return False, None
        with suppress(ShutboxError):
            saved = self._challenges.sitting.games.load(first_try.game_id)
            return saved.finished, saved.record if saved.finished else None
        return True, None  # A deleted or damaged game still uses up the first try.


def day_of(record: Record) -> date | None:
    """The date of the challenge that this game is a try at, if it is a classic daily."""
    return date.fromisoformat(record.daily) if record.daily and record.rules == RULES else None


def streak_at_stake(database: Database, record: Record) -> str:
    """What help in this game means for its player's streak. Nothing, unless it is a daily."""
    day = day_of(record)
    if day is None:
        return "It will not keep your daily streak." if record.daily else ""
    face_up = FaceUpStore(database).dailies(record.players[0].name).get(day, FaceUpResult())
    if face_up.keeps_streak:
        return "The face-up box has already kept your challenge streak."
    if face_up.stars or face_up.attempt.is_hinted or day < daily.today():
        return "That ends your streak, since the face-up box can no longer keep it."
    return "Only today's face-up box, solved without a hint, can then keep your streak."


class Challenger(NamedTuple):
    """Somebody with a streak that is alive, or with a challenge begun today."""

    name: str
    streak: int
    has_begun: bool
    is_done: bool
    has_missed: bool
    """Whether today's ordinary box is over, and neither box has kept the streak."""


class Challenges:
    """Everyone's challenges, as one sitting sees them."""

    def __init__(self, sitting: Sitting) -> None:
        self.sitting, self._database = sitting, sitting.database
        self.puzzles, self.face_up = PuzzleStore(sitting.database), FaceUpStore(sitting.database)
        self.towers = TowerStore(sitting.database)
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
        return next((challenge for challenge in self.taken_up if challenge.box is controller), None)

    def first_tries(self, name: str) -> dict[date, DailyTry]:
        """A person's first try at the box, on each day that they began it."""
        return self._database.try_read(lambda db: _first_tries(db, name)) or {}

    def has_anybody_played(self) -> bool:
        """Whether any calendar has a day in it."""
        query = """SELECT 1 FROM results WHERE daily IS NOT NULL UNION ALL SELECT 1 FROM daily_puzzles
                   UNION ALL SELECT 1 FROM face_up WHERE box LIKE 'daily %'"""
        return bool(self._database.try_read(lambda db: db.execute(query).fetchone()))

    def possible_players(self, seated: Iterable[Player]) -> list[str]:
        """The names of those who might be taking today's challenge, the likeliest first."""
        people = [player.name for player in seated if not player.bot]
        recent = self._database.try_read(_recent_names) or []
        is_one_named = len(people) == 1 and people != [DEFAULT_NAME]
        likeliest = people + recent if is_one_named else recent + people
        return _valid_names(likeliest + (self._database.try_read(_all_names) or []))

    def challengers(self) -> list[Challenger]:
        """Every challenger, the latest to play first. It loads no game, since the home screen waits for it."""
        today, found = daily.today(), []
        for name in self._database.try_read(_recent_names) or []:
            calendar = Calendar(name, self.first_tries(name), self.face_up.dailies(name), puzzles={})
            streak, has_begun = calendar.streak(on=today).now, calendar.has_played(today)
            is_box_over = today in calendar.boxes and not calendar.boxes[today].is_unfinished
            is_done = is_box_over and calendar.stars(today) > 0
            has_missed = is_box_over and not calendar.keeps_streak(today)
            if streak or has_begun:
                found.append(Challenger(name, streak, has_begun, is_done, has_missed))
        return found


class Calendar(NamedTuple):
    """One person's first tries at the two boxes and the puzzles, by day."""

    name: str
    boxes: Mapping[date, DailyTry]
    face_up: Mapping[date, FaceUpResult]
    puzzles: Mapping[str, DailyResults]
    """By the day in ISO form."""

    def has_played(self, day: date) -> bool:
        """Whether any part of that day's challenge was begun."""
        return day in self.boxes or day in self.face_up or day.isoformat() in self.puzzles

    def stars(self, day: date) -> int:
        return self.face_up[day].stars if day in self.face_up else 0

    def keeps_streak(self, day: date) -> bool:
        """Either box keeps it, if it was played on its day and without help."""
        box, face_up = self.boxes.get(day), self.face_up.get(day)
        return bool((box and box.is_ranked) or (face_up and face_up.keeps_streak))

    def is_late(self, day: date) -> bool:
        """Whether a box was played after its day, and the other did not keep the streak."""
        tries = (self.boxes.get(day), self.face_up.get(day))
        return any(one.is_late for one in tries if one) and not self.keeps_streak(day)

    def streak(self, *, on: date) -> Streak:
        return daily.streak(filter(self.keeps_streak, {*self.boxes, *self.face_up}), on)


def calendar_of(challenges: Challenges, name: str) -> Calendar:
    """Read a person's calendar. It is empty if they have never played."""
    puzzles = challenges.puzzles.daily_results_by_day(name)
    return Calendar(name, challenges.first_tries(name), challenges.face_up.dailies(name), puzzles)


def _first_tries(db: Connection, name: str) -> dict[date, DailyTry]:
    query = """SELECT daily, game, is_in_play, scores, is_ranked, unknown_dice FROM results
               WHERE daily IS NOT NULL AND person = ? AND rules = ? ORDER BY daily, game DESC"""
    tries = {}
    for row in db.execute(query, (people.id_of(db, name), rules_key(RULES))):
        scores = scores_in(row["scores"])
        score, is_late = None if scores is None else sum(scores), not row["unknown_dice"]
        with suppress(TypeError, ValueError):  # The date is damaged.
            day = date.fromisoformat(row["daily"])
            # A day's first game comes last, and so replaces its later tries.
            tries[day] = DailyTry(row["game"], bool(row["is_in_play"]), score, bool(row["is_ranked"]), is_late)
    return tries


def _recent_names(db: Connection) -> list[str]:
    """The names of those who have begun either box since yesterday, the latest first."""
    yesterday = daily.today() - timedelta(days=1)
    query = "SELECT name FROM results JOIN people ON id = person WHERE daily >= ? AND rules = ? ORDER BY game DESC"
    names = [name for (name,) in db.execute(query, (yesterday.isoformat(), rules_key(RULES)))]
    return _valid_names([*names, *daily_players_since(db, yesterday)])


def _all_names(db: Connection) -> list[str]:
    """Everyone who has finished a game of any kind, the latest first, but for the pupils of a class."""
    query = """SELECT name, (SELECT max(game) FROM seats WHERE person = id AND scores IS NOT NULL) AS latest
               FROM people WHERE latest IS NOT NULL ORDER BY latest DESC, id"""
    strangers = set(classes.strangers(db))
    return [name for name, _ in db.execute(query) if name not in strangers]


def _valid_names(names: list[str]) -> list[str]:
    """Each person once, leaving out damaged names."""
    valid: dict[str, str] = {}
    for name in names:
        with suppress(ShutboxError, TypeError):
            check_name(name)
            valid.setdefault(name_key(name), name)
    return list(valid.values())
