"""Two rule sets side by side: a table of figures, and a histogram for each."""

from textual.geometry import Region

from shutbox.reports.bins import Bins
from shutbox.reports.cells import cropped
from shutbox.reports.charts import histogram
from shutbox.tui.kit.canvas import Canvas, wrapped
from shutbox.tui.kit.picture import Picture
from shutbox.tui.lab.views import LabView

_COLUMN, _TABLE_WIDTH, _TALLEST_CHART = 9, 33, 9
_HEADINGS, _INKS = ("before", "now"), ("baseline", "accent")


class LabPanel(Picture[LabView]):
    """The figures and the charts."""

    def draw(self, canvas: Canvas, view: LabView) -> None:
        inside = canvas.panel(view.title).shrink((0, 1, 0, 1))
        rows = len(view.began.cells)
        if inside.width > 50 and inside.height < 20:
            figures, charts = inside.split_vertical(_TABLE_WIDTH)
            charts = charts.shrink((0, 0, 0, 1))
        else:
            figures, charts = inside.split_horizontal(rows + (inside.height > rows + 6))
        _draw_figures(canvas, figures, view)
        others = view.others[: max(charts.height - 8, 0)]
        charts, below = charts.split_horizontal(min(charts.height - len(others), 2 * _TALLEST_CHART + 4))
        _draw_charts(canvas, charts.shrink((0, 0, bool(others), 0)), view)
        for y, line in enumerate(others, start=below.y):
            canvas.write(below.x, y, cropped(line, below.width), "text" if y > below.y else "muted")


def _draw_figures(canvas: Canvas, area: Region, view: LabView) -> None:
    right = area.x + min(area.width, 60)
    pitch = max(_COLUMN, (right - area.x) // 4)
    for end, heading, ink in zip((right - pitch - 2, right - 2), _HEADINGS, _INKS, strict=True):
        canvas.write_right(end + 1, area.y - 1, f" {heading} ", ink, bold=True)
    for y, (label, before) in zip(area.line_range, view.began.cells.items(), strict=False):
        after = view.now.cells[label]
        has_moved = after not in (before, "–", "…") and not view.now.is_stale
        canvas.write(area.x, y, label, "muted")
        canvas.write_right(right - pitch - 2, y, before)
        canvas.write_right(
            right - 2, y, after, "muted" if view.now.is_stale else "accent" if has_moved else "text", bold=has_moved
        )
        canvas.write(right - 1, y, "◆" if has_moved else "", "accent")


def _draw_charts(canvas: Canvas, area: Region, view: LabView) -> None:
    sides = (view.began, view.now)
    if not any(side.scores for side in sides):
        canvas.write_centred(
            area, wrapped("Play some boxes, and your scores are charted here.", area.width - 2), "muted"
        )
        return
    # One above the other shows a shift best, but only side by side leaves the bars any height in a short panel.
    if area.height >= 8:
        places = [half._replace(height=area.height // 2) for half in area.split_horizontal(area.height // 2)]
    else:
        places = [half._replace(width=area.width // 2 - 1) for half in area.split_vertical(area.width // 2 + 1)]
    fitted = []
    for side in sides:
        kin = [other.scores for other in sides if other.scoring == side.scoring]
        fitted.append(Bins.fitting(kin, min(places[0].width, 34), by_digits=side.scoring == "digits"))
    top = max(max(bins.fill(side.scores)) for bins, side in zip(fitted, sides, strict=True))
    for side, bins, place, heading, ink in zip(sides, fitted, places, _HEADINGS, _INKS, strict=True):
        *bars, axis = histogram(bins, side.scores, place.width, place.height - 1, top)
        for y, line in enumerate(bars, start=place.y):
            canvas.write(place.x, y, line, "muted" if side.is_stale else ink)
        canvas.write(place.x, place.bottom - 1, axis, "muted")
        canvas.write(place.x + 1, place.bottom - 1, f" {heading} ", ink)
