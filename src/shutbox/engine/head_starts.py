"""The points that come off a player's every box. They belong to one game, and not to its rules."""

from collections.abc import Sequence

from shutbox.engine.english import counted, quoted
from shutbox.engine.errors import ShutboxError, wrong_type
from shutbox.engine.rules import Rules
from shutbox.engine.scoring import score


def most_head_start(rules: Rules) -> int:
    """The largest head start under these rules: half of a fresh box's score. It is 0 where they allow none."""
    return 0 if rules.scoring == "digits" or rules.flow.is_race else score(rules, rules.fresh_board) // 2


def check_rules_allow_head_start(rules: Rules) -> None:
    if rules.flow.is_race:
        raise ShutboxError("A race takes no head starts: it is won by shutting the box, not on points.")
    if rules.scoring == "digits":
        raise ShutboxError("A head start does not go with digits scoring. Score by sum or by count.")
    if not most_head_start(rules):
        raise ShutboxError("A fresh box scores only 1, which leaves no room for a head start. Start with more tiles.")


def check_head_start(rules: Rules, name: str, points: int) -> None:
    """Raise `ShutboxError` unless one player can be given this many points."""
    check_rules_allow_head_start(rules)
    most = most_head_start(rules)
    if not 1 <= points <= most:
        raise ShutboxError(f"{name} cannot have a head start of {quoted(points)}. Under these rules it is 1 to {most}.")


def check_head_starts(rules: Rules, names: Sequence[str], head_starts: Sequence[int]) -> None:
    """Raise `ShutboxError` unless these players can have these head starts, where 0 stands for none."""
    if len(head_starts) != len(names):
        given = f"{counted(len(head_starts), 'head start')} for {counted(len(names), 'player')}"
        raise ShutboxError(f"That is {given}. Give one for each, with 0 for none.")
    for name, points in zip(names, head_starts, strict=True):
        if type(points) is not int:  # `isinstance` would let True and False through.
            raise wrong_type("A head start is a whole number", points)
        if points:
            check_head_start(rules, name, points)
    if all(head_starts):
        raise ShutboxError("A head start needs two or more players, and one of them must play without.")
