"""The solver against the plain recursion. Each piece of work has a process to itself, for its peak memory.

Tables are built afresh, and imports are not counted. The 12-tile solve takes 4 ms, so it feels the allocator: with
glibc set to hand freed pages back at once, both goals take 0.06 of the baseline. Most of the comparison of presets is
`first-to-200` and `tournament`, where the chance of a tie doubles the work. Its target is 28, plus those of `race` and
`first-to-200`. With doubling, `tournament` has about 240,000 replies of their own, and their sweep is bound by memory.
"""

import subprocess
import sys
from functools import cache, partial
from random import Random
from statistics import fmean

from benchmarks.baseline import plain_recursion
from benchmarks.measure import interleaved, peak_megabytes, report, seconds
from shutbox import Roll, Rules, Solver, preset
from shutbox.engine.presets import PRESETS
from shutbox.engine.record import Player, Record
from shutbox.lab.comparison import box_figures, duel
from shutbox.lab.comparison_report import Compared, comparison_json
from shutbox.lab.samples import MOST_BOXES, Sample
from shutbox.lab.simulation import Simulator, theory_of
from shutbox.puzzles.maker import next_puzzle, why_no_puzzles
from shutbox.puzzles.puzzle import PuzzleGoal
from shutbox.review.grading import explained_review
from shutbox.tower.doors import build_tower
from shutbox.tower.solving import win_chance


def both_goals(rules):
    solver = Solver(rules)
    return solver.expected_score(), solver.shut_chance()


def win_shares(name, players, **options):
    return Solver(preset(name).with_options(options)).win_shares(players)


def fewest_tiles(open_tiles, faces, moves):
    """A strategy that looks at every move, as most do."""
    return min(moves, key=lambda move: len(move.tiles))


def first_puzzle(name):
    """As the game asks for it. Seed 4 begins with a rival to beat, which takes the most solving."""
    rules = preset(name)
    assert why_no_puzzles(rules) is None
    assert next_puzzle(rules, seed=4, level=3, taken=[]).goal == PuzzleGoal.BEAT


def a_million_boxes(level):
    assert sum(Simulator(Rules(), level, seed=1).batches(MOST_BOXES), Sample()).boxes == MOST_BOXES
    return theory_of(Rules(), level)


def compare_presets():
    return comparison_json([Compared(p.named, box_figures(p.rules), duel(p.rules)) for p in PRESETS.values()])


@cache
def random_game(rules, players, seed):
    """The record and the steps of a whole game of random moves."""
    seats = tuple(Player(f"Player {seat}") for seat in range(players))
    game, random, actions = Record(rules, seats).opening(), Random(seed), []
    while not game.outcome:
        if game.legal_moves:
            actions.append(random.choice(game.legal_moves))
        else:
            actions.append(Roll(*(random.randint(1, 6) for _ in range(random.choice(game.dice_allowed)))))
        game = game.apply(actions[-1])
    record = Record(rules, seats, tuple(actions))
    return record, record.replay()


def reviewing(rules, players):
    """The seconds for what `review --json` works out, on average over ten games.

    Games differ in length, and a knockout that comes down to two players also has best play solved for them.
    """
    games = [random_game(rules, players, seed) for seed in range(1, 11)]
    return fmean(afresh(partial(explained_review, record, steps)) for record, steps in games)


# What is measured: the work, its target as a multiple of the baseline, and its target in megabytes.
WORK = {
    "12 tiles, chance to shut": (lambda: Solver(preset("full-house")).shut_chance(), 0.05, 150),
    "12 tiles, both goals": (lambda: both_goals(preset("full-house")), 0.05, 150),
    "win shares, 2 on classic": (lambda: win_shares("classic", 2), 0.25, 150),
    "multiply, both goals": (lambda: both_goals(preset("multiply")), 0.3, 150),
    "two-rows, both goals": (lambda: both_goals(preset("two-rows")), 1, 150),
    "win shares, 8 on full-house": (lambda: win_shares("full-house", 8), 10, 200),
    "win shares, 2 on take-turns": (lambda: win_shares("take-turns", 2), 0.4, 300),
    "win shares, 2 on knockout": (lambda: win_shares("knockout", 2), 4, 300),
    "win shares, 2 on tournament": (lambda: win_shares("tournament", 2), 12, 300),
    "win shares, 2 on tournament with doubling": (lambda: win_shares("tournament", 2, shut_doubles=True), 10, 300),
    "win shares, 2 on first-to-200": (lambda: win_shares("first-to-200", 2), 20, 300),
    "a race's box": (lambda: Solver(preset("race")).expected_rolls(), 0.1, 300),
    "win shares, 2 on race": (lambda: win_shares("race", 2), 5, 300),
    "win shares, 2 over ten rounds": (lambda: Solver(Rules(rounds=10)).win_shares(2), 0.8, 300),
    "two rows with product, both goals": (lambda: both_goals(Rules(rows=2, moves="product")), 5, 300),
    "a level 1 tower": (lambda: win_chance(build_tower("1", 1)), 10, 300),
    "evaluate, classic": (lambda: Solver(preset("classic")).evaluate(fewest_tiles), 2, 150),
    "first puzzle, classic": (lambda: first_puzzle("classic"), 0.3, 150),
    "first puzzle, two-rows": (lambda: first_puzzle("two-rows"), 2, 150),
    "a million boxes, perfect": (lambda: a_million_boxes("perfect"), 5, 200),
    "a million boxes, random": (lambda: a_million_boxes("random"), 5, 200),
    f"comparing all {len(PRESETS)} presets": (compare_presets, 28 + 5 + 20, 300),
}


def afresh(work):
    for name, module in list(sys.modules.items()):
        for member in vars(module).values() if name.startswith("shutbox.") else ():
            if hasattr(member, "cache_clear"):
                member.cache_clear()
    return seconds(work)


# The seconds of a review, the seconds of its baseline, and its target as a multiple of that.
REVIEWS = {
    "review, 8 on tournament": (lambda: reviewing(preset("tournament"), 8), lambda: seconds(plain_recursion), 10),
    "review, 3 on knockout 450 / 45": (
        lambda: reviewing(Rules(knockout=450), 3),
        lambda: reviewing(Rules(knockout=45), 3),
        15,
    ),
}


def measure_review(what):
    work, baseline, target = REVIEWS[what]
    medians = interleaved({"baseline": baseline, "work": work}, runs=3)
    report(what, medians["work"], medians["baseline"], target, extra=f"; {peak_megabytes():.0f} MB")


def measure(what):
    work, target, most_megabytes = WORK[what]
    medians = interleaved({"baseline": lambda: seconds(plain_recursion), "work": lambda: afresh(work)}, runs=15)
    peak = peak_megabytes()
    memory = f"; {peak:.0f} MB, target {most_megabytes} {'met' if peak <= most_megabytes else 'MISSED'}"
    report(what, medians["work"], medians["baseline"], target, extra=memory)


if __name__ == "__main__":
    if not sys.argv[1:]:
        for what in [*WORK, *REVIEWS]:
            subprocess.run([sys.executable, "-m", "benchmarks.solver", what], check=True)
    elif sys.argv[1] in REVIEWS:
        measure_review(sys.argv[1])
    else:
        measure(sys.argv[1])
