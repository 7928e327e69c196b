"""One game's practice: every try, call, hint and answer, in order."""

from collections import Counter
from collections.abc import Iterable, Sequence
from math import prod
from typing import NamedTuple

from shutbox.engine.dice import Faces, forfeit
from shutbox.engine.rules import Rules
from shutbox.engine.tiles import Tiles, each, number_on
from shutbox.storage.practice_events import AnswerKind, AskedRoll, PracticeEvent, Response

_DEEDS = {
    AnswerKind.MATCH: "matched",
    AnswerKind.SUM: "added",
    AnswerKind.SPLIT: "split",
    AnswerKind.DIFFERENCE: "subtracted",
    AnswerKind.PRODUCT: "multiplied",
    AnswerKind.NO_MOVE: '"no move"',
}


class PracticeCounts(NamedTuple):
    """The counts of a child's answers, slips and hints."""

    rolls: int = 0
    """The rolls answered, with a move or a right call of "no move"."""
    right_first_time: int = 0
    """The rolls answered with no wrong try, wrong call or hint before."""
    wrong_tries: int = 0
    missed_moves: int = 0
    hints: int = 0

    @classmethod
    def of(cls, responses: Counter[Response]) -> "PracticeCounts":
        """Build the counts from how often each response was given."""
        return cls(
            rolls=responses[Response.RIGHT_FIRST_TIME] + responses[Response.RIGHT_IN_THE_END],
            right_first_time=responses[Response.RIGHT_FIRST_TIME],
            wrong_tries=responses[Response.WRONG_TRY],
            missed_moves=responses[Response.MISSED_MOVE],
            hints=responses[Response.HINT],
        )


class PracticeLog:
    """One game's practice events. A roll counts as answered only once, however often it is undone."""

    def __init__(self, events: Iterable[PracticeEvent] = ()) -> None:
        self.events = list(events)

    def slips(self, seat: int) -> list[int]:
        """How far out each of one player's wrong tries at a sum was."""
        return [event.out_by for event in self.events if event.roll.seat == seat and event.out_by]

    def responses_to(self, roll: AskedRoll) -> list[Response]:
        return [event.response for event in self.events if event.roll == roll]

    def add(self, roll: AskedRoll, response: Response, out_by: int | None = None) -> None:
        """Note a wrong try, a wrong call or a hint."""
        self.events.append(PracticeEvent(roll, response, out_by=out_by))

    def add_answer(self, roll: AskedRoll, rules: Rules, move: Tiles) -> None:
        """Note a legal move, or with no tiles a right call of "no move"."""
        earlier = self.responses_to(roll)
        if any(response.is_answer for response in earlier):
            return
        response = Response.RIGHT_IN_THE_END if earlier else Response.RIGHT_FIRST_TIME
        kind, total = _kind_and_total(rules, roll.faces, move)
        self.events.append(PracticeEvent(roll, response, kind, total, kind != work_done(rules, roll.faces, move)))

    def forget_after(self, rolls: int) -> None:
        """Drop the events of every roll after the first `rolls`."""
        while self.events and self.events[-1].roll.number > rolls:
            self.events.pop()


def work_done(rules: Rules, faces: Faces, move: Tiles) -> AnswerKind:
    """What a move took. Shutting 3 and 5 for a roll of 3 and 5 is matching, even where the rules call it a split."""
    kind, _ = _kind_and_total(rules, faces, move)
    copies_dice = sorted(number_on(tile) for tile in each(move)) == sorted(faces)
    return AnswerKind.MATCH if kind is AnswerKind.SPLIT and copies_dice else kind


def describe_work(work: Counter[AnswerKind], most: int | None = None) -> str:
    """`35 matched, 4 added`: the `most` commonest kinds of move."""
    return ", ".join(f"{times} {_DEEDS[kind]}" for kind, times in (+work).most_common(most))


def slip_pattern(slips: Sequence[int]) -> str | None:
    """What most wrong tries have in common, given how far out each was. None if nothing stands out."""
    one_out = sum(abs(slip) == 1 for slip in slips)
    if one_out >= 3 and one_out >= 2 / 3 * len(slips):
        return "one out"
    # Every slip is high or low, so it takes more of them to make that a pattern.
    too_high = sum(slip > 0 for slip in slips)
    for pattern, times in (("too high", too_high), ("too low", len(slips) - too_high)):
        if times >= 6 and times >= 0.9 * len(slips):
            return pattern
    return None


def _kind_and_total(rules: Rules, faces: Faces, move: Tiles) -> tuple[AnswerKind, int | None]:
    """The kind of sum behind a legal move or a right "no move", and its total. The easiest reading is taken."""
    if not move:
        return AnswerKind.NO_MOVE, _total_looked_for(rules, faces)
    numbers = sorted(number_on(tile) for tile in each(move))
    if _is_match(rules, faces, numbers):
        return AnswerKind.MATCH, None
    if sum(numbers) == sum(faces):
        if len(numbers) == 1 and (len(faces) == 1 or _adds(rules)):
            return AnswerKind.SUM, sum(faces)
        if len(faces) == 1 or "split" in rules.moves:
            return AnswerKind.SPLIT, sum(faces)
    if "difference" in rules.moves and numbers == [max(faces) - min(faces)]:
        return AnswerKind.DIFFERENCE, None
    return AnswerKind.PRODUCT, prod(faces)


def _adds(rules: Rules) -> bool:
    return "split" in rules.moves or "sum" in rules.moves


def _is_match(rules: Rules, faces: Faces, numbers: list[int]) -> bool:
    if len(faces) == 1:
        return numbers == list(faces)
    shows_both = numbers == sorted(set(faces))
    shows_one = len(numbers) == 1 and numbers[0] in faces
    return (shows_both and "pair" in rules.moves) or ((shows_both or shows_one) and "faces" in rules.moves)


def _total_looked_for(rules: Rules, faces: Faces) -> int | None:
    if len(faces) == 1 or forfeit(rules, faces):
        return None
    if _adds(rules):
        return sum(faces)
    return prod(faces) if "product" in rules.moves else None
