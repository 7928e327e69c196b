import sqlite3
import subprocess
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from shutbox import Rules
from shutbox.engine.record import Player, Record
from shutbox.play.controller import Controller
from shutbox.play.plan import Plan
from tests.saved import NINE, SHUT, first_moves, json_of, play, sitting
from tests.storage.files import SHUTBOX

PLAY = "play Ann --seed 1 --plain"


def lines_for_seed_1(rules=None):
    return first_moves(Controller(Record(rules or Rules(), (Player("Ann"),), seed=1)))


def run_play(*flags, lines, **options):
    text = "".join(f"{line}\n" for line in lines)
    return subprocess.run([*SHUTBOX, *PLAY.split(), *flags], input=text, capture_output=True, text=True, **options)


def test_killed_after_each_action_nothing_shown_is_lost(shutbox):
    lines = lines_for_seed_1()
    for done, line in enumerate(lines, start=1):
        command = PLAY.split() if done == 1 else ["resume"]
        with subprocess.Popen([*SHUTBOX, *command], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as game:
            next(shown for shown in game.stdout if shown.endswith(":\n"))
            print(line, file=game.stdin, flush=True)
            assert game.stdout.readline().startswith(("Ann rolls", "Ann shuts"))
            game.kill()
        assert len(json_of(shutbox("export"))["actions"]) == done
    shutbox(PLAY, *lines)
    assert json_of(shutbox("export 1")) == json_of(shutbox("export 2"))


def test_several_games_at_once_on_a_new_database(shutbox):
    lines = lines_for_seed_1(Rules(rounds=8))
    with ThreadPoolExecutor(5) as pool:
        results = list(pool.map(lambda _: run_play("--rounds", "8", lines=lines), range(5)))
    assert [result.stderr for result in results] == [""] * 5
    assert [len(json_of(shutbox(f"export {game}"))["actions"]) for game in range(1, 6)] == [len(lines)] * 5
    assert json_of(shutbox("stats --json"))["stats"][0]["boxes"] == 40


def test_a_game_resumed_twice_goes_on_as_two(shutbox):
    play("35", rules=Rules())
    warnings = []
    first, second = (sitting(warn=warnings.append).resume() for _ in range(2))
    first.play(first.game.legal_moves[0])
    second.play(second.game.legal_moves[1])
    first_moves(first), first_moves(second)
    assert len(warnings) == 1
    assert [json_of(shutbox(f"export {game}"))["actions"][1] for game in (1, 2)] == [{"shut": [8]}, {"shut": [1, 7]}]
    assert [json_of(shutbox(f"review {game} --json"))["finished"] for game in (1, 2)] == [True, True]
    assert [(row["kept_apart"], row["games"]) for row in json_of(shutbox("stats --json"))["stats"]] == [
        (False, 1),
        (True, 1),
    ]


@pytest.mark.parametrize("room", [0, 120_000])
def test_a_full_disk_warns_once_and_the_game_goes_on(shutbox, room):
    resource = pytest.importorskip("resource")
    play(NINE)
    result = run_play(
        "--rounds",
        "5",
        lines=lines_for_seed_1(Rules(rounds=5)),
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (room, room)),
    )
    assert (result.returncode, result.stderr.count("Warning"), "in 5 rounds" in result.stdout) == (0, 1, True)
    assert json_of(shutbox("review 1 --json"))["finished"]


def test_a_folder_that_cannot_be_written_warns_once(shutbox, home):
    home.write_text("a file in the way")
    result = shutbox(PLAY, *lines_for_seed_1())
    assert (result.exit_code, result.stderr.count("Warning"), "Ann scored" in result.stdout) == (0, 1, True)
    assert "Saved" not in shutbox(PLAY, "").stdout


def test_saving_catches_up_once_the_disk_is_back(shutbox, home):
    home.write_text("a file in the way")
    session = sitting(Plan(seed=1)).start()
    first_moves(session, most=3)
    home.unlink()
    first_moves(session, most=1)
    assert len(json_of(shutbox("export"))["actions"]) == 4


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: b"not a database" * 99,
        lambda data: data[:5000],
        lambda data: data[:4096] + b"\xff" * 60_000,
        lambda data: data[:47] + b"\x09" + data[48:],
    ],
    ids=["other", "cut off", "overwritten", "header"],
)
def test_a_damaged_database_is_set_aside_whole(shutbox, home, damage):
    for number in (1, 2):
        play(NINE)
        damaged = damage((home / "games.db").read_bytes())
        (home / "games.db").write_bytes(damaged)
        assert f"games.damaged-{number}.db" in shutbox(PLAY, "").stderr
        assert (home / f"games.damaged-{number}.db").read_bytes() == damaged
        assert len(json_of(shutbox("history --json"))["games"]) == 1


def test_a_garbled_entry_is_reported_and_left(shutbox, home):
    play(NINE)
    with closing(sqlite3.connect(home / "games.db")) as db, db:
        db.execute("UPDATE actions SET action = '{'")
    result = shutbox("export")
    assert (result.exit_code, "damaged" in result.stderr) == (1, True)
    assert len(json_of(shutbox("history --json"))["games"]) == 1


def test_a_newer_database_is_refused_and_untouched(shutbox, home):
    play(SHUT)
    with closing(sqlite3.connect(home / "games.db")) as db:
        db.execute("PRAGMA user_version = 99")
    before = {path.name: path.read_bytes() for path in home.iterdir()}
    for command in ("history", "stats", "resume", "export", "review", "delete 1 --yes"):
        result = shutbox(command)
        assert (result.exit_code, "newer shutbox" in result.stderr) == (1, True)
    assert shutbox(PLAY, *lines_for_seed_1()).stderr.count("newer shutbox") == 1
    assert {path.name: path.read_bytes() for path in home.iterdir()} == before


def test_reading_creates_nothing(shutbox, home):
    assert json_of(shutbox("history --json")) == {"games": []}
    assert [shutbox(command).exit_code for command in ("stats", "resume", "export", "review 99999999999999999999")] == [
        0,
        2,
        2,
        2,
    ]
    assert not home.exists()
