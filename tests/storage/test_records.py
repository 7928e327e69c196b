import json
import sys
from contextlib import suppress
from pathlib import Path
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from shutbox import Game, ShutboxError
from shutbox.engine.record import Player, Record
from shutbox.storage.record_file import read_record, record_to_text
from tests.games import random_actions, rule_sets
from tests.saved import json_of

EXAMPLE = """{"format": 1, "rules": {"tiles": 9, "moves": ["split"], "pass-dice": true, "roll-off": false},
 "players": [{"name": "Zoë"}, {"name": "Perfect", "bot": "perfect"}], "club": "ours",
 "actions": [{"roll": [1, 1]}, {"shut": [2]}, {"roll": [1, 1]}, {"take": [1, 1]}, {"shut": [2]}]}"""


@pytest.fixture
def review(shutbox, tmp_path):
    def run(data):
        (tmp_path / "game.json").write_bytes(data if isinstance(data, bytes) else data.encode())
        return shutbox(["review", tmp_path / "game.json", "--json"])

    return run


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"])
def test_a_record_as_editors_save_it(review, encoding):
    found = json_of(review(EXAMPLE.replace("\n", "\r\n").encode(encoding)))
    assert (found["finished"], found["winners"]) == (False, [])
    assert [(player["name"], player["scores"]) for player in found["players"]] == [("Zoë", [43]), ("Perfect", [])]


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
def test_the_first_accent_may_come_late_in_a_long_record(review, encoding):
    found = json_of(review((" " * 300_000 + EXAMPLE).encode(encoding)))
    assert found["players"][0]["name"] == "Zoë"


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (EXAMPLE[:-30], "cut off: it ends at line 3, at or after action 4"),
        (EXAMPLE.replace("[2]", "[3]"), "Action 2 (shut 3) is illegal: You picked 3, and you rolled 2."),
        (EXAMPLE.replace('"take": [1, 1]', '"take": [1, 7]'), "Action 4 is unreadable"),
        (EXAMPLE.replace('"take"', '"grab"'), "Action 4 is unreadable"),
        (EXAMPLE.replace('"format": 1', '"format": 4'), "newer shutbox"),
        (EXAMPLE.replace('"tiles"', '"tils"'), "Did you mean tiles?"),
        (EXAMPLE.replace("Zoë", "perfect"), "duplicate"),
        (EXAMPLE.replace("Zoë", "\\ud800"), "control character"),
        (EXAMPLE.replace("9", "9" * 5000), "number too long"),
        (EXAMPLE.replace('"ours"', "[" * 50_000 + "]" * 50_000), "nested too deeply"),
        ("[" * 100_000, "nested too deeply"),
        (" " * 10_000_001, "10 MB"),
        ("", "empty"),
        ("[1]", "not a game record"),
        (b"\x89PNG\0\0\x81", "not a text file"),
        (EXAMPLE.encode("utf-16")[:-1], "cut off in the middle of a letter"),
    ],
    ids=lambda value: value[:20] if isinstance(value, str) else "bytes",
)
def test_a_bad_record_names_the_cause(review, data, cause):
    result = review(data)
    assert (result.exit_code, result.stdout) == (2, "")
    assert cause in result.stderr


@pytest.mark.parametrize("value", ["9", '["split"]', '"Zoë"', '"perfect"', "[2]"])
def test_a_value_nested_as_deeply_as_the_parser_allows_gets_a_message_too(tmp_path, value):
    path = tmp_path / "game.json"
    for depth in range(sys.getrecursionlimit() - 100, sys.getrecursionlimit()):
        path.write_text(EXAMPLE.replace(value, "[" * depth + "]" * depth), encoding="utf-8")
        with suppress(ShutboxError):
            read_record(path)


def test_whole_numbers_may_be_written_with_a_point(review):
    assert json_of(review(EXAMPLE.replace("1", "1.0").replace("2", "2.0"))) == json_of(review(EXAMPLE))
    assert "Action 2 is unreadable" in review(EXAMPLE.replace("2", "2.5")).stderr


def test_the_version_1_record(shutbox):
    found = json_of(shutbox(["review", Path(__file__).parents[1] / "fixtures/version-1.json", "--json"]))
    assert (found["winners"], [player["scores"] for player in found["players"]]) == (["Ann"], [[61, 7], [35, 39]])


@given(rule_sets(), st.integers(0, 99))
def test_any_game_survives_a_round_trip(tmp_path, rules, seed):
    players = (Player("[/", practice=True), Player("李", bot="greedy"))
    record = Record(rules, players, random_actions(Game.new(rules, ["a", "b"]), Random(seed)), seed=seed)
    (tmp_path / "game.json").write_text(record_to_text(record))
    assert read_record(tmp_path / "game.json")[0] == Record(rules, players, record.actions)
    assert "seed" not in json.loads(record_to_text(record))


@pytest.mark.parametrize("version", ['"1"', "1.0"])
def test_a_format_written_another_way_is_read(tmp_path, version):
    text = f'{{"format": {version}, "players": [{{"name": "Ann"}}], "actions": [{{"roll": [3, 5]}}]}}'
    (tmp_path / "game.json").write_text(text, encoding="utf-8")
    assert len(read_record(tmp_path / "game.json")[1]) == 1
