"""Who won the night, and what the others can be proud of."""

from collections.abc import Sequence

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Center
from textual.content import Content
from textual.widgets import Static

from shutbox.engine.english import counted
from shutbox.engine.names import name_key
from shutbox.night.honours import Honour
from shutbox.night.standings import NO_NIGHT, Night, NightPlayer, honour_words, who_won_the_night
from shutbox.tui.kit import routes
from shutbox.tui.kit.animator import Animator
from shutbox.tui.kit.buttons import ButtonRow
from shutbox.tui.kit.keys import QUIT
from shutbox.tui.kit.marks import colour_of, symbol_of
from shutbox.tui.kit.page import Page
from shutbox.tui.kit.views import Heading, Offer
from shutbox.tui.podium.stage import LAST_PLACE_ON_THE_PODIUM, Stage, StageView

_CONFETTI_FRAMES = 40


class PodiumScreen(Page[None]):
    """The podium and the honours of a night that has just been ended."""

    CSS_PATH = "podium.tcss"
    AUTO_FOCUS = ""
    BINDINGS = [Binding("enter,space,escape", "home", show=False, tooltip="Go to the home screen."), QUIT]

    def __init__(self, night: Night, honours: Sequence[Honour]) -> None:
        super().__init__(Heading("The night is over", counted(night.games, "game")))
        self._night, self._honours = night, honours
        self._stage = Stage(StageView(night))
        self._confetti = Animator(self, self._show_frame, lambda: None)

    def compose_body(self) -> ComposeResult:
        night = self._night
        if night.games:
            yield self._stage
        yield Static(Content(f"{who_won_the_night(night)}!" if night.games else NO_NIGHT), id="verdict")
        if others := [player for player in night.players if night.place_of(player) > LAST_PLACE_ON_THE_PODIUM]:
            entries = (_named(player) + f" {counted(player.wins, 'win')}" for player in others)
            yield Static(Content("   ").join(entries), id="also-played")
        if self._honours:
            yield Center(Static(Content("\n").join(map(self._honour_line, self._honours)), id="honours"))
        yield ButtonRow(Offer("Good night", "home"))

    def on_mount(self) -> None:
        if self.app.look.animation and self._night.games:
            self._confetti.play(list(range(_CONFETTI_FRAMES)))

    def _show_frame(self, frame: int) -> None:
        self._stage.view = StageView(self._night, frame)

    def _honour_line(self, honour: Honour) -> Content:
        title, figure = honour_words(honour)
        title_width = max(len(honour_words(other)[0]) for other in self._honours)
        figure_width = max(len(honour_words(other)[1]) for other in self._honours)
        keys = set(map(name_key, honour.names))
        holders = [player for player in self._night.players if name_key(player.name) in keys]
        names = Content("everybody") if len(holders) == len(self._night.players) else _all_named(holders)
        about = Content.assemble(
            ("★ ", "$accent"), title.ljust(title_width), (f"  {figure:{figure_width}}  ", "$muted")
        )
        return about + names

    def action_home(self) -> None:
        self.go(routes.ToHome())


def _named(player: NightPlayer) -> Content:
    return Content.styled(f"{symbol_of(player.mark)} {player.name}", f"bold ${colour_of(player.mark)}")


def _all_named(players: Sequence[NightPlayer]) -> Content:
    return Content("  ").join(map(_named, players))
