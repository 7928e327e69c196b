"""`backup` and `restore`. A backup that says "Wrote" can be restored, and never replaces a much better one."""

import errno
import os
import shutil
import stat
import sys
from pathlib import Path
from zipfile import ZipFile

import pytest

from shutbox.engine.errors import ShutboxError
from shutbox.play.plan import Plan
from shutbox.storage import backup_file
from shutbox.storage.windows import window_open_on
from tests.games import actions
from tests.saved import NINE, QUICK, SHUT, json_of, play, sitting
from tests.storage.files import FIXTURES, contents, copy_fixture, sql

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="Windows has no modes, and no lock on a folder")


@pytest.fixture(autouse=True)
def in_scratch_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def history(shutbox):
    return json_of(shutbox("history --json"))["games"]


def save_rules(home, name):
    (home / "rules").mkdir(exist_ok=True)
    (home / f"rules/{name}.toml").write_text("tiles = 10")


@pytest.fixture
def backed_up(shutbox, home):
    """The backup of three games and one set of rules."""
    play(SHUT), play(NINE), play(SHUT)
    save_rules(home, "ours")
    assert shutbox("backup all.zip").stdout == "Wrote all.zip.\n"
    return Path("all.zip")


def test_a_backup_made_in_mid_game_comes_back_whole_and_what_it_replaces_is_kept(shutbox, home):
    play(SHUT)
    save_rules(home, "ours")
    window = sitting(Plan(QUICK))
    window.start().play(*actions("45"))
    assert shutbox("backup all.zip").exit_code == 0
    then = history(shutbox)
    window.database.close()
    play(NINE)
    save_rules(home, "later")
    now = history(shutbox)

    assert shutbox("restore all.zip --yes").exit_code == 0
    assert (history(shutbox), len(then), [path.name for path in home.glob("rules/*")]) == (then, 2, ["ours.toml"])
    shutbox(["restore", home / "before-restore-1.zip", "--yes"])
    assert (history(shutbox), len(list(home.glob("rules/*")))) == (now, 2)


def wipe_the_header(home):
    with (home / "games.db").open("r+b") as file:
        file.write(bytes(100))


@pytest.mark.parametrize("disaster", [wipe_the_header, shutil.rmtree, lambda home: (home / "games.db").write_text("")])
def test_after_a_disaster_a_backup_fails_and_leaves_both_files_alone(shutbox, home, backed_up, disaster):
    disaster(home)
    before = contents(Path())
    result = shutbox("backup all.zip --force")
    assert (result.exit_code, "No backup was made" in result.stderr, contents(Path())) == (1, True, before)


@pytest.mark.parametrize(("deleted", "exit_code"), [([1], 0), ([1, 2], 1)])
def test_a_backup_never_replaces_one_with_over_twice_its_games(shutbox, backed_up, deleted, exit_code):
    before = backed_up.read_bytes()
    for game in deleted:
        shutbox(f"delete {game} --yes")
    result = shutbox("backup all.zip --force")
    refused = "Delete or rename it" in result.stderr and backed_up.read_bytes() == before
    assert (result.exit_code, refused) == (exit_code, bool(exit_code))


def test_a_backup_with_just_twice_the_games_is_replaced(shutbox):
    play(SHUT), play(SHUT), shutbox("backup all.zip"), shutbox("delete 1 --yes")
    assert shutbox("backup all.zip --force").exit_code == 0


def test_a_log_left_by_a_crash_is_not_played_into_the_restored_games(shutbox, home, backed_up):
    window = sitting(Plan(QUICK))
    window.start().play(*actions(NINE))
    log = (home / "games.db-wal").read_bytes()
    window.database.close()
    (home / "games.db").unlink()
    (home / "games.db-wal").write_bytes(log)
    shutbox("restore all.zip --yes")
    assert (list(home.glob("games.db-*")), len(history(shutbox))) == ([], 3)


@pytest.mark.parametrize("version", [1, 5, 9])
def test_a_bare_database_of_any_release_is_restored_and_leaves_the_rules_alone(shutbox, home, version):
    copy_fixture(version, home)
    expected = history(shutbox)
    play(SHUT)
    save_rules(home, "ours")
    shutbox(["restore", FIXTURES / f"version-{version}.db", "--yes"])
    assert (history(shutbox), (home / "rules/ours.toml").exists()) == (expected, True)


@pytest.mark.parametrize("folder", ["", "all/", "Desktop\\all\\"])
def test_a_backup_that_was_unzipped_and_zipped_again_is_restored(shutbox, home, backed_up, folder):
    with ZipFile(backed_up) as old, ZipFile("again.zip", "w") as new:
        new.mkdir(f"{folder}rules")
        for name in old.namelist():
            new.writestr(f"{folder}{name}", old.read(name))
            new.writestr(f"__MACOSX/{folder}._{name}", b"\0\5\x16\7")
        new.writestr(f"{folder}.DS_Store", "")
    shutil.rmtree(home)
    assert shutbox("restore again.zip --yes").exit_code == 0
    assert (len(history(shutbox)), sorted(contents(home))) == (3, ["games.db", "rules/ours.toml"])


def test_no_flipped_bit_changes_what_a_backup_holds(backed_up):
    data = backed_up.read_bytes()
    whole, refused = backup_file.unpack(data), 0
    for place in [*range(60), *range(60, len(data) - 250, 37), *range(len(data) - 250, len(data))]:
        for bit in range(8):
            flipped = bytearray(data)
            flipped[place] ^= 1 << bit
            try:
                assert backup_file.unpack(bytes(flipped)) == whole, (place, bit)
            except ShutboxError:
                refused += 1
    assert refused > 1000


def from_a_newer_shutbox(path):
    shutil.copy(FIXTURES / "version-5.db", path)
    sql(path, "PRAGMA user_version = 99")


def of_another_program(path):
    path.unlink()
    sql(path, "CREATE TABLE recipes (name)")


def add_a_stranger(path):
    with ZipFile(path, "a") as archive:
        archive.writestr("../elsewhere.toml", "")


@pytest.mark.parametrize(
    ("spoil", "words"),
    [
        (lambda path: path.write_bytes(path.read_bytes()[:500]), "is damaged"),
        (lambda path: path.write_bytes((FIXTURES / "version-5.db").read_bytes()[:3000]), "is damaged"),
        (from_a_newer_shutbox, "newer shutbox"),
        (of_another_program, "not a shutbox backup"),
        (lambda path: path.write_text("Dear Ann"), "not a shutbox backup"),
        (lambda path: path.write_text(""), "not a shutbox backup"),
        (add_a_stranger, "not a shutbox backup"),
        (Path.unlink, "cannot be read"),
    ],
)
def test_a_bad_file_is_refused_and_nothing_changes(shutbox, home, backed_up, spoil, words):
    spoil(backed_up)
    before = contents(home)
    result = shutbox("restore all.zip --yes")
    assert (result.exit_code, words in result.stderr, contents(home)) == (2, True, before)


def test_a_file_that_unpacks_to_too_much_is_refused(shutbox, backed_up, monkeypatch):
    monkeypatch.setattr(backup_file, "_MOST_MEGABYTES", 0.02)
    assert (backed_up.stat().st_size < 20_000, "too large" in shutbox("restore all.zip").stderr) == (True, True)


def test_a_database_from_a_newer_shutbox_is_set_aside_like_any_other(shutbox, home, backed_up):
    sql(home / "games.db", "PRAGMA user_version = 99")
    newer = (home / "games.db").read_bytes()
    assert (shutbox("restore all.zip --yes").exit_code, len(history(shutbox))) == (0, 3)
    with ZipFile(home / "before-restore-1.zip") as kept:
        assert kept.read("games.db") == newer


@pytest.mark.parametrize("command", ["backup all.zip", "restore all.zip", "delete 1", "people remove Ann"])
def test_nothing_is_destroyed_in_a_pipe_without_its_flag(shutbox, backed_up, command):
    before = contents(Path())
    result = shutbox(command, "y")
    flag = "--force" if command.startswith("backup") else "--yes"
    assert (result.exit_code, flag in result.stderr, contents(Path())) == (2, True, before)


@pytest.mark.parametrize("command", ["backup", "progress --csv --out", "rules --toml --out"])
@pytest.mark.parametrize("name", ["games.db", "games.db-wal", "before-restore-1.zip", "rules/../rules/ours.toml"])
def test_no_output_replaces_the_programs_own_data(shutbox, home, backed_up, command, name):
    before = contents(home)
    result = shutbox([*command.split(), home / name, "--force"])
    assert (result.exit_code, "keeps its own data" in result.stderr, contents(home)) == (2, True, before)


@pytest.mark.parametrize("name", ["keys.toml", "rules"])
def test_no_output_takes_a_name_that_the_program_will_look_for(shutbox, home, name):
    shutbox("people add Ann")
    assert ("keeps its own data" in shutbox(["backup", home / name]).stderr, (home / name).exists()) == (True, False)


@posix_only
def test_no_output_reaches_the_games_through_a_link(shutbox, home, backed_up):
    Path("marks.csv").symlink_to(home / "games.db")
    assert (shutbox("progress --csv --out marks.csv --force").exit_code, len(history(shutbox))) == (2, 3)


@pytest.mark.parametrize("command", ["backup all.zip --force", "restore all.zip --yes"])
def test_a_full_disk_is_a_failure_that_changes_nothing(shutbox, backed_up, monkeypatch, command):
    def fill_up(handle):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    before = contents(Path())
    monkeypatch.setattr(os, "fsync", fill_up)
    result = shutbox(command)
    assert (result.exit_code, os.strerror(errno.ENOSPC) in result.stderr, contents(Path())) == (1, True, before)


@posix_only
@pytest.mark.parametrize(
    ("command", "name"), [("backup all.zip --force", "all.zip"), ("restore all.zip --yes", "home/games.db")]
)
def test_a_file_is_synced_before_it_takes_its_name_and_its_folder_after(shutbox, backed_up, monkeypatch, command, name):
    path, synced = Path(name), []
    monkeypatch.setattr(os, "fsync", lambda handle: synced.append((os.fstat(handle).st_ino, path.stat().st_ino)))
    with path.open("rb") as old:  # So that no new file can take its number.
        shutbox(command)
        was, now = os.fstat(old.fileno()).st_ino, path.stat().st_ino
    assert {(now, was), (path.parent.stat().st_ino, now)} <= set(synced)


@posix_only
def test_modes_are_kept_and_a_new_data_folder_is_private(shutbox, home, backed_up):
    for path in (home / "games.db", backed_up):
        path.chmod(0o600)
    shutbox("backup all.zip --force"), shutbox("restore all.zip --yes")
    paths = (home, home / "games.db", backed_up, home / "before-restore-1.zip")
    assert [stat.S_IMODE(path.stat().st_mode) for path in paths] == [0o700, 0o600, 0o600, 0o600]


def test_a_window_that_has_saved_stops_a_restore(shutbox, backed_up):
    window = sitting(Plan(QUICK))
    window.start().play(*actions(NINE))
    assert "another shutbox window" in shutbox("restore all.zip --yes").stderr
    window.database.close()
    assert len(history(shutbox)) == 4


@posix_only
def test_a_window_that_has_only_looked_stops_a_restore(shutbox, home, backed_up, monkeypatch):
    with window_open_on(home), monkeypatch.context() as another_program:
        another_program.setattr("shutbox.storage.windows._own_handles", [])
        assert "another shutbox window" in shutbox("restore all.zip --yes").stderr
