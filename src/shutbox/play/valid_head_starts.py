"""Head starts outlive the rules and the company that they were given for. This makes them fit again."""

from dataclasses import replace

from shutbox.engine.errors import ShutboxError
from shutbox.engine.head_starts import check_head_starts, most_head_start
from shutbox.play.plan import Plan


def with_valid_head_starts(plan: Plan) -> tuple[Plan, str]:
    """The plan with its head starts cut down or left out where they must be, and why, if any was."""
    most = most_head_start(plan.rules)
    points = [min(player.head_start, most) if most else player.head_start for player in plan.players]
    reason = f"These rules allow a head start of {most} at most, so it is cut to {most}."
    try:
        check_head_starts(plan.rules, [player.name for player in plan.players], points)
    except ShutboxError as error:
        points, reason = [0] * len(points), f"No head start this game. {error}"
    players = tuple(replace(player, head_start=given) for player, given in zip(plan.players, points, strict=True))
    if players == plan.players:
        return plan, ""
    return replace(plan, players=players), reason


def check_can_have(plan: Plan, seat: int, points: int) -> None:
    """Raise `ShutboxError` unless the player in this seat can be given this head start, beside the others' own."""
    players = with_valid_head_starts(plan)[0].players
    head_starts = [player.head_start for player in players]
    head_starts[seat] = points
    check_head_starts(plan.rules, [player.name for player in players], head_starts)
