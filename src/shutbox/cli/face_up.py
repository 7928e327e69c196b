"""Commands for face-up boxes: one box, and the journey."""

import click

from shutbox.cli.front_ends import VOICE, Display, recalled_sitting, run_app, takes_display
from shutbox.cli.options import json_flag, takes_rules
from shutbox.cli.output import print_json
from shutbox.engine.english import listed, quoted
from shutbox.engine.errors import ShutboxError
from shutbox.engine.names import check_name
from shutbox.engine.presets import CLASSIC, Named
from shutbox.face_up import dealing
from shutbox.face_up.box import LEVELS
from shutbox.face_up.journey import journey_json
from shutbox.face_up.plan import daily_plan, free_plan
from shutbox.face_up.store import FaceUpStore
from shutbox.plain.face_up import play_box, play_journey
from shutbox.play import daily
from shutbox.play.seeded_dice import fresh_seed
from shutbox.play.sitting import Sitting


@click.command(name="face-up")
@click.option("--level", type=click.IntRange(LEVELS[0], LEVELS[-1]), metavar="N", help="From 1 to 7; usually 3.")
@click.option("--seed", type=int, metavar="N", help="The same number gives the same box.")
@click.option("--daily", "is_daily", is_flag=True, help="Today's box, the same for everyone.")
@click.option("--player", metavar="NAME", help="Who is playing. If not given, whoever played last.")
@json_flag
@takes_display
@takes_rules
def face_up(
    chosen: Named | None,
    display: Display,
    level: int | None,
    seed: int | None,
    is_daily: bool,
    player: str | None,
    as_json: bool,
) -> None:
    """See every roll from the start, and find the way to shut the box.

    With --json the box is given with a solution, and not played.
    """
    if is_daily and (chosen or level is not None or seed is not None):
        raise ShutboxError("--daily is the same box for everyone, so it takes no rules, --level or --seed.")
    named = chosen or CLASSIC
    if as_json:
        seed = fresh_seed() if seed is None else seed
        print_json((dealing.daily_box(daily.today()) if is_daily else dealing.deal(named.rules, level, seed)).to_json())
        return
    sitting = recalled_sitting(display)
    store = FaceUpStore(sitting.database)
    if is_daily:
        plan = daily_plan(store, _who(sitting, player, "face-up --daily --player NAME"), daily.today())
    else:
        plan = free_plan(store, _who(sitting, player or sitting.plan.people[0], ""), named, level, seed)
    if display.is_plain:
        play_box(plan, VOICE)
    else:
        run_app(sitting, lambda routes: routes.ToFaceUp(plan))


@click.command()
@click.argument("name", metavar="[NAME]", required=False)
@json_flag
@takes_display
def journey(name: str | None, as_json: bool, display: Display) -> None:
    """Travel through 60 face-up boxes, from six tiles to two rows."""
    sitting = recalled_sitting(display)
    store = FaceUpStore(sitting.database)
    if as_json:
        print_json(journey_json(store.journey(_who(sitting, name, "journey NAME"))))
    elif display.is_plain:
        play_journey(store, _who(sitting, name, "journey NAME"), VOICE)
    else:
        player = None if name is None else _who(sitting, name, "")
        run_app(sitting, lambda routes: routes.ToJourney(player))


def _who(sitting: Sitting, name: str | None, example: str) -> str:
    """The name that was given, or else the one person who played last."""
    if name is not None:
        check_name(name)
        return name.strip()
    if len(sitting.plan.people) > 1:  # Plain mode asks no question that a script would not expect.
        likely = listed(map(quoted, sitting.plan.people), "or")
        raise ShutboxError(f"Say who is playing: shutbox {example}, such as {likely}.")
    return sitting.plan.people[0]
