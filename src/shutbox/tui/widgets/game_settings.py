"""The choices on the setup screen that are not players or presets."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from textual.app import ComposeResult
from textual.containers import VerticalScroll
from textual.message import Message

from shutbox.session.look import SKIN_NAMES, Look
from shutbox.session.plan import Plan
from shutbox.tui.widgets.fields import Choice, Field, FieldView
from shutbox.tui.widgets.rule_form import FOCUS_KEYS, option_view

_LABEL_WIDTH = 8
_RULES_IN_PLAIN_SIGHT = ("scoring", "alternate")


class GameSettings(VerticalScroll, can_focus=False):
    BINDINGS = FOCUS_KEYS

    class Changed(Message):
        def __init__(self, plan: Plan, look: Look, line_by_line: bool) -> None:
            super().__init__()
            self.plan, self.look, self.line_by_line = plan, look, line_by_line

    def __init__(self, plan: Plan, look: Look) -> None:
        super().__init__(classes="panel")
        self.border_title = "This game"
        self._plan, self._look, self._seed = plan, look, plan.seed
        self._line_by_line = False

    def _views(self) -> dict[str, FieldView]:
        plan, look = self._plan, self._look
        sources = {"game": "seeded" if self._seed is not None else "on screen", "real": "real dice", "daily": "daily"}
        views: dict[str, tuple[str, Mapping[Any, str], object]] = {
            "dice": ("Dice", sources, "real" if plan.real_dice else "daily" if plan.daily else "game"),
            "coach": ("Coach", {False: "off", True: "on"}, plan.coach),
            "skin": ("Skin", {name: name for name in SKIN_NAMES}, look.skin),
            "drawing": (
                "Drawing",
                {"full": "full", "ascii": "ASCII only", "plain": "plain lines"},
                "plain" if self._line_by_line else "ascii" if look.ascii else "full",
            ),
            "animation": ("Motion", {True: "on", False: "off"}, look.animation),
        }
        rules = {key: option_view(key, plan.rules, _LABEL_WIDTH) for key in _RULES_IN_PLAIN_SIGHT}
        return rules | {key: FieldView(*view, _LABEL_WIDTH) for key, view in views.items()}

    def compose(self) -> ComposeResult:
        for setting, view in self._views().items():
            yield Choice(setting, view)

    def show(self, plan: Plan, look: Look) -> None:
        self._plan, self._look = plan, look
        views = self._views()
        for field in self.query(Field):
            field.show(views[field.setting])

    def on_field_changed(self, message: Field.Changed) -> None:
        plan, look, value = self._plan, self._look, message.value
        match message.setting:
            case "dice":
                seed = self._seed if value == "game" else None
                plan = replace(plan, seed=seed, real_dice=value == "real", daily=value == "daily")
            case "coach":
                plan = replace(plan, coach=value)
            case "drawing":
                look, self._line_by_line = replace(look, ascii=value == "ascii"), value == "plain"
            case "skin" | "animation":
                look = replace(look, **{message.setting: value})
            case option:
                plan = replace(plan, rules=plan.rules.with_options({option: value}))
        self.show(plan, look)
        self.post_message(self.Changed(plan, look, self._line_by_line))
