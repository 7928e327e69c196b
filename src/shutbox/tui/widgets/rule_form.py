"""A control for every rule option, made from the engine's own list of them."""

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import VerticalScroll
from textual.message import Message

from shutbox.engine.errors import InvalidRulesError
from shutbox.engine.rules import OPTIONS, Rules
from shutbox.engine.values import FrontTiles, Number, OneOf, SomeOf, YesOrNo
from shutbox.tui.widgets.bars import Line
from shutbox.tui.widgets.fields import Chips, Choice, Field, FieldView, NumberChoice

FOCUS_KEYS: list[BindingType] = [
    Binding("down", "app.focus_next", show=False),
    Binding("up", "app.focus_previous", show=False),
]


def option_view(key: str, rules: Rules, label_width: int = 14) -> FieldView:
    option, value = OPTIONS[key], rules[key]
    every_tile = tuple(range(1, rules.tiles + 1))
    choices: dict[object, str]
    match option.values:
        case YesOrNo(off, on):
            choices = {False: off, True: on}
        case OneOf(words):
            choices = dict(words.items())
        case SomeOf(kinds):
            choices = {kind: kind for kind in kinds}
        case FrontTiles():
            choices, value = {number: str(number) for number in every_tile}, value or every_tile
        case Number(usual=usual, optional=optional):
            numbers = {*((rules.start or every_tile) if key == "first-tile" else usual), value} - {None}
            choices = {None: "none"} if optional else {}
            choices.update({number: str(number) for number in sorted(numbers)})
    return FieldView(option.label, choices, value, label_width)


def option_field(key: str, rules: Rules, label_width: int = 14) -> Field:
    values = OPTIONS[key].values
    kind = Chips if isinstance(values, SomeOf | FrontTiles) else NumberChoice if isinstance(values, Number) else Choice
    return kind(key, option_view(key, rules, label_width))


class RuleForm(VerticalScroll, can_focus=False):
    BINDINGS = FOCUS_KEYS

    class Changed(Message):
        def __init__(self, rules: Rules) -> None:
            super().__init__()
            self.rules = rules

    class Explained(Message):
        """What the option in focus means, or why a change was refused."""

        def __init__(self, line: Line) -> None:
            super().__init__()
            self.line = line

    def __init__(self, rules: Rules) -> None:
        super().__init__(classes="panel")
        self.border_title = "Options"
        self.rules = rules

    def compose(self) -> ComposeResult:
        for key in OPTIONS:
            yield option_field(key, self.rules)

    def show(self, rules: Rules) -> None:
        self.rules = rules
        for field in self.query(Field):
            field.show(option_view(field.setting, rules))

    def on_descendant_focus(self, event: events.DescendantFocus) -> None:
        if isinstance(event.widget, Field):
            self.post_message(self.Explained(Line(OPTIONS[event.widget.setting].help, "muted")))

    def on_field_changed(self, message: Field.Changed) -> None:
        message.stop()
        try:
            self.show(self.rules.with_options({message.setting: message.value}))
        except InvalidRulesError as error:
            self.post_message(self.Explained(Line(str(error), "bad")))
            for field in self.query(NumberChoice):
                field.start_again()
        else:
            self.post_message(self.Explained(Line(OPTIONS[message.setting].help, "muted")))
            self.post_message(self.Changed(self.rules))
