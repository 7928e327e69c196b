"""A reason in words and in grids, over the table or the review."""

from textual.app import ComposeResult
from textual.binding import Binding
from textual.content import Content
from textual.widgets import Static

from shutbox.play.advice import grid_key, reason_words
from shutbox.solver.reason import Reason
from shutbox.tui.kit.buttons import ButtonRow
from shutbox.tui.kit.dialogs import Dialog
from shutbox.tui.kit.keys import QUIT
from shutbox.tui.kit.views import Offer
from shutbox.tui.tabletop.reason_grids import ReasonGrids


class WhyDialog(Dialog[None]):
    """Asks nothing, so any of the usual keys closes it."""

    CSS_PATH = "why.tcss"
    AUTO_FOCUS = ""
    BINDINGS = [Binding("escape,enter,space,w", "answer(None)"), QUIT]

    def __init__(self, reason: Reason) -> None:
        super().__init__(reason_words(reason))
        self._reason = reason

    def compose_controls(self) -> ComposeResult:
        yield ReasonGrids(self._reason)
        yield Static(Content(grid_key(self._reason)), classes="aside")
        yield ButtonRow(Offer("Close", "answer(None)"))
