import pytest
from hypothesis import given

from shutbox import Rules, ShutboxError, preset
from shutbox.engine.presets import PRESETS, Named
from shutbox.storage.rulebook import Rulebook
from shutbox.storage.rules_file import read_rules, rules_to_toml
from tests.games import rule_sets
from tests.saved import json_of

CLEAN = """name = "Zoë's rules"
preset = "knockout"
tiles = 12
moves = ["split", "faces"]
start = [2, 3, 4, 12]
pass-dice = true
one-die = "low-total"
rounds = 3
"""
WANTED = Rules(tiles=12, moves="split,faces", start="2-4,12", pass_dice=True, one_die="low-total", rounds=3)


@pytest.fixture
def rules(shutbox, tmp_path):
    def run(data, *flags):
        (tmp_path / "ours.toml").write_bytes(data if isinstance(data, bytes) else data.encode())
        return shutbox(["rules", "--rules", tmp_path / "ours.toml", *flags])

    return run


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"])
def test_a_file_as_editors_save_it(rules, encoding):
    data = CLEAN.replace("\n", "\r\n").encode(encoding)
    assert json_of(rules(data, "--json")) == WANTED.options()
    assert "Shut the Box: Zoë's rules\n" in rules(data).stdout


@pytest.mark.parametrize(
    ("clean", "typed"),
    [
        ("tiles = 12", 'TILES = "12"'),
        ("tiles = 12", "tiles = 12\nTiles = 12.0"),
        ("pass-dice = true", 'Pass_Dice = "yes"'),
        ("pass-dice = true", "pass dice = TRUE  # Gran insists"),
        ('["split", "faces"]', '"Faces, SPLIT"'),
        ('["split", "faces"]', "[split, faces]"),
        ('["split", "faces"]', "split, faces"),
        ('["split", "faces"]', '[\n  "split",\n  "faces",\n]'),
        ("[2, 3, 4, 12]", "2-4,12"),
        ('"low-total"', "“Low_Total”"),
        ('"Zoë\'s rules"', "Zoë's rules"),
        ('["split", "faces"]', "split and faces"),
        ('"low-total"', "Total 6 or less"),
        ('"knockout"', '"KnockOut"'),
    ],
)
def test_a_file_as_people_type_it(rules, clean, typed):
    assert json_of(rules(CLEAN.replace(clean, typed), "--json")) == WANTED.options()


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        ("tiles = 9\ntils = 9", "line 2: 'tils' is not an option. Did you mean tiles?"),
        ('nme = "x"', "Did you mean name?"),
        ('scoring = "digit"', "line 1: scoring: 'digit' is unknown. Did you mean digits?"),
        ('preset = "clasic"', "Did you mean classic?"),
        ("max-tiles = 2\nmax_tiles = 3", "line 2: max-tiles is given twice"),
        ("tiles = 9\ntiles = 10", "'tiles' twice, again on line 2"),
        ("rounds = 2\nknockout = 9", "rounds and knockout do not go together"),
        ("pass-dice = maybe", "neither yes nor no"),
        ("knockout = 1,000", "whole number"),
        ("tiles = true", "6 to 12"),
        ("tiles = 9.5", "6 to 12"),
        ("name = Room #4", "line 1"),
        ("tiles: 9", "line 1"),
        ('\nname = "open', "line 2"),
        ('name = "a\\u001b[2J"', "control character"),
        ("name = [1]", "not text"),
        ("[rules]\ntiles = 9", "line 1: 'rules' is a section"),
        ("tiles = " + "9" * 5000, "too long"),
        ("moves = " + "[" * 30_000, "nested too deeply"),
        ("moves = " + "[" * 300 + "]" * 300, "line 1: moves: '[[["),
        ("a." * 30_000 + "a = 1", "nested too deeply"),
        ("#" * 66_000, "64 KB"),
    ],
    ids=lambda value: value[:20],
)
def test_a_bad_file_is_refused_with_its_name_and_the_cause(rules, data, cause):
    result = rules(data)
    assert (result.exit_code, result.stdout) == (2, "")
    assert "ours.toml" in result.stderr
    assert cause in result.stderr
    assert len(result.stderr.splitlines()) <= 2


def test_a_missing_file(shutbox):
    assert "nowhere.toml cannot be read" in shutbox("odds --rules nowhere.toml").stderr


def test_flags_override_a_file(rules):
    assert json_of(rules(CLEAN, "--until", "50", "--json")) == WANTED.with_options({"until": 50}).options()


def test_a_name_is_shown_as_it_was_written(rules):
    assert "Our\xa0👩\u200d🎨" in rules('name = "Our\xa0👩\u200d🎨"').stdout


@pytest.mark.parametrize("written", ["{}", "\u201c{}\u201d", "\u2018{}\u2019", '\xa0"{}"'])
def test_mending_a_line_keeps_the_apostrophe_in_a_name(rules, written):
    name = "Zoë\u2019s rules"
    assert name in rules(f"name = {written.format(name)}").stdout


def test_a_file_cannot_pass_for_a_preset(rules):
    assert "Classic (11 tiles)" in rules('name = "Classic"\ntiles = 11').stdout


@given(rule_sets())
def test_any_rules_read_back_the_same(tmp_path, rules):
    name = '"Zoë" \\ 李\xa0👩\u200d🎨 # [/'
    (tmp_path / "a.toml").write_text(rules_to_toml(rules, name), encoding="utf-8")
    assert read_rules(tmp_path / "a.toml", preset) == Named(name, rules)


def test_the_toml_command_reads_back_the_same(rules):
    written = rules(CLEAN, "--toml").stdout
    assert rules(written, "--toml").stdout == written
    assert json_of(rules(written, "--json")) == WANTED.options()


def test_saved_rules_stand_beside_the_presets_everywhere(shutbox, rules, home):
    name = "../Gran's 李"
    Rulebook(print).save(name, Rules(start=[9]))
    assert [path.parent for path in home.parent.rglob("*.toml")] == [home / "rules"]
    assert name in shutbox(["play", "--rules", name.upper(), "--real-dice"], "1 1").stdout
    for command in ("rules --list", "rules --start 9", "history", "stats", "review", "odds --start 9"):
        assert name in shutbox(command).stdout
    assert json_of(shutbox("compare --json"))["rules"][len(PRESETS)]["name"] == name
    assert json_of(rules(f'preset = "{name}"', "--json"))["start"] == [9]


def test_a_saved_name_cannot_hide_a_file():
    with pytest.raises(ShutboxError, match="taken for a file"):
        Rulebook(print).save("ours.TOML", Rules())


def test_names_that_share_a_file_name_stay_apart_and_a_broken_file_spoils_nothing(shutbox, home):
    book = Rulebook(print)
    book.save("李", Rules(tiles=6))
    book.save("王", Rules(tiles=7))
    book.save("李", Rules(tiles=8))
    (home / "rules/broken.toml").write_text("tiles = 99")
    result = shutbox("rules --list --json")
    assert {row["name"]: row["rules"]["tiles"] for row in json_of(result)["presets"][len(PRESETS) :]} == {
        "李": 8,
        "王": 7,
    }
    assert "broken.toml, line 1" in result.stderr


@pytest.mark.parametrize("copy", ["rules-gran (copy)", "rules-gran - Copy", "Copy of rules-gran", "rules-gran-2", "a"])
def test_the_file_that_was_saved_wins_over_a_copy(shutbox, home, copy):
    Rulebook(print).save("Gran", Rules(tiles=7))
    (home / f"rules/{copy}.toml").write_text('name = "Gran"\ntiles = 8', encoding="utf-8")
    result = shutbox("rules --rules gran --json")
    assert json_of(result)["tiles"] == 7
    assert f"{copy}.toml" in result.stderr


def write_saved(home, **files):
    (home / "rules").mkdir(parents=True, exist_ok=True)
    for name, text in files.items():
        (home / f"rules/{name}.toml").write_text(text, encoding="utf-8")


def test_saved_rules_build_on_other_saved_rules(shutbox, home):
    write_saved(home, a='preset = "Gran"\nrounds = 2', gran='preset = "z"\ntiles = 7', z="pass-dice = true")
    result = shutbox("rules --rules a --json")
    assert (json_of(result), result.stderr) == (Rules(tiles=7, rounds=2, pass_dice=True).options(), "")


def test_saved_rules_that_build_on_each_other_are_left_out(shutbox, home):
    write_saved(home, a='preset = "b"', b='preset = "a"', c="tiles = 7")
    result = shutbox("rules --rules c --json")
    assert (json_of(result)["tiles"], result.stderr.count("builds on itself")) == (7, 2)


def test_side_files_are_ignored(shutbox, home):
    write_saved(home, **{"._x": "\0\5\26\7", ".#x": "ann@laptop"})
    assert shutbox("rules --list").stderr == ""


def test_rules_removed_from_outside_can_still_be_deleted(home):
    book = Rulebook(print)
    book.save("Gran", Rules(tiles=7))
    assert book.has_own("Gran")
    (home / "rules/rules-gran.toml").unlink()
    book.delete("Gran")
    assert not book.has_own("Gran")


def test_rules_renamed_from_outside_are_replaced_in_their_new_file(home):
    book = Rulebook(print)
    book.save("Gran", Rules(tiles=7))
    assert book.has_own("Gran")
    (home / "rules/rules-gran.toml").rename(home / "rules/ours.toml")
    book.save("Gran", Rules(tiles=8))
    assert [path.name for path in (home / "rules").iterdir()] == ["ours.toml"]


def test_saved_rules_keep_their_place_before_a_newer_preset():
    book = Rulebook(pytest.fail)
    book.save("Ten tiles", Rules(tiles=10, rounds=3))
    assert book.find("Ten tiles").rules == Rules(tiles=10, rounds=3)
    assert book.named(Rules(tiles=10)).title == "Classic (10 tiles)"
    book.delete("Ten tiles")
    book.save("Gran's box", Rules(tiles=10))
    assert book.named(Rules(tiles=10)).title == "Gran's box"
