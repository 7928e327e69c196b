"""Who plays, and by which rules. Every choice goes straight into the sitting's plan."""

from dataclasses import replace
from typing import Any

from textual import events, on
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, Vertical, VerticalScroll
from textual.content import Content
from textual.widgets import OptionList, Static

from shutbox.engine.english import quoted
from shutbox.engine.errors import ShutboxError
from shutbox.engine.names import free_name
from shutbox.engine.presets import Named
from shutbox.engine.rules import Rules
from shutbox.reports.history import describe_game
from shutbox.session.sitting import Sitting
from shutbox.store.rulebook import OWN_GROUP
from shutbox.store.rules_file import LONGEST_RULES_NAME
from shutbox.tui.kit import routes
from shutbox.tui.kit.buttons import ButtonRow
from shutbox.tui.kit.dialogs import AskText, Confirm
from shutbox.tui.kit.help import HelpScreen, rules_text
from shutbox.tui.kit.keys import HELP, QUIT
from shutbox.tui.kit.page import Page
from shutbox.tui.kit.settings_list import SettingsList
from shutbox.tui.kit.views import Heading, Offer
from shutbox.tui.setup.lists import PlayerList, PresetList
from shutbox.tui.setup.options import OptionsScreen
from shutbox.tui.setup.views import game_settings, nearest_preset, with_setting


class SetupScreen(Page[None]):
    """The presets, the players and the other choices for the next game."""

    CSS_PATH = "setup.tcss"
    BINDINGS = [
        Binding("enter", "start", show=False, tooltip="Start the game."),
        Binding("tab", "app.focus_next", "Next", tooltip="Go to the next list or button."),
        Binding("a,plus", "add_player", "Add player", tooltip="Add a player."),
        Binding("o", "options", show=False, tooltip="Change any rule option."),
        Binding("c", "resume", show=False, tooltip="Continue the unfinished game."),
        Binding("l", "lab", show=False, tooltip="Open the rule lab."),
        Binding("v", "save_rules", "Save as", tooltip="Save these rules under a name."),
        Binding("d,delete", "delete_rules", "Delete", tooltip="Delete the saved rules under the cursor."),
        Binding("h", "records('history')", "History", tooltip="List the saved games."),
        Binding("s", "records('stats')", "Stats", tooltip="Show bests, averages and streaks."),
        Binding("escape", "focus('PresetList')", show=False),
        HELP,
        QUIT,
    ]

    def __init__(self, sitting: Sitting) -> None:
        super().__init__(Heading("", "New game"))
        self._sitting, self._rulebook = sitting, sitting.library.rulebook
        self._in_plain_mode = self._can_resume = False
        self._adjusted: dict[str, Rules] = {}
        """Changes made to a preset, kept for when the cursor comes back to it."""
        self.presets = PresetList(self._rulebook.presets, nearest_preset(self._rulebook.presets, sitting.plan))
        self.players = PlayerList(sitting.plan.players)
        self.settings = SettingsList(game_settings(sitting.plan, sitting.look, in_plain_mode=False), title="This game")
        self._description = Static()
        self._about = VerticalScroll(self._description, classes="panel", can_focus=False)
        self._use(sitting.plan.rules)

    def compose_body(self) -> ComposeResult:
        with Horizontal():
            yield self.presets
            with Vertical():
                yield self._about
                yield Horizontal(self.players, self.settings, id="choices")
        yield ButtonRow(
            Offer("Start", "start"), Offer("Continue", "resume"), Offer("Options", "options"), Offer("Lab", "lab")
        )

    def on_screen_resume(self, event: events.ScreenResume) -> None:
        game = self._sitting.library.last_unfinished()
        self.query_one("#resume").display = self._can_resume = game is not None
        waiting = f"Unfinished: {describe_game(game, self._rulebook.name_of(game.record.rules))}" if game else ""
        self.show_heading(Heading(waiting, "New game"))
        self._use(self._sitting.plan.rules)  # The lab may have changed them.

    def allows(self, action: str) -> bool:
        if action == "delete_rules":
            return self.presets.preset.group == OWN_GROUP
        return action != "resume" or self._can_resume

    def _plan(self, **changes: Any) -> None:
        self._sitting.plan = replace(self._sitting.plan, **changes)

    def _name_of(self, rules: Rules) -> str:
        return self._rulebook.name_of(rules, self.presets.preset.named)

    def _use(self, rules: Rules | None) -> None:
        if rules is None:
            return
        preset = self.presets.preset
        self._adjusted[preset.name] = rules
        self._plan(rules=rules, rules_name=self._name_of(rules))
        self._about.border_title = Content(self._name_of(rules))
        summary = Content.styled(f"{preset.summary}\n" if preset.rules == rules else "", "bold $accent")
        self._description.update(summary + rules_text(rules, between=" "))

    @on(OptionList.OptionHighlighted, "PresetList")
    def _choose_preset(self) -> None:
        preset = self.presets.preset
        self._use(self._adjusted.get(preset.name, preset.rules))
        self.show_keys()

    @on(PlayerList.Changed)
    def _seat_players(self, message: PlayerList.Changed) -> None:
        self._plan(players=message.players)

    @on(SettingsList.Changed)
    def _change_setting(self, message: SettingsList.Changed) -> None:
        if message.name == "drawing":
            self._in_plain_mode = message.value == "plain"
        self._sitting.plan, look = with_setting(self._sitting.plan, self.app.look, message.name, message.value)
        self.post_message(routes.ChangeLook(look))
        self.settings.settings = game_settings(self._sitting.plan, look, in_plain_mode=self._in_plain_mode)

    def action_start(self) -> None:
        self.go(routes.Play(in_plain_mode=self._in_plain_mode))

    def action_resume(self) -> None:
        self.go(routes.Resume())

    def action_records(self, tab: str) -> None:
        self.go(routes.ToRecords(tab))

    def action_lab(self) -> None:
        self.go(routes.ToLab())

    def action_add_player(self) -> None:
        self.players.add_player()

    def action_options(self) -> None:
        self.app.push_screen(OptionsScreen(self._sitting.plan.rules, self._name_of), self._use)

    def action_help(self) -> None:
        plan = self._sitting.plan
        self.app.push_screen(HelpScreen(Named(plan.rules_name, plan.rules), self.BINDINGS, {}))

    def action_save_rules(self) -> None:
        warned_about = set()

        def save(name: str) -> None:
            self._rulebook.reread()  # Another window may have saved rules since.
            if self._rulebook.has_own(name) and name not in warned_about:
                warned_about.add(name)
                raise ShutboxError(f"You already have rules named {quoted(name)}. Save again to replace them.")
            self._rulebook.save(name, self._sitting.plan.rules)

        preset = self.presets.preset
        taken = (entry.name for entry in self._rulebook.presets)
        name = preset.name if preset.group == OWN_GROUP else free_name("Our rules", taken)
        question = "Save these rules beside the presets as:"
        self.app.push_screen(AskText(question, name, save, longest=LONGEST_RULES_NAME), self._list_presets)

    def action_delete_rules(self) -> None:
        name = self.presets.preset.name

        def delete(agreed: bool | None) -> None:
            try:
                if agreed:
                    self._rulebook.delete(name)
            except ShutboxError as error:
                self.app.explain(error)
            self._list_presets()

        self.app.push_screen(Confirm(f"Delete the rules {quoted(name)}? Games played by them stay.", "Delete"), delete)

    def _list_presets(self, saved_as: str | None = None) -> None:
        """Even a cancelled dialog may have found that the saved rules have changed."""
        if saved_as:
            self._plan(rules_name=saved_as)
        self._adjusted.clear()
        self.presets.show(self._rulebook.presets, nearest_preset(self._rulebook.presets, self._sitting.plan))
        self._use(self._sitting.plan.rules)
        self.show_keys()
