"""Random games under every mix of options, played by the engine and by the plain reference side by side."""

from collections import Counter
from random import Random

import pytest

from shutbox import Game, LastRound, Leave, Shut
from shutbox.engine.events import Doubled, first_of
from shutbox.engine.tiles import labels
from shutbox.play import bots
from tests.engine.reference import Reference, can_move
from tests.games import any_action, any_head_starts, any_rules

MOST_ACTIONS = 5000


def as_pairs(tiles):
    """The engine's `4` and `"4b"`, as the reference writes them."""
    return frozenset((int(str(tile).removesuffix("b")), "b" if isinstance(tile, str) else "") for tile in tiles)


def engines_view(game):
    turns = [
        (turn.round, turn.seat, as_pairs(turn.open_tiles), turn.score, turn.reason) for turn in game.finished_turns
    ]
    return {
        "seat": None if game.outcome else game.seat,
        "round": game.round,
        "boxes": [as_pairs(labels(board)) for board in game.boards],
        "moves": Counter(as_pairs(move.tiles) for move in game.legal_moves),
        "dice": set(game.dice_allowed),
        "passed": game.passed,
        "may leave": not game.why_not(Leave()),
        "may call the last round": not game.why_not(LastRound()),
        "totals": list(game.totals),
        "turns": turns,
        "outcome": game.outcome and (game.outcome.winners, game.outcome.reason),
    }


def references_view(reference, turns_before):
    return {
        "seat": None if reference.outcome else reference.seat,
        "round": reference.round,
        "boxes": reference.boxes,
        "moves": Counter(reference.legal_moves()),
        "dice": reference.dice_allowed(),
        "passed": reference.passed,
        "may leave": reference.may_leave(),
        "may call the last round": reference.may_call_last_round(),
        "totals": reference.totals,
        "turns": reference.turns[turns_before:],
        "outcome": reference.outcome,
    }


def tell(reference, action):
    match action:
        case Shut():
            reference.shut(as_pairs(action.tiles))
        case Leave():
            reference.leave(reference.seat if action.seat is None else action.seat)
        case LastRound():
            reference.call_last_round()
        case _:
            reference.roll(action.faces)


def cases_in(before, action, game):
    """The names of the rarer cases that this action brought about."""
    rules, reasons = game.rules, [turn.reason for turn in game.finished_turns]
    is_stuck = rules.race and bool(set(reasons) - {"shut", "race-over"})
    is_doubled = first_of(Doubled, game.events) is not None
    cases = {
        "a stuck box": is_stuck,
        "a box stuck on another's roll": is_stuck and any(turn.seat != before.seat for turn in game.finished_turns),
        "dice passed in a race": rules.race and game.passed,
        "a shared shut": game.outcome and game.outcome.reason == "shut" and len(game.outcome.winners) > 1,
        "doubling": is_doubled and not rules.target,
        "doubling in a knockout": is_doubled and rules.knockout,
        "doubling under a target": is_doubled and rules.target,
        "doubling with a head start": is_doubled and any(game.head_starts),
        "a head start under a target": reasons and rules.target and any(game.head_starts),
        "leaving a shared roll": action == Leave() and rules.shared_roll != "none",
        "leaving that ends the round": action == Leave() and game.round > before.round,
        "leaving with dice on offer to another": isinstance(action, Leave) and game.passed,
        "leaving after shutting the box": isinstance(action, Leave) and not before.boards[before.seat_of(action)],
        "the last round": action == LastRound(),
    }
    endings = [f"turn: {reason}" for reason in reasons] + ([f"game: {game.outcome.reason}"] if game.outcome else [])
    return [name for name, has_happened in cases.items() if has_happened] + endings


def play_side_by_side(seed):
    """Play one whole game, and return the cases that came up in it."""
    random = Random(seed)
    rules = any_rules(random)
    head_starts = any_head_starts(rules, random)
    game, reference = Game.new(rules, list("ABCD"[: len(head_starts)]), head_starts), Reference(rules, head_starts)
    made, cases = [], set()
    assert engines_view(game) == references_view(reference, 0), f"seed {seed}"
    while not game.outcome:
        assert len(made) < MOST_ACTIONS, f"seed {seed} does not end"
        made.append(any_action(game, random))
        before, game, turns_before = game, game.apply(made[-1]), len(reference.turns)
        tell(reference, made[-1])
        assert engines_view(game) == references_view(reference, turns_before), (
            f"seed {seed}: {rules.changed_options()}, head starts {head_starts}, {made}"
        )
        cases.update(cases_in(before, made[-1], game))
    return cases


def test_the_engine_plays_as_the_reference_does():
    seen = Counter(case for seed in range(700) for case in play_side_by_side(seed))
    # Agreement means little unless the games reach the corners of the rules.
    assert {case for case, games in seen.items() if games >= 3} == {
        "a stuck box",
        "a box stuck on another's roll",
        "dice passed in a race",
        "a shared shut",
        "doubling",
        "doubling in a knockout",
        "doubling under a target",
        "doubling with a head start",
        "a head start under a target",
        "leaving a shared roll",
        "leaving that ends the round",
        "leaving with dice on offer to another",
        "leaving after shutting the box",
        "the last round",
        *(f"turn: {reason}" for reason in ("shut", "no-move", "unlucky-seven", "double", "race-over")),
        *(f"game: {reason}" for reason in ("shut", "lowest-score", "highest-score", "last-one-in", "all-out", "solo")),
    }


def races_with_useless_dice():
    """Positions in which only one of the two numbers of dice has a move, each with the number that has none."""
    for seed in range(150):
        random = Random(seed)
        rules = any_rules(random, race=True, shared_roll="none", one_die_forced=False, rows=1)
        game = Game.new(rules, list("ABC"[: random.randint(2, 3)]))
        while not game.outcome and game.round == 1:
            if len(game.dice_allowed) == 2:
                useless = [dice for dice in (1, 2) if not can_move(rules, as_pairs(game.open_tiles), dice)]
                if len(useless) == 1:
                    yield game, useless[0]
            game = game.apply(any_action(game, random))


@pytest.mark.parametrize("level", bots.LEVELS)
def test_no_computer_stalls_a_race_with_dice_that_have_no_move(level):
    positions = list(races_with_useless_dice())
    assert {useless for _, useless in positions} == {1, 2}
    for game, useless in positions:
        assert useless not in {bots.choose(level, game, random_number) for random_number in range(4)}, game


def test_the_dice_that_a_person_rolls_without_thought_have_a_move_too():
    positions = list(races_with_useless_dice())
    # With more than 6 open, they would otherwise be two.
    assert any(useless == 2 and sum(game.open_tiles) > 6 for game, useless in positions)
    assert [game for game, useless in positions if game.usual_dice == useless] == []
