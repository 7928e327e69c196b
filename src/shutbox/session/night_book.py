"""The library's part in the night. Nothing here raises: if the database fails, the library warns and play goes on."""

import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property
from sqlite3 import Connection

from shutbox.session.attempt import Attempt
from shutbox.session.honours import Honour, honours_of
from shutbox.session.marks import Marks
from shutbox.session.night import Night, night_of
from shutbox.store import contests, settings
from shutbox.store.games import SavedGame


class NightBook:
    """The night's standings and honours, and each player's mark."""

    def __init__(
        self, attempt: Attempt, load_undamaged: Callable[[Connection, Iterable[int]], Iterator[SavedGame]]
    ) -> None:
        self._attempt, self._load_undamaged = attempt, load_undamaged
        self._has_unsaved_marks = False

    def current(self) -> Night:
        """The standings of the night that is going on, which are empty if there is none."""
        tonight = self._attempt(lambda db: contests.of_tonight(db, time.time()))
        return night_of(tonight, self._marks.of) if tonight else Night()

    def honours(self) -> list[Honour]:
        """Those earned so far in the night that is going on. This replays its games."""

        def read(db: Connection) -> list[Honour]:
            tonight = self._load_undamaged(db, contests.tonights_ids(db, time.time()))
            return honours_of(game.record for game in tonight)

        return self._attempt(read) or []

    def end(self) -> None:
        """Empty the standings. The night's games stay in the history and the records."""
        if self.current().games:
            self._attempt(contests.end_night, writing=True)

    def marks_for(self, names: Sequence[str]) -> tuple[int, ...]:
        """A different mark for each of these players, who keep it through the night."""
        self._has_unsaved_marks = True
        return self._marks.seat(names, [player.name for player in self.current().players])

    def save_marks(self) -> None:
        """Store any new marks. They wait for a saved game, so that a look at the home screen writes nothing."""
        if self._has_unsaved_marks:
            self._has_unsaved_marks = False
            self._attempt(lambda db: settings.remember(db, marks=self._marks.to_json()), writing=True)

    @cached_property
    def _marks(self) -> Marks:
        return Marks((self._attempt(settings.recall) or {}).get("marks"))
