"""A class's worksheet: its questions for one rule set, and its page. The answers are the same page, filled in."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import count, product
from math import sqrt
from typing import NamedTuple

from shutbox.engine.box_rules import MOST_TILES_IN_TWO_ROWS
from shutbox.engine.dice import FACES, SIDES, Faces, dice_allowed
from shutbox.engine.moves import legal_moves
from shutbox.engine.rules import Rules
from shutbox.engine.tiles import HIGHEST
from shutbox.lab.class_scores import box_rules
from shutbox.lab.comparison import turn_figures
from shutbox.lab.figures import TurnFigures
from shutbox.lab.simulation_report import TALLY_BINS, fine_percent
from shutbox.paper.sheet import Sheet
from shutbox.text.charts import Bins
from shutbox.text.numbers import percent, points

EXPERIMENTS = (10, 100, 1000, 10_000)
"""The numbers of boxes that the lab plays first."""


class Question(NamedTuple):
    """A question, and what the teacher's page says under it."""

    text: str
    answer: str


@dataclass(frozen=True)
class Lesson:
    """All that the worksheet and its answers say. Figures are for one turn, played for a low score."""

    dice: int
    """How many dice the grid is for: two, unless the first roll must be of one."""
    dead_rolls: list[Faces]
    """The first rolls that have no move, with each order of the dice by itself."""
    tally: dict[str, float]
    """Each row of the tally chart, and its chance."""
    shut: float
    average: float
    spread: float
    """The standard deviation of one box's score."""
    about_dice: list[Question]
    about_scores: list[Question]
    about_experiments: list[Question]


def lesson(rules: Rules) -> Lesson:
    """Solve these rules, and the changed ones that the questions ask about."""
    rules = box_rules(rules)  # A changed rule need not suit the match.
    figures, dice = turn_figures(rules), max(dice_allowed(rules, rules.fresh_board))
    chances, average = figures.distribution, figures.expected_score
    bins = Bins.fitting([chances], TALLY_BINS, by_digits=rules.scoring == "digits")
    tally = {bins.label(row) if row else "0 (shut)": chance for row, chance in enumerate(bins.fill(chances))}
    shut = chances.get(0, 0.0)
    return Lesson(
        dice=dice,
        dead_rolls=_dead_rolls(rules, dice),
        tally=tally,
        shut=shut,
        average=average,
        spread=sqrt(sum(chance * (score - average) ** 2 for score, chance in chances.items())),
        about_dice=_about_dice(rules, dice),
        about_scores=_about_scores(tally),
        about_experiments=[_why_it_differs(figures), *_another_box(rules, shut)],
    )


def in_100_boxes(tally: dict[str, float]) -> dict[str, int]:
    """Whole boxes for each row that add up to 100. The rows that lose most by rounding down get the spare ones."""
    boxes = {row: int(100 * chance) for row, chance in tally.items()}
    by_loss = sorted(tally, key=lambda row: boxes[row] - 100 * tally[row])
    for row in by_loss[: 100 - sum(boxes.values())]:
        boxes[row] += 1
    return boxes


def _dead_rolls(rules: Rules, dice: int) -> list[Faces]:
    return [faces for faces in product(FACES, repeat=dice) if not legal_moves(rules, rules.fresh_board, faces)]


def _how_many_end(rules: Rules, dice: int) -> str:
    count, rolls = len(_dead_rolls(rules, dice)), SIDES**dice
    return f"{count} of {rolls}, or {percent(count / rolls)}." if count else f"0 of {rolls}: every roll has a move."


def _about_dice(rules: Rules, dice: int) -> list[Question]:
    crossing_out = Question("Cross out any roll with no move. How many end the turn?", _how_many_end(rules, dice))
    if dice == 1:
        return [Question("What is the chance of each face?", f"1 in {SIDES}."), crossing_out]
    totals = Question("Write the total in each square. Which total comes most often?", "7, in 6 of the 36 squares.")
    questions = [totals, crossing_out]
    for key, opening in (("unlucky-seven", "How many if a 7"), ("doubles-end", "How many if, instead, a double")):
        change = "did not end the turn" if rules[key] else "always ended the turn"
        changed = rules.with_options({key: not rules[key]})
        questions.append(Question(f"{opening} {change}?", _how_many_end(changed, 2)))
    return questions


def _about_scores(tally: dict[str, float]) -> list[Question]:
    likeliest = max(tally, key=tally.__getitem__)
    if sum(chance > 0 for chance in tally.values()) == 1:
        most, same = f"Always {likeliest}.", "Yes: these rules give no other row."
    else:
        most = f"It varies. The likeliest is {likeliest}, at {percent(tally[likeliest])}."
        same = "Seldom. Ten boxes are too few to even out the luck of the dice."
    return [
        Question("Which row of your tally has the most?", most),
        Question("Is the next pair's tally the same? Why?", same),
    ]


def _why_it_differs(figures: TurnFigures) -> Question:
    answer = "Luck, which more boxes even out: 100 times the boxes leaves a tenth of the gap."
    if figures.choices:
        answer += (
            " Choices matter too, however many boxes: best play averages "
            f"{points(figures.expected_score)}, always shutting the highest tile {points(figures.greedy_score)}, "
            f"and random moves {points(figures.random_score)}."
        )
    return Question("Why is the class's average not the exact one? What would bring it nearer?", answer)


def _another_box(rules: Rules, shut: float) -> list[Question]:
    """A question on the largest box, or the smallest if these rules have the largest; none if the size is no matter."""
    largest = HIGHEST if rules.rows == 1 else MOST_TILES_IN_TWO_ROWS
    tiles = largest if rules.tiles < largest else SIDES
    if rules.start or (rules.first_tile or 0) > tiles:
        return []
    other = turn_figures(rules.with_options({"tiles": tiles})).distribution.get(0, 0.0)
    if other == shut == 0:
        answer = "Neither box can ever be shut."
    else:
        more = "More often" if other > shut else "Less often"
        answer = f"{more}: {fine_percent(other)} of boxes, against {fine_percent(shut)} with {rules.tiles} tiles."
        if not min(other, shut):
            answer += " One of the two can never be shut."
        elif (other > shut) == (tiles < rules.tiles):
            answer += " A larger box needs more rolls, and any roll can end the turn."
    return [Question(f"Would a box of {tiles} tiles be shut more often or less often? Why?", answer)]


_AGES = "ages 10 to 13"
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
            sheet.paragraph(f"For teachers of {_AGES}. Exact figures are for one turn, played best for a low score.")
        else:
            sheet.paragraph(f"Name: {'_' * 26}    Partner: {'_' * 26}    For {_AGES}")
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
