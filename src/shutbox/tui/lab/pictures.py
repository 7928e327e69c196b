"""The lab's pictures: the chart of scores, the table of figures, and the grid of first rolls."""

from collections.abc import Sequence
from math import ceil

from textual.geometry import Region, Size

from shutbox.engine.dice import EVERY_ROLL
from shutbox.lab.simulation_report import TALLY_BINS
from shutbox.text import charts
from shutbox.text.charts import Bins
from shutbox.text.tables import cropped
from shutbox.tui.kit.canvas import Canvas, wrapped
from shutbox.tui.kit.picture import Picture
from shutbox.tui.kit.roll_grid import GridCell, draw_roll_grid, roll_grid_size
from shutbox.tui.lab.views import EXACT_INK, EXPERIMENT_INK, OWN_INK, ChartView, Column, FiguresView, FirstRollsView

_SCALE_WIDTH = 6
_LEAST_PITCH, _MOST_PITCH = 5, 20
"""The columns that a bin takes."""
_LEAST_BINS = 3
_EMPTY_TOP = 0.1
_STEPS = (1, 2, 5, 10, 20, 25, 50, 100)
"""The percentages between two ticks that people can count in."""
_NOTHING_YET = "Nothing to chart yet. Press t to type scores from paper, or e to let the computer play."
_SHORT_LABELS = {"Average score": "Average", "Rolls a turn": "Rolls", "Over in 1 roll": "One roll"}
_WIDEST_GAP = 12
_DEAD, _SHUTTING = GridCell("×", "player-6", "ink"), GridCell("★", "tile-better", "ink")
_WORDS_WIDTH, _GAP = 28, 4


class ScoreChart(Picture[ChartView]):
    """The share of boxes that end with each score: the class's dots, the experiment's bars and the exact bars."""

    def draw(self, canvas: Canvas, view: ChartView) -> None:
        _draw_title(canvas, view)
        plot = canvas.area.shrink((1 + (canvas.height > 16), 1, 2, _SCALE_WIDTH))
        if plot.width < _LEAST_BINS * _LEAST_PITCH or not plot.height:
            return
        bins = Bins.fitting([view.scale], min(plot.width // _LEAST_PITCH, TALLY_BINS), by_digits=view.by_digits)
        pitch = min(plot.width // len(bins.lows), _MOST_PITCH)
        own, experiment, exact = (bins.fill(shares) for shares in (view.own, view.experiment, view.exact))

        step, gap = percent_ticks(max(*own, *experiment, *exact) or _EMPTY_TOP, plot.height)
        top = step / gap * plot.height / 100
        _draw_percent_scale(canvas, plot, step, gap)
        _draw_score_scale(canvas, plot, bins, pitch if view.scale else 0)

        # The three stand side by side: a cell has only two colours, so one drawn over another would cut into it.
        bar_width = max((pitch - 3) // 2, 1)
        widths = (1 if view.own else 0, bar_width if view.experiment else 0, bar_width if view.exact else 0)
        for index, (own_share, share, chance) in enumerate(zip(own, experiment, exact, strict=True)):
            x = plot.x + index * pitch + (pitch - sum(widths)) // 2
            _draw_dot(canvas, x, plot, own_share / top)
            _draw_bar(canvas, Region(x + widths[0], plot.y, widths[1], plot.height), share / top)
            _draw_exact(canvas, Region(x + widths[0] + widths[1], plot.y, widths[2], plot.height), chance / top)
        if view.scale and not (view.own or view.experiment or view.exact):
            canvas.write_centred(plot, wrapped(_NOTHING_YET, min(plot.width - 4, 50)), "muted")


def _draw_title(canvas: Canvas, view: ChartView) -> None:
    x = canvas.write(1, 0, "Final scores", bold=True)
    keys = [
        (view.own, "●", OWN_INK, "class", OWN_INK),
        (view.experiment, "█", EXPERIMENT_INK, "experiment", EXPERIMENT_INK),
        (view.exact, "██" if canvas.has_shades and not canvas.outlined else "░░", "theory", "exact", EXACT_INK),
    ]
    shown = [key for shares, *key in keys if shares]
    canvas.write(x, 0, ", % of boxes", "muted")
    x = canvas.width + 1 - sum(len(sign) + len(name) + 3 for sign, _, name, _ in shown)
    for sign, sign_ink, name, ink in shown:
        x = canvas.write(x, 0, sign, sign_ink)
        x = canvas.write(x + 1, 0, name, ink) + 2


def _draw_percent_scale(canvas: Canvas, plot: Region, step: int, gap: int) -> None:
    for height in range(plot.height):
        y, tick = plot.bottom - 1 - height, step * height // gap
        canvas.write(plot.x - 1, y, "│", "muted")
        if height % gap == 0 and tick <= 100:
            canvas.write_right(plot.x - 1, y, f"{tick}%_")  # The stroke is on the edge of the row, as a bar is.
    canvas.write(plot.x - 1, plot.bottom, "└", "muted")


def _draw_score_scale(canvas: Canvas, plot: Region, bins: Bins, pitch: int) -> None:
    canvas.write(plot.x, plot.bottom, "─" * plot.width, "muted")
    canvas.write_right(plot.right - 1, plot.bottom, f" {_score_scale_name(bins)} ", "muted")
    if not pitch:  # The scores are not known yet.
        return
    for index, label in score_labels(bins, pitch).items():
        canvas.write(plot.x + index * pitch + max(pitch - len(label), 0) // 2, plot.bottom + 1, label)


def _cells(height: float, rows: int) -> Sequence[str]:
    """A bar's cells from the top down, for a height from 0 to 1. One that is too low to see is left out."""
    return charts.columns([height if 16 * rows * height >= 1 else 0], rows, top=1)


def _draw_exact(canvas: Canvas, place: Region, height: float) -> None:
    """Draw a bar of the exact distribution. Without full colour it is dotted, to the nearest whole row."""
    for y, cell in zip(place.line_range, _cells(height, place.height), strict=True):
        row = Region(place.x, y, place.width, 1)
        if not canvas.has_shades or canvas.outlined:
            canvas.write(row.x, y, ("░" if cell >= "▄" else "▁" if cell > " " else "") * row.width, EXACT_INK)
        elif cell == "█":
            canvas.fill(row, "theory")
        elif cell != " ":
            canvas.write(row.x, y, cell * row.width, "theory")


def _draw_bar(canvas: Canvas, place: Region, height: float) -> None:
    for y, cell in zip(place.line_range, _cells(height, place.height), strict=True):
        if cell != " ":
            canvas.write(place.x, y, cell * place.width, EXPERIMENT_INK)


def _draw_dot(canvas: Canvas, x: int, plot: Region, height: float) -> None:
    if height:
        top = plot.bottom - min(ceil(height * plot.height), plot.height)
        for y in range(top, plot.bottom):
            canvas.write(x, y, "●" if y == top else "│", OWN_INK, bold=True)


def percent_ticks(highest_share: float, rows: int) -> tuple[int, int]:
    """The percentage between two ticks and the rows between them, for the tallest bars that fit this many rows.

    Every tick lies on the edge of a row, so that a bar can be read against it.
    """
    highest = max(round(100 * highest_share, 6), 1)
    gaps = range(2, max((rows - 1) // 2, 2) + 1)
    fitting = [(step, gap) for gap in gaps for step in _STEPS if step * rows >= highest * gap]
    return min(fitting, key=lambda spacing: spacing[0] / spacing[1], default=(100, 1))


def _score_scale_name(bins: Bins) -> str:
    """The label of the score axis, with the number of scores in a bar if that is more than one."""
    if bins.by_digits:
        return "digits in the score"
    step = bins.lows[2] - bins.lows[1] if len(bins.lows) > 2 else 1
    return "score" if step == 1 else f"score, {step} to a bar"


def score_labels(bins: Bins, pitch: int) -> dict[int, str]:
    """The labels that fit under bins of this width, by bin: all of them, or else the first score of every few."""
    labels = [bins.span(index) for index in range(len(bins.lows))]
    if max(map(len, labels)) < pitch:
        return dict(enumerate(labels))
    # A range begins where the label before it ends, so its first score is enough.
    ends = map(bins.ends, range(len(labels)))
    firsts = [label if high is None else str(low) for label, (low, high) in zip(labels, ends, strict=True)]
    every = max(map(len, firsts)) // pitch + 1
    return {index: firsts[index] for index in range(0, len(firsts), every)}


class FigureTable(Picture[FiguresView]):
    """The table is painted, not a `DataTable`, since every frame of an experiment changes it."""

    def draw(self, canvas: Canvas, view: FiguresView) -> None:
        inside = canvas.panel(view.title).shrink((0, 1, 0, 1))
        labels, columns = _fitted(view, inside.width)
        for y, label in enumerate(labels, start=inside.y + 1):
            canvas.write(inside.x, y, label)
        end = inside.x + max(map(len, labels))
        spare_each = min((inside.width - _table_width(labels, columns)) // len(columns), _WIDEST_GAP)
        for column in columns:
            end += _column_width(column) + spare_each
            canvas.write_right(end, inside.y, column.heading, column.ink)
            for y, cell in enumerate(column.cells, start=inside.y + 1):
                canvas.write_right(end, y, cell, column.ink, bold=column.ink != "muted")
        if view.takes_clicks:
            canvas.on_click(Region(inside.x, 0, len(view.title) + 2, 1), "change_player")
            canvas.on_click(Region(inside.x, inside.y + len(labels), inside.width, 1), "grid")
        _draw_notes(canvas, inside.shrink((len(labels) + 2, 0, 0, 0)), view.notes)


def _fitted(view: FiguresView, room: int) -> tuple[Sequence[str], Sequence[Column]]:
    """In a narrow table the labels are shortened, then a fourth column goes, and then the labels are cropped."""
    short = [_SHORT_LABELS.get(label, label) for label in view.labels]
    for columns in (view.columns, view.columns[:3]):
        for labels in (view.labels, short):
            if _table_width(labels, columns) <= room:
                return labels, columns
    return [cropped(label, max(room - sum(map(_column_width, columns)), 1)) for label in short], columns


def _table_width(labels: Sequence[str], columns: Sequence[Column]) -> int:
    return max(map(len, labels)) + sum(map(_column_width, columns))


def _column_width(column: Column) -> int:
    return 1 + max(map(len, (column.heading, *column.cells)))


def _draw_notes(canvas: Canvas, room: Region, notes: Sequence[str]) -> None:
    y = room.y
    for note in notes:
        lines = wrapped(note, room.width)
        if y + len(lines) > room.bottom:
            continue
        for line in lines:
            canvas.write(room.x, y, line)
            y += 1
        y += room.height > 12


class FirstRolls(Picture[FirstRollsView]):
    """The grid, beside its title, its key and its count."""

    def draw(self, canvas: Canvas, view: FirstRollsView) -> None:
        size = roll_grid_size(Size(canvas.width - _WORDS_WIDTH - _GAP, canvas.height))
        left = (canvas.width - size.width - _GAP - _WORDS_WIDTH) // 2
        totals = {faces: GridCell(str(sum(faces)), ink=EXACT_INK) for faces in EVERY_ROLL}
        marked = totals | dict.fromkeys(view.dead, _DEAD) | dict.fromkeys(view.shutting, _SHUTTING)
        top = (canvas.height - size.height) // 2 if view.dice == 2 else canvas.height // 2 - 1
        draw_roll_grid(canvas, Region(left, top, *size), marked, view.dice)

        key = ["Each square has its total."]
        if view.is_revealed:
            key += ["× ends the turn", *(["★ shuts the box"] if view.shutting else [])]
        x, y = left + size.width + _GAP, (canvas.height - len(key) - 4) // 2
        canvas.write(x, y, "First rolls that end a turn", bold=True)
        for row, line in enumerate(key, start=y + 2):
            canvas.write(x, row, line, "muted")
        canvas.write(x, y + len(key) + 3, view.answer, EXACT_INK, bold=True)
