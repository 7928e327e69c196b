"""A real SIGKILL at any moment leaves all of a change or none of it, once the next command has started."""

import subprocess
import sys
from pathlib import Path

import pytest

from shutbox.storage.backup_file import read_contents
from tests.saved import NINE, SHUT, json_of, play
from tests.storage.files import contents, copy_fixture, dump, files_with

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="Windows has no fork and no SIGKILL")


@pytest.fixture
def home(home, tmp_path, monkeypatch):
    (tmp_path / "start/temporary").mkdir(parents=True)
    monkeypatch.setenv("SHUTBOX_HOME", str(tmp_path / "start/home"))
    return tmp_path / "start/home"


@pytest.fixture
def after_each_kill(shutbox, home, monkeypatch):
    """What `look` finds in each folder that a kill has left, from the first moment to a run that was not killed."""

    def run(command, look):
        program = [sys.executable, "-m", "tests.storage.killing", home.parent, *command.split()]
        subprocess.run(program, check=True, capture_output=True, cwd=Path(__file__).parents[2])
        found = []
        for folder in sorted(home.parents[1].glob("start-*"), key=lambda path: int(path.name.split("-")[1])):
            monkeypatch.setenv("SHUTBOX_HOME", str(folder / "home"))
            result = shutbox("people --json")
            assert (result.exit_code, result.stderr) == (0, ""), folder
            assert [path.name for place in ("home/.*", "temporary/*") for path in folder.glob(place)] == [], folder
            found.append(look(folder / "home"))
        assert len(found) > 2
        return found

    return run


@pytest.fixture
def family(home):
    play(SHUT, "Maimie"), play(NINE, "Mia"), play(f"{NINE} {SHUT}", "Maimie", "Dad")
    (home / "rules").mkdir()
    for name in ("ours", "theirs"):
        (home / f"rules/{name}.toml").write_text("tiles = 10")


def data(home):
    return dump(home / "games.db"), *sorted((name, text) for name, text in contents(home).items() if ".toml" in name)


def test_an_upgrade(shutbox, home, after_each_kill):
    def look(home):
        reports = tuple(shutbox(f"{report} --json").stdout for report in ("stats", "history", "progress"))
        return reports, dump(home / "games.version-5.db")

    old = dump(copy_fixture(5, home))
    found = after_each_kill("history", look)
    assert set(found) == {(found[-1][0], old)}


@pytest.mark.parametrize("command", ["people rename Maimie Maisie", "people rename Maimie Mia --merge"])
def test_a_rename_or_a_merge(home, family, after_each_kill, command):
    before, found = data(home), after_each_kill(command, data)
    assert (set(found), "Maimie" in found[-1][0]) == ({before, found[-1]}, False)


def test_a_removal(shutbox, home, family, after_each_kill):
    def look(home):
        return data(home), tuple(files_with("Maimie", home))

    shutbox(["restore", home / "games.db", "--yes"])
    (home / "games.version-9.db").write_bytes((home / "games.db").read_bytes())
    before, found = look(home), after_each_kill("people remove Maimie --yes", look)
    assert (set(found), len(before[1]), found[-1][1]) == ({before, found[-1]}, 3, ())


def test_a_removal_of_several(home, family, after_each_kill):
    before, found = data(home), after_each_kill("people remove Maimie Dad --yes", data)
    assert (set(found), "Dad" in found[-1][0], "Maimie" in found[-1][0]) == ({before, found[-1]}, False, False)


def test_a_backup(shutbox, home, family, after_each_kill):
    def look(home):
        backup = home.parent / "all.zip"
        games = read_contents(backup).database["games.db"]
        assert shutbox(["backup", backup, "--force"]).exit_code == 0
        assert list(home.parent.glob(".*")) == []  # The next backup has cleared up.
        return b"Newcomer" in games, data(home)

    shutbox(["backup", home.parent / "all.zip"])
    play(SHUT, "Newcomer")
    before = data(home)
    assert set(after_each_kill("backup all.zip --force", look)) == {(False, before), (True, before)}


def test_a_restore(shutbox, home, family, after_each_kill):
    def look(home):
        rules = tuple(sorted(name for name in contents(home) if ".toml" in name))
        return len(json_of(shutbox("history --json"))["games"]), rules, (home / "before-restore-1.zip").exists()

    shutbox(["backup", home.parent / "all.zip"])
    play(SHUT)
    for name in ("ours", "theirs"):
        (home / f"rules/{name}.toml").rename(home / f"rules/new-{name}.toml")
    old, restored = ("rules/new-ours.toml", "rules/new-theirs.toml"), ("rules/ours.toml", "rules/theirs.toml")
    assert set(after_each_kill("restore all.zip --yes", look)) == {(4, old, False), (3, restored, True)}
