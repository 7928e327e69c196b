"""The host of a sitting: it starts and resumes games, stores them, and remembers the last choices."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import asdict, replace
from sqlite3 import Connection
from typing import NamedTuple, TypeVar

from shutbox.engine.errors import ShutboxError
from shutbox.session.look import SKIN_NAMES, Look
from shutbox.session.plan import Plan
from shutbox.session.session import Session
from shutbox.store import games, results, settings
from shutbox.store.database import Database, StoreError
from shutbox.store.paths import database_path
from shutbox.store.record_file import players_from_json, players_to_json, rules_from_json
from shutbox.store.rulebook import Rulebook
from shutbox.store.saver import Receipt, save

T = TypeVar("T")


class Sitting(NamedTuple):
    """The games before this one, for as long as the players and the rules have been the same."""

    boxes: tuple[int, ...] = ()
    last_result: str = ""


class Host:
    def __init__(self, warn: Callable[[str], None]) -> None:
        self.warn = warn
        self.database = Database(database_path(), lambda message: self.warn(message))
        self.rulebook = Rulebook(lambda message: self.warn(message))
        self.is_saving = True
        """Whether the last attempt to store a game worked."""
        self._has_warned = False
        self.sitting = Sitting()
        self._session: Session | None = None

    def start(self, plan: Plan) -> Session:
        record, tried = plan.first_record(), None
        if day := record.daily:
            tried = self.attempt(lambda db: results.first_daily_try(db, record.players[0].name, record.rules, day))
            record = replace(record, seeded=tried is not None)
        session = Session(record, self._save)
        session.rules_name = plan.rules_name
        if tried is not None:
            session.first_try = self.attempt(lambda db: games.if_unfinished(db, tried))
        if plan.coach:
            session.toggle_coach()
        return self._seat(session)

    def resume(self, game_id: int | None = None) -> Session:
        return self._seat(self._load(game_id, unfinished=True))

    def reopen(self, game_id: int | None) -> Session:
        """A game of real dice, finished or not, as it stood before its last roll."""
        session = self._load(game_id, unfinished=False)
        if not session.record.real_dice or (point := session.last_roll()) is None:
            raise ShutboxError(f"Game {session.receipt.game_id} has no roll of real dice to take back.")
        session.undo(point)
        return self._seat(session)

    def _load(self, game_id: int | None, *, unfinished: bool) -> Session:
        saved = self.database.read(lambda db: games.load(db, game_id, unfinished=unfinished))
        session = Session(saved.record, self._save)
        session.receipt = Receipt.of(saved)
        return session

    def _seat(self, session: Session) -> Session:
        last, boxes = self._session, self.sitting.boxes
        if last is None or (last.record.rules, last.record.players) != (session.record.rules, session.record.players):
            self.sitting = Sitting()
        elif last.game.outcome:
            self.sitting = Sitting((*boxes, *last.solo_scores), str(last.game.outcome))
        self._session = session
        session.rules_name = session.rules_name or self.rulebook.name_of(session.record.rules)
        return session

    def attempt(self, work: Callable[[Connection], T], *, writing: bool = False) -> T | None:
        """Use the database, or carry on without it after one warning."""
        try:
            return self.database.write(work) if writing else self.database.read(work)
        except StoreError as error:
            if not self._has_warned:
                self._has_warned = True
                self.warn(f"{error} You can play, but games are not being saved.")
            return None

    def _save(self, session: Session) -> None:
        if not session.steps and session.receipt.game_id is None:
            return
        saved = self.attempt(
            lambda db: save(db, session.receipt, session.record, session.steps, session.game), writing=True
        )
        self.is_saving = saved is not None
        if saved:
            session.receipt, session.record = saved
            if session.receipt.is_copy:
                self.warn(f"This game has moved on in another window. Yours goes on as game {saved[0].game_id}.")

    def remember(self, plan: Plan, look: Look | None = None) -> None:
        choices = {"players": players_to_json(plan.players), "rules": plan.rules.changed_options()}
        self.attempt(
            lambda db: settings.remember(db, **choices, **{"look": asdict(look)} if look else {}), writing=True
        )

    def recall(self) -> tuple[Plan, Look]:
        """The last players, rules and look, or the defaults for any that cannot be used."""
        stored = self.attempt(settings.recall) or {}
        plan, look = Plan(), Look()
        with suppress(KeyError, ShutboxError):
            last = Plan(rules_from_json(stored["rules"]), players_from_json(stored["players"]))
            last.check()
            plan = last
        with suppress(KeyError, TypeError):
            look = Look(**stored["look"]) if stored["look"]["skin"] in SKIN_NAMES else look
        return plan, look
