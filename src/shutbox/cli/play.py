"""Commands that start a game."""

import gc
import os
import sys

import click

from shutbox.cli.options import takes_rules
from shutbox.engine.errors import ShutboxError
from shutbox.engine.names import DEFAULT_NAME
from shutbox.engine.rules import Rules


def has_capable_terminal() -> bool:
    """Textual does not check: it spins without a terminal to read from, and it ignores TERM=dumb."""
    attached = all(stream and stream.isatty() for stream in (sys.stdin, sys.stdout, sys.stderr))
    return attached and os.environ.get("TERM", "").lower() not in ("dumb", "unknown")


@click.command()
@click.argument("names", nargs=-1, metavar="[NAME]...")
@click.option("--seed", type=int, metavar="N", help="The same number gives the same dice.")
@click.option("--no-animation", is_flag=True, help="Show every result at once.")
@takes_rules
def play(names: tuple[str, ...], seed: int | None, no_animation: bool, rules: Rules | None) -> None:
    """Play a game. With names or rules it starts at once; without, it opens the setup screen."""
    from shutbox.engine.record import Player
    from shutbox.session.plan import Plan

    plan = Plan(rules or Rules(), tuple(Player(name) for name in names or [DEFAULT_NAME]), seed)
    plan.check()
    if not has_capable_terminal():
        raise ShutboxError("The table needs a terminal, and this is not one.")

    gc.disable()  # Starting up makes many objects and no garbage. The app collects again after its first frame.
    from shutbox.session.look import Look
    from shutbox.tui.app import ShutboxApp

    app = ShutboxApp(plan, Look(animation=not no_animation), start=bool(names or rules))
    app.run()
    sys.exit(app.return_code)
