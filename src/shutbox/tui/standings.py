"""A panel that says who is winning the night."""

from rich.cells import cell_len, set_cell_size
from textual.content import Content
from textual.reactive import reactive
from textual.widget import Widget

from shutbox.night.standings import Night, night_title, points_words
from shutbox.text.tables import cropped
from shutbox.tui.kit.theme import colour_of, symbol_of

WIDEST_NAME = 10
_MOST_STARS = 5


class StandingsPanel(Widget):
    """A line for each player, with their wins and then their points or stars. It takes no room between nights."""

    DEFAULT_CSS = """
    StandingsPanel { width: auto; height: auto; min-width: 24; padding: 1 2; background: $panel; text-wrap: nowrap; }
    StandingsPanel.-empty { display: none; }
    """

    night: reactive[Night] = reactive(Night(), layout=True)

    def __init__(self, night: Night, *, id: str | None = None, classes: str | None = None) -> None:
        super().__init__(id=id, classes=classes)
        self.night = night
        self.watch_night(night)  # A watcher is first called on mounting, which is after the first layout.

    def watch_night(self, night: Night) -> None:
        self.set_class(not night.games, "-empty")

    def render(self) -> Content:
        """The title, and under it the players, leader first."""
        players = self.night.players
        if not players:
            return Content()
        names = [cropped(player.name, WIDEST_NAME) for player in players]
        name_width, wins_width = max(map(cell_len, names)), len(str(players[0].wins))
        shows_points = self.night.points_matter and not self.screen.has_class("-narrow")
        lines = [Content.styled(night_title(self.night), "$muted")]
        for player, name in zip(players, names, strict=True):
            who = f"{symbol_of(player.badge)} {set_cell_size(name, name_width)}"
            lines.append(
                Content.assemble(
                    (who, f"bold ${colour_of(player.badge)}"),
                    (f"  {player.wins:>{wins_width}}  ", "bold"),
                    (points_words(player), "$muted") if shows_points else (stars(player.wins), "$accent"),
                )
            )
        return Content("\n").join(lines)


def stars(wins: int) -> str:
    """A star for each win, up to a handful."""
    if wins > _MOST_STARS:
        return stars(_MOST_STARS) + "+"
    return " ".join("★" * wins)
