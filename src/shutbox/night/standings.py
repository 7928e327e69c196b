"""Tonight's standings, honours and badges: reading them from the database, and their table, words and JSON.

A night is a run of finished games of two or more players, each within four hours of the one before.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from rich.console import Group
from rich.table import Table
from rich.text import Text

from shutbox.engine.english import counted, listed
from shutbox.engine.record import Player
from shutbox.night.badges import Badges, read_badges, store_badges
from shutbox.night.honours import OWN_FEATS, Feat, Honour, honours_of
from shutbox.storage.connection import Connection
from shutbox.storage.database import Database
from shutbox.storage.errors import StoreError
from shutbox.storage.games import GameStore
from shutbox.storage.nights import Finish, end_night, finishes_in, night_under_way, tonights_ids
from shutbox.text.question import Question
from shutbox.text.tables import table

NO_NIGHT = "No games tonight yet. A finished game of two or more starts the standings."
END_NIGHT = Question("End the night? The standings will start again.", "End it")


class NightPlayer(NamedTuple):
    """One line of the standings. A shared win is a win for each."""

    name: str
    played: int
    wins: int
    badge: int
    """The number that stands for the player's colour and symbol."""
    points: float = 0
    """In each game, one for every player that they finished ahead of, and a half for each that they tied with."""


class Night(NamedTuple):
    """A night's standings. Between nights it has no games and no players."""

    games: int = 0
    players: tuple[NightPlayer, ...] = ()
    """The leader first. Of two who share a place, the one who needed fewer games is listed first."""

    def place_of(self, player: NightPlayer) -> int:
        """1 for the leader. Wins decide, and then points; those who are equal in both share a place."""
        return 1 + sum((other.wins, other.points) > (player.wins, player.points) for other in self.players)

    @property
    def champions(self) -> list[NightPlayer]:
        return [player for player in self.players if self.place_of(player) == 1]

    @property
    def points_matter(self) -> bool:
        """Whether the points say anything that the wins do not."""
        return any(player.points != player.wins for player in self.players)


def read_tonight(database: Database) -> Night:
    """The standings of the night that is going on, which are empty if there is none. Raises `StoreError`."""

    def read(db: Connection) -> Night:
        number = night_under_way(db)
        if number is None:
            return Night()
        return night_of(finishes_in(db, range(number, number + 1))[number], read_badges(db).of)

    return database.read(read)


def night_of(finishes: Mapping[Finish, int], badge_of: Callable[[str], int]) -> Night:
    """Add up a night's games, given how many ended in each way."""
    played, wins, points = Counter[str](), Counter[str](), defaultdict[str, float](float)
    for finish, games in finishes.items():
        places = [place for _, place in finish]
        for name, place in finish:
            played[name] += games
            wins[name] += games if place == 1 else 0
            points[name] += games * (sum(other > place for other in places) + (places.count(place) - 1) / 2)
    lines = [NightPlayer(name, played[name], wins[name], badge_of(name), points[name]) for name in played]
    lines.sort(key=lambda player: (-player.wins, -player.points, player.played))
    return Night(sum(finishes.values()), tuple(lines))


def tonight(database: Database) -> Night:
    """Tonight's standings, or empty ones if the database cannot be read."""
    try:
        return read_tonight(database)
    except StoreError:  # Saving a game fails in the same way, and gives the warning.
        return Night()


def tonights_honours(database: Database) -> list[Honour]:
    """The honours earned so far tonight. This replays the night's games."""

    def read(db: Connection) -> list[Honour]:
        games = GameStore(database).load_all(db, tonights_ids(db))
        return honours_of([game.record for game in games])

    return database.try_read(read) or []


def end_tonight(database: Database) -> None:
    """Empty the standings. The night's games stay in the history and the records."""
    if tonight(database).games:
        database.try_write(end_night)


def badges_for(database: Database, names: Sequence[str]) -> tuple[int, ...]:
    """The badges that these players would have in a game now, each from 0 to 7. Nothing is stored."""
    badges = database.try_read(read_badges) or Badges({})
    return badges.seat(names, [player.name for player in tonight(database).players])


def keep_badges(database: Database, players: Sequence[Player]) -> None:
    """Store the badges of these players, who have sat down, so that they keep them through the night."""
    badges = badges_for(database, [player.name for player in players])
    database.try_write(lambda db: store_badges(db, players, badges))


def night_title(night: Night) -> str:
    """`Tonight · 5 games`."""
    return f"Tonight · {counted(night.games, 'game')}"


def night_json(night: Night) -> dict[str, Any]:
    """What `standings --json` prints."""
    players = [
        {"name": one.name, "played": one.played, "wins": one.wins, "points": one.points} for one in night.players
    ]
    return {"games": night.games, "players": players}


def night_report(night: Night) -> Group:
    return Group(Text(night_title(night), "bold"), standings_table(night))


def standings_table(night: Night) -> Table:
    rows = ((night.place_of(one), one.name, one.wins, f"{one.points:g}", one.played) for one in night.players)
    return table(("", "Player", "Wins", "Points", "Played"), rows, words=(1,))


def points_words(player: NightPlayer) -> str:
    """`1 point` or `2.5 points`."""
    return "1 point" if player.points == 1 else f"{player.points:g} points"


def night_sentences(night: Night) -> str:
    lines = (
        f"{one.name} has won {one.wins} of {one.played}. {one.name} has {points_words(one)}." for one in night.players
    )
    return "\n".join([f"{counted(night.games, 'game')} tonight.", *lines])


def who_won_the_night(night: Night) -> str:
    """`Mia wins the night`, or who shares it."""
    leaders = [player.name for player in night.champions]
    if len(leaders) == 1:
        return f"{leaders[0]} wins the night"
    if len(leaders) == len(night.players):
        return "Everybody wins the night"
    return f"{listed(leaders)} share the night"


def honour_words(honour: Honour) -> tuple[str, str]:
    """An honour's title and its figure."""
    title, figure = {
        Feat.BOXES_SHUT: ("Most boxes shut", counted(honour.figure, "box", "boxes")),
        Feat.LOWEST_BOX: ("Lowest box", f"{honour.figure} left"),
        Feat.WINS_IN_A_ROW: ("Longest winning run", counted(honour.figure, "game")),
        Feat.TILES_AT_ONCE: ("Biggest move", counted(honour.figure, "tile")),
        Feat.DOUBLES: ("Most doubles", counted(honour.figure, "double")),
        Feat.SECOND_PLACES: ("Most second places", counted(honour.figure, "game")),
        Feat.TILES_SHUT: ("Most tiles shut", counted(honour.figure, "tile")),
        Feat.SIXES: ("Most sixes", counted(honour.figure, "six", "sixes")),
        Feat.ONES: ("Most ones", counted(honour.figure, "one")),
        Feat.WINS: ("Most wins", counted(honour.figure, "game")),
        Feat.GAMES: ("Most games", counted(honour.figure, "game")),
    }[honour.feat]
    return title if honour.is_best else OWN_FEATS[honour.feat], figure
