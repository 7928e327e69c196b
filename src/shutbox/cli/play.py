"""Commands that start or go on with a game."""

from dataclasses import replace

import click

from shutbox.cli.front_ends import Display, open_host, play_plain, run_app, takes_display
from shutbox.cli.options import takes_rules
from shutbox.engine.names import DEFAULT_NAME
from shutbox.engine.rules import Rules
from shutbox.session.look import Look


@click.command()
@click.argument("names", nargs=-1, metavar="[NAME]...")
@click.option("--practice", is_flag=True, help="Nothing does the sums for you.")
@click.option("--daily", is_flag=True, help="Today's dice, the same for everyone.")
@click.option("--real-dice", is_flag=True, help="Roll your own dice and type the faces.")
@click.option("--seed", type=int, metavar="N", help="The same number gives the same dice.")
@takes_display
@takes_rules
def play(
    names: tuple[str, ...],
    rules: Rules | None,
    display: Display,
    practice: bool,
    daily: bool,
    real_dice: bool,
    seed: int | None,
) -> None:
    """Play a game.

    With names or rules it starts at once; without, it opens the setup screen.
    """
    from shutbox.engine.record import Player
    from shutbox.session.plan import Plan

    people = tuple(Player(name, practice=practice) for name in names or [DEFAULT_NAME])
    plan = Plan(rules or Rules(), people, seed, real_dice, daily)
    plan.check()
    host = open_host()
    if display.is_plain:
        host.remember(plan)
        play_plain(host, host.start(plan), ascii_only=display.ascii)
    elif names or rules or daily:
        run_app(host, plan, display.over(Look()), lambda app: app.play(plan))
    else:
        last, look = host.recall()
        players = tuple(
            replace(player, practice=True) if practice and not player.bot else player for player in last.players
        )
        run_app(host, replace(plan, rules=last.rules, players=players), display.over(look), lambda app: app.set_up())


@click.command()
@click.argument("game_id", metavar="[ID]", type=int, required=False)
@takes_display
def resume(game_id: int | None, display: Display) -> None:
    """Go on with the last unfinished game, or with game ID."""
    host = open_host()
    session = host.resume(game_id)
    if display.is_plain:
        play_plain(host, session, ascii_only=display.ascii)
    else:
        plan, look = host.recall()
        run_app(host, plan, display.over(look), lambda app: app.resume(session))
