import random
from dataclasses import replace

import pytest

from shutbox import Game, Roll, Rules, preset
from shutbox.engine.record import Player, Record, boxes_of
from shutbox.people import fair
from shutbox.play import bots
from shutbox.play.plan import Plan
from shutbox.solver.policies import greedy_policy, random_policy
from shutbox.solver.turn import solved_turn
from tests.saved import json_of, sitting

FAMILY = (Player("Mia"), *(Player(name, bot="greedy") for name in "ABC"))


def one_box(dice, at_random, name="Mia"):
    game, actions = Game.new(Rules(), [name]), []
    while not game.outcome:
        choice = bots.choose("random" if dice.random() < at_random else "greedy", game, dice.getrandbits(60))
        actions.append(Roll(*dice.choices(range(1, 7), k=choice)) if isinstance(choice, int) else choice)
        game = game.apply(actions[-1])
    return Record(Rules(), (Player(name),), tuple(actions))


def winners(rules, head_start, scores, starter):
    """The winners of a game whose boxes are drawn from `scores`, which is far quicker than playing them."""
    totals, seats = [0] * 4, (0, 1, 2, 3)
    for number in range(1, 1000):
        for seat in sorted(seats, key=lambda seat: (seat - starter - number) % 4):
            score = next(scores[seat > 0])
            if score == 0 and rules.shutting_wins:
                return (seat,)
            totals[seat] += max(score - (0 if seat else head_start), 0)
        if rules.contest.is_over(totals, seats, number):
            break
        seats = rules.contest.survivors(totals, seats)
    return rules.contest.outcome("MABC", totals, seats).winners


def drawn_scores(dice, rules, at_random):
    turn = solved_turn(rules)
    policy = at_random * random_policy(turn.graph) + (1 - at_random) * greedy_policy(turn.graph)
    chances = turn.distribution(policy, rules.fresh_board)
    while True:
        yield from dice.choices(list(chances), list(chances.values()), k=1000)


@pytest.mark.parametrize("at_random", [1, 0.5, 0])
def test_a_child_wins_her_share_against_three_who_play_highest_first(at_random):
    dice = random.Random(1)
    histories = [[boxes_of(0, one_box(dice, at_random).replay())[0] for _ in range(20)] for _ in range(20)]
    measures = [fair.randomness_of({0: boxes}) for boxes in histories]
    for name in ("classic", "knockout"):
        rules, shares = preset(name), []
        scores = drawn_scores(dice, rules, at_random), drawn_scores(dice, rules, 0)
        for measured in measures:
            points = fair.even_out(Plan(rules, FAMILY), measured, set()).points
            assert set(points) <= {0}
            games = [winners(rules, points.get(0, 0), scores, starter) for starter in range(200)]
            shares += [(0 in seats) / len(seats) for seats in games]
        assert 0.2 <= sum(shares) / len(shares) <= 0.3, name


@pytest.mark.parametrize(
    ("measured", "beginners", "sentence"),
    [
        ({0: 0.1}, set(), "Nobody needs a head start: you are evenly matched."),
        ({0: 0.15}, set(), "Nobody needs a head start: you are evenly matched."),
        ({0: 0.2}, set(), "Mum gets 3 off from recent play."),
        ({}, {1, 2}, "Leo and Mia get 10 off as beginners."),
        ({0: 0.2}, {1, 2}, "Mum gets 3 off, Leo and Mia get 10 off to make it fair."),
    ],
)
def test_a_head_start_is_a_twentieth_of_a_box_or_more_and_is_told_in_one_short_sentence(measured, beginners, sentence):
    plan = Plan(players=tuple(map(Player, ["Mum", "Leo", "Mia", "Dad"])))
    assert fair.even_out(plan, measured, beginners).sentence == sentence


def save_boxes(count, at_random, **modes):
    dice, table = random.Random(2), sitting()
    for _ in range(count):
        record = one_box(dice, at_random)
        controller = table.controller_for(replace(record, actions=(), real_dice=True, **modes))
        for action in record.actions:
            controller.play(action)


def head_starts(shutbox):
    return [player.get("head-start", 0) for player in json_of(shutbox("export"))["players"]]


def test_only_the_last_twenty_boxes_without_help_count(shutbox):
    command = "play Mia --bot perfect --fair --real-dice --no-roll-off"
    save_boxes(2, at_random=0)
    save_boxes(3, at_random=0, helped=True)
    assert "Mia gets 10 off as a beginner." in shutbox(command).stdout
    save_boxes(10, at_random=1)
    assert "from recent play." in shutbox(command).stdout
    save_boxes(20, at_random=0)
    assert "Nobody needs a head start: you are evenly matched." in shutbox(command).stdout


def test_a_named_head_start_wins(shutbox):
    shutbox("play Mia Ben --bot perfect --bot random --fair --head-start Ben=2 --real-dice", "3 5")
    assert head_starts(shutbox) == [10, 2, 0, 10]


@pytest.mark.parametrize(
    ("words", "sentence"),
    [("Mia Dad --scoring digits", "does not go with digits"), ("Mia", "two or more"), ("Mia Dad", "Nobody needs")],
)
def test_without_a_head_start_it_says_so_and_plays_on(shutbox, words, sentence):
    result = shutbox(f"play {words} --fair --real-dice", "3 5")
    assert sentence in result.stdout
    assert not any(head_starts(shutbox))


def test_a_resumed_game_hands_on_only_the_head_starts_set_by_hand(shutbox):
    shutbox("play Mia Ben --bot perfect --fair --head-start Ben=2 --real-dice", "3 5")
    later = sitting()
    assert later.resume().game.head_starts == (10, 2, 0)
    assert [player.head_start for player in later.plan.players] == [0, 2, 0]
    assert later.plan.fair


def test_another_plain_game_is_worked_out_again(shutbox, monkeypatch):
    monkeypatch.setattr("shutbox.cli.front_ends.is_typed", lambda: True)
    said = shutbox("play Mia Dad --start 9 --fair --real-dice --no-roll-off", "1 1", "1 1", "").stdout
    assert said.count("Nobody needs a head start") == 2
    assert "The next game is" not in said
