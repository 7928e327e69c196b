"""One run of the program: the plan for the next game, the look, and the games played so far."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import asdict, replace
from typing import Any

from shutbox.engine.english import listed
from shutbox.engine.errors import ShutboxError
from shutbox.engine.names import DEFAULT_NAME, check_names, name_key
from shutbox.engine.presets import SKILLS, Named
from shutbox.engine.record import Player, Record
from shutbox.engine.skills import chosen_skill
from shutbox.play import daily
from shutbox.play.controller import Controller, last_roll
from shutbox.play.look import SKIN_NAMES, Look
from shutbox.play.plan import FairStart, Plan, is_same_table, with_head_starts, with_valid_head_starts
from shutbox.play.saving import SaveState
from shutbox.storage import classes, people, planned_seats, settings
from shutbox.storage.connection import Connection
from shutbox.storage.database import Database
from shutbox.storage.errors import GoneError
from shutbox.storage.games import GameStore
from shutbox.storage.people import KnownPerson
from shutbox.storage.record_file import rules_from_json
from shutbox.storage.rulebook import Rulebook

_FAIR_GAMES_KEPT = 50


class Sitting:
    """Starts and resumes games, and is the one owner of the next game's plan."""

    def __init__(self, database: Database, plan: Plan | None = None, look: Look | None = None) -> None:
        self.database, self.games, self.rulebook = database, GameStore(database), Rulebook(database.warn_once)
        self.plan = plan or Plan()
        """The next game."""
        self._is_plan_waiting = False
        """Whether the players have changed the plan and have yet to play it. Resuming a game then leaves it alone."""
        self._familys_plan: Plan | None = None
        self.look = look or Look()
        self._unchanged_look = Look()
        self._shows_average: bool | None = None
        self.opening_notes: tuple[str, ...] = ()
        """What the next game's table says until its first roll."""
        self.in_plain_mode = False
        """Whether the player has chosen plain lines over the full screen."""
        self.current: Controller | None = None
        """The game that was started or resumed last."""
        self.earlier: list[Controller] = []
        """The finished games before it, for as long as the players and the rules have been the same."""
        self.dailies: list[Controller] = []

    def choose(self, plan: Plan) -> None:
        """Keep this plan for the next new game, whatever is resumed before it, and even in a later run."""
        if plan == self.plan:
            return
        if (plan.real_dice, plan.coach) != (self.plan.real_dice, self.plan.coach):
            settings.remember(self.database, real_dice=plan.real_dice, coach=plan.coach)
        if plan.fair != self.plan.fair:
            settings.remember(self.database, fair=plan.fair)
        self._meet([player for player in plan.players if player.name not in self.plan.people])
        if changed := [player for player in plan.players if player not in self.plan.players]:
            self.database.try_write(lambda db: people.set_aid(db, changed))
        self.plan, self._is_plan_waiting, self._familys_plan = plan, True, None
        self.remember_plan()

    def as_known(self, player: Player) -> Player:
        """A player with their own spelling and aid, if they are known. A new name is listed only once it has played."""
        self.database.forget(player.name)
        known = self.database.try_read(lambda db: people.find(db, player.name))
        return replace(player, name=known.name).with_aid(known.aid) if known and known.is_listed else player

    def own_skill(self, name: str) -> Named | None:
        """The rules of the skill that a teacher has set for this person, if any."""
        known = self.database.try_read(lambda db: people.find(db, name))
        return SKILLS[known.skill] if known and known.skill else None

    def plan_practice(self, name: str, named: Named) -> None:
        """Make the next game this child's practice, alone. For a class's pupil, the family's plan is only set aside."""
        familys_plan, child = self._familys_plan or self.plan, Player(name, practice=True)
        self.choose(replace(self.plan, rules=named.rules, named=named, players=(child,), daily=False))
        if name in self.strangers():
            self._familys_plan = familys_plan
            self.remember_plan()

    def end_practice(self) -> None:
        """Take up the family's plan again, if it was set aside."""
        self.plan, self._familys_plan = self._familys_plan or self.plan, None

    def check_can_join(self, name: str) -> None:
        """Raise `ShutboxError` unless the next game has a seat for this name."""
        check_names([*(player.name for player in self.plan.players), name])

    def join(self, name: str) -> str:
        """Put somebody down for the next game, and say so."""
        self.check_can_join(name)
        newcomer = self.as_known(Player(name))
        self.choose(replace(self.plan, players=(*self.plan.players, newcomer), daily=False))
        return f"{newcomer.name} is in the next game."

    def send_to_bed(self, name: str) -> str:
        """Leave somebody who has gone out of the next game too, unless it needs them. Says so if it did."""
        staying = tuple(player for player in self.plan.players if name_key(player.name) != name_key(name))
        if len(staying) in (1, len(self.plan.players)) or all(player.bot for player in staying):
            return ""
        self.choose(replace(self.plan, players=staying))
        return f"{name} sits out the next game."

    def catch_up(self) -> str:
        """Follow any rename, merge or removal into the plan, even another window's. Says who has lost their seat."""
        now = self.database.try_read(lambda db: [_as_they_are_now(db, player) for player in self.plan.players])
        if now is None:
            return ""
        gone = [before.name for before, player in zip(self.plan.players, now, strict=True) if player is None]
        seated: dict[str, Player] = {}
        for player in filter(None, now):
            seated.setdefault(name_key(player.name), player)
        self.plan = replace(self.plan, players=tuple(seated.values()) or (Player(DEFAULT_NAME),))
        self.database.forget_everyone()
        self._meet(self.plan.players)
        return f"{listed(gone)} {'has' if len(gone) == 1 else 'have'} been removed, and will not play." if gone else ""

    def _meet(self, players: Sequence[Player]) -> None:
        """From now on these names mean the people who have them now, whatever another window does to those people."""
        names = [player.name for player in players if not player.bot]
        self.database.forget(*names)
        self.database.try_read(lambda db: [people.id_of(db, name) for name in names])

    def known_people(self) -> list[KnownPerson]:
        """Everyone known, the latest to play first."""
        return self.database.try_read(people.everyone) or []

    def knows(self, name: str) -> bool:
        return any(person.name == name for person in self.known_people())

    def names_to_offer(self, likeliest: Sequence[str], but: Sequence[Player] = ()) -> list[str]:
        """These names, and then everyone else who is known, `but` for strangers and some who have a seat already."""
        keys = {*map(name_key, [*likeliest, *self.strangers()]), *(name_key(player.name) for player in but)}
        return [*likeliest, *(person.name for person in self.known_people() if name_key(person.name) not in keys)]

    def strangers(self) -> list[str]:
        """The names of the pupils whom the family's lists leave out, unless they are typed for."""
        return self.database.try_read(classes.strangers) or []

    def remember_beginner(self, player: Player, is_beginner: bool) -> None:
        """Store a person's answer, so that they are asked only once."""
        self.database.try_write(lambda db: people.set_beginner(db, player, is_beginner))

    def start(self, fair: FairStart | None = None) -> Controller:
        """Begin the planned game, and plan the one after it. Fair head starts go into the game, not the plan."""
        plan = self.plan
        plan.check()
        record = plan.first_record()
        if fair:
            record = replace(record, players=with_head_starts(record.players, fair.points))
            self.opening_notes += (fair.sentence,)
            kept = [*self._fair_games().items(), (_fair_key(record), list(fair.points))][-_FAIR_GAMES_KEPT:]
            settings.remember(self.database, fair_games=dict(kept))
        first_try = self.database.try_read(lambda db: daily.first_try(db, record)) if record.daily else None
        controller = self.controller_for(daily.after_try(record, first_try), plan.named)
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

    def controller_for(self, record: Record, named: Named | None = None) -> Controller:
        """A controller that stores its game here. The plan is left alone."""
        return Controller(record, self.database, self.rulebook.named(record.rules, named))

    def _load(self, game_id: int | None, *, unfinished: bool) -> Controller:
        """A controller for a saved game. The plan is left alone."""
        saved = self.games.load(game_id, unfinished=unfinished)
        self._meet(saved.record.players)
        controller = self.controller_for(saved.record, SKILLS.get(saved.record.skill or ""))
        controller.save_state = SaveState.of(saved)
        controller.take_up_practice(saved.practice_events)
        return controller

    def _go_on_with(self, controller: Controller) -> Controller:
        record = controller.record
        if not self._is_plan_waiting:
            named = controller.named if record.skill else None
            self.plan = Plan(record.rules, record.players, real_dice=record.real_dice, named=named, fair=self.plan.fair)
            if isinstance(seats := self._fair_games().get(_fair_key(record)), list):
                given = {seat: 0 for seat in range(len(record.players)) if seat in seats}
                self.plan = replace(self.plan, players=with_head_starts(record.players, given), fair=True)
        return self._make_current(controller)

    def _fair_games(self) -> dict[str, Any]:
        """For each of the latest fair games, the seats whose head starts were worked out. A record does not say."""
        stored = settings.recall(self.database).get("fair_games")
        return stored if isinstance(stored, dict) else {}

    def _make_current(self, controller: Controller) -> Controller:
        """Note that this game is now the one in play."""
        last, record = self.current, controller.record
        if last is None or not is_same_table(last.record, record):
            self.earlier = []
        elif last.game.outcome:
            self.earlier.append(last)
        if record.daily and controller not in self.dailies:
            self.dailies.append(controller)
        self.current = controller
        return controller

    @property
    def game_to_resume(self) -> int | None:
        """The current game's number, if it is unfinished and safely stored."""
        if self.current is None or self.current.game.outcome or not self.current.is_saved:
            return None
        return self.current.save_state.game_id

    def remember_plan(self) -> None:
        """Store the players and the rules for the next run."""
        plan = self._familys_plan or self.plan

        def write(db: Connection) -> None:
            planned_seats.write(db, plan.players)
            settings.write(db, rules=plan.rules.changed_options(), is_plan_waiting=self._is_plan_waiting)
            settings.write(db, skill=chosen_skill(plan.named))

        self.database.try_write(write)

    @property
    def shows_average(self) -> bool:
        """Whether one player is told best play's average, which gives away the lab's answer.

        Unlike the look, it holds however a game is started, so that a teacher sets it once for a computer.
        """
        if self._shows_average is None:
            self._shows_average = settings.recall(self.database).get("shows_average") is not False
        return self._shows_average

    @shows_average.setter
    def shows_average(self, is_shown: bool) -> None:
        self._shows_average = is_shown
        settings.remember(self.database, shows_average=is_shown)

    def choose_plain_mode(self, is_chosen: bool) -> None:
        """Use plain lines from now on, in later runs too; or go back to the full screen."""
        self.in_plain_mode = is_chosen
        settings.remember(self.database, plain=is_chosen)

    def remember_look(self) -> None:
        """Store only what this run has changed in the look, so that a run that never loaded it does not reset it."""
        before = asdict(self._unchanged_look)
        changes = {name: value for name, value in asdict(self.look).items() if value != before[name]}
        if changes:
            settings.remember(
                self.database, look=asdict(replace(_look_in(settings.recall(self.database)) or Look(), **changes))
            )
        self._unchanged_look = self.look

    def recall(self) -> None:
        """Restore the last run's plan and look, leaving out whatever cannot be used."""
        self.end_practice()
        stored, players = settings.recall(self.database), self.database.try_read(planned_seats.read)
        self.database.forget_everyone()
        with suppress(KeyError, ShutboxError):
            last = Plan(rules_from_json(stored["rules"]), players or (Player(DEFAULT_NAME),))
            with_valid_head_starts(last)[0].check()
            named = SKILLS.get(str(stored.get("skill")))
            self.plan = replace(self.plan, rules=last.rules, players=self._with_own_aid(last.players), named=named)
            self._is_plan_waiting = stored.get("is_plan_waiting") is True
        self._meet(self.plan.players)
        if stored.get("fair") is True:
            self.plan = replace(self.plan, fair=True)
        self.in_plain_mode = stored.get("plain") is True
        if stored.get("coach") is True:
            self.plan = replace(self.plan, coach=True)
        if stored.get("real_dice") is True and self.plan.seed is None and not self.plan.daily:
            self.plan = replace(self.plan, real_dice=True)
        if look := _look_in(stored):
            self.look = self._unchanged_look = look

    def start_over(self) -> None:
        """Drop all that was read or played before a restore, and take up the restored plan and look."""
        self.games, self.rulebook = GameStore(self.database), Rulebook(self.database.warn_once)
        self.plan, self._shows_average = Plan(), None
        self.current, self.earlier, self.dailies = None, [], []
        self.recall()

    def _with_own_aid(self, players: tuple[Player, ...]) -> tuple[Player, ...]:
        """The last game may have been begun on a command line, which ignores the help that people have chosen."""
        own = {name_key(person.name): person.aid for person in self.known_people() if person.aid != "none"}
        return tuple(player.with_aid(own.get(name_key(player.name), player.aid)) for player in players)


def _as_they_are_now(db: Connection, player: Player) -> Player | None:
    """A seat with its person's name as it is now, or None if they were removed."""
    try:
        person = None if player.bot else people.current(db, player.name)
    except GoneError:
        return None
    if person and name_key(person.name) != name_key(player.name):  # After a merge, the other's aid counts.
        return replace(player, name=person.name).with_aid(person.aid)
    return replace(player, name=person.name) if person and person.is_listed else player


def _fair_key(record: Record) -> str:
    """What tells one fair game from another, even before it is saved and has a number."""
    return f"{record.seed} {[player.head_start for player in record.players]}"


def _look_in(stored: Mapping[str, Any]) -> Look | None:
    with suppress(KeyError, TypeError):
        if stored["look"]["skin"] in SKIN_NAMES:
            return Look(**stored["look"])
    return None
