"""Pages to draw on. Lengths are in millimetres from the top left corner of the margins; text is never markup."""

import io
from collections.abc import Sequence

from reportlab.lib import pagesizes
from reportlab.lib.units import mm
from reportlab.lib.utils import simpleSplit
from reportlab.pdfbase.pdfmetrics import stringWidth
from reportlab.pdfgen.canvas import Canvas

from shutbox.paper.lettering import Lettering

_MARGIN = 12
_SHADE = 0.9
HEADING_HEIGHT = 10
_PAPERS = {"a4": pagesizes.A4, "letter": pagesizes.LETTER}
_CAPITAL_HEIGHT = 0.72
_LINE_PITCH, _PARAGRAPH_GAP = 1.3, 0.4
_DASHES = (4, 3)
_DOTS = {1: "5", 2: "37", 3: "357", 4: "1379", 5: "13579", 6: "134679"}
"""Where each face of a die has its dots, with the nine places numbered as on a telephone."""


def height_of(text: str, size: float, width: float, *, bold: bool = False) -> float:
    """How far down a paragraph of this width moves the page."""
    return (len(_lines(text, size, width, bold)) + _PARAGRAPH_GAP) * _LINE_PITCH * size / mm


def _lines(text: str, size: float, width: float, bold: bool) -> list[str]:
    return list(simpleSplit(text, "Helvetica-Bold" if bold else "Helvetica", size, width * mm))


class Sheet:
    """A PDF being drawn. Headings, paragraphs and rows go at `y` and move it down; the rest go where they are told."""

    def __init__(self, paper: str, lettering: Lettering, rules_name: str) -> None:
        self._paper, self._lettering, self._rules_name = _PAPERS[paper], lettering, rules_name
        self._file = io.BytesIO()
        self._canvas = Canvas(self._file, invariant=True)
        self._canvas.setTitle("Shut the Box")
        self._canvas.setAuthor("")
        self.titles: list[str] = []
        """The title of each page so far."""
        self.width = self.height = 0.0
        self.y = 0.0
        """How far down the page is used."""

    def new_page(self, title: str, *, sideways: bool = False, heading: str = "", subject: str = "") -> None:
        """Start a page. It is headed by its title and the name of the rules, unless others are given."""
        if self.titles:
            self._canvas.showPage()
        self.titles.append(title)
        size = pagesizes.landscape(self._paper) if sideways else self._paper
        self._canvas.setPageSize(size)
        self.width, self.height = (side / mm - 2 * _MARGIN for side in size)
        self.text(0, 4, heading or title, 20, bold=True, room=92)
        self.text(self.width, 4, subject or self._rules_name, 12, align=1, room=self.width - 95)
        self.line(0, 10, self.width, 10)
        self.y = 15

    def finish(self) -> bytes:
        """The whole PDF. Nothing can be drawn afterwards."""
        self._canvas.save()
        return self._file.getvalue()

    def text(
        self, x: float, y: float, text: str, size: float, *, bold: bool = False, align: float = 0, room: float = 999
    ) -> None:
        """One line, shrunk to fit `room`.

        `y` is the middle of the capitals. `align` is 0 for left, 0.5 for centre and 1 for right.
        """
        runs = self._lettering.runs(text, "Helvetica-Bold" if bold else "Helvetica")
        width = sum(stringWidth(run, font, size) for run, font in runs) / mm
        shrink = min(room / (width or 1), 1)
        left, baseline = self._point(x - align * width * shrink, y + size * shrink * _CAPITAL_HEIGHT / 2 / mm)
        words = self._canvas.beginText(left, baseline)
        for run, font in runs:
            words.setFont(font, size * shrink)
            words.textOut(run)
        self._canvas.drawText(words)

    def line(self, x1: float, y1: float, x2: float, y2: float, weight: float = 0.6, *, cut: bool = False) -> None:
        """A straight line, with its `weight` in points; dashed if it is to be `cut` along."""
        canvas = self._canvas
        canvas.saveState()
        canvas.setLineWidth(weight)
        canvas.setDash(_DASHES if cut else ())
        canvas.line(*self._point(x1, y1), *self._point(x2, y2))
        canvas.restoreState()

    def box(
        self, x: float, y: float, width: float, height: float, *, weight: float = 0.6, shaded: bool = False
    ) -> None:
        """A rectangle from its top left corner."""
        canvas = self._canvas
        canvas.saveState()
        canvas.setLineWidth(weight)
        canvas.setFillGray(_SHADE)
        canvas.rect(*self._point(x, y + height), width * mm, height * mm, fill=shaded)
        canvas.restoreState()

    def disc(self, x: float, y: float, radius: float, *, grey: float = 0) -> None:
        """A filled circle around this point. A `grey` of 0 is black."""
        canvas = self._canvas
        canvas.saveState()
        canvas.setLineWidth(0.4)
        canvas.setFillGray(grey)
        canvas.circle(*self._point(x, y), radius * mm, fill=True)
        canvas.restoreState()

    def die(self, x: float, y: float, side: float, face: int) -> None:
        """A die from its top left corner."""
        self._canvas.setLineWidth(0.9)
        self._canvas.roundRect(*self._point(x, y + side), side * mm, side * mm, side * mm / 6)
        for place in _DOTS[face]:
            row, column = divmod(int(place) - 1, 3)
            self.disc(x + side * (column + 1) / 4, y + side * (row + 1) / 4, side / 13)

    def face(self, x: float, y: float, radius: float, smile: int) -> None:
        """A face to colour in, around this point. A `smile` of 1 is happy, and one of -1 is sad."""
        self.disc(x, y, radius, grey=1)
        for side in (-1, 1):
            self.disc(x + side * radius / 3, y - radius / 4, radius / 12)
        corners, middle = y + radius * (0.42 - 0.15 * smile), y + radius * (0.42 + 0.3 * smile)
        mouth = ((-0.5, corners), (-0.25, middle), (0.25, middle), (0.5, corners))
        self._canvas.setLineWidth(1)
        self._canvas.bezier(*(length for across, down in mouth for length in self._point(x + across * radius, down)))

    def wrapped(self, x: float, y: float, width: float, text: str, size: float, *, bold: bool = False) -> float:
        """Text in lines of this width, and where they end. It is for the program's own words, in the usual font."""
        pitch = _LINE_PITCH * size / mm
        for line in _lines(text, size, width, bold):
            self.text(x, y + pitch / 2, line, size, bold=bold)
            y += pitch
        return y

    def heading(self, text: str, size: float = 13) -> None:
        self.text(0, self.y + 5, text, size, bold=True)
        self.y += HEADING_HEIGHT

    def paragraph(self, text: str, size: float = 11, *, indent: float = 0, bold: bool = False) -> None:
        """Wrapped text, with a gap below it."""
        self.wrapped(indent, self.y, self.width - indent, text, size, bold=bold)
        self.y += height_of(text, size, self.width - indent, bold=bold)

    def row(
        self,
        cells: Sequence[str],
        shares: Sequence[float],
        height: float,
        *,
        size: float = 11,
        heads: int = 1,
        width: float | None = None,
    ) -> None:
        """One row of a grid, as wide as the page unless told. The first `heads` cells are shaded and bold."""
        x = 0.0
        for place, (cell, share) in enumerate(zip(cells, shares, strict=True)):
            room = (width or self.width) * share / sum(shares)
            self.box(x, self.y, room, height, shaded=place < heads and bool(cell))
            self.text(x + room / 2, self.y + height / 2, cell, size, bold=place < heads, align=0.5, room=room - 2)
            x += room
        self.y += height

    def _point(self, x: float, y: float) -> tuple[float, float]:
        return (_MARGIN + x) * mm, (_MARGIN + self.height - y) * mm
