"""The lab's state. Like the table's, it uses no widget."""

from enum import StrEnum, auto
from typing import TYPE_CHECKING

from shutbox.engine.rules import Rules
from shutbox.lab.class_scores import ClassScores, box_rules
from shutbox.lab.samples import MOST_BOXES, MoreBoxes, Sample, Theory
from shutbox.play.bots import LEVELS

if TYPE_CHECKING:
    from shutbox.lab.comparison import Duel, TurnFigures

_FIRST_EXPERIMENT = 10
BEST_PLAY = LEVELS[-1]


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
        """Raise the wanted size of the experiment to `next_boxes`."""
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
