"""Each person's figures under each rule set, and their head-to-head wins."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from itertools import combinations, groupby, permutations, product
from sqlite3 import Connection
from typing import TYPE_CHECKING, NamedTuple

from shutbox.engine.names import name_key
from shutbox.engine.presets import Named
from shutbox.engine.rules import Rules
from shutbox.face_up.store import FaceUpStore
from shutbox.play import daily
from shutbox.puzzles.store import PuzzleProgress, PuzzleStore
from shutbox.solver.lazy import lazy_module
from shutbox.storage import games, people, results
from shutbox.storage.career import RUN_LENGTHS, Career, Streak, Totals
from shutbox.storage.database import Database, StoreError
from shutbox.storage.finishes import Finish, read_finishes
from shutbox.storage.record_file import rules_key
from shutbox.storage.rulebook import Rulebook

if TYPE_CHECKING:
    from shutbox.review import grading
else:
    grading = lazy_module("shutbox.review.grading")


@dataclass(frozen=True)
class Stats:
    """One person's figures under one rule set: for the games that set records, or for the others."""

    name: str
    rules: Rules
    named: Named
    is_ranked: bool
    """False for the seeded, helped, retried and real-dice games."""
    totals: Totals
    best_averages: Mapping[int, float | None]
    """For each length of run, the best average over that many boxes in a row."""
    daily_streak: Streak
    recent_lost: Sequence[float] = ()
    """The points lost to best play in each recent game that was not practice, oldest first."""
    recent_lost_with_practice: Sequence[float] = ()
    """The points lost in every recent game, practice too. Only the JSON has this."""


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
    """How far a person has come on the journey and in the puzzles."""

    journey_stars: int = 0
    puzzles: PuzzleProgress = PuzzleProgress()

    @property
    def has_begun(self) -> bool:
        return bool(self.journey_stars or self.puzzles.best_run)


@dataclass(frozen=True)
class Person:
    """All the records of one person."""

    name: str
    stats: tuple[Stats, ...]
    """Their figures under each rule set, the one played most lately first."""
    head_to_head: tuple[HeadToHead, ...]
    """Their wins against each rival, the one met most often first."""
    solo: SoloProgress = field(default_factory=SoloProgress)


def read_people(database: Database, rulebook: Rulebook, name: str | None = None) -> list[Person]:
    """Like `read_stats`, gathered by person with their head-to-head wins and solo progress.

    People who have finished no game come last, if they have solo progress.
    """
    all_stats = read_stats(database, rulebook, name)
    with database.on_this_thread() as own:
        found = {name_key(person.name): person for person in _people_of(all_stats, read_finishes(own).values())}
        for known in own.read(_solo_players):
            key = name_key(known.name)
            if name is None or key == name_key(name):
                solo = SoloProgress(FaceUpStore(own).journey(known.name).stars, PuzzleStore(own).progress(known.name))
                if solo.has_begun:
                    found[key] = replace(found.get(key, Person(known.name, (), ())), solo=solo)
    return list(found.values())


def _solo_players(db: Connection) -> list[people.KnownPerson]:
    """Those who have tried a puzzle or a face-up box."""
    keys = {player for (player,) in db.execute("SELECT player FROM puzzle_progress UNION SELECT player FROM face_up")}
    return [person for person in people.everyone(db) if name_key(person.name) in keys]


def read_stats(database: Database, rulebook: Rulebook, name: str | None = None) -> list[Stats]:
    """The figures of one person, or of everyone. This may solve, and may be called from any thread."""
    with database.on_this_thread() as own:
        return _gather(own, rulebook, name)


def _gather(database: Database, rulebook: Rulebook, name: str | None) -> list[Stats]:
    """Read the figures, and review games outside any transaction so that the solver holds up no other window."""
    losses = _Losses(database.warn_once)

    def read(db: Connection) -> list[Stats]:
        found: list[Stats] = []
        for rules, career in results.all_careers(db, name, database.warn_once):
            found += _stats_of(db, career, rules, rulebook.named(rules))
        for stats in found:
            losses.read(db, stats)
        return found

    all_stats = database.read(read)
    if losses.work_out():
        with suppress(StoreError):  # On a read-only disk they are simply worked out again next time.
            database.write(losses.store)
    return [losses.added_to(stats) for stats in all_stats]


def _stats_of(db: Connection, career: Career, rules: Rules, named: Named) -> Iterator[Stats]:
    if career.records.games:
        averages = {length: career.best_average(length) for length in RUN_LENGTHS}
        streak = daily.read_streak(db, career.name, rules, on=daily.today())
        yield Stats(career.name, rules, named, True, career.records, averages, streak)
    if career.unranked.games:
        yield Stats(career.name, rules, named, False, career.unranked, dict.fromkeys(RUN_LENGTHS), Streak())


class _Losses:
    """The points lost in recent games: those that are stored, and the games that still need a review."""

    def __init__(self, warn: Callable[[str], None]) -> None:
        self._warn = warn
        self._lost: dict[tuple[int, str], float] = {}
        self._practised: set[tuple[int, str]] = set()
        """A practising child is not shown how they did against best play."""
        self._to_review: dict[int, games.SavedGame] = {}

    def read(self, db: Connection, stats: Stats) -> None:
        practised = results.practised_in(db, stats.name, stats.totals.recent_games)
        self._practised.update((game_id, name_key(stats.name)) for game_id in practised)
        stored = results.points_lost(db, stats.name, stats.rules, min(stats.totals.recent_games, default=0))
        for game_id in stats.totals.recent_games:
            if game_id in stored:
                self._lost[game_id, name_key(stats.name)] = stored[game_id]
            elif game_id not in self._to_review:
                try:
                    self._to_review[game_id] = games.load(db, game_id)
                except StoreError as error:
                    self._warn(str(error))

    def work_out(self) -> bool:
        """Review the games that need it, each once for all its players. Returns whether there were any."""
        # The solver keeps one rule set at a time.
        for game_id, game in sorted(self._to_review.items(), key=lambda item: rules_key(item[1].record.rules)):
            accounts = grading.review(game.record, game.record.replay(), to_win=False).accounts
            for player, account in zip(game.record.players, accounts, strict=True):
                self._lost[game_id, name_key(player.name)] = account.lost
        return bool(self._to_review)

    def store(self, db: Connection) -> None:
        for game_id, game in self._to_review.items():
            for player in game.record.players:
                lost = self._lost[game_id, name_key(player.name)]
                results.set_points_lost(db, player.name, game.record.rules, game_id, game.revision, lost)

    def added_to(self, stats: Stats) -> Stats:
        keys = [(game_id, name_key(stats.name)) for game_id in stats.totals.recent_games]
        lost = {key: self._lost[key] for key in keys if key in self._lost}
        shown = [points for key, points in lost.items() if key not in self._practised]
        return replace(stats, recent_lost=shown, recent_lost_with_practice=list(lost.values()))


def _people_of(all_stats: Sequence[Stats], nights: Iterable[Counter[Finish]]) -> list[Person]:
    """Group `all_stats`, which must be in order of person, and add each person's head-to-head wins."""
    names: dict[str, str] = {}
    met: dict[str, Counter[str]] = defaultdict(Counter)
    wins_when_met = Counter[tuple[str, str]]()
    ahead = Counter[tuple[str, str]]()
    finishes = Counter[Finish]()
    for night in nights:
        finishes.update(night)
    for (players, winners, placings), times in finishes.items():
        for better, worse in combinations(placings, 2):
            for first, second in product(better, worse):
                ahead[name_key(players[first]), name_key(players[second])] += times
        keys = {name_key(name): name for name in players}
        names.update(keys)
        for one, other in permutations(keys, 2):
            met[one][other] += times
            if keys[one] in winners:
                wins_when_met[one, other] += times
    found = []
    for key, group in groupby(all_stats, lambda stats: name_key(stats.name)):
        own = tuple(group)
        rivals = (
            HeadToHead(
                names[rival],
                games,
                wins_when_met[key, rival],
                wins_when_met[rival, key],
                ahead[key, rival],
                ahead[rival, key],
            )
            for rival, games in met[key].most_common()
        )
        found.append(Person(own[0].name, own, tuple(rivals)))
    return found
