"""The lab's questions for the solver's thread."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, TypeVar

from shutbox.lab.samples import Sample
from shutbox.solver.lazy import lazy_module
from shutbox.tui.kit.page import Page
from shutbox.tui.lab.bench import Exhibit, LabBench

if TYPE_CHECKING:
    from shutbox.lab import comparison, simulation
else:
    comparison = lazy_module("shutbox.lab.comparison")
    simulation = lazy_module("shutbox.lab.simulation")
Question = TypeVar("Question")
Answer = TypeVar("Answer")

_TOPIC = "lab"
"""There is one job at a time, the most wanted first, so that rules that have been left behind are never solved."""


def find_missing_figures(page: Page[None], bench: LabBench, then: Callable[[], None]) -> None:
    """Have the next exact figures that the screen lacks put on the bench, if it lacks any."""

    def solve(question: Question, work: Callable[[Question], Answer], known: dict[Question, Answer]) -> None:
        def take(answer: Answer) -> None:
            known[question] = answer
            then()

        page.solve(_TOPIC, partial(work, question), take)

    on_show = (bench.now, bench.began) if bench.is_revealed else (bench.now,)
    compared = on_show if bench.is_revealed and bench.exhibit is Exhibit.EVERYTHING else ()
    if missing := [rules for rules in on_show if (rules, bench.level) not in bench.theories]:
        solve((missing[0], bench.level), lambda question: simulation.theory_of(*question), bench.theories)
    elif missing := [rules for rules in compared if rules not in bench.turns]:
        solve(missing[0], comparison.turn_figures, bench.turns)
    elif missing := [rules for rules in compared if rules not in bench.duels]:
        solve(missing[0], comparison.duel, bench.duels)


def play_missing_boxes(page: Page[None], bench: LabBench, then: Callable[[list[Sample]], None]) -> None:
    """Have the experiment played on to the size that is wanted. `then` gets its stages, if they are still wanted."""
    request = bench.request

    def take(stages: list[Sample]) -> None:
        if bench.request == request:
            then(stages)

    page.solve(_TOPIC, partial(simulation.stages_of, request), take)
