"""Who plays, and by which rules. Every choice goes straight into the sitting's plan."""

from dataclasses import replace
from typing import Any

from textual import events, on, work
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, Vertical

from shutbox.engine.english import quoted
from shutbox.engine.errors import ShutboxError
from shutbox.engine.head_starts import check_rules_allow_head_start, most_head_start
from shutbox.engine.names import MOST_PLAYERS, free_name
from shutbox.engine.presets import Named, Preset
from shutbox.engine.record import Player
from shutbox.engine.rules import Rules
from shutbox.play.plan import with_valid_head_starts
from shutbox.play.sitting import Sitting
from shutbox.storage.rulebook import OWN_GROUP
from shutbox.storage.rules_file import LONGEST_RULES_NAME
from shutbox.text.question import Question
from shutbox.tui.kit import routes
from shutbox.tui.kit.buttons import ButtonRow
from shutbox.tui.kit.dialogs import AskText, confirm
from shutbox.tui.kit.keys import QUIT
from shutbox.tui.kit.page import Page
from shutbox.tui.kit.picture import Prompt
from shutbox.tui.kit.settings_list import SettingsList
from shutbox.tui.kit.views import Heading, Line, Offer
from shutbox.tui.setup.lists import PlayerList, PresetList
from shutbox.tui.setup.views import game_settings, nearest_preset, summary, with_setting
from shutbox.tui.tabletop.still import Still, StillView
from shutbox.tui.tabletop.views import RackView

_USUAL_WIDTH = 78


class SetupScreen(Page[None]):
    CSS_PATH = "setup.tcss"
    BINDINGS = [
        Binding("enter", "start", show=False, tooltip="Start the game."),
        Binding("tab", "app.focus_next", "Next", tooltip="Go to the next list or button."),
        Binding("a,plus", "add_player", "Add player", tooltip="Add a player."),
        Binding("f", "make_fair", show=False, tooltip="Turn fair head starts on or off."),
        Binding("o", "options", show=False, tooltip="Change any rule option."),
        Binding("l", "lab", show=False, tooltip="Open the rule lab."),
        Binding("v", "save_rules", "Save as", tooltip="Save these rules under a name."),
        Binding("d,delete", "delete_rules", "Delete", tooltip="Delete the saved rules under the cursor."),
        Binding("question_mark", "help", "Full rules", tooltip="Show the rules in full, and these keys."),
        Binding("escape", "home", "Home", tooltip="Go home. The choices are kept."),
        QUIT,
    ]

    def __init__(self, sitting: Sitting) -> None:
        super().__init__(Heading("", "Players and rules"))
        self._sitting, self._rulebook = sitting, sitting.rulebook
        plan = sitting.plan
        self.presets = PresetList(self._rulebook.presets, nearest_preset(self._rulebook, plan), self._choose_preset)
        self.players = PlayerList(sitting, self._seat_players, self._explain)
        self.settings = SettingsList(game_settings(plan))
        self._adjusted = {self.presets.preset.name: plan.rules}
        """Changes made to a preset, kept for when the cursor comes back to it."""
        # The size of the window decides which of the two is shown.
        self._box, self._small_box = (Still(_fresh_box(plan.rules), id=place) for place in ("above", "beside"))
        self._note = Prompt(Line())
        self._show()

    def compose_body(self) -> ComposeResult:
        lists = Vertical(self.presets, Horizontal(Vertical(self._small_box, self.settings), self.players), id="lists")
        buttons = ButtonRow(Offer("Start", "start"), Offer("Options", "options"))
        yield Vertical(self._box, lists, self._note, buttons, id="setup")

    def on_screen_resume(self, event: events.ScreenResume) -> None:
        rules = self._sitting.plan.rules
        if rules != self._box.view.rack.rules:  # The lab has changed them.
            self._use(rules)

    @property
    def _has_company(self) -> bool:
        return len(self._sitting.plan.players) > 1

    def allows(self, action: str) -> bool:
        if action == "make_fair":
            return self._has_company
        if action == "delete_rules":
            return self.presets.preset.group == OWN_GROUP
        return action != "add_player" or len(self._sitting.plan.players) < MOST_PLAYERS

    def _plan(self, **changes: Any) -> None:
        self._sitting.choose(replace(self._sitting.plan, **changes))
        self._show()

    def _show(self) -> None:
        plan, problem = with_valid_head_starts(self._sitting.plan)
        try:
            plan.check()
            if plan.needs_fair_start:
                check_rules_allow_head_start(plan.rules)
        except ShutboxError as error:
            problem = str(error)
        self._box.view = self._small_box.view = _fresh_box(plan.rules)
        about_rules = summary(self.presets.preset, self._rulebook.named(plan.rules, plan.named))
        self._say(Line(problem, "bad") if problem else about_rules)
        self.players.show(plan.players)
        self.settings.settings = game_settings(plan)
        self.show_keys()

    def _named(self, rules: Rules) -> Named:
        return self._rulebook.named(rules, self.presets.preset.named)

    def _use(self, rules: Rules | None) -> None:
        if rules is not None:
            self._adjusted[self.presets.preset.name] = rules
            self._plan(rules=rules, named=self._named(rules))

    def _choose_preset(self, preset: Preset) -> None:
        self._use(self._adjusted.get(preset.name, preset.rules))

    def _seat_players(self, players: tuple[Player, ...]) -> None:
        is_newcomer = len(players) > len(self._sitting.plan.players)
        self._plan(players=players)
        if is_newcomer and self._sitting.games.last_unfinished():
            words = f"{players[-1].name} is in the next game. The unfinished game keeps its own players."
            self._say(Line(words, "good"))

    def _explain(self, reason: str) -> None:
        self._say(Line(reason, "bad"))

    def _say(self, note: Line) -> None:
        """A short note leaves its second row to the list of rules."""
        self._note.view = note
        self._note.set_class(Prompt.rows_for(note, _USUAL_WIDTH) > 1, "-long")

    @on(SettingsList.Changed)
    def _change_setting(self, message: SettingsList.Changed) -> None:
        self._set(message.name, message.value)

    def _set(self, name: str, value: object) -> None:
        self._sitting.choose(with_setting(self._sitting.plan, name, value))
        self._show()
        if name == "fair" and value and most_head_start(self._sitting.plan.rules):
            self._say(Line("Before each game, head starts are worked out from everyone's own play.", "good"))

    def action_start(self) -> None:
        self.go(routes.Play())

    def action_home(self) -> None:
        self.go(routes.ToHome())

    def action_lab(self) -> None:
        self.go(routes.ToLab())

    def action_add_player(self) -> None:
        self.players.add_player()

    def action_make_fair(self) -> None:
        self._set("fair", not self._sitting.plan.fair)

    def action_options(self) -> None:
        from shutbox.tui.setup.options import OptionsScreen  # Imported late, so that setup opens sooner.

        options = OptionsScreen(self._sitting.plan.rules, self._named)
        self.app.push_screen(options, self._use)

    def action_help(self) -> None:
        from shutbox.tui.kit.help import HelpScreen

        plan = self._sitting.plan
        self.app.push_screen(HelpScreen(self._named(plan.rules), self.BINDINGS, {}))

    @work
    async def action_save_rules(self) -> None:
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
        if saved_as := await AskText(question, name, save, longest=LONGEST_RULES_NAME).ask():
            self._plan(named=Named(saved_as, self._sitting.plan.rules))
        self._list_presets()

    @work
    async def action_delete_rules(self) -> None:
        name = self.presets.preset.name
        if await confirm(Question(f"Delete the rules {quoted(name)}? Games played by them stay.", "Delete")):
            try:
                self._rulebook.delete(name)
            except ShutboxError as error:
                self.app.explain(error)
        self._list_presets()

    def _list_presets(self) -> None:
        """List the presets again. Even a cancelled dialog may have found that the saved rules have changed."""
        self._adjusted.clear()
        self.presets.show(self._rulebook.presets, nearest_preset(self._rulebook, self._sitting.plan))
        self._use(self._sitting.plan.rules)


def _fresh_box(rules: Rules) -> StillView:
    return StillView(RackView(rules, rules.fresh_board))
