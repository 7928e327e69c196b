"""The standings of a night: the run of finished games of two or more, each within four hours of the one before."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from shutbox.engine.names import name_key
from shutbox.store.contests import Contests


class NightPlayer(NamedTuple):
    """One line of the standings. A shared win is a win for each."""

    name: str
    played: int
    wins: int
    mark: int
    """The number that stands for the player's colour and symbol."""


@dataclass(frozen=True)
class Night:
    """Who is winning the night. Between nights it has no games and no players."""

    games: int = 0
    players: tuple[NightPlayer, ...] = ()
    """The leader first. Of two with equal wins, the one who needed fewer games is listed first."""

    def place_of(self, player: NightPlayer) -> int:
        """1 for the leader. Those with equal wins share a place."""
        return 1 + sum(other.wins > player.wins for other in self.players)


def night_of(contests: Sequence[Contests], mark_of: Callable[[str], int]) -> Night:
    """Add up a night's games."""
    names: dict[str, str] = {}
    played, wins = Counter[str](), Counter[str]()
    for players, winners, games in contests:
        for name in players:
            names[name_key(name)] = name
            played[name_key(name)] += games
            if name in winners:
                wins[name_key(name)] += games
    lines = [NightPlayer(name, played[key], wins[key], mark_of(name)) for key, name in names.items()]
    lines.sort(key=lambda player: (-player.wins, player.played))
    return Night(sum(contest.games for contest in contests), tuple(lines))
