import pytest

from shutbox import Rules, preset
from shutbox.storage.rulebook import Rulebook
from tests.people.test_fair import head_starts, save_boxes

FAMILY = "play Mia Dad Gran --real-dice --no-roll-off"


def test_a_match_with_a_head_start_a_last_round_and_leaving(shutbox):
    begun = shutbox(f"{FAMILY} --start 5,9 --rounds 5 --head-start mia=6", "1 1", "Last  Round").stdout
    assert "Mia scores 14 minus 6, which is 8." in begun
    ended = shutbox("resume", "1 1", "leave")
    assert (ended.exit_code, ended.stdout.count(":\n")) == (0, 2)
    for words in ("6 for Mia", "This is the last round.", "Totals: Mia has 8, Dad has 14, Gran has left.", "Mia wins"):
        assert words in ended.stdout
    assert "is out" not in ended.stdout
    assert "--undo" not in ended.stdout
    assert shutbox("resume --undo").exit_code == 2


def test_a_refused_announcement_says_why_and_play_goes_on(shutbox):
    result = shutbox("play Ann --real-dice --start 9", "leave", "last round", "1 1")
    for words in ("two or more players", "only one round", "Ann scored 9."):
        assert words in result.stdout


@pytest.mark.parametrize(("rules", "points"), [("classic", 10), ("kids", 13)])
def test_a_named_newcomer_gets_what_fair_gives_a_beginner_against_best_play(shutbox, rules, points):
    shutbox(f"play Mia --bot perfect --fair --real-dice --rules {rules}", "3 5")
    assert head_starts(shutbox) == [points, 0]
    said = shutbox(f"{FAMILY} --head-start Mia=Fair --rules {rules}", "3 5").stdout
    assert f"Mia gets {points} off as a beginner." in said
    assert head_starts(shutbox) == [points, 0, 0]


def test_a_named_player_with_a_history_is_judged_by_it(shutbox):
    save_boxes(10, at_random=0.5)
    shutbox("play Mia --bot perfect --fair --real-dice", "3 5")
    points, _ = head_starts(shutbox)
    assert "from recent play" in shutbox(f"{FAMILY} --head-start Mia=fair", "3 5").stdout
    assert (0 < points < 10, head_starts(shutbox)) == (True, [points, 0, 0])


def test_only_those_who_are_named_get_a_head_start(shutbox):
    shutbox(f"{FAMILY} --bot random --head-start Mia=fair --head-start Gran=3", "3 5")
    assert head_starts(shutbox) == [10, 0, 3, 0]


def test_where_skill_makes_no_difference_the_game_goes_on_without_one(shutbox):
    result = shutbox(f"{FAMILY} --head-start Mia=fair --moves sum --one-die never", "3 5")
    assert "No head start is needed for Mia." in result.stdout
    assert head_starts(shutbox) == [0, 0, 0]


def test_a_hint_plays_to_win_with_head_starts(shutbox):
    assert "Shut 8: you win" in shutbox(f"{FAMILY} --head-start Mia=5", "3 5", "h").stdout


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("Mia Dad --head-start Mia=0", "1 to 22"),
        ("Mia Dad --head-start Mia=23", "1 to 22"),
        ("Mia Dad --head-start Mia=ten", "from 1 to 22, or NAME=fair"),
        ("Mia Dad --head-start 10", "NAME=N"),
        ("Mia Dad --head-start Zoe=5", "Name Mia or Dad"),
        ("Mia Dad --head-start Mia=5 --head-start Dad=fair", "one of them must play without"),
        ("Mia Dad --head-start Mia=5 --head-start mia=6", "two head starts"),
        ("Mia --head-start Mia=5", "two or more players"),
        ("Mia Dad --head-start Mia=5 --scoring digits", "by sum or by count"),
        ("Mia --head-start Mia=fair", "two or more players"),
    ],
)
def test_a_bad_head_start_exits_2_and_says_what_is_valid(shutbox, arguments, cause):
    result = shutbox(f"play {arguments}")
    assert (result.exit_code, result.stdout, cause in result.stderr) == (2, "", True), result.stderr


def test_other_names_for_presets_and_scorings(shutbox):
    assert (preset("Double Shutter"), preset("thai_style")) == (preset("two-rows"), preset("thai"))
    assert (Rules(scoring="golf"), Rules(scoring="Missionary")) == (Rules(), Rules(scoring="count"))
    assert "Shut the Box: Two rows." in shutbox("play Ann --rules double-shutter").stdout
    Rulebook(pytest.fail).save("Double Shutter", Rules(tiles=7))
    assert "Shut the Box: Double Shutter." in shutbox("play Ann --rules double-shutter").stdout


def test_saved_rules_may_build_on_the_preset_whose_other_name_they_take(home):
    (home / "rules").mkdir(parents=True)
    (home / "rules/thai-style.toml").write_text('preset = "thai-style"\ntiles = 7', encoding="utf-8")
    assert Rulebook(pytest.fail).find("thai-style").rules == preset("thai").with_options({"tiles": 7})
