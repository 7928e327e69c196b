"""The worksheet's questions for one rule set, with answers from the solver. docs/teachers.md has the lesson."""

from dataclasses import dataclass
from itertools import product
from math import sqrt
from typing import NamedTuple

from shutbox.engine.dice import FACES, SIDES, Faces, dice_allowed
from shutbox.engine.moves import legal_moves
from shutbox.engine.rules import MOST_TILES_IN_TWO_ROWS, Rules
from shutbox.engine.tiles import HIGHEST
from shutbox.lab.comparison import TurnFigures, turn_figures
from shutbox.lab.simulation_report import TALLY_BINS, fine_percent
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
        about_dice=_about_two_dice(rules) if dice == 2 else _about_one_die(rules),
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


def _about_one_die(rules: Rules) -> list[Question]:
    return [
        Question("What is the chance of each face?", f"1 in {SIDES}."),
        Question("Cross out any roll with no move. How many end the turn?", _how_many_end(rules, 1)),
    ]


def _about_two_dice(rules: Rules) -> list[Question]:
    questions = [
        Question("Write the total in each square. Which total comes most often?", "7, in 6 of the 36 squares."),
        Question("Cross out any roll with no move. How many end the turn?", _how_many_end(rules, 2)),
    ]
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
