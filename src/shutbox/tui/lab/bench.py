"""What the rule lab knows and shows. Like the table's state, it uses no widget."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING

from rich.cells import set_cell_size

from shutbox.engine.describe import describe
from shutbox.engine.rules import Rules
from shutbox.reports.cells import cropped
from shutbox.reports.comparison import Figure, caveat, duel_cells, turn_cells
from shutbox.reports.figures import percent, points
from shutbox.reports.verdict import verdict
from shutbox.session.library import Pooled
from shutbox.tui.lab.views import LabView, Side

if TYPE_CHECKING:
    from shutbox.analysis.comparison import Duel, TurnFigures

_LABELS = {
    Figure.SHUT: "Box shut",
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
_GUESS = "Guess the chance to shut and a good score. Then press R."


class LabBench:
    """The rules before and now, and the figures found so far."""

    def __init__(self, rules: Rules, results: Mapping[Rules, Pooled], name_of: Callable[[Rules], str]) -> None:
        self.began = self.now = rules
        self.is_revealed = False
        self.turns: dict[Rules, TurnFigures] = {}
        self.duels: dict[Rules, Duel] = {}
        self._results, self._name_of = results, name_of
        self._last_solved = rules

    def view(self) -> LabView:
        """What the panel shows."""
        if not self.is_revealed:
            return LabView("Your results", self._own(self.began), self._own(self.now), self._other_results())
        if self.now in self.turns:
            self._last_solved = self.now
        now = self._exact(self._last_solved)._replace(is_stale=self.now not in self.turns)
        return LabView("Working…" if now.is_stale else "Exact figures", self._exact(self.began), now)

    def words(self) -> str:
        """The line under the panel."""
        if not self.is_revealed:
            return _GUESS
        if self.now not in self.turns:
            return ""
        note = caveat(self.now, self.duels[self.now]) if self.now in self.duels else ""
        return " ".join(filter(None, (verdict(self.turns[self.now]), *describe(self.now).warnings[:1], note)))

    def _own(self, rules: Rules) -> Side:
        pool = self._results.get(rules, Pooled())
        recent = pool.recent_scores
        cells = {"Boxes played": str(pool.boxes), "Box shut": _shut(pool), "Average score": _average(pool)}
        return Side(cells, {score: times / recent.total() for score, times in recent.items()}, rules.scoring)

    def _exact(self, rules: Rules) -> Side:
        turn, duel = self.turns.get(rules), self.duels.get(rules)
        known = (turn_cells(turn) if turn else {}) | (duel_cells(duel) if duel else {})
        cells = {label: known.get(figure, "…") for figure, label in _LABELS.items()}
        pool = self._results.get(rules, Pooled())
        cells |= {"You shut": _shut(pool), "Your average": _average(pool)}
        return Side(cells, turn.distribution if turn else {}, rules.scoring)

    def _other_results(self) -> tuple[str, ...]:
        others = [(rules, pool) for rules, pool in self._results.items() if rules not in (self.began, self.now)]
        rows = [
            (self._name_of(rules), str(pool.boxes), _shut(pool), _average(pool))
            for rules, pool in sorted(others, key=lambda pair: -pair[1].boxes)
        ]
        return tuple(
            f"{set_cell_size(cropped(name, 15), 15)}{boxes:>6}{shut:>6}{average:>7}"
            for name, boxes, shut, average in [("Also played", "boxes", "shut", "score")] * bool(rows) + rows
        )


def _shut(pool: Pooled) -> str:
    return percent(pool.boxes_shut / pool.boxes, 0) if pool.boxes else "–"


def _average(pool: Pooled) -> str:
    return points(pool.points / pool.boxes) if pool.boxes else "–"
