"""The review of a race and of a shared roll: luck and losses add up to what happened."""

from random import Random

import pytest

from shutbox import Game, Roll, Rules, Shut, Take
from shutbox.engine.events import NoMove, each_of
from shutbox.engine.record import Player, Record, finished_turns, scores_of
from shutbox.review.grades import Grade
from shutbox.review.grading import review
from tests.games import actions, random_actions
from tests.solver import reference
from tests.solver.race_reference import race_box, random_box


def reviewed(rules, names, made):
    record = Record(rules, tuple(map(Player, names)), made)
    steps = record.replay()
    return review(record, steps), steps


def review_of_random_play(rules, names, random):
    return reviewed(rules, names, random_actions(Game.new(rules, list(names)), random))


@pytest.mark.parametrize("shared_roll", ["always", "after-first"])
@pytest.mark.parametrize("options", [{}, {"rounds": 3, "shut_doubles": True}, {"knockout": 20}, {"target": 30}])
def test_with_a_shared_roll_each_players_scores_are_par_less_luck_plus_lost(shared_roll, options):
    random = Random(f"{shared_roll} {options}")
    for names in ("A", "AB", "ABC", "ABCD"):
        rules = random_box(random, tiles=5, moves="split,faces", scoring="sum", shared_roll=shared_roll, **options)
        found, steps = review_of_random_play(rules, names, random)
        assert found.par == pytest.approx(-reference.for_score(rules).value(rules.fresh_board)[0])
        for seat, account in enumerate(found.accounts):
            scores = scores_of(seat, finished_turns(steps))
            assert found.turns_finished[seat] == len(scores)
            assert sum(scores) == pytest.approx(len(scores) * found.par - account.luck + account.lost, abs=1e-9)


def test_a_shared_roll_is_luck_for_everyone_and_a_poor_move_is_lost_only_by_its_player():
    rules = Rules(start="1-3", shared_roll="always", roll_off=False)
    found, _ = reviewed(rules, "AB", actions("12 -3 -1+2 66"))
    # With 1 and 2 open, a 3 takes off 3 points and a 2 takes off 2. With the 3 open, only a 3 takes off anything.
    after_the_3, after_1_and_2 = 3 - 8 / 36, 3 - 6 / 36
    first, second = found.accounts
    assert (first.lost, second.lost) == pytest.approx((0, after_1_and_2 - after_the_3))
    assert (first.luck, second.luck) == pytest.approx((found.par - 3, found.par - 3 + second.lost))


def rolls_had(seat, steps):
    """Every roll that came to this seat's box, whether its own, shared or passed, led to a move or had none."""
    moves = [step for step in steps if step.before.seat == seat and isinstance(step.action, Shut)]
    misses = [miss for step in steps for miss in each_of(NoMove, step.events) if miss.seat == seat]
    return len(moves) + len(misses)


NEVER_STUCK = {"tiles": 6, "start": "1-5", "race": True}
NEVER_STUCK_WITH_TWO_DICE = NEVER_STUCK | {"moves": "split,faces"}


@pytest.mark.parametrize(
    "options",
    [
        NEVER_STUCK,
        NEVER_STUCK | {"alternate": True, "unlucky_seven": True},
        NEVER_STUCK | {"pass_dice": True},
        NEVER_STUCK | {"pass_dice": True, "alternate": True, "rounds": 2},
        NEVER_STUCK_WITH_TWO_DICE | {"shared_roll": "always"},
        NEVER_STUCK_WITH_TWO_DICE | {"shared_roll": "after-first", "target": 20, "doubles_end": True},
    ],
)
def test_in_a_race_rolls_made_and_still_expected_are_par_less_luck_plus_lost(options):
    rules, random, passed_dice_taken = Rules(**options), Random(1), 0
    box = race_box(rules)
    assert all(box.live_dice(board) for board in box.boards(rules.fresh_board))
    for names in ("AB", "AB", "ABC", "ABC"):
        found, steps = review_of_random_play(rules, names, random)
        assert found.par == pytest.approx(box.outlook(rules.fresh_board).rolls)
        for seat, account in enumerate(found.accounts):
            boards = [turn.board for turn in finished_turns(steps) if turn.seat == seat]
            rolls = rolls_had(seat, steps) + sum(box.outlook(board).rolls for board in boards)
            assert float(rolls) == pytest.approx(len(boards) * found.par - account.luck + account.lost, abs=1e-9)
        passed_dice_taken += sum(isinstance(step.action, Take) for step in steps)
    assert bool(passed_dice_taken) == rules.pass_dice


@pytest.mark.parametrize("names", ["AB", "ABC"])
def test_risking_a_stuck_box_is_a_mistake_although_it_takes_fewer_rolls(names):
    rules = Rules(tiles=6, start="1-3", race=True, one_die="never", roll_off=False)
    verdict = reviewed(rules, names, actions("12 -3"))[0].verdicts[-1]
    assert (verdict.played.expected, verdict.better.expected) == pytest.approx((12, 18))
    assert (verdict.grade, verdict.better.choice) == (Grade.BIG_MISTAKE, Shut(1, 2))
    assert (verdict.risk, verdict.lost) == pytest.approx((1 / 3, 0))
    assert reviewed(rules, names, actions("12 -1+2"))[0].verdicts[-1].grade is Grade.BEST


def test_dice_that_can_have_no_move_lose_a_whole_roll_and_are_not_bad_luck():
    verdict = reviewed(Rules(start="1", race=True, roll_off=False), "AB", (Roll(3, 4),))[0].verdicts[0]
    assert (verdict.lost, verdict.luck) == pytest.approx((1, 0))
    assert verdict.better.choice == 1
