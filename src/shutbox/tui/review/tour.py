"""Which parts of a game the review's arrows go through: every action, the mistakes, or best play on the same dice."""

from enum import StrEnum
from typing import NamedTuple

from shutbox.engine.record import Step
from shutbox.tui.review.replay import Replay
from shutbox.tui.tabletop.views import Frame


class Showing(StrEnum):
    """What the arrows go through."""

    ALL = "all"
    MISTAKES = "mistakes"
    BEST_PLAY = "best play"


class Stop(NamedTuple):
    """One page of the review."""

    place: int
    """The number of one of the game's actions, counting from 1. Place 0 is the summary."""
    instead: Step | None = None
    """A step that best play made after parting from the player at that action."""


SUMMARY = Stop(0)


class Tour:
    """Where the review stands. Whatever is showing, the first stop is the summary."""

    def __init__(self, replay: Replay) -> None:
        self.replay = replay
        self._index = 0
        self.show(Showing.ALL)

    @property
    def stop(self) -> Stop:
        """The page on show."""
        return self._stops[self._index]

    def show(self, showing: Showing, place: int = 0) -> None:
        """Go to this action, or to the summary, with the arrows going through `showing`."""
        self.showing = showing
        self._stops = [SUMMARY, *self._stops_of(showing)]
        self._index = self._stops.index(Stop(place))

    def step(self, direction: int) -> None:
        """Go one stop on or back. After the last mistake, or best play's last step, comes the summary."""
        self._index = max(self._index + direction, 0)
        if self._index == len(self._stops):
            self._index = self._index - 1 if self.showing is Showing.ALL else 0
        if self.stop == SUMMARY:
            self.show(Showing.ALL)

    def next_of(self, places: list[int]) -> int:
        """The first of these places after the present one, going round to the start."""
        return next((place for place in places if place > self.stop.place), places[0])

    def frame(self) -> Frame:
        """The table at this stop."""
        replay, (place, instead) = self.replay, self.stop
        if self.showing is Showing.BEST_PLAY:
            return replay.best_play_frame(place, instead) if instead else replay.parting_frame(place)
        if self.showing is Showing.MISTAKES:
            return replay.frame(place, f"Mistake {self._index} of {len(replay.mistakes)}")
        return replay.frame(place)

    def _stops_of(self, showing: Showing) -> list[Stop]:
        replay = self.replay
        if showing is Showing.ALL:
            return [Stop(place) for place in range(1, len(replay.steps) + 1)]
        if showing is Showing.MISTAKES:
            return [Stop(place) for place in replay.mistakes]
        stops = []
        for place, box in replay.partings.items():
            positions = [step.before for step in box.steps]
            own_steps = box.steps[positions.index(replay.steps[place - 1].before) :]
            stops += [Stop(place), *(Stop(place, step) for step in own_steps)]
        return stops
