"""The best choice in a game: for winning where that is solved exactly, and otherwise for the box alone.

The chance to win drops in steps as the final score rises. A choice that costs points on average can only be better
for winning by ending past one of those steps less often. The aim is the step at which it gains most.

If the choice gains at no step, as when it only spoils the passed dice, there is no aim.
"""

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from shutbox.engine.actions import Roll
from shutbox.engine.game import Game
from shutbox.engine.to_beat import to_beat
from shutbox.solver.choices import Choice, RatedChoice, best_alone, best_choice, choices, rate, safest
from shutbox.solver.explaining import Explainer
from shutbox.solver.policies import BoardValues, best_values
from shutbox.solver.reason import Aim, AimKind, Reason, ReasonGoal
from shutbox.solver.ties import as_good_as, best_of, ranked
from shutbox.solver.turn import solved_turn
from shutbox.solver.winning.chances import Obstacle
from shutbox.solver.winning.positions import shares_to_win, solver_for

_STEPS_TRIED = 8
"""Each takes a solve of the turn, so only the highest steps are tried."""


@dataclass(frozen=True)
class Advice:
    """Every choice in a position with what it is worth, in the order that settles ties."""

    options: tuple[RatedChoice, ...]
    shares: tuple[float, ...] = ()
    """Each seat's share of the win, where that is exact."""
    fallback: Obstacle | None = None
    """Why the advice is for the box alone, although there is somebody to beat."""
    reason: Reason | None = None
    """Why the best choice is better than the runner-up. Only `advice_on` works it out."""
    aim: Aim | None = None
    """The score to play for, where winning `disagrees` with a low score. Only `advice_on` works it out."""

    @cached_property
    def best(self) -> RatedChoice:
        """The choice that wins most often, where that is known; among equals, the best alone."""
        return best_choice(self.options)

    @cached_property
    def all_best_alone(self) -> list[RatedChoice]:
        """The choices with the lowest expected score, or the best for a race's box, whatever the others have done."""
        return best_alone(self.options)

    @property
    def best_alone(self) -> RatedChoice:
        return self.all_best_alone[0]

    @property
    def runner_up(self) -> RatedChoice:
        """The best of the other choices. There must be one."""
        return best_choice(tuple(option for option in self.options if option is not self.best))

    @property
    def disagrees(self) -> bool:
        """Whether the best choice for winning is not among the best alone."""
        return self.best not in self.all_best_alone

    def lost_by(self, option: RatedChoice) -> float:
        """The points, or in a race the rolls, that this choice adds on average. It is exactly 0 for any of the best."""
        return 0.0 if option in self.all_best_alone else max(option.expected - self.best_alone.expected, 0)

    def risk_of(self, option: RatedChoice) -> float:
        """In a race, by how much this choice lowers the chance of ever shutting the box. Otherwise 0."""
        return 0.0 if option in safest(self.options) else self.best_alone.shut_chance - option.shut_chance

    def option(self, played: Choice | Roll) -> RatedChoice:
        """The rating of one of the choices. A roll stands for the choice of that many dice."""
        choice = len(played.faces) if isinstance(played, Roll) else played
        return next(option for option in self.options if option.choice == choice)

    def is_best_for_winning(self, option: RatedChoice) -> bool:
        """Whether no choice wins more often. False where win shares are not solved."""
        return option.win_share is not None and as_good_as(option.win_share, self.best.win_share)


def advise(game: Game, *, to_win: bool = True) -> Advice:
    """Rate every choice of the player on turn. Without `to_win`, the other players are ignored."""
    turn = solved_turn(game.rules)
    solver = solver_for(game) if to_win and len(game.players) > 1 else None
    if solver is None or isinstance(solver, Obstacle):
        return Advice(tuple(rate(turn, game.board, choice) for choice in choices(game)), fallback=solver)
    values = solver.values(game)
    options = tuple(rate(turn, game.board, choice, values) for choice in choices(game))
    return Advice(options, shares_to_win(solver, game))


def advice_on(game: Game, *, explained: bool = True) -> Advice:
    """What each choice in this position is worth and, if `explained`, why the best is best."""
    advice = advise(game)
    if not explained or len(advice.options) == 1:
        return advice
    aim = None
    if advice.disagrees and not game.rules.race:
        aim = _find_aim(game, _for_winning(game), advice.best.choice, advice.best_alone.choice)
    return replace(advice, reason=reason_between(game, advice.best, advice.runner_up), aim=aim)


def reason_between(game: Game, first: RatedChoice, second: RatedChoice) -> Reason:
    """Why one of two choices is better: for winning if their chances differ, and otherwise for the box alone."""
    shares = first.win_share or 0, second.win_share or 0
    if as_good_as(min(shares), max(shares)):
        return reason_alone(game, first, second)
    explainer = Explainer(game.rules, ReasonGoal.WIN, values=_for_winning(game))
    return explainer.reason(game.board, first.choice, second.choice)


def reason_alone(game: Game, first: RatedChoice, second: RatedChoice) -> Reason:
    """Why one of two choices is better when the other players are ignored."""
    goal = ReasonGoal.SCORE if len(safest([first, second])) == 2 else ReasonGoal.SHUT
    return Explainer(game.rules, goal).reason(game.board, first.choice, second.choice)


def _for_winning(game: Game) -> BoardValues:
    solver = solver_for(game)
    assert not isinstance(solver, Obstacle), "Only a game that is solved gives its choices a chance to win."
    return solver.values(game)


def _find_aim(game: Game, for_winning: BoardValues, better: Choice, other: Choice) -> Aim | None:
    """The score that `better` is played for. None if no one score explains it, as when it spoils the passed dice."""
    turn = solved_turn(game.rules)
    boards = turn.graph.boards
    can_end_on = (boards.masks & ~game.board) == 0
    scores, ranks = np.unique(boards.scores[can_end_on], return_inverse=True)
    shares = np.bincount(ranks, for_winning.rows[len(boards) :][can_end_on]) / np.bincount(ranks)
    drops = (shares[:-1] - shares[1:]).tolist()

    gains: dict[Aim, float] = {}
    for step in sorted(ranked(range(len(drops)), drops.__getitem__)[:_STEPS_TRIED]):
        reaching = best_values(turn.graph, (boards.scores <= scores[step]).astype(float))
        ours, theirs = (rate(turn, game.board, choice, reaching).win_share or 0 for choice in (better, other))
        if not as_good_as(theirs, ours) and not as_good_as(shares[step + 1], shares[step]):
            gains[_aim_between(game, int(scores[step]), int(scores[step + 1]))] = drops[step] * (ours - theirs)
    # Nobody aims for a tie with a choice that also wins outright more often.
    can_beat = any(aim.kind is AimKind.BEAT for aim in gains)
    aims = [aim for aim in gains if not (can_beat and aim.kind is AimKind.TIE)]
    return best_of(aims, gains.__getitem__)[0] if aims else None


def _aim_between(game: Game, score: int, next_score: int) -> Aim:
    """The aim for the step from `score` to `next_score`, the next higher one that the box can leave."""
    contest, head_start = game.rules.contest, game.head_starts[game.seat]
    if (needed := to_beat(game)) and needed.most is not None:
        if score <= needed.most < next_score:
            return Aim(needed.most, AimKind.TIE if needed.only_ties else AimKind.BEAT)
        if needed.ties_above and score <= needed.most + 1 < next_score:
            return Aim(needed.most + 1, AimKind.TIE)
    if contest.limit and not (contest.high_wins or game.is_last_round):
        room = contest.limit - 1 - game.totals[game.seat]
        most = room // game.open_box_factor + head_start
        if score <= most < next_score:
            return Aim(most, AimKind.STAY_IN if contest.puts_out else AimKind.PLAY_ON, contest.limit)
    return Aim(score, AimKind.BEST_CHANCE)
