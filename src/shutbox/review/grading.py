"""Luck apart from skill, in points of score.

Every step of a turn moves its expected score under best play. What a roll or an offer of passed dice takes off is
luck, and what a choice adds is lost. So over finished turns: score = turns × a fresh box's value − luck + lost.

A race is judged in rolls: those made, and those that best play would still expect to need. A choice that lowers the
chance of ever shutting the box is graded by that chance.
"""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache, partial
from typing import NamedTuple

from shutbox.engine.actions import Announcement, Roll, Take
from shutbox.engine.events import NoMove, each_of
from shutbox.engine.game import Game
from shutbox.engine.record import Record, Step
from shutbox.engine.rules import Rules
from shutbox.engine.scoring import score
from shutbox.play import seeded_dice
from shutbox.play.seats import speaks_of_strategy, treatment_of
from shutbox.review.grades import ChanceHistory, Grade, largest_swing, without_choices_of
from shutbox.solver.advice import Advice, advise, reason_alone, reason_between
from shutbox.solver.checkpoints import report_progress
from shutbox.solver.choices import RatedChoice
from shutbox.solver.policies import best_policy
from shutbox.solver.reason import Reason
from shutbox.solver.same_dice import SameDice, best_play_on
from shutbox.solver.ties import best_of
from shutbox.solver.turn import solved_turn
from shutbox.solver.winning.chances import Basis, Chances
from shutbox.solver.winning.positions import chances_in

# The points lost, in typical swings of luck, since a point is worth far more under some rules than others.
_MOST_FOR_CLOSE, _MOST_FOR_A_MISTAKE = 0.15, 0.5
_SWING_OF_ROLLS = 1 / 3
"""In a race, a swing is this part of a fresh box's rolls."""
_SWING_OF_RISK = 0.2


@dataclass(frozen=True)
class Verdict:
    """One step of a turn: the choice made, and for a roll how it fell."""

    advice: Advice
    played: RatedChoice
    lost: float
    """The points by which the choice raised the expected score."""
    luck: float
    """The points by which the dice lowered the expected score."""
    grade: Grade
    reason: Reason | None = None
    """Why `better` is better, or why a choice that costs points is best for winning."""

    @property
    def better(self) -> RatedChoice | None:
        """What to play instead: for the box alone if that was played badly, and otherwise for winning."""
        if self.grade == Grade.BEST_FOR_WINNING:
            return None
        if not self.is_best_alone:
            return self.advice.best_alone
        if self.advice.shares and not self.advice.is_best_for_winning(self.played):
            return self.advice.best
        return None

    @property
    def is_best_alone(self) -> bool:
        return self.played in self.advice.all_best_alone

    @property
    def risk(self) -> float:
        """In a race, by how much the choice lowered the chance of ever shutting the box."""
        return self.advice.risk_of(self.played)

    @property
    def is_mistake(self) -> bool:
        return self.grade in (Grade.MISTAKE, Grade.BIG_MISTAKE)


class Account(NamedTuple):
    """Luck, points lost and mistakes, added up over some turns."""

    luck: float = 0.0
    lost: float = 0.0
    mistakes: int = 0


class Review(NamedTuple):
    """A whole game, judged step by step and player by player."""

    par: float
    """A fresh box's expected score, or in a race its expected rolls."""
    verdicts: list[Verdict | None]
    """One for each step; None in the roll-off, for an announcement, and for a seat that has been handed over."""
    accounts: list[Account]
    """One for each seat, over the turns that it finished itself."""
    turns_finished: list[int]
    """A count for each seat. An account of no turns says nothing about the player."""
    turning_point: int | None = None
    """The index of the step that mattered most.

    That is the largest swing in the chances to win; without those a person's costliest mistake, or the weightiest roll.
    """
    costliest_mistake: int | None = None
    """The index of the mistake by a person that lost most points."""
    same_dice: tuple[SameDice, ...] | None = None
    """Best play on the dice of each box, where that is known and was asked for."""
    chances: ChanceHistory = ()
    """Everyone's chance to win in each position. Only `with_chances` adds them."""


def review(record: Record, steps: Sequence[Step], *, to_win: bool = True, with_reasons: bool = False) -> Review:
    """Judge every step of a game.

    Without `to_win` the points are the same and come sooner, but no choice is excused as best for winning.
    """
    par, swing = _par_and_swing(record.rules)
    verdicts: list[Verdict | None] = []
    accounts = [Account()] * len(record.players)
    this_turn = [Account()] * len(record.players)
    turns_finished = [0] * len(record.players)
    after_roll = None
    for step in steps:
        before, action, after = step
        if before.in_roll_off or isinstance(action, Announcement):
            verdicts.append(None)
            continue
        advice = after_roll or advise(before, to_win=to_win)  # A move's position was rated with its roll.
        after_roll = advise(after, to_win=to_win) if after.faces else None
        luck = _luck(step, advice, after_roll)
        verdict = _judge(step, advice, luck.pop(before.seat, 0.0), par, swing)
        if with_reasons:
            verdict = replace(verdict, reason=_reason(before, verdict))
        verdicts.append(None if before.seat in before.handed_over else verdict)
        this_turn[before.seat] = _plus(this_turn[before.seat], Account(verdict.luck, verdict.lost, verdict.is_mistake))
        for seat, luck_of_shared_roll in luck.items():
            this_turn[seat] = _plus(this_turn[seat], Account(luck_of_shared_roll))
        for turn in after.finished_turns:
            if not turn.is_handed_over:
                accounts[turn.seat] = _plus(accounts[turn.seat], this_turn[turn.seat])
                turns_finished[turn.seat] += 1
            this_turn[turn.seat] = Account()
    return _with_key_steps(record, steps, Review(par, verdicts, accounts, turns_finished))


def lost_beside_random_play(steps: Sequence[Step]) -> tuple[float, float]:
    """The points that these steps lost, and what random play would lose on the same choices."""
    lost = lost_at_random = 0.0
    for before, action, _ in steps:
        if isinstance(action, Announcement):
            continue
        advice = advise(before, to_win=False)
        lost += advice.lost_by(advice.option(action))
        lost_at_random += sum(map(advice.lost_by, advice.options)) / len(advice.options)
    return lost, lost_at_random


def explained_review(record: Record, steps: Sequence[Step]) -> Review:
    """The review with reasons, everyone's chance to win, and best play on the same dice."""
    whole = with_chances(record, steps, review(record, steps, with_reasons=True))
    return whole._replace(same_dice=best_play_on_same_dice(record, steps))


def review_to_read(record: Record, steps: Sequence[Step]) -> Review:
    """The explained review, less what it says of practising children. Where everyone practises, nobody is judged."""
    whole, is_anyone_judged = explained_review(record, steps), speaks_of_strategy(record)
    treatments = enumerate(map(treatment_of, record.players))
    seats = [seat for seat, treatment in treatments if not (is_anyone_judged and treatment.sees_strategy)]
    if not seats:
        return whole
    judged = zip(steps, whole.verdicts, strict=True)
    verdicts = [None if step.before.seat in seats else verdict for step, verdict in judged]
    chances = without_choices_of(seats, record, steps, whole.chances) if any(verdicts) else ()
    return _with_key_steps(record, steps, whole._replace(verdicts=verdicts, same_dice=None, chances=chances))


def best_play_on_same_dice(record: Record, steps: Sequence[Step]) -> tuple[SameDice, ...] | None:
    """Best play on the dice of each box. None unless one player finished the game, with dice from its seed."""
    is_over = bool(steps and steps[-1].after.outcome) and not record.awaits_call
    if len(record.players) > 1 or not is_over or not seeded_dice.were_rolled(record, steps):
        return None
    return best_play_on(steps, partial(seeded_dice.roll, record.seed))


def with_chances(record: Record, steps: Sequence[Step], whole: Review) -> Review:
    """Add everyone's chance to win, unless it is known only after the result is already certain."""
    history: list[Chances | None] = []
    for step, verdict in zip(steps, whole.verdicts, strict=True):
        shares = verdict.advice.shares if verdict else ()  # Where they came with the advice, they cost nothing.
        history.append(Chances(shares, Basis.TO_WIN) if shares else chances_in(step.before))
        report_progress(len(history) / len(steps))
    if not any(history):
        return whole
    chances = (*history, chances_in(steps[-1].after))
    if history[0] is None and largest_swing(chances, range(len(steps))) is None:
        return whole
    return _with_key_steps(record, steps, whole._replace(chances=chances))


def _reason(game: Game, verdict: Verdict) -> Reason | None:
    """The reason behind a verdict, for the same goal as the verdict: a low score, or winning."""
    played, better = verdict.played, verdict.better
    if verdict.grade == Grade.BEST_FOR_WINNING:
        return reason_between(game, played, verdict.advice.best_alone)
    if better is None:
        return None
    return reason_between(game, better, played) if verdict.is_best_alone else reason_alone(game, better, played)


def _with_key_steps(record: Record, steps: Sequence[Step], whole: Review) -> Review:
    """The review with its costliest mistake and its turning point, among the steps that it judges."""
    judged = {index: verdict for index, verdict in enumerate(whole.verdicts) if verdict}
    by_people = [index for index in judged if not record.players[steps[index].before.seat].bot]
    mistakes = [index for index in by_people if judged[index].is_mistake]
    costliest = None
    if mistakes:
        costliest = best_of(best_of(mistakes, lambda index: judged[index].risk), lambda index: judged[index].lost)[0]
    rolls = [index for index in judged if isinstance(steps[index].action, Roll)]
    weightiest = best_of(rolls, lambda index: abs(judged[index].luck))[0] if rolls else None
    candidates = (largest_swing(whole.chances, judged), costliest, weightiest)
    turning_point = next((index for index in candidates if index is not None), None)
    return whole._replace(turning_point=turning_point, costliest_mistake=costliest)


def _plus(account: Account, more: Account) -> Account:
    return Account(account.luck + more.luck, account.lost + more.lost, account.mistakes + more.mistakes)


@lru_cache(maxsize=16)
def _par_and_swing(rules: Rules) -> tuple[float, float]:
    """A fresh box's expected score, and how far from it a turn of best play ends on average."""
    turn = solved_turn(rules)
    par = turn.expected(rules.fresh_board)
    if rules.flow.is_race:
        return par, par * _SWING_OF_ROLLS
    scores = turn.distribution(best_policy(turn.graph, turn.for_score), rules.fresh_board)
    return par, sum(chance * abs(score - par) for score, chance in scores.items())


def _judge(step: Step, advice: Advice, luck: float, par: float, swing: float) -> Verdict:
    assert not isinstance(step.action, Announcement)
    played, best, rules = advice.option(step.action), advice.best_alone, step.before.rules
    cost = lost = advice.lost_by(played)
    if risk := advice.risk_of(played):
        cost, swing = risk, _SWING_OF_RISK
    elif lost and rules.scoring == "digits" and not rules.flow.is_race:
        swing *= best.expected / par  # Each tile shut divides the scores by ten, and the stakes too.
    if played in advice.all_best_alone:
        grade = Grade.BEST if len(advice.options) > 1 else Grade.FORCED
    elif advice.is_best_for_winning(played):
        grade = Grade.AS_GOOD_FOR_WINNING if advice.is_best_for_winning(best) else Grade.BEST_FOR_WINNING
    elif cost <= _MOST_FOR_CLOSE * swing:
        grade = Grade.CLOSE
    else:
        grade = Grade.MISTAKE if cost <= _MOST_FOR_A_MISTAKE * swing else Grade.BIG_MISTAKE
    return Verdict(advice, played, lost, luck, grade)


def _luck(step: Step, advice: Advice, after_roll: Advice | None) -> dict[int, float]:
    """By seat: what an offer of passed dice, and the fall of a roll, took off their expected score."""
    before, action, after = step
    assert not isinstance(action, Announcement)
    rules, turn, luck = before.rules, solved_turn(before.rules), defaultdict[int, float](float)
    if before.passed:
        luck[before.seat] += turn.expected(before.board) - advice.best_alone.expected
    if isinstance(action, Take):
        return luck

    spent = 1 if rules.flow.is_race else 0
    came_to = {after.seat: spent + after_roll.best_alone.expected} if after_roll else {}
    for roll in each_of(NoMove, step.events):
        if rules.flow.is_race:  # The roll that ends a stuck box is not counted.
            came_to[roll.seat] = 0 if roll.ends_box else spent + turn.expected(roll.board)
        else:
            came_to[roll.seat] = score(rules, roll.board)
    for seat, expected in came_to.items():
        is_own_roll = isinstance(action, Roll) and seat == before.seat
        luck[seat] += (advice.option(action).expected if is_own_roll else turn.expected(before.boards[seat])) - expected
    if after_roll and rules.flow.is_race:
        risk = turn.shut_chance(after.board) - after_roll.best_alone.shut_chance
        if risk > _MOST_FOR_CLOSE * _SWING_OF_RISK:  # The rolls that a stuck box saves are no luck.
            luck[after.seat] = min(luck[after.seat], 0)
    return luck
