"""Work out the figures by which rule sets are compared. All but the duel's are for one player's box."""

import numpy as np

from shutbox.engine.rules import Rules
from shutbox.lab.figures import Duel, RaceFigures, TurnFigures
from shutbox.lab.samples import Averages
from shutbox.solver.graph import Floats
from shutbox.solver.policies import best_policy, greedy_policy, random_policy, reach
from shutbox.solver.ties import as_good_as
from shutbox.solver.turn import SolvedTurn, solved_turn
from shutbox.solver.winning.chances import Obstacle
from shutbox.solver.winning.distributions import Distribution, lowest_shares
from shutbox.solver.winning.positions import opening, solver_for


def box_figures(rules: Rules) -> TurnFigures | RaceFigures:
    """The figures that matter under these rules."""
    if not rules.flow.is_race:
        return turn_figures(rules)
    turn = solved_turn(rules)
    return RaceFigures(turn.shut_chance(rules.fresh_board), turn.expected(rules.fresh_board))


def turn_figures(rules: Rules) -> TurnFigures:
    """Solve a turn, and measure best, greedy and random play in it."""
    turn, fresh = solved_turn(rules), rules.fresh_board
    graph = turn.graph
    policy = best_policy(graph, turn.for_score)
    best = turn.distribution(policy, fresh)
    greedy = turn.distribution(greedy_policy(graph), fresh)
    random = turn.distribution(random_policy(graph), fresh)
    rolled_on, _ = reach(graph, policy, graph.fresh)
    averages = averages_of(turn, policy, best, rolled_on)
    return TurnFigures(
        shut_chance=turn.shut_chance(fresh),
        expected_score=turn.expected_score(fresh),
        greedy_score=_mean(greedy),
        random_score=_mean(random),
        skill=_outscores(best, random),
        skill_over_greedy=_outscores(best, greedy),
        rolls=averages.rolls,
        choices=float(rolled_on @ _real_choices(turn, policy)),
        ends_on_first_roll=averages.ends_on_first_roll,
        distribution=best,
    )


def averages_of(turn: SolvedTurn, policy: Floats, chances: dict[int, float], rolled_on: Floats) -> Averages:
    """The exact averages of a way of playing, from its chance of each score and of reaching each board."""
    graph = turn.graph
    rolls = float(rolled_on[graph.boards.masks != 0].sum())  # Nobody rolls on a shut box.
    first_roll = graph.edges_of(slice(graph.fresh, graph.fresh + 1))
    targets = graph.targets[first_roll]
    is_last = (targets >= len(graph.boards)) | (targets == turn.index(0))  # It has no move, or shuts the box.
    return Averages(_mean(chances), chances.get(0, 0.0), rolls, float(policy[first_roll][is_last].sum()))


def duel(rules: Rules) -> Duel:
    game = opening(rules, 2)
    solver = solver_for(game)
    if isinstance(solver, Obstacle):
        return Duel(not_solved=solver)
    return Duel(solver.tie_chance(game), solver.shares(game)[0])


def _mean(chances: dict[int, float]) -> float:
    return sum(score * chance for score, chance in chances.items())


def _outscores(ours: dict[int, float], theirs: dict[int, float]) -> float:
    """The chance that our score is the lower, with a tie as half. Both are in rising order."""
    both = [Distribution(np.array(list(chances)), np.array(list(chances.values()))) for chances in (ours, theirs)]
    return float(lowest_shares(both)[0])


def _real_choices(turn: SolvedTurn, policy: Floats) -> Floats:
    """For each board, the expected number of decisions that matter in one roll."""
    graph = turn.graph
    rows, by_dice, by_cell = turn.for_score
    worst_by_cell = np.minimum.reduceat(rows[graph.targets], graph.starts[:-1])
    move_matters = ~as_good_as(worst_by_cell, by_cell)
    dice_matter = graph.dice_allowed.all(axis=1) & ~as_good_as(by_dice.min(axis=1), by_dice.max(axis=1))
    board_of_edge = graph.cells // graph.throws
    choices: Floats = np.bincount(board_of_edge, weights=policy * move_matters[graph.cells]) + dice_matter
    return choices
