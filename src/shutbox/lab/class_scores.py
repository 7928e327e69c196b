"""A class's own scores: those of the games on this computer, and those typed in from games on paper."""

import json
import re
from bisect import bisect_left
from collections import Counter
from collections.abc import Callable, Sequence
from functools import lru_cache
from operator import index
from sqlite3 import Connection

from shutbox.engine.english import quoted
from shutbox.engine.errors import ShutboxError
from shutbox.engine.rules import Rules
from shutbox.lab.samples import Sample
from shutbox.storage import settings
from shutbox.storage.database import Database
from shutbox.storage.errors import DamagedEntryError, decoding
from shutbox.storage.record_file import rules_from_key, rules_key
from shutbox.text.digits import with_azerty_digits


class ClassScores:
    """The scores under each rule set. The typed ones are kept between runs, among the settings."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._settings = settings.recall(database)
        self.played: dict[Rules, Counter[int]] = {}
        """How many boxes on this computer ended with each score, by their `box_rules`."""
        self.most_played: dict[Rules, Rules] = {}
        """For each key of `played`, the whole rules of most of its boxes: those by which people know the game."""
        self.counts_played = True
        """Whether the games on this computer count. They may be another class's."""
        pools = database.try_read(lambda db: _pooled_results(db, database.warn_once)) or {}
        for rules, scores in sorted(pools.items(), key=lambda pool: -pool[1].total()):
            self.played.setdefault(box_rules(rules), Counter()).update(scores)
            self.most_played.setdefault(box_rules(rules), rules)

    def sample(self, rules: Rules) -> Sample:
        """The typed scores, together with the played ones if those count."""
        scores = Counter(self.typed(rules))
        if self.counts_played:
            scores.update(self.played.get(box_rules(rules), {}))
        return Sample(scores)

    def typed(self, rules: Rules) -> list[int]:
        """The scores from paper, oldest first. Anything damaged is left out."""
        stored = self._settings.get(_setting_name(rules))
        return [score for score in stored if type(score) is int and score >= 0] if isinstance(stored, list) else []

    def add(self, rules: Rules, scores: Sequence[int]) -> None:
        self._catch_up()
        self._keep(rules, [*self.typed(rules), *scores])

    def remove(self, rules: Rules, scores: Sequence[int]) -> None:
        """Remove these typed scores. Of equal scores, the newest goes."""
        self._catch_up()
        newest_first = self.typed(rules)[::-1]
        for score in scores:
            if score in newest_first:
                newest_first.remove(score)
        self._keep(rules, newest_first[::-1])

    def _catch_up(self) -> None:
        """Read the typed scores again, since another window may have changed them."""
        self._settings |= settings.recall(self._database)

    def _keep(self, rules: Rules, scores: list[int]) -> None:
        self._settings[_setting_name(rules)] = scores
        settings.remember(self._database, **{_setting_name(rules): scores})


def _pooled_results(db: Connection, warn: Callable[[str], None]) -> dict[Rules, Counter[int]]:
    """The scores of all finished games, even seeded, helped or real-dice ones: a class often rolls real dice."""
    pools: dict[Rules, Counter[int]] = {}
    query = "SELECT rules, CAST(scores AS BLOB), count(*) FROM results WHERE scores IS NOT NULL GROUP BY rules, scores"
    for key, text, times in db.execute(query):
        try:
            with decoding("Some results are left out of the lab, because they are damaged."):
                rules, scores = rules_from_key(key), [index(score) for score in json.loads(text)]
        except DamagedEntryError as error:
            warn(str(error))
            continue
        for score in scores:
            if score >= 0 and not rules.flow.is_race:  # Its boxes are played on past a dead roll.
                pools.setdefault(rules, Counter())[score] += times
    return pools


@lru_cache(maxsize=256)
def box_rules(rules: Rules) -> Rules:
    """The rules without those about the match. Rule sets that agree in these have the same scores for a box."""
    classic = Rules()
    # What the match does to the dice stays, since that changes a box's score.
    dice = {"pass-dice": rules.flow.passes_dice, "one-die": rules.one_die_when}
    return rules.with_options({key: classic[key] for key in rules.match_options} | dice)


def _setting_name(rules: Rules) -> str:
    return f"paper scores {rules_key(box_rules(rules))}"


def read_numbers(text: str) -> list[int]:
    """The whole numbers in a typed line. Raises `ShutboxError` for any other word."""
    words = with_azerty_digits(text).replace(",", " ").split()
    for word in words:
        if not re.fullmatch(r"\d{1,99}", word):
            raise ShutboxError(f"{quoted(word)} is not a score. Type whole numbers, with 0 for a shut box.")
    return list(map(int, words))


def read_scores(text: str, possible: Sequence[int]) -> list[int]:
    """The scores in a typed line. Raises `ShutboxError`, with the cause, for one that is not among the `possible`."""
    scores = read_numbers(text)
    for score in scores:
        if score not in possible:
            raise ShutboxError(f"These rules cannot give {score}. {_why_not(score, possible)}")
    return scores


def _why_not(score: int, possible: Sequence[int]) -> str:
    place = bisect_left(possible, score)
    if place == len(possible):
        return f"The highest score is {possible[-1]}."
    if place == 0:
        return f"The box never shuts, and the lowest score is {possible[0]}."
    return f"No turn ends on tiles with that score. The nearest are {possible[place - 1]} and {possible[place]}."
