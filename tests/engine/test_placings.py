"""The facts about a game that the engine works out for everybody else."""

import pytest
from hypothesis import given

from shutbox import Rules
from shutbox.engine.record import Player, Record, finished_turns
from shutbox.engine.standing import placings
from tests.games import actions, whole_matches


def order(script, players, **options):
    record = Record(Rules(roll_off=False, **options), tuple(map(Player, players)), actions(script))
    steps = record.replay()
    return ["".join(players[seat] for seat in tied) for tied in placings(steps[-1].after, finished_turns(steps))]


@pytest.mark.parametrize(
    ("script", "options", "expected"),
    [
        ("11 44 -8 11 11 45 -9 11", {}, ["D", "B", "AC"]),
        # B wins on the spot before C and D have had a roll.
        ("11 45 -9 44 -8", {}, ["B", "ACD"]),
        ("45 -9 44 -8", {"race": True}, ["A", "BCD"]),
        # Everyone has had a roll, so the boxes count as they stand: A has ended on 17, and B and D play on 8 and 9.
        ("11 45 -9 45 -9 44 -8 11 44 -8", {"alternate": True}, ["C", "B", "D", "A"]),
        ("11 45 -9 44 -8 44 -8 44 -8", {"alternate": True}, ["B", "CD", "A"]),
        ("44 -8 45 -9 11 11 11 44 -8", {"race": True, "alternate": True}, ["B", "A", "CD"]),
        ("11 45 -9 44 -8 leave 44 -8", {"alternate": True}, ["B", "C", "A", "D"]),
        ("leave 11 leave 45 -9 11", {}, ["D", "B", "C", "A"]),
        # A is out in round 1 with 17. In round 2, B leaves on 8, and C goes out with 25.
        ("11 45 -9 11 45 -9 11 45 -9 44 -8 leave 11 45 -9 44 -8", {"knockout": 17}, ["D", "C", "A", "B"]),
    ],
)
def test_finishing_order(script, options, expected):
    assert order(script, "ABCD", start=[8, 9], **options) == expected


def test_a_box_that_is_still_in_play_is_placed_with_its_head_start():
    players = (Player("A"), Player("B"), Player("C", head_start=2))
    steps = Record(
        Rules(roll_off=False, alternate=True, start=[8, 9]), players, actions("45 -9 45 -9 44 -8 44 -8")
    ).replay()
    assert placings(steps[-1].after, finished_turns(steps)) == [[0], [2], [1]]


@given(whole_matches())
def test_the_winners_come_first_and_a_deciding_round_is_the_last(record):
    steps = record.replay()
    end = steps[-1].after
    if end.outcome.winners:
        assert placings(end, finished_turns(steps))[0] == list(end.outcome.winners)
    assert all(step.before.round == end.round for step in steps if step.before.is_deciding_round)
