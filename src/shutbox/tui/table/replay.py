"""A recorded game as frames, one for each action."""

from collections.abc import Sequence

from shutbox.engine.actions import Shut
from shutbox.engine.moves import targets
from shutbox.engine.record import Record, Step
from shutbox.reports import narration
from shutbox.tui.art.buttons import Button
from shutbox.tui.table.frame import Frame
from shutbox.tui.table.present import STORY_STEPS, heading, story
from shutbox.tui.table.scores import as_turn_ended, scores_view
from shutbox.tui.widgets.bars import Line
from shutbox.tui.widgets.rack import RackView
from shutbox.tui.widgets.tray import TrayView

_BUTTONS = (Button("→", "Next", "step(1)"), Button("←", "Back", "step(-1)"))


def replay_frame(record: Record, steps: Sequence[Step], place: int) -> Frame:
    """The table as action number `place` is made, counting from 1. Place 0 is the opening."""
    progress = f"Action {place} of {len(steps)}"
    if place == 0:
        game, picked, words = record.opening(), 0, "The arrow keys step through the game."
        faces: tuple[int, ...] = (0, 0)
        captions: tuple[str, ...] = ()
    else:
        before, action, after = step = steps[place - 1]
        game = as_turn_ended(step) if after.finished_turn and not isinstance(action, Shut) else before
        picked, faces = (action.mask, before.faces) if isinstance(action, Shut) else (0, action.faces)
        captions = () if before.in_roll_off else tuple(target.caption for target in targets(game.rules, faces))
        words = str(after.outcome or " ".join(narration.tell(step)))
    return Frame(
        heading=heading(game, ["review"]),
        rack=RackView(game.rules, game.board, picked),
        tray=TrayView(faces, captions, progress, _BUTTONS),
        prompt=Line(words),
        picker=story([(step, narration.tell(step)) for step in steps[max(place - STORY_STEPS, 0) : place]]),
        scores=scores_view(game),
    )
