import codecs

import pytest

from tests.saved import json_of


@pytest.fixture(autouse=True)
def in_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def test_csv_has_a_byte_order_mark_in_a_file_only(shutbox, tmp_path):
    (tmp_path / "a.toml").write_text('name = "Zoë"\ntiles = 6', encoding="utf-8")
    printed = shutbox("compare a.toml --csv").stdout_bytes
    assert shutbox("compare a.toml --csv --out a.csv").stdout == "Wrote a.csv.\n"
    assert (tmp_path / "a.csv").read_bytes() == codecs.BOM_UTF8 + printed
    assert (printed[:5], "Zoë".encode() in printed) == (b"name,", True)


def test_a_file_is_replaced_only_by_force(shutbox, tmp_path):
    shutbox("rules --tiles 10 --toml --out a.toml")
    assert "--force" in shutbox("rules --toml --out a.toml").stderr
    assert (tmp_path / "a.toml").read_bytes() == shutbox("rules --tiles 10 --toml").stdout_bytes
    shutbox("rules --tiles 11 --toml --out a.toml --force")
    assert json_of(shutbox("rules --rules a.toml --json"))["tiles"] == 11


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("rules --out a", "goes with --toml"),
        ("compare --json --out a", "goes with --csv"),
        ("compare --json --csv --out a", "does not go with"),
        ("rules --toml --out missing/a", "Cannot write"),
        ("rules --toml --out . --force", "folder"),
        ("compare *.toml", "*.toml"),
    ],
)
def test_a_mistake_writes_nothing(shutbox, tmp_path, command, cause):
    result = shutbox(command)
    assert (result.exit_code, cause in result.stderr, list(tmp_path.iterdir())) == (2, True, [])


def test_a_tilde_is_the_home_folder(shutbox, tmp_path, monkeypatch):
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(tmp_path))
    shutbox("rules --toml --out ~/a.toml")
    assert (tmp_path / "a.toml").exists()


@pytest.mark.parametrize(("word", "names"), [("*.toml", ["[a]", "a", "b"]), ("[a].toml", ["[a]"])])
def test_compare_expands_a_pattern_that_is_no_files_name(shutbox, tmp_path, word, names):
    for name in ("b", "a", "[a]"):
        (tmp_path / f"{name}.toml").write_bytes(b"tiles = 6")
    assert [row["name"] for row in json_of(shutbox(["compare", word, "--json"]))["rules"]] == names
