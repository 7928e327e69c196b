"""Commands that start or go on with a game."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

import click
from click.core import ParameterSource

from shutbox.cli.front_ends import (
    Display,
    open_sitting,
    play_plain,
    recalled_sitting,
    run_app,
    takes_display,
)
from shutbox.cli.options import Word, takes_rules
from shutbox.cli.output import is_typed, print_error
from shutbox.engine.english import did_you_mean, listed, quoted
from shutbox.engine.errors import ShutboxError
from shutbox.engine.head_starts import check_head_start, check_rules_allow_head_start, most_head_start
from shutbox.engine.names import DEFAULT_NAME, free_name, name_key
from shutbox.engine.presets import CLASSIC, SKILLS, Named, find_preset
from shutbox.engine.record import Player
from shutbox.play.bots import LEVELS
from shutbox.play.plan import Plan, with_head_starts
from shutbox.play.sitting import Sitting
from shutbox.storage.rulebook import Rulebook

_coach_flag = click.option("--coach", is_flag=True, help="Show what each move is worth. The game sets no record.")


@click.command()
@click.argument("names", nargs=-1, metavar="[NAME]...")
@click.option("--bot", "bots", type=Word(LEVELS), multiple=True, help="Add a computer player; repeatable.")
@click.option(
    "--head-start",
    "head_starts",
    metavar="NAME=N",
    multiple=True,
    help="Take N points off each of this player's turns; NAME=fair works N out as --fair does. Repeatable.",
)
@click.option("--fair", is_flag=True, help="Give everyone the head start that their own play calls for.")
@_coach_flag
@click.option("--practice", is_flag=True, help="Nothing does the sums for you.")
@click.option("--skill", type=Word(list(SKILLS)), help="Practise this, under rules that need it.")
@click.option("--show-moves", is_flag=True, help="Keep the list of moves open for everyone.")
@click.option("--daily", is_flag=True, help="Today's dice, the same for everyone.")
@click.option("--real-dice", is_flag=True, help="Roll your own dice and type the faces.")
@click.option("--seed", type=int, metavar="N", help="The same number gives the same dice.")
@takes_display
@takes_rules
def play(
    names: tuple[str, ...],
    chosen: Named | None,
    display: Display,
    bots: tuple[str, ...],
    head_starts: tuple[str, ...],
    fair: bool,
    coach: bool,
    practice: bool,
    skill: str | None,
    show_moves: bool,
    daily: bool,
    real_dice: bool,
    seed: int | None,
) -> None:
    """Play a game.

    With players or rules it starts at once; without, it opens the home screen.
    """
    sitting = open_sitting()
    if practice and len(names) == 1 and not (chosen or daily):
        chosen = sitting.own_skill(names[0])
    aid = "practice" if practice or skill else "moves" if show_moves else "none"
    plan = Plan((chosen or CLASSIC).rules, _seated(names, aid, bots), seed, real_dice, daily, coach, chosen, fair)
    plan.check()
    sitting.plan = plan
    if head_starts:
        _give_head_starts(sitting, head_starts)
    if names or bots or chosen or daily or _was_typed("plain") or not is_typed():
        notices = [] if _was_typed("base") else list(_rules_among(names, sitting.rulebook))
        _start_at_once(sitting, display, notices)
    else:
        _open_home(sitting, display, aid)


def _seated(names: Sequence[str], aid: str, bots: Sequence[str]) -> tuple[Player, ...]:
    seated = [Player(name).with_aid(aid) for name in names or [DEFAULT_NAME]]
    for level in bots:
        seated.append(Player(free_name(level.capitalize(), (player.name for player in seated)), bot=level))
    return tuple(seated)


def _was_typed(parameter: str) -> bool:
    return click.get_current_context().get_parameter_source(parameter) is ParameterSource.COMMANDLINE


def _start_at_once(sitting: Sitting, display: Display, notices: Sequence[str]) -> None:
    """Play the planned game, whatever the last run chose, and with no question about beginners."""
    sitting.plan = replace(sitting.plan, asks_about_beginners=False)
    sitting.look = display.over(sitting.look)
    if sitting.plan.fair and len(sitting.plan.players) == 1:
        sitting.opening_notes += ("No head start this game: that needs two or more players.",)
    if display.is_plain:
        for notice in notices:
            print_error(notice)
        play_plain(sitting)
    else:
        run_app(sitting, lambda routes: routes.Play(), notices)


def _open_home(sitting: Sitting, display: Display, aid: str) -> None:
    """Show the home screen or its menu, with the last run's players and rules."""
    sitting.recall()
    sitting.look = display.over(sitting.look)
    if aid != "none":
        sitting.plan = replace(sitting.plan, players=tuple(player.with_aid(aid) for player in sitting.plan.players))
    if display.is_plain:
        from shutbox.cli.menu import run_menu  # The first frame does not need it.

        run_menu(sitting)
    else:
        run_app(sitting, lambda routes: routes.ToHome())


def _rules_among(names: tuple[str, ...], book: Rulebook) -> Iterator[str]:
    """A notice for each name that also names rules: `shutbox play knockout` seats a player called knockout."""
    for name in names:
        if find_preset(name) or name.lower().endswith(".toml") or book.has_own(name):
            word = name if re.fullmatch(r"[\w./-]+", name) else f'"{name}"'
            yield f"{quoted(name)} is a player here. For those rules: shutbox play --rules {word}"


@click.command()
@click.argument("game_id", metavar="[ID]", type=int, required=False)
@click.option("--undo", is_flag=True, help="Take back the last roll of real dice, even if it ended the game.")
@_coach_flag
@takes_display
def resume(game_id: int | None, undo: bool, coach: bool, display: Display) -> None:
    """Go on with the last unfinished game, or with game ID."""
    sitting = recalled_sitting(display)
    controller = sitting.reopen(game_id) if undo else sitting.resume(game_id)
    if coach and not controller.record.coach:
        controller.toggle_coach()
    if display.is_plain:
        play_plain(sitting, controller)
    else:
        run_app(sitting, lambda routes: routes.ToTable(controller))


def _give_head_starts(sitting: Sitting, flags: Sequence[str]) -> None:
    plan = sitting.plan
    check_rules_allow_head_start(plan.rules)
    asked: dict[int, int | None] = {}
    for flag in flags:
        seat, points = _read_head_start(plan, flag)
        if asked.setdefault(seat, points) != points:
            raise ShutboxError(f"{plan.players[seat].name} is given two head starts. Give one for each player.")

    # Somebody must play without, whatever `fair` comes to.
    replace(plan, players=with_head_starts(plan.players, {seat: points or 1 for seat, points in asked.items()})).check()
    numbers = {seat: points for seat, points in asked.items() if points}
    plan = replace(plan, players=with_head_starts(plan.players, numbers))
    if named := [seat for seat in asked if seat not in numbers]:
        from shutbox.people.fair import head_starts  # NumPy is slow to load.

        is_beginner = {seat: seat in named for seat in range(len(plan.players))}
        start = head_starts(sitting.database, plan, is_beginner, only=named)
        plan = replace(plan, players=with_head_starts(plan.players, start.points))
        sitting.opening_notes += (start.sentence,)
    sitting.plan = plan


def _read_head_start(plan: Plan, flag: str) -> tuple[int, int | None]:
    """The seat and the points in one `--head-start` flag. The points are None for `fair`."""
    names = [player.name for player in plan.players]
    name, _, amount = flag.rpartition("=")  # A name may hold an equals sign itself.
    amount = amount.strip().lower()
    if not name or not re.fullmatch("fair|[+-]?[0-9]{1,99}", amount):
        valid = f"Write NAME=N, with N from 1 to {most_head_start(plan.rules)}, or NAME=fair."
        raise ShutboxError(f"--head-start: {quoted(flag)} is not a head start. {valid}")
    seats = {name_key(seated): seat for seat, seated in enumerate(names)}
    if name_key(name) not in seats:
        guess = did_you_mean(name, names)
        raise ShutboxError(f"--head-start: {quoted(name)} is not playing.{guess} Name {listed(names, 'or')}.")
    seat = seats[name_key(name)]
    if amount == "fair":
        return seat, None
    check_head_start(plan.rules, names[seat], int(amount))
    return seat, int(amount)
