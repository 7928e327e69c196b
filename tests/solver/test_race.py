"""A race: its box by itself against exact fractions, and two players against the value iteration."""

from dataclasses import replace
from fractions import Fraction
from random import Random

import pytest

from shutbox import Game, Rules, Shut, ShutboxError, Solver, preset
from shutbox.engine.dice import dice_allowed
from shutbox.engine.moves import legal_moves
from shutbox.engine.tiles import labels, read_tiles
from shutbox.solver.advice import advise
from shutbox.solver.evaluation import best_move
from shutbox.solver.winning import race, roll_step
from shutbox.solver.winning.positions import chances_in
from tests.games import played
from tests.saved import json_of
from tests.solver.deciding import forget
from tests.solver.held_to_reference import assert_best_play_as_in, assert_best_play_throughout, exact
from tests.solver.race_reference import best_first, race_box, random_box


def to_ten_places(figure):
    return pytest.approx(figure, abs=1e-10)


def test_the_figures_of_an_independent_solver():
    solver = Solver(preset("race"))
    assert solver.expected_rolls() == to_ten_places(13.3656012438)
    assert (solver.shut_chance(), solver.exact_shut_chance()) == (exact(1), 1)
    assert solver.win_shares(2) == to_ten_places([0.5291404018, 0.4708595982])
    assert Solver(Rules(tiles=6, race=True)).win_shares(2)[0] == to_ten_places(0.5542401196)


def test_odds_gives_the_same_figures_and_none_for_a_score(shutbox):
    found = json_of(shutbox("odds --race --exact --json"))
    assert (found["expected_score"], found["distribution"], found["shut_chance_exact"]) == (None, None, "1/1")
    assert found["expected_rolls"] == to_ten_places(13.3656012438)
    for flags, share in [("--rules race", 0.5291404018), ("--race --tiles 6", 0.5542401196)]:
        assert json_of(shutbox(f"odds {flags} --players 2 --json"))["win_shares"] == to_ten_places([share, 1 - share])


def test_moves_lists_rolls_in_place_of_a_score_and_puts_a_stuck_box_last(shutbox):
    # A lone 3 falls to 2 rolls in 36. With 1 and 2, so do both together, but a double 1 strands the 1.
    assert json_of(shutbox("moves 1 2 --race --one-die never --open 1,2,3 --json"))["moves"] == [
        {"tiles": [1, 2], "expected_score": None, "shut_chance": exact(1), "expected_rolls": exact(18)},
        {"tiles": [3], "expected_score": None, "shut_chance": exact(2 / 3), "expected_rolls": exact(12)},
    ]


def test_a_stuck_box_is_never_shut_and_takes_no_more_rolls():
    solver = Solver(Rules(race=True, one_die="never"))
    assert (solver.shut_chance([1]), solver.exact_shut_chance([1]), solver.expected_rolls([1])) == (0, 0, 0)
    assert solver.exact_shut_chance([1, 2]) == Fraction(2, 3)


def assert_box_as_in_the_reference(rules, start=None, most_boards=12):
    """Check the public figures on some boards that play can reach, and the advice on every choice before a roll."""
    solver, box, random = Solver(rules), race_box(rules), Random(1)
    boards = box.boards(read_tiles(start) if start else rules.fresh_board)
    for board in random.sample(boards, min(most_boards, len(boards))):
        tiles, outlook = labels(board), box.outlook(board)
        assert solver.exact_shut_chance(tiles) == outlook.shut
        assert (solver.shut_chance(tiles), solver.expected_rolls(tiles)) == exact(outlook)

        by_dice = {count: box.after_choice(board, count) for count in reversed(dice_allowed(rules, board))}
        best_dice = min(by_dice, key=lambda count: best_first(by_dice[count]))
        assert by_dice[best_dice] == outlook  # One more step of a value iteration would change nothing.
        assert solver.best_dice(tiles) == solver.best_dice(tiles, goal="shut") == best_dice
        advice = advise(replace(Game.new(rules, ["A", "B"]), boards=(board, board)), to_win=False)
        assert advice.best.choice == best_dice
        for option in advice.options:
            assert (option.shut_chance, option.expected) == exact(by_dice[option.choice])

        for faces in (faces for count in by_dice for faces in box.live_rolls(board, count)):
            by_move = {move: box.after_choice(board, Shut.of_mask(move)) for move in legal_moves(rules, board, faces)}
            in_order = sorted(by_move, key=lambda move: best_first(by_move[move]))
            assert best_move(rules, board, faces) == in_order[0]
            rated = solver.moves(faces, tiles)
            assert [move.tiles for move in rated] == [labels(move) for move in in_order]
            for found, move in zip(rated, in_order, strict=True):
                assert (found.shut_chance, found.expected_rolls) == exact(by_move[move])


@pytest.mark.parametrize("seed", range(16))
def test_a_box_under_random_rules(seed):
    assert_box_as_in_the_reference(random_box(Random(seed), tiles=5, race=True))


BOXES = {
    "a lone 1 is stuck": {"one_die": "never"},
    "one die is forced": {"one_die": "low-total", "one_die_forced": True, "one_die_exact": True},
    "the 7 cannot fall alone": {"tiles": 7, "start": "1,2,3,4,7", "unlucky_seven": True},
    "the 2 cannot fall alone": {"start": "1-5", "doubles_end": True, "one_die": "only-one"},
    "a first tile": {"start": "1-4", "first_tile": 1, "one_die": "always"},
    "stuck from the start": {"start": "1,2", "first_tile": 1, "max_tiles": 1, "one_die": "never"},
    "never shut, but slow to get stuck": {"tiles": 7, "start": "1,2,3,7", "unlucky_seven": True, "max_tiles": 1},
}


@pytest.mark.parametrize("name", BOXES)
def test_a_box_under_awkward_rules(name):
    rules = Rules(**{"tiles": 6, "race": True, "roll_off": False} | BOXES[name])
    assert_box_as_in_the_reference(rules, most_boards=32)


@pytest.mark.parametrize("one_die", ["never", "low-total"])
def test_the_end_of_a_box_with_two_rows(one_die):
    rules = Rules(tiles=6, rows=2, race=True, one_die=one_die, roll_off=False)
    assert_box_as_in_the_reference(rules, start="1,6b,3,4b,1b,2b", most_boards=32)


SCORE_FIGURES = {
    "expected score": lambda solver: solver.expected_score(),
    "distribution": lambda solver: solver.distribution(),
    "distribution when playing to shut": lambda solver: solver.distribution(goal="shut"),
    "chance to beat": lambda solver: solver.win_share(5),
    "moves to beat": lambda solver: solver.moves([1, 2], beat=5),
    "evaluation": lambda solver: solver.evaluate(lambda open_tiles, faces, moves: moves[0]),
}


@pytest.mark.parametrize("figure", SCORE_FIGURES)
def test_a_race_has_no_figure_for_a_score(figure):
    with pytest.raises(ShutboxError, match="A race has no figures for a score"):
        SCORE_FIGURES[figure](Solver(Rules(tiles=6, race=True)))


@pytest.mark.parametrize("command", ["odds", "moves 1 2"])
def test_the_commands_take_no_score_to_beat_in_a_race(shutbox, command):
    result = shutbox(f"{command} --race --tiles 6 --beat 5")
    assert (result.exit_code != 0, result.stdout) == (True, "")
    assert "A race has no figures for a score" in result.stderr


def test_only_a_race_has_expected_rolls():
    with pytest.raises(ShutboxError, match="Expected rolls are for a race"):
        Solver(Rules(tiles=6)).expected_rolls()


def assert_race_as_in_the_reference(game):
    """Check every position of a small race, and its chance of a tie, which is returned."""
    reference = assert_best_play_throughout(game)
    for position in reference.positions:
        if not position.faces:
            assert chances_in(position).shares == exact(reference.shares(position))
    assert race.tie_chance(game) == exact(reference.tie_chance(game))
    return reference.tie_chance(game)


@pytest.mark.parametrize("alternate", [False, True])
@pytest.mark.parametrize("seed", range(3))
def test_two_under_random_rules(seed, alternate):
    rules = random_box(Random(f"{seed} {alternate}"), tiles=3, race=True, alternate=alternate)
    assert_race_as_in_the_reference(Game.new(rules, ["A", "B"]))


@pytest.mark.parametrize(
    "options",
    [
        pytest.param({"start": "1-3", "one_die": "never"}, id="both stuck on the 1"),
        pytest.param({"start": "1,2,7", "unlucky_seven": True, "alternate": True}, id="the lower stuck box wins"),
        pytest.param(
            {"start": "1-3", "doubles_end": True, "one_die": "never", "shut_wins": False, "shut_doubles": True},
            id="the scores decide, doubled or not",
        ),
        pytest.param(
            {"start": "1,2,3,7", "one_die": "always", "unlucky_seven": True, "max_tiles": 1, "first_tile": 3},
            id="two dice would only stall",
        ),
    ],
)
def test_two_who_can_both_be_stuck(options):
    assert assert_race_as_in_the_reference(played("", "AB", tiles=7, race=True, **options)) > 0


def test_two_whose_boxes_are_never_stuck_never_tie():
    assert assert_race_as_in_the_reference(played("", "AB", tiles=6, start="1-3", race=True, rounds=1)) == 0


def test_the_end_of_a_race_with_two_rows():
    game = played("", "AB", tiles=6, rows=2, race=True, alternate=True, one_die="never")
    assert_best_play_throughout(replace(game, boards=(read_tiles("1,6b,2b"), read_tiles("5,2b,1b"))))


@pytest.mark.parametrize(
    "script",
    [
        pytest.param("leave", id="the starter leaves"),
        pytest.param("11 -2 66 leave", id="the second leaves after the first is stuck"),
    ],
)
def test_three_are_solved_once_one_has_left(script):
    options = {"tiles": 6, "start": "1,2", "race": True, "one_die": "never"}
    assert chances_in(played(script.removesuffix("leave"), "ABC", **options)) is None
    assert_best_play_throughout(played(script, "ABC", **options))


def test_the_roll_off():
    options = {"tiles": 6, "start": "2,3", "race": True, "roll_off": True}
    reference = assert_best_play_throughout(played("", "AB", **options))
    for script in ("11", "34", "66", "34 25", "12 56"):
        assert_best_play_as_in(reference, played(script, "AB", **options))
    assert chances_in(played("", "AB", **options)).shares == exact([0.5, 0.5])


def test_splitting_the_work_changes_nothing(monkeypatch):
    game = played("", "AB", tiles=6, race=True, alternate=True, one_die="never")

    def figures():
        forget(race)
        return [*race.shares(game), race.tie_chance(game)]

    at_once = figures()
    monkeypatch.setattr(roll_step, "_CELLS_PER_BATCH", 1)
    assert figures() == exact(at_once)
