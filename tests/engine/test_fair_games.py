"""Head starts, leaving and the last round. With only the 9 open, `11` scores 9 and `45 -9` shuts the box."""

import pytest
from hypothesis import given

from shutbox import Game, IllegalActionError, Leave, Roll, Rules, ShutboxError, preset
from shutbox.engine.head_starts import most_head_start
from shutbox.engine.presets import CLASSIC, PRESETS, SKILLS, Named, named_after_preset
from shutbox.engine.record import finished_turns
from shutbox.engine.scoring import score
from tests.games import played, whole_matches


def result(game):
    return game.outcome.winners, game.outcome.reason


def test_a_head_start_comes_off_each_turn_and_never_below_zero():
    game = played("11 11 11 45 -9 11", "AB", [6, 0], start=[5, 9], rounds=2)
    assert (game.totals, game.finished_turn.score, game.finished_turn.net_score) == ((8, 28), 5, 0)


def test_only_a_box_that_is_really_shut_wins_on_the_spot():
    game = played("45 -9 11", "AB", [6, 0], start=[5, 9])
    assert (game.outcome, game.totals) == (None, (0, 0))
    assert result(played("45 -9 11 45 -9 23 -5", "AB", [6, 0], start=[5, 9])) == ((1,), "shut")


def test_the_largest_head_start():
    rule_sets = [Rules(), preset("two-rows"), Rules(scoring="count"), Rules(scoring="digits")]
    assert list(map(most_head_start, rule_sets)) == [22, 67, 4, 0]


@pytest.mark.parametrize(
    ("head_starts", "cause"),
    [
        ([23, 0], "1 to 22"),
        ([-1, 0], "1 to 22"),
        ([1, 1], "one of them must play without"),
        ([1], "1 head start for 2 players"),
        ([True, 0], "whole number"),
        (5, "a list"),
    ],
)
def test_unusable_head_starts(head_starts, cause):
    with pytest.raises(ShutboxError, match=cause):
        Game.new("classic", ["A", "B"], head_starts=head_starts)


@pytest.mark.parametrize(
    ("script", "players", "options", "expected"),
    [
        ("leave", "AB", {}, ((1,), "last-one-in")),
        ("11 11 leave", "ABC", {}, ((0, 1), "lowest-score")),
        ("45 -9 11 11 11 11 leave", "ABC", {"rounds": 2}, ((1, 2), "lowest-score")),
        ("last 11 45 -9", "AB", {"rounds": 9}, ((1,), "lowest-score")),
        ("last 11 45 -9", "AB", {"knockout": 45}, ((1,), "lowest-score")),
        ("last 11 45 -9", "AB", {"knockout": 9}, ((1,), "last-one-in")),
        ("last 11 11", "AB", {"knockout": 9}, ((0, 1), "all-out")),
        ("last 11 45 -9 45 -9", "ABC", {"knockout": 9}, ((1, 2), "lowest-score")),
    ],
)
def test_how_announcements_end_a_game(script, players, options, expected):
    assert result(played(script, players, start=[9], **options)) == expected


def test_a_solo_knockout_survives_its_last_round():
    assert str(played("11 last 11", start=[9], knockout=45).outcome) == "A survived 2 rounds."
    assert str(played("11 last 11", start=[9], knockout=18).outcome) == "A survived 1 round."


def test_the_next_round_passes_over_a_starter_who_left():
    game = played("leave 11 11", "ABC", start=[9], rounds=2)
    assert (game.round, game.seat, game.seats_in, game.leavers) == (2, 1, (1, 2), (0,))


def test_the_seat_after_somebody_who_leaves_goes_next():
    # B starts the second round, so C goes next although A is also still to play.
    game = played("11 11 11 leave", "ABC", start=[9], rounds=2)
    assert (game.round, game.leavers, game.player) == (2, (1,), "C")


def test_somebody_who_leaves_an_until_match_cannot_win_it():
    game = played("45 -9 11 11 11 11 leave", "ABC", start=[9], until=20)
    assert (game.outcome, game.totals) == (None, (0, 18, 18))
    assert result(game.apply(Roll(1, 1)).apply(Roll(1, 1))) == ((1, 2), "lowest-score")


def test_passed_dice_lapse_with_leaving_and_stand_through_the_last_round():
    assert played("11 -2 11 last", "ABC", pass_dice=True, rounds=2).passed == (1, 1)
    assert played("11 -2 11 leave", "ABC", pass_dice=True).passed == ()


@pytest.mark.parametrize(
    ("script", "players", "options", "cause"),
    [
        ("leave", "A", {}, "two or more"),
        ("35 leave", "AB", {}, "must be made"),
        ("35 last", "AB", {"rounds": 2}, "must be made"),
        ("leave", "AB", {"roll_off": True}, "roll-off"),
        ("last", "AB", {"roll_off": True, "rounds": 2}, "roll-off"),
        ("last", "AB", {"rounds": 1}, "only one round"),
        ("last last", "AB", {"rounds": 2}, "already"),
    ],
)
def test_refused_announcements(script, players, options, cause):
    with pytest.raises(IllegalActionError, match=cause):
        played(script, players, **options)


@given(whole_matches())
def test_whole_matches(record):
    steps = record.replay()
    end, turns = steps[-1].after, finished_turns(steps)
    for seat, player in enumerate(record.players):
        boxes = [score(record.rules, turn.board) for turn in turns if turn.seat == seat]
        assert end.totals[seat] == sum(max(box - player.head_start, 0) for box in boxes)

    gone, called_in = [], None
    for before, action, after in steps:
        assert before.seat not in gone
        if action == Leave():
            gone.append(before.seat)
            assert (after.totals, after.passed) == (before.totals, ())
        if after.is_last_round and called_in is None:
            called_in = before.round
            assert (after.seat, after.passed, after.boards) == (before.seat, before.passed, before.boards)
    assert called_in in (None, end.round)
    assert list(end.leavers) == gone
    assert not set(gone) & {*end.outcome.winners, *end.seats_in}
    assert bool(end.outcome.winners) == (len(record.players) > 1)
    if end.outcome.reason == "lowest-score":
        lowest = min(end.totals[seat] for seat in end.seats_in)
        assert end.outcome.winners == tuple(seat for seat in end.seats_in if end.totals[seat] == lowest)
    with pytest.raises(IllegalActionError, match="over"):
        end.apply(Roll(1, 1))


def test_titles():
    named = [CLASSIC.changed_to(Rules(tiles=10)), PRESETS["kids"].named, Named("Gran's (old)", Rules())]
    assert [one.title for one in named] == ["Classic (10 tiles)", "For little ones", "Gran's (old)"]
    assert [entry.name for entry in PRESETS.values() if entry.title == entry.name] == []
    assert named_after_preset(SKILLS["adding"].rules).title == "Adding practice"
    assert sum(entry.is_featured for entry in PRESETS.values()) == 9
