"""Leaving out of turn and handing over: in the engine, in what is stored, in records, and in plain mode."""

import json

import numpy as np
import pytest

from shutbox import IllegalActionError, Leave, Rules, ShutboxError, load_game
from shutbox.engine.actions import HandOver
from shutbox.engine.record import Player, Record, boxes_of
from shutbox.night.honours import honours_of
from shutbox.play.controller import Due
from shutbox.play.plan import Plan
from shutbox.puzzles.maker import mistakes_in
from shutbox.solver.winning.positions import chances_in
from tests.games import actions, played
from tests.play.controllers import ANN, BOB, CHILD, GREEDY, after
from tests.saved import QUICK, json_of, play, sitting
from tests.storage.files import sql

TWO_ROUNDS = QUICK.with_options({"rounds": 2})


def test_leaving_out_of_turn_changes_nothing_for_the_player_on_turn():
    before = played("11 -2 11", "ABC", pass_dice=True)
    game = before.apply(Leave(np.int64(2)))
    assert (game.player, game.passed, game.seats_in) == ("B", (1, 1), (0, 1))
    assert before.apply(Leave(1)) == before.apply(Leave())


@pytest.mark.parametrize(
    ("script", "seat", "words"),
    [("", 3, "no seat '3'"), ("", -1, "no seat '-1'"), ("l2", 2, "C is no longer"), ("35", 2, "A move must be made")],
)
def test_who_cannot_leave_is_told_why(script, seat, words):
    with pytest.raises(IllegalActionError, match=words):
        played(script, "ABC").apply(Leave(seat))


@pytest.mark.parametrize("seat", ["Ann", True, 1.0])
def test_a_seat_is_a_whole_number(seat):
    with pytest.raises(ShutboxError, match="A seat is a whole number"):
        Leave(seat)


def test_a_leavers_box_neither_doubles_the_others_nor_ends_the_match():
    assert played("45 -9 l0 11 11", "ABC", start=[9], rounds=2, shut_doubles=True).totals == (0, 9, 9)
    game = played("11 l0 45 -9 45 -9", "ABC", start=[9], until=9)
    assert (game.outcome, game.round) == (None, 2)


@pytest.mark.parametrize("players", ["ABC", "ABCD"])
@pytest.mark.parametrize("options", [{}, {"rounds": 2}, {"knockout": 30}, {"alternate": True}, {"target": 30}])
def test_the_chances_leave_out_a_box_that_a_leaver_had_finished(players, options):
    finished, unplayed = (played(script, players, start=[1, 2, 3, 4], **options) for script in ("66 l0", "leave"))
    assert chances_in(finished).shares == pytest.approx(chances_in(unplayed).shares)


def test_a_computer_finishes_for_a_child_and_asks_them_nothing():
    controller = after(*actions("h0"), players=(CHILD, ANN), seed=3)
    while controller.due is Due.COMPUTER:
        assert controller.game.faces == () or controller.intent == controller.game.legal_moves[0]
        controller.let_computer_act()
    assert (controller.game.player, controller.record.awaits_call, controller.practice_log.events) == ("Ann", False, [])


@pytest.mark.parametrize(
    ("script", "seat", "words"),
    [
        ("h0", 1, "Bob is the last person"),
        ("l0", 1, "Bob is the last person"),
        ("h0", 0, "already"),
        ("", 2, "already"),
        ("", 7, "no seat '7'"),
    ],
)
def test_only_a_person_who_is_not_the_last_can_hand_over(script, seat, words):
    controller = after(*actions(script), players=(ANN, BOB, GREEDY))
    with pytest.raises(IllegalActionError, match=words):
        controller.announce(HandOver(seat))
    with pytest.raises(IllegalActionError, match=words):
        Record(controller.record.rules, controller.record.players, (*actions(script), HandOver(seat))).replay()


def test_the_place_is_theirs_and_the_boxes_from_then_on_are_not(shutbox):
    play("11 11 11 h0 45 -9", "Mia", "Dad", rules=TWO_ROUNDS)
    figures = {row["name"]: row for row in json_of(shutbox("stats --json"))["stats"]}["Mia"]
    assert [figures[key] for key in ("wins", "boxes", "boxes_shut", "best", "best_total")] == [1, 1, 0, 9, None]
    assert json_of(shutbox("standings --json"))["players"][0] == {"name": "Mia", "played": 1, "wins": 1, "points": 1}


def test_the_computers_play_is_no_part_of_a_persons_mistakes_head_starts_or_honours(shutbox):
    script = "35 -5+2+1 h0 44 -8 34 -4+3 11 11 -2 11"
    own, handed_over = (
        play(words, "Mia", "Dad", rules=Rules(roll_off=False)) for words in (script.replace("h0", ""), script)
    )
    assert [len(list(mistakes_in(game.whole_record, [0]))) for game in (own, handed_over)] == [2, 1]
    assert [len(boxes_of(0, game.steps)) for game in (own, handed_over)] == [1, 0]
    lost = [json_of(shutbox(f"review {number} --json"))["players"][0]["lost"] for number in (1, 2)]
    assert lost[0] > lost[1] == 0
    honours = [{one.feat.name: one.names for one in honours_of([game.whole_record])} for game in (own, handed_over)]
    assert [of_game["LOWEST_BOX"] for of_game in honours] == [("Mia",), ("Dad",)]
    assert [of_game["DOUBLES"] for of_game in honours] == [("Mia", "Dad"), ("Dad",)]


def test_a_leaver_keeps_a_finished_box_in_their_records_and_comes_last(shutbox):
    play("45 -9 l0 11 11 11 11", "Mia", "Dad", "Mum", rules=TWO_ROUNDS)
    assert {row["name"]: row["best"] for row in json_of(shutbox("stats --json"))["stats"]}["Mia"] == 0
    assert json_of(shutbox("standings --json"))["players"][-1]["name"] == "Mia"


def test_a_record_names_who_goes_and_the_database_does_not(shutbox, home, tmp_path):
    game = play("l2 h1 leave", "Ann", "Bob", "Mai", "Dan")
    shutbox("people rename Mai Mia")
    text = shutbox("export").stdout
    assert json.loads(text)["actions"] == [{"leave": "Mia"}, {"hand-over": "Bob"}, {"leave": True}]
    assert sql(home / "games.db", "SELECT action FROM actions")[:2] == [('{"leave": 2}',), ('{"hand-over": 1}',)]
    (tmp_path / "game.json").write_text(text.replace('"leave": "Mia"', '"leave": " MIA"'))
    assert load_game(tmp_path / "game.json").leavers == game.game.leavers == (2, 0)


@pytest.mark.parametrize(
    ("action", "words"),
    [
        ({"leave": "Cy"}, "Nobody here is called 'Cy'"),
        ({"leave": 1}, "is not a roll"),
        ({"hand-over": True}, "is not a roll"),
    ],
)
def test_a_record_that_names_nobody_is_refused(tmp_path, action, words):
    (tmp_path / "game.json").write_text(
        json.dumps({"format": 3, "players": [{"name": "Ann"}, {"name": "Bob"}], "actions": [action]})
    )
    with pytest.raises(ShutboxError, match=words):
        load_game(tmp_path / "game.json")


def test_plain_mode_takes_a_name_and_a_resumed_game_remembers(shutbox):
    lines = "leave Bob\nleave zoé\nhand over Mary Ann\nhand over dad"
    said = shutbox(
        ["play", "Dad", "Mary Ann", "Zoé", "--no-roll-off", "--start", "1", "--one-die", "never"], lines
    ).stdout
    for words in (
        "Nobody here is called 'bob'",
        "Zoé leaves the game.",
        "A computer plays for Mary Ann",
        "Dad is the last",
    ):
        assert words in said
    said = shutbox("resume --plain", "").stdout
    assert ("Mary Ann rolls" in said, "Mary Ann, " in said) == (True, False)


@pytest.mark.parametrize(
    ("seated", "staying"), [((CHILD, ANN, BOB), 2), ((CHILD, ANN), 2), ((CHILD, GREEDY, Player("R", "random")), 3)]
)
def test_whoever_has_gone_sits_out_the_next_game_unless_it_needs_them(seated, staying):
    own = sitting(Plan(players=seated))
    said = own.send_to_bed("Mia")
    assert (len(own.plan.players), bool(said)) == (staying, staying < len(seated))
    own.database.close()
