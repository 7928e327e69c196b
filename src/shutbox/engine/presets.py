"""Named rule sets."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cache, cached_property
from typing import Any, NamedTuple

from shutbox.engine.box_rules import MOVE_WORDS
from shutbox.engine.english import counted, did_you_mean, listed, quoted
from shutbox.engine.errors import InvalidRulesError, wrong_type
from shutbox.engine.rules import MATCH_FORMATS, OPTIONS, Rules
from shutbox.engine.values import spelling


class Named(NamedTuple):
    """A rule set with a name: that of a preset or of saved rules (`base`), and the options that differ from it."""

    base: str
    rules: Rules
    changes: tuple[str, ...] = ()

    @property
    def name(self) -> str:
        """The name in flags and JSON: `classic (tiles 11)`."""
        return _with_changes(self.base, [_as_flag(key, self.rules[key]) for key in self.changes])

    @property
    def title(self) -> str:
        """The name on screens: `Classic (11 tiles)`. Saved rules go by their own name."""
        for practice in SKILLS.values():
            if self.changes and practice.rules == self.rules:
                return practice.base
        return _with_changes(_TITLES.get(self.base, self.base), self._changes_in_words())

    def changed_to(self, rules: Rules) -> "Named":
        """Other rules, named after these."""
        return Named(self.base, rules, tuple(differences(rules, self.rules)))

    def _changes_in_words(self) -> list[str]:
        # "3 rounds" says all that is needed: it does not have to be followed by "no knockout".
        unsaid = [key for key in MATCH_FORMATS if not self.rules[key]]
        keys = [key for key in self.changes if key not in unsaid]
        words = [_in_words(key, self.rules[key]) for key in keys]
        return [*words, "one round"] if len(unsaid) == len(MATCH_FORMATS) and len(keys) < len(self.changes) else words


def _with_changes(name: str, changes: list[str]) -> str:
    return f"{name} ({'; '.join(changes)})" if changes else name


@dataclass(frozen=True)
class Preset:
    """A rule set that is offered by name, declared as its `changes` from the classic game."""

    name: str
    group: str
    summary: str
    changes: Mapping[str, object]

    @cached_property
    def rules(self) -> Rules:
        return Rules().with_options(self.changes)

    @property
    def title(self) -> str:
        """The preset's name in a menu. Saved rules go by their own name."""
        return _TITLES.get(self.name, self.name)

    @property
    def skill_note(self) -> str:
        """A few words for rules in which thought counts for unusually much or little, as `shutbox compare` finds."""
        if self.name in _REWARD_THOUGHT:
            return "Rewards thought."
        return "Mostly luck." if self.name in _MOSTLY_LUCK else ""

    @property
    def label(self) -> str:
        """The title with the name that flags take, as in `Twelve tiles (full-house)`, unless they are spelt alike."""
        return self.title if spelling(self.title) == spelling(self.name) else f"{self.title} ({self.name})"

    @property
    def is_featured(self) -> bool:
        """Whether it is among the few that are offered first."""
        return self.name in _FEATURED

    @property
    def named(self) -> Named:
        return Named(self.name, self.rules)


_CLASSROOM = {"tiles": 12, "one-die": "never", "shut-wins": False}
_MATCHING = {**_CLASSROOM, "moves": "faces", "doubles-end": True}

_GROUPS: dict[str, list[tuple[str, str, Mapping[str, object]]]] = {
    "Family": [
        ("classic", "Shut tiles that add up to the roll. Low score wins.", {}),
        ("full-house", "The classic game on twelve tiles.", {"tiles": 12}),
        ("ten-tiles", "Ten tiles, like the wooden board for four.", {"tiles": 10}),
        ("kids", "Add the dice, or just match them.", {"moves": "split, faces", "shut-wins": False}),
        ("max-two", "No more than two tiles a roll.", {"max-tiles": 2}),
        ("exact-die", "A single die shuts only its own tile.", {"one-die-exact": True}),
        ("unlucky-seven", "Roll a 7 and your turn is over.", {"unlucky-seven": True}),
        ("take-turns", "A box each; the dice move on after every roll.", {"alternate": True}),
        ("race", "A miss only passes the dice. First to shut wins.", {"race": True, "alternate": True}),
        ("all-together", "Ten tiles each, and one roll serves everybody.", {"tiles": 10, "shared-roll": "after-first"}),
        ("first-to-200", "The tiles that you shut are points. Get to 200.", {"target": 200}),
        ("knockout", "Round after round; reach 45 and you are out.", {"knockout": 45}),
    ],
    "Classroom": [
        ("match-the-dice", "Find the numbers that the dice show.", _MATCHING),
        ("add-or-subtract", "Match both dice, add them or subtract.", {**_CLASSROOM, "moves": "pair, sum, difference"}),
        ("pass-the-dice", "Match the dice; a dead roll is passed on.", {**_MATCHING, "pass-dice": True}),
        ("any-total", "Number bonds on twelve tiles.", _CLASSROOM),
        ("multiply", "Add the dice or multiply them.", {**_CLASSROOM, "moves": "split, product"}),
        ("product-only", "Multiply the dice, then split the answer.", {**_CLASSROOM, "moves": "product"}),
    ],
    "More": [
        ("two-rows", "A second row hides behind the first.", {"rows": 2, "one-die": "low-total"}),
        ("thai", "One tile a roll: a die, or the total.", {"one-die": "never", "moves": "faces, sum", "max-tiles": 1}),
        ("two-to-go", "The first move must shut the 2.", {"first-tile": 2}),
        ("three-down", "Tiles 1, 2 and 3 start shut.", {"start": "4-9"}),
        ("tournament", "Rounds until someone reaches 100.", {"until": 100}),
    ],
}

_OWN_TITLES = {
    "full-house": "Twelve tiles",
    "kids": "For little ones",
    "max-two": "Two tiles at most",
    "multiply": "Add or multiply",
    "product-only": "Times tables",
    "thai": "Thai style",
}
"""Any other preset's title is its name in words."""
_FEATURED = {
    *("classic", "full-house", "kids", "take-turns"),
    *("race", "all-together", "first-to-200", "knockout", "two-rows"),
}
_REWARD_THOUGHT = ("kids", "multiply", "product-only", "two-rows", "thai")
_MOSTLY_LUCK = ("unlucky-seven", "match-the-dice", "pass-the-dice", "three-down")

_ONE_DIE_WORDS = {
    "high-shut": "one die once 7 and up are shut",
    "low-total": "one die once 6 or less is left",
    "under-six": "one die once 5 or less is left",
    "only-one": "one die for the last 1",
    "never": "always two dice",
    "always": "one die at any time",
}
_SHARED_ROLL_WORDS = {
    "none": "own rolls",
    "always": "every roll shared",
    "after-first": "rolls shared after the first",
}
_CHANGE_WORDS: dict[str, Callable[[Any], str]] = {
    "tiles": lambda number: f"{number} tiles",
    "rows": lambda number: counted(number, "row"),
    "start": lambda tiles: f"only {listed(tiles)} open" if tiles else "every tile open",
    "moves": lambda kinds: listed([MOVE_WORDS[kind] for kind in kinds], "or"),
    "max-tiles": lambda most: f"at most {counted(most, 'tile')} a roll" if most else "any number of tiles a roll",
    "first-tile": lambda tile: f"the {tile} goes first" if tile else "any tile goes first",
    "one-die": lambda when: _ONE_DIE_WORDS[when],
    "one-die-forced": lambda on: "one die is a must" if on else "one die is a choice",
    "one-die-exact": lambda on: "one die shuts its own tile" if on else "one die shuts as usual",
    "unlucky-seven": lambda on: "a 7 ends the turn" if on else "a 7 is safe",
    "doubles-end": lambda on: "a double ends the turn" if on else "doubles are safe",
    "pass-dice": lambda on: "dice are passed on" if on else "dice are not passed on",
    "scoring": lambda way: f"scored by {'adding up' if way == 'sum' else way}",
    "alternate": lambda on: "a roll each in turn" if on else "whole turns",
    "shared-roll": lambda when: _SHARED_ROLL_WORDS[when],
    "race": lambda on: "a race" if on else "no race",
    "rounds": lambda number: counted(number, "round"),
    "knockout": lambda total: f"out at {total}",
    "until": lambda total: f"play to {total}",
    "target": lambda total: f"first to {total}",
    "shut-doubles": lambda on: "a shut box doubles" if on else "no doubling",
    "shut-wins": lambda on: "a shut box wins" if on else "a shut box scores 0",
    "roll-off": lambda on: "highest roll starts" if on else "first name starts",
}
"""How a title words a change to each option. An option that is not listed is shown as its flag."""

PRESETS = {
    name: Preset(name, group, summary, changes)
    for group, members in _GROUPS.items()
    for name, summary, changes in members
}

_TITLES = {name: name.replace("-", " ").capitalize() for name in PRESETS} | _OWN_TITLES

CLASSIC = PRESETS["classic"].named

OTHER_NAMES = {"double-shutter": "two-rows", "jackpot": "thai"}
OTHER_NAMES |= {spelling(title): name for name, title in _OWN_TITLES.items()}
"""Other names that are accepted for a preset, its title among them. Saved rules of the same name win."""

RESERVED_NAMES = PRESETS.keys() - {"ten-tiles", "race", "all-together", "first-to-200"}
"""The names that saved rules cannot take. People may have saved a "Race" before there was such a preset."""


def presets() -> tuple[str, ...]:
    """The presets' names, in the order that the game lists them."""
    return tuple(PRESETS)


def find_preset(name: str) -> Preset | None:
    """The preset with this name or other name, in any letter case."""
    key = spelling(name)
    return PRESETS.get(OTHER_NAMES.get(key, key))


def preset(name: str) -> Rules:
    """The rules of a preset, named in any letter case."""
    if not isinstance(name, str):
        raise InvalidRulesError(str(wrong_type("A preset's name is a string", name)))
    if found := find_preset(name):
        return found.rules
    guess = did_you_mean(spelling(name), [*PRESETS, *OTHER_NAMES])
    raise InvalidRulesError(f"{quoted(name)} is not a preset.{guess}\nThe presets are {', '.join(PRESETS)}.")


def as_rules(given: Rules | str | None) -> Rules:
    """What the API takes for rules: `Rules`, a preset's name, or None for the classic game."""
    if given is None:
        return Rules()
    if isinstance(given, str):
        return preset(given)
    if not isinstance(given, Rules):
        raise wrong_type('Rules are a Rules or a preset\'s name such as "classic"', given)
    return given


def differences(rules: Rules, base: Rules) -> list[str]:
    return [key for key in OPTIONS if rules[key] != base[key]]


def _in_words(key: str, value: object) -> str:
    return _CHANGE_WORDS[key](value) if key in _CHANGE_WORDS else _as_flag(key, value)


def _as_flag(key: str, value: object) -> str:
    if value is True:
        return key
    if not value:
        return f"no {key}"
    return f"{key} {','.join(map(str, value)) if isinstance(value, tuple) else value}"


@cache
def named_after_preset(rules: Rules, among: tuple[Named, ...] = ()) -> Named:
    """The rules under the name of the nearest of these rule sets, or of the presets. Among equals, the first."""

    def distance(candidate: Named) -> tuple[int, bool]:
        # "Take turns (10 tiles)" says more than "Ten tiles (a roll each in turn)".
        is_only_a_size = differences(candidate.rules, CLASSIC.rules) == ["tiles"]
        return len(differences(rules, candidate.rules)), is_only_a_size

    return min(among or [one.named for one in PRESETS.values()], key=distance).changed_to(rules)


def _practice(title: str, preset: str, changes: Mapping[str, object]) -> Named:
    return Named(f"{title} practice", PRESETS[preset].rules.with_options(changes))


# Tiles that no roll could shut are left out, and where a turn is only a few rolls long there are several rounds.
SKILLS = {
    "counting": _practice("Counting", "match-the-dice", {"tiles": 6, "rounds": 3, "doubles-end": False}),
    "adding": _practice("Adding", "any-total", {"moves": "sum", "start": "2-12", "rounds": 3}),
    "subtracting": _practice(
        "Subtracting", "any-total", {"moves": "difference", "tiles": 6, "start": "1-5", "rounds": 5}
    ),
    "number-bonds": _practice("Number bonds", "any-total", {}),
    "times-tables": _practice("Times tables", "product-only", {}),
}
"""Things to practise, from the easiest up, each with rules under which the moves need it."""
