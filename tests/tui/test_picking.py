"""Finding a move: tiles are picked by their numbers or by clicks, and a whole move falls by itself."""

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from shutbox import Roll, Rules, Shut, preset
from shutbox.engine.moves import legal_moves
from shutbox.engine.record import Player
from shutbox.engine.refusals import why_no_move, why_not_board
from shutbox.engine.tiles import back, each, front, number_on, read_tiles
from shutbox.tui.tabletop.selection import Selection
from tests.games import SEED_35, rule_sets
from tests.tui.driving import playing

REAL_DICE = {"plan": {"real_dice": True}, "seed": None}
FACES = st.tuples(st.integers(1, 6), st.integers(1, 6))


def typed(keys, rules="full-house", faces=(6, 6), board=None):
    rules = preset(rules)
    selection = Selection(rules, read_tiles(board) if board else rules.fresh_board, faces)
    for key in keys:
        assert not selection.is_complete, "the move was made before its last key"
        selection.end_number() if key == "+" else selection.type_digit(int(key))
    return selection


def write(selection, move, order, joint):
    """Type each number once, as people write a move. On two rows, press it until the right tiles are up."""
    for place, number in enumerate(order):
        both = front(number) | back(number)
        if place and joint:
            selection.end_number()
        for _ in range(3 if move & back(number) else 1):
            for digit in str(number):
                assert not selection.is_complete, "the move was made before its last key"
                assert selection.type_digit(int(digit)) is None
            if selection.tiles & both == move & both:
                break


@settings(max_examples=150)
@given(rule_sets(most_in_two_rows=9), st.integers(0, 2**24), FACES, st.randoms(use_true_random=False))
@example(preset("multiply"), 0, (3, 6), None)
@example(preset("two-rows"), 0, (4, 6), None)
def test_every_legal_move_can_be_typed_as_it_is_written(rules, shut, faces, random):
    board = rules.fresh_board & ~shut
    if why_not_board(rules, board):
        board = rules.fresh_board & ~(shut & 0xAAAAAA)
    moves = legal_moves(rules, board, faces)
    for move in moves:
        order = list(dict.fromkeys(map(number_on, each(move))))
        if random:
            random.shuffle(order)
        with_pluses, without = Selection(rules, board, faces), Selection(rules, board, faces)
        write(with_pluses, move, order, "+")
        assert with_pluses.tiles == move
        write(without, move, order, "")
        # The same digits may spell two moves. Then one of them is shown, and it waits for Enter.
        assert without.tiles == move or (without.tiles in moves and not without.is_complete)


@pytest.mark.parametrize(
    ("keys", "tiles", "is_complete"),
    [("12", "12", False), ("102", "10,2", True), ("129", "1,2,9", True), ("111", "11,1", True), ("1+2", "1,2", False),
     ("12+", "12", True), ("55", "", False), ("1010", "", False)],
)  # fmt: skip
def test_digits_are_read_in_the_way_that_makes_a_move(keys, tiles, is_complete):
    selection = typed(keys)
    assert (selection.tiles, selection.is_complete) == (read_tiles(tiles), is_complete)


def test_a_one_waits_for_its_second_digit_when_tile_1_is_shut():
    selection = typed("1", board="2-12")
    assert (selection.tiles, selection.picked_words(), selection.is_dead_end) == (0, "Picked 1…", False)
    assert selection.type_digit(5) == "Tile 1 is already shut."


def test_on_two_rows_a_digit_goes_from_front_to_both_to_back_to_none():
    selection = Selection(preset("two-rows"), preset("two-rows").fresh_board & ~front(7), (6, 6))
    seen = [selection.type_digit(3) or selection.tiles for _ in range(4)]
    assert seen == [front(3), front(3) | back(3), back(3), 0]
    assert typed("9", "two-rows", (4, 5), "2-8,1b-9b").tiles == back(9)


@pytest.mark.parametrize(("faces", "tiles"), [((4, 4), "4,4b"), ((2, 2), "4b")])
def test_two_presses_give_both_tiles_of_a_number_or_the_back_one_if_both_are_too_many(faces, tiles):
    selection = typed("44", "two-rows", faces, "1-5,1b-9b")
    assert selection.tiles == read_tiles(tiles)


def test_ten_on_nine_tiles_is_refused_as_ten_and_leaves_nothing_raised():
    selection = typed("1", "thai", (4, 6), "1-9")
    assert (selection.type_digit(0), selection.tiles) == ("There is no tile 10.", 0)


async def test_the_table_asks_for_no_tile_that_the_box_lacks():
    async with playing(rules="thai", **REAL_DICE) as table:
        await table.press("4", "6", "enter")
        assert ("pick the 4 or the 6." in table.text, "10" in table.text) == (True, False)


@pytest.mark.parametrize(
    ("keys", "words"), [("9", "9 is more than 8."), ("4", "4 needs 4 more, and no other tiles make 4.")]
)
def test_a_pick_that_cannot_become_a_move_is_told_why(keys, words):
    selection = typed(keys, "classic", (3, 5), "2,4,6,9")
    assert (selection.is_dead_end, selection.dead_end_words()) == (True, f"{words} Clear, and pick again.")


async def test_nothing_is_raised_listed_or_ruled_out_until_the_list_is_asked_for():
    async with playing(**REAL_DICE) as table:
        rack = table.app.screen.tabletop.rack
        await table.press("1", "1", "enter", "space")
        assert (rack.view.picked, "Show the move" in table.text, len(table.game.open_tiles)) == (0, True, 9)
        await table.press("2", "3", "5", "enter", "5")
        assert (rack.view.picked, rack.view.dimmed, "7 + 1" in table.text) == (front(5), 0, False)
        await table.press("left")
        assert (rack.view.picked, "7 + 1" in table.text) == (front(8), True)
        await table.press("space", "3", "4", "enter")
        assert (8 in table.game.open_tiles, "Show the" in table.text) == (False, True)
        assert not table.app.screen.controller.record.helped


async def test_a_whole_move_falls_at_once_and_only_the_very_next_enter_is_ignored():
    async with playing(seed=SEED_35) as table:
        await table.press("space", "5", "3", "enter")
        assert (table.game.open_tiles, table.game.faces) == ((1, 2, 4, 6, 7, 8, 9), ())
        await table.press("u")
        await table.click_tile(front(8))
        await table.press("enter", "enter")
        assert (8 in table.game.open_tiles, bool(table.game.faces)) == (False, True)


async def test_ten_is_typed_with_a_zero_and_a_plus_parts_two_numbers():
    async with playing(rules="full-house", **REAL_DICE) as table:
        await table.press("6", "6", "enter", "1", "0", "2", "6", "6", "enter", "1", "plus", "1", "1")
        assert [step.action for step in table.app.screen.controller.steps[1::2]] == [Shut(10, 2), Shut(11, 1)]


async def test_a_child_who_types_12_for_six_and_six_earns_a_star():
    async with playing([Player("Mia", practice=True)], "any-total", **REAL_DICE) as table:
        controller = table.app.screen.controller
        await table.press("6", "6", "enter", "1", "2")
        assert controller.steps[-1].action == Roll(6, 6)
        await table.press("enter")
        assert (controller.steps[-1].action, "★ Yes!" in table.text) == (Shut(12), True)


async def test_a_tied_roll_off_shows_the_tie_and_the_second_rolls():
    async with playing(["Dad", "Mum", "Tom", "Mia"], seed=6059781113556381737, roll_off=True) as table:
        await table.press("space")
        assert ("A tie! They rolled again: Dad" in table.text, table.text.count("10, then")) == (True, 2)


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({}, "No tiles make 7."),
        ({"moves": "sum"}, "No single tile makes 7."),
        ({"moves": "split,product"}, "No tiles make 7 or 12."),
        ({"moves": "split,faces"}, "No tiles make 7 or match the dice."),
        ({"moves": "pair"}, "No tiles match the dice."),
        ({"max-tiles": 2}, "No tiles make 7, 2 at a time."),
        ({"first-tile": 9}, "With the 9 among them, no tiles make 7."),
    ],
)
def test_a_dead_roll_says_what_no_tiles_make(options, words):
    rules = Rules().with_options(options)
    assert why_no_move(rules, rules.fresh_board, (3, 4)) == words
