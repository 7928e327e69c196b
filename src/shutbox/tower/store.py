"""Each person's climbs and records. If the database fails, it warns, and climbs are kept until the program ends."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from datetime import date
from enum import StrEnum
from operator import index
from sqlite3 import Row
from typing import NamedTuple

from shutbox.engine.names import name_key
from shutbox.engine.record import Player
from shutbox.play.seeded_dice import fresh_seed
from shutbox.storage import people
from shutbox.storage.connection import Connection
from shutbox.storage.database import Database
from shutbox.storage.errors import DamagedEntryError, decoding
from shutbox.tower.climb import Ending
from shutbox.tower.doors import DAILY_LEVEL, LEVELS, Tower, build_tower


class Kind(StrEnum):
    """Where a tower comes from. The values are stored."""

    OWN = "own"
    DAILY = "daily"
    SEEDED = "seeded"


class TowerPlan(NamedTuple):
    """Who climbs, and which tower. With no level, it is the one that they have begun, or else their highest."""

    name: str
    level: int | None = None
    seed: int | None = None
    day: date | None = None


class SavedClimb(NamedTuple):
    """A row of `climbs`."""

    kind: Kind
    seed: str
    level: int
    actions: str = "[]"
    ending: Ending | None = None
    floors: int = 0
    total: int = 0
    is_helped: bool = False
    is_late: bool = False
    """Whether a day's tower was opened after its day."""
    is_record: bool = False
    """Whether it counts for its level: that is open, and it is neither seeded nor late."""

    @property
    def key(self) -> tuple[Kind, str, int]:
        return self.kind, self.seed, self.level

    @property
    def tower(self) -> Tower:
        return build_tower(self.seed, self.level)

    @property
    def is_under_way(self) -> bool:
        return not self.ending and self.actions != "[]"

    @property
    def is_win(self) -> bool:
        return self.ending is Ending.TOP and self.is_record and not self.is_helped

    @property
    def keeps_streak(self) -> bool:
        return self.ending in (Ending.TOP, Ending.FALL) and not (self.is_helped or self.is_late)


class LevelRecord(NamedTuple):
    """One level's finished climbs. A helped one is a climb and no win, so that a hint cannot hide a fall."""

    level: int
    climbs: int
    wins: int
    best_total: int | None


def level_records(climbs: Iterable[SavedClimb]) -> list[LevelRecord]:
    """A record for each level that is open, from the first."""
    finished = [climb for climb in climbs if climb.ending and climb.is_record]
    highest_won = max((climb.level for climb in finished if climb.is_win), default=0)
    records = []
    for level in LEVELS[: highest_won + 1]:
        at_level = [climb for climb in finished if climb.level == level]
        totals = [climb.total for climb in at_level if climb.is_win]
        records.append(LevelRecord(level, len(at_level), len(totals), min(totals, default=None)))
    return records


def climb_for(plan: TowerPlan, climbs: Sequence[SavedClimb]) -> SavedClimb:
    """The one of a person's climbs that waits for this plan, or else a new one. A day has only one, even once over."""
    if plan.day:
        new = SavedClimb(Kind.DAILY, plan.day.isoformat(), DAILY_LEVEL)
        return next((climb for climb in climbs if climb.key == new.key), new)
    kind, seed = (Kind.OWN, str(fresh_seed())) if plan.seed is None else (Kind.SEEDED, str(plan.seed))
    waiting = {
        climb.level: climb
        for climb in climbs
        if climb.kind is kind and not climb.ending and (kind is Kind.OWN or climb.seed == seed)
    }
    begun = [level for level, climb in waiting.items() if climb.is_under_way]
    level = plan.level or (begun[-1] if begun else level_records(climbs)[-1].level)
    return waiting.get(level) or SavedClimb(kind, seed, level)


class TowerStore:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._unsaved: dict[str, dict[object, SavedClimb]] = {}

    def climbs(self, name: str) -> list[SavedClimb]:
        """The oldest first."""
        stored = self._database.try_read(lambda db: _read(db, name)) or []
        return list(({climb.key: climb for climb in stored} | self._unsaved.get(name_key(name), {})).values())

    def dailies(self, name: str) -> dict[date, SavedClimb]:
        """Each day whose tower a person has opened."""
        return {date.fromisoformat(climb.seed): climb for climb in self.climbs(name) if climb.kind is Kind.DAILY}

    def save(self, name: str, climb: SavedClimb, actions_before: str | None) -> SavedClimb:
        """Store a climb, and return the one that stands: another window may have moved it on from `actions_before`.

        With None, the climb is being opened, and takes the place of a finished seeded one.
        """
        unsaved = self._unsaved.setdefault(name_key(name), {})

        def write(db: Connection) -> SavedClimb:
            stored = next((one for one in _read(db, name, climb.seed) if one.key == climb.key), None)
            is_replay = actions_before is None and stored and stored.kind is Kind.SEEDED and stored.ending
            if stored is None or is_replay or climb.key in unsaved:
                standing = climb
            elif stored.actions == (actions_before or climb.actions):
                standing = climb._replace(is_helped=climb.is_helped or stored.is_helped)
            else:
                return stored
            _write(db, name, standing)
            return standing

        if standing := self._database.try_write(write):
            unsaved.pop(climb.key, None)
            return standing
        unsaved[climb.key] = climb
        return climb


def daily_climbers_since(db: Connection, day: date) -> set[int]:
    """The ids of those who have opened the tower of this day or a later one."""
    query = "SELECT person FROM climbs WHERE kind = 'daily' AND seed >= ?"
    return {person for (person,) in db.execute(query, (day.isoformat(),))}


def _read(db: Connection, name: str, seed: str | None = None) -> list[SavedClimb]:
    """A person's climbs, or those of one seed. A damaged row is passed over."""
    query = "SELECT * FROM climbs WHERE person = ?1 AND seed = ifnull(?2, seed) ORDER BY id"
    climbs = []
    for row in db.execute(query, (people.id_of(db, name), seed)):
        with suppress(DamagedEntryError), decoding("A climb is damaged."):
            climbs.append(_climb_in(row))
    return climbs


def _climb_in(row: Row) -> SavedClimb:
    kind, level = Kind(row["kind"]), LEVELS[LEVELS.index(row["level"])]
    seed = date.fromisoformat(row["seed"]).isoformat() if kind is Kind.DAILY else str(row["seed"])
    ending = None if row["ending"] is None else Ending(row["ending"])
    flags = (bool(row[column]) for column in ("is_helped", "is_late", "is_record"))
    return SavedClimb(kind, seed, level, str(row["actions"]), ending, index(row["floors"]), index(row["total"]), *flags)


def _write(db: Connection, name: str, climb: SavedClimb) -> None:
    db.execute(
        """INSERT INTO climbs VALUES (NULL, ?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11)
           ON CONFLICT (person, kind, seed, level) DO UPDATE
           SET (actions, ending, floors, total, is_helped, is_late, is_record) = (?5, ?6, ?7, ?8, ?9, ?10, ?11)""",
        (people.enrol(db, name), *climb),
    )
    people.note_seen(db, Player(name))
