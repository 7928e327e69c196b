from itertools import combinations, product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from shutbox import Rules, preset
from shutbox.engine.dice import dice_allowed
from shutbox.engine.errors import RepeatedTileError
from shutbox.engine.moves import grouped_moves, legal_moves
from shutbox.engine.refusals import wanted, why_not_move
from shutbox.engine.scoring import score
from shutbox.engine.tiles import as_sum, read_tiles
from tests.games import KINDS, rule_sets


def moves(rules, board, faces):
    return " ".join(as_sum(move).replace(" ", "") for move in legal_moves(rules, read_tiles(board), faces))


@pytest.mark.parametrize(
    ("name", "board", "faces", "expected"),
    [
        ("classic", "1-9", (3, 5), "8 7+1 6+2 5+3 5+2+1 4+3+1"),
        ("classic", "2,3,4", (1, 4), "3+2"),
        ("classic", "1,2", (1,), "1"),
        ("kids", "5,7", (3, 5), "5"),
        ("exact-die", "1-5", (5,), "5"),
        ("exact-die", "1-5", (1, 4), "5 4+1 3+2"),
        ("max-two", "1-9", (3, 5), "8 7+1 6+2 5+3"),
        ("add-or-subtract", "1-12", (5, 4), "9 5+4 1"),
        ("two-to-go", "1-9", (1, 3), ""),
        ("two-rows", "1,9b,8b", (4, 6), "9b+1"),
        ("two-rows", "1,2,9b,8b,3b", (1, 2), "3b 2+1"),
    ],
)
def test_worked_cases(name, board, faces, expected):
    assert moves(preset(name), board, faces) == expected


@pytest.mark.parametrize(
    ("kind", "four_and_five", "double_three"),
    [
        ("split", "9 8+1 7+2 6+3 6+2+1 5+4 5+3+1 4+3+2", "6 5+1 4+2 3+2+1"),
        ("faces", "5+4 5 4", "3"),
        ("pair", "5+4", "3"),
        ("sum", "9", "6"),
        ("difference", "1", ""),
    ],
)
def test_each_kind_on_a_fresh_box(kind, four_and_five, double_three):
    rules = Rules(tiles=12, moves=kind)
    assert (moves(rules, "1-12", (4, 5)), moves(rules, "1-12", (3, 3))) == (four_and_five, double_three)


def brute_force(rules, open_tiles, faces):
    """The written rules, word for word, on tiles as (number, is_back) pairs."""
    a, b = faces[0], faces[-1]
    if len(faces) == 2 and ((rules.unlucky_seven and a + b == 7) or (rules.doubles_end and a == b)):
        return []
    found = []
    for size in range(1, min(len(open_tiles), rules.max_tiles or 99) + 1):
        for move in combinations(sorted(open_tiles, key=lambda tile: (-tile[0], tile[1])), size):
            numbers = sorted(number for number, _ in move)
            fits = {
                "split": sum(numbers) == a + b,
                "faces": numbers in ([a], [b], sorted({a, b})),
                "pair": numbers == sorted({a, b}),
                "sum": numbers == [a + b],
                "difference": numbers == [abs(a - b)],
                "product": sum(numbers) == a * b,
                "quotient": numbers == [max(a, b) / min(a, b)],
            }
            splits = not rules.one_die_exact and {"split", "product"} & set(rules.moves)
            one_die_fits = numbers == [a] or (splits and sum(numbers) == a)
            covers = {(rules.tiles + 1 - number, False) for number, is_back in move if is_back}
            is_fresh = {number for number, _ in open_tiles} == set(rules.start or range(1, rules.tiles + 1))
            if (
                (any(fits[kind] for kind in rules.moves) if len(faces) == 2 else one_die_fits)
                and not covers & (set(open_tiles) - set(move))
                and not (rules.first_tile and is_fresh and rules.first_tile not in numbers)
            ):
                found.append(move)
    return sorted(found, key=lambda move: [*((-number, is_back) for number, is_back in move), (0, False)])


def mask(tiles):
    return read_tiles([f"{number}{'b' * is_back}" for number, is_back in tiles])


@pytest.mark.parametrize(("kind", "rows"), list(product(KINDS, (1, 2))))
def test_each_kind_matches_brute_force_for_every_roll(kind, rows):
    rules = Rules(tiles=9 if rows == 1 else 6, rows=rows, moves=kind)
    tiles = [(n, False) for n in range(1, rules.tiles + 1) if n != 4] + [
        (n, True) for n in (1, 2, 4, 5, 6) if rows == 2
    ]
    for faces in [(a, b) for a in range(1, 7) for b in range(a, 7)] + [(a,) for a in range(1, 7)]:
        assert list(legal_moves(rules, mask(tiles), faces)) == [mask(move) for move in brute_force(rules, tiles, faces)]


@given(rule_sets(most_tiles=10, most_in_two_rows=6), st.randoms(), st.lists(st.integers(1, 6), min_size=1, max_size=2))
def test_any_rules_match_brute_force_and_refuse_the_rest(rules, random, faces):
    keep = random.choice([0.6, 1])
    tiles = [(n, False) for n in rules.start or range(1, rules.tiles + 1) if random.random() <= keep]
    backs = range(1, rules.tiles + 1) if rules.rows == 2 else ()
    tiles += [(n, True) for n in backs if (rules.tiles + 1 - n, False) in tiles or random.random() < 0.5]
    board, faces = mask(tiles), tuple(faces)
    legal = legal_moves(rules, board, faces)
    assert list(legal) == [mask(move) for move in brute_force(rules, tiles, faces)]
    assert sorted(move for group in grouped_moves(rules, board, faces).values() for move in group) == sorted(legal)
    for tried in [*legal, *(random.getrandbits(24) & random.getrandbits(24) & rules.box for _ in range(30))]:
        assert (why_not_move(rules, board, faces, tried) is None) == (tried in legal)


@pytest.mark.parametrize(
    ("options", "board", "allowed"),
    [
        ({}, "1-7", (2,)),
        ({}, "1-6", (1, 2)),
        ({"one_die_forced": True}, "6", (1,)),
        ({"one_die": "low-total"}, "1-3", (1, 2)),
        ({"one_die": "low-total"}, "3,4", (2,)),
        ({"one_die": "never"}, "1", (2,)),
        ({"one_die": "always"}, "1-9", (1, 2)),
        ({"rows": 2}, "1,9b", (2,)),
        ({"rows": 2, "one_die": "low-total"}, "1,2,3,9b,8b,7b", (1, 2)),
        ({"rows": 2, "one_die": "low-total"}, "1,9b,8b", (2,)),
    ],
)
def test_when_one_die_is_allowed(options, board, allowed):
    assert dice_allowed(Rules(**options), read_tiles(board)) == allowed


@pytest.mark.parametrize(
    ("rows", "board", "scores"),
    [
        (1, "1,3,4", [8, 134, 3]),
        (1, "2,10,12", [24, 21012, 3]),
        (2, "1,9b,4b", [15, 149, 3]),
        (2, "1-9,1b-9b", [135, 112233445566778899, 18]),
    ],
)
def test_scorings(rows, board, scores):
    scorings = [Rules(tiles=12 if rows == 1 else 9, rows=rows, scoring=way) for way in ("sum", "digits", "count")]
    assert [score(rules, read_tiles(board)) for rules in scorings] == scores


@pytest.mark.parametrize("tiles", [(4, 4), ("1-3", 2), ("4b", "4b")])
def test_a_tile_named_twice_has_an_error_of_its_own(tiles):
    with pytest.raises(RepeatedTileError):
        read_tiles(tiles)


@pytest.mark.parametrize(
    ("options", "board", "words"),
    [
        ({"moves": "pair, sum, difference"}, "1-4", "the 4"),
        ({"moves": "pair, sum, difference"}, "1-9", "the 6, or both 1 and 5, or the 4"),
        ({"first_tile": 2}, "1-9", "tiles that add up to 6, with the 2 among them"),
    ],
)
def test_a_roll_asks_only_for_what_is_open(options, board, words):
    assert wanted(Rules(**options), read_tiles(board), (1, 5)) == words
