"""A whole rule set: the rules of a box, and the options for the match, which make its flow and its contest."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, fields, replace
from functools import cached_property
from typing import Any

from shutbox.engine.box_rules import BoxRules
from shutbox.engine.contest import Contest, FirstTo, Knockout, Until
from shutbox.engine.english import did_you_mean, listed, quoted
from shutbox.engine.errors import InvalidRulesError, ShutboxError, native, wrong_type
from shutbox.engine.flow import Flow, RollEach, SharedRoll
from shutbox.engine.measure import LEFT_OPEN, ROLLS, SCORE, Measure
from shutbox.engine.moves import dice_with_a_move
from shutbox.engine.options import RuleOption, Topic, option
from shutbox.engine.scoring import score
from shutbox.engine.values import Number, OneOf, YesOrNo, spelling

MATCH_FORMATS = ("rounds", "knockout", "until", "target")
"""The options that make a game longer than one round. At most one is set."""
_LIMITS = (10, 20, 30, 45, 50, 75, 100, 150, 200, 500, 1000, 10_000, 100_000, 1_000_000)


def _describe_shared_roll(rules: Rules) -> str:
    if not rules.shares_rolls:
        return ""
    opening = "Each rolls once for themselves. After that, take" if rules.flow.opens_alone else "Take"
    return f"Everyone has their own box. {opening} it in turn to roll two dice, and everyone uses that roll."


def _describe_race(rules: Rules) -> str:
    when = "with the roll that shuts a box, once everyone has had it" if rules.shares_rolls else "when a box is shut"
    return f"It is a race: a roll with no move leaves your box as it is. The race ends {when}." if rules.race else ""


def _describe_rounds(rules: Rules) -> str:
    if rules.is_one_round:
        is_last_resort = rules.race and rules.shut_wins
        return "If no box can ever move again, the lowest score wins." if is_last_resort else "The lowest score wins."
    return f"Play {rules.rounds} rounds. The lowest total wins." if rules.rounds else ""


def _describe_shut_box(rules: Rules) -> str:
    if not rules.shutting_wins:
        return "" if rules.target else "Shut every tile and you score 0."
    if rules.shares_rolls:
        return "Shut every tile and you win, with anyone who does so on the same roll."
    return "Shut every tile and you win on the spot."


@dataclass(frozen=True, kw_only=True)
class Rules(BoxRules):
    """Any valid combination of options. `Rules()` is the classic game."""

    alternate: bool = option(
        False,
        Topic.TURNS,
        "Turns",
        YesOrNo("whole turns", "roll by roll"),
        "Everyone has a box of their own, and the dice move on after every roll.",
        lambda rules: (
            rules.alternate
            and not rules.shares_rolls
            and "Everyone has their own box, and the dice move on after every roll."
        ),
    )
    shared_roll: str = option(
        "none",
        Topic.TURNS,
        "One roll for all",
        OneOf({"none": "no", "always": "always", "after-first": "after the first"}, {"false": "none", "off": "none"}),
        "One roll of two dice serves everybody: always, or once each has had a roll of their own.",
        _describe_shared_roll,
    )
    pass_dice: bool = option(
        False,
        Topic.TURNS,
        "Pass the dice",
        YesOrNo(),
        "The next player may take a two-dice roll that had no move.",
        lambda rules: (
            rules.flow.passes_dice and "If your two dice have no move, the next player may take them as their roll."
        ),
    )
    race: bool = option(
        False,
        Topic.WINNING,
        "Race",
        YesOrNo("no", "first to shut"),
        "A roll with no move only passes the dice, and the first to shut the box ends the round.",
        _describe_race,
    )
    rounds: int | None = option(
        None,
        Topic.WINNING,
        "Rounds",
        Number(1, 1000, (2, 3, 4, 5, 6, 8, 10, 20, 50, 100, 1000)),
        "Play this many rounds; the lowest total wins.",
        _describe_rounds,
    )
    knockout: int | None = option(
        None,
        Topic.WINNING,
        "Knockout at",
        Number(1, None, _LIMITS),
        "After each round, whoever has this total or more is out.",
        lambda rules: (
            rules.knockout and f"After each round, a total of {rules.knockout} or more is out. The last one in wins."
        ),
    )
    until: int | None = option(
        None,
        Topic.WINNING,
        "Play until",
        Number(1, None, _LIMITS),
        "Play rounds until somebody has this total; the lowest total wins.",
        lambda rules: rules.until and f"Play rounds until a total reaches {rules.until}. The lowest total wins.",
    )
    target: int | None = option(
        None,
        Topic.WINNING,
        "First to",
        Number(1, None, _LIMITS),
        "Shut tiles earn points. After the round in which a total reaches this, the highest wins.",
        lambda rules: (
            rules.target
            and f"You earn the tiles that you shut: {score(rules, rules.fresh_board)} points less your score. "
            f"Play rounds until a total reaches {rules.target}. The highest total wins."
        ),
    )
    shut_wins: bool = option(
        True,
        Topic.WINNING,
        "Shut box wins",
        YesOrNo("never", "in one round"),
        "In a one-round game, shutting the box wins on the spot.",
        _describe_shut_box,
    )
    shut_doubles: bool = option(
        False,
        Topic.WINNING,
        "Shut box doubles",
        YesOrNo(),
        "Shutting the box doubles the others' points for that round; with a target, your own.",
        lambda rules: (
            rules.shut_doubles
            and ("A shut box earns double." if rules.target else "If anyone shuts the box, the others' scores double.")
        ),
    )
    roll_off: bool = option(
        True,
        Topic.TURNS,
        "Who starts",
        YesOrNo("first name", "highest roll"),
        "A roll-off decides who starts; without it the first name does.",
        lambda rules: "The highest roll starts." if rules.roll_off else "The first player named starts.",
    )

    def __post_init__(self) -> None:
        # Reading each value here gives equal rule sets equal fields, however they were written.
        for key, declared in OPTIONS.items():
            try:
                object.__setattr__(self, _attribute(key), declared.values.read(native(self[key])))
            except ShutboxError as error:
                raise InvalidRulesError(f"{key}: {error}") from None
        if clash := self._clash():
            raise InvalidRulesError(clash)
        if self.start and len(self.start) == self.tiles:
            object.__setattr__(self, "start", None)
        # This comes last, because moves are cached by their rules, whose fields must then stay as they are.
        if self.target and not dice_with_a_move(self, self.fresh_board):
            raise InvalidRulesError("target can never be reached: under these rules no roll has a first move.")

    def _clash(self) -> str | None:
        if len(formats := [key for key in MATCH_FORMATS if self[key]]) > 1:
            return f"{listed(formats)} do not go together. Choose one of them."
        if self.target and self.scoring == "digits":
            return "target does not go with digits scoring. Score by sum or by count."
        return super()._clash()

    def __getitem__(self, key: str) -> Any:
        return getattr(self, _attribute(key))

    def with_options(self, options: Mapping[str, object]) -> Rules:
        """These rules with some options changed. A match format replaces the one that these rules have."""
        if not hasattr(options, "items"):
            raise wrong_type('Options are a mapping such as {"tiles": 12}', options)
        changes: dict[str, Any] = {option_key(key): value for key, value in options.items()}
        if any(getattr(Rules(**{key: changes[key]}), key) for key in MATCH_FORMATS if key in changes):
            changes = dict.fromkeys(MATCH_FORMATS) | changes
        return replace(self, **{_attribute(key): value for key, value in changes.items()})

    def options(self) -> dict[str, Any]:
        """Every option under its public name, ready for JSON."""
        return {key: list(self[key]) if isinstance(self[key], tuple) else self[key] for key in OPTIONS}

    def changed_options(self) -> dict[str, Any]:
        """Only what differs from classic, so the answer stays the same when later releases add options."""
        return {key: value for key, value in self.options().items() if self[key] != getattr(Rules, _attribute(key))}

    @cached_property
    def match_options(self) -> frozenset[str]:
        """The names of the options about the match that differ from classic."""
        return frozenset(key for key in self.changed_options() if OPTIONS[key].topic.is_about_match)

    @cached_property
    def flow(self) -> Flow:
        """Whose go it is after each roll."""
        if self.shares_rolls:
            return SharedRoll(self.race, opens_alone=self.shared_roll == "after-first")
        return (RollEach if self.alternate else Flow)(self.race, self.pass_dice)

    @cached_property
    def contest(self) -> Contest:
        """What the boxes add up to, and who wins."""
        doubles = self.shut_doubles
        if self.target:
            return FirstTo(self.target, score(self, self.fresh_board), doubles=doubles)
        if self.knockout:
            return Knockout(self.knockout, doubles=doubles)
        return Until(self.until, doubles=doubles) if self.until else Contest(self.rounds or 1, doubles=doubles)

    @property
    def measure(self) -> Measure:
        """What best play keeps low in a box by itself."""
        return ROLLS if self.race else LEFT_OPEN if self.target else SCORE

    @property
    def shares_rolls(self) -> bool:
        return self.shared_roll != "none"

    @property
    def one_die_when(self) -> str:
        """A shared roll has to suit every box, so it always has two dice."""
        return "never" if self.shares_rolls else self.one_die

    @property
    def is_one_round(self) -> bool:
        """Whether everyone has just one turn."""
        return self.contest.last_round == 1

    @property
    def shutting_wins(self) -> bool:
        """Whether a shut box ends the game on the spot, which it can only in a game of one round."""
        return self.shut_wins and self.is_one_round


def _attribute(key: str) -> str:
    return key.replace("-", "_")


OPTIONS: dict[str, RuleOption] = {spelling(declared.name): declared.metadata["option"] for declared in fields(Rules)}
"""Every option by its public name, in the order declared."""


def option_key(written: str, also: tuple[str, ...] = ()) -> str:
    """The option that `written` names, in any case and with `_` or `-`."""
    key = spelling(written)
    if key not in (known := (*also, *OPTIONS)):
        advice = did_you_mean(key, known) or f" The options are {listed(known)}."
        raise InvalidRulesError(f"{quoted(written)} is not an option.{advice}")
    return key
