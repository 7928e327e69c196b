"""The options for one player's box. The dice, the moves and the score read only these, and the solver follows them."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property

from shutbox.engine.english import counted, listed
from shutbox.engine.options import Topic, option
from shutbox.engine.tiles import FRONT_ROW, Tiles, front, up_to
from shutbox.engine.values import FrontTiles, Number, OneOf, SomeOf, YesOrNo

MOST_TILES_IN_TWO_ROWS = 9

_MOVE_KINDS = {
    "split": "any tiles that add up to the total",
    "faces": "the number on either die, or both",
    "pair": "the numbers on both dice together",
    "sum": "the one tile that is the total",
    "difference": "the one tile that is the big die take away the small die",
    "product": "any tiles that add up to one die times the other",
    "quotient": "the one tile that is the big die divided by the small die, if it goes exactly",
}
MOVE_WORDS = {
    "split": "add up",
    "faces": "match a die",
    "pair": "match both dice",
    "sum": "one tile for the total",
    "difference": "subtract",
    "product": "multiply",
    "quotient": "divide",
}
"""What screens call each kind of move."""
_ONE_DIE_WHEN = {
    "high-shut": "Once every tile above 6 is shut, you",
    "low-total": "Once the {which} tiles add up to 6 or less, you",
    "under-six": "Once the {which} tiles add up to 5 or less, you",
    "only-one": "Once only the 1 is left, you",
    "always": "On every roll you",
}
SCORINGS = {
    "sum": "Add up the open tiles for your score: 1, 3 and 4 score 8.",
    "digits": "Read the open tiles as one number for your score: 1, 3 and 4 score 134.",
    "count": "Count the open tiles for your score: 1, 3 and 4 score 3.",
}
"""Each way to score, with its sentence."""


def _describe_moves(rules: BoxRules) -> str:
    wording = dict(_MOVE_KINDS)
    if rules.max_tiles == 1:
        wording["faces"] = "the number on either die"
    ways = "; or ".join(wording[kind] for kind in rules.moves)
    return f"Roll the dice, then shut {ways}."


def _describe_one_die(rules: BoxRules) -> str:
    if rules.one_die_when == "never":
        return ""
    when = _ONE_DIE_WHEN[rules.one_die_when].format(which="open" if rules.rows == 1 else "uncovered")
    return f"{when} {'must' if rules.one_die_forced else 'may'} roll just one die."


def _describe_single_die(rules: BoxRules) -> str:
    if rules.one_die_when == "never" or (rules.moves == ("split",) and not rules.one_die_exact):
        return ""
    return f"One die shuts {'any tiles that add up to it' if rules.splits_one_die else 'only the tile that it shows'}."


@dataclass(frozen=True, kw_only=True)
class BoxRules:
    """The part of `Rules` that holds for a box by itself."""

    tiles: int = option(
        9,
        Topic.BOX,
        "Tiles",
        Number(6, 12, tuple(range(6, 13)), optional=False),
        "The box has the tiles 1 to this number.",
        lambda rules: f"The box has tiles 1 to {rules.tiles}.",
    )
    rows: int = option(
        1,
        Topic.BOX,
        "Rows",
        Number(1, 2, (1, 2), optional=False),
        "With 2, a second row stands behind the first.",
        lambda rules: (
            rules.rows == 2
            and f"A second row runs the other way behind them: the back {rules.tiles}, written {rules.tiles}b, is "
            "behind the 1. Shut a back tile after the tile in front of it, or together with it."
        ),
    )
    start: tuple[int, ...] | None = option(
        None,
        Topic.BOX,
        "Start open",
        FrontTiles(),
        "The tiles that a fresh box has open.",
        lambda rules: rules.start and f"You start with only {listed(rules.start)} open.",
    )
    moves: tuple[str, ...] = option(
        ("split",),
        Topic.DICE,
        "Moves",
        SomeOf(MOVE_WORDS),
        "The kinds of move that a roll allows.",
        _describe_moves,
    )
    max_tiles: int | None = option(
        None,
        Topic.DICE,
        "Most at once",
        Number(1, None, (1, 2, 3, 4, 5)),
        "No move shuts more tiles than this.",
        lambda rules: rules.max_tiles and f"Shut no more than {counted(rules.max_tiles, 'tile')} at a time.",
    )
    first_tile: int | None = option(
        None,
        Topic.DICE,
        "First tile",
        Number(1, 12, tuple(range(1, 13))),
        "The first move on a fresh box must include this tile.",
        lambda rules: rules.first_tile and f"Your first move must shut the {rules.first_tile}.",
    )
    one_die: str = option(
        "high-shut",
        Topic.DICE,
        "One die",
        OneOf(
            {
                "high-shut": "7 and up shut",
                "low-total": "total 6 or less",
                "under-six": "total 5 or less",
                "only-one": "only the 1 left",
                "never": "never",
                "always": "always",
            }
        ),
        "When one die may be rolled in place of two.",
        _describe_one_die,
    )
    one_die_forced: bool = option(
        False,
        Topic.DICE,
        "One die is",
        YesOrNo("a choice", "a must"),
        "Where one die is allowed, it is required.",
        lambda rules: None,  # The sentence of one-die says "may" or "must".
    )
    one_die_exact: bool = option(
        False,
        Topic.DICE,
        "One die shuts",
        YesOrNo("as usual", "its own tile"),
        "A single die shuts only the tile that it shows.",
        _describe_single_die,
    )
    unlucky_seven: bool = option(
        False,
        Topic.DICE,
        "Unlucky 7",
        YesOrNo(),
        "Two dice that total 7 end the turn at once.",
        lambda rules: rules.unlucky_seven and "Two dice that make 7 end your turn at once.",
    )
    doubles_end: bool = option(
        False,
        Topic.DICE,
        "Doubles end",
        YesOrNo(),
        "A double ends the turn at once.",
        lambda rules: rules.doubles_end and "A double ends your turn at once.",
    )
    scoring: str = option(
        "sum",
        Topic.BOX,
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

    def _clash(self) -> str | None:
        """Why these options do not go together, or None if they do."""
        starting = self.start or range(1, self.tiles + 1)
        if max(starting) > self.tiles:
            return f"start has tile {max(starting)}, but tiles is {self.tiles}. Change start, or use more tiles."
        if self.rows == 2 and self.tiles > MOST_TILES_IN_TWO_ROWS:
            return f"rows 2 does not go with tiles {self.tiles}. Two rows need 6 to {MOST_TILES_IN_TWO_ROWS} tiles."
        if self.rows == 2 and (self.start or self.first_tile):
            return f"rows 2 does not go with {'start' if self.start else 'first-tile'}. Leave one of them out."
        if self.first_tile and self.first_tile not in starting:
            return f"first-tile: {self.first_tile} is not a starting tile. Use {listed(starting, 'or')}."
        return None

    @cached_property
    def box(self) -> Tiles:
        """Every tile that the box has."""
        both_rows = up_to(self.tiles)
        return both_rows if self.rows == 2 else both_rows & FRONT_ROW

    @cached_property
    def fresh_board(self) -> Tiles:
        """The tiles that are open when a turn starts."""
        return sum(map(front, self.start)) if self.start else self.box

    @property
    def one_die_when(self) -> str:
        """The value of `one_die` that is in force. An option for the match may overrule it."""
        return self.one_die

    @property
    def splits_one_die(self) -> bool:
        """Whether a single die may shut several tiles that add up to it."""
        return not self.one_die_exact and ("split" in self.moves or "product" in self.moves)
