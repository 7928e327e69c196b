"""A practising child in one game: what they are asked and told, and the log of every try, call, hint and answer."""

from collections import Counter
from collections.abc import Iterable, Sequence
from math import prod
from typing import NamedTuple

from shutbox.engine.actions import Shut
from shutbox.engine.dice import Faces, forfeit
from shutbox.engine.english import listed
from shutbox.engine.events import Event, NoMove, each_of
from shutbox.engine.game import Game
from shutbox.engine.moves import Target, targets
from shutbox.engine.notation import WRITTEN, Arithmetic, Notation, Operator
from shutbox.engine.record import Record, Step
from shutbox.engine.results import Turn
from shutbox.engine.rules import Rules
from shutbox.engine.skills import COUNTING, skill_of
from shutbox.engine.tiles import FRONT_ROW, Tiles, each, number_on, numbers_on
from shutbox.play.seats import does_sums, treatment_of
from shutbox.storage.practice_events import AnswerKind, AskedRoll, PracticeEvent, Response

THERE_IS_A_MOVE = "Look again: there is a move."
COUNT_THE_DOTS, THE_TOTAL, A_MOVE = 1, 2, 3
_MOST_TERMS = 3

DEEDS = {
    AnswerKind.MATCH: "matched",
    AnswerKind.SUM: "added",
    AnswerKind.SPLIT: "split",
    AnswerKind.DIFFERENCE: "subtracted",
    AnswerKind.PRODUCT: "multiplied",
    AnswerKind.QUOTIENT: "divided",
    AnswerKind.NO_MOVE: '"no move"',
}


def targets_to_work_out(rules: Rules, faces: Faces) -> tuple[Target, ...]:
    """The ways of reading a roll, even one that ends the turn or shuts nothing: noticing that is the child's job."""
    if forfeit(rules, faces):
        rules = rules.with_options({"unlucky-seven": False, "doubles-end": False})
    found, high, low = targets(rules, faces), max(faces), min(faces)
    if "difference" in rules.moves and faces == (high, high):
        return (*found, _fruitless((high, Operator.MINUS, low), 0))
    if "quotient" in rules.moves and not found:
        return (_fruitless((high, Operator.DIVIDED_BY, low), None),)
    return found


def _fruitless(arithmetic: Arithmetic, answer: int | None) -> Target:
    """A sum whose answer is on no tile."""
    question = f"{WRITTEN.arithmetic(arithmetic)} = ?"
    caption = question if answer is None else WRITTEN.equation(arithmetic, answer)
    return Target(caption, question, "", frozenset(), None, answer, arithmetic)


def hint_at(game: Game, stage: int, notation: Notation = WRITTEN) -> str:
    """The words for one stage of a hint: `COUNT_THE_DOTS`, `THE_TOTAL` or `A_MOVE`."""
    if stage == COUNT_THE_DOTS:
        dice = [" ".join(["dot"] * face) for face in game.faces]
        return f"Count the dots: {'  and  '.join(dice)}"
    if stage == THE_TOTAL:
        sums = [
            notation.equation(target.arithmetic, target.answer)
            for target in targets_to_work_out(game.rules, game.faces)
            if target.arithmetic and target.answer is not None
        ]
        if sums:
            return f"The dice make {'. Or '.join(sums)}."
        return f"The {'die shows' if len(game.faces) == 1 else 'dice show'} {listed(game.faces)}."
    if moves := game.legal_moves:
        return f"You could shut {notation.move(moves[0].mask)}."
    reason = forfeit(game.rules, game.faces)
    return f'{reason.sentence(game.faces) if reason else "No tiles fit."} Say "no move".'


class ScoreQuestion(NamedTuple):
    """What the child is asked about the tiles that are left open."""

    words: str
    arithmetic: str
    """As in `4 + 8`. Nothing where the tiles are counted or read, and not added."""
    answer: int


def score_question(rules: Rules, turn: Turn) -> ScoreQuestion | None:
    """The question for a turn that left tiles open: about those, or under a target about the others.

    A head start is part of it, unless it is larger than the score. No long sum is asked, nor any of a child who is
    only counting.
    """
    head_start = turn.head_start if turn.head_start <= turn.score else 0
    answer = rules.contest.points(turn.score - head_start)
    if rules.scoring == "digits":
        return ScoreQuestion("Write your tiles in a row, small to big.", "", answer)
    if rules.contest.high_wins:
        board, which, state, change, sign = rules.fresh_board ^ turn.board, "the shut tiles", "shut", "Add", "+"
    else:
        board, which, state, change, sign = turn.board, "your tiles", "left", "Take off", "−"
    if rules.scoring == "count":
        words = f"Count {which}. {change} {head_start}." if head_start else f"How many tiles are {state}?"
        return ScoreQuestion(words, "", answer)
    tiles = each(board)[::-1]
    terms = [number_on(tile) for tile in tiles for _ in range(rules.rows if tile & FRONT_ROW else 1)]
    if len(terms) + bool(head_start) > _MOST_TERMS or skill_of(rules) == COUNTING:
        return None
    words, arithmetic = f"Add up {which}.", " + ".join(map(str, terms or [0]))
    if len(terms) > len(tiles):
        words += " Front tiles count twice."
    if head_start:
        words, arithmetic = f"{words} {change} {head_start}.", f"{arithmetic} {sign} {head_start}"
    return ScoreQuestion(words, arithmetic, answer)


def wrong_score_words(rules: Rules, question: ScoreQuestion, given: int) -> str:
    """How a wrong answer misses, without giving the right one."""
    if rules.scoring == "digits":
        return f"Not {given}. {question.words}"
    return f"Not {given}. {'Too big' if given > question.answer else 'Too small'}. Try again."


def first_to_call(record: Record, game: Game, events: Iterable[Event]) -> NoMove | None:
    """The first dead roll among these events of a position that is a practising child's to spot."""
    dead_rolls = each_of(NoMove, events)
    return next((roll for roll in dead_rolls if does_sums(record, roll.seat, game)), None)


def as_known(record: Record, steps: Sequence[Step]) -> Sequence[Step]:
    """A stored game's steps as its players know them, which leaves out a dead roll that is yet to be called."""
    if not (record.awaits_call and steps and (uncalled := first_to_call(record, steps[-1].after, steps[-1].events))):
        return steps
    return [*steps[:-1], steps[-1]._replace(after=steps[-1].after.as_of(uncalled))]


class Answer(NamedTuple):
    """What a practising child made of a roll."""

    seat: int
    faces: Faces
    move: Tiles
    """Empty for a call of "no move"."""


def answers_in(record: Record, step: Step) -> list[Answer]:
    """The rolls that practising children answered in this step, in order."""
    before, action, _ = step
    answers = [Answer(before.seat, before.faces, action.mask)] if isinstance(action, Shut) else []
    answers += [Answer(roll.seat, roll.faces, 0) for roll in each_of(NoMove, step.events)]
    return [answer for answer in answers if does_sums(record, answer.seat, before)]


def sums_done(record: Record, steps: Sequence[Step]) -> dict[int, int]:
    """For each practising seat, the rolls that it has answered. Any record has this, however old."""
    done = {seat: 0 for seat, player in enumerate(record.players) if treatment_of(player).does_sums}
    for step in steps:
        for answer in answers_in(record, step):
            done[answer.seat] += 1
    return done


def describe_sums_done(record: Record, steps: Sequence[Step], seat: int) -> str:
    """`Mia: 35 matched, 4 added.`"""
    answers = (answer for step in steps for answer in answers_in(record, step) if answer.seat == seat)
    work = Counter(_work_done(record.rules, faces, move) for _, faces, move in answers)
    return f"{record.players[seat].name}: {describe_work(work)}."


def sums_done_lines(record: Record, steps: Sequence[Step]) -> list[str]:
    return [describe_sums_done(record, steps, seat) for seat, sums in sums_done(record, steps).items() if sums]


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

    def is_answered(self, roll: AskedRoll) -> bool:
        return any(response.is_answer for response in self.responses_to(roll))

    def add(self, roll: AskedRoll, response: Response, out_by: int | None = None) -> None:
        """Note a wrong try, a wrong call or a hint."""
        self.events.append(PracticeEvent(roll, response, out_by=out_by))

    def add_answer(self, roll: AskedRoll, rules: Rules, move: Tiles) -> None:
        """Note a legal move, or with no tiles a right call of "no move"."""
        if self.is_answered(roll):
            return
        response = Response.RIGHT_IN_THE_END if self.responses_to(roll) else Response.RIGHT_FIRST_TIME
        kind, total = _kind_and_total(rules, roll.faces, move)
        self.events.append(PracticeEvent(roll, response, kind, total, kind != _work_done(rules, roll.faces, move)))

    def forget_after(self, rolls: int) -> None:
        """Drop the events of every roll after the first `rolls`."""
        while self.events and self.events[-1].roll.number > rolls:
            self.events.pop()


def _work_done(rules: Rules, faces: Faces, move: Tiles) -> AnswerKind:
    """What a move took. Shutting 3 and 5 for a roll of 3 and 5 is matching, even where the rules call it a split."""
    kind, _ = _kind_and_total(rules, faces, move)
    copies_dice = numbers_on(move) == sorted(faces)
    return AnswerKind.MATCH if kind is AnswerKind.SPLIT and copies_dice else kind


def describe_work(work: Counter[AnswerKind], most: int | None = None) -> str:
    """`35 matched, 4 added`: the `most` commonest kinds of move."""
    return ", ".join(f"{times} {DEEDS[kind]}" for kind, times in (+work).most_common(most))


def slip_lines(record: Record, log: PracticeLog) -> list[str]:
    """A sentence for each child whose wrong tries in this game have a pattern."""
    patterns = {player.name: slip_pattern(log.slips(seat)) for seat, player in enumerate(record.players)}
    return [f"{name}'s slips were mostly {pattern}." for name, pattern in patterns.items() if pattern]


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
    numbers = numbers_on(move)
    if _is_match(rules, faces, numbers):
        return AnswerKind.MATCH, None
    if sum(numbers) == sum(faces):
        if len(numbers) == 1 and (len(faces) == 1 or _adds(rules)):
            return AnswerKind.SUM, sum(faces)
        if len(faces) == 1 or "split" in rules.moves:
            return AnswerKind.SPLIT, sum(faces)
    if "difference" in rules.moves and numbers == [max(faces) - min(faces)]:
        return AnswerKind.DIFFERENCE, None
    if "product" in rules.moves and sum(numbers) == prod(faces):
        return AnswerKind.PRODUCT, prod(faces)
    return AnswerKind.QUOTIENT, None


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
