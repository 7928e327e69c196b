"""The rule lab: change an option and watch the figures move."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import TypeVar

from textual import on
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, Vertical
from textual.content import Content
from textual.widgets import Static

from shutbox.engine.presets import Named
from shutbox.engine.rules import Rules
from shutbox.session import consulting
from shutbox.session.sitting import Sitting
from shutbox.tui.kit import routes
from shutbox.tui.kit.help import HelpScreen
from shutbox.tui.kit.keys import BACK, HELP, QUIT
from shutbox.tui.kit.page import Page
from shutbox.tui.kit.views import Heading
from shutbox.tui.lab.bench import LabBench
from shutbox.tui.lab.panel import LabPanel
from shutbox.tui.rule_form.widget import RuleForm

T = TypeVar("T")

_TERMS = {
    "shut": "The best chance to shut the box in one turn.",
    "average": "The score of best, of highest-first and of random play.",
    "skill": "How often best play outscores random play; 50% is pure luck.",
    "choices": "Decisions in a turn where one option is worse than another.",
    "tie": "Ties and the starter's wins are for two who both play to win.",
    "charts": "How often best play ends with each score; ◆ marks a change.",
}


class LabScreen(Page[None]):
    """The rule options beside their figures. The rules that it is left with become the next game's."""

    CSS_PATH = "lab.tcss"
    BINDINGS = [
        Binding("right", "app.simulate_key('space')", "Change", key_display="←→", tooltip="Change an option."),
        Binding("b", "begin_here", "Baseline", tooltip="Compare against the present rules from here on."),
        HELP,
        Binding("u", "reset", "Undo all", tooltip="Go back to the first rules, and hide the figures."),
        Binding("r", "reveal", "Reveal", tooltip="Reveal or hide the exact figures."),
        Binding("r", "hide", "Hide"),
        Binding("enter,p", "play", "Play", priority=True, tooltip="Play these rules."),
        BACK,
        QUIT,
    ]

    def __init__(self, sitting: Sitting) -> None:
        plan, library = sitting.plan, sitting.library
        self._sitting, self._rulebook = sitting, library.rulebook
        self._base = Named(plan.rules_name or library.rulebook.name_of(plan.rules), plan.rules)
        self.bench = LabBench(plan.rules, library.pooled(), library.rulebook.name_of)
        super().__init__(Heading(self._base.name, "Rule lab"))
        self.form, self.panel = RuleForm(plan.rules), LabPanel(self.bench.view())
        self.words, self.explanation = Static(id="verdict"), Static(id="explanation")

    def compose_body(self) -> ComposeResult:
        with Horizontal(id="bench"):
            with Vertical(id="controls"):
                yield self.form
                yield self.explanation
            yield self.panel
        yield self.words

    def on_mount(self) -> None:
        self.call_after_refresh(self._update)

    def allows(self, action: str) -> bool:
        bench = self.bench
        rules = {"reveal": not bench.is_revealed, "hide": bench.is_revealed}
        rules |= dict.fromkeys(("reset", "begin_here"), bench.now != bench.began)
        return rules.get(action, True)

    @on(RuleForm.RulesChanged)
    def _change_rules(self, message: RuleForm.RulesChanged) -> None:
        self.bench.now = message.rules
        self._update()

    @on(RuleForm.Explained)
    def _explain(self, message: RuleForm.Explained) -> None:
        line = message.line
        self.explanation.update(Content(line.text))
        if line.ink == "bad":
            self.words.update(Content.styled(line.text, "bold $error"))

    def action_reveal(self) -> None:
        self.bench.is_revealed = True
        self._update()

    def action_hide(self) -> None:
        self.bench.is_revealed = False
        self._update()

    def action_reset(self) -> None:
        """Ready for the next question: the rules as they began, and the figures hidden."""
        self.bench.now = self.bench.began
        self.form.show(self.bench.now)
        self.action_hide()

    def action_back(self) -> None:
        if self.bench.now != self._sitting.plan.rules:
            self.app.notify(f"The next game is now {self._name_now}.", markup=False)
        self._plan_these_rules()
        super().action_back()

    def action_begin_here(self) -> None:
        self._base = Named(self._rulebook.name_of(self.bench.now), self.bench.now)
        self.bench.began = self.bench.now
        self._update()

    def action_help(self) -> None:
        self.app.push_screen(HelpScreen(Named(self._name_now, self.bench.now), self.BINDINGS, _TERMS))

    def action_play(self) -> None:
        self._plan_these_rules()
        self.go(routes.Play())

    def _plan_these_rules(self) -> None:
        self._sitting.plan = replace(self._sitting.plan, rules=self.bench.now, rules_name=self._name_now)

    @property
    def _name_now(self) -> str:
        return self._rulebook.name_of(self.bench.now, self._base)

    def _update(self) -> None:
        bench = self.bench
        self.show_heading(Heading(self._name_now, "Rule lab"))
        self.panel.view = bench.view()
        self.words.update(Content(bench.words()))
        self.show_keys()
        # One job at a time, the most wanted first, so that rules that have been left behind are never solved.
        pair = (bench.began, bench.now) if bench.is_revealed else ()
        if turns := [rules for rules in pair if rules not in bench.turns]:
            self._solve(turns[0], consulting.figures_for, bench.turns)
        elif duels := [rules for rules in pair if rules not in bench.duels]:
            self._solve(duels[-1], consulting.duel_for, bench.duels)

    def _solve(self, rules: Rules, work: Callable[[Rules], T], known: dict[Rules, T]) -> None:
        def take(figures: T) -> None:
            known[rules] = figures
            self._update()

        self.solve("figures", partial(work, rules), take)
