"""The host of a sitting: it starts and resumes games, stores them, and remembers the last choices."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import asdict, replace
from typing import NamedTuple

from shutbox.engine.errors import ShutboxError
from shutbox.session.library import Library, SaveState
from shutbox.session.look import SKIN_NAMES, Look
from shutbox.session.plan import Plan
from shutbox.session.session import Session
from shutbox.store.record_file import players_from_json, players_to_json, rules_from_json


class Sitting(NamedTuple):
    """The games before this one, for as long as the players and the rules have been the same."""

    boxes: tuple[int, ...] = ()
    last_result: str = ""


class Host:
    def __init__(self, warn: Callable[[str], None]) -> None:
        self.library = Library(warn)
        self.rulebook = self.library.rulebook
        self.sitting = Sitting()
        self._session: Session | None = None

    def start(self, plan: Plan) -> Session:
        record = plan.first_record()
        tried = self.library.first_daily_try(record)
        session = Session(replace(record, seeded=True) if tried else record, self._save)
        session.rules_name = plan.rules_name
        if tried and tried.is_unfinished:
            session.first_try = tried.game_id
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
        saved = self.library.load(game_id, unfinished=unfinished)
        session = Session(saved.record, self._save)
        session.receipt = SaveState.of(saved)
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

    def _save(self, session: Session) -> None:
        session.receipt, session.record = self.library.save(
            session.receipt, session.record, session.steps, session.game
        )

    def remember(self, plan: Plan, look: Look | None = None) -> None:
        choices = {"players": players_to_json(plan.players), "rules": plan.rules.changed_options()}
        self.library.remember(**choices, **{"look": asdict(look)} if look else {})

    def recall(self) -> tuple[Plan, Look]:
        """The last players, rules and look, or the defaults for any that cannot be used."""
        stored = self.library.recall()
        plan, look = Plan(), Look()
        with suppress(KeyError, ShutboxError):
            last = Plan(rules_from_json(stored["rules"]), players_from_json(stored["players"]))
            last.check()
            plan = last
        with suppress(KeyError, TypeError):
            look = Look(**stored["look"]) if stored["look"]["skin"] in SKIN_NAMES else look
        return plan, look
