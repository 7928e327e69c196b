from collections import Counter

import pytest

from shutbox.session.seeded_dice import roll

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
