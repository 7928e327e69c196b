"""The review's first page: luck, points lost, the other scorings, and the match round by round."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from textual.app import ComposeResult
from textual.containers import VerticalScroll
from textual.content import Content
from textual.widgets import Static

from shutbox.engine.presets import title_of
from shutbox.engine.record import Record, Step, finished_turns
from shutbox.reports.advice import par_note
from shutbox.reports.result import round_by_round, standings
from shutbox.reports.review import KEY_TO_ACCOUNTS

if TYPE_CHECKING:
    from shutbox.analysis.review import Review


class Summary(VerticalScroll):
    """Shows the scores at once, and the solver's figures when it is given them."""

    def __init__(self, record: Record, steps: Sequence[Step], rules_name: str) -> None:
        super().__init__(id="summary", classes="panel reading")
        self.border_title = Content(f"Review: {title_of(rules_name)}")
        self._game = steps[-1].after if steps else record.opening()
        self._turns = finished_turns(steps)
        self._figures, self._key = Static(classes="paragraph"), Static("Working…", classes="paragraph aside")

    def compose(self) -> ComposeResult:
        yield Static(
            Content.styled(str(self._game.outcome or "The game is not finished."), "bold"), classes="paragraph"
        )
        yield self._figures
        yield self._key
        if not self._game.rules.is_one_round:
            yield Static(round_by_round(self._game, self._turns))

    def show(self, review: Review) -> None:
        """Add what the solver has found."""
        self._figures.update(standings(self._game, self._turns, review.accounts, narrow=self.app.size.width < 80))
        self._key.update(f"{par_note(review.par)} a box.\n{KEY_TO_ACCOUNTS}")
