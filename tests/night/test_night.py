import time
from contextlib import closing
from random import Random

import pytest

from shutbox import Game, Leave, Rules
from shutbox.engine.record import Player, Record
from shutbox.night.honours import Feat, honours_of
from shutbox.night.standings import badges_for, honour_words, keep_badges, tonight, tonights_honours
from shutbox.play.plan import Plan
from shutbox.storage.database import Database
from tests.games import actions, random_actions
from tests.saved import NINE, QUICK, SHUT, json_of, play, sitting
from tests.storage.files import copy_fixture, sql

FIRST_WINS, SECOND_WINS, TIE = SHUT, f"{NINE} {SHUT}", f"{NINE} {NINE}"


@pytest.fixture
def wait(monkeypatch):
    def move_the_clock(hours):
        later = time.time() + hours * 3600
        monkeypatch.setattr(time, "time", lambda: later)

    return move_the_clock


def standings():
    with closing(Database(pytest.fail)) as database:
        night = tonight(database)
    return night.games, [player[:3] for player in night.players]


def test_a_night_outlives_changes_of_players_and_leaves_out_solo_and_unfinished_games():
    play(SECOND_WINS, "Ann", "Bob"), play(SHUT, "Ann"), play(NINE, "Ann", "Bob"), play(TIE, "Cy", "BOB")
    assert standings() == (2, [("Bob", 2, 2), ("Cy", 1, 1), ("Ann", 1, 0)])


def test_a_night_is_over_four_hours_after_its_last_game(wait):
    for _ in range(3):
        play(FIRST_WINS, "Ann", "Bob")
        wait(3.9)
    assert standings()[0] == 3
    wait(0.2)
    assert standings() == (0, [])
    play(SECOND_WINS, "Ann", "Bob")
    assert standings() == (1, [("Bob", 1, 1), ("Ann", 1, 0)])


def test_a_deleted_or_reopened_game_leaves_the_standings(shutbox):
    play(FIRST_WINS, "Ann", "Bob"), play(FIRST_WINS, "Cy", "Bob"), play(TIE, "Ann", "Bob", real_dice=True)
    shutbox("delete 2 --yes")
    with closing((run := sitting()).database):
        run.reopen(3)
    assert standings() == (1, [("Ann", 1, 1), ("Bob", 1, 0)])


def test_games_from_before_the_upgrade_are_put_into_nights(home):
    old = copy_fixture(1, home)
    finish = """UPDATE games SET finished = 1, players = '[{"name": "A"}, {"name": "B"}]', totals = '[1, 2]',
                winners = '[0]', played = ? WHERE id = ?"""
    for game_id, hours_ago in ((1, 9), (2, 4.5), (3, 1)):
        sql(old, finish, time.time() - hours_ago * 3600, game_id)
    assert standings() == (2, [("A", 2, 2), ("B", 2, 0)])


def marks_in_a_game(*names):
    """Each name's mark in a run of its own, which plays one game."""
    run = sitting(Plan(QUICK, tuple(map(Player, names))))
    marks, game = badges_for(run.database, names), run.start()
    keep_badges(run.database, run.plan.players)
    for action in actions(FIRST_WINS):
        game.play(action)
    run.database.close()
    assert len(set(marks)) == len(names)
    return dict(zip(names, marks, strict=True))


def test_marks_are_kept_across_runs_seats_and_late_joiners():
    assert marks_in_a_game("Ann", "Bob") == {"Ann": 0, "Bob": 1}
    assert marks_in_a_game("Cy", "Bob") == {"Cy": 2, "Bob": 1}
    assert marks_in_a_game("bob", "Cy", "Ann") == {"Ann": 0, "bob": 1, "Cy": 2}
    marks_in_a_game(*"DEFGHIJK")
    assert marks_in_a_game("Ann", "Bob") == {"Ann": 0, "Bob": 1}
    marks_in_a_game("Ann", "Bob", *"FGHIJK")


def test_the_standings_command(shutbox):
    assert "No games tonight" in shutbox("standings").stdout
    play(SECOND_WINS, "Ann", "[/")
    players = [
        {"name": "[/", "played": 1, "wins": 1, "points": 1},
        {"name": "Ann", "played": 1, "wins": 0, "points": 0},
    ]
    assert json_of(shutbox("standings --json")) == {"games": 1, "players": players}
    assert shutbox("standings").stdout.splitlines()[2].split() == ["1", "[/", "1", "1", "1"]
    assert "Ann has won 0 of 1." in shutbox("standings --plain").stdout
    assert "[/ wins the night." in shutbox("standings --new").stdout
    play(FIRST_WINS, "Ann", "Bob")
    assert standings() == (1, [("Ann", 1, 1), ("Bob", 1, 0)])
    assert json_of(shutbox("standings --new --json")) == {"games": 0, "players": []}


def honours():
    with closing(Database(pytest.fail)) as database:
        return {honour.feat: (honour.figure, honour.names) for honour in tonights_honours(database) if honour.is_best}


def test_honours_are_shared_and_only_those_that_were_earned():
    assert honours() == {}
    play("12 12", "Ann", "Bob")
    assert honours() == {Feat.LOWEST_BOX: (9, ("Ann", "Bob"))}
    play("33 -1+2+3", "Bob", "Ann", rules=Rules(start=[1, 2, 3], roll_off=False, one_die="never"))
    play(SECOND_WINS, "Bob", "Cy")
    assert honours() == {
        Feat.BOXES_SHUT: (1, ("Bob", "Cy")),
        Feat.WINS_IN_A_ROW: (2, ("Bob",)),
        Feat.TILES_AT_ONCE: (3, ("Bob",)),
        Feat.DOUBLES: (2, ("Bob",)),
    }


@pytest.mark.parametrize("seed", range(20))
def test_everybody_has_something_true_said_of_them_and_it_fits_the_podium(seed):
    random, names = Random(seed), list("ABCDEFGH")[: 2 + seed % 7]
    rules = Rules(tiles=6, roll_off=False)
    record = Record(rules, tuple(map(Player, names)), random_actions(Game.new(rules, names), random))
    found = honours_of([record])
    assert {name for honour in found for name in honour.names} == set(names)
    assert len(found) <= max(5, len(names))
    for honour in found:
        for name in honour.names if honour.feat is Feat.TILES_SHUT else ():
            assert honour.figure == 6 - record.replay()[-1].after.boards[names.index(name)].bit_count()


def test_a_winner_who_was_best_at_nothing_is_praised_for_winning():
    play("leave", "Ann", "Cy")
    with closing(Database(pytest.fail)) as database:
        assert [honour_words(one) for one in tonights_honours(database) if one.names == ("Cy",)] == [
            ("Came first", "1 game")
        ]


def test_somebody_who_never_had_a_turn_is_thanked_for_joining_in(shutbox):
    play(FIRST_WINS, "Ann", "Bob", "Cy")
    with closing(Database(pytest.fail)) as database:
        said = {honour_words(honour): honour.names for honour in tonights_honours(database)}
    assert said == {("Most boxes shut", "1 box"): ("Ann",), ("Joined in", "1 game"): ("Bob", "Cy")}


def test_stats_has_a_page_for_each_person_and_no_column_for_boxes_never_played(shutbox):
    play(FIRST_WINS, "Ann", "Bob"), play(FIRST_WINS, "ann", "Bob"), play(TIE, "Ann", "Cy")
    lines = [" ".join(line.split()) for line in shutbox("stats").stdout.splitlines()]
    assert {"Bob 2 2 – 0 ■■■■■■ 2 – 0", "Cy 1 1 – 1 ■■■··· 0 – 0"} <= set(lines)
    assert lines[lines.index("Bob") + 2].endswith("2 0 0")
    assert [shutbox(f"stats {words}").exit_code for words in ("--chart 1", "Bob --chart 2", "Bob --chart 1")] == [
        2,
        2,
        0,
    ]


def test_a_match_that_was_left_sets_no_best_total(shutbox):
    run = sitting(Plan(QUICK.with_options({"rounds": 2}), (Player("Ann"), Player("Bob"))))
    game = run.start()
    for action in (*actions(f"{NINE} {NINE} {NINE}"), Leave()):
        game.play(action)
    run.database.close()
    assert [row["best_total"] for row in json_of(shutbox("stats --json"))["stats"]] == [None, 18]


def test_a_mark_from_an_earlier_night_is_kept_unless_somebody_has_it_tonight(shutbox):
    marks_in_a_game(*"ABCDEFGH")
    shutbox("standings --new")
    assert marks_in_a_game("H", "New") == {"H": 7, "New": 0}
    assert marks_in_a_game("A", "H")["A"] != 0
