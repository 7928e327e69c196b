"""The API's names and files, and the names that rules go by."""

import json
from pathlib import Path

import pytest

from shutbox import Rules, ShutboxError, load_game, load_rules, preset, presets
from shutbox.engine.presets import PRESETS
from shutbox.storage.rulebook import Rulebook


def test_the_presets_come_in_order_and_each_is_found_by_its_title():
    assert presets()[:4] == ("classic", "full-house", "ten-tiles", "kids")
    assert [preset(PRESETS[name].title) for name in presets()] == list(map(preset, presets()))
    assert (preset("jackpot"), Rules(scoring="digital")) == (preset("thai"), Rules(scoring="digits"))


@pytest.mark.parametrize("name", ["Twelve tiles", "Jackpot", "Ten tiles"])
def test_saved_rules_win_over_a_title_or_a_newer_preset(name):
    book = Rulebook(pytest.fail)
    book.save(name, Rules(tiles=7))
    assert book.find(name).rules == Rules(tiles=7)


def test_rules_and_games_are_loaded_from_files(tmp_path):
    (tmp_path / "ours.txt").write_text('preset = "kids"\ntiles = 10')
    assert load_rules(tmp_path / "ours.txt") == preset("kids").with_options({"tiles": 10})
    record = {"format": 1, "players": [{"name": "Ann"}], "actions": [{"roll": [3, 5]}, {"shut": [8]}]}
    (tmp_path / "game.json").write_text(json.dumps(record))
    assert load_game(str(tmp_path / "game.json")).open_tiles == (1, 2, 3, 4, 5, 6, 7, 9)


@pytest.mark.parametrize("load", [load_rules, load_game])
@pytest.mark.parametrize("path", [Path("no such file"), 7])
def test_a_file_that_cannot_be_read_raises_the_games_own_error(load, path):
    with pytest.raises(ShutboxError):
        load(path)
