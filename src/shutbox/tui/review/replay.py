"""A recorded game as frames, one for each action, with the solver's verdicts once they are in."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from shutbox.analysis.grades import Grade
from shutbox.engine.actions import Announcement, Shut
from shutbox.engine.dice import Faces
from shutbox.engine.moves import targets
from shutbox.engine.record import Record, Step
from shutbox.reports import narration
from shutbox.reports.advice import best_first, par_note
from shutbox.reports.review import KEY_TO_ACCOUNTS, account_rows, tell_verdict
from shutbox.tui.kit.views import Line, Offer
from shutbox.tui.tabletop.coaching import option_entry, with_standing
from shutbox.tui.tabletop.scores import as_turn_ended, scores_view
from shutbox.tui.tabletop.story import STORY_STEPS, heading, story
from shutbox.tui.tabletop.views import Frame, PickerView, RackView, ScoreRow, ScoresView, TrayView

if TYPE_CHECKING:
    from shutbox.analysis.review import Review, Verdict

_BUTTONS = (Offer("Next", "step(1)"), Offer("Back", "step(-1)"))


@dataclass
class Replay:
    """Makes the frames of a review. Until `review` is set, they have no verdicts."""

    record: Record
    steps: Sequence[Step]
    rules_name: str
    review: Review | None = None

    def verdict(self, place: int) -> Verdict | None:
        """The verdict on action number `place`, if there is one."""
        return self.review.verdicts[place - 1] if self.review and place else None

    def frame(self, place: int) -> Frame:
        """The table as action number `place` is made, counting from 1. Place 0 is the opening."""
        if place == 0:
            game, picked, words = self.record.opening(), 0, "The arrow keys step through the game."
            faces: Faces = (0, 0)
            captions: tuple[str, ...] = ()
        else:
            before, action, after = step = self.steps[place - 1]
            game = as_turn_ended(step) if after.finished_turn and not isinstance(action, Shut) else before
            if isinstance(action, Announcement):
                picked, faces, captions = 0, (0, 0), ()
            else:
                picked, faces = (action.mask, before.faces) if isinstance(action, Shut) else (0, action.faces)
                captions = () if before.in_roll_off else tuple(target.caption for target in targets(game.rules, faces))
            told, *sequel = narration.tell(step)
            verdict_told = tell_verdict(step, self.verdict(place))
            words = " ".join(filter(None, (told, verdict_told, *sequel, str(after.outcome or ""))))
        frame = Frame(
            heading=heading(game, ["review", self.rules_name]),
            rack=RackView(game.rules, game.board, picked),
            tray=TrayView(faces, captions, f"Action {place} of {len(self.steps)}", _BUTTONS),
            prompt=Line(words),
            picker=story([(step, narration.tell(step)) for step in self.steps[max(place - STORY_STEPS, 0) : place]]),
            scores=scores_view(game),
        )
        if self.review and place == 0:
            return self._summed_up(frame, self.review)
        verdict = self.verdict(place)
        return _judged(frame, verdict) if verdict and verdict.grade != Grade.FORCED else frame

    def _summed_up(self, frame: Frame, review: Review) -> Frame:
        rows = (ScoreRow(name, tuple(cells)) for name, *cells in account_rows(self.record, review))
        scores = ScoresView(("luck", "lost", "mistakes"), tuple(rows), par_note(review.par))
        return replace(frame, picker=PickerView(), scores=scores, prompt=Line(KEY_TO_ACCOUNTS))


def _judged(frame: Frame, verdict: Verdict) -> Frame:
    advice, played = verdict.advice, verdict.played
    best = verdict.better or played
    options = sorted(best_first(advice), key=lambda option: (option is not best, option is not played))
    entries = tuple(option_entry(option, best) for option in options)
    better = best.choice.mask if isinstance(best.choice, Shut) and best is not played else 0
    return replace(
        frame,
        rack=replace(frame.rack, better=better),
        prompt=frame.prompt._replace(ink="bad" if verdict.is_mistake else "good" if best is played else "text"),
        picker=PickerView(f"Choices ({len(entries)})", entries, frame.rack.picked, is_paged=False),
        scores=with_standing(frame.scores, advice) if frame.rack.picked else frame.scores,
    )
