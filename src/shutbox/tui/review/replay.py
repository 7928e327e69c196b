"""A recorded game for review: a frame for each action, with the solver's verdicts."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from shutbox.engine.actions import Roll, Shut, Take
from shutbox.engine.game import Game
from shutbox.engine.moves import targets
from shutbox.engine.names import MOST_PLAYERS
from shutbox.engine.presets import Named
from shutbox.engine.record import Record, Step, finished_turns
from shutbox.play import narration
from shutbox.play.advice import best_first
from shutbox.play.practice import answers_in, as_known
from shutbox.review.grades import Grade
from shutbox.review.report import describe_best_play, describe_parting, describe_verdict
from shutbox.tui.kit.views import Line, Offer
from shutbox.tui.tabletop.scores import as_turn_ended, banner_view, cards_view, option_entry, with_chances
from shutbox.tui.tabletop.views import CardsView, Frame, PickerView, RackView, TrayView

if TYPE_CHECKING:
    from shutbox.review.grading import Review, Verdict
    from shutbox.solver.same_dice import SameDice

_MOST_CHOICES = 4
_BADGES_APART = 3
"""Best play's banner has another colour and symbol than the player's."""
_BUTTONS = (Offer("Next", "step(1)"), Offer("Back", "step(-1)"))


class Replay:
    """Makes the frames of a review. A *place* is an action's number, counting from 1; place 0 is the opening."""

    def __init__(self, record: Record, named: Named, badges: Sequence[int]) -> None:
        self.record, self.steps, self.named, self.badges = record, record.replay(), named, badges
        self.known_steps = as_known(record, self.steps)
        self.review: Review | None = None
        """Until the solver has answered, the frames have no verdicts."""
        self.turning_point = 0
        """The turning point's place, or 0 if there is none."""
        self.mistakes: list[int] = []
        """The place of each mistake."""
        self.partings: dict[int, SameDice] = {}
        """Best play's boxes, by the place at which each parts from the player's."""

    def add_review(self, review: Review) -> None:
        self.review = review
        self.turning_point = 0 if review.turning_point is None else review.turning_point + 1
        self.mistakes = [at for at, verdict in enumerate(review.verdicts, start=1) if verdict and verdict.is_mistake]
        self.partings = {box.parted_at + 1: box for box in review.same_dice or () if box.parted_at is not None}

    @property
    def has_mistakes_to_retry(self) -> bool:
        """Whether a person made a mistake of the kind that a puzzle can ask again: a move, not a choice of dice."""
        if self.record.rules.flow.is_race:  # Puzzles are about scores.
            return False
        steps = (self.steps[place - 1] for place in self.mistakes)
        return any(isinstance(step.action, Shut) and not self.record.players[step.before.seat].bot for step in steps)

    def verdict(self, place: int) -> Verdict | None:
        return self.review.verdicts[place - 1] if self.review and place else None

    def frame(self, place: int, status: str = "") -> Frame:
        """The table as the action at this place is made."""
        status = status or f"{place} of {len(self.steps)}"
        if not place:
            return self._table(self.record.opening(), 0, status)
        step, verdict = self.steps[place - 1], self.verdict(place)
        told, *sequel = narration.describe_step(step)
        # A roll also has its luck and perhaps a turn's end to tell, so its reason is left a key away.
        judgement = describe_verdict(step, verdict, with_reason=isinstance(step.action, Shut))
        if answers_in(self.record, self.known_steps[place - 1]):
            judgement = "★"
        words = " ".join(filter(None, (told, judgement, *sequel, str(step.after.outcome or ""))))
        frame = _judged(self._table_at(step, place, status, words), verdict)
        if self.review and self.review.chances:  # They are those after the action.
            cards = frame.cards._replace(has_chances=True)
            frame = replace(frame, cards=with_chances(cards, self.review.chances[place]))
        return frame

    def parting_frame(self, place: int) -> Frame:
        """The frame for the player's first choice in a box that differs from best play's."""
        verdict = self.verdict(place)
        assert verdict is not None
        frame = self._table_at(self.steps[place - 1], place, "Where you parted", describe_parting(verdict))
        return _judged(frame, verdict)

    def best_play_frame(self, parted_at: int, step: Step) -> Frame:
        """The frame for a step that best play made after parting from the player at that place."""
        own_turn = finished_turns(self.steps[parted_at - 1 :])[0]
        frame = self._table_at(step, parted_at, "On your dice", describe_best_play(step, own_turn))
        banner = frame.banner._replace(name="Best play", badge=(frame.banner.badge + _BADGES_APART) % MOST_PLAYERS)
        return replace(frame, banner=banner, cards=CardsView(step.before.rules))

    def _table_at(self, step: Step, place: int, status: str, words: str) -> Frame:
        before, action, _ = step
        ends_own_box = step.is_dead_roll and any(turn.seat == before.seat for turn in step.after.finished_turns)
        game = as_turn_ended(step.after, step.events) if ends_own_box else before
        faces = action.faces if isinstance(action, Roll | Take) else before.faces
        has_targets = faces and not before.in_roll_off
        captions = tuple(target.caption for target in targets(game.rules, faces)) if has_targets else ()
        return replace(
            self._table(game, place, status),
            rack=RackView(game.rules, game.board, action.mask if isinstance(action, Shut) else 0),
            tray=TrayView(faces, captions, buttons=_BUTTONS),
            prompt=Line(words),
        )

    def _table(self, game: Game, place: int, status: str) -> Frame:
        last_turns = {turn.seat: turn for turn in finished_turns(self.steps[:place])}
        return Frame(
            banner=banner_view(game, self.badges, ["Review", self.named.title], status),
            rack=RackView(game.rules, game.board),
            tray=TrayView((0, 0), buttons=_BUTTONS),
            prompt=Line(""),
            picker=PickerView(),
            cards=cards_view(game, self.badges, last_turns, {}),
            has_figures=True,
        )


def _judged(frame: Frame, verdict: Verdict | None) -> Frame:
    if verdict is None or verdict.grade == Grade.FORCED:
        return frame
    advice, played = verdict.advice, verdict.played
    best = verdict.better or played
    options = sorted(best_first(advice), key=lambda option: (option is not best, option is not played))
    # The choices are only shown here, so they carry no move to click on.
    entries = tuple(option_entry(option, advice, best)._replace(move=0) for option in options[:_MOST_CHOICES])
    better = best.choice.mask if isinstance(best.choice, Shut) and best is not played else 0
    return replace(
        frame,
        rack=replace(frame.rack, better=better),
        prompt=frame.prompt._replace(ink="bad" if verdict.is_mistake else "good" if best is played else "text"),
        picker=PickerView(entries),
    )
