"""Why one choice is better than another, in words. Every figure in them is one of the reason's own."""

from shutbox.engine.actions import Shut, Take
from shutbox.engine.notation import WRITTEN, Notation
from shutbox.play.advice import choice_name
from shutbox.solver.reason import Prospect, Reason, ReasonGoal, ReasonKind
from shutbox.text.numbers import percent, points, told_apart

_MOST_TILES_NAMED = 4
"""A longer list of the tiles that are kept is harder to take in than the move that keeps them."""


def reason_words(reason: Reason, notation: Notation = WRITTEN) -> str:
    """One sentence, such as `Keeping 1, 2 and 4 survives 21 of 36 rolls; keeping 3 and 4 survives 11.`"""
    sentence = _sentence(reason, notation)
    return f"{sentence[0].upper()}{sentence[1:]}."


def _sentence(reason: Reason, notation: Notation) -> str:
    better, other = reason.better, reason.other
    first, second = _doing(better, reason, notation), _doing(other, reason, notation)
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
        case ReasonKind.SMALLER_SCORE:
            scores = f"{first} scores {better.stuck_score:,} if you get stuck; {second} scores {other.stuck_score:,}"
            counts_double = reason.rules.rows == 2 and reason.rules.scoring == "sum"
            return f"{scores} (front tiles count double)" if counts_double else scores
        case ReasonKind.NEXT_ROLL:
            return f"{first} {_survives(better)}; {second} {_survives(other, after=better)}"
        case ReasonKind.SECOND_ROLL:
            often, seldom = _percents(better.two_roll_survival, other.two_roll_survival, notation)
            return f"{first} survives the next two rolls {often} of the time, against {seldom} for {second}"
        case ReasonKind.LATER if better.survival_in_36 > other.survival_in_36:
            return f"{first} survives the next roll more often than {second}, but above all leaves better boards later"
        case ReasonKind.LATER if (better.survival_in_36, better.dice) == (other.survival_in_36, other.dice):
            return f"{first} {_survives(better)}, as {second} does, but leaves better boards later"
        case ReasonKind.LATER:
            return f"{second} {_survives(other)}; {first} {_survives(better, other)}, but leaves better boards later"


def _doing(prospect: Prospect, reason: Reason, notation: Notation) -> str:
    """A choice as the subject of a sentence. Both moves of a reason are named in the same way."""
    choice = prospect.choice
    if not isinstance(choice, Shut):
        return f"{'taking' if isinstance(choice, Take) else 'rolling'} {choice_name(choice, notation)}"
    if all(0 < side.kept.bit_count() <= _MOST_TILES_NAMED for side in (reason.better, reason.other)):
        return f"keeping {notation.tiles(prospect.kept)}"
    return f"shutting {choice_name(choice, notation)}"


def _survives(prospect: Prospect, after: Prospect | None = None) -> str:
    """`survives 21 of 36 rolls`, or just `survives 21` after another count of the same rolls."""
    if isinstance(prospect.choice, Take):
        return "is sure of a move"
    count, rolls = _surviving(prospect)
    if after and after.dice == prospect.dice and not isinstance(after.choice, Take):
        return f"survives {count or 'none'}"
    share = f"all {rolls}" if count == rolls else f"{count or 'none'} of {rolls}"
    of_one_die = " of one die" if prospect.dice == 1 and isinstance(prospect.choice, Shut) else ""
    return f"survives {share} rolls{of_one_die}"


def _surviving(prospect: Prospect) -> tuple[int, int]:
    """How many rolls have a move, and of how many."""
    return (len(prospect.survivors), 6) if prospect.dice == 1 else (prospect.survival_in_36, 36)


def _percents(first: float, second: float, notation: Notation) -> tuple[str, str]:
    """Whole numbers, if those are clearly different and clear of the edges."""
    is_clear = first - second > 0.02 and first < 0.99 and second > 0.01
    return (percent(first, 0), percent(second, 0)) if is_clear else told_apart(first, second, percent, notation)


def _goal_name(reason: Reason) -> str:
    names = {ReasonGoal.SCORE: "a low score", ReasonGoal.SHUT: "shutting the box", ReasonGoal.WIN: "winning"}
    return names.get(reason.goal) or f"beating {reason.beat:,}"


def _goal_verb(reason: Reason) -> str:
    verbs = {ReasonGoal.SHUT: "shut the box", ReasonGoal.WIN: "win"}
    return verbs.get(reason.goal) or f"beat or tie {reason.beat:,}"


def survival_words(prospect: Prospect) -> str:
    """A caption for a grid of next rolls, such as `21 of 36 survive`."""
    if not prospect.kept:
        return "the box is shut"
    if isinstance(prospect.choice, Take):
        return "a sure move"
    return "{} of {} survive".format(*_surviving(prospect))


def worth_words(reason: Reason) -> tuple[str, str]:
    """What the better choice and the other are worth for the goal, such as `expect 5.1` and `expect 7.0`."""
    write = points if reason.goal is ReasonGoal.SCORE else percent
    worths = reason.better.worth, reason.other.worth
    first, second = map(write, worths) if reason.kind is ReasonKind.EQUAL else told_apart(*worths, write)
    label = {ReasonGoal.SCORE: "expect", ReasonGoal.SHUT: "shut"}.get(reason.goal, "win")
    return f"{label} {first}", f"{label} {second}"


def grid_key(reason: Reason) -> str:
    """How to read the grids of next rolls."""
    has_stars = reason.better.finishers or reason.other.finishers
    return f"The numbered rolls have a move{'; ★ shuts the box' if has_stars else ''}."
