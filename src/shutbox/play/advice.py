"""The solver's advice in words. Nothing here imports NumPy, so the table can use it before anything is solved."""

from __future__ import annotations

from typing import TYPE_CHECKING

from shutbox.engine.actions import Shut, Take
from shutbox.engine.english import counted_dice, listed
from shutbox.engine.game import Game
from shutbox.engine.notation import SPOKEN, WRITTEN, Notation
from shutbox.solver.choices import Choice
from shutbox.solver.reason import Aim, AimKind
from shutbox.solver.ties import as_good_as, ranked
from shutbox.solver.winning.chances import Obstacle
from shutbox.text.numbers import percent, points, told_apart

if TYPE_CHECKING:
    from shutbox.solver.advice import Advice
    from shutbox.solver.fairness import Fairness
    from shutbox.solver.rating import RatedChoice

FOR_A_LOW_SCORE = "The coach aims for a low score"
_WHY_NOT_TO_WIN = {
    Obstacle.MANY_PLAYERS: "the way to win is known once only two are left",
    Obstacle.ROLL_BY_ROLL: "with a roll each in turn, the way to win is known only in the last round",
    Obstacle.TOO_LARGE: "this game is too big to work out the way to win",
    Obstacle.UNKNOWN_OPTION: "the way to win is not known under these rules",
    Obstacle.NO_END: "this match may never end",
    Obstacle.PASSED_DICE: "with passed dice, the way to win is known only for two",
}


def choice_name(choice: Choice, notation: Notation = WRITTEN) -> str:
    """`7 + 1`, `two dice` or `the passed 3 and 5`."""
    if isinstance(choice, Shut):
        return notation.move(choice.mask)
    return f"the passed {listed(choice.faces)}" if isinstance(choice, Take) else counted_dice(choice)


def as_order(choice: Choice, notation: Notation = WRITTEN) -> str:
    """A choice as an instruction: `Shut 7 + 1`, `Roll two dice`."""
    verb = {Shut: "Shut", Take: "Take", int: "Roll"}[type(choice)]
    return f"{verb} {choice_name(choice, notation)}"


def no_choice(choice: Choice, notation: Notation = WRITTEN) -> str:
    """The hint for a position with only one thing to do."""
    return f"There is nothing to choose here. {as_order(choice, notation)}."


def hint(advice: Advice, why: str = "", notation: Notation = WRITTEN) -> str:
    """The best of several choices, how it compares with the next best, and any sentence on why."""
    best, other = advice.best, advice.runner_up
    if not advice.is_best_for_winning(other) and best.win_share and other.win_share is not None:
        figures = "you win {}, against {} with".format(*told_apart(best.win_share, other.win_share, percent, notation))
    elif as_good_as(-other.expected_score, -best.expected_score):
        figures = f"expect {points(best.expected_score, notation=notation)}, the same as with"
    else:
        scores = told_apart(best.expected_score, other.expected_score, points, notation)
        figures = "expect {}, against {} with".format(*scores)
    comparison = f"{as_order(best.choice, notation)}: {figures} {choice_name(other.choice, notation)}."
    return " ".join(filter(None, (comparison, why, fallback_note(advice))))


def hint_for_winning(advice: Advice, notation: Notation = WRITTEN) -> str:
    """The hint where winning and a low score disagree: what to aim for, and the best choice for each."""
    best, other = advice.best, advice.best_for_score
    ours, theirs = told_apart(best.win_share or 0, other.win_share or 0, percent, notation)
    aim = aim_words(advice.aim) if advice.aim else "Play to win here, not for a low score."
    comparison = f"you win {ours}, against {theirs} with {choice_name(other.choice, notation)}"
    return f"{aim} {as_order(best.choice, notation)}: {comparison}, the best for a low score."


def aim_words(aim: Aim) -> str:
    """Such as `You are out on 45, so aim for 7 or less.`"""
    target = f"aim for {aim.score:,} or less" if aim.score else "aim to shut the box"
    match aim.kind:
        case AimKind.STAY_IN:
            return f"You are out on {aim.limit:,}, so {target}."
        case AimKind.PLAY_ON:
            return f"The match ends if you reach {aim.limit:,}, so {target}."
        case AimKind.BEAT:
            return f"To take the lead, {target}."
        case AimKind.TIE:
            return f"To tie for the lead at least, {target}."
        case AimKind.BEST_CHANCE:
            return f"For the best chance to win, {target}."


def fallback_note(advice: Advice) -> str:
    """A sentence on why the advice ignores the other players, or nothing if it does not."""
    return f"This aims for a low score: {_WHY_NOT_TO_WIN[advice.fallback]}." if advice.fallback else ""


def best_first(advice: Advice) -> list[RatedChoice]:
    """The choices by their chance to win, and among equals by their expected score."""
    by_score = ranked(advice.options, lambda option: -option.expected_score)
    return ranked(by_score, lambda option: option.win_share or 0)


def option_figures(option: RatedChoice, notation: Notation = WRITTEN) -> dict[str, str]:
    """A choice's figures as text, each under its short label."""
    figures = {
        "expect": points(option.expected_score, notation=notation),
        "shut": percent(option.shut_chance, notation=notation),
    }
    return figures if option.win_share is None else figures | {"win": percent(option.win_share, notation=notation)}


def coach_lines(advice: Advice, game: Game, most: int | None) -> list[str]:
    """A spoken line for each of the `most` best choices."""
    lines = []
    is_worth_listing = bool(game.faces) or len(advice.options) > 1
    shown = best_first(advice)[:most] if is_worth_listing else []
    for option in shown:
        figures = ", ".join(f"{name} {figure}" for name, figure in option_figures(option, SPOKEN).items())
        lines.append(f"{as_order(option.choice, SPOKEN)}: {figures}.{' Best.' if option is advice.best else ''}")
    if most and len(advice.options) > most:
        lines.append(f"And {len(advice.options) - most} more (m lists them).")
    if advice.fallback and lines:
        lines.append(fallback_note(advice))
    return lines


def par_note(par: float, notation: Notation = WRITTEN) -> str:
    """The score to measure oneself against, as the start of a sentence."""
    return f"Best play averages {points(par, notation=notation)}"


def fairness_note(name: str, fairness: Fairness) -> str:
    """The head start that the solver chose, and what it does for a beginner."""
    before, after = percent(fairness.share_before), percent(fairness.share_after)
    effect = f"A beginner's share of wins goes from {before} to {after}."
    return f"A fair head start for {name} is {fairness.head_start} points each turn. {effect}"
