"""The standings of the night, and its honours."""

from typing import Any

from rich.console import Group
from rich.text import Text

from shutbox.engine.english import counted, listed
from shutbox.night.honours import Feat, Honour
from shutbox.night.standings import Night
from shutbox.text.tables import table

NO_NIGHT = "No games tonight yet. A finished game of two or more starts the standings."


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
