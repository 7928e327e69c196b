"""What the lab shows: its state, the `LabBench`, and the view values made from it."""

from collections.abc import Callable, Iterator, Mapping
from enum import StrEnum, auto
from typing import NamedTuple

from shutbox.engine.describe import describe
from shutbox.engine.dice import EVERY_ROLL, SIDES, Faces, dice_allowed, ways_in_36
from shutbox.engine.moves import legal_moves
from shutbox.engine.presets import Named
from shutbox.engine.rules import Rules
from shutbox.lab.class_scores import ClassScores, box_rules
from shutbox.lab.comparison_report import Figure, caveat, duel_cells, turn_cells, verdict
from shutbox.lab.figures import Duel, TurnFigures
from shutbox.lab.samples import MOST_BOXES, MoreBoxes, Sample, Theory
from shutbox.lab.simulation_report import FIGURE_LABELS, PLAY_NAMES, average_cells, counted_boxes
from shutbox.play.bots import LEVELS
from shutbox.text.numbers import percent, points
from shutbox.tui.kit.views import Line

_FIRST_EXPERIMENT = 10
BEST_PLAY = LEVELS[-1]
OWN_INK, EXPERIMENT_INK, EXACT_INK = "good", "accent", "baseline"
"""Each source of figures has one colour, in the chart and in the table."""

_HIDDEN, _WORKING, _UNKNOWN = "?", "…", "–"
_EVERY_FIGURE = {
    Figure.SHUT: "Best shut chance",
    Figure.BEST: "Best average",
    Figure.GREEDY: "Greedy average",
    Figure.RANDOM: "Random average",
    Figure.SKILL: "Skill",
    Figure.ROLLS: "Rolls a turn",
    Figure.CHOICES: "Real choices",
    Figure.ONE_ROLL: "Over in 1 roll",
    Figure.TIES: "2-player tie",
    Figure.FIRST_WINS: "Starter wins",
}


class Exhibit(StrEnum):
    """The lab's main view: the chart, the grid of first rolls, or every option and figure."""

    CHART = auto()
    GRID = auto()
    EVERYTHING = auto()


class LabBench:
    """The rules before and now, the experiment, and the figures found so far."""

    def __init__(self, rules: Rules, class_scores: ClassScores, seed: int) -> None:
        self.began = self.now = rules
        self.class_scores = class_scores
        self.level = BEST_PLAY
        """The computer player who plays the experiment. The exact figures are for the same play."""
        self.exhibit = Exhibit.CHART
        self.is_revealed = False
        self.experiment = Sample()
        """The experiment's boxes that are shown so far."""
        self.wanted_boxes = 0
        """The number of boxes asked for. The experiment may still be playing them."""
        self.theories: dict[tuple[Rules, str], Theory] = {}
        self.turns: dict[Rules, TurnFigures] = {}
        self.duels: dict[Rules, Duel] = {}
        self._seed = seed

    @property
    def theory(self) -> Theory | None:
        """The exact figures for the present rules and player, or None until they have been worked out."""
        return self.theories.get((self.now, self.level))

    @property
    def next_boxes(self) -> int:
        """The size of the experiment after one more step: ten times as large, or a new one after the largest."""
        return 10 * self.wanted_boxes if 0 < self.wanted_boxes < MOST_BOXES else _FIRST_EXPERIMENT

    @property
    def lacks_boxes(self) -> bool:
        """Whether more boxes should be played now. That waits for the theory, which gives the chart its scale."""
        return self.theory is not None and self.experiment.boxes < self.wanted_boxes

    @property
    def request(self) -> MoreBoxes:
        """The request for the boxes still to be played. An answer to any other request is out of date."""
        return MoreBoxes(box_rules(self.now), self.level, self._seed, self.experiment, self.wanted_boxes)

    def grow_experiment(self) -> None:
        if self.next_boxes == _FIRST_EXPERIMENT:
            self.experiment = Sample()
        self.wanted_boxes = self.next_boxes
        self._seed += 1  # Each step has dice of its own.
        self.exhibit = Exhibit.CHART

    def change_rules(self, rules: Rules) -> None:
        """Use these rules. The experiment is dropped, unless a single box is played just as before."""
        if box_rules(rules) != box_rules(self.now):
            self._drop_experiment()
        self.now = rules

    def change_player(self) -> None:
        """Go from best play to greedy, to random, and round again."""
        self.level = LEVELS[LEVELS.index(self.level) - 1]
        self._drop_experiment()

    def toggle(self, exhibit: Exhibit) -> None:
        """Show this exhibit, or the chart if it is already showing."""
        self.exhibit = Exhibit.CHART if self.exhibit is exhibit else exhibit

    def reset(self) -> None:
        """Go back to the first rules and hide the answers, ready for a lesson's next question."""
        self.now, self.level, self.is_revealed = self.began, BEST_PLAY, False
        if self.exhibit is not Exhibit.GRID:  # The lesson asks several questions of the grid in a row.
            self.exhibit = Exhibit.CHART
        self._drop_experiment()

    def _drop_experiment(self) -> None:
        self.experiment, self.wanted_boxes = Sample(), 0


class ChartView(NamedTuple):
    """Up to three distributions, each as the share of boxes that end with each score. An empty one is left out."""

    by_digits: bool
    own: Mapping[int, float]
    experiment: Mapping[int, float]
    exact: Mapping[int, float]
    scale: Mapping[int, float]
    """The distribution that the scale of scores must suit. It changes only with the rules."""


class Column(NamedTuple):
    """A heading and the figures under it, with the theme's name for their colour."""

    heading: str
    cells: tuple[str, ...]
    ink: str


class FiguresView(NamedTuple):
    """A small table, and paragraphs for as much room as is left under it."""

    title: str
    labels: tuple[str, ...]
    columns: tuple[Column, ...]
    notes: tuple[str, ...] = ()
    takes_clicks: bool = False
    """Whether a click on the title changes the player, and one on the last row shows the grid."""


class FirstRollsView(NamedTuple):
    """The first rolls that end a turn. Each has its higher face first."""

    dice: int
    dead: frozenset[Faces]
    """The rolls with no move."""
    shutting: frozenset[Faces]
    """The rolls that can shut the whole box."""
    answer: str
    """The count of those rolls in words, or a question while the figures are hidden."""
    is_revealed: bool


def chart_view(bench: LabBench) -> ChartView:
    """The class, the experiment and, once it is revealed, the exact distribution."""
    own = bench.class_scores.sample(bench.now).shares
    exact = bench.theory.chances if bench.theory else {}
    best = bench.theories.get((bench.now, BEST_PLAY))  # The worksheet's ranges are those that suit best play.
    return ChartView(
        by_digits=bench.now.scoring == "digits",
        own=own,
        experiment=bench.experiment.shares,
        exact=exact if bench.is_revealed else {},
        scale=best.chances if best else own,
    )


def main_figures(bench: LabBench) -> FiguresView:
    """The small table: a column for each source of figures, and one for the first rules if they have changed."""
    columns = [
        Column("Class", _counted(bench.class_scores.sample(bench.now)), OWN_INK),
        Column("Experiment", _counted(bench.experiment), EXPERIMENT_INK),
        Column("Exact", _exact(bench, bench.theory), EXACT_INK),
    ]
    if bench.is_revealed and bench.now != bench.began:
        columns.append(Column("Before", _exact(bench, bench.theories.get((bench.began, bench.level))), "muted"))
    title, labels = f"Computer: {PLAY_NAMES[bench.level]} (w)", ("Boxes", *FIGURE_LABELS)
    return FiguresView(title, labels, tuple(columns), takes_clicks=True)


def _counted(sample: Sample) -> tuple[str, ...]:
    if not sample.boxes:
        return "0", *[_UNKNOWN] * len(FIGURE_LABELS)
    shut, average, *of_rolls = average_cells(sample.averages)
    return f"{sample.boxes:,}", shut, average, *(cell if sample.rolls else _UNKNOWN for cell in of_rolls)


def _exact(bench: LabBench, theory: Theory | None) -> tuple[str, ...]:
    if bench.is_revealed and theory:
        return "", *average_cells(theory.averages)
    return "", *[_WORKING if bench.is_revealed else _HIDDEN] * len(FIGURE_LABELS)


def every_figure(bench: LabBench, named: Callable[[Rules], Named]) -> FiguresView:
    """The full table: every figure of `compare`, before and now, with the verdict and the other rules played."""
    columns = (
        Column("Before", _compared(bench, bench.began), "muted"),
        Column("Now", _compared(bench, bench.now), EXACT_INK),
    )
    verdicts = [verdict(bench.turns[bench.now])] if bench.is_revealed and bench.now in bench.turns else []
    notes = (*verdicts, *_also_played(bench, named))
    return FiguresView("Exact figures", tuple(_EVERY_FIGURE.values()), columns, notes)


def _compared(bench: LabBench, rules: Rules) -> tuple[str, ...]:
    if not bench.is_revealed:
        return (_HIDDEN,) * len(_EVERY_FIGURE)
    turn, duel = bench.turns.get(rules), bench.duels.get(rules)
    known = (turn_cells(turn) if turn else {}) | (duel_cells(duel) if duel else {})
    return tuple(known.get(figure, _WORKING) for figure in _EVERY_FIGURE)


def _also_played(bench: LabBench, named: Callable[[Rules], Named]) -> Iterator[str]:
    scores = bench.class_scores
    if not scores.counts_played:
        return
    samples = {rules: scores.sample(rules) for rules in scores.played}
    samples.pop(box_rules(bench.now), None)
    for rules, sample in sorted(samples.items(), key=lambda pair: -pair[1].boxes):
        average, shut, *_ = sample.averages
        figures = f"{counted_boxes(sample.boxes)}, {percent(shut, 0)} shut, average {points(average)}"
        yield f"Also played: {named(scores.most_played[rules]).title}. {figures}."


def first_rolls(bench: LabBench) -> FirstRollsView:
    """The grid of first rolls: of two dice, unless a fresh box allows only one."""
    rules, board = bench.now, bench.now.fresh_board
    dice = max(dice_allowed(rules, board))
    moves = {faces: legal_moves(rules, board, faces) for faces in EVERY_ROLL if len(faces) == dice}
    dead = frozenset(faces for faces in moves if not moves[faces])
    shutting = frozenset(faces for faces in moves if board in moves[faces])
    rolls = SIDES**dice
    endings = sum(map(ways_in_36, dead | shutting)) * rolls // SIDES**2
    if not bench.is_revealed:
        return FirstRollsView(dice, frozenset(), frozenset(), f"How many of the {rolls}?", is_revealed=False)
    count = f"{endings} of {rolls}, or {percent(endings / rolls)}"
    return FirstRollsView(dice, dead, shutting, count, is_revealed=True)


def guidance(bench: LabBench) -> Line:
    if bench.theory is None or bench.lacks_boxes:
        return Line("Working…", "muted")
    if not bench.is_revealed and bench.exhibit is not Exhibit.CHART:
        return Line("Guess first. Then press r for the answer.")
    duel = bench.duels.get(bench.now)
    if bench.exhibit is Exhibit.EVERYTHING and duel and (note := caveat(bench.now, duel)):
        return Line(note)
    if bench.exhibit is not Exhibit.CHART:
        return Line(f"Change a rule, or press {'g' if bench.exhibit is Exhibit.GRID else 'm'} for the chart.")
    if bench.wanted_boxes:
        step = "for" if bench.next_boxes > bench.wanted_boxes else "to start again with"
        return Line(f"{counted_boxes(bench.wanted_boxes)} played. Press e {step} {bench.next_boxes:,}.")
    if not bench.is_revealed:
        return Line("Guess the average score. Then press e to play 10 boxes.")
    if warnings := describe(bench.now).warnings:
        return Line(warnings[0])
    if bench.now.flow.passes_dice:
        return Line("The computer plays alone, without passed dice.")
    return Line("Change a rule, or press e to play 10 boxes.")
