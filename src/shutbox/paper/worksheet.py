"""A worksheet of one page. The answers are the same page again, filled in."""

from collections.abc import Iterator
from itertools import count
from math import sqrt

from shutbox.engine.dice import FACES
from shutbox.engine.rules import Rules
from shutbox.lab.simulation_report import fine_percent
from shutbox.paper.lesson import EXPERIMENTS, Lesson, Question, in_100_boxes, lesson
from shutbox.paper.sheet import Sheet
from shutbox.text.numbers import percent, points

_SIZE, _ANSWER_SIZE = 11, 9.5
_SQUARE, _ROW_HEIGHT, _BOXES = 9, 6.2, 10
_TALLY_WIDTH, _GUTTER = 96, 7


def draw_worksheet(sheet: Sheet, rules: Rules) -> None:
    """The pupils' page, and then the teacher's."""
    content = lesson(rules)
    _WorksheetPage(sheet, content, has_answers=False).draw()
    _WorksheetPage(sheet, content, has_answers=True).draw()


class _WorksheetPage:
    def __init__(self, sheet: Sheet, content: Lesson, *, has_answers: bool) -> None:
        self._sheet, self._lesson, self._has_answers = sheet, content, has_answers
        self._numbers: Iterator[int] = count(1)

    def draw(self) -> None:
        sheet = self._sheet
        sheet.new_page("Answers" if self._has_answers else "Worksheet")
        if self._has_answers:
            sheet.paragraph("For the teacher. Exact figures are for one turn, with best play for a low score.")
        else:
            sheet.paragraph(f"Name: {'_' * 34}    Partner: {'_' * 30}")
        self._playing()
        self._first_roll()
        self._experiments()

    def _playing(self) -> None:
        sheet = self._sheet
        sheet.heading(f"Play {_BOXES} boxes with your partner")
        sheet.row(["Scores", *[""] * _BOXES], [1.3, *[1] * _BOXES], 9)
        top = sheet.y = sheet.y + 3
        headings = ["Score", "Exact chance", "In 100 boxes"] if self._has_answers else ["Score", "Tally", "How many"]
        shares = [1.1, 2, 1.3]
        sheet.row(headings, shares, _ROW_HEIGHT, size=10, heads=3, width=_TALLY_WIDTH)
        boxes = in_100_boxes(self._lesson.tally)
        for scores, chance in self._lesson.tally.items():
            in_100 = f"about {boxes[scores]}" if chance else "none"
            cells = [fine_percent(chance), in_100] if self._has_answers else ["", ""]
            sheet.row([scores, *cells], shares, _ROW_HEIGHT, size=10, width=_TALLY_WIDTH)
        sheet.y = max(sheet.y, top + 7 * _ROW_HEIGHT)
        self._questions(self._lesson.about_scores, _TALLY_WIDTH + _GUTTER, top, sheet.y)
        sheet.y += 1

    def _first_roll(self) -> None:
        sheet, dice = self._sheet, self._lesson.dice
        sheet.heading("Every first roll")
        top, side = sheet.y, _SQUARE * (len(FACES) + 1)
        for face in FACES:
            sheet.die(face * _SQUARE + 1, top + 0.5, _SQUARE - 2, face)
        for row in FACES if dice == 2 else (1,):
            y = top + row * _SQUARE
            if dice == 2:
                sheet.die(0.5, y + 1, _SQUARE - 2, row)
            for column in FACES:
                self._square(column * _SQUARE, y, (row, column) if dice == 2 else (column,))
        sheet.y = top + side
        self._questions(self._lesson.about_dice, side + _GUTTER, top, sheet.y)
        sheet.y += 1

    def _square(self, x: float, y: float, faces: tuple[int, ...]) -> None:
        sheet = self._sheet
        is_crossed = self._has_answers and faces in self._lesson.dead_rolls
        sheet.box(x, y, _SQUARE, _SQUARE, shaded=is_crossed)
        if is_crossed:
            sheet.line(x, y + _SQUARE, x + _SQUARE, y)
        if self._has_answers:
            sheet.text(x + _SQUARE / 2, y + _SQUARE / 2, str(sum(faces)), _SIZE, bold=is_crossed, align=0.5)

    def _experiments(self) -> None:
        sheet, content = self._sheet, self._lesson
        sheet.heading("Guess, then watch the computer play")
        headings = ["", "My guess", "Class", *(f"{boxes:,} boxes" for boxes in EXPERIMENTS), "Exact"]
        shares = [1.25, 0.9, 0.8, *[1.15] * len(EXPERIMENTS), 0.8]
        shut, average = [""] * (len(headings) - 1), [""] * (len(headings) - 1)
        if self._has_answers:
            # What an experiment gives is chance; its standard error is how far off it typically is.
            shut_spread = sqrt(max(content.shut * (1 - content.shut), 0))
            shut[2:] = [
                *(f"± {percent(shut_spread / sqrt(boxes))}" for boxes in EXPERIMENTS),
                fine_percent(content.shut),
            ]
            average[2:] = [
                *(f"± {points(content.spread / sqrt(boxes))}" for boxes in EXPERIMENTS),
                points(content.average),
            ]
        sheet.row(headings, shares, _ROW_HEIGHT, size=10, heads=len(headings))
        sheet.row(["Box shut", *shut], shares, 7, size=10)
        sheet.row(["Average score", *average], shares, 7, size=10)
        if self._has_answers:
            note = "± is how far from exact an experiment of that size typically is (one standard error)."
            sheet.text(0, sheet.y + 3.5, note, 10)
            sheet.y += 3
        self._questions(content.about_experiments, 0, sheet.y + 4, sheet.height)

    def _questions(self, questions: list[Question], left: float, top: float, bottom: float) -> None:
        """Questions spread from `top` to `bottom`, each above its answer or a line to write on."""
        sheet, pitch = self._sheet, (bottom - top) / len(questions)
        width = sheet.width - left - 6
        for place, question in enumerate(questions):
            y = top + place * pitch
            sheet.wrapped(left, y, 6, f"{next(self._numbers)}.", _SIZE, bold=True)
            below = sheet.wrapped(left + 6, y, width, question.text, _SIZE)
            if self._has_answers:
                sheet.wrapped(left + 6, below, width, question.answer, _ANSWER_SIZE, bold=True)
            else:
                sheet.line(left + 6, y + pitch - 1.5, sheet.width, y + pitch - 1.5, weight=0.3)
