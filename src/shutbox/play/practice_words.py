"""What a practising child is told of their game: the sums that they did, and nothing about strategy."""

from collections.abc import Sequence

from shutbox.engine.actions import Shut
from shutbox.engine.english import counted
from shutbox.engine.record import Record, Step
from shutbox.play.seats import policy_of


def is_sum_done(record: Record, step: Step) -> bool:
    """Whether a practising child answers a roll in this step: with a move, or by calling a dead roll."""
    return policy_of(record.players[step.before.seat]).does_sums and (
        step.is_dead_roll or isinstance(step.action, Shut)
    )


def sums_done(record: Record, steps: Sequence[Step]) -> dict[int, int]:
    """For each practising seat, the rolls that it has answered. Any record has this, however old."""
    done = {seat: 0 for seat, player in enumerate(record.players) if policy_of(player).does_sums}
    for step in steps[:-1] if record.awaits_call else steps:
        if is_sum_done(record, step):
            done[step.before.seat] += 1
    return done


def tell_sums_done(name: str, sums: int) -> str:
    """`Mia did 7 sums!`"""
    return f"{name} did {counted(sums, 'sum')}!"


def sums_done_lines(record: Record, steps: Sequence[Step]) -> list[str]:
    """A sentence for each practising child who has done a sum."""
    return [tell_sums_done(record.players[seat].name, sums) for seat, sums in sums_done(record, steps).items() if sums]
