"""Which face-up box to play, for both front ends: one of the journey, a day's, or one dealt from a seed."""

from collections.abc import Callable
from datetime import date
from functools import partial
from typing import NamedTuple

from shutbox.engine.presets import Named, named_after_preset
from shutbox.face_up import dealing, journey
from shutbox.face_up.box import FaceUpBox
from shutbox.face_up.run import FaceUpRun
from shutbox.face_up.store import FaceUpStore
from shutbox.play import daily
from shutbox.play.seeded_dice import fresh_seed
from shutbox.text.question import Question


class FaceUpPlan(NamedTuple):
    """A box that has yet to be dealt."""

    named: Named
    title: str
    deal: Callable[[], FaceUpBox]
    """It may be slow, and is safe to call on another thread. It raises `ShutboxError` if the rules give no box."""
    open: Callable[[FaceUpBox], FaceUpRun]
    following: Callable[[], "FaceUpPlan | None"] = lambda: None
    """The box to play once this one is solved, if there is one."""
    cost_of_a_hint: str = "With a hint, this box earns one star."

    def before_hint(self, run: FaceUpRun) -> Question | None:
        """What to confirm first. Only the first hint costs anything."""
        return None if run.attempt.is_hinted else Question(f"{self.cost_of_a_hint} Go ahead?", "Hint")


def journey_plan(store: FaceUpStore, name: str, number: int) -> FaceUpPlan:
    """A box of the journey. The chapter's other unsolved boxes follow it."""
    chapter, (chapter_index, place) = journey.chapter_of(number), journey.place_of(number)

    def following() -> FaceUpPlan | None:
        next_box = store.journey(name).next_box(after=number)
        is_in_chapter = next_box is not None and journey.place_of(next_box)[0] == chapter_index
        return journey_plan(store, name, next_box) if next_box and is_in_chapter else None

    title = f"{chapter.title}, box {place + 1} of {journey.BOXES_IN_A_CHAPTER}"
    deal = partial(journey.journey_box, number)
    return FaceUpPlan(chapter.named, title, deal, partial(store.open_journey_box, name, number), following)


def daily_plan(store: FaceUpStore, name: str, day: date) -> FaceUpPlan:
    named = named_after_preset(dealing.daily_rules(day))
    title = f"{named.title}, {'today' if day == daily.today() else f'{day.isoformat()}, late'}"
    plan = FaceUpPlan(named, title, partial(dealing.daily_box, day), partial(store.open_daily_box, name, day))
    return plan._replace(cost_of_a_hint="With a hint, this box earns one star and does not keep your streak.")


def free_plan(store: FaceUpStore, name: str, named: Named, level: int | None, seed: int | None) -> FaceUpPlan:
    """The box of this seed. With no seed, it is the one that was left unsolved, or else a new one."""
    waiting = store.unfinished_box(name, named.rules, level) if seed is None else None

    def deal() -> FaceUpBox:
        return waiting or dealing.deal(named.rules, level, fresh_seed() if seed is None else seed)

    following = partial(free_plan, store, name, named, level, None if seed is None else seed + 1)
    return FaceUpPlan(named, named.title, deal, partial(store.open_free_box, name), following)
