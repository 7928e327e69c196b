"""The headline over a puzzle, and the row of marks in the summary."""

from textual.geometry import Region

from shutbox.reports.cells import cropped
from shutbox.tui.kit.canvas import Canvas
from shutbox.tui.kit.lettering import largest_lines
from shutbox.tui.kit.picture import Picture
from shutbox.tui.puzzles.views import MARK_SIGNS, HeadlineView

_MARK_INKS = {True: "good", False: "bad", None: "muted"}
_MOST_MARKS = 10
_ROOM_FOR_STANDING = 30
_WIDEST_GOAL = "Shut the box"


class Headline(Picture[HeadlineView]):
    """The goal, to be read at a glance."""

    def draw(self, canvas: Canvas, view: HeadlineView) -> None:
        words, ink = view.words
        end = canvas.width - 2
        if canvas.height == 1:
            x = canvas.write(2, 0, words.upper(), ink, bold=True)
            canvas.write_right(end, 0, cropped(" · ".join(filter(None, (view.standing, view.place))), end - x - 2))
            return
        room = Region(2, 0, canvas.width - _ROOM_FOR_STANDING, canvas.height)
        # The lettering keeps one size from puzzle to puzzle.
        scale = len(largest_lines(canvas, _WIDEST_GOAL, room, most=2)) // 2
        lines = largest_lines(canvas, words, room, most=scale) or [words.upper()]
        for y, line in enumerate(lines, start=(canvas.height - len(lines) + 1) // 2):
            x = canvas.write(2, y, line, ink, bold=len(lines) == 1)
        top = (canvas.height - 2) // 2
        canvas.write_right(end, top, cropped(view.subject, end - x - 2), "muted")
        canvas.write_right(end, top + 1, cropped(view.standing, end - x - 2), bold=True)
        if len(view.marks) > _MOST_MARKS:
            canvas.write_right(end, top + 2, view.place, "muted")
            return
        for place, mark in enumerate(view.marks):
            canvas.write(end + 1 - 2 * (len(view.marks) - place), top + 2, MARK_SIGNS[mark], _MARK_INKS[mark])


class MarkTiles(Picture[tuple[bool | None, ...]]):
    """A tile for each answer, as large as lets them all stand in a row. Too many for that are left out."""

    def draw(self, canvas: Canvas, view: tuple[bool | None, ...]) -> None:
        width = next((width for width in (7, 5, 3, 1) if (width + 1) * len(view) <= canvas.width), 0)
        if not width:
            return
        height = min(max(width - 2, 1), canvas.height)
        left, top = (canvas.width - (width + 1) * len(view) + 1) // 2, (canvas.height - height) // 2
        for place, mark in enumerate(view):
            tile = Region(left + place * (width + 1), top, width, height)
            canvas.fill(tile, "tile-better" if mark else "tile-dimmed")
            if canvas.outlined and height > 1:
                canvas.outline(tile, "ink")
            canvas.write_centred(tile, [MARK_SIGNS[mark]], "ink", bold=True)
