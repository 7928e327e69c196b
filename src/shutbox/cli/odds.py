"""Commands that ask the solver about a position."""

import re
from typing import Any

import click

from shutbox.cli.options import Word, board_from, json_flag, open_flag, plain_flag, takes_rules
from shutbox.cli.output import print_json, print_table, say
from shutbox.cli.progress_bar import solving_bar
from shutbox.engine.describe import what_a_score_is
from shutbox.engine.dice import forfeit, read_faces
from shutbox.engine.english import quoted
from shutbox.engine.errors import ShutboxError
from shutbox.engine.notation import SPOKEN
from shutbox.engine.presets import CLASSIC, Named
from shutbox.engine.refusals import why_no_move
from shutbox.engine.results import Goal
from shutbox.engine.tiles import as_list, labels, read_tiles
from shutbox.lab.odds import distribution_json, move_rows, move_sentences, odds_lines, odds_sentences
from shutbox.text.tables import table

_GOALS = Word([goal.value for goal in Goal])


@click.command()
@click.argument("dice", nargs=-1, required=True, metavar="DIE [DIE]")
@open_flag
@click.option("--goal", type=_GOALS, default="score", help="Sort for a low score (the default) or for shutting.")
@click.option("--beat", type=int, metavar="N", help="Sort for ending below this score, not by goal. A tie counts half.")
@plain_flag
@json_flag
@takes_rules
def moves(
    dice: tuple[str, ...],
    open_tiles: str | None,
    goal: str,
    beat: int | None,
    plain: bool,
    as_json: bool,
    chosen: Named | None,
) -> None:
    """List a roll's legal moves, best first."""
    rules = (chosen or CLASSIC).rules
    faces, board = read_faces(list(dice)), board_from(open_tiles, rules)
    from shutbox.solver.api import Solver  # NumPy is slow to load.

    solver = Solver(rules)
    rated = [move._asdict() for move in solver.moves(faces, labels(board), goal=goal, beat=beat)]
    if beat is not None:
        for move in rated:
            move["win_share"] = solver.win_share(beat, labels(board ^ read_tiles(move["tiles"])))
    if as_json:
        print_json({"moves": rated})
    elif not rated:
        reason = forfeit(rules, faces)
        say(reason.sentence(faces) if reason else why_no_move(rules, board, faces))
    elif plain:
        say("\n".join([*move_sentences(rated, rules, goal, beat), *what_a_score_is(rules)]))
    else:
        headings, *rows = move_rows(rated, rules, beat)
        print_table(table(headings, rows))
        if beat is not None:
            say("A tie counts half.")
        for note in what_a_score_is(rules):
            say(note)


@click.command()
@open_flag
@click.option("--players", type=int, metavar="N", help="Add each player's share of the win. [2 to 8]")
@click.option("--totals", metavar="LIST", help="Begin a round at these totals, such as 20,30; --rounds are those left.")
@click.option("--steady", is_flag=True, help="Give the shares if everyone plays for a low score, not to win.")
@click.option("--exact", is_flag=True, help="Add the chance to shut as a fraction.")
@click.option("--goal", type=_GOALS, default="score", help="Chart play for a low score (the default) or for shutting.")
@click.option("--beat", type=int, metavar="N", help="Add the chance to end below this score. A tie counts half.")
@plain_flag
@json_flag
@takes_rules
def odds(
    open_tiles: str | None,
    players: int | None,
    totals: str | None,
    steady: bool,
    exact: bool,
    goal: str,
    beat: int | None,
    plain: bool,
    as_json: bool,
    chosen: Named | None,
) -> None:
    """Show the exact odds of a turn, or of winning, under best play."""
    totals_so_far = None if totals is None else _read_totals(totals)
    if players is None and totals_so_far:
        players = len(totals_so_far)
    if steady and players is None:
        raise ShutboxError("--steady is for shares of the win. Add --players, as in --players 3.")
    if players is not None and open_tiles is not None:
        flag = "--totals" if totals_so_far else "--players"
        raise ShutboxError(f"{flag} does not go with --open: win shares are for a whole game. Leave one of them out.")
    chosen = chosen or CLASSIC
    name, rules = chosen.title, chosen.rules
    board = board_from(open_tiles, rules)
    from shutbox.solver.api import Solver  # NumPy is slow to load.
    from shutbox.solver.turn import solved_turn

    solver, tiles = Solver(rules), labels(board)
    is_race = rules.flow.is_race
    found: dict[str, Any] = {
        "shut_chance": solver.shut_chance(tiles),
        "expected_score": None if is_race else solver.expected_score(tiles),
        "expected_rolls": solver.expected_rolls(tiles) if is_race else None,
    }
    if beat is not None:
        found["win_share"] = solver.win_share(beat, tiles)
        found["beat"], found["best_dice_to_beat"] = beat, solved_turn(rules).best_dice(board, goal, beat)
    if players is not None:  # After `beat`, so that a mistake in that is not found at the end of a long solve.
        with solving_bar(plain=plain):
            found["win_shares"] = solver.win_shares(players, totals=totals_so_far, steady=steady)
        found["totals"], found["steady"] = totals_so_far, steady
    if exact:
        found["shut_chance_exact"] = "{}/{}".format(*solver.exact_shut_chance(tiles).as_integer_ratio())
    found["best_dice"] = {aim: solver.best_dice(tiles, goal=aim) for aim in _GOALS.choices}
    found["distribution"] = None if is_race else distribution_json(solver.distribution(tiles, goal=goal))
    if as_json:
        print_json(found)
    elif plain:
        opening = f"The rules are {name}. Open tiles: {SPOKEN.board(board)}."
        say("\n".join([opening, *odds_sentences(found, rules, goal)]))
    else:
        say("\n".join([f"{name}, with {as_list(board)} open\n", *odds_lines(found, rules, goal)]))


def _read_totals(text: str) -> list[int]:
    words = text.replace(",", " ").split()
    if len(words) < 2 or not all(re.fullmatch(r"-?[0-9]{1,30}", word) for word in words):
        raise ShutboxError(f"--totals is a whole number for each player, such as 20,30, not {quoted(text)}.")
    return [int(word) for word in words]
