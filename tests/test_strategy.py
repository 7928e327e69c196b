"""Every figure in docs/strategy.md, from the solver."""

import re
from dataclasses import replace
from itertools import combinations

from shutbox import Roll, Rules, Solver, preset
from shutbox.engine.presets import PRESETS
from shutbox.engine.tiles import as_list, as_sum, front, read_tiles
from shutbox.lab.comparison import turn_figures
from shutbox.solver import evaluation
from shutbox.solver.advice import advise
from shutbox.text.numbers import percent, points
from tests.games import played
from tests.solver.against_steady import share_against_steady
from tests.test_docs import page

CLASSIC, DIGITS, KNOCKOUT = Rules(), Rules(scoring="digits"), Rules(knockout=45)


def row(*cells):
    return f"| {' | '.join(map(str, cells))} |"


def dice(total):
    return total // 2, total - total // 2


def greedy_loss(name):
    figures = turn_figures(preset(name))
    return points(figures.greedy_score - figures.expected_score)


def claims():
    solver, classic, digits = Solver(), turn_figures(CLASSIC), turn_figures(DIGITS)
    for tiles, score, chance in solver.moves([3, 5])[:4]:
        yield row(as_sum(read_tiles(tiles)), points(score), percent(chance))

    board = {2, 4, 7, 8, 9}
    for tiles, score, _ in solver.moves([5, 6], board, beat=10):
        yield row(as_sum(read_tiles(tiles)), percent(solver.win_share(10, board - set(tiles))), points(score))

    slips = sorted(evaluation.greedy_slips(CLASSIC, 10_000), key=lambda slip: -slip.cost)
    spends_the_1 = [slip for slip in slips if slip.played & ~slip.best & front(1)]
    share = sum(slip.cost * slip.chance for slip in spends_the_1) / (classic.greedy_score - classic.expected_score)
    yield f"averages {classic.greedy_score:.2f} against best play's {classic.expected_score:.2f}"
    yield f"once in {1 / sum(slip.chance for slip in slips):.0f} turns. Most of what it loses, {percent(share, 0)}"
    for slip in slips[:3]:
        yield row(as_list(slip.board), sum(slip.rolls[0]), as_sum(slip.played), as_sum(slip.best), points(slip.cost))
    yield f"{greedy_loss('multiply')} points a turn in Add or multiply and {greedy_loss('two-rows')} in Two rows"

    yield f"total {evaluation.one_die(CLASSIC).always_up_to} or less"
    yield f"worth only {Solver(Rules(one_die='never')).expected_score() - classic.expected_score:.2f} points"

    for total in range(2, 13):
        moves = [as_sum(evaluation.best_move(rules, rules.fresh_board, dice(total))) for rules in (CLASSIC, DIGITS)]
        if moves[0] != moves[1]:
            yield row(total, *moves)
    yield f"{percent(digits.distribution[0])} of the time, against {percent(classic.distribution[0])}"
    yield f"averages {points(digits.greedy_score)} against best play's {points(digits.expected_score)}"

    for players in (2, 4, 8):
        both = [Solver(Rules(shut_wins=shut_wins)).win_shares(players) for shut_wins in (True, False)]
        yield row(players, *(percent(shares[place]) for shares in both for place in (0, -1)))

    for listed in PRESETS.values():
        if f"\n| {listed.title} |" in page("docs/strategy.md"):
            figures = turn_figures(listed.rules)
            yield row(listed.title, percent(figures.shut_chance), points(figures.choices), percent(figures.skill, 0))


def match_claims():
    for option, size in [("rounds", 2), ("rounds", 3), ("knockout", 45)]:
        both = [Solver(Rules(**{option: size}, pass_dice=passes)).win_shares(2) for passes in (False, True)]
        yield row(f"`--{option} {size}`", *(percent(first) for first, _ in both))

    def leads(rules, total):
        return [percent(Solver(rules).win_shares(2, totals=[total, total + lead])[0]) for lead in (5, 10, 20)]

    for rounds in (10, 3, 1):
        yield row(f"`--rounds {rounds}` left", "any", *leads(Rules(rounds=rounds), 0))
    for total in (0, 20):
        yield row("`--knockout 45`", total, *leads(KNOCKOUT, total))
    yield f"about {(Solver(KNOCKOUT).win_shares(2, totals=[0, 10])[0] - 0.5) * 10:.0f} percentage points"

    start = played("", "AB", knockout=45)
    ahead = replace(start, totals=(20, 40))
    behind = replace(start, seat=1, totals=(30, 37), scores=(5, None), boards=(0, read_tiles("1,4,6,7,9")))
    for game, roll, rival in [(ahead, 11, "40, yet to play"), (behind, 10, "30, has played")]:
        advice = advise(game.apply(Roll(*dice(roll))))
        to_win, for_score = (
            (as_sum(option.choice.mask), percent(option.win_share), points(option.expected))
            for option in (advice.best, advice.best_alone)
        )
        yield f"{row(game.totals[game.seat], rival, as_list(game.board), roll, *to_win)} | | | | {row(*for_score)}"
    yield f"takes {percent(share_against_steady(KNOCKOUT), 2)} of two-player knockouts"


def test_every_figure_is_the_solvers():
    unchecked = " ".join(page("docs/strategy.md").split())
    for claim in [*claims(), *match_claims()]:
        assert claim in unchecked
        unchecked = unchecked.replace(claim, "")
    assert re.findall(r"\d[.,]\d+|\d+%", unchecked) == []


def test_the_totals_own_tile_is_always_best():
    boards = (read_tiles(tiles) for size in range(1, 10) for tiles in combinations(range(1, 10), size))
    positions = [(board, total) for board in boards for total in range(2, 10) if board & front(total)]
    assert all(evaluation.best_move(CLASSIC, board, dice(total)) == front(total) for board, total in positions)


def test_the_one_other_board_for_one_die():
    assert evaluation.one_die(CLASSIC).also == [read_tiles("1,2,4")]
    assert Solver().best_dice("1,2,4", goal="shut") == 2


def test_the_readmes_figures():
    figures = turn_figures(CLASSIC)
    best = f"{percent(figures.shut_chance)} of the time and averages {points(figures.expected_score)} points"
    assert f"{best}. Random play averages {points(figures.random_score)}." in page("README.md")
