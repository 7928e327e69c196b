"""What a practising child is asked and told: the roll, their own score, and the sums that they have done."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from shutbox.engine.actions import Shut
from shutbox.engine.dice import Faces, forfeit
from shutbox.engine.english import listed
from shutbox.engine.game import Game
from shutbox.engine.moves import Target, targets
from shutbox.engine.notation import WRITTEN, Notation
from shutbox.engine.record import Record, Step
from shutbox.engine.refusals import why_not_tiles
from shutbox.engine.results import Turn
from shutbox.engine.rules import Rules
from shutbox.engine.tiles import FRONT_ROW, Tiles, each, number_on, total
from shutbox.play.practice_log import PracticeLog, describe_work, slip_pattern, work_done
from shutbox.play.seats import treatment_of
from shutbox.storage.practice_events import AnswerKind

THERE_IS_A_MOVE = "Look again: there is a move."
COUNT_THE_DOTS, THE_TOTAL, A_MOVE = 1, 2, 3


def targets_to_work_out(rules: Rules, faces: Faces) -> tuple[Target, ...]:
    """The ways of reading a roll, even one that ends the turn outright: noticing that is the child's job."""
    if forfeit(rules, faces):
        rules = rules.with_options({"unlucky-seven": False, "doubles-end": False})
    return targets(rules, faces)


def kind_refusal(game: Game, tiles: Tiles, notation: Notation = WRITTEN) -> str:
    """A gentle refusal of tiles that are no move. It says how they miss, but not what the dice make."""
    if problem := why_not_tiles(game.rules, game.board, tiles, notation):
        return problem
    roll_targets = targets_to_work_out(game.rules, game.faces)
    if not roll_targets:
        return "No tiles fit this roll."
    if (reason := forfeit(game.rules, game.faces)) and any(tiles in target.moves for target in roll_targets):
        return f"Good try, but look: {reason.sentence(game.faces)}"
    is_one_tile = tiles.bit_count() == 1
    made = f"Your tile makes {total(tiles)}." if is_one_tile else f"Your tiles make {total(tiles)}."
    sums = [target for target in roll_targets if target.answer is not None]
    # Several tiles can be too many or too few only for a sum that several tiles may make.
    if comparable := [target for target in sums if is_one_tile or target.total]:
        return f"{made} {_too_many_or_few(total(tiles), comparable, notation)}"
    if len(sums) == len(roll_targets):
        return f"{made} Pick just one tile."
    mismatch = _why_no_match(game.faces, tiles)
    return f"{mismatch} Match the dice, or pick one tile." if sums else mismatch


def out_by(game: Game, tiles: Tiles) -> int | None:
    """What refused tiles make, less the nearest right answer. None if the mistake was not in a sum."""
    answers = [target.answer for target in targets_to_work_out(game.rules, game.faces) if target.answer]
    return min((total(tiles) - answer for answer in answers), key=abs, default=0) or None


def _too_many_or_few(made: int, sums: list[Target], notation: Notation) -> str:
    smaller = [target for target in sums if target.answer and target.answer < made]
    larger = [target for target in sums if target.answer and target.answer > made]
    if smaller and larger:
        return f"Too many for {_any_of(smaller, notation)}. Too few for {_any_of(larger, notation)}."
    return "Too many." if smaller else "Too few."


def _any_of(sums: list[Target], notation: Notation) -> str:
    return listed((notation.arithmetic(target.arithmetic) for target in sums if target.arithmetic), "or")


def _why_no_match(faces: Faces, tiles: Tiles) -> str:
    numbers = [number_on(tile) for tile in each(tiles)]
    if strays := sorted(set(numbers) - set(faces)):
        return f"No die shows {listed(strays, 'or')}."
    if len(numbers) == 1:
        return "That is one die. Match both."
    return "Pick just one tile." if len(set(faces)) == 1 else "Pick one tile for each die."


def hint_at(game: Game, stage: int, notation: Notation = WRITTEN) -> str:
    """The words for one stage of a hint: `COUNT_THE_DOTS`, `THE_TOTAL` or `A_MOVE`."""
    if stage == COUNT_THE_DOTS:
        dice = [" ".join(["dot"] * face) for face in game.faces]
        return f"Count the dots: {'  and  '.join(dice)}"
    if stage == THE_TOTAL:
        sums = [
            notation.equation(target.arithmetic, target.answer)
            for target in targets_to_work_out(game.rules, game.faces)
            if target.arithmetic and target.answer
        ]
        if sums:
            return f"The dice make {'. Or '.join(sums)}."
        return f"The {'die shows' if len(game.faces) == 1 else 'dice show'} {listed(game.faces)}."
    if moves := game.legal_moves:
        return f"You could shut {notation.move(moves[0].mask)}."
    return 'No tiles fit. Say "no move".'


class ScoreQuestion(NamedTuple):
    """What the child is asked about the tiles that are left open."""

    words: str
    arithmetic: str
    """As in `4 + 8`. Nothing where the tiles are counted or read, and not added."""
    answer: int


def score_question(rules: Rules, turn: Turn) -> ScoreQuestion:
    """The question for a turn that left tiles open. A head start is part of it, unless that would go below 0."""
    tiles = each(turn.board)[::-1]
    takes_off = turn.head_start if turn.head_start <= turn.score else 0
    answer = turn.score - takes_off
    if rules.scoring == "digits":
        return ScoreQuestion("Write your tiles in a row, small to big.", "", answer)
    if rules.scoring == "count":
        words = f"Count your tiles. Take off {takes_off}." if takes_off else "How many tiles are left?"
        return ScoreQuestion(words, "", answer)
    terms = [number_on(tile) for tile in tiles for _ in range(rules.rows if tile & FRONT_ROW else 1)]
    words, arithmetic = "Add up your tiles.", " + ".join(map(str, terms))
    if len(terms) > len(tiles):
        words += " Front tiles count twice."
    if takes_off:
        words, arithmetic = f"{words} Take off {takes_off}.", f"{arithmetic} − {takes_off}"
    return ScoreQuestion(words, arithmetic, answer)


def wrong_score_words(rules: Rules, question: ScoreQuestion, given: int) -> str:
    """How a wrong answer misses, without giving the right one."""
    if rules.scoring == "digits":
        return f"Not {given}. {question.words}"
    return f"Not {given}. {'Too big' if given > question.answer else 'Too small'}. Try again."


def is_sum_done(record: Record, step: Step) -> bool:
    """Whether a practising child answers a roll in this step: with a move, or by calling a dead roll."""
    return treatment_of(record.players[step.before.seat]).does_sums and (
        step.is_dead_roll or isinstance(step.action, Shut)
    )


def sums_done(record: Record, steps: Sequence[Step]) -> dict[int, int]:
    """For each practising seat, the rolls that it has answered. Any record has this, however old."""
    done = {seat: 0 for seat, player in enumerate(record.players) if treatment_of(player).does_sums}
    for step in steps[:-1] if record.awaits_call else steps:
        if is_sum_done(record, step):
            done[step.before.seat] += 1
    return done


def describe_sums_done(record: Record, steps: Sequence[Step], seat: int) -> str:
    """`Mia: 35 matched, 4 added.`"""
    work = Counter[AnswerKind]()
    for step in steps[:-1] if record.awaits_call else steps:
        if step.before.seat == seat and is_sum_done(record, step):
            move = step.action.mask if isinstance(step.action, Shut) else 0
            work[work_done(record.rules, step.before.faces, move) if move else AnswerKind.NO_MOVE] += 1
    return f"{record.players[seat].name}: {describe_work(work)}."


def sums_done_lines(record: Record, steps: Sequence[Step]) -> list[str]:
    """A line for each practising child who has answered a roll."""
    return [describe_sums_done(record, steps, seat) for seat, sums in sums_done(record, steps).items() if sums]


def slip_lines(record: Record, log: PracticeLog) -> list[str]:
    """A sentence for each child whose wrong tries in this game have a pattern."""
    patterns = {player.name: slip_pattern(log.slips(seat)) for seat, player in enumerate(record.players)}
    return [f"{name}'s slips were mostly {pattern}." for name, pattern in patterns.items() if pattern]
