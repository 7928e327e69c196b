"""Commands for what one person plays alone: today's challenge, the tower, puzzles, and face-up boxes.

Plain mode is imported where it is used, since the first frame does not need it.
"""

from dataclasses import replace
from datetime import datetime

import click

from shutbox.challenge.challenge import Challenges
from shutbox.cli.front_ends import (
    VOICE,
    Display,
    recalled_sitting,
    run_app,
    takes_display,
)
from shutbox.cli.options import json_flag, takes_rules
from shutbox.cli.output import print_json, warn
from shutbox.engine.english import listed, quoted
from shutbox.engine.errors import ShutboxError
from shutbox.engine.names import DEFAULT_NAME, check_name
from shutbox.engine.presets import CLASSIC, Named
from shutbox.engine.record import Player
from shutbox.face_up import dealing
from shutbox.face_up.box import LEVELS
from shutbox.face_up.journey import journey_json
from shutbox.face_up.store import FaceUpStore, daily_plan, free_plan
from shutbox.play import daily
from shutbox.play.seeded_dice import fresh_seed
from shutbox.play.sitting import Sitting
from shutbox.puzzles.puzzle import PuzzlePlan
from shutbox.puzzles.run import PuzzleRun
from shutbox.puzzles.store import PuzzleStore, puzzle_to_json
from shutbox.tower import doors
from shutbox.tower.store import TowerPlan, TowerStore, climb_for

_TOWER_LEVELS = click.IntRange(doors.LEVELS[0], doors.LEVELS[-1])
_MOST_NAMES_LISTED = 4
_MOST_PUZZLES = 1000
_GAMES_SEARCHED = 100
"""How far back `--mistakes` looks."""


@click.command()
@click.argument("name", metavar="[NAME]", required=False)
@click.option("--date", "when", type=click.DateTime(["%Y-%m-%d"]), metavar="DATE", help="A past day, as YYYY-MM-DD.")
@takes_display
def challenge(name: str | None, when: datetime | None, display: Display) -> None:
    """Take today's challenge: a face-up box and a tower.

    It is the same for everyone, and ends in a few lines to share. A challenge that was left goes on where it stopped.
    A past day is marked late, and counts for no streak.
    """
    day = when.date() if when else None
    if day and day > daily.today():
        raise ShutboxError(f"{day} is yet to come. The latest challenge is today's, {daily.today()}.")
    if name is not None:
        check_name(name)
    sitting = recalled_sitting(display)
    if not display.is_plain:
        run_app(sitting, lambda routes: routes.ToChallenge(name, day))
        return
    challenges = Challenges(sitting)
    names = [name] if name else challenges.possible_players(sitting.plan.players)
    if len(names) != 1:  # Plain mode asks no question that a script would not expect.
        likely = listed(map(quoted, sitting.names_to_offer(names)[:_MOST_NAMES_LISTED]), "or")
        raise ShutboxError(f"Only a first try counts, so say who is playing: shutbox challenge NAME, such as {likely}.")
    from shutbox.plain.challenge import play_challenge

    play_challenge(challenges, names[0], day or daily.today(), VOICE)


@click.command()
@click.argument("name", metavar="[NAME]", required=False)
@click.option("--level", type=_TOWER_LEVELS, metavar="N", help="From 1 to 10. If not given, your highest.")
@click.option("--seed", type=int, metavar="N", help="The same number gives the same doors and dice.")
@click.option("--daily", "is_daily", is_flag=True, help="Today's tower, the same for everyone.")
@json_flag
@takes_display
def tower(
    name: str | None, level: int | None, seed: int | None, is_daily: bool, as_json: bool, display: Display
) -> None:
    """Climb the tower: seven boxes, one total, and coins to bend the dice.

    A climb that was left goes on where it stopped. With --json the tower is given with best play's chance, and not
    played.
    """
    if is_daily and (level is not None or seed is not None):
        raise ShutboxError("--daily is the same tower for everyone, so it takes no --level or --seed.")
    sitting, day = recalled_sitting(display), daily.today() if is_daily else None
    store = TowerStore(sitting.database)
    if name is None and not (as_json or display.is_plain):
        run_app(sitting, lambda routes: routes.ToTower(level, seed, day))
        return
    if name is None and as_json:
        name = sitting.plan.people[0]
    plan = TowerPlan(_who(sitting, name, "tower NAME"), level, seed, day)
    if as_json:
        from shutbox.tower.solving import win_chance  # NumPy is slow to load.

        found = climb_for(plan, store.climbs(plan.name)).tower
        print_json(found.to_json(win_chance(found)))
        return
    if sitting.plan.people == [DEFAULT_NAME] and not sitting.knows(DEFAULT_NAME):
        # Nobody has been seated yet, and the home screen should lead back to this climb.
        sitting.choose(replace(sitting.plan, players=(Player(plan.name),)))
    if display.is_plain:
        from shutbox.plain.tower import play_tower

        play_tower(store, plan, VOICE)
    else:
        run_app(sitting, lambda routes: routes.ToClimb(plan))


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
        _list_puzzles(plan)
        return

    sitting = recalled_sitting(display)
    people = [player.strip()] if player else sitting.plan.people
    if len(people) == 1:
        plan = replace(plan, player=people[0])
    elif mistakes:  # With several people, the answers are not saved under any name.
        plan = replace(plan, player=None)
    if mistakes:
        rules = chosen.rules if chosen else None
        games = (game for name in people for game in sitting.games.latest_of(name, rules, _GAMES_SEARCHED))
        plan = replace(plan, games=tuple(dict.fromkeys(games)))
    if as_json:
        _list_puzzles(plan)
    elif display.is_plain or plan.games == ():
        from shutbox.plain.puzzles import play_puzzles

        play_puzzles(PuzzleRun(plan, PuzzleStore(sitting.database)), VOICE)
    else:
        if chosen and not mistakes:  # Say so here, where the flags can be changed, and not on a screen.
            from shutbox.puzzles.maker import check_rules  # NumPy is slow to load.

            check_rules(chosen.rules)
        run_app(sitting, lambda routes: routes.ToPuzzles(plan, among=() if mistakes else people))


def _list_puzzles(plan: PuzzlePlan) -> None:
    from shutbox.puzzles.maker import listed_puzzles  # NumPy is slow to load.

    found = listed_puzzles(plan)
    if len(found) < plan.length and plan.games is None:
        warn(f"These rules have only {len(found)} puzzles for one set.")
    print_json({"puzzles": [{**puzzle_to_json(each), "rules": each.rules.changed_options()} for each in found]})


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
        from shutbox.plain.face_up import play_box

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
        from shutbox.plain.face_up import play_journey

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
