"""A rule option as a row of settings."""

from shutbox.engine.rules import OPTIONS, Rules
from shutbox.engine.values import FrontTiles, Number, OneOf, SomeOf, YesOrNo
from shutbox.tui.kit.views import Setting


def option_setting(key: str, rules: Rules) -> Setting:
    """The option with this key, at its value in these rules."""
    option, value = OPTIONS[key], rules[key]
    every_tile = tuple(range(1, rules.tiles + 1))
    match option.values:
        case YesOrNo(off, on):
            return Setting(key, option.label, {False: off, True: on}, value)
        case OneOf(words):
            return Setting(key, option.label, words, value)
        case SomeOf(kinds):
            return Setting(key, option.label, {kind: kind for kind in kinds}, value, is_several=True)
        case FrontTiles():
            tiles = {number: str(number) for number in every_tile}
            return Setting(key, option.label, tiles, value or every_tile, is_several=True)
        case Number(usual=usual, optional=optional):
            offered = (rules.start or every_tile) if key == "first-tile" else usual
            choices: dict[int | None, str] = {None: "none"} if optional else {}
            choices.update({number: str(number) for number in sorted({*offered, value} - {None})})
            return Setting(key, option.label, choices, value, is_number=True)
