"""A rule set. Each option is declared here once; its flag, file key, control and sentence all follow from that."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, fields, replace
from enum import Enum, auto
from functools import cached_property
from typing import Any, TypeVar

from shutbox.engine.contest import Contest, Knockout, Until
from shutbox.engine.english import counted, did_you_mean, listed, quoted
from shutbox.engine.errors import InvalidRulesError, ShutboxError, native, wrong_type
from shutbox.engine.flow import Flow, RollEach
from shutbox.engine.tiles import FRONT_ROW, Tiles, front, up_to
from shutbox.engine.values import FrontTiles, Number, OneOf, SomeOf, ValueKind, YesOrNo, spelling

T = TypeVar("T")

MATCH_FORMATS = ("rounds", "knockout", "until")
"""The options that make a game longer than one round. At most one is set."""
MOST_TILES_IN_TWO_ROWS = 9

_MOVE_KINDS = {
    "split": "any tiles that add up to the total",
    "faces": "the number on either die, or both",
    "pair": "the numbers on both dice together",
    "sum": "the one tile that is the total",
    "difference": "the one tile that is the big die take away the small die",
    "product": "any tiles that add up to one die times the other",
}
MOVE_WORDS = {
    "split": "add up",
    "faces": "match a die",
    "pair": "match both dice",
    "sum": "one tile for the total",
    "difference": "subtract",
    "product": "multiply",
}
"""What screens call each kind of move."""
_ONE_DIE_WHEN = {
    "high-shut": "Once every tile above 6 is shut, you",
    "low-total": "Once the {which} tiles add up to 6 or less, you",
    "always": "On every roll you",
}
SCORINGS = {
    "sum": "Add up the open tiles for your score: 1, 3 and 4 score 8.",
    "digits": "Read the open tiles as one number for your score: 1, 3 and 4 score 134.",
    "count": "Count the open tiles for your score: 1, 3 and 4 score 3.",
}
"""Each way to score, with its sentence."""
_LIMITS = (10, 20, 30, 45, 50, 75, 100, 150, 200, 500, 1000, 10_000, 100_000, 1_000_000)


class Scope(Enum):
    TURN = auto()
    """One player's turn. The solver follows such an option by itself, through the engine's moves and scores."""
    MATCH = auto()
    """How turns and players are linked. The solvers for the chance to win refuse any that they do not know."""


@dataclass(frozen=True)
class RuleOption:
    """One option's declaration: its scope, label, valid values, help and sentence."""

    scope: Scope
    label: str
    values: ValueKind
    help: str
    sentence: Callable[[Rules], str | bool | int | None]
    """What the option adds to the rules in plain English; anything false when it adds nothing."""


def _option(default: T, scope: Scope, label: str, values: ValueKind, help: str, sentence: Callable[[Rules], Any]) -> T:
    return field(default=default, metadata={"option": RuleOption(scope, label, values, help, sentence)})


def _describe_moves(rules: Rules) -> str:
    wording = dict(_MOVE_KINDS)
    if rules.max_tiles == 1:
        wording["faces"] = "the number on either die"
    ways = "; or ".join(wording[kind] for kind in rules.moves)
    return f"Roll the dice, then shut {ways}."


def _describe_one_die(rules: Rules) -> str:
    if rules.one_die == "never":
        return ""
    when = _ONE_DIE_WHEN[rules.one_die].format(which="open" if rules.rows == 1 else "uncovered")
    return f"{when} {'must' if rules.one_die_forced else 'may'} roll just one die."


def _describe_single_die(rules: Rules) -> str:
    if rules.one_die == "never" or (rules.moves == ("split",) and not rules.one_die_exact):
        return ""
    return f"One die shuts {'any tiles that add up to it' if rules.splits_one_die else 'only the tile that it shows'}."


@dataclass(frozen=True, kw_only=True)
class Rules:
    """Any valid combination of options. `Rules()` is the classic game."""

    tiles: int = _option(
        9,
        Scope.TURN,
        "Tiles",
        Number(6, 12, tuple(range(6, 13)), optional=False),
        "The box has the tiles 1 to this number.",
        lambda rules: f"The box has tiles 1 to {rules.tiles}.",
    )
    rows: int = _option(
        1,
        Scope.TURN,
        "Rows",
        Number(1, 2, (1, 2), optional=False),
        "With 2, a second row stands behind the first.",
        lambda rules: (
            rules.rows == 2
            and f"A second row runs the other way behind them: the back {rules.tiles}, written {rules.tiles}b, is "
            "behind the 1. Shut a back tile after the tile in front of it, or together with it."
        ),
    )
    start: tuple[int, ...] | None = _option(
        None,
        Scope.TURN,
        "Start open",
        FrontTiles(),
        "The tiles that a fresh box has open.",
        lambda rules: rules.start and f"You start with only {listed(rules.start)} open.",
    )
    moves: tuple[str, ...] = _option(
        ("split",),
        Scope.TURN,
        "Moves",
        SomeOf(MOVE_WORDS),
        "The kinds of move that a roll allows.",
        _describe_moves,
    )
    max_tiles: int | None = _option(
        None,
        Scope.TURN,
        "Most at once",
        Number(1, None, (1, 2, 3, 4, 5)),
        "No move shuts more tiles than this.",
        lambda rules: rules.max_tiles and f"Shut no more than {counted(rules.max_tiles, 'tile')} at a time.",
    )
    first_tile: int | None = _option(
        None,
        Scope.TURN,
        "First tile",
        Number(1, 12, tuple(range(1, 13))),
        "The first move on a fresh box must include this tile.",
        lambda rules: rules.first_tile and f"Your first move must shut the {rules.first_tile}.",
    )
    one_die: str = _option(
        "high-shut",
        Scope.TURN,
        "One die",
        OneOf({"high-shut": "7 and up shut", "low-total": "total 6 or less", "never": "never", "always": "always"}),
        "When one die may be rolled in place of two.",
        _describe_one_die,
    )
    one_die_forced: bool = _option(
        False,
        Scope.TURN,
        "One die is",
        YesOrNo("a choice", "a must"),
        "Where one die is allowed, it is required.",
        lambda rules: None,  # The sentence of one-die says "may" or "must".
    )
    one_die_exact: bool = _option(
        False,
        Scope.TURN,
        "One die shuts",
        YesOrNo("as usual", "its own tile"),
        "A single die shuts only the tile that it shows.",
        _describe_single_die,
    )
    unlucky_seven: bool = _option(
        False,
        Scope.TURN,
        "Unlucky 7",
        YesOrNo(),
        "Two dice that total 7 end the turn at once.",
        lambda rules: rules.unlucky_seven and "Two dice that make 7 end your turn at once.",
    )
    doubles_end: bool = _option(
        False,
        Scope.TURN,
        "Doubles end",
        YesOrNo(),
        "A double ends the turn at once.",
        lambda rules: rules.doubles_end and "A double ends your turn at once.",
    )
    pass_dice: bool = _option(
        False,
        Scope.MATCH,
        "Pass the dice",
        YesOrNo(),
        "The next player may take a two-dice roll that had no move.",
        lambda rules: rules.pass_dice and "If your two dice have no move, the next player may take them as their roll.",
    )
    scoring: str = _option(
        "sum",
        Scope.TURN,
        "Scoring",
        OneOf(
            {"sum": "add up", "digits": "digits", "count": "count"},
            {"golf": "sum", "digital": "digits", "missionary": "count"},
        ),
        "How open tiles score: 1, 3 and 4 make 8 by sum, 134 by digits, 3 by count.",
        lambda rules: (
            "Add up the open tiles for your score. Front tiles count double."
            if (rules.rows, rules.scoring) == (2, "sum")
            else SCORINGS[rules.scoring]
        ),
    )
    alternate: bool = _option(
        False,
        Scope.MATCH,
        "Turns",
        YesOrNo("whole turns", "roll by roll"),
        "Everyone has a box of their own, and the dice move on after every roll.",
        lambda rules: rules.alternate and "Everyone has their own box, and the dice move on after every roll.",
    )
    rounds: int | None = _option(
        None,
        Scope.MATCH,
        "Rounds",
        Number(1, 1000, (2, 3, 4, 5, 6, 8, 10, 20, 50, 100, 1000)),
        "Play this many rounds; the lowest total wins.",
        lambda rules: (
            "The lowest score wins."
            if rules.is_one_round
            else rules.rounds and f"Play {rules.rounds} rounds. The lowest total wins."
        ),
    )
    knockout: int | None = _option(
        None,
        Scope.MATCH,
        "Knockout at",
        Number(1, None, _LIMITS),
        "After each round, whoever has this total or more is out.",
        lambda rules: (
            rules.knockout and f"After each round, a total of {rules.knockout} or more is out. The last one in wins."
        ),
    )
    until: int | None = _option(
        None,
        Scope.MATCH,
        "Play until",
        Number(1, None, _LIMITS),
        "Play rounds until somebody has this total; the lowest total wins.",
        lambda rules: rules.until and f"Play rounds until a total reaches {rules.until}. The lowest total wins.",
    )
    shut_wins: bool = _option(
        True,
        Scope.MATCH,
        "Shut box wins",
        YesOrNo("never", "in one round"),
        "In a one-round game, shutting the box wins on the spot.",
        lambda rules: (
            "Shut every tile and you win on the spot." if rules.shutting_wins else "Shut every tile and you score 0."
        ),
    )
    roll_off: bool = _option(
        True,
        Scope.MATCH,
        "Who starts",
        YesOrNo("first name", "highest roll"),
        "A roll-off decides who starts; without it the first name does.",
        lambda rules: "The highest roll starts." if rules.roll_off else "The first player named starts.",
    )

    def __post_init__(self) -> None:
        # Reading each value here gives equal rule sets equal fields, however they were written.
        for key, option in OPTIONS.items():
            try:
                object.__setattr__(self, _attribute(key), option.values.read(native(self[key])))
            except ShutboxError as error:
                raise InvalidRulesError(f"{key}: {error}") from None
        if clash := self._clash():
            raise InvalidRulesError(clash)
        if self.start and len(self.start) == self.tiles:
            object.__setattr__(self, "start", None)

    def _clash(self) -> str | None:
        starting = self.start or range(1, self.tiles + 1)
        if len(formats := [key for key in MATCH_FORMATS if self[key]]) > 1:
            return f"{listed(formats)} do not go together. Choose one of them."
        if max(starting) > self.tiles:
            return f"start has tile {max(starting)}, but tiles is {self.tiles}. Change start, or use more tiles."
        if self.rows == 2 and self.tiles > MOST_TILES_IN_TWO_ROWS:
            return f"rows 2 does not go with tiles {self.tiles}. Two rows need 6 to {MOST_TILES_IN_TWO_ROWS} tiles."
        if self.rows == 2 and (self.start or self.first_tile):
            return f"rows 2 does not go with {'start' if self.start else 'first-tile'}. Leave one of them out."
        if self.first_tile and self.first_tile not in starting:
            return f"first-tile: {self.first_tile} is not a starting tile. Use {listed(starting, 'or')}."
        return None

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
        return frozenset(key for key in self.changed_options() if OPTIONS[key].scope is Scope.MATCH)

    @cached_property
    def box(self) -> Tiles:
        """Every tile that the box has."""
        both_rows = up_to(self.tiles)
        return both_rows if self.rows == 2 else both_rows & FRONT_ROW

    @cached_property
    def fresh_board(self) -> Tiles:
        """The tiles that are open when a turn starts."""
        return sum(map(front, self.start)) if self.start else self.box

    @cached_property
    def flow(self) -> Flow:
        """Whose go it is after each roll."""
        return (RollEach if self.alternate else Flow)(self.pass_dice)

    @cached_property
    def contest(self) -> Contest:
        """What the boxes add up to, and who wins."""
        if self.knockout:
            return Knockout(self.knockout)
        return Until(self.until) if self.until else Contest(self.rounds or 1)

    @property
    def is_one_round(self) -> bool:
        """Whether everyone has just one turn."""
        return self.contest.last_round == 1

    @property
    def shutting_wins(self) -> bool:
        """Whether a shut box ends the game on the spot, which it can only in a game of one round."""
        return self.shut_wins and self.is_one_round

    @property
    def splits_one_die(self) -> bool:
        """Whether a single die may shut several tiles that add up to it."""
        return not self.one_die_exact and ("split" in self.moves or "product" in self.moves)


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
