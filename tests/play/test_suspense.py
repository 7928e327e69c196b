"""What a player needs from the next roll."""

import re
from itertools import product
from random import Random

import pytest

from shutbox import Roll
from shutbox.engine.record import Player, Record
from shutbox.engine.standing import seats_ahead, totals_as_they_stand
from shutbox.play.controller import Controller
from shutbox.play.suspense import needs
from tests.games import actions, any_head_starts, any_rules, played, random_action
from tests.listening import unheard_signs
from tests.play.controllers import CHILD, after

LEO, MUM = Player("Leo"), Player("Mum")


def said(script="", players=(LEO,), **options):
    return needs(after(*actions(script), players=players, options=options))


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"start": "2,4", "one-die": "never"}, "a 6: 5 rolls in 36"),
        ({"start": "2,4"}, "a 6: 1 roll in 6"),
        ({"start": "8"}, "an 8: 5 rolls in 36"),
        ({"start": "3", "moves": "faces,sum", "one-die": "never"}, "a 3, or a 3 on either die: 13 rolls in 36"),
        ({"start": "2,5", "moves": "pair", "one-die": "never"}, "a 5 with a 2: 2 rolls in 36"),
        ({"start": "4", "one-die": "never", "doubles-end": True}, "a 3 with a 1: 2 rolls in 36"),
        ({"start": "7,9", "moves": "product"}, "a double 4: 1 roll in 36"),
        ({"start": "1", "moves": "difference", "one-die": "never"}, "the right roll: 10 rolls in 36"),
        # One die is the usual choice here, but only two can shut both tiles.
        ({"start": "1,2", "one-die-exact": True}, "a 3: 2 rolls in 36"),
    ],
)
def test_the_roll_that_shuts_the_box_is_named_and_counted(options, words):
    assert said(**options) == [f"Leo needs {words}."]
    assert unheard_signs(words) == []


def test_nothing_is_said_where_no_one_roll_does_it_or_every_roll_does():
    assert (
        said()
        == said(start="7", **{"unlucky-seven": True})
        == said(knockout=45)
        == said("33", start="2,4", **{"one-die": "never"})
        == []
    )


def test_taking_the_lead_and_staying_in():
    assert said("45 -9 11", (MUM, LEO), start="3,4,9") == ["Leo needs a 12 to take the lead: 1 roll in 36."]
    assert said("34 -7 11 23 -5", (MUM, LEO), start="4,5,7") == [
        "Leo needs a 4, 7 or 11 to take the lead: 11 rolls in 36.",
        "An 11 shuts the box: 2 rolls in 36.",
    ]
    assert said("34 -7 11 23 -5", (MUM, LEO), start="4,5,7", rounds=2) == [
        "Leo needs an 11: 2 rolls in 36 would shut the box."
    ]
    assert said(knockout=38) == ["Leo needs 8 or more to stay in: 15 rolls in 36."]


def test_there_is_no_lead_to_take_before_a_box_has_ended_or_in_a_race():
    assert said("45 -9", (MUM, LEO), alternate=True) == []
    # Mum is stuck with the 7, which is unlucky. Leo would be left with less by rolling 10.
    assert said("12 -3 22 -4 66", (MUM, LEO), start="3,4,7", race=True, **{"unlucky-seven": True}) == []


def test_a_shared_roll_gives_the_lead_only_if_it_lasts_until_everyone_has_moved():
    # Ann has finished. Bob has 1, 4 and 5 open, and Cy 1, 3 and 5, and Cy matches every roll but a 10.
    script, options = "11 -2 12 -3 22 -4 33 -6 -6 -6 11 -2 -2", {"start": "1-6", "shared-roll": "after-first"}
    heard = said(script, tuple(map(Player, ["Ann", "Bob", "Cy"])), **options)
    assert heard == [
        f"{need} would shut the box." for need in ("Cy needs a 9: 4 rolls in 36", "Bob needs a 10: 3 rolls in 36")
    ]


def test_whoever_has_won_a_knockout_anyway_needs_nothing_to_stay_in():
    assert said("11 -2 66 12 -3", (MUM, LEO), start="1-4", knockout=6) == [
        "Leo needs a 7: 6 rolls in 36 would shut the box."
    ]


def test_how_a_box_stands_allows_for_a_win_on_the_spot_and_for_doubling():
    game = played("45 -9 11", "ML", [6, 0], start=[3, 9])  # Mum's box counts 0.
    assert seats_ahead(game, [game.boards[0], 0]) == [1]
    game = played("45 -9 11", "ML", start=[3, 9], rounds=2, shut_doubles=True)
    assert totals_as_they_stand(game, [game.boards[0], 0]) == [6, 0]


def test_a_shared_roll_says_what_each_needs_but_nothing_to_a_child_or_about_one():
    options = {"start": "8", "shared-roll": "always"}
    assert said("", (LEO, CHILD, MUM), **options) == [f"{name} needs an 8: 5 rolls in 36." for name in ("Leo", "Mum")]
    assert said("", (CHILD, LEO), **options) == said("", (CHILD,), start="8") == []


def test_the_count_is_what_the_engine_then_decides():
    seen = set()
    for seed in range(250):
        random = Random(seed)
        rules = any_rules(random, shared_roll="none", race=False, roll_off=False, rows=1)
        players = tuple(Player(f"P{at}", head_start=points) for at, points in enumerate(any_head_starts(rules, random)))
        controller = Controller(Record(rules, players))
        while not (game := controller.game).outcome and game.round < 3:
            for sentence in needs(controller)[:1]:
                purpose, count, out_of = re.search(
                    r"( to stay in| to take the lead)?: (\d+) rolls? in (\d+)", sentence
                ).groups()
                rolls = product(range(1, 7), repeat=1 if out_of == "6" else 2)
                assert sum(does_it(game, faces, purpose) for faces in rolls) == int(count), (seed, sentence)
                seen.add(purpose)
            controller.play(random_action(game, random))
    assert seen == {None, " to stay in", " to take the lead"}


def does_it(game, faces, purpose):
    rolled = game.apply(Roll(*faces))
    if purpose == " to stay in":
        return any(game.seat in ends_now(rolled, move).seats_in for move in rolled.legal_moves)
    if purpose == " to take the lead":
        return any(ends_now(rolled, move).outcome.winners == (game.seat,) for move in rolled.legal_moves)
    return any(move.mask == game.board for move in rolled.legal_moves)


def ends_now(game, move):
    """The game if this move is made, and then nobody has another in this round."""
    after = game.apply(move)
    if after.outcome or after.round > game.round:
        return after
    for seat in after.seats_playing:
        after = after._end_box(seat, game.faces, "no-move")
    return after._doubled()._end_round()


def test_plain_mode_says_it_for_people_and_for_computers_and_it_is_no_help(shutbox):
    heard = shutbox("play Leo --bot greedy --start 8 --no-roll-off --seed 1", "").stdout
    assert ("Leo needs an 8: 5 rolls in 36." in heard, "Greedy needs an 8: 5 rolls in 36" in heard) == (True, True)
    assert "helped" not in shutbox("history").stdout
