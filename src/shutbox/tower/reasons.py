"""The words of a hint and a review: what was better, and why. A reason is the main cause, and seldom the only one."""

from typing import TYPE_CHECKING

from shutbox.engine.dice import EVERY_ROLL, SIDES, dice_allowed, ways_in_36
from shutbox.engine.english import counted, counted_dice, listed
from shutbox.engine.moves import legal_moves
from shutbox.engine.notation import WRITTEN, Notation
from shutbox.engine.rules import Rules
from shutbox.engine.tiles import Tiles, total
from shutbox.text.numbers import percent, points, told_apart
from shutbox.tower.climb import Action, Climb, Verb
from shutbox.tower.words import times, ways_to_a_move

if TYPE_CHECKING:  # It loads NumPy.
    from shutbox.tower.review import Comparison, Hint, Review

_LEAST_ROLLS_THAT_EXPLAIN = 3
"""Out of 36. A smaller gap in the next roll is seldom why one choice is better."""

NO_COSTLY_CHOICE = "No choice cost you anything. Best play would have done the same."


def choice_words(climb: Climb, action: Action, notation: Notation = WRITTEN) -> str:
    """`reroll the 5`."""
    verb, value = action
    match verb:
        case Verb.DOOR:
            return f"choose {climb.doors[value].name}"
        case Verb.ROLL:
            return f"roll {counted_dice(value)}"
        case Verb.SHUT:
            return f"shut {notation.move(value)}"
        case Verb.REROLL:
            return f"reroll the {climb.faces[value]}"
        case Verb.UP | Verb.DOWN:
            return f"nudge the {climb.faces[value]} {verb}"
    return "stop" if verb is Verb.STOP else "give up"


def hint_words(climb: Climb, hint: "Hint", notation: Notation = WRITTEN) -> str:
    advice = choice_words(climb, hint.best, notation)
    chance = f"Your chance of the top is {percent(hint.chance, 0, notation)}."
    if not hint.runner_up:
        return f"Best: {advice}. {chance}"
    other = choice_words(climb, hint.runner_up.other, notation)
    return f"Best: {advice}, rather than {other}. {reason(hint.runner_up)} {chance}"


def change_words(change: float, notation: Notation = WRITTEN) -> str:
    """A change in the chance: `+12.3%`, or `0`."""
    if round(change, 3) == 0:
        return "0"
    return f"{notation.positive if change > 0 else notation.negative}{abs(change):.1%}"


def summary(review: "Review", notation: Notation = WRITTEN) -> str:
    start = f"Best play reaches this top {percent(review.start, 1, notation)} of the time."
    luck = f"The dice {'added' if review.luck >= 0 else 'took away'} {abs(review.luck):.1%}"
    return f"{start} {luck}, and your choices cost {cost_words(review.cost)}."


def cost_words(cost: float) -> str:
    return f"{cost:.1%}" if round(cost, 3) else "nothing"


def position_words(climb: Climb, notation: Notation = WRITTEN) -> str:
    """`Floor 3: 2 coins, 1 4 7 open, a roll of 6 and 5`."""
    parts = [counted(climb.coins, "coin"), f"a total of {climb.total}"]
    if climb.door:
        parts[1] = f"{notation.board(climb.board)} open"
    if climb.faces:
        parts.append(f"a roll of {listed(climb.faces)}")
    return f"Floor {climb.floor + 1}: {', '.join(parts)}"


def compared_words(mistake: "Comparison", notation: Notation = WRITTEN) -> tuple[str, str]:
    """The choice that was made and the better one, each with its chance."""
    climb = mistake.climb
    played, best = told_apart(mistake.other_outlook.chance, mistake.best_outlook.chance, percent, notation)
    return (
        f"Yours: {choice_words(climb, mistake.other, notation)} ({played}).",
        f"Better: {choice_words(climb, mistake.best, notation)} ({best}).",
    )


def reason(comparison: "Comparison") -> str:
    """Why the best choice beats the other."""
    climb, best, other = comparison.climb, comparison.best, comparison.other
    if other.verb is Verb.GIVE_UP:
        return "The top was still within reach."
    if best == (Verb.SHUT, climb.board):
        return "That shuts the box."
    if best.verb is Verb.DOOR:
        return _about_averages(comparison)
    if comparison.bought > 0:
        return _about_coins(comparison)
    if other.price and not best.price:
        return "That change does not help, even for free."
    if other.verb is Verb.STOP:
        fatal = total(climb.board) >= climb.room
        return "Stopping is a certain fall." if fatal else f"{total(climb.board)} points cost more than the coins."
    return _about_odds(climb, best, other) or _about_averages(comparison)


def _about_coins(comparison: "Comparison") -> str:
    is_one = comparison.other.price - comparison.best.price == 1
    coins = "The second coin" if comparison.best.price else "That coin" if is_one else "Those coins"
    if comparison.coin_floor is None:
        return f"{coins} would do more for a later roll, on average."
    is_same_floor = comparison.coin_floor == comparison.climb.floor
    where = "later in this box" if is_same_floor else f"on floor {comparison.coin_floor + 1}"
    return f"{coins} {'was' if is_one else 'were'} worth more {where}."


def _about_odds(climb: Climb, best: Action, other: Action) -> str:
    """Nothing, unless the two are of a kind, and the best more often has a move to follow."""
    rules, board = climb.rules, climb.board
    if best.price and other.price:
        ways, fewer = (ways_to_a_move(climb, change) for change in (best, other))
        sure = "is sure to give a move" if ways == SIDES else f"finds a move {times(ways)} in {SIDES}"
        words = f"It {sure}, and the other {f'only {times(fewer)} in {SIDES}' if fewer else 'gives none'}."
    elif best.verb is other.verb is Verb.ROLL:
        ways, fewer = (_rolls_with_a_move(rules, board, roll.value) for roll in (best, other))
        words = f"It has a move {ways} times in 36, not {fewer}."
    elif best.verb is other.verb is Verb.SHUT:
        left = (board ^ best.value, board ^ other.value)
        ways, fewer = (max(_rolls_with_a_move(rules, one, dice) for dice in dice_allowed(rules, one)) for one in left)
        words = f"The next roll then has a move {ways} times in 36, not {fewer}."
    else:
        return ""
    return words if ways - fewer >= (1 if best.price else _LEAST_ROLLS_THAT_EXPLAIN) else ""


def _rolls_with_a_move(rules: Rules, board: Tiles, dice: int) -> int:
    return sum(ways_in_36(faces) for faces in EVERY_ROLL if len(faces) == dice and legal_moves(rules, board, faces))


def _about_averages(comparison: "Comparison") -> str:
    best, other = comparison.best_outlook, comparison.other_outlook
    if best.score < other.score:
        worth = ", which is worth the coins" if best.coins < other.coins - 0.5 else ""
        return "The box then averages {} points, not {}{}.".format(*told_apart(best.score, other.score, points), worth)
    if best.coins > other.coins:
        worth = ", which is worth the points" if best.score > other.score + 0.5 else ""
        return "It leaves you {} coins on average, not {}{}.".format(
            *told_apart(best.coins, other.coins, points), worth
        )
    return f"It is no better on average, but safer with the limit {comparison.climb.room} away."
