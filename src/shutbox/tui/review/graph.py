"""The graph of everyone's chance to win: a band for each player, as thick as their chance."""

from itertools import groupby
from typing import NamedTuple

from rich.cells import cell_len
from textual.geometry import Region

from shutbox.review.report import history_caption
from shutbox.text.tables import cropped
from shutbox.tui.kit.canvas import Canvas
from shutbox.tui.kit.picture import Picture
from shutbox.tui.kit.theme import colour_of, symbol_of
from shutbox.tui.review.replay import Replay

_LOWER_EIGHTHS = " ▁▂▃▄▅▆▇"
_WIDEST_NAME = 12
_TITLE = "Chance to win"


class Point(NamedTuple):
    """The chances after one action."""

    place: int
    shares: tuple[float, ...]
    stage: str
    """For the axis: the round of a match, or else the player whose turn it was."""


class GraphView(NamedTuple):
    """The players, and every position with a known chance from the end of the roll-off on."""

    names: tuple[str, ...]
    badges: tuple[int, ...]
    points: tuple[Point, ...]
    turning_point: int
    """The turning point's place, or 0 if there is none."""
    caption: str


class ChanceGraph(Picture[GraphView]):
    """The game runs from left to right, under an arrow at its turning point. A click goes to that action."""

    def draw(self, canvas: Canvas, view: GraphView) -> None:
        left = min(max(map(cell_len, view.names)), _WIDEST_NAME) + 3
        plot = canvas.area.shrink((1, 0, 1, left))
        if plot.width < 3:  # Only for a moment, while the window is being resized.
            return
        columns = columns_of(view, plot.width)
        # The names stand together, as a key. Spread out, they would seem to label whichever band is beside them.
        for y, (name, badge) in enumerate(zip(view.names, view.badges, strict=True), start=plot.y):
            canvas.write(0, y, f"{symbol_of(badge)} {cropped(name, _WIDEST_NAME)}", colour_of(badge), bold=True)
        for x, point in enumerate(columns, start=plot.x):
            column = Region(x, plot.y, 1, plot.height)
            (_draw_in_symbols if canvas.outlined else _draw_in_colour)(canvas, column, point, view.badges)
            canvas.on_click(column.grow((1, 0, 1, 0)), f"place({max(point.place, 1)})")
        _draw_axis(canvas, plot, columns)
        _draw_heading(canvas, plot, [point.place for point in columns], view.turning_point)
        if not canvas.outlined:
            _label_bands(canvas, plot, columns, view.badges)


def graph_view(replay: Replay) -> GraphView | None:
    """The graph's data, or None unless the review has chances in at least two positions."""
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
    return GraphView(names, tuple(replay.badges), tuple(points), replay.turning_point, caption)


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


def _draw_in_symbols(canvas: Canvas, column: Region, point: Point, badges: tuple[int, ...]) -> None:
    for y, seat in enumerate(stacked(point.shares, column.height), start=column.y):
        canvas.write(column.x, y, symbol_of(badges[seat]), colour_of(badges[seat]))


def _draw_in_colour(canvas: Canvas, column: Region, point: Point, badges: tuple[int, ...]) -> None:
    """Draw one column. A cell has only two colours, so it shows the two bands that fill most of it."""
    slices = stacked(point.shares, 8 * column.height)
    for row in range(column.height):
        eighths = slices[8 * row : 8 * row + 8]
        thickest = sorted(set(eighths), key=eighths.count)[-2:]
        upper, lower = min(thickest), max(thickest)
        canvas.fill(Region(column.x, column.y + row, 1, 1), colour_of(badges[upper]))
        if lower != upper:
            block = _LOWER_EIGHTHS[8 - eighths.index(lower)]
            canvas.write(column.x, column.y + row, block, colour_of(badges[lower]))


def _label_bands(canvas: Canvas, plot: Region, columns: list[Point], badges: tuple[int, ...]) -> None:
    """Put each player's symbol in their band here and there, so that colour is not the only sign."""
    apart = 12 if len(badges) <= 4 else 5  # Thin bands seldom fill a whole cell.
    for column in range(2, plot.width, apart):
        slices = stacked(columns[column].shares, 8 * plot.height)
        for seat in set(slices):
            rows = [row for row in range(plot.height) if slices[8 * row] == slices[8 * row + 7] == seat]
            if rows:
                canvas.write(plot.x + column, plot.y + rows[len(rows) // 2], symbol_of(badges[seat]), "ink")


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
