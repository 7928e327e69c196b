"""The review's line for each player, which is solid wherever they were ahead."""

from itertools import groupby
from typing import NamedTuple

from rich.cells import cell_len
from textual.geometry import Region, Size

from shutbox.engine.standing import seats_ahead
from shutbox.solver.ties import best_of
from shutbox.text.tables import cropped
from shutbox.tui.kit.canvas import Canvas
from shutbox.tui.kit.picture import Picture
from shutbox.tui.kit.theme import colour_of, symbol_of
from shutbox.tui.review.replay import Replay

_WIDEST_NAME = 12
_TITLE = "Who was ahead"


class Point(NamedTuple):
    place: int
    ahead: tuple[int, ...]
    """Their seats. Nobody is ahead while everybody is level."""
    stage: str
    """For the axis: the round of a match, or else the player whose turn it was."""


class AheadView(NamedTuple):
    """The players, and every position from the end of the roll-off on."""

    names: tuple[str, ...]
    badges: tuple[int, ...]
    points: tuple[Point, ...]
    turning_point: int
    """The turning point's place, or 0 if there is none."""


def ahead_view(replay: Replay) -> AheadView | None:
    """By the best chance to win, if that is known from the start; and otherwise by the boxes as they stood."""
    history = replay.review.chances if replay.review else ()
    has_chances, rules, points = bool(history and history[0]), replay.record.rules, []
    for place, (before, _, after) in enumerate(replay.known_steps, start=1):
        chances = history[place] if has_chances else None
        if before.in_roll_off or (has_chances and not chances):
            continue
        ahead = best_of(after.seats_in, chances.shares.__getitem__) if chances else seats_ahead(after)
        if after.outcome:
            ahead = list(after.outcome.winners)
        elif len(ahead) == len(after.seats_in):
            ahead = []
        whose_turn = "" if rules.flow.has_a_box_each else before.player
        points.append(Point(place, tuple(ahead), whose_turn if rules.is_one_round else f"round {before.round}"))
    names = tuple(player.name for player in replay.record.players)
    if len(points) < 2 or len(names) < 2:
        return None
    return AheadView(names, tuple(replay.badges), tuple(points), replay.turning_point)


class WhoWasAhead(Picture[AheadView]):
    """The game runs from left to right. A click goes to that action."""

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return len(self.view.names) + 2  # The heading and the axis take a row each.

    def draw(self, canvas: Canvas, view: AheadView) -> None:
        left = min(max(map(cell_len, view.names)), _WIDEST_NAME) + 3
        plot = canvas.area.shrink((1, 0, 1, left))
        if plot.width < 3:  # Only for a moment, while the window is being resized.
            return
        columns = columns_of(view, plot.width)
        for seat, (name, badge) in enumerate(zip(view.names, view.badges, strict=True)):
            y, colour = plot.y + seat, colour_of(badge)
            canvas.write(0, y, f"{symbol_of(badge)} {cropped(name, _WIDEST_NAME)}", colour, bold=True)
            for x, point in enumerate(columns, start=plot.x):
                canvas.write(x, y, *(("▇", colour) if seat in point.ahead else ("·", "track")))
        for x, point in enumerate(columns, start=plot.x):
            canvas.on_click(Region(x, 0, 1, canvas.height), f"place({point.place})")
        _draw_axis(canvas, plot, columns)
        _draw_heading(canvas, plot, [point.place for point in columns], view.turning_point)


def columns_of(view: AheadView, width: int) -> list[Point]:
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


def _draw_axis(canvas: Canvas, plot: Region, columns: list[Point]) -> None:
    """Name each stage where it begins, unless the name before is in the way."""
    x = free_from = plot.x
    for stage, points in groupby(columns, key=lambda point: point.stage):
        if stage and x >= free_from and x + cell_len(stage) < plot.right:
            free_from = canvas.write(x, plot.bottom, f"└{stage}", "muted") + 1
        x += len(list(points))


def _draw_heading(canvas: Canvas, plot: Region, places: list[int], turning_point: int) -> None:
    """Draw the turning point's arrow, and the title on whichever side is clear of it."""
    x = plot.x + places.index(turning_point) if turning_point and turning_point in places else None
    is_arrow_in_the_way = x is not None and x <= len(_TITLE)
    canvas.write(canvas.width - len(_TITLE) if is_arrow_in_the_way else 0, 0, _TITLE, "accent", bold=True)
    if x is not None and x > max(canvas.width // 2, 2 * len(_TITLE) + 2):
        canvas.write_right(x + 1, 0, "turning point ↓", bold=True)
    elif x is not None:
        canvas.write(x, 0, "↓ turning point", bold=True)
