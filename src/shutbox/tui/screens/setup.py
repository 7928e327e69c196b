"""Who plays, and by which rules. Enter starts, unless it is finishing a name."""

from dataclasses import replace

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, Vertical, VerticalScroll
from textual.content import Content
from textual.widgets import Input, Static

from shutbox.engine.english import quoted
from shutbox.engine.errors import ShutboxError
from shutbox.engine.presets import Preset, differences
from shutbox.engine.rules import Rules
from shutbox.reports.history import describe_game
from shutbox.session.look import Look
from shutbox.session.plan import Plan
from shutbox.store.games import SavedGame
from shutbox.store.rulebook import OWN_GROUP, Rulebook
from shutbox.tui.art.buttons import Button
from shutbox.tui.screens.page import QUIT, Page
from shutbox.tui.widgets.bars import ButtonRow, Heading
from shutbox.tui.widgets.game_settings import GameSettings
from shutbox.tui.widgets.preset_list import PresetList, PresetsView
from shutbox.tui.widgets.rack import Rack, RackView
from shutbox.tui.widgets.rule_form import FOCUS_KEYS
from shutbox.tui.widgets.rules_text import rules_text
from shutbox.tui.widgets.seats import Seats


class SetupScreen(Page):
    BINDINGS = [
        Binding("enter", "start", show=False),
        Binding("tab", "app.focus_next", "Next"),
        Binding("plus,a", "add_player", "Add player", key_display="a"),
        Binding("o", "options", show=False),
        Binding("c", "resume", show=False),
        Binding("l", "lab", show=False),
        Binding("v", "save_rules", "Save as"),
        Binding("d,delete", "delete_rules", "Delete"),
        Binding("h", "history", "History"),
        Binding("s", "stats", "Stats"),
        Binding("escape", "to_presets", show=False),
        Binding("question_mark", "help", "Rules"),
        *FOCUS_KEYS,
        QUIT,
    ]

    def __init__(self, plan: Plan, look: Look, rulebook: Rulebook) -> None:
        super().__init__(Heading("", "New game"))
        self.plan, self._rulebook = plan, rulebook
        self.presets = PresetList(_nearest(rulebook.presets, plan))
        self.seats = Seats(plan.players)
        self.preview = Rack(RackView(plan.rules, plan.rules.fresh_board), id="preview")
        self.settings = GameSettings(plan, look)
        self.buttons = ButtonRow(())
        self._unfinished: SavedGame | None = None
        self._line_by_line = False
        self._adjusted: dict[str, Rules] = {}
        """Changes made to a preset, kept for when the cursor comes back to it."""
        self.description = Static()
        self.about = VerticalScroll(self.description, id="about", classes="panel", can_focus=False)
        self._describe()

    def compose_body(self) -> ComposeResult:
        with Horizontal():
            yield self.presets
            with Vertical():
                yield self.preview
                yield self.about
                with Horizontal(id="choices"):
                    yield self.seats
                    yield self.settings
        yield self.buttons

    def on_screen_resume(self, event: events.ScreenResume) -> None:
        self._unfinished = self.shutbox.host.library.last_unfinished()
        resume = [Button("c", "Continue", "resume")] if self._unfinished else []
        more = (Button("o", "Options", "options"), Button("l", "Lab", "lab"))
        self.buttons.show((Button("enter", "Start", "start"), *resume, *more))
        game = self._unfinished
        waiting = f"Unfinished: {describe_game(game, self._rulebook.name_of(game.record.rules))}" if game else ""
        self.title_bar.show(Heading(waiting, "New game"))

    def on_descendant_focus(self) -> None:
        self.show_keys()

    def show_keys(self) -> None:
        if isinstance(self.focused, Input):  # The letters are busy spelling a name.
            self.key_bar.show((Button("enter", "Done with the name", "to_presets"), Button("^c", "Quit", "app.quit")))
        else:
            super().show_keys()

    def allows(self, action: str) -> bool:
        rules = {"resume": self._unfinished is not None, "delete_rules": self._preset.group == OWN_GROUP}
        return rules.get(action, True)

    @property
    def _preset(self) -> Preset:
        return self.presets.view.presets[self.presets.view.chosen]

    @property
    def _whole_plan(self) -> Plan:
        return replace(self.plan, players=self.seats.players, rules_name=self._name_of(self.plan.rules))

    def _name_of(self, rules: Rules) -> str:
        return self._rulebook.name_of(rules, self._preset.named)

    def on_preset_list_chosen(self, message: PresetList.Chosen) -> None:
        self._use(self._adjusted.get(message.preset.name, message.preset.rules))
        self.show_keys()

    def on_game_settings_changed(self, message: GameSettings.Changed) -> None:
        self.plan, self._line_by_line = message.plan, message.line_by_line
        self.shutbox.set_look(message.look)
        self._describe()

    def on_input_submitted(self, message: Input.Submitted) -> None:
        self.action_to_presets()

    def action_start(self) -> None:
        plan = self._whole_plan
        with self.explaining(ShutboxError):
            plan.check()
            (self.shutbox.play_line_by_line if self._line_by_line else self.shutbox.play)(plan)

    def action_resume(self) -> None:
        with self.explaining(ShutboxError):
            self.shutbox.resume(self.shutbox.host.resume())

    def action_history(self) -> None:
        from shutbox.tui.screens.history import HistoryScreen

        self.app.push_screen(HistoryScreen())

    def action_stats(self) -> None:
        from shutbox.tui.screens.stats import StatsScreen

        self.app.push_screen(StatsScreen(self.shutbox.host))

    def action_to_presets(self) -> None:
        self.presets.focus()

    def action_add_player(self) -> None:
        self.seats.add_seat()

    def action_options(self) -> None:
        from shutbox.tui.screens.options import OptionsScreen

        self.app.push_screen(OptionsScreen(self.plan.rules, self._name_of, self._use))

    def action_lab(self) -> None:
        from shutbox.tui.screens.lab import LabScreen

        self.app.push_screen(LabScreen(self._whole_plan, self.shutbox.host, self._use))

    def action_save_rules(self) -> None:
        from shutbox.tui.screens.naming import NameRules

        own_name = self._preset.name if self._preset.group == OWN_GROUP else None
        self.app.push_screen(NameRules(self._rulebook, self.plan.rules, own_name, self._relist))

    def action_delete_rules(self) -> None:
        from shutbox.tui.screens.confirm import Confirm

        name = self._preset.name

        def delete() -> None:
            with self.explaining(ShutboxError):
                self._rulebook.delete(name)
                self._relist("")

        self.app.push_screen(Confirm(f"Delete the rules {quoted(name)}? Games played by them stay.", "Delete", delete))

    def _relist(self, name: str) -> None:
        self._adjusted.clear()
        self.presets.show(_nearest(self._rulebook.presets, replace(self.plan, rules_name=name)))
        self._describe()
        self.show_keys()

    def action_help(self) -> None:
        from shutbox.tui.screens.help import HelpScreen

        self.app.push_screen(HelpScreen(self.plan.rules, self._name_of(self.plan.rules)))

    def _use(self, rules: Rules) -> None:
        self.plan = replace(self.plan, rules=rules)
        self._describe()
        self.settings.show(self.plan, self.shutbox.look)

    def _describe(self) -> None:
        rules, preset = self.plan.rules, self._preset
        self.preview.show(RackView(rules, rules.fresh_board))
        self._adjusted[preset.name] = rules
        is_preset = preset.rules == rules
        self.about.border_title = Content(self._name_of(rules))
        summary = Content.styled(f"{preset.summary}\n" if is_preset else "", "bold $accent")
        self.description.update(summary + rules_text(rules, between=" "))


def _nearest(presets: tuple[Preset, ...], plan: Plan) -> PresetsView:
    if plan.rules == presets[0].rules and plan.rules_name in ("", presets[0].name):  # Spares the first frame a search.
        return PresetsView(presets, 0)

    def distance(at: int) -> tuple[int, bool]:
        return len(differences(plan.rules, presets[at].rules)), not plan.rules_name.startswith(presets[at].name)

    return PresetsView(presets, min(range(len(presets)), key=distance))
