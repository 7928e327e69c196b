"""The records, gathered by person."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import groupby, permutations
from typing import NamedTuple

from shutbox.engine.names import name_key
from shutbox.records.stats import Stats
from shutbox.records.stats_reader import read_stats
from shutbox.storage.database import Database
from shutbox.storage.nights import Contests, of_all_time
from shutbox.storage.rulebook import Rulebook


class HeadToHead(NamedTuple):
    """The games that a person has played with one rival, under any rules. A shared win is a win for each."""

    rival: str
    games: int
    wins: int
    rivals_wins: int


@dataclass(frozen=True)
class Person:
    """All the records of one person."""

    name: str
    stats: tuple[Stats, ...]
    """The rules played most lately first."""
    head_to_head: tuple[HeadToHead, ...]
    """The rival met most often first."""


def read_people(database: Database, rulebook: Rulebook, name: str | None = None) -> list[Person]:
    """Like `read_stats`, gathered by person and with their head-to-head wins."""
    all_stats = read_stats(database, rulebook, name)
    with database.on_this_thread() as own:
        return _people_of(all_stats, own.read(of_all_time))


def _people_of(all_stats: Sequence[Stats], contests: Iterable[Contests]) -> list[Person]:
    """Everyone who has figures in `all_stats`, where each person's come together."""
    names: dict[str, str] = {}
    met: dict[str, Counter[str]] = defaultdict(Counter)
    wins_when_met = Counter[tuple[str, str]]()
    for players, winners, games in contests:
        keys = {name_key(name): name for name in players}
        names.update(keys)
        for one, other in permutations(keys, 2):
            met[one][other] += games
            if keys[one] in winners:
                wins_when_met[one, other] += games
    people = []
    for key, group in groupby(all_stats, lambda stats: name_key(stats.name)):
        own = tuple(group)
        rivals = (
            HeadToHead(names[rival], games, wins_when_met[key, rival], wins_when_met[rival, key])
            for rival, games in met[key].most_common()
        )
        people.append(Person(own[0].name, own, tuple(rivals)))
    return people
