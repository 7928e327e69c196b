"""The solver's advice in words, and everyone's chance to win. Showing the chances does not count as help.

Nothing here imports NumPy, so the table can use it before anything is solved.
"""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from shutbox.engine.actions import Shut, Take
from shutbox.engine.english import counted_dice, listed
from shutbox.engine.game import Game
from shutbox.engine.measure import LEFT_OPEN, ROLLS, SCORE, Measure
from shutbox.engine.notation import SPOKEN, WRITTEN, Notation
from shutbox.engine.rules import Rules
from shutbox.play import practice
from shutbox.play.controller import Controller, Hint
from shutbox.play.seats import speaks_of_strategy
from shutbox.solver.choices import Choice, choices, safest
from shutbox.solver.reason import Aim, AimKind, Prospect, Reason, ReasonGoal, ReasonKind
from shutbox.solver.ties import as_good_as, ranked
from shutbox.solver.winning.chances import Basis, Chances, Obstacle
from shutbox.text.numbers import percent, points, told_apart

if TYPE_CHECKING:
    from shutbox.solver.advice import Advice
    from shutbox.solver.choices import RatedChoice

_WHY_NOT_TO_WIN = {
    Obstacle.MANY_PLAYERS: "the way to win is known once only two are left",
    Obstacle.ROLL_BY_ROLL: "with a roll each in turn, the way to win is known only in the last round",
    Obstacle.TOO_LARGE: "this game is too big to work out the way to win",
    Obstacle.UNKNOWN_OPTION: "the way to win is not known under these rules",
    Obstacle.NO_END: "this match may never end",
    Obstacle.PASSED_DICE: "with passed dice, the way to win is known only for two",
}
_SPOKEN_FIGURES = {
    SCORE.label: "you score {} on average",
    LEFT_OPEN.label: "you leave {} open on average",
    ROLLS.label: "you need {} more rolls on average",
    "shut": "shut the box {} of the time",
    "win": "win {}",
}
_MOST_TILES_NAMED = 4
"""A longer list of the tiles that are kept is harder to take in than the move that keeps them."""

NOT_KNOWN = "No exact chances are known here"


def if_steady(rules: Rules) -> str:
    return f"if everyone plays for {rules.measure.aim}"


def hint_words(controller: Controller, notation: Notation = WRITTEN, *, with_figures: bool = True) -> str:
    """What to say after `ask_for_hint`. For a hint from the solver, the controller must have its advice."""
    game = controller.game
    match controller.hint_on_offer:
        case Hint.NONE if controller.treatment.does_sums and not game.outcome:
            return "Roll the dice first."
        case Hint.NONE:
            return f"It is {game.player}'s turn."
        case Hint.PRACTICE:
            return practice.hint_at(game, controller.hint_stage, notation)
        case Hint.NO_CHOICE:
            return f"There is nothing to choose here. {as_order(choices(game)[0], notation)}."
        case Hint.SOLVER:
            assert controller.advice is not None
            words = _hint_with_figures if with_figures else _hint_without_figures
            return " ".join(filter(None, words(controller.advice, notation)))


def choice_name(choice: Choice, notation: Notation = WRITTEN) -> str:
    """`7 + 1`, `two dice` or `the passed 3 and 5`."""
    if isinstance(choice, Shut):
        return notation.move(choice.mask)
    return f"the passed {listed(choice.faces)}" if isinstance(choice, Take) else counted_dice(choice)


def as_order(choice: Choice, notation: Notation = WRITTEN) -> str:
    """A choice as an instruction: `Shut 7 + 1`, `Roll two dice`."""
    verb = {Shut: "Shut", Take: "Take", int: "Roll"}[type(choice)]
    return f"{verb} {choice_name(choice, notation)}"


def _hint_with_figures(advice: Advice, notation: Notation) -> list[str]:
    """The best of several choices, how it compares with the next best, and any sentence on why."""
    best, other, reason = advice.best, advice.runner_up, advice.reason
    order, measure = as_order(best.choice, notation), best.measure
    if advice.disagrees:  # The aim is the reason.
        other = advice.best_alone
        ours, theirs = told_apart(best.win_share or 0, other.win_share or 0, percent, notation)
        comparison = f"you win {ours}, against {theirs} with {choice_name(other.choice, notation)}"
        return [aim_words(advice.aim, measure), f"{order}: {comparison}, the best for {measure.aim}."]
    if not advice.is_best_for_winning(other) and best.win_share and other.win_share is not None:
        figures = "you win {}, against {} with".format(*told_apart(best.win_share, other.win_share, percent, notation))
    elif other in advice.all_best_alone:
        figures = f"expect {points(best.expected, notation=notation)}{measure.after_figure}, the same as with"
    else:
        figures = f"{compared_alone(best, other, notation)} with"
    # If the two are equal, the figures already say so.
    why = reason_words(reason, notation) if reason and reason.kind is not ReasonKind.EQUAL else ""
    return [f"{order}: {figures} {choice_name(other.choice, notation)}.", why, fallback_note(advice)]


def _hint_without_figures(advice: Advice, notation: Notation) -> list[str]:
    reason = advice.reason
    if advice.disagrees:
        why = aim_words(advice.aim, advice.best.measure)
    elif reason and reason.kind is ReasonKind.SECOND_ROLL:
        why = "It survives the next two rolls more often."
    else:
        why = reason_words(reason, notation) if reason else ""
    return [f"{as_order(advice.best.choice, notation)}.", why, fallback_note(advice)]


def compared_alone(first: RatedChoice, second: RatedChoice, notation: Notation = WRITTEN) -> str:
    """`expect 9.0, against 14.7`. In a race, any gap in the chance of ever shutting comes first."""
    if len(safest([first, second])) == 1:
        chances = told_apart(first.shut_chance, second.shut_chance, percent, notation)
        return "the box shuts {} of the time, against {}".format(*chances)
    ours, theirs = told_apart(first.expected, second.expected, points, notation)
    return f"expect {ours}{first.measure.after_figure}, against {theirs}"


def aim_words(aim: Aim | None, measure: Measure) -> str:
    """Such as `You are out on 45, so aim for 7 or less.`"""
    if aim is None:
        return f"Play to win here, not for {measure.aim}."
    target = f"aim for {aim.score:,} or less{measure.after_figure}" if aim.score else "aim to shut the box"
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
    return f"This aims for {advice.best.measure.aim}: {_WHY_NOT_TO_WIN[advice.fallback]}." if advice.fallback else ""


def best_first(advice: Advice) -> list[RatedChoice]:
    """The choices by their chance to win, and among equals by how good they are for the box alone."""
    alone = ranked(ranked(advice.options, lambda option: -option.expected), lambda option: -advice.risk_of(option))
    return ranked(alone, lambda option: option.win_share or 0)


def option_figures(option: RatedChoice, advice: Advice, notation: Notation = WRITTEN) -> dict[str, str]:
    """A choice's figures as text, each under its short label."""
    figures = {option.measure.label: points(option.expected, notation=notation)}
    # In most races every box is shut in the end, and a row of 100% would say nothing.
    if option.measure is not ROLLS or not all(as_good_as(one.shut_chance, 1) for one in advice.options):
        figures["shut"] = percent(option.shut_chance, notation=notation)
    return figures if option.win_share is None else figures | {"win": percent(option.win_share, notation=notation)}


def coach_lines(advice: Advice, game: Game, most: int | None) -> list[str]:
    """A spoken line for each of the `most` best choices."""
    lines = []
    is_worth_listing = bool(game.faces) or len(advice.options) > 1
    shown = best_first(advice)[:most] if is_worth_listing else []
    for option in shown:
        by_label = option_figures(option, advice, SPOKEN)
        figures = listed([_SPOKEN_FIGURES[label].format(text) for label, text in by_label.items()])
        lines.append(f"{as_order(option.choice, SPOKEN)}: {figures}.{' Best.' if option is advice.best else ''}")
    if most and len(advice.options) > most:
        lines.append(f"And {len(advice.options) - most} more (m lists them).")
    if advice.fallback and lines:
        lines.append(fallback_note(advice))
    return lines


def par_note(par: float, rules: Rules, notation: Notation = WRITTEN) -> str:
    """Best play's average score, as the start of a sentence."""
    return f"Best play averages {points(par, notation=notation)}{rules.measure.after_figure}"


def reason_words(reason: Reason, notation: Notation = WRITTEN) -> str:
    """One sentence, such as `Keeping 1, 2 and 4 survives 21 of 36 rolls; keeping 3 and 4 survives 11.`"""
    sentence = _sentence(reason, notation)
    return f"{sentence[0].upper()}{sentence[1:]}."


def _sentence(reason: Reason, notation: Notation) -> str:
    better, other = reason.better, reason.other
    first, second = _doing(better, reason, notation), _doing(other, reason, notation)
    survives = partial(_survives, "has a move for" if reason.rules.flow.is_race else "survives")
    match reason.kind:
        case ReasonKind.EQUAL:
            return f"{first} and {second} are just as good for {_goal_name(reason)}"
        case ReasonKind.SHUTS_BOX:
            return f"{first} clears the box; {second} leaves {notation.tiles(other.kept)} open"
        case ReasonKind.ALREADY_BEATS:
            scores = f"{better.stuck_score:,}, which already beats {reason.beat:,}"
            return f"{first} leaves a score of {scores}; {second} leaves {other.stuck_score:,}"
        case ReasonKind.ONLY_CHANCE:
            return f"{second} leaves no way to {_goal_verb(reason)}; {first} still gives a chance"
        case ReasonKind.STUCK_LESS:
            return f"{second} leads to a stuck box more often than {first}"
        case ReasonKind.STUCK_NOW:
            return f"the box cannot be shut either way, and {first} ends it sooner"
        case ReasonKind.SMALLER_SCORE:
            scores = f"{first} scores {better.stuck_score:,} if you get stuck; {second} scores {other.stuck_score:,}"
            counts_double = reason.rules.rows == 2 and reason.rules.scoring == "sum"
            return f"{scores} (front tiles count double)" if counts_double else scores
        case ReasonKind.NEXT_ROLL:
            return f"{first} {survives(better)}; {second} {survives(other, after=better)}"
        case ReasonKind.SECOND_ROLL:
            often, seldom = _percents(better.two_roll_survival, other.two_roll_survival, notation)
            return f"{first} survives the next two rolls {often} of the time, against {seldom} for {second}"
        case ReasonKind.LATER if better.survival_in_36 > other.survival_in_36:
            return f"{first} survives the next roll more often than {second}, but above all leaves better boards later"
        case ReasonKind.LATER if _surviving(better) == _surviving(other) and not isinstance(better.choice, Take):
            return f"{first} {survives(better)}, as {second} does, but leaves better boards later"
        case ReasonKind.LATER:
            return f"{second} {survives(other)}; {first} {survives(better, other)}, but leaves better boards later"


def _doing(prospect: Prospect, reason: Reason, notation: Notation) -> str:
    """A choice as the subject of a sentence. Both moves of a reason are named in the same way."""
    choice = prospect.choice
    if not isinstance(choice, Shut):
        return f"{'taking' if isinstance(choice, Take) else 'rolling'} {choice_name(choice, notation)}"
    if all(0 < side.kept.bit_count() <= _MOST_TILES_NAMED for side in (reason.better, reason.other)):
        return f"keeping {notation.tiles(prospect.kept)}"
    return f"shutting {choice_name(choice, notation)}"


def _survives(verb: str, prospect: Prospect, after: Prospect | None = None) -> str:
    """`survives 21 of 36 rolls`, or just `survives 21` after another count of the same rolls."""
    if isinstance(prospect.choice, Take):
        return "is sure of a move"
    count, rolls = _surviving(prospect)
    if after and after.dice == prospect.dice and not isinstance(after.choice, Take):
        return f"{verb} {count or 'none'}"
    share = f"all {rolls}" if count == rolls else f"{count or 'none'} of {rolls}"
    of_one_die = " of one die" if prospect.dice == 1 and isinstance(prospect.choice, Shut) else ""
    return f"{verb} {share} rolls{of_one_die}"


def _surviving(prospect: Prospect) -> tuple[int, int]:
    """The number of rolls that have a move, and the number of all rolls."""
    return (len(prospect.survivors), 6) if prospect.dice == 1 else (prospect.survival_in_36, 36)


def _percents(first: float, second: float, notation: Notation) -> tuple[str, str]:
    """Two chances as text: in whole percents, unless they are too close to each other, to 0 or to 100."""
    is_clear = first - second > 0.02 and first < 0.99 and second > 0.01
    return (percent(first, 0), percent(second, 0)) if is_clear else told_apart(first, second, percent, notation)


def _goal_name(reason: Reason) -> str:
    names = {ReasonGoal.SCORE: reason.rules.measure.aim, ReasonGoal.SHUT: "shutting the box", ReasonGoal.WIN: "winning"}
    return names.get(reason.goal) or f"beating {reason.beat:,}"


def _goal_verb(reason: Reason) -> str:
    verbs = {ReasonGoal.SHUT: "shut the box", ReasonGoal.WIN: "win"}
    return verbs.get(reason.goal) or f"beat or tie {reason.beat:,}"


def survival_words(prospect: Prospect, rules: Rules) -> str:
    """A caption for a grid of next rolls, such as `21 of 36 survive`."""
    if not prospect.kept:
        return "the box is shut"
    if isinstance(prospect.choice, Take):
        return "a sure move"
    return "{} of {} {}".format(*_surviving(prospect), "move" if rules.flow.is_race else "survive")


def worth_words(reason: Reason) -> tuple[str, str]:
    """What the better choice and the other are worth for the goal, such as `expect 5.1` and `expect 7.0`."""
    write = points if reason.goal is ReasonGoal.SCORE else percent
    worths = reason.better.worth, reason.other.worth
    first, second = map(write, worths) if reason.kind is ReasonKind.EQUAL else told_apart(*worths, write)
    label = {ReasonGoal.SCORE: reason.rules.measure.label, ReasonGoal.SHUT: "shut"}.get(reason.goal, "win")
    return f"{label} {first}", f"{label} {second}"


def grid_key(reason: Reason) -> str:
    has_stars = reason.better.finishers or reason.other.finishers
    return f"The numbered rolls have a move{'; ★ shuts the box' if has_stars else ''}."


def has_chances(controller: Controller, *, is_set: bool) -> bool:
    """Whether this game shows the chances at all, by the setting or with the coach. One player has nobody to beat."""
    record = controller.record
    return (is_set or record.coach) and len(record.players) > 1 and speaks_of_strategy(record)


def shows_chances_now(controller: Controller, *, is_set: bool) -> bool:
    """The chances are hidden in a practising child's turn: they would judge each move and give away a dead roll."""
    return has_chances(controller, is_set=is_set) and controller.treatment.sees_strategy


def basis_caption(rules: Rules, chances: Chances | None) -> str:
    """The small print under bars or a graph. Playing to win needs none."""
    return f"Chances {if_steady(rules)}" if chances and chances.basis is Basis.STEADY else ""


def describe_chances(game: Game, chances: Chances | None) -> str:
    """A spoken sentence with the chance of each player who is still in, or nothing where none is known."""
    if chances is None:
        return ""
    condition = f", {if_steady(game.rules)}" if chances.basis is Basis.STEADY else ""
    shares = (f"{game.players[seat]} {percent(chances.shares[seat], notation=SPOKEN)}" for seat in game.seats_in)
    return f"Chances to win{condition}: {', '.join(shares)}."
