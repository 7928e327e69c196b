"""Everyone's chance to win over a game, as the graph needs it."""

from typing import NamedTuple

from shutbox.review.report import history_caption
from shutbox.tui.review.replay import Replay


class Point(NamedTuple):
    """The chances after one action."""

    place: int
    shares: tuple[float, ...]
    stage: str
    """For the axis: the round of a match, or else the player whose turn it was."""


class GraphView(NamedTuple):
    """The players, and every position with a known chance from the end of the roll-off on."""

    names: tuple[str, ...]
    marks: tuple[int, ...]
    points: tuple[Point, ...]
    turning_point: int
    """Its place, or 0."""
    caption: str


def graph_view(replay: Replay) -> GraphView | None:
    """None unless the review has chances in at least two positions."""
    history = replay.review.chances if replay.review else ()
    rules, points = replay.record.rules, []
    for place, chances in enumerate(history):
        before, _, after = replay.steps[max(place - 1, 0)]
        if chances is None or (after if place else before).in_roll_off:
            continue
        game = after if before.in_roll_off else before
        whose_turn = "" if rules.alternate else game.player
        points.append(Point(place, chances.shares, whose_turn if rules.is_one_round else f"round {game.round}"))
    if len(points) < 2:
        return None
    names = tuple(player.name for player in replay.record.players)
    caption = history_caption(replay.steps, history)
    return GraphView(names, tuple(replay.marks), tuple(points), replay.turning_point, caption)


def columns_of(view: GraphView, width: int) -> list[Point]:
    """A point for each column. Where some must be left out, the first, the last and the turning point never are."""
    last = len(view.points) - 1
    if last < width:
        return [view.points[column * len(view.points) // width] for column in range(width)]
    indexes = [round(column * last / (width - 1)) for column in range(width)]
    for index, point in enumerate(view.points):
        if point.place == view.turning_point and index not in indexes:
            column = min(max(round(index * (width - 1) / last), 1), width - 2)
            indexes[column] = index
    return [view.points[index] for index in indexes]


def stacked(shares: tuple[float, ...], height: int) -> list[int]:
    """The seat that each of `height` equal slices of a column belongs to, from the top down."""
    seats: list[int] = []
    so_far = 0.0
    for seat, share in enumerate(shares):
        so_far += share
        seats += [seat] * (round(so_far * height) - len(seats))
    return seats
