from dataclasses import replace

import pytest

from shutbox import Roll, Rules, Shut, ShutboxError
from shutbox.engine.record import Player
from shutbox.play.look import Look
from shutbox.play.plan import Plan
from shutbox.play.sitting import Sitting
from shutbox.storage import settings
from shutbox.storage.errors import StoreError
from shutbox.storage.games import GameStore
from tests.play.controllers import ANN, BOB, GREEDY, SHORT_TURN


def play_out(sitting):
    controller = sitting.start()
    for action in SHORT_TURN:
        controller.play(action)
    return controller


@pytest.mark.parametrize("seed", [0, 35, -1])
def test_playing_again_takes_the_next_seed(database, seed):
    sitting = Sitting(database, Plan(seed=seed))
    records = [sitting.start().record for _ in range(3)]
    assert [record.seed for record in records] == [seed, seed + 1, seed + 2]
    assert not any(record.is_ranked for record in records)


@pytest.mark.parametrize("daily", [False, True])
def test_playing_again_without_a_seed_has_fresh_dice_that_count(database, daily):
    sitting = Sitting(database, Plan(daily=daily))
    first, second = sitting.start().record, sitting.start().record
    assert first.seed != second.seed
    assert (bool(first.daily), second.daily, second.is_ranked) == (daily, None, True)


@pytest.mark.parametrize(
    "plan",
    [
        Plan(seed=0, real_dice=True),
        Plan(seed=0, daily=True),
        Plan(real_dice=True, daily=True),
        Plan(players=(ANN, BOB), daily=True),
        Plan(players=(GREEDY,), daily=True),
        Plan(players=(ANN, Player("ANN"))),
        Plan(players=(Player("Hal", bot="clever"),)),
    ],
)
def test_a_plan_that_cannot_be_played_is_refused_and_kept(database, plan):
    sitting = Sitting(database, plan)
    with pytest.raises(ShutboxError):
        sitting.start()
    assert (sitting.plan, sitting.current) == (plan, None)


def test_a_second_try_at_the_daily_has_the_same_dice_and_does_not_count(database):
    first = Sitting(database, Plan(daily=True)).start()
    first.roll()
    second = Sitting(database, Plan(daily=True)).start()
    assert (first.record.is_ranked, second.record.is_ranked) == (True, False)
    assert (second.record.seed, second.unfinished_first_try) == (first.record.seed, first.save_state.game_id)


def test_a_game_planned_with_the_coach_is_helped_from_the_start(database):
    record = Sitting(database, Plan(coach=True)).start().record
    assert (record.coach, record.helped) == (True, True)


def test_earlier_games_are_the_finished_ones_since_the_players_or_rules_changed(database):
    sitting = Sitting(database)
    for change in ({"players": (BOB,)}, {"rules": Rules(tiles=10)}):
        finished = play_out(sitting)
        sitting.start().roll()
        sitting.start()
        assert sitting.earlier == [finished]
        sitting.plan = replace(sitting.plan, **change)
        sitting.start()
        assert sitting.earlier == []


def test_a_resumed_game_goes_on_under_its_number_and_sets_the_next_plan(database):
    plan = Plan(Rules(tiles=10, roll_off=False), (ANN, BOB), real_dice=True)
    Sitting(database, plan).start().play(Roll(3, 5))
    sitting = Sitting(database)
    sitting.resume().play(Shut(8))
    assert sitting.plan == plan
    assert [game.id for game in GameStore(database).history(9)] == [sitting.game_to_resume]


def test_only_a_stored_and_unfinished_game_is_there_to_resume(database):
    sitting = Sitting(database)
    sitting.start()
    assert sitting.game_to_resume is None
    play_out(sitting)
    assert sitting.game_to_resume is None


def test_only_a_game_of_real_dice_can_be_reopened(database):
    play_out(Sitting(database))
    with pytest.raises(ShutboxError):
        Sitting(database).reopen(None)
    play_out(Sitting(database, Plan(real_dice=True)))
    Sitting(database).reopen(None)
    assert GameStore(database).load(None, unfinished=True).record.actions == SHORT_TURN[:2]


def test_the_next_run_recalls_players_rules_and_look_but_keeps_its_own_dice(database):
    last = Sitting(database, Plan(Rules(tiles=10), (ANN, GREEDY), real_dice=True), Look(skin="cards"))
    last.remember_plan()
    last.remember_look()
    sitting = Sitting(database, Plan(seed=7))
    sitting.recall()
    assert (sitting.plan, sitting.look) == (Plan(Rules(tiles=10), (ANN, GREEDY), seed=7), last.look)


def test_remembered_choices_that_cannot_be_used_are_left_out(database):
    Sitting(database, Plan(players=(ANN, Player("Deep Blue", bot="clever")))).remember_plan()
    settings.remember(database, look={"skin": "marble"})
    sitting = Sitting(database)
    sitting.recall()
    assert (sitting.plan, sitting.look) == (Plan(), Look())


def test_a_game_whose_last_save_failed_is_not_offered_until_a_save_catches_up(database, monkeypatch):
    def fail(*_):
        raise StoreError("The disk is full.")

    warnings = []
    database.warn = warnings.append
    sitting = Sitting(database)
    controller = sitting.start()
    controller.play(Roll(3, 5))
    with monkeypatch.context() as patch:
        patch.setattr("shutbox.play.saving.save", fail)
        controller.play(Shut(8))
    assert (sitting.game_to_resume, len(warnings)) == (None, 1)
    controller.play(Roll(3, 4))
    assert GameStore(database).load(sitting.game_to_resume).record == controller.whole_record
    assert sitting.game_to_resume is not None


def test_a_run_that_does_not_take_up_the_stored_look_keeps_it(database):
    for look in (Look(skin="cards"), Look(), Look(suggest=True)):
        Sitting(database, look=look).remember_look()
    later = Sitting(database)
    later.recall()
    assert later.look == Look(skin="cards", suggest=True)
