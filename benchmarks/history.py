"""A long history against an empty one, its upgrade, and the end of a long game against its start."""

import json
import os
import shutil
import statistics
import subprocess
import tempfile
import time
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from random import Random

from benchmarks.measure import interleaved, report, seconds
from benchmarks.table import PLAY, first_frame, isolated
from shutbox import Rules, preset
from shutbox.engine.names import name_key
from shutbox.engine.presets import SKILLS
from shutbox.engine.record import Player, Record, finished_turns, scores_of
from shutbox.people.enrolment import add_people
from shutbox.play.controller import Controller
from shutbox.play.plan import Plan
from shutbox.play.saving import SaveState, save
from shutbox.storage.connection import connect
from shutbox.storage.database import Database
from shutbox.storage.migrations import migrate
from shutbox.storage.record_file import action_to_json, rules_key
from tests.play.controllers import CHILD
from tests.progress.classroom import CLASS, play_as_a_child
from tests.saved import first_moves, sitting
from tests.terminal import SHUTBOX

GAMES = 10_000
PEOPLE = ["Ann", "Bob", "Zoë", *(f"Pupil {number}" for number in range(37))]
TABLES = [(1, "classic"), (2, "classic"), (3, "kids"), (1, "full-house")]
GAMES_A_NIGHT = 20


def at(home, measure):
    def measure_there():
        os.environ["SHUTBOX_HOME"] = str(home)
        return measure()

    return measure_there


def write_old_history(home, games, version):
    """200 games over and over, between people drawn by lot, as an earlier release left them: with nothing graded."""
    played = []
    for seed in range(200):
        seats, rules = TABLES[seed % len(TABLES)]
        played.append(Controller(Record(preset(rules), tuple(map(Player, PEOPLE[:seats])), seed=seed)))
        first_moves(played[-1])
    home.mkdir()
    with closing(connect(home / "games.db", "mode=rwc")) as db:
        db.execute("PRAGMA journal_mode = WAL")
        with db:
            db.execute("BEGIN")
            migrate(db, 0, 1)
            for number in range(1, games + 1):
                days_ago = (games - number) // GAMES_A_NIGHT + 1
                add_in_format_1(db, number, played[number % len(played)], time.time() - days_ago * 86400)
            migrate(db, 1, version)


def add_in_format_1(db, number, controller, moment):
    record, game, rules = controller.record, controller.game, rules_key(controller.record.rules)
    names = Random(number).sample(PEOPLE, len(game.players))
    players, winners = json.dumps([{"name": name} for name in names]), game.outcome.winners
    db.execute(
        "INSERT INTO games VALUES (?, '2026-01-01T12:00:00', ?, 0, ?, ?, ?, 0, 0, NULL, 0, 0, 1, ?, ?, 0)",
        (number, moment, rules, players, str(record.seed), json.dumps(game.totals), json.dumps(winners)),
    )
    actions = [(number, at, json.dumps(action_to_json(step.action))) for at, step in enumerate(controller.steps)]
    db.executemany("INSERT INTO actions VALUES (?, ?, ?)", actions)
    for seat, name in enumerate(names):
        scores = json.dumps(scores_of(seat, finished_turns(controller.steps)))
        result = (name_key(name), rules, number, name, len(game.players) == 1, seat in winners, scores)
        db.execute("INSERT INTO results VALUES (?, ?, ?, ?, ?, 1, NULL, 1, ?, ?, NULL)", result)


def enrol_classes():
    """Ten classes of 30, whose pupils it returns."""
    database, pupils = Database(print), [f"Pupil {number}" for number in range(300)]
    for year in range(10):
        add_people(database, pupils[30 * year : 30 * year + 30], class_name=f"Year {year}", skill="adding")
    database.close()
    return pupils


def fill_with_classes():
    """Every pupil practises every skill in turn."""
    pupils, skills = enrol_classes(), list(SKILLS.values())
    sessions = [
        play_as_a_child(Controller(Record(skills[seed % 5].rules, (CHILD,), seed=seed)), slips=0.25, seed=seed)
        for seed in range(199)
    ]

    def save_all(db):
        for number in range(GAMES):
            game, child = sessions[number % len(sessions)], Player(pupils[number % len(pupils)], practice=True)
            save(
                db, SaveState(), replace(game.record, players=(child,)), game.steps, game.game, game.practice_log.events
            )

    database = Database(print)
    database.write(save_all)
    database.close()


def fill_with_practice():
    """Every game is one of 28 children's practice, and a fifth of them are from before practice was logged."""
    sessions = []
    for seed in range(200):
        rules = preset(("classic", "add-or-subtract", "multiply")[seed % 3])
        child = Player(CLASS[seed % len(CLASS)], practice=True)
        sessions.append(play_as_a_child(Controller(Record(rules, (child,), seed=seed)), slips=0.25, seed=seed))

    def save_all(db):
        for game in sessions:
            save(db, SaveState(), game.record, game.steps, game.game, game.practice_log.events)

    def forget_the_first_fifth(db):
        db.execute("DELETE FROM practice_events WHERE game <= ?", (GAMES // 5,))
        db.execute("UPDATE games SET logs_practice = 0 WHERE id <= ?", (GAMES // 5,))

    database = Database(print)
    for _ in range(GAMES // len(sessions)):
        database.write(save_all)
    database.write(forget_the_first_fifth)
    database.close()


def action_times(rules):
    host = sitting(Plan(rules, (Player("Ann"),), seed=1))
    session, times = host.start(), []
    while not session.game.outcome:
        times.append(seconds(lambda: first_moves(session, most=1)))
    host.database.close()
    return times


def run(*arguments):
    return seconds(lambda: subprocess.run([SHUTBOX, *arguments], check=True, capture_output=True))


def stats_after_a_game():
    moves = first_moves(Controller(Record(Rules(), (Player("Ann"),), seed=1)))
    lines = "".join(f"{line}\n" for line in moves).encode()
    subprocess.run([SHUTBOX, "play", "Ann", "--seed", "1"], input=lines, check=True, capture_output=True)
    return run("stats")


def rename_and_back():
    return run("people", "rename", "Ann", "Anna") + run("people", "rename", "Anna", "Ann")


def upgrades(folder):
    """The first command after an upgrade of the program, which also grades everybody's recent games."""
    for version in (1, 9):
        times = {}
        for games in (GAMES // 10, GAMES):
            write_old_history(folder / f"{games}-{version}", games, version)
            times[games] = at(folder / f"{games}-{version}", lambda: run("people"))()
        report(f"upgrade of format {version}: 10,000 / 1,000", times[GAMES], times[GAMES // 10], 10)
    (folder / f"{GAMES}-9").rename(folder / "full")


def long_history(folder):
    def first_stats():
        shutil.rmtree(folder / "fresh", ignore_errors=True)
        return at(shutil.copytree(folder / "full", folder / "fresh"), lambda: run("stats"))()

    medians = interleaved({"empty": at(folder / "empty", lambda: run("stats")), "full": first_stats}, runs=11)
    report("10,000 games: the first stats", medians["full"], medians["empty"], 3)
    measures = {
        "history": (lambda: run("history"), 3),
        "stats": (lambda: run("stats"), 3),
        "progress": (lambda: run("progress"), 3),
        "standings": (lambda: run("standings"), 3),
        "nights": (lambda: run("nights"), 3),
        "people": (lambda: run("people"), 3),
        "first frame, table": (lambda: first_frame(PLAY, b"Quit"), 1.2),
        "first frame, home": (lambda: first_frame((SHUTBOX,), b"Quit"), 1.2),
        "saving an action": (lambda: statistics.median(action_times(Rules())), 1.2),
        "stats after a new game": (stats_after_a_game, 3),
        "people rename": (rename_and_back, 3),  # By now Ann has played in the empty history too.
    }
    for what, (measure, target) in measures.items():
        medians = interleaved({home: at(folder / home, measure) for home in ("empty", "full")}, runs=21)
        report(f"10,000 games: {what}", medians["full"], medians["empty"], target)


def long_practice(folder):
    at(folder / "practice", fill_with_practice)()
    medians = interleaved({home: at(folder / home, lambda: run("progress")) for home in ("empty", "practice")}, runs=21)
    report("10,000 practice games: progress", medians["practice"], medians["empty"], 3)


def school(folder):
    at(folder / "school", fill_with_classes)()
    at(folder / "new school", enrol_classes)()
    homes = ("new school", "school")
    medians = interleaved(
        {home: at(folder / home, lambda: run("progress", "--class", "Year 3")) for home in homes}, runs=21
    )
    report("10 classes of 30, 10,000 games: progress --class", medians["school"], medians["new school"], 3)


def long_game(folder):
    early, late = (at(folder / "long", lambda: sitting(Plan(Rules(rounds=1000), seed=1)).start())() for _ in range(2))
    while late.game.round < 900:
        first_moves(late, most=1)
    actions_in = {game: lambda game=game: seconds(lambda: first_moves(game, most=1)) for game in (early, late)}
    medians = interleaved(actions_in, runs=900)
    assert not late.game.outcome
    report("1,000 rounds: late / early action", medians[late], medians[early], 1.2)
    for actions in (800, 8000):
        session = at(folder / str(actions), lambda: sitting(Plan(Rules(rounds=1000), seed=1)).start())()
        assert len(first_moves(session, most=actions)) == actions
    resumes = {n: at(folder / str(n), lambda: seconds(sitting().resume)) for n in (800, 8000)}
    medians = interleaved(resumes, runs=9)
    report("resume per action, 8,000 / 800", medians[8000] / 8000, medians[800] / 800, 1.2)


def main():
    with tempfile.TemporaryDirectory() as folder:
        upgrades(Path(folder))
        long_history(Path(folder))
        long_practice(Path(folder))
        school(Path(folder))
        long_game(Path(folder))


if __name__ == "__main__":
    isolated(main)
