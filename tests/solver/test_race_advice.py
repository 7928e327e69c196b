"""Hints and reasons in a race are true, by a plain solver in exact fractions, and never speak of points."""

import re
from itertools import combinations
from random import Random

import pytest

from shutbox import Game, Rules, Shut, Take
from shutbox.engine.notation import SPOKEN
from shutbox.engine.record import Player, Record
from shutbox.play.advice import coach_lines, hint_words, par_note, reason_words, survival_words, worth_words
from shutbox.play.controller import Controller
from shutbox.solver.advice import advice_on, advise, reason_alone
from shutbox.solver.choices import choices
from shutbox.solver.reason import ReasonGoal, ReasonKind
from tests.games import actions, played, random_action
from tests.solver.held_to_reference import exact, positions_in_play
from tests.solver.match_reference import MatchReference, best_alone_first
from tests.solver.race_reference import best_first, race_box, random_box

ABOUT_POINTS = re.compile(r"point|scor|left open|surviv", re.IGNORECASE)
"""Nor does a box have to survive a roll, since a dead one only passes the dice."""


def counts_in(words):
    """The numbers of rolls that a sentence says have a move."""
    return [0 if count == "none" else int(count) for count in re.findall(r"a move for (?:all )?(\d+|none)", words)]


def rolls_with_a_move(box, prospect):
    """How many of the next rolls have a move, and of how many."""
    return sum(box.live_rolls(prospect.kept, prospect.dice).values()) * 6**prospect.dice, 6**prospect.dice


def assert_next_rolls_are_true(box, reason):
    """Check what a reason says of the next roll, and return each side's chance of a move."""
    words, chances, counts = reason_words(reason), [], []
    for side in (reason.better, reason.other):
        if isinstance(side.choice, Take) or not side.kept:
            chances.append(1)
            continue
        moving, every = rolls_with_a_move(box, side)
        assert survival_words(side, box.rules) == f"{moving} of {every} move"
        chances.append(moving / every)
        counts.append(moving)
    if reason.kind is ReasonKind.NEXT_ROLL:
        assert chances[0] > chances[1]
        assert counts_in(words) == counts
    if reason.kind is ReasonKind.LATER:
        assert 0 < chances[0] <= chances[1]  # A stuck box has no later boards.
        if ", as " in words:  # Only the better side's count is given, and passed dice have none.
            assert chances[0] == chances[1]
            assert counts_in(words) == counts[:-1]
        else:
            assert counts_in(words) == counts[::-1]
    assert not ABOUT_POINTS.search(" ".join([words, *worth_words(reason)]))
    return chances


def assert_reason_is_true(box, board, reason):
    better, other = (box.after_choice(board, side.choice) for side in (reason.better, reason.other))
    assert best_first(better) <= best_first(other)
    assert (reason.kind is ReasonKind.EQUAL) == (better == other)
    if better.shut > other.shut:
        assert reason.goal is ReasonGoal.SHUT
        assert (reason.better.worth, reason.other.worth) == exact((better.shut, other.shut))
    else:
        assert reason.goal is ReasonGoal.SCORE
        assert (reason.better.worth, reason.other.worth) == exact((better.rolls, other.rolls))

    chances = assert_next_rolls_are_true(box, reason)
    match reason.kind:
        case ReasonKind.SHUTS_BOX:
            assert reason.better.choice == Shut.of_mask(board)
        case ReasonKind.ONLY_CHANCE:
            assert better.shut > other.shut == 0
        case ReasonKind.STUCK_LESS:
            assert better.shut > other.shut > 0
        case ReasonKind.STUCK_NOW:
            assert (better.shut, other.shut, better.rolls) == (0, 0, 0)
        case ReasonKind.LATER:  # Take away the wait for the next move, and it still needs fewer rolls.
            assert better.rolls - 1 / chances[0] < other.rolls - 1 / chances[1]


def test_every_reason_for_the_box_alone_is_true():
    kinds, random = set(), Random(1)
    drawn = [random_box(Random(seed), tiles=5, race=True, pass_dice=seed % 3 == 0) for seed in range(24)]
    often_shut_by_choice = Rules(tiles=6, start="2,3", moves="faces", one_die="never", race=True, roll_off=False)
    whole_box = Rules(tiles=6, race=True, roll_off=False)
    never_shut = Rules(start="1,2,7", moves="faces", race=True, roll_off=False)
    for rules in drawn + 8 * [often_shut_by_choice, whole_box, never_shut]:
        box = race_box(rules)
        for game in dict.fromkeys(positions_in_play(Game.new(rules, ["A", "B"]), random)):
            advice = advise(game, to_win=False)
            assert advice.best.choice == best_alone_first(game)[0]
            for pair in combinations(advice.options[:3], 2):
                reason = reason_alone(game, *pair)
                assert_reason_is_true(box, game.board, reason)
                kinds.add(reason.kind)
    assert kinds == set(ReasonKind) - {ReasonKind.ALREADY_BEATS, ReasonKind.SMALLER_SCORE, ReasonKind.SECOND_ROLL}


def test_every_reason_for_winning_is_true():
    opening = played("", "AB", tiles=6, start="1-3", moves="split,difference", race=True, alternate=True)
    reference, checked = MatchReference(opening), 0
    for game in Random(1).sample([game for game in reference.positions if len(choices(game)) > 1], 60):
        reason, shares = advice_on(game).reason, reference.choice_shares(game)
        assert shares[reason.better.choice] == exact(reference.shares(game)[game.seat])
        if reason.goal is ReasonGoal.WIN:
            assert reason.better.worth > reason.other.worth
            for side in (reason.better, reason.other):
                assert side.worth == exact(shares[side.choice])
            assert_next_rolls_are_true(race_box(game.rules), reason)
            checked += 1
    assert checked > 30


def controller_for(rules, names):
    return Controller(Record(rules, tuple(map(Player, names))))


def hint(controller, **style):
    controller.take_advice(controller.game, advice_on(controller.game))
    controller.ask_for_hint()
    return hint_words(controller, **style)


@pytest.mark.parametrize(
    ("names", "options"),
    [
        ("AB", {"alternate": True}),
        ("AB", {"one_die": "never", "scoring": "digits"}),
        ("ABC", {"pass_dice": True, "unlucky_seven": True}),
        ("AB", {"shared_roll": "after-first", "target": 25}),
    ],
)
def test_neither_hints_nor_the_coach_speak_of_points(names, options):
    rules, random, said = Rules(tiles=6, race=True, roll_off=False, **options), Random(1), []
    for _ in range(3):
        controller = controller_for(rules, names)
        while not (game := controller.game).outcome:
            if len(choices(game)) > 1:
                said += [hint(controller), hint(controller, notation=SPOKEN), hint(controller, with_figures=False)]
                said += coach_lines(controller.advice, game, most=None)
            controller.play(random_action(game, random))
    assert len(said) > 30
    assert [words for words in said if ABOUT_POINTS.search(words)] == []
    assert par_note(13.4, rules) == "Best play averages 13.4 rolls"


@pytest.mark.parametrize(
    ("options", "script", "words"),
    [
        (
            {"start": "1-3", "one_die": "never"},
            "12",
            "Shut 2 + 1: the box shuts 100% of the time, against 66.7% with 3. Keeping 1 and 2 leads to a stuck box",
        ),
        ({"start": "1-3"}, "3", "Shut 3: expect 6.0 rolls, the same as with 2 + 1."),
        ({"start": "1"}, "", "Roll one die: expect 6.0 rolls, against 7.0 with two dice."),
    ],
)
def test_hints_for_the_box_alone(options, script, words):
    controller = controller_for(Rules(race=True, roll_off=False, **options), "ABC")
    for action in actions(script):
        controller.play(action)
    assert hint(controller).startswith(words)
    assert "This aims for a sure, quick shut" in hint(controller)
