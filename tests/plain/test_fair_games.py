import pytest

from shutbox import Rules, preset
from shutbox.storage.rulebook import Rulebook
from tests.saved import json_of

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


def test_a_fair_head_start_says_the_share_before_and_after(shutbox):
    assert (
        "is 10 points each turn. A beginner's share of wins goes from 21.9% to 50.2%"
        in shutbox(f"{FAMILY} --head-start Mia=Fair", "3 5").stdout
    )
    assert json_of(shutbox("export"))["players"][0] == {"name": "Mia", "head-start": 10}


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
        ("Mia Dad --head-start Mia=fair --moves sum --one-die never", "already wins 50.0%"),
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
