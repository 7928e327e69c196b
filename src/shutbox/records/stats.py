"""The figures that `read_stats` hands to a report."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from shutbox.engine.rules import Rules
from shutbox.storage.career import Streak, Tally


@dataclass(frozen=True)
class Stats:
    """One person's figures under one rule set: for the games that set records, or for the others."""

    name: str
    rules: Rules
    rules_name: str
    is_ranked: bool
    """False for the seeded, helped, retried and real-dice games."""
    tally: Tally
    best_averages: Mapping[int, float | None]
    """For each length of run, the best average over that many boxes in a row."""
    daily_streak: Streak
    recent_lost: Sequence[float] = ()
    """The points lost to best play in each recent game that was not practice, oldest first."""
    recent_lost_with_practice: Sequence[float] = ()
    """The same for every recent game. Only programs are given this."""
