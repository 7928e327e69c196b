import json
from collections import Counter

import pytest

from shutbox import Roll, Shut, Take
from shutbox.play.seeded_dice import roll
from tests.games import actions

CHI_SQUARE_35_AT_ONE_IN_A_THOUSAND = 66.6


@pytest.mark.parametrize(
    "pairs",
    [
        lambda k: roll(7, k),
        lambda k: roll(k, 0),
        lambda k: (roll(7, 2 * k)[1], roll(7, 2 * k + 1)[0]),
        lambda k: (roll(2 * k, 3)[0], roll(2 * k + 1, 3)[0]),
    ],
    ids=["within a game", "across seeds", "one roll to the next", "one seed to the next"],
)
def test_all_36_pairs_are_equally_likely(pairs):
    counts = Counter(pairs(k) for k in range(36_000))
    assert set(counts) == {(a, b) for a in range(1, 7) for b in range(1, 7)}
    assert sum((count - 1000) ** 2 / 1000 for count in counts.values()) < CHI_SQUARE_35_AT_ONE_IN_A_THOUSAND


def test_a_seed_means_the_same_dice_for_good():
    assert [roll(1, k) for k in range(6)] == [(3, 6), (1, 3), (3, 4), (5, 5), (6, 5), (1, 2)]
    assert [roll(1, k, 1) for k in range(6)] == [roll(1, k)[:1] for k in range(6)]


def test_a_seed_means_the_same_computer_players_for_good(shutbox):
    anns_moves = ["6", "1 5", "8", "2 3", "4 7", None, "7", "2 9", "1 8", "6", None]
    lines = [line for move in anns_moves for line in ([""] if move is None else ["", move])]
    seats = "Ann --bot random --bot greedy --bot random"
    shutbox(f"play {seats} --plain --seed 7 --rounds 2 --pass-dice --no-roll-off", *lines)
    record = json.loads(shutbox("export").stdout)
    kinds = {"roll": Roll, "take": Take, "shut": Shut}
    played = tuple(kinds[kind](*values) for action in record["actions"] for kind, values in action.items())
    assert played == actions(
        "42 -6 24 -1+5 26 -8 23 -2+3 65 -4+7 34 26 -1+7 52 -3+4 21 t21 -3 26 -8 23 -5 55 -1+9 52 -7 35 -2+6 2 "
        "63 -1+3+5 51 -6 62 -8 35 52 -1+6 52 -7 63 -2+3+4 41 -5 65 t65 -2+9 32 -5 13 -4 22 -1+3 65 "
        "66 -1+2+4+5 16 -7 16 43 -7 56 -2+9 45 -1+8 33 -6 56"
    )
