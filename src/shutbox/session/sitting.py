"""One run of the program: the plan for the next game, the look, and the games played so far."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import asdict, replace
from datetime import date
from typing import Any

from shutbox.engine.errors import ShutboxError
from shutbox.engine.names import name_key
from shutbox.engine.record import Player
from shutbox.session import daily
from shutbox.session.challenge import Challenge
from shutbox.session.controller import Controller
from shutbox.session.library import Library
from shutbox.session.look import SKIN_NAMES, Look
from shutbox.session.plan import Plan
from shutbox.session.practice_log import PracticeLog
from shutbox.session.undo import last_roll
from shutbox.session.valid_head_starts import with_valid_head_starts
from shutbox.store.record_file import players_from_json, players_to_json, rules_from_json
from shutbox.store.saver import SaveState


class Sitting:
    """Starts and resumes games, and is the one owner of the next game's plan."""

    def __init__(self, library: Library, plan: Plan | None = None, look: Look | None = None) -> None:
        self.library = library
        self.plan = plan or Plan()
        """The next game."""
        self._is_plan_waiting = False
        """Whether the players have changed the plan and have yet to play it. Resuming a game then leaves it alone."""
        self.look = look or Look()
        self._unchanged_look = Look()
        self._shows_average: bool | None = None
        self.opening_notes: tuple[str, ...] = ()
        """What the next game's table says until its first roll."""
        self.in_plain_mode = False
        """Whether the app should hand the next game to plain mode."""
        self.current: Controller | None = None
        """The game that was started or resumed last."""
        self.earlier: list[Controller] = []
        """The finished games before it, for as long as the players and the rules have been the same."""
        self.dailies: list[Controller] = []
        self.challenges: list[Challenge] = []
        """Those that have been taken up, done or not."""

    def choose(self, plan: Plan) -> None:
        """Keep this plan for the next new game, whatever is resumed before it, and even in a later run."""
        if plan == self.plan:
            return
        if (plan.real_dice, plan.coach) != (self.plan.real_dice, self.plan.coach):
            self.library.remember(real_dice=plan.real_dice, coach=plan.coach)
        self.plan, self._is_plan_waiting = plan, True
        self.remember_plan()

    def start(self) -> Controller:
        """Begin the planned game, and plan the one after it."""
        plan = self.plan
        plan.check()
        record = plan.first_record()
        first_try = self.library.dailies.first_try(record)
        controller = Controller(daily.after_try(record, first_try), self.library, plan.rules_name)
        if first_try and first_try.is_unfinished:
            controller.unfinished_first_try = first_try.game_id
        controller.opening_notes, self.opening_notes = self.opening_notes, ()
        if plan.coach:
            controller.toggle_coach()
        self.plan, self._is_plan_waiting = plan.again(), False
        return self._make_current(controller)

    def resume(self, game_id: int | None = None) -> Controller:
        """Go on with this unfinished game, or with the one played last."""
        return self._go_on_with(self._load(game_id, unfinished=True))

    def reopen(self, game_id: int | None) -> Controller:
        """Go on with a game of real dice, finished or not, from before its last roll."""
        controller = self._load(game_id, unfinished=False)
        point = last_roll(controller.steps)
        if not controller.record.real_dice or point is None:
            raise ShutboxError(f"Game {controller.save_state.game_id} has no roll of real dice to take back.")
        controller.undo(point)
        return self._go_on_with(controller)

    def challenge_for(self, name: str, day: date | None = None) -> Challenge:
        """A person's challenge of this day, or of today."""
        day = day or daily.today()
        for challenge in self.challenges:
            if (name_key(challenge.name), challenge.day) == (name_key(name), day):
                return challenge
        self.challenges.append(Challenge(self.library, name, day))
        return self.challenges[-1]

    def challenge_of(self, controller: Controller) -> Challenge | None:
        """The challenge that this game was begun or resumed as the box of."""
        return next((challenge for challenge in self.challenges if challenge.box is controller), None)

    def play_box(self, challenge: Challenge) -> Controller:
        """Begin a challenge's box, or go on with it. The plan is left alone, and its coach and dice are not used."""
        if challenge.box and not self.library.is_saving:  # This is the only copy that is up to date.
            return self._make_current(challenge.box)
        if first_try := challenge.first_try():
            challenge.box = self._load(first_try.game_id, unfinished=True)
        else:
            key = name_key(challenge.name)
            practice = any(player.practice for player in self.plan.players if name_key(player.name) == key)
            challenge.box = Controller(challenge.first_record(Player(challenge.name, practice=practice)), self.library)
        return self._make_current(challenge.box)

    def _load(self, game_id: int | None, *, unfinished: bool) -> Controller:
        saved = self.library.load(game_id, unfinished=unfinished)
        controller = Controller(saved.record, self.library)
        controller.save_state = SaveState.of(saved)
        controller.practice_log = PracticeLog(saved.practice_events)
        return controller

    def _go_on_with(self, controller: Controller) -> Controller:
        record = controller.record
        if not self._is_plan_waiting:
            self.plan = Plan(record.rules, record.players, real_dice=record.real_dice)
        return self._make_current(controller)

    def _make_current(self, controller: Controller) -> Controller:
        last, record = self.current, controller.record
        if last is None or (last.record.rules, last.record.players) != (record.rules, record.players):
            self.earlier = []
        elif last.game.outcome:
            self.earlier.append(last)
        if record.daily and controller not in self.dailies:
            self.dailies.append(controller)
        controller.rules_name = controller.rules_name or self.library.rulebook.name_of(record.rules)
        self.current = controller
        return controller

    @property
    def game_to_resume(self) -> int | None:
        """The current game's number, if it is unfinished and safely stored."""
        if self.current is None or self.current.game.outcome or not self.library.is_saving:
            return None
        return self.current.save_state.game_id

    def marks_for(self, names: Sequence[str]) -> tuple[int, ...]:
        """Each name's mark, from 0 to 7: all different, and kept through the night."""
        return self.library.nights.marks_for(names)

    def remember_plan(self) -> None:
        """Store the players and the rules for the next run."""
        self.library.remember(
            players=players_to_json(self.plan.players),
            rules=self.plan.rules.changed_options(),
            is_plan_waiting=self._is_plan_waiting,
        )

    @property
    def shows_average(self) -> bool:
        """Whether one player is told best play's average, which gives away the lab's answer.

        Unlike the look, it holds however a game is started, so that a teacher sets it once for a computer.
        """
        if self._shows_average is None:
            self._shows_average = self.library.recall().get("shows_average") is not False
        return self._shows_average

    @shows_average.setter
    def shows_average(self, is_shown: bool) -> None:
        self._shows_average = is_shown
        self.library.remember(shows_average=is_shown)

    def remember_look(self) -> None:
        """Store what this run has changed in the look. A run that never took up the stored one must not reset it."""
        before = asdict(self._unchanged_look)
        changes = {name: value for name, value in asdict(self.look).items() if value != before[name]}
        if changes:
            self.library.remember(look=asdict(replace(_look_in(self.library.recall()) or Look(), **changes)))
        self._unchanged_look = self.look

    def recall(self) -> None:
        """Take up the last run's choices, leaving out any that cannot be used."""
        stored = self.library.recall()
        with suppress(KeyError, ShutboxError):
            last = Plan(rules_from_json(stored["rules"]), players_from_json(stored["players"]))
            with_valid_head_starts(last)[0].check()
            self.plan = replace(self.plan, rules=last.rules, players=last.players, rules_name="")
            self._is_plan_waiting = stored.get("is_plan_waiting") is True
        if stored.get("coach") is True:
            self.plan = replace(self.plan, coach=True)
        if stored.get("real_dice") is True and self.plan.seed is None and not self.plan.daily:
            self.plan = replace(self.plan, real_dice=True)
        if look := _look_in(stored):
            self.look = self._unchanged_look = look


def _look_in(stored: Mapping[str, Any]) -> Look | None:
    with suppress(KeyError, TypeError):
        if stored["look"]["skin"] in SKIN_NAMES:
            return Look(**stored["look"])
    return None
