"""A recorded game as frames, one for each action, with the solver's verdicts once they are in."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from shutbox.analysis.grades import Grade
from shutbox.engine.actions import Roll, Shut, Take
from shutbox.engine.moves import targets
from shutbox.engine.presets import title_of
from shutbox.engine.record import Record, Step, finished_turns
from shutbox.reports import narration
from shutbox.reports.advice import best_first
from shutbox.reports.review import tell_verdict
from shutbox.tui.kit.views import Line, Offer
from shutbox.tui.tabletop.coaching import option_entry
from shutbox.tui.tabletop.scores import as_turn_ended, banner_view, cards_view, with_chances
from shutbox.tui.tabletop.tile_keys import with_back_tile_keys
from shutbox.tui.tabletop.views import Frame, PickerView, RackView, TrayView

if TYPE_CHECKING:
    from shutbox.analysis.review import Review, Verdict

_MOST_CHOICES = 4
_BUTTONS = (Offer("Next", "step(1)"), Offer("Back", "step(-1)"))


@dataclass
class Replay:
    """Makes the frames of a review. Until `review` is set, they have no verdicts."""

    record: Record
    steps: Sequence[Step]
    rules_name: str
    marks: Sequence[int]
    review: Review | None = None

    def verdict(self, place: int) -> Verdict | None:
        """The verdict on action number `place`, if there is one."""
        return self.review.verdicts[place - 1] if self.review and place else None

    def frame(self, place: int) -> Frame:
        """The table as action number `place` is made, counting from 1. Place 0 is the opening."""
        game, picked, tray, words = self.record.opening(), 0, TrayView((0, 0)), ""
        if place:
            before, action, after = step = self.steps[place - 1]
            game = as_turn_ended(step) if after.finished_turn and not isinstance(action, Shut) else before
            picked = action.mask if isinstance(action, Shut) else 0
            faces = action.faces if isinstance(action, Roll | Take) else before.faces
            has_targets = faces and not before.in_roll_off
            tray = TrayView(faces, tuple(aim.caption for aim in targets(game.rules, faces)) if has_targets else ())
            told, *sequel = narration.tell(step)
            verdict_told = tell_verdict(step, self.verdict(place))
            words = " ".join(filter(None, (told, verdict_told, *sequel, str(after.outcome or ""))))
        last_turns = {turn.seat: turn for turn in finished_turns(self.steps[:place])}
        frame = Frame(
            banner=banner_view(
                game, self.marks, ["Review", title_of(self.rules_name)], f"{place} of {len(self.steps)}"
            ),
            rack=RackView(game.rules, game.board, picked),
            tray=replace(tray, buttons=_BUTTONS),
            prompt=Line(words),
            picker=PickerView(),
            cards=cards_view(game, self.marks, last_turns, {}),
            has_figures=True,
        )
        verdict = self.verdict(place)
        return with_back_tile_keys(_judged(frame, verdict) if verdict and verdict.grade != Grade.FORCED else frame)


def _judged(frame: Frame, verdict: Verdict) -> Frame:
    advice, played = verdict.advice, verdict.played
    best = verdict.better or played
    options = sorted(best_first(advice), key=lambda option: (option is not best, option is not played))
    # The choices are only shown here, so they carry no move to click on.
    entries = tuple(option_entry(option, best)._replace(move=0) for option in options[:_MOST_CHOICES])
    better = best.choice.mask if isinstance(best.choice, Shut) and best is not played else 0
    return replace(
        frame,
        rack=replace(frame.rack, better=better),
        prompt=frame.prompt._replace(ink="bad" if verdict.is_mistake else "good" if best is played else "text"),
        picker=PickerView(entries),
        cards=with_chances(frame.cards, advice.shares) if frame.rack.picked else frame.cards,
    )
