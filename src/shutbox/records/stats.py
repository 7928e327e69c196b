"""Each person's figures under each rule set, and their head-to-head wins."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import permutations
from typing import NamedTuple

from shutbox.engine.names import name_key, name_order
from shutbox.engine.presets import Named
from shutbox.engine.rules import Rules
from shutbox.face_up.store import FaceUpResult, FaceUpStore
from shutbox.play import daily
from shutbox.puzzles.store import PuzzleProgress, PuzzleStore
from shutbox.records.points_lost import grade_games
from shutbox.storage import people
from shutbox.storage.career import Streak, Totals, totals_of
from shutbox.storage.connection import Connection
from shutbox.storage.database import Database
from shutbox.storage.errors import UNREADABLE
from shutbox.storage.nights import Finish, finishes_in
from shutbox.storage.people import KnownPerson
from shutbox.storage.record_file import rules_from_key, rules_key
from shutbox.storage.results import results_by_rules
from shutbox.storage.rulebook import Rulebook
from shutbox.tower.store import LevelRecord, TowerStore, level_records


@dataclass(frozen=True)
class Stats:
    """One person's figures under one rule set: for the games that set records, or for the others."""

    name: str
    rules: Rules
    named: Named
    is_ranked: bool
    """False for the seeded, helped, retried and real-dice games."""
    totals: Totals
    daily_streak: Streak


class HeadToHead(NamedTuple):
    """The games that a person has played with one rival, under any rules. A shared win is a win for each."""

    rival: str
    games: int
    wins: int
    rivals_wins: int
    ahead: int
    """The games in which the person finished ahead of the rival, whoever won."""
    rival_ahead: int


class SoloProgress(NamedTuple):
    """How far a person has come in all that they play alone."""

    journey_stars: int
    dealt_boxes: Sequence[FaceUpResult]
    """Those that they have solved."""
    puzzles: PuzzleProgress
    tower: Sequence[LevelRecord]
    """The levels that they have climbed."""

    @property
    def has_begun(self) -> bool:
        return bool(self.journey_stars or self.dealt_boxes or self.puzzles.best_run or self.tower)

    @property
    def hardest_box(self) -> int | None:
        return max((result.level for result in self.dealt_boxes if result.level), default=None)


_NOT_BEGUN = SoloProgress(0, (), PuzzleProgress(), ())


@dataclass(frozen=True)
class Person:
    """All the records of one person."""

    name: str
    stats: tuple[Stats, ...]
    """Their figures under each rule set, the one played most lately first."""
    head_to_head: tuple[HeadToHead, ...]
    """Their wins against each rival, the one met most often first."""
    solo: SoloProgress = _NOT_BEGUN


def read_people(database: Database, rulebook: Rulebook, name: str | None = None) -> list[Person]:
    """The records of one person or of everyone, by name. Those with only solo progress come last. This may solve."""
    stats_by_name = defaultdict(list)
    for stats in read_stats(database, rulebook, name):
        stats_by_name[stats.name].append(stats)
    solo = {known: _solo_progress(database, known) for known in database.read(lambda db: _solo_players(db, name))}
    rivals = _head_to_head(database.read(finishes_in).values())
    names = [*stats_by_name, *(known for known in solo if known not in stats_by_name and solo[known].has_begun)]
    return [Person(one, tuple(stats_by_name[one]), tuple(rivals[one]), solo.get(one, _NOT_BEGUN)) for one in names]


def _solo_progress(database: Database, name: str) -> SoloProgress:
    face_up, puzzles = FaceUpStore(database), PuzzleStore(database).progress(name)
    tower = [record for record in level_records(TowerStore(database).climbs(name)) if record.climbs]
    return SoloProgress(face_up.journey(name).stars, face_up.dealt_and_solved(name), puzzles, tower)


def _asked_for(db: Connection, name: str | None) -> list[KnownPerson]:
    found = (person for person in people.everyone(db) if name is None or name_key(person.name) == name_key(name))
    return sorted(found, key=lambda person: name_order(person.name))


def _solo_players(db: Connection, name: str | None) -> list[str]:
    """The names of those who have tried a puzzle, a face-up box or the tower."""
    query = "SELECT person FROM puzzle_progress UNION SELECT person FROM face_up UNION SELECT person FROM climbs"
    ids = {person for (person,) in db.execute(query)}
    return [person.name for person in _asked_for(db, name) if person.id in ids]


def read_stats(database: Database, rulebook: Rulebook, name: str | None = None) -> list[Stats]:
    """The figures of one person, or of everyone. It first grades any recent game that lacks its points lost."""
    graded: dict[tuple[int, int], float] = {}

    def read(db: Connection) -> list[Stats]:
        return [stats for one in _asked_for(db, name) for stats in _stats_of(db, one, rulebook, graded, database)]

    found = database.read(read)
    ungraded = {game: rules_key(stats.rules) for stats in found for game in stats.totals.ungraded}
    if not ungraded:
        return found
    graded |= grade_games(database, sorted(ungraded, key=ungraded.__getitem__))
    return database.read(read)


def _stats_of(
    db: Connection, person: KnownPerson, rulebook: Rulebook, graded: Mapping[tuple[int, int], float], database: Database
) -> Iterator[Stats]:
    """A person's figures, with the rules that they played last first. `graded` is for a disk that takes no write."""
    by_rules = results_by_rules(db, person.id)
    latest = {key: one.game for key, results in by_rules.items() for one in results if one.scores is not None}
    for key in sorted(latest, key=latest.__getitem__, reverse=True):
        try:
            rules, results = rules_from_key(key), by_rules[key]
        except UNREADABLE:
            database.warn_once(f"Some results of {person.name} are left out, because their rules are damaged.")
            continue
        if graded:
            results = [one._replace(lost=graded.get((one.game, one.seat), one.lost)) for one in results]
        for is_ranked in (True, False):
            totals = totals_of(results, rules, ranked=is_ranked)
            if totals.games:
                streak = daily.read_streak(db, person.name, rules, on=daily.today()) if is_ranked else Streak()
                yield Stats(person.name, rules, rulebook.named(rules), is_ranked, totals, streak)


def _head_to_head(nights: Iterable[Counter[Finish]]) -> Mapping[str, list[HeadToHead]]:
    """Each name's games against each rival, the one met most often first."""
    met, wins, ahead = Counter[tuple[str, str]](), Counter[tuple[str, str]](), Counter[tuple[str, str]]()
    finishes = Counter[Finish]()
    for night in nights:
        finishes.update(night)
    for finish, games in finishes.items():
        for (one, place), (rival, rivals_place) in permutations(finish, 2):
            met[one, rival] += games
            if place == 1:
                wins[one, rival] += games
            if place < rivals_place:
                ahead[one, rival] += games
    found = defaultdict(list)
    for (one, rival), games in met.most_common():
        found[one].append(
            HeadToHead(rival, games, wins[one, rival], wins[rival, one], ahead[one, rival], ahead[rival, one])
        )
    return found
