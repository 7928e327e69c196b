"""The settings, under a box that shows their effect."""

from textual import on
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Vertical
from textual.widgets import OptionList

from shutbox.engine.rules import Rules
from shutbox.engine.tiles import front
from shutbox.play.look import Look
from shutbox.play.sitting import Sitting
from shutbox.tui.kit import routes
from shutbox.tui.kit.keys import BACK, QUIT
from shutbox.tui.kit.page import Page
from shutbox.tui.kit.prompt import Prompt
from shutbox.tui.kit.settings_list import SettingsList
from shutbox.tui.kit.views import Heading, Line, Setting
from shutbox.tui.settings.views import EXPLANATIONS, look_settings, with_setting
from shutbox.tui.tabletop.still import Still, StillView
from shutbox.tui.tabletop.views import RackView


class SettingsScreen(Page[None]):
    """Every change takes effect at once."""

    CSS_PATH = "settings.tcss"
    BINDINGS = [Binding("right", "app.simulate_key('space')", "Change", key_display="←→"), BACK, QUIT]

    def __init__(self, sitting: Sitting) -> None:
        super().__init__(Heading("", "Settings"))
        self._sitting = sitting
        self.settings = SettingsList(self._rows(sitting.look))
        self._preview = Still(_preview(sitting.look))
        self._explanation = Prompt(Line())

    def compose_body(self) -> ComposeResult:
        yield Vertical(self._preview, self.settings, self._explanation, id="settings")

    @on(OptionList.OptionHighlighted)
    def _explain(self) -> None:
        self._explanation.view = Line(EXPLANATIONS[self.settings.setting.name], "muted")

    @on(SettingsList.Changed)
    def _change(self, message: SettingsList.Changed) -> None:
        if message.name == "drawing":
            self._sitting.in_plain_mode = message.value == "plain"
        elif message.name == "shows_average":
            self._sitting.shows_average = message.value
        look = with_setting(self.app.look, message.name, message.value)
        self.post_message(routes.ChangeLook(look))
        self.settings.settings = self._rows(look)
        self._preview.view = _preview(look)

    def _rows(self, look: Look) -> list[Setting]:
        sitting = self._sitting
        return look_settings(look, in_plain_mode=sitting.in_plain_mode, shows_average=sitting.shows_average)


def _preview(look: Look) -> StillView:
    rules = Rules()
    rack = RackView(rules, rules.fresh_board & ~front(4), picked=front(8) if look.suggest else 0)
    return StillView(rack, faces=(3, 5))
