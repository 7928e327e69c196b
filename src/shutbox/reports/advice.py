"""The solver's advice in words. Nothing here imports NumPy, so the table can use it before anything is solved."""

from __future__ import annotations

from typing import TYPE_CHECKING

from shutbox.analysis.choices import Choice
from shutbox.analysis.ties import as_good_as, ranked
from shutbox.engine.actions import Shut, Take
from shutbox.engine.english import counted_dice, listed
from shutbox.engine.game import Game
from shutbox.engine.tiles import as_sum
from shutbox.reports.figures import percent, points, told_apart

if TYPE_CHECKING:
    from shutbox.analysis.advice import Advice
    from shutbox.analysis.fairness import Fairness
    from shutbox.analysis.rating import RatedChoice


def choice_name(choice: Choice) -> str:
    """`7 + 1`, `two dice` or `the passed 3 and 5`."""
    if isinstance(choice, Shut):
        return as_sum(choice.mask)
    return f"the passed {listed(choice.faces)}" if isinstance(choice, Take) else counted_dice(choice)


def as_order(choice: Choice) -> str:
    """A choice as an instruction: `Shut 7 + 1`, `Roll two dice`."""
    verb = {Shut: "Shut", Take: "Take", int: "Roll"}[type(choice)]
    return f"{verb} {choice_name(choice)}"


def no_choice(choice: Choice) -> str:
    """The hint for a position with only one thing to do."""
    return f"There is nothing to choose here. {as_order(choice)}."


def hint(advice: Advice, why: str = "") -> str:
    """The best of several choices, how it compares with the next best, and any sentence on why."""
    best, other = advice.best, advice.runner_up
    if not advice.is_best_for_winning(other) and best.win_share and other.win_share is not None:
        figures = "you win {}, against {} with".format(*told_apart(best.win_share, other.win_share, percent))
    elif as_good_as(-other.expected_score, -best.expected_score):
        figures = f"expect {points(best.expected_score)}, the same as with"
    else:
        figures = "expect {}, against {} with".format(*told_apart(best.expected_score, other.expected_score, points))
    caveat = f"{fallback_note(advice)}." if advice.fallback else ""
    return " ".join(filter(None, (f"{as_order(best.choice)}: {figures} {choice_name(other.choice)}.", why, caveat)))


def fallback_note(advice: Advice) -> str:
    """Why the advice ignores the other players, or nothing if it does not."""
    return f"By score only: {advice.fallback}" if advice.fallback else ""


def best_first(advice: Advice) -> list[RatedChoice]:
    """The choices by their chance to win, and among equals by their expected score."""
    by_score = ranked(advice.options, lambda option: -option.expected_score)
    return ranked(by_score, lambda option: option.win_share or 0)


def option_figures(option: RatedChoice) -> dict[str, str]:
    """A choice's figures as text, each under its short label."""
    figures = {"expect": points(option.expected_score), "shut": percent(option.shut_chance)}
    return figures if option.win_share is None else figures | {"win": percent(option.win_share)}


def coach_lines(advice: Advice, game: Game, most: int | None) -> list[str]:
    """A line for each of the `most` best choices, then everyone's chance to win where that is known."""
    lines = []
    is_worth_listing = bool(game.faces) or len(advice.options) > 1
    shown = best_first(advice)[:most] if is_worth_listing else []
    for option in shown:
        figures = ", ".join(f"{name} {figure}" for name, figure in option_figures(option).items())
        lines.append(f"{as_order(option.choice)}: {figures}.{' Best.' if option is advice.best else ''}")
    if most and len(advice.options) > most:
        lines.append(f"And {len(advice.options) - most} more (m lists them).")
    if advice.fallback and lines:
        lines.append(f"{fallback_note(advice)}.")
    if advice.shares:
        shares = (f"{name} {percent(share)}" for name, share in zip(game.players, advice.shares, strict=True))
        lines.append(f"Chances to win: {', '.join(shares)}.")
    return lines


def par_note(par: float) -> str:
    """The score to measure oneself against, as the start of a sentence."""
    return f"Best play averages {points(par)}"


def fairness_note(name: str, fairness: Fairness) -> str:
    """The head start that the solver chose, and what it does for a beginner."""
    before, after = percent(fairness.share_before), percent(fairness.share_after)
    effect = f"A beginner's share of wins goes from {before} to {after}."
    return f"A fair head start for {name} is {fairness.head_start} points each turn. {effect}"
