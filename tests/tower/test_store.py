"""Climbs that wait, what counts for a record, and what becomes of both."""

import sqlite3
from contextlib import closing
from datetime import timedelta
from unittest.mock import patch

import pytest

from shutbox import IllegalActionError
from shutbox.play import daily
from shutbox.tower import store, words
from shutbox.tower.climb import Action, Ending, Verb
from shutbox.tower.run import ClimbRun
from shutbox.tower.store import TowerPlan, TowerStore, level_records
from tests.challenge.playing import DAY, on
from tests.saved import sitting
from tests.tower.climbing import best, carelessly, climbed, opened

HARD_DOOR, ROLL = Action(Verb.DOOR, 1), Action(Verb.ROLL, 2)


@pytest.fixture(autouse=True)
def on_the_day(monkeypatch):
    monkeypatch.setattr(daily, "today", lambda: DAY)


def topped(name="Ann", own_seed=1, **options):
    with patch.object(store, "fresh_seed", lambda: own_seed):
        run = climbed(name, best, **options)
    assert run.climb.ending is Ending.TOP
    return run


def climbs(name="Ann"):
    return TowerStore(sitting().database).climbs(name)


def records(name="Ann"):
    return [tuple(record) for record in level_records(climbs(name))]


def test_leaving_changes_neither_the_doors_nor_a_die():
    assert opened().climb == opened().climb
    run = climbed(most=2)
    run.act(Action(Verb.REROLL, 0))
    assert (opened().climb, opened().can_undo) == (run.climb, False)


def test_own_daily_and_seeded_towers_wait_separately():
    plans = [{}, {"day": DAY}, {"seed": 1}, {"seed": 2}]
    left = [climbed(most=most, **plan).climb for most, plan in zip((1, 2, 3, 1), plans, strict=True)]
    assert ([opened(**plan).climb for plan in plans], len(set(left))) == (left, 4)


def test_asking_for_another_level_loses_no_tower():
    begun = climbed(most=2).climb
    assert (opened(level=4).saved.level, opened().climb) == (4, begun)


def test_the_top_opens_the_next_level_and_sets_a_best():
    fall = opened()
    fall.act(Action(Verb.GIVE_UP))
    run = topped()
    assert records() == [(1, 2, 1, run.climb.total), (2, 0, 0, None)]
    assert (list(words.record_news(run)), opened().saved.level) == (["Level 2 is open, with a limit of 45."], 2)


@pytest.mark.parametrize(
    ("options", "counted", "why"),
    [({"helped": True}, 1, "helped"), ({"seed": 1}, 0, "seeded"), ({"level": 2}, 0, "above")],
)
def test_a_top_that_opens_no_level(options, counted, why):
    assert why in " ".join(words.record_news(topped(**options)))
    assert records() == [(1, counted, 0, None)]


def test_a_hint_stays_marked_after_leaving():
    opened().hint()
    assert (opened().saved.is_helped, opened().before_hint) == (True, None)


def test_a_seeded_tower_can_be_climbed_again_and_a_days_cannot():
    climbed(seed=1), climbed(day=DAY)
    assert (opened(seed=1).steps, opened(day=DAY).climb.ending) == ([], Ending.FALL)


def test_a_days_tower_counts_only_at_an_open_level_and_on_its_day():
    with patch("shutbox.tower.run.level_records", lambda _: [store.LevelRecord(5, 0, 0, None)]):
        assert [opened(day=DAY - timedelta(days=ago)).saved.is_record for ago in (0, 1)] == [True, False]
    assert not opened("Bob", day=DAY).saved.is_record


def test_a_days_tower_that_is_taken_up_after_its_day_is_late():
    open_at_midnight = climbed("Bob", day=DAY, most=2)
    climbed(day=DAY, most=2)
    with on(DAY + timedelta(days=1)):
        while not open_at_midnight.climb.ending:
            open_at_midnight.act(carelessly(open_at_midnight.climb))
        assert (open_at_midnight.saved.keeps_streak, climbed(day=DAY).saved.keeps_streak) == (True, False)


def test_undo_stops_at_a_die_that_was_seen_and_at_a_door_that_was_chosen():
    run = opened(seed=1)
    run.act(HARD_DOOR), run.undo(), run.act(HARD_DOOR), run.act(ROLL)
    rolled = run.climb
    run.act(Action(Verb.DOWN, 0)), run.act(run.climb.choices[0]), run.undo(), run.undo()
    assert (run.climb, opened(seed=1).climb) == (rolled, rolled)
    with pytest.raises(IllegalActionError, match="nothing to undo"):
        run.undo()
    while run.climb.door:
        run.act(carelessly(run.climb))
    assert run.can_undo
    run.act(HARD_DOOR), run.undo()
    assert not run.can_undo


def test_a_second_window_gets_no_second_go_at_known_dice():
    one, other = opened(), opened()
    one.act(HARD_DOOR), one.act(ROLL)
    with pytest.raises(IllegalActionError, match="another window"):
        other.act(Action(Verb.DOOR, 0))
    assert other.climb == one.climb == opened().climb


def test_a_hint_in_one_window_marks_the_climb_in_the_other():
    one, other = opened(), opened()
    one.hint(), other.act(HARD_DOOR)
    assert opened().saved.is_helped


def test_it_goes_on_when_nothing_can_be_saved(home):
    home.write_text("a file where the folder should be")
    towers = TowerStore(sitting().database)
    run = ClimbRun(towers, TowerPlan("Ann"))
    run.act(HARD_DOOR), run.act(ROLL)
    assert ClimbRun(towers, TowerPlan("Ann")).climb == run.climb


@pytest.mark.parametrize(
    ("damage", "steps"),
    [
        ("actions = replace(actions, 'roll', 'stop')", 1),
        ("actions = x'00ff'", 0),
        ("level = 11", 0),
        ("kind = 'daily'", 0),
        ("total = 'x'", 0),
    ],
)
def test_damage_costs_at_most_the_one_climb(home, damage, steps):
    climbed(most=2)
    with closing(sqlite3.connect(home / "games.db")) as db, db:
        db.execute(f"UPDATE climbs SET {damage}")
    run = opened()
    assert (len(run.steps), TowerStore(sitting().database).dailies("Ann")) == (steps, {})
    run.act(run.climb.choices[0])
    assert opened().climb == run.climb


def test_towers_follow_a_rename_a_backup_and_a_removal(shutbox, tmp_path):
    topped(), climbed(most=2)
    before = climbs()
    shutbox("people rename Ann Anna"), shutbox(["backup", tmp_path / "all.zip"])
    assert (climbs("Anna"), climbs()) == (before, [])
    shutbox("people remove Anna --yes")
    assert climbs("Anna") == []
    shutbox(["restore", tmp_path / "all.zip", "--yes"])
    assert climbs("Anna") == before


def test_a_backup_of_towers_is_not_replaced_by_one_of_far_fewer(shutbox, tmp_path):
    climbed(), climbed(), climbed(), climbed("Bob")
    shutbox(["backup", tmp_path / "all.zip"]), shutbox("people remove Ann --yes")
    result = shutbox(["backup", tmp_path / "all.zip", "--force"])
    assert (result.exit_code, "has 4 towers and there are now only 1" in result.stderr) == (1, True)


@pytest.mark.parametrize(("old", "new"), [("Mai", "Mia"), ("Mia", "Mai")])
def test_a_merge_keeps_the_earlier_daily_the_seeded_tower_that_waits_and_every_record(shutbox, old, new):
    first, waiting = climbed("Mai", day=DAY).saved, climbed("Mia", seed=1, most=2).saved
    climbed("Mia", day=DAY, most=1), climbed("Mai", seed=1), climbed("Mia"), topped("Mai")
    shutbox(f"people rename {old} {new} --merge")
    assert (opened(new, day=DAY).saved, opened(new, seed=1).saved, records(new)[0][:3]) == (first, waiting, (1, 2, 1))
