"""Everyone's box and score."""

from rich.cells import cell_len
from textual.geometry import Region

from shutbox.reports.cells import cropped
from shutbox.tui.kit.canvas import Canvas
from shutbox.tui.kit.picture import Picture
from shutbox.tui.tabletop.views import ScoreRow, ScoresView

_SHORTEST_NAME, _WIDEST = 6, 50
_DROPPED_FOR_ROOM = ("now", "open", "mistakes", "luck", "score")


class Scoreboard(Picture[ScoresView]):
    """A row for each player, in two columns if need be."""

    def draw(self, canvas: Canvas, view: ScoresView) -> None:
        inside = canvas.panel("Scores")
        if view.footnote:
            canvas.write(2, canvas.height - 1, f" {cropped(view.footnote, canvas.width - 6)} ", "good")
        canvas.write(3, canvas.height - 2, cropped(view.note, canvas.width - 5), "muted")
        if len(view.rows) <= inside.height:
            _draw_rows(canvas, inside.crop_size((max(view.width_wanted(), _WIDEST), inside.height)), view, view.rows)
            return
        playing = next((index for index, row in enumerate(view.rows) if row.is_playing), 0)
        height = min(inside.height, (len(view.rows) + 1) // 2)
        rows = view.rows[max(playing + 1 - 2 * height, 0) :]
        for column, half in enumerate(inside.split_vertical(inside.width // 2)):
            _draw_rows(canvas, half, view, rows[column * height :][:height], headed=half.width > 24)


def _shortened(name: str, width: int) -> str:
    """Keeps the last letters, which tell Player 2 from Player 3."""
    return name if cell_len(name) <= width else cropped(name[:-2] + "…", width - cell_len(name[-2:])) + name[-2:]


def _draw_rows(canvas: Canvas, area: Region, view: ScoresView, rows: tuple[ScoreRow, ...], headed: bool = True) -> None:
    widths = dict(enumerate(view.column_widths()))
    for heading in _DROPPED_FOR_ROOM:
        is_cramped = len(widths) > 1 and sum(widths.values()) + len(widths) + 3 + _SHORTEST_NAME > area.width
        if is_cramped and heading in view.headings:
            del widths[view.headings.index(heading)]
    longest_name = max(cell_len(row.name) for row in view.rows)
    gap = min(max((area.width - 3 - longest_name - sum(widths.values())) // len(widths), 1), 3)
    has_heading_row = headed and area.height > len(view.rows)
    top = area.y + has_heading_row
    end = area.right - 1
    for column, width in reversed(widths.items()):
        width = min(width, area.width - 7)
        if headed:  # With no row to spare, the headings sit in the border.
            canvas.write_right(end, top - 1, view.headings[column], "muted")
        for y, row in enumerate(rows, start=top):
            canvas.write_right(end, y, cropped(row.cells[column], width), "muted" if row.is_idle else "text")
        end -= width + gap
    for y, row in enumerate(rows, start=top):
        name = f"{'>' if row.is_playing else ' '} {_shortened(row.name, end - area.x - 2)}"
        ink = "accent" if row.is_playing else "muted" if row.is_idle else "text"
        canvas.write(area.x, y, name, ink, bold=row.is_playing)
