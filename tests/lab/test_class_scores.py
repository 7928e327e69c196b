import sqlite3
from contextlib import closing

import pytest

from shutbox import Rules, ShutboxError, preset
from shutbox.lab.class_scores import ClassScores, read_scores
from shutbox.lab.simulation import theory_of
from shutbox.storage import settings
from shutbox.storage.database import Database
from tests.saved import play


@pytest.mark.parametrize(
    ("rules", "text", "cause"),
    [
        (Rules(), "3 44", "The highest score is 43."),
        (Rules(), "-1", "is not a score"),
        (Rules(), "2.5", "is not a score"),
        (Rules(), "²", "is not a score"),
        (Rules(scoring="digits"), "21", "The nearest are 19 and 23."),
        (preset("match-the-dice"), "0", "The box never shuts, and the lowest score is 57."),
    ],
)
def test_a_score_that_the_rules_cannot_give_is_refused_with_the_cause(rules, text, cause):
    with pytest.raises(ShutboxError, match=cause):
        read_scores(text, theory_of(rules, "perfect").possible_scores)


def test_a_score_that_only_poor_play_gives_is_accepted():
    theory = theory_of(Rules(scoring="digits"), "perfect")
    never_best = max(set(theory.possible_scores) - set(theory.chances))
    assert read_scores(f"0,{never_best} 134", theory.possible_scores) == [0, never_best, 134]


def test_two_windows_keep_each_others_scores_and_a_match_shares_them():
    with closing(Database(print)) as one, closing(Database(print)) as other:
        first, second = ClassScores(one), ClassScores(other)
        first.add(Rules(), [5, 7, 5])
        second.add(preset("knockout"), [9])
        first.remove(Rules(), [5, 30])
        assert ClassScores(other).typed(Rules()) == [5, 7, 9]
        assert ClassScores(other).typed(preset("kids")) == []


def test_every_box_counts_and_damage_costs_only_itself(home):
    for _ in range(33):  # More than a career keeps of recent scores.
        play("11 -2 11", rules=Rules())
    warnings = []
    with closing(Database(warnings.append)) as database:
        settings.remember(database, **{"paper scores {}": [4, "x", -1, None]})
        with closing(sqlite3.connect(home / "games.db")) as db, db:
            db.execute("UPDATE seats SET scores = '[oops' WHERE game = 1")
        assert ClassScores(database).sample(Rules()).counts == {43: 32, 4: 1}
    assert len(warnings) == 1
