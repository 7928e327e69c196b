"""The command that plays or lists puzzles."""

from dataclasses import replace

import click

from shutbox.cli.front_ends import VOICE, Display, recalled_sitting, run_app, takes_display
from shutbox.cli.options import json_flag, takes_rules
from shutbox.cli.output import print_json, warn
from shutbox.engine.errors import ShutboxError
from shutbox.engine.names import DEFAULT_NAME, check_name
from shutbox.engine.presets import CLASSIC, Named
from shutbox.engine.rules import Rules
from shutbox.plain.puzzles import PlainPuzzles
from shutbox.play import daily
from shutbox.puzzles.plan import PuzzlePlan, check_rules, listed_puzzles
from shutbox.puzzles.run import PuzzleRun
from shutbox.puzzles.store import PuzzleStore, puzzle_to_json
from shutbox.storage.games import GameStore

_MOST_PUZZLES = 1000
_GAMES_SEARCHED = 100
"""How far back `--mistakes` looks."""


@click.command()
@click.option("--count", type=int, metavar="N", help="How many puzzles: 10 if not given, or 5 with --daily.")
@click.option("--seed", type=int, metavar="N", help="The same number gives the same puzzles.")
@click.option("--daily", "is_daily", is_flag=True, help="Today's puzzles, the same for everyone.")
@click.option("--mistakes", is_flag=True, help="Try the mistakes of your latest games again.")
@click.option("--player", metavar="NAME", help="Whose level and mistakes. If not given, whoever played last.")
@json_flag
@takes_display
@takes_rules
def puzzles(
    chosen: Named | None,
    display: Display,
    count: int | None,
    seed: int | None,
    is_daily: bool,
    mistakes: bool,
    player: str | None,
    as_json: bool,
) -> None:
    """Find the best move, and learn why it is best.

    With --json the puzzles are listed with their answers, and not played.
    """
    if count is not None and not 1 <= count <= _MOST_PUZZLES:
        nearest = 1 if count < 1 else _MOST_PUZZLES
        raise ShutboxError(f"--count: A set has 1 to {_MOST_PUZZLES} puzzles, not {count}. Try --count {nearest}.")
    if [seed is not None, is_daily, mistakes].count(True) > 1:
        raise ShutboxError("--seed, --daily and --mistakes each decide the puzzles. Choose one of them.")
    if player is not None:
        check_name(player)
    day = daily.today().isoformat() if is_daily else None
    plan = PuzzlePlan((chosen or CLASSIC).rules, DEFAULT_NAME, count, seed, day)
    if as_json and not mistakes:
        _list(plan)
        return

    sitting = recalled_sitting(display)
    people = [player.strip()] if player else sitting.plan.people
    if len(people) == 1:
        plan = replace(plan, player=people[0])
    if mistakes:
        plan = _with_games(plan, sitting.games, people, chosen.rules if chosen else None)
    if as_json:
        _list(plan)
    elif display.is_plain or plan.games == ():
        PlainPuzzles(PuzzleRun(plan, PuzzleStore(sitting.database)), VOICE).run()
    else:
        if chosen and not mistakes:  # Say so here, where the flags can be changed, and not on a screen.
            check_rules(chosen.rules)
        run_app(sitting, lambda routes: routes.ToPuzzles(plan, among=() if mistakes else people))


def _with_games(plan: PuzzlePlan, saved: GameStore, people: list[str], rules: Rules | None) -> PuzzlePlan:
    """The plan for these people's mistakes. With several people, the answers are not saved under any name."""
    games = (game for name in people for game in saved.latest_of(name, rules, _GAMES_SEARCHED))
    return replace(plan, games=tuple(dict.fromkeys(games)), player=plan.player if len(people) == 1 else None)


def _list(plan: PuzzlePlan) -> None:
    listed = listed_puzzles(plan)
    if len(listed) < plan.length and plan.games is None:
        warn(f"These rules have only {len(listed)} puzzles for one set.")
    print_json({"puzzles": [{**puzzle_to_json(each), "rules": each.rules.changed_options()} for each in listed]})
