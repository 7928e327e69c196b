"""The settings, under a box that shows their effect."""

import os
from dataclasses import replace
from datetime import date
from functools import partial
from pathlib import Path
from typing import Any

from textual import on, work
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Vertical
from textual.content import Content
from textual.widgets import OptionList, Static

from shutbox.engine.errors import ShutboxError
from shutbox.engine.rules import Rules
from shutbox.engine.tiles import front
from shutbox.play.look import SKIN_NAMES, Look
from shutbox.play.sitting import Sitting
from shutbox.storage.backup import back_up, plan_restore
from shutbox.storage.files import data_folder, user_path
from shutbox.tui.kit import routes
from shutbox.tui.kit.dialogs import AskText, make_change
from shutbox.tui.kit.keys import BACK, QUIT
from shutbox.tui.kit.page import Page
from shutbox.tui.kit.picture import Prompt
from shutbox.tui.kit.saving import ask_for_file
from shutbox.tui.kit.settings_list import SettingsList
from shutbox.tui.kit.views import Heading, Line, Setting
from shutbox.tui.tabletop.still import Still, StillView
from shutbox.tui.tabletop.views import RackView

_ON_OR_OFF = {True: "on", False: "off"}
_DRAWINGS = {"full": "full", "ascii": "ASCII only", "plain": "plain lines"}
_DATA_ROWS = [
    Setting("back_up", "Back up", {None: "to a file…"}, None),
    Setting("restore", "Restore", {None: "from a file…"}, None),
]

EXPLANATIONS = {
    "skin": "Play on a wooden box, with playing cards, or on a paper strip.",
    "drawing": "ASCII suits an old terminal. Plain lines suit a screen reader, and begin with the next game.",
    "animation": "Dice tumble, tiles fall and confetti flies. When off, every result shows at once.",
    "suggest": "Raises a move after each roll, so that Enter plays it. When off, you choose.",
    "chances": "Puts each player's chance to win on their card. It gives no advice, so a game can still set a record.",
    "shows_average": "Tells one player what best play scores on average. Hide it while a class is still guessing.",
    "back_up": "Writes all games, records and saved rules to one file, for another disk.",
    "restore": "Puts a backup in place of what is here, and keeps a copy of that.",
}
"""A sentence or two for each row, by its name."""


class SettingsScreen(Page[None]):
    """The list of settings. Every change takes effect at once."""

    CSS_PATH = "settings.tcss"
    BINDINGS = [Binding("right", "app.simulate_key('space')", "Change", key_display="←→"), BACK, QUIT]

    def __init__(self, sitting: Sitting) -> None:
        super().__init__(Heading("", "Settings"))
        self._sitting = sitting
        self.settings = SettingsList(self._rows(sitting.look))
        self._preview = Still(_preview(sitting.look))
        self._explanation = Prompt(Line())

    def compose_body(self) -> ComposeResult:
        place = Static(Content.styled(f"Your games are kept in {data_folder()}", "$muted"), id="data-folder")
        yield Vertical(self._preview, self.settings, self._explanation, place, id="settings")

    @on(OptionList.OptionHighlighted)
    def _explain(self) -> None:
        self._explanation.view = Line(EXPLANATIONS[self.settings.setting.name], "muted")

    @on(SettingsList.Changed)
    def _change(self, message: SettingsList.Changed) -> None:
        if action := {"back_up": self._back_up, "restore": self._restore}.get(message.name):
            action()
            return
        if message.name == "drawing":
            self._sitting.choose_plain_mode(message.value == "plain")
        elif message.name == "shows_average":
            self._sitting.shows_average = message.value
        look = look_with(self.app.look, message.name, message.value)
        self.post_message(routes.ChangeLook(look))
        self.settings.settings = self._rows(look)
        self._preview.view = _preview(look)

    @work
    async def _back_up(self) -> None:
        example = f"~/shutbox-{date.today()}.zip"
        if path := await ask_for_file("Where shall the backup go?", example):
            self.app.attempt(partial(back_up, path))

    @work
    async def _restore(self) -> None:
        sitting, backups = self._sitting, sorted(user_path("~").glob("shutbox-*.zip"))
        latest = f"~/{backups[-1].name}" if backups else ""
        typed = await AskText("Which backup? Type its file's name.", latest, _check_is_file, longest=250).ask()
        if typed and await make_change(self.app, partial(plan_restore, sitting.database, _backup_path(typed))):
            sitting.start_over()
            self.post_message(routes.ChangeLook(sitting.look))
            self.go(routes.ToHome())

    def _rows(self, look: Look) -> list[Setting]:
        sitting = self._sitting
        rows = look_settings(look, in_plain_mode=sitting.in_plain_mode, shows_average=sitting.shows_average)
        return [row for row in rows if row.name != "chances" or len(sitting.plan.players) > 1] + _DATA_ROWS


def _backup_path(typed: str) -> Path:
    return user_path(typed.strip("\"'")).absolute()  # A file that is dropped on a terminal comes in quotes.


def _check_is_file(typed: str) -> None:
    if not os.path.isfile(_backup_path(typed)):  # noqa: PTH113 (the twin on Path can raise)
        raise ShutboxError(f"There is no file {_backup_path(typed)}.")


def look_settings(look: Look, *, in_plain_mode: bool, shows_average: bool) -> list[Setting]:
    """The rows. Each is named after its field of `Look`, apart from the drawing and the average."""
    drawing = "ascii" if look.ascii else "full"
    return [
        Setting("skin", "Skin", {name: name for name in SKIN_NAMES}, look.skin),
        Setting("drawing", "Drawing", _DRAWINGS, "plain" if in_plain_mode else drawing),
        Setting("animation", "Motion", _ON_OR_OFF, look.animation),
        Setting("suggest", "Suggest a move", _ON_OR_OFF, look.suggest),
        Setting("chances", "Chances to win", {True: "shown", False: "hidden"}, look.chances),
        Setting("shows_average", "Best average", {True: "shown", False: "hidden"}, shows_average),
    ]


def look_with(look: Look, name: str, value: Any) -> Look:
    """The look after a change to one of `look_settings`."""
    if name == "drawing":
        return replace(look, ascii=value == "ascii")
    if name == "shows_average":
        return look
    return replace(look, **{name: value})


def _preview(look: Look) -> StillView:
    rules = Rules()
    rack = RackView(rules, rules.fresh_board & ~front(4), picked=front(8) if look.suggest else 0)
    return StillView(rack, faces=(3, 5))
