"""What plain mode says to a child who has got a sum right."""

from shutbox.engine.english import counted
from shutbox.play.controller import Controller
from shutbox.play.practice import is_sum_done, sums_done


def praise(controller: Controller) -> str | None:
    """A star, in words, if the latest step was a practising child's right answer."""
    record, step = controller.record, controller.steps[-1]
    if record.awaits_call or not is_sum_done(record, step):
        return None
    stars = sums_done(record, controller.steps)[step.before.seat]
    return f"That's right. You have {counted(stars, 'star')}."
