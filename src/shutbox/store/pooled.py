"""Everyone's results under each rule set, pooled: what the lab shows before the exact figures."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from sqlite3 import Connection

from shutbox.engine.rules import Rules
from shutbox.store.results import all_careers


@dataclass
class Pooled:
    """The boxes that everyone has played under one rule set."""

    boxes: int = 0
    boxes_shut: int = 0
    points: int = 0
    recent_scores: Counter[int] = field(default_factory=Counter)


def pooled_results(db: Connection, warn: Callable[[str], None]) -> dict[Rules, Pooled]:
    """Seeded, helped and real-dice games count here too: a class often rolls real dice."""
    pools: dict[Rules, Pooled] = {}
    for rules, career in all_careers(db, None, warn):
        pool = pools.setdefault(rules, Pooled())
        for tally in (career.records, career.unranked):
            pool.boxes += tally.boxes
            pool.boxes_shut += tally.boxes_shut
            pool.points += tally.points
            pool.recent_scores.update(tally.recent_scores)
    return {rules: pool for rules, pool in pools.items() if pool.boxes}
