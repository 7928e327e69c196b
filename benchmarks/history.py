"""A long history against an empty one, and the end of a long game against its start.

The first `stats` after a new game loads the solver to find the points lost, which adds about 0.1 s with any history.
"""

import os
import statistics
import subprocess
import tempfile
from pathlib import Path

from benchmarks.measure import interleaved, report, seconds
from benchmarks.table import PLAY, first_frame, isolated
from shutbox import Rules, preset
from shutbox.engine.record import Player, Record
from shutbox.play.controller import Controller
from shutbox.play.plan import Plan
from shutbox.play.saving import SaveState, save
from shutbox.storage.database import Database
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


def fill():
    """Saves 200 different games over and over, through the code that saves real ones."""
    sessions = []
    for seed in range(200):
        seats, rules = TABLES[seed % len(TABLES)]
        names = [PEOPLE[(seed // len(TABLES) + seat) % len(PEOPLE)] for seat in range(seats)]
        sessions.append(Controller(Record(preset(rules), tuple(map(Player, names)), seed=seed)))
        first_moves(sessions[-1])
    database = Database(print)
    for _ in range(GAMES // len(sessions)):
        database.write(lambda db: [save(db, SaveState(), game.record, game.steps, game.game) for game in sessions])

    def spread_over_past_nights(db):
        days_ago = f"(({GAMES} - id) / {GAMES_A_NIGHT} + 1)"
        db.execute(f"UPDATE games SET played = played - {days_ago} * 86400")
        db.execute(f"UPDATE games SET night = {GAMES} - {days_ago} WHERE night IS NOT NULL")
        db.execute(f"UPDATE tonight SET night = {GAMES}")

    database.write(spread_over_past_nights)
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
    """The new game's points lost are still to be worked out, so this run needs the solver."""
    action_times(Rules())
    return run("stats")


def rename_and_back():
    return run("people", "rename", "Ann", "Anna") + run("people", "rename", "Anna", "Ann")


def long_history(folder):
    at(folder / "full", fill)()
    # Only one run can be the first, so this is a single measurement. It reviews everyone's recent games.
    no_games = statistics.median(at(folder / "empty", lambda: run("stats"))() for _ in range(5))
    report("10,000 games: the first stats ever", at(folder / "full", lambda: run("stats"))(), no_games, 2)
    measures = {
        "history": (lambda: run("history"), 2),
        "stats": (lambda: run("stats"), 2),
        "progress": (lambda: run("progress"), 2),
        "standings": (lambda: run("standings"), 2),
        "nights": (lambda: run("nights"), 2),
        "people": (lambda: run("people"), 2),
        "first frame, table": (lambda: first_frame(PLAY, b"Quit"), 1.2),
        "first frame, home": (lambda: first_frame((SHUTBOX,), b"Quit"), 1.2),
        "saving an action": (lambda: statistics.median(action_times(Rules())), 1.2),
        "stats after a new game": (stats_after_a_game, 2),
        "people rename": (rename_and_back, 3),  # By now Ann has played in the empty history too.
    }
    for what, (measure, target) in measures.items():
        medians = interleaved({home: at(folder / home, measure) for home in ("empty", "full")}, runs=21)
        report(f"10,000 games: {what}", medians["full"], medians["empty"], target)


def long_practice(folder):
    at(folder / "practice", fill_with_practice)()
    medians = interleaved({home: at(folder / home, lambda: run("progress")) for home in ("empty", "practice")}, runs=21)
    report("10,000 practice games: progress", medians["practice"], medians["empty"], 2)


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
        long_history(Path(folder))
        long_practice(Path(folder))
        long_game(Path(folder))


if __name__ == "__main__":
    isolated(main)
