"""Everyone's scores under each rule set, pooled: what the lab sets against the exact figures."""

import json
from collections import Counter
from collections.abc import Callable
from operator import index
from sqlite3 import Connection
from typing import TypeAlias

from shutbox.engine.rules import Rules
from shutbox.storage.database import DamagedEntryError, decoding
from shutbox.storage.record_file import rules_from_key

Pooled: TypeAlias = Counter[int]
"""How many of the boxes that people have played under one rule set ended with each score."""


def pooled_results(db: Connection, warn: Callable[[str], None]) -> dict[Rules, Pooled]:
    """Every finished game counts, seeded, helped or with real dice: a class often rolls real dice."""
    pools: dict[Rules, Pooled] = {}
    query = "SELECT rules, CAST(scores AS BLOB), count(*) FROM results WHERE scores IS NOT NULL GROUP BY rules, scores"
    for key, text, times in db.execute(query):
        try:
            with decoding("Some results are left out of the lab, because they are damaged."):
                rules, scores = rules_from_key(key), [index(score) for score in json.loads(text)]
        except DamagedEntryError as error:
            warn(str(error))
            continue
        for score in scores:
            if score >= 0:
                pools.setdefault(rules, Counter())[score] += times
    return pools
