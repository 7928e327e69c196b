"""The best choice in a game: for winning where that is solved exactly, and otherwise for a low score."""

from dataclasses import dataclass, replace
from functools import cached_property

from shutbox.analysis.choices import Choice, choices
from shutbox.analysis.explaining import Explainer, explainer
from shutbox.analysis.rating import RatedChoice, rate
from shutbox.analysis.reason import Reason, ReasonGoal
from shutbox.analysis.ties import as_good_as, best_of
from shutbox.analysis.turn import solved_turn
from shutbox.analysis.winning import LEADER, Situation, why_not_solved, win_table
from shutbox.engine.actions import Shut
from shutbox.engine.game import Game


@dataclass(frozen=True)
class Advice:
    """Every choice in a position with what it is worth, in the order that settles ties."""

    options: tuple[RatedChoice, ...]
    shares: tuple[float, ...] = ()
    """Each seat's share of the win, where that is exact."""
    fallback: str | None = None
    """Why the advice is for a low score, although there is somebody to beat."""
    reason: Reason | None = None
    """Why the best choice is better than the runner-up. Only `with_reason` works it out."""

    @cached_property
    def best(self) -> RatedChoice:
        """The choice that wins most often, where that is known; among equals, the lowest expected score."""
        return _best(self.options)

    @cached_property
    def best_for_score(self) -> RatedChoice:
        """The choice with the lowest expected score, whatever the others have scored."""
        return best_of(self.options, lambda option: -option.expected_score)[0]

    @property
    def runner_up(self) -> RatedChoice:
        """The best of the other choices. There must be one."""
        return _best(tuple(option for option in self.options if option is not self.best))

    def option(self, choice: Choice) -> RatedChoice:
        """The rating of one of the choices."""
        return next(option for option in self.options if option.choice == choice)

    def is_best_for_winning(self, option: RatedChoice) -> bool:
        """Whether no choice wins more often. False where win shares are not solved."""
        return option.win_share is not None and as_good_as(option.win_share, self.best.win_share)


def _best(options: tuple[RatedChoice, ...]) -> RatedChoice:
    winning = best_of(options, lambda option: option.win_share or 0)
    return best_of(winning, lambda option: -option.expected_score)[0]


def advise(game: Game, *, to_win: bool = True) -> Advice:
    """Rate every choice of the player on turn. Without `to_win`, the other players are ignored."""
    turn, seats = solved_turn(game.rules), len(game.players)
    is_contest = to_win and seats > 1
    fallback = _why_by_score(game) if is_contest else None
    if fallback or not is_contest:
        return Advice(tuple(rate(turn, game.board, choice) for choice in choices(game)), fallback=fallback)

    situation = _situation(game)
    play = win_table(game.rules, seats).play(situation)
    options = tuple(rate(turn, game.board, choice, play.values) for choice in choices(game))
    best = _best(options).choice
    board_after = game.board ^ best.mask if isinstance(best, Shut) else game.board
    shares = play.shares[turn.index(board_after)].tolist()
    return Advice(options, _shares_by_seat(game, situation, shares))


def with_reason(game: Game, advice: Advice) -> Advice:
    """The advice on this position with its reason, if there is a choice to explain."""
    if len(advice.options) == 1:
        return advice
    return replace(advice, reason=reason_between(game, advice.best, advice.runner_up))


def reason_between(game: Game, first: RatedChoice, second: RatedChoice) -> Reason:
    """Why one of two choices is better: for winning if their chances differ, and otherwise for a low score."""
    turn = solved_turn(game.rules)
    shares = first.win_share or 0, second.win_share or 0
    if as_good_as(min(shares), max(shares)):
        return explainer(turn, ReasonGoal.SCORE).reason(game.board, first.choice, second.choice)
    play = win_table(game.rules, len(game.players)).play(_situation(game))
    return Explainer(turn, ReasonGoal.WIN, play.values).reason(game.board, first.choice, second.choice)


def _why_by_score(game: Game) -> str | None:
    if any(game.head_starts):
        return "head starts"
    if game.seats_left:
        return "a player has left"
    return why_not_solved(solved_turn(game.rules), len(game.players))


def _situation(game: Game) -> Situation:
    scores = [score for score in game.scores if score is not None]
    if not scores:
        return Situation(place=0)
    return Situation(place=len(scores), leading_score=min(scores), leaders=scores.count(min(scores)))


def _shares_by_seat(game: Game, situation: Situation, shares: list[float]) -> tuple[float, ...]:
    """The solver goes by place in the playing order, and has one entry for all the leaders."""
    by_seat = []
    for seat, score in enumerate(game.scores):
        if score is None:
            place = (seat - game.starter) % len(game.players)
            by_seat.append(shares[place])
        elif score == situation.leading_score:
            by_seat.append(shares[LEADER])
        else:
            by_seat.append(0.0)
    return tuple(by_seat)
