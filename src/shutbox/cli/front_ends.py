"""Choosing between the table and plain mode, and starting either."""

import functools
import gc
import sys
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from types import ModuleType
from typing import TYPE_CHECKING, Any, NamedTuple

import click

from shutbox.challenge.challenge import Challenges
from shutbox.cli.exits import say_if_failing
from shutbox.cli.opening import open_database
from shutbox.cli.options import Command, Word, plain_flag
from shutbox.cli.output import ask, can_ask, can_draw, is_capable, is_typed, say, warn
from shutbox.cli.progress_bar import solving_bar
from shutbox.plain.voice import Voice
from shutbox.play.controller import Controller
from shutbox.play.look import SKIN_NAMES, Look
from shutbox.play.sitting import Sitting
from shutbox.text.ascii import to_ascii

if TYPE_CHECKING:
    from shutbox.tui.kit.routes import Route

VOICE = Voice(say, ask, confirms=can_ask)
"""Plain mode's way to the standard streams."""


class Display(NamedTuple):
    """The values of the display flags."""

    plain: bool
    look_changes: Mapping[str, Any]
    """The fields of `Look` that a flag has set."""

    @property
    def is_plain(self) -> bool:
        """Whether to play line by line: by choice, or for want of a screen."""
        return self.plain or not has_screen()

    def over(self, look: Look) -> Look:
        return replace(look, **self.look_changes)


def has_screen() -> bool:
    """Whether the app can run. Textual would spin without a terminal to read from, and ignores TERM=dumb."""
    return all(map(is_capable, (sys.stdin, sys.stdout, sys.stderr)))


def takes_display(command: Command) -> Command:
    """Give a command the display flags. It receives them as `display`."""

    @plain_flag
    @click.option("--skin", type=Word(SKIN_NAMES), help="A box, cards or a paper strip.")
    @click.option("--ascii", is_flag=True, help="Draw with ASCII only.")
    @click.option("--no-animation", is_flag=True, help="Show every result at once.")
    @click.option("--suggest", is_flag=True, help="Raise the highest move after each roll.")
    @click.option("--chances", is_flag=True, help="Show everyone's chance to win, with no advice.")
    @functools.wraps(command)
    def with_display(plain: bool, no_animation: bool, **arguments: Any) -> None:
        changes = {name: value for name in ("skin", "ascii", "suggest", "chances") if (value := arguments.pop(name))}
        if no_animation:
            changes["animation"] = False
        command(display=Display(plain, changes), **arguments)

    return with_display


def open_sitting() -> Sitting:
    """A sitting with the default plan and look."""
    sitting = Sitting(open_database())

    def note_saved_game() -> None:
        if game_id := sitting.game_to_resume:
            say_if_failing(f"Your game is saved. To go on: shutbox resume {game_id}")

    click.get_current_context().call_on_close(note_saved_game)
    return sitting


def recalled_sitting(display: Display) -> Sitting:
    """A sitting with the last run's plan, and with its look under the display flags."""
    sitting = open_sitting()
    sitting.recall()
    sitting.look = display.over(sitting.look)
    return sitting


def play_plain(sitting: Sitting, controller: Controller | None = None) -> None:
    """Play this game or the planned one line by line, and at a terminal as many more as are wanted."""
    from shutbox.plain.play import PlainGame, start_game  # The first frame does not need plain mode.

    while True:
        try:
            controller = controller or start_game(sitting, VOICE)
        except EOFError:
            return
        sitting.remember_plan()
        game = PlainGame(sitting, controller, VOICE, functools.partial(solving_bar, plain=True))
        game.run()
        if not (controller.game.outcome and is_typed() and game.wants_another()):
            return
        controller = None


def run_app(sitting: Sitting, first_route: Callable[[ModuleType], "Route"], notices: Sequence[str] = ()) -> None:
    """Run the Textual app. `first_route` picks from `tui.kit.routes`, which is too slow to import any sooner."""
    gc.disable()  # Starting up makes many objects and no garbage. The app collects again after its first frame.
    from shutbox.tui.app import ShutboxApp
    from shutbox.tui.kit import routes

    app = ShutboxApp(sitting, first_route(routes), [*sitting.database.warnings, *notices])
    if not can_draw():  # Only the app is told, since the sitting's look is remembered for other terminals too.
        app.set_reactive(ShutboxApp.look, replace(sitting.look, ascii=True))
    app.run()
    gc.enable()
    sitting.database.warn = warn
    if app.return_value:
        play_plain(sitting, app.return_value)
    else:
        for line in parting_words(app.challenges):
            say(to_ascii(line) if sitting.look.ascii else line)
    sys.exit(app.return_code)


def parting_words(challenges: Challenges) -> list[str]:
    """The lines to print after the app closes: results to paste, and how to resume a saved game."""
    # Imported here because the first frame does not need them.
    from shutbox.challenge.scorecard import text_to_paste
    from shutbox.play.narration import daily_result

    sitting = challenges.sitting
    lines = [daily_result(game) for game in sitting.dailies if game.game.outcome]
    for (_, day), name in challenges.taken_up.items():
        calendar = challenges.calendar(name)
        if calendar.on(day).has_a_result:
            lines.append(text_to_paste(calendar, day))
    if game_id := sitting.game_to_resume:
        lines.append(f"Saved. To go on: shutbox resume {game_id}")
    return lines
