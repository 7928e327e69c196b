"""The form that edits a rule set. It has a row for each of the engine's rule options."""

from collections.abc import Callable, Sequence

from textual import on
from textual.widgets import OptionList

from shutbox.engine.errors import InvalidRulesError
from shutbox.engine.rules import OPTIONS, Rules
from shutbox.engine.values import FrontTiles, Number, OneOf, SomeOf, YesOrNo
from shutbox.tui.kit.settings_list import SettingsList
from shutbox.tui.kit.views import Line, Setting

_NONE_TICKED = {
    "moves": "Not changed: a game needs at least one kind of move.",
    "start": "Not changed: a box needs at least one open tile.",
}


class RuleForm(SettingsList):
    """Edits a rule set, and refuses a change that would make it invalid.

    `use` gets the rules after each change. `explain` gets what the option under the cursor means, or a refusal.
    """

    def __init__(
        self,
        rules: Rules,
        keys: Sequence[str],
        use: Callable[[Rules], None],
        explain: Callable[[Line], None],
        *,
        is_grouped: bool = False,
    ) -> None:
        self._is_grouped = is_grouped
        super().__init__(self._settings_for(rules, keys), title="Options")
        self.rules, self._use, self._explain = rules, use, explain

    def show(self, rules: Rules, keys: Sequence[str] = ()) -> None:
        """Show these rules in place of the present ones, and with `keys`, those options in place of the present."""
        shown = [setting.name for setting in self.settings]
        keys, under_cursor = list(keys or shown), self.setting.name
        self.rules = rules
        with self.prevent(OptionList.OptionHighlighted):
            self.settings = self._settings_for(rules, keys)
            if keys != shown:
                self.highlighted = keys.index(under_cursor) if under_cursor in keys else 0

    def _settings_for(self, rules: Rules, keys: Sequence[str]) -> list[Setting]:
        groups = {key: OPTIONS[key].topic.value if self._is_grouped else "" for key in keys}
        return [option_setting(key, rules)._replace(group=group) for key, group in groups.items()]

    @on(OptionList.OptionHighlighted)
    def _explain_option(self) -> None:
        self._explain(Line(OPTIONS[self.setting.name].help, "muted"))

    @on(SettingsList.Changed)
    def _change_option(self, message: SettingsList.Changed) -> None:
        message.stop()
        if message.value == ():
            self._explain(Line(_NONE_TICKED[message.name], "bad"))
            return
        try:
            self.show(self.rules.with_options({message.name: message.value}))
        except InvalidRulesError as error:
            self._explain(Line(str(error), "bad"))
            self.forget_digits()
        else:
            self._explain_option()
            self._use(self.rules)


def option_setting(key: str, rules: Rules) -> Setting:
    option, value = OPTIONS[key], rules[key]
    every_tile = tuple(range(1, rules.tiles + 1))
    match option.values:
        case YesOrNo(off, on):
            return Setting(key, option.label, {False: off, True: on}, value)
        case OneOf(words):
            return Setting(key, option.label, words, value)
        case SomeOf(kinds):
            return Setting(key, option.label, kinds, value, is_several=True)
        case FrontTiles():
            tiles = {number: str(number) for number in every_tile}
            return Setting(key, option.label, tiles, value or every_tile, is_several=True)
        case Number(usual=usual, optional=optional):
            offered = (rules.start or every_tile) if key == "first-tile" else usual
            choices: dict[int | None, str] = {None: "none"} if optional else {}
            choices.update({number: str(number) for number in sorted({*offered, value} - {None})})
            return Setting(key, option.label, choices, value, is_number=True)
