"""Tonight's standings, honours and badges: reading them from the database, and their table, words and JSON.

A night is a run of finished games of two or more players, each within four hours of the one before.
"""

import time
from collections import Counter
from collections.abc import Callable, Sequence
from sqlite3 import Connection
from typing import Any, NamedTuple

from rich.console import Group
from rich.text import Text

from shutbox.engine.english import counted, listed
from shutbox.engine.names import name_key
from shutbox.night.badges import BADGES_SETTING, Badges
from shutbox.night.honours import Feat, Honour, honours_of
from shutbox.storage import settings
from shutbox.storage.database import Database
from shutbox.storage.games import GameStore
from shutbox.storage.nights import ResultCount, end_night, of_tonight, tonights_ids
from shutbox.text.tables import table

NO_NIGHT = "No games tonight yet. A finished game of two or more starts the standings."


class NightPlayer(NamedTuple):
    """One line of the standings. A shared win is a win for each."""

    name: str
    played: int
    wins: int
    badge: int
    """The number that stands for the player's colour and symbol."""


class Night(NamedTuple):
    """A night's standings. Between nights it has no games and no players."""

    games: int = 0
    players: tuple[NightPlayer, ...] = ()
    """The leader first. Of two with equal wins, the one who needed fewer games is listed first."""

    def place_of(self, player: NightPlayer) -> int:
        """1 for the leader. Those with equal wins share a place."""
        return 1 + sum(other.wins > player.wins for other in self.players)


def read_tonight(db: Connection) -> Night:
    """The standings of the night that is going on, which are empty if there is none."""
    return _night_of(of_tonight(db, time.time()), Badges(settings.read(db).get(BADGES_SETTING)).of)


def _night_of(counts: Sequence[ResultCount], badge_of: Callable[[str], int]) -> Night:
    """Add up a night's games."""
    names: dict[str, str] = {}
    played, wins = Counter[str](), Counter[str]()
    for players, winners, games in counts:
        for name in players:
            names[name_key(name)] = name
            played[name_key(name)] += games
            if name in winners:
                wins[name_key(name)] += games
    lines = [NightPlayer(name, played[key], wins[key], badge_of(name)) for key, name in names.items()]
    lines.sort(key=lambda player: (-player.wins, player.played))
    return Night(sum(count.games for count in counts), tuple(lines))


def tonight(database: Database) -> Night:
    """Tonight's standings, or empty ones if the database cannot be read."""
    return database.try_read(read_tonight) or Night()


def tonights_honours(database: Database) -> list[Honour]:
    """The honours earned so far tonight. This replays the night's games."""

    def read(db: Connection) -> list[Honour]:
        games = GameStore(database).load_all(db, tonights_ids(db, time.time()))
        return honours_of(game.record for game in games)

    return database.try_read(read) or []


def end_tonight(database: Database) -> None:
    """Empty the standings. The night's games stay in the history and the records."""
    if tonight(database).games:
        database.try_write(end_night)


def badges_for(database: Database, names: Sequence[str]) -> tuple[int, ...]:
    """The badges that these players would have in a game now, each from 0 to 7. Nothing is stored."""
    return _seat(database, names)[0]


def keep_badges(database: Database, names: Sequence[str]) -> None:
    """Store the badges of these players, who have sat down, so that they keep them through the night."""
    settings.remember(database, **{BADGES_SETTING: _seat(database, names)[1].to_json()})


def _seat(database: Database, names: Sequence[str]) -> tuple[tuple[int, ...], Badges]:
    badges = Badges(settings.recall(database).get(BADGES_SETTING))
    return badges.seat(names, [player.name for player in tonight(database).players]), badges


def night_title(night: Night) -> str:
    """`Tonight · 5 games`."""
    return f"Tonight · {counted(night.games, 'game')}"


def night_json(night: Night) -> dict[str, Any]:
    """What `standings --json` prints."""
    players = [{"name": player.name, "played": player.played, "wins": player.wins} for player in night.players]
    return {"games": night.games, "players": players}


def night_report(night: Night) -> Group:
    """The standings as a table."""
    rows = ((night.place_of(player), player.name, player.wins, player.played) for player in night.players)
    return Group(Text(night_title(night), "bold"), table(("", "Player", "Wins", "Played"), rows, words=(1,)))


def night_sentences(night: Night) -> str:
    """The standings for a screen reader."""
    lines = (f"{player.name} has won {player.wins} of {player.played}." for player in night.players)
    return "\n".join([f"{counted(night.games, 'game')} tonight.", *lines])


def who_won_the_night(night: Night) -> str:
    """`Mia wins the night`, or who shares it."""
    leaders = [player.name for player in night.players if night.place_of(player) == 1]
    if len(leaders) == 1:
        return f"{leaders[0]} wins the night"
    if len(leaders) == len(night.players):
        return "Everybody wins the night"
    return f"{listed(leaders)} share the night"


def honour_words(honour: Honour) -> tuple[str, str]:
    """An honour's title, and its figure."""
    return {
        Feat.BOXES_SHUT: ("Most boxes shut", counted(honour.figure, "box", "boxes")),
        Feat.LOWEST_BOX: ("Lowest box", f"{honour.figure} left"),
        Feat.WINS_IN_A_ROW: ("Longest winning run", counted(honour.figure, "game")),
        Feat.TILES_AT_ONCE: ("Biggest move", counted(honour.figure, "tile")),
        Feat.DOUBLES: ("Most doubles", counted(honour.figure, "double")),
    }[honour.feat]
