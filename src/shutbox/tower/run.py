"""One climb in play, for either front end. Each action is stored before it returns, and so before it is shown."""

import json
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import lru_cache, partial
from operator import index
from typing import TYPE_CHECKING

from shutbox.engine.actions import Shut
from shutbox.engine.errors import IllegalActionError
from shutbox.engine.notation import WRITTEN, Notation
from shutbox.engine.tiles import labels
from shutbox.play import daily
from shutbox.solver.lazy import lazy_module
from shutbox.storage.errors import DamagedEntryError, decoding
from shutbox.text.question import Question
from shutbox.tower.climb import NUDGE_PRICE, Action, Climb, Step, Verb
from shutbox.tower.store import Kind, SavedClimb, TowerPlan, TowerStore, climb_for, level_records

if TYPE_CHECKING:
    from shutbox.tower import review
else:
    review = lazy_module("shutbox.tower.review")


class ClimbRun:
    """It never waits for the solver, but hands out a hint as a function, which may run on any thread."""

    def __init__(self, store: TowerStore, plan: TowerPlan) -> None:
        self.plan, self._store = plan, store
        climbs = store.climbs(plan.name)
        saved = climb_for(plan, climbs)
        self.records = level_records(climbs)
        """As they stood when this climb was opened."""
        self.is_first = not any(climb.ending for climb in climbs)
        if not saved.ending:  # It is stored at once, so that leaving gives no other doors.
            is_late = plan.day is not None and plan.day < daily.today()
            is_record = saved.level <= self.records[-1].level and saved.kind is not Kind.SEEDED and not is_late
            saved = store.save(plan.name, saved._replace(is_late=is_late, is_record=is_record), None)
        self._take_up(saved)

    def _take_up(self, saved: SavedClimb) -> None:
        self.saved, self._ground = saved, Climb(saved.tower)
        self.steps = _steps_of(saved)
        self._sealed = len(self.steps)
        """How many steps can no longer be undone."""

    @property
    def climb(self) -> Climb:
        return self.steps[-1].after if self.steps else self._ground

    def act(self, action: Action, notation: Notation = WRITTEN) -> Step:
        """Raises `IllegalActionError`, with the reason."""
        step = Step(self.climb, action, self.climb.apply(action, notation))
        self._save([*self.steps, step])
        if action.verb in (Verb.ROLL, Verb.REROLL):
            self._sealed = len(self.steps)
        elif action.verb is Verb.DOOR:
            self._sealed = len(self.steps) - 1
        return step

    @property
    def can_undo(self) -> bool:
        """Only what has been done in this sitting, since a die was last seen or the floor below was left."""
        return len(self.steps) > self._sealed and not self.climb.ending

    def undo(self) -> None:
        if not self.can_undo:
            raise IllegalActionError("There is nothing to undo: a die that has been seen stays seen.")
        self._save(self.steps[:-1])

    @property
    def before_hint(self) -> Question | None:
        """What to confirm first. Only the first hint costs anything."""
        if self.saved.is_helped:
            return None
        costs = "keeps no streak" if self._is_for_the_streak else "opens no level"
        return Question(f"A hint marks this climb as helped, so it is no win and {costs}.", "Hint", is_statement=True)

    def before(self, action: Action) -> Question | None:
        """What to confirm first: giving up, or a nudge that can only be a slip."""
        if action.verb is Verb.GIVE_UP:
            streak = ", and does not keep your streak" if self._is_for_the_streak else ""
            return Question(f"Giving up counts as a fall{streak}.", "Give up", is_statement=True)
        if action.price == NUDGE_PRICE and action in self.climb.choices and self.climb.apply(action).door is None:
            return Question("That nudge gives no move, and takes your last coins.", "Nudge", is_statement=True)
        return None

    @property
    def _is_for_the_streak(self) -> bool:
        return self.saved.kind is Kind.DAILY and not self.saved.is_late

    def hint(self) -> Callable[[], "review.Hint"]:
        """Mark the climb as helped, and return the work that finds the best choice."""
        self.saved = self.saved._replace(is_helped=True)
        self._save(self.steps)
        return partial(review.hint, self.climb)

    def _save(self, steps: list[Step]) -> None:
        climb = steps[-1].after if steps else self._ground
        saved = self.saved._replace(
            actions=_to_json(steps), ending=climb.ending, floors=climb.floors_cleared, total=climb.total
        )
        standing = self._store.save(self.plan.name, saved, self.saved.actions)
        if standing.actions != saved.actions:
            self._take_up(standing)
            raise IllegalActionError("This climb has moved on in another window, and goes on from there.")
        self.saved, self.steps = standing, steps


@lru_cache(maxsize=8)
def review_of(saved: SavedClimb) -> "review.Review":
    """This solves, and may run on any thread. It is kept, for the screen and the text to paste both ask for it."""
    return review.review(Climb(saved.tower), _steps_of(saved))


def _steps_of(saved: SavedClimb) -> list[Step]:
    """A climb played through, as far as the first action that is damaged."""
    climb, steps = Climb(saved.tower), list[Step]()
    with suppress(DamagedEntryError), decoding("A climb is damaged."):
        for verb, value in json.loads(saved.actions):
            action = Action(Verb(verb), Shut(value).mask if verb == Verb.SHUT else index(value))
            steps.append(Step(climb, action, climb.apply(action)))
            climb = steps[-1].after
    return steps


def _to_json(steps: Sequence[Step]) -> str:
    return json.dumps([(verb, labels(value) if verb is Verb.SHUT else value) for _, (verb, value), _ in steps])
