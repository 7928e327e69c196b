"""The panels that say who is winning the night, and who won the last."""

from rich.cells import cell_len, set_cell_size
from textual.content import Content
from textual.widget import Widget
from textual.widgets import Static

from shutbox.engine.english import counted
from shutbox.night.past import Champions, when
from shutbox.night.standings import Night, night_title, points_words
from shutbox.play import daily
from shutbox.text.tables import cropped
from shutbox.tui.kit.theme import colour_of, symbol_of

_WIDEST_NAME = 10
_MOST_CHAMPIONS = 4
_MOST_STARS = 5


class StandingsPanel(Widget):
    """A line for each player, with their wins and then their points or stars. It takes no room between nights."""

    DEFAULT_CSS = """
    StandingsPanel { width: auto; height: auto; min-width: 24; padding: 1 2; background: $panel; text-wrap: nowrap; }
    """

    def __init__(self, night: Night) -> None:
        super().__init__()
        self._night = night
        self.display = bool(night.games)

    def render(self) -> Content:
        """The title, and under it the players, leader first."""
        players = self._night.players
        names = [cropped(player.name, _WIDEST_NAME) for player in players]
        name_width, wins_width = max(map(cell_len, names)), len(str(players[0].wins))
        shows_points = self._night.points_matter and not self.screen.has_class("-narrow")
        lines = [Content.styled(night_title(self._night), "$muted")]
        for player, name in zip(players, names, strict=True):
            who = with_badge(set_cell_size(name, name_width), player.badge)
            wins = (f"  {player.wins:>{wins_width}}  ", "bold")
            more = (points_words(player), "$muted") if shows_points else (_stars(player.wins), "$accent")
            lines.append(Content.assemble(who, wins, more))
        return Content("\n").join(lines)


class ChampionsPanel(Static):
    """The holders of the title, with a star for each night won. It takes no room while there are none."""

    def show(self, champions: Champions | None) -> None:
        self.display = champions is not None
        if champions is None:
            return
        holders = list(champions.nights_won.items())
        lines = [Content.styled("Champion" if len(holders) == 1 else "Champions", "$muted")]
        for player, nights in holders[:_MOST_CHAMPIONS]:
            who = with_badge(f"{cropped(player.name, _WIDEST_NAME)}  ", player.badge)
            lines.append(Content.assemble(who, (_stars(nights), "$accent")))
        if others := holders[_MOST_CHAMPIONS:]:
            lines.append(Content.styled(f"and {len(others)} more", "$muted"))
        about = f"\nWon {when(champions.day, daily.today())}"
        if len(holders) == 1 and holders[0][1] > 1:
            about += f",\n{counted(holders[0][1], 'night')} in all"
        self.update(Content("\n").join([*lines, Content.styled(about, "$muted")]))


def with_badge(name: str, badge: int) -> Content:
    """A name after its player's symbol, and in their colour."""
    return Content.styled(f"{symbol_of(badge)} {name}", f"bold ${colour_of(badge)}")


def _stars(wins: int) -> str:
    """A star for each win, up to a handful."""
    if wins > _MOST_STARS:
        return _stars(_MOST_STARS) + "+"
    return " ".join("★" * wins)
