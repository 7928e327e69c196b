"""What the review's summary says, and what each part of it offers to show."""

from typing import NamedTuple

from shutbox.engine.english import counted
from shutbox.play.solo import best_play_against
from shutbox.review.report import is_turned_by_swing, tell_costliest_mistake, tell_turning_point
from shutbox.solver.reason import Reason
from shutbox.tui.kit.views import Offer
from shutbox.tui.review.replay import Replay


class Topic(NamedTuple):
    """A heading with its buttons, over a few sentences."""

    heading: str
    words: str
    offers: tuple[Offer, ...] = ()
    reason: Reason | None = None
    """To be drawn under the words, where there is room."""


def topics(replay: Replay) -> list[Topic]:
    """The turning point, the mistakes and best play on the same dice, as far as this game has them."""
    review, steps = replay.review, replay.steps
    if review is None:
        return []
    found = []
    costliest = None if review.costliest_mistake is None else review.verdicts[review.costliest_mistake]
    reason = costliest.reason if costliest else None
    is_told_apart = costliest is not None and is_turned_by_swing(review)
    if review.turning_point is not None:
        words, show_it = tell_turning_point(steps, review), (Offer("Show", "turning_point"),)
        found.append(Topic("Turning point", words, show_it, None if is_told_apart else reason))
    if replay.mistakes:
        retry = (Offer("Try again", "retry"),) if replay.has_mistakes_to_retry else ()
        mistakes = Topic(counted(len(replay.mistakes), "mistake"), "", (*retry, Offer("Show", "only_mistakes")))
        if is_told_apart:
            mistakes = mistakes._replace(words=tell_costliest_mistake(steps, review), reason=reason)
        found.append(mistakes)
    elif steps:
        found.append(Topic("No mistakes", ""))
    if review.same_dice:
        show = (Offer("Show", "best_play"),) if replay.partings else ()
        found.append(Topic("The same dice", best_play_against(review.same_dice, steps[-1].after.totals[0]), show))
    return found
