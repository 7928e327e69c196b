"""The figures that `Library.stats` hands to a report."""

from collections.abc import Sequence
from dataclasses import dataclass

from shutbox.engine.rules import Rules
from shutbox.store.standing import Standing, Tally


@dataclass(frozen=True)
class Stats:
    """One person's figures under one rule set."""

    rules: Rules
    rules_name: str
    standing: Standing
    kept_apart: bool
    recent_lost: Sequence[float] = ()
    """The points lost to best play in each recent game, oldest first."""

    @property
    def tally(self) -> Tally:
        return self.standing.apart if self.kept_apart else self.standing.records
