"""The words around the box: whose turn it is, and what has happened."""

from collections.abc import Sequence

from shutbox.engine.game import Game
from shutbox.engine.record import Step
from shutbox.reports import narration
from shutbox.tui.kit.views import Heading
from shutbox.tui.tabletop.views import PickerView

STORY_STEPS = 12


def heading(game: Game, subject: Sequence[str]) -> Heading:
    """The title bar for a position."""
    status = " · ".join(filter(None, (narration.round_name(game), f"{game.player}'s turn")))
    return Heading(" · ".join(subject), status)


def story(told: Sequence[tuple[Step, list[str]]], last_result: str = "") -> PickerView:
    """The last few events. They stay in view, so a hurried key never hides how a turn ended."""
    lines = [f"Last game: {last_result}"] if last_result and len(told) < STORY_STEPS else []
    for step, sentences in told:
        if len(sentences) > 1 and (turn := step.after.finished_turn):  # Two short lines fit where a long one may not.
            sentences[1:2] = [str(turn), f"{step.before.player} scores {turn.score}."]
        lines += sentences
    return PickerView("So far", story=tuple(lines or ["Shut all that you can.", "A low score is good."]))
