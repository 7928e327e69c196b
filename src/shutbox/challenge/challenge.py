"""A day's challenge, which is its face-up box and its tower; and each person's streak and calendar.

Nothing is stored for the challenge itself. It is read from the first tries at its parts, so each can be resumed, and
`face-up --daily` and `tower --daily` count towards it.
"""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from datetime import date, timedelta
from typing import NamedTuple

from shutbox.engine.errors import ShutboxError
from shutbox.engine.names import DEFAULT_NAME, check_name, name_key
from shutbox.engine.record import Player
from shutbox.engine.rules import Rules
from shutbox.face_up.store import FaceUpResult, FaceUpStore, daily_players_since
from shutbox.play import daily
from shutbox.play.sitting import Sitting
from shutbox.puzzles.store import PuzzleStore
from shutbox.storage import classes, people
from shutbox.storage.career import Streak
from shutbox.storage.connection import Connection
from shutbox.storage.record_file import rules_key
from shutbox.storage.results import scores_in
from shutbox.tower.store import SavedClimb, TowerStore, daily_climbers_since

_OLD_BOXES = """results WHERE daily IS NOT NULL AND rules = :classic
                AND game <= (SELECT CAST(value AS INTEGER) FROM settings WHERE name = 'last_challenge_game')"""
"""Until format 12, the classic daily game was a part of the challenge. The days that it kept still stand."""
_CLASSIC = {"classic": rules_key(Rules())}


class OldBox(NamedTuple):
    """A person's first try at a classic daily game, from when that was a part of the challenge."""

    game_id: int
    is_unfinished: bool
    score: int | None
    """None for a game that is unfinished, deleted or damaged."""
    keeps_streak: bool
    is_late: bool


class ChallengeDay(NamedTuple):
    """How far one person has come with one day's challenge. A part is None until it is begun."""

    face_up: FaceUpResult | None
    climb: SavedClimb | None
    old_box: OldBox | None

    @property
    def is_begun(self) -> bool:
        return any(self)

    @property
    def stars(self) -> int:
        return self.face_up.stars if self.face_up else 0

    @property
    def is_climb_over(self) -> bool:
        return bool(self.climb and self.climb.ending)

    @property
    def has_a_result(self) -> bool:
        return self.stars > 0 or self.is_climb_over or self.old_box is not None

    @property
    def is_done(self) -> bool:
        return self.stars > 0 and self.is_climb_over

    @property
    def keeps_streak(self) -> bool:
        """Either part keeps it, if it was finished on its day and without help."""
        return any(part.keeps_streak for part in self if part)

    @property
    def is_late(self) -> bool:
        """Whether a part was played after its day, and no other kept the streak."""
        return any(part.is_late for part in self if part) and not self.keeps_streak


class Calendar(NamedTuple):
    """One person's first tries, by day."""

    name: str
    face_up: Mapping[date, FaceUpResult]
    climbs: Mapping[date, SavedClimb]
    old_boxes: Mapping[date, OldBox]

    def on(self, day: date) -> ChallengeDay:
        return ChallengeDay(self.face_up.get(day), self.climbs.get(day), self.old_boxes.get(day))

    def streak(self, *, on: date) -> Streak:
        days = {*self.face_up, *self.climbs, *self.old_boxes}
        return daily.streak((day for day in days if self.on(day).keeps_streak), on)


class Challenger(NamedTuple):
    """Somebody with a streak that is alive, or with a challenge begun today."""

    name: str
    streak: int
    has_begun: bool
    is_done: bool
    has_missed: bool
    """Whether a part of today's is over, and nothing has kept the streak."""


class Challenges:
    """Everyone's challenges, and the stores of all that people play alone, as one sitting sees them."""

    def __init__(self, sitting: Sitting) -> None:
        self.sitting, self._database = sitting, sitting.database
        self.puzzles, self.face_up = PuzzleStore(sitting.database), FaceUpStore(sitting.database)
        self.towers = TowerStore(sitting.database)
        self.taken_up: dict[tuple[str, date], str] = {}
        """The name for each challenge that has been opened in this sitting, by its key and its day."""

    def take_up(self, name: str, day: date) -> None:
        self.taken_up[name_key(name), day] = name

    def calendar(self, name: str) -> Calendar:
        """It is empty if they have never played."""
        old_boxes = self._database.try_read(lambda db: _old_boxes(db, name)) or {}
        return Calendar(name, self.face_up.dailies(name), self.towers.dailies(name), old_boxes)

    def has_anybody_played(self) -> bool:
        """Whether any calendar has a day in it."""
        query = f"""SELECT 1 FROM {_OLD_BOXES} UNION ALL SELECT 1 FROM daily_puzzles
                    UNION ALL SELECT 1 FROM face_up WHERE box LIKE 'daily %'
                    UNION ALL SELECT 1 FROM climbs WHERE kind = 'daily'"""
        return bool(self._database.try_read(lambda db: db.execute(query, _CLASSIC).fetchone()))

    def possible_players(self, seated: Iterable[Player]) -> list[str]:
        """The names of those who might be taking today's challenge, the likeliest first."""
        people = [player.name for player in seated if not player.bot]
        recent = self._database.try_read(_recent_names) or []
        is_one_named = len(people) == 1 and people != [DEFAULT_NAME]
        likeliest = people + recent if is_one_named else recent + people
        return _valid_names(likeliest + (self._database.try_read(_all_names) or []))

    def challengers(self) -> list[Challenger]:
        """Every challenger, the latest to play first."""
        found = []
        for name in self._database.try_read(_recent_names) or []:
            calendar = self.calendar(name)
            streak, today = calendar.streak(on=daily.today()).now, calendar.on(daily.today())
            has_missed = today.has_a_result and not today.keeps_streak
            if streak or today.is_begun:
                found.append(Challenger(name, streak, today.is_begun, today.is_done, has_missed))
        return found


def _old_boxes(db: Connection, name: str) -> dict[date, OldBox]:
    query = f"SELECT * FROM {_OLD_BOXES} AND person = :person ORDER BY daily, game DESC"
    boxes = {}
    for row in db.execute(query, _CLASSIC | {"person": people.id_of(db, name)}):
        scores = scores_in(row["scores"])
        score, is_late = None if scores is None else sum(scores), not row["unknown_dice"]
        with suppress(TypeError, ValueError):  # The date is damaged.
            day = date.fromisoformat(row["daily"])
            # A day's first game comes last, and so replaces its later tries.
            boxes[day] = OldBox(row["game"], bool(row["is_in_play"]), score, bool(row["is_ranked"]), is_late)
    return boxes


def _recent_names(db: Connection) -> list[str]:
    """The names of those who have begun any part since yesterday, the latest to play first."""
    yesterday = daily.today() - timedelta(days=1)
    query = f"SELECT person FROM {_OLD_BOXES} AND daily >= :day"
    ids = {person for (person,) in db.execute(query, _CLASSIC | {"day": yesterday.isoformat()})}
    ids |= daily_players_since(db, yesterday) | daily_climbers_since(db, yesterday)
    latest_first = db.execute("SELECT id, name FROM people ORDER BY seen DESC")
    return _valid_names([name for person, name in latest_first if person in ids])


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
