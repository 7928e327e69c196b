"""The library's part in dailies. Nothing here raises: if the database fails, the library warns and play goes on."""

from datetime import date

from shutbox.engine.record import Record
from shutbox.engine.rules import Rules
from shutbox.session import saving
from shutbox.session.attempt import Attempt
from shutbox.session.daily import FirstTry
from shutbox.store import dailies
from shutbox.store.dailies import DailyTry


class DailyBook:
    """Who has tried which day's box."""

    def __init__(self, attempt: Attempt) -> None:
        self._attempt = attempt

    def first_try(self, record: Record) -> FirstTry | None:
        """The try that this record's player has already made at its daily, if any."""
        return self._attempt(lambda db: saving.first_daily_try(db, record)) if record.daily else None

    def first_tries(self, name: str, rules: Rules) -> dict[date, DailyTry]:
        """A person's first try on each day that they began the daily under these rules."""
        return self._attempt(lambda db: dailies.first_tries(db, name, rules)) or {}

    def names_since(self, day: date, rules: Rules) -> list[str]:
        """Those who have begun the daily of this day or a later one, the latest first."""
        return self._attempt(lambda db: dailies.names_since(db, day, rules)) or []
