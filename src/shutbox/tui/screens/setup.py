"""Who plays, and by which rules. Enter starts at any time."""

from dataclasses import replace

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, Vertical, VerticalScroll
from textual.content import Content
from textual.widgets import Input, Static

from shutbox.engine.errors import ShutboxError
from shutbox.engine.presets import PRESETS, Preset, differences, name_of
from shutbox.engine.rules import Rules
from shutbox.session.plan import Plan
from shutbox.tui.art.buttons import Button
from shutbox.tui.screens.page import QUIT, Page
from shutbox.tui.widgets.bars import ButtonRow, Heading
from shutbox.tui.widgets.fields import Field
from shutbox.tui.widgets.preset_list import PresetList, PresetsView
from shutbox.tui.widgets.rack import Rack, RackView
from shutbox.tui.widgets.rule_form import FOCUS_KEYS, option_field, option_view
from shutbox.tui.widgets.rules_text import rules_text
from shutbox.tui.widgets.seats import Seats

_IN_PLAIN_SIGHT = ("scoring", "alternate")
_LABEL_WIDTH = 8


class SetupScreen(Page):
    BINDINGS = [
        Binding("enter", "start", "Start"),
        Binding("tab", "app.focus_next", "Next"),
        Binding("plus,a", "add_player", "Add player", key_display="a"),
        Binding("o", "options", "Options"),
        Binding("escape", "to_presets", show=False),
        Binding("question_mark", "help", "Rules"),
        *FOCUS_KEYS,
        QUIT,
    ]

    def __init__(self, plan: Plan) -> None:
        super().__init__(Heading("", "New game"))
        self.plan = plan
        self.presets = PresetList(_nearest(tuple(PRESETS.values()), plan.rules))
        self.seats = Seats(plan.players)
        self.preview = Rack(RackView(plan.rules, plan.rules.fresh_board), id="preview")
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
                    with VerticalScroll(id="settings", classes="panel", can_focus=False) as settings:
                        settings.border_title = "This game"
                        for key in _IN_PLAIN_SIGHT:
                            yield option_field(key, self.plan.rules, _LABEL_WIDTH)
        yield ButtonRow((Button("enter", "Start", "start"), Button("o", "All options", "options")))

    def on_preset_list_chosen(self, message: PresetList.Chosen) -> None:
        self._use(message.preset.rules)

    def on_field_changed(self, message: Field.Changed) -> None:
        self._use(self.plan.rules.with_options({message.setting: message.value}))

    def on_input_submitted(self, message: Input.Submitted) -> None:
        if self.is_active:
            self.action_start()

    def action_start(self) -> None:
        plan = replace(self.plan, players=self.seats.players)
        try:
            plan.check()
        except ShutboxError as error:
            self.notify(str(error), severity="error", markup=False)
        else:
            self.shutbox.play(plan)

    def action_to_presets(self) -> None:
        self.presets.focus()

    def action_add_player(self) -> None:
        self.seats.add_seat()

    def action_options(self) -> None:
        from shutbox.tui.screens.options import OptionsScreen

        self.app.push_screen(OptionsScreen(self.plan.rules, self._use))

    def action_help(self) -> None:
        from shutbox.tui.screens.help import HelpScreen

        self.app.push_screen(HelpScreen(self.plan.rules))

    def _use(self, rules: Rules) -> None:
        self.plan = replace(self.plan, rules=rules)
        self._describe()
        for key in _IN_PLAIN_SIGHT:
            self.query_one(f"#field-{key}", Field).show(option_view(key, rules, _LABEL_WIDTH))

    def _describe(self) -> None:
        rules, view = self.plan.rules, self.presets.view
        preset = view.presets[view.chosen]
        self.preview.show(RackView(rules, rules.fresh_board))
        is_preset = preset.rules == rules
        self.about.border_title = Content(preset.name if is_preset else name_of(rules))
        summary = Content.styled(f"{preset.summary}\n" if is_preset else "", "bold $accent")
        self.description.update(summary + rules_text(rules, between=" "))


def _nearest(presets: tuple[Preset, ...], rules: Rules) -> PresetsView:
    if rules == presets[0].rules:
        return PresetsView(presets, 0)
    return PresetsView(presets, min(range(len(presets)), key=lambda at: len(differences(rules, presets[at].rules))))
