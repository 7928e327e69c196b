"""The rule lab: change an option and watch the figures move."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import TypeVar

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, Vertical
from textual.content import Content
from textual.widgets import Static

from shutbox.engine.errors import ShutboxError
from shutbox.engine.presets import Named
from shutbox.engine.rules import Rules
from shutbox.session import consulting
from shutbox.session.host import Host
from shutbox.session.plan import Plan
from shutbox.tui.lab_bench import LabBench
from shutbox.tui.screens.help import LAB_HELP, HelpScreen
from shutbox.tui.screens.page import BACK, QUIT, Page
from shutbox.tui.widgets.bars import Heading
from shutbox.tui.widgets.lab_panel import LabPanel
from shutbox.tui.widgets.rule_form import RuleForm

T = TypeVar("T")


class LabScreen(Page):
    BINDINGS = [
        Binding("right", "app.simulate_key('space')", "Change", key_display="↑↓←→"),
        Binding("b,B", "begin_here", "Baseline"),
        Binding("question_mark", "help", "Help"),
        Binding("u,U", "reset", "Undo all"),
        Binding("r,R", "reveal", "Reveal"),
        Binding("r,R", "hide", "Hide"),
        Binding("enter,p,P", "play", "Play"),
        BACK,
        QUIT,
    ]

    def __init__(self, plan: Plan, host: Host, tell_setup: Callable[[Rules], None] | None = None) -> None:
        self._plan, self._rulebook, self._tell_setup = plan, host.rulebook, tell_setup
        self._base = Named(plan.rules_name or host.rulebook.name_of(plan.rules), plan.rules)
        self.bench = LabBench(plan.rules, host.library.pooled(), host.rulebook.name_of)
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

    def on_rule_form_changed(self, message: RuleForm.Changed) -> None:
        self.bench.now = message.rules
        self._update()

    def on_rule_form_explained(self, message: RuleForm.Explained) -> None:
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
        """Changed rules go to the setup screen, wherever the lab was opened from."""
        if self._tell_setup:
            self._tell_setup(self.bench.now)
        elif self.bench.now != self._plan.rules:
            self.shutbox.plan = self._plan_now
            return self.shutbox.set_up()
        return super().action_back()

    def action_begin_here(self) -> None:
        self._base = Named(self._rulebook.name_of(self.bench.now), self.bench.now)
        self.bench.began = self.bench.now
        self._update()

    def action_help(self) -> None:
        self.app.push_screen(HelpScreen(self.bench.now, self._name_now, LAB_HELP))

    def action_play(self) -> None:
        with self.explaining(ShutboxError):
            self._plan_now.check()
            self.shutbox.play(self._plan_now)

    @property
    def _plan_now(self) -> Plan:
        return replace(self._plan, rules=self.bench.now, rules_name=self._name_now)

    @property
    def _name_now(self) -> str:
        return self._rulebook.name_of(self.bench.now, self._base)

    def _update(self) -> None:
        bench = self.bench
        self.title_bar.show(Heading(self._name_now, "Rule lab"))
        self.panel.show(bench.view())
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

        self.think("figures", partial(work, rules), take)
