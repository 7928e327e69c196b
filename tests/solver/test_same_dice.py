"""Best play on a player's own dice, held to a replay that uses only the public solver."""

from dataclasses import replace
from random import Random

import pytest

from shutbox import Game, Roll, Rules, Shut, Solver, preset
from shutbox.engine.actions import LastRound
from shutbox.engine.record import Player, Record
from shutbox.play import bots, seeded_dice
from shutbox.play.controller import Controller
from shutbox.review.grading import best_play_on_same_dice
from shutbox.review.report import best_play_against
from shutbox.storage.record_file import read_record, record_to_text
from tests.saved import first_moves

ANN = (Player("Ann"),)
TWO_DICE = Rules(one_die="never")


def played(rules, seed, level="greedy", players=ANN, **modes):
    controller, random = Controller(Record(rules, players, seed=seed, seeded=True, **modes)), Random(seed)
    while not controller.game.outcome:
        choice = bots.choose(level, controller.game, random.getrandbits(64))
        controller.play(controller.next_roll(choice) if isinstance(choice, int) else choice)
    return controller


def boxes_of(controller):
    return best_play_on_same_dice(controller.record, controller.steps)


def best_score(solver, seed, first_roll):
    game, index = Game.new(TWO_DICE), first_roll
    while not game.outcome:
        game, index = game.apply(Roll(*seeded_dice.roll(seed, index))), index + 1
        if game.faces:
            game = game.apply(Shut(*solver.moves(game.faces, game.open_tiles)[0].tiles))
    return game.totals[0]


def test_each_box_is_played_from_the_players_first_roll_of_it():
    solver = Solver(TWO_DICE)
    for seed in range(15):
        controller = played(replace(TWO_DICE, rounds=4), seed, "random")
        rolls = [step for step in controller.steps if isinstance(step.action, Roll)]
        firsts = [index for index, step in enumerate(rolls) if step.before.board == TWO_DICE.fresh_board]
        assert [box.score for box in boxes_of(controller)] == [best_score(solver, seed, first) for first in firsts]


@pytest.mark.parametrize("name", ["classic", "thai", "unlucky-seven", "knockout"])
def test_best_play_never_parts_from_itself_and_parts_from_others_at_a_choice(name):
    for seed in range(8):
        perfect, careless = played(preset(name), seed, "perfect"), played(preset(name), seed, "random")
        assert [(box.score, box.parted_at) for box in boxes_of(perfect)] == [(own, None) for own in perfect.scores]
        for box in boxes_of(careless):
            if box.parted_at is not None:
                first_step = [step.before for step in careless.steps].index(box.steps[0].before)
                shared = box.parted_at - first_step
                assert list(box.steps[:shared]) == careless.steps[first_step : box.parted_at]
                assert box.steps[shared].before == careless.steps[box.parted_at].before
                assert box.steps[shared].action != careless.steps[box.parted_at].action


def test_calling_the_last_round_uses_no_roll():
    plain, called = (Controller(Record(Rules(rounds=rounds), ANN, seed=5)) for rounds in (1, 9))
    first_moves(plain), first_moves(called, most=2)
    called.announce(LastRound())
    first_moves(called)
    assert [box.score for box in boxes_of(called)] == [box.score for box in boxes_of(plain)]


def test_there_is_none_without_a_finished_solo_game_and_its_seed(tmp_path):
    solo = played(Rules(), 0)
    (tmp_path / "game.json").write_text(record_to_text(solo.whole_record))
    assert boxes_of(solo)
    assert best_play_on_same_dice(*read_record(tmp_path / "game.json")) is None
    assert best_play_on_same_dice(solo.record, solo.steps[:-1]) is None
    assert best_play_on_same_dice(replace(solo.record, seed=1), solo.steps) is None
    assert boxes_of(played(Rules(), 1, real_dice=True)) is None
    assert boxes_of(played(Rules(), 1, players=(*ANN, Player("Bob")))) is None


def test_the_words_follow_the_scores():
    endings = set()
    for game in (played(Rules(), seed) for seed in range(30)):
        (box,) = boxes_of(game)
        lead, words = box.score - game.scores[0], best_play_against([box], game.steps)
        if box.parted_at is None:
            ending = "You played just as it would"
        elif lead == 0:
            ending = "like you, by other choices"
        elif lead > 0:
            ending = "Best play can be unlucky"
        else:
            ending = f"which beats you by {-lead}"
        assert words.startswith(f"Best play on your dice: {box.score}")
        assert ending in words
        endings.add(ending[:8])
    assert len(endings) == 4
