"""The lab: a class's scores and an experiment against the exact figures, under rules that can be changed."""

from collections import Counter
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, TypeVar

from textual import work
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal
from textual.content import Content
from textual.widgets import Static

from shutbox.engine.english import counted, listed
from shutbox.engine.errors import ShutboxError
from shutbox.engine.presets import Named
from shutbox.engine.rules import OPTIONS, Rules
from shutbox.lab.class_scores import ClassScores, read_numbers, read_scores
from shutbox.lab.samples import MoreBoxes, Sample
from shutbox.play import seeded_dice
from shutbox.play.sitting import Sitting
from shutbox.solver.lazy import lazy_module
from shutbox.text.question import Question
from shutbox.tui.kit import routes
from shutbox.tui.kit.animator import Animator
from shutbox.tui.kit.buttons import ButtonRow
from shutbox.tui.kit.dialogs import AskText, confirm
from shutbox.tui.kit.help import HelpScreen
from shutbox.tui.kit.keys import BACK, HELP, QUIT, declared
from shutbox.tui.kit.page import Page
from shutbox.tui.kit.views import Heading, Line, Offer
from shutbox.tui.lab.pictures import FigureTable, FirstRolls, ScoreChart
from shutbox.tui.lab.views import (
    BEST_PLAY,
    Exhibit,
    LabBench,
    chart_view,
    every_figure,
    first_rolls,
    guidance,
    main_figures,
)
from shutbox.tui.rule_form import RuleForm

if TYPE_CHECKING:
    from shutbox.lab import comparison, simulation
else:
    comparison = lazy_module("shutbox.lab.comparison")
    simulation = lazy_module("shutbox.lab.simulation")
Key = TypeVar("Key")
Answer = TypeVar("Answer")

_FIRST_OPTIONS = ("tiles", "moves", "max-tiles", "one-die", "unlucky-seven", "doubles-end")
_LEFT_OUT, _WHY_LEFT_OUT = "race", "The lab is about scores, so it leaves the race out."
_ALL_OPTIONS = tuple(key for key in OPTIONS if key != _LEFT_OUT)
_MORE_OFFERS = (
    Offer("Play", "play"),
    Offer("Reset", "reset"),
    Offer("Baseline", "begin_here"),
    Offer("Remove", "remove_scores"),
)
_TERMS = {
    "class": "Everyone's boxes on this computer, and the scores typed in.",
    "exact": "Worked out, for the same play as the experiment's.",
    "best": "Best play is for a low score. Greedy shuts the highest tiles.",
    "skill": "How often best play outscores random play; 50% is pure luck.",
    "choices": "Decisions in a turn where one option is worse than another.",
    "tie": "Ties and the starter's wins are for two who both play to win.",
}
_TOPIC = "lab"
"""There is one job at a time, the most wanted first, so that rules that have been left behind are never solved."""
_ASK_FOR_SCORES = "Type the scores of boxes played on paper by these rules, with spaces between. A shut box is 0."
_LONGEST_LINE = 2000
_ALL, _MOST_NAMED = "all", 8


class _AskWhichScores(AskText):
    """Asks which scores to remove. A button removes them all, so that the mouse alone can clear a class."""

    def compose_controls(self) -> ComposeResult:
        yield self._input
        yield Static(classes="paragraph problem")
        yield ButtonRow(
            Offer("OK", "submit"), Offer("All of them", f"answer('{_ALL}')"), Offer("Cancel", "answer(None)")
        )


class LabScreen(Page[None]):
    """The rule lab. Its rules become the next game's when the player leaves it."""

    CSS_PATH = "lab.tcss"
    AUTO_FOCUS = "RuleForm"
    BINDINGS = [
        Binding("right", "app.simulate_key('space')", show=False, key_display="←→", tooltip="Change an option."),
        Binding("enter,p", "play", "Play", priority=True, tooltip="Play these rules."),
        Binding("u", "reset", "Reset", tooltip="Go back to the first rules, and hide the figures."),
        Binding("g", "grid", "Grid", tooltip="Show which first rolls end a turn, or the chart again."),
        Binding("t", "type_scores", "Scores", tooltip="Type in scores from games on paper."),
        Binding("x", "remove_scores", show=False, tooltip="Take typed scores away."),
        Binding("o", "leave_out_games", "Omit", tooltip="Leave out the games played on this computer."),
        Binding("o", "count_games", "Include", tooltip="Count this computer's games again."),
        Binding("e", "experiment", "Experiment", tooltip="Play 10 boxes with real rolls, then 100, 1,000 and more."),
        Binding("w", "change_player", show=False, tooltip="Change who plays them: best, greedy or random play."),
        Binding("r", "reveal", "Reveal", tooltip="Reveal or hide the exact figures."),
        Binding("r", "hide", "Hide"),
        Binding("m", "more", "More", tooltip="Show every option and figure, or the chart again."),
        Binding("b", "begin_here", show=False, tooltip="Compare against the present rules from here on."),
        HELP,
        BACK,
        replace(QUIT, show=False),
    ]

    def __init__(self, sitting: Sitting) -> None:
        plan = sitting.plan
        self._sitting, self._rulebook = sitting, sitting.rulebook
        self._first_rules = rules = plan.rules.with_options({_LEFT_OUT: False})
        self._base = sitting.rulebook.named(rules, plan.named)
        super().__init__(Heading(self._base.title, "Rule lab"))
        seed = seeded_dice.fresh_seed() if plan.seed is None else plan.seed
        self.bench = bench = LabBench(rules, ClassScores(sitting.database), seed)
        self.chart, self.grid = ScoreChart(chart_view(bench)), FirstRolls(first_rolls(bench))
        self.form = RuleForm(rules, _FIRST_OPTIONS, self._change_rules, self._explain)
        self.figures = FigureTable(main_figures(bench))
        self._bench_row = Horizontal(self.form, self.figures, id="bench")
        self._buttons = ButtonRow(*_MORE_OFFERS)
        self._message = Static(id="message")
        self._news = None if rules == plan.rules else Line(_WHY_LEFT_OUT)
        """A message shown in place of the guidance until the next action."""
        self._animator = Animator(self, self._show_experiment, self._update)
        self.grid.display = self._buttons.display = False

    def compose_body(self) -> ComposeResult:
        yield self.chart
        yield self.grid
        yield self._bench_row
        yield self._message
        yield self._buttons

    def on_mount(self) -> None:
        self.call_after_refresh(self._update)

    def allows(self, action: str) -> bool:
        bench = self.bench
        match action:
            case "reveal":
                return not bench.is_revealed
            case "hide":
                return bench.is_revealed
            case "begin_here":
                return bench.now != bench.began
            case "remove_scores":
                return bool(bench.class_scores.typed(bench.now))
            case "leave_out_games":
                return bool(bench.class_scores.played) and bench.class_scores.counts_played
            case "count_games":
                return not bench.class_scores.counts_played
        return True

    def _change_rules(self, rules: Rules) -> None:
        self._animator.finish()
        self.bench.change_rules(rules)
        self._changed()

    def _explain(self, line: Line) -> None:
        # The form explains its first row as it appears, when the guidance matters more.
        if self.bench.theories or line.ink == "bad":
            self._news = line
            self._show()

    def action_experiment(self) -> None:
        self._animator.finish()
        self.bench.grow_experiment()
        self._changed()

    def action_change_player(self) -> None:
        self._animator.finish()
        self.bench.change_player()
        self._changed()

    def action_reveal(self) -> None:
        self.bench.is_revealed = True
        self._changed()

    def action_hide(self) -> None:
        self.bench.is_revealed = False
        self._changed()

    def action_grid(self) -> None:
        self.bench.toggle(Exhibit.GRID)
        self._changed()

    def action_more(self) -> None:
        self.bench.toggle(Exhibit.EVERYTHING)
        self.form.focus()
        self._changed()

    def action_reset(self) -> None:
        self._animator.finish()
        self.bench.reset()
        self.form.show(self.bench.now)
        self._changed()

    def action_begin_here(self) -> None:
        self._base = self._rulebook.named(self.bench.now)
        self.bench.began = self.bench.now
        self._changed()

    @work
    async def action_type_scores(self) -> None:
        """Ask for a line of scores and add them, unless one is impossible."""

        def read(text: str) -> list[int]:
            if self.bench.theory is None:
                raise ShutboxError("These rules are still being worked out. Press Enter again.")
            return read_scores(text, self.bench.theory.possible_scores)

        text = await AskText(_ASK_FOR_SCORES, "", read, longest=_LONGEST_LINE).ask()
        if not text or not (scores := read(text)):
            return
        self.bench.class_scores.add(self.bench.now, scores)
        self._show_class(f"Added {counted(len(scores), 'score')}. Press x to take one away.")

    @work
    async def action_remove_scores(self) -> None:
        """Ask which typed scores to remove, suggesting the newest."""
        typed = self.bench.class_scores.typed(self.bench.now)

        def read(text: str) -> list[int]:
            if text.lower() == _ALL:
                return typed
            scores = read_numbers(text)
            for score, count in Counter(scores).items():
                if score not in typed:
                    raise ShutboxError(f"{score} is not among the typed scores.")
                if count > typed.count(score):
                    raise ShutboxError(f"{score} was typed only {counted(typed.count(score), 'time')}.")
            return scores

        question = f"Type the score to take away, or several, or {_ALL}. The newest is {typed[-1]}."
        text = await _AskWhichScores(question, str(typed[-1]), read, longest=_LONGEST_LINE).ask()
        if not text or not (scores := read(text)):
            return
        question = f"Take away the {counted(len(typed), 'score')} typed for these rules, for good?"
        if text.lower() == _ALL and not await confirm(Question(question, "Take away")):
            return
        self.bench.class_scores.remove(self.bench.now, scores)
        named = listed(scores) if len(scores) <= _MOST_NAMED else counted(len(scores), "score")
        left = len(self.bench.class_scores.typed(self.bench.now))
        self._show_class(f"Took away {named}. {counted(left, 'typed score')} left.")

    def action_leave_out_games(self) -> None:
        self.bench.class_scores.counts_played = False
        self._show_class("This computer's games are left out. Press o to count them.")

    def action_count_games(self) -> None:
        self.bench.class_scores.counts_played = True
        self._show_class("This computer's games count again.")

    def action_help(self) -> None:
        keys = [binding for binding in declared(self.BINDINGS) if binding.key != "o" or self.allows(binding.action)]
        self.app.push_screen(HelpScreen(self._named_now, keys, _TERMS))

    def action_back(self) -> None:
        if self.bench.now != self._first_rules:
            self.app.notify(f"The next game is now {self._named_now.title}.", markup=False)
            self._plan_these_rules()
        super().action_back()

    def action_play(self) -> None:
        self._plan_these_rules()
        self.go(routes.Play())

    def _plan_these_rules(self) -> None:
        self._sitting.plan = replace(self._sitting.plan, rules=self.bench.now, named=self._named_now)

    @property
    def _named_now(self) -> Named:
        return self._rulebook.named(self.bench.now, self._base)

    def _show_class(self, news: str) -> None:
        self.bench.exhibit = Exhibit.CHART
        self._changed(Line(news))

    def _show_stages(self, request: MoreBoxes, stages: list[Sample]) -> None:
        if request == self.bench.request:
            self._animator.play(stages if self.app.look.animation else stages[-1:])

    def _show_experiment(self, sample: Sample) -> None:
        self.bench.experiment = sample
        self._show()

    def _changed(self, news: Line | None = None) -> None:
        self._news = news
        self._update()

    def _update(self) -> None:
        """Show the bench, and start on the next thing that it lacks."""
        self._show()
        bench = self.bench
        on_show = (bench.now, bench.began) if bench.is_revealed else (bench.now,)
        compared = on_show if bench.is_revealed and bench.exhibit is Exhibit.EVERYTHING else ()
        wanted = [(bench.now, BEST_PLAY), *((rules, bench.level) for rules in on_show)]  # Best play scales the chart.
        if bench.lacks_boxes and self._animator.is_at_rest:
            self.solve(_TOPIC, partial(simulation.stages_of, bench.request), partial(self._show_stages, bench.request))
        elif unsolved := [question for question in wanted if question not in bench.theories]:
            self._solve_into(bench.theories, unsolved[0], lambda question: simulation.theory_of(*question))
        elif missing := [rules for rules in compared if rules not in bench.turns]:
            self._solve_into(bench.turns, missing[0], comparison.turn_figures)
        elif missing := [rules for rules in compared if rules not in bench.duels]:
            self._solve_into(bench.duels, missing[0], comparison.duel)

    def _solve_into(self, known: dict[Key, Answer], key: Key, work: Callable[[Key], Answer]) -> None:
        def store(answer: Answer) -> None:
            known[key] = answer
            self._update()

        self.solve(_TOPIC, partial(work, key), store)

    def _show(self) -> None:
        bench = self.bench
        shows_everything = bench.exhibit is Exhibit.EVERYTHING
        self.show_heading(Heading(self._named_now.title, "Rule lab"))
        self.chart.display, self.grid.display = bench.exhibit is Exhibit.CHART, bench.exhibit is Exhibit.GRID
        self.chart.view, self.grid.view = chart_view(bench), first_rolls(bench)
        self._bench_row.set_class(shows_everything, "-everything")
        self.form.show(self.form.rules, _ALL_OPTIONS if shows_everything else _FIRST_OPTIONS)
        self._buttons.display = shows_everything
        for button in self._buttons.children:
            button.display = self.allows(button.id or "")
        if shows_everything:
            self.figures.view = every_figure(bench, self._rulebook.named)
        else:
            self.figures.view = main_figures(bench)
        line = self._news or guidance(bench)
        self._message.set_class(line.ink == "bad", "-problem")
        self._message.update(Content(line.text))
        self.show_keys()
