"""A panel that says who won the last night."""

from textual.content import Content
from textual.widgets import Static

from shutbox.engine.english import counted
from shutbox.night.past import Champions, when
from shutbox.play import daily
from shutbox.text.tables import cropped
from shutbox.tui.kit.theme import colour_of, symbol_of
from shutbox.tui.standings import WIDEST_NAME, stars

_MOST_NAMED = 4


class ChampionsPanel(Static):
    """The holders of the title, with a star for each night won. It takes no room while there are none."""

    def show(self, champions: Champions | None) -> None:
        self.display = champions is not None
        if champions is None:
            return
        holders = list(champions.nights_won.items())
        lines = [Content.styled("Champion" if len(holders) == 1 else "Champions", "$muted")]
        for player, nights in holders[:_MOST_NAMED]:
            who = f"{symbol_of(player.badge)} {cropped(player.name, WIDEST_NAME)}  "
            lines.append(Content.assemble((who, f"bold ${colour_of(player.badge)}"), (stars(nights), "$accent")))
        if others := holders[_MOST_NAMED:]:
            lines.append(Content.styled(f"and {len(others)} more", "$muted"))
        about = f"\nWon {when(champions.day, daily.today())}"
        if len(holders) == 1 and holders[0][1] > 1:
            about += f",\n{counted(holders[0][1], 'night')} in all"
        self.update(Content("\n").join([*lines, Content.styled(about, "$muted")]))
