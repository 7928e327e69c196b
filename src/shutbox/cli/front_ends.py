"""Choosing between the table and plain mode, and starting either."""

import functools
import gc
import sys
from collections.abc import Callable, Sequence
from dataclasses import replace
from types import ModuleType
from typing import TYPE_CHECKING, Any, NamedTuple

import click

from shutbox.challenge.challenge import Challenge, Challenges, Stage
from shutbox.cli.exits import before_forced_exit, say_if_failing
from shutbox.cli.options import Command, Word
from shutbox.cli.output import ask, is_capable, is_typed, say, warn
from shutbox.plain.voice import Voice
from shutbox.play.controller import Controller
from shutbox.play.look import SKIN_NAMES, Look
from shutbox.play.sitting import Sitting
from shutbox.storage.connection import as_a_window, fold_log
from shutbox.storage.database import Database

if TYPE_CHECKING:
    from shutbox.tui.kit.routes import Route


class Display(NamedTuple):
    """The display flags as given."""

    plain: bool
    skin: str | None
    ascii: bool
    no_animation: bool
    suggest: bool
    chances: bool

    @property
    def is_plain(self) -> bool:
        """Whether to use plain mode. Textual would spin without a terminal to read from, and ignores TERM=dumb."""
        return self.plain or not all(map(is_capable, (sys.stdin, sys.stdout, sys.stderr)))

    def is_plain_in(self, sitting: Sitting) -> bool:
        """Like `is_plain`, once the sitting has recalled whether plain lines were chosen for good."""
        return self.is_plain or sitting.in_plain_mode

    def over(self, look: Look) -> Look:
        """The remembered look, changed by the flags and by what the terminal can show."""
        needs_ascii = self.ascii or "utf" not in (sys.stdout.encoding or "").lower()
        look = replace(look, ascii=look.ascii or needs_ascii, animation=look.animation and not self.no_animation)
        look = replace(look, suggest=self.suggest or look.suggest, chances=self.chances or look.chances)
        return replace(look, skin=self.skin or look.skin)


def takes_display(command: Command) -> Command:
    """Give a command the display flags. It receives them as `display`."""

    @click.option("--plain", is_flag=True, help="Line by line, for screen readers and pipes.")
    @click.option("--skin", type=Word(SKIN_NAMES), help="A box, cards or a paper strip.")
    @click.option("--ascii", is_flag=True, help="Draw with ASCII only.")
    @click.option("--no-animation", is_flag=True, help="Show every result at once.")
    @click.option("--suggest", is_flag=True, help="Raise the highest move after each roll.")
    @click.option("--chances", is_flag=True, help="Show everyone's chance to win, with no advice.")
    @functools.wraps(command)
    def with_display(**arguments: Any) -> None:
        flags = (arguments.pop(name) for name in ("plain", "skin", "ascii", "no_animation", "suggest", "chances"))
        command(display=Display(*flags), **arguments)

    return with_display


def open_database() -> Database:
    """The database, which is closed with the command."""
    database = Database(warn)
    click.get_current_context().with_resource(as_a_window(database.path))
    click.get_current_context().call_on_close(database.close)
    click.get_current_context().with_resource(before_forced_exit(lambda: fold_log(database.path)))
    return database


def open_sitting() -> Sitting:
    """A sitting with the default plan and look."""
    sitting = Sitting(open_database())

    def note_saved_game() -> None:
        if game_id := sitting.game_to_resume:
            say_if_failing(f"Your game is saved. To go on: shutbox resume {game_id}")

    click.get_current_context().call_on_close(note_saved_game)
    return sitting


def play_plain(
    sitting: Sitting,
    controller: Controller | None = None,
    challenge: Challenge | None = None,
    *,
    ascii_only: bool,
    chances: bool = False,
) -> None:
    """Play this game or the planned one line by line, and at a terminal as many more as are wanted."""
    # Imported here to keep plain mode off the path of the first frame.
    from shutbox.cli.progress_bar import solving_bar
    from shutbox.plain.ending import wants_another
    from shutbox.plain.play import PlainGame, start_game

    sitting.look = replace(sitting.look, chances=chances or sitting.look.chances)
    say_line, solving = functools.partial(say, ascii_only=ascii_only), functools.partial(solving_bar, plain=True)
    while True:
        try:
            controller = controller or start_game(sitting, Voice(say_line, ask))
        except EOFError:
            return
        sitting.remember_plan()
        game = PlainGame(sitting, controller, say_line, ask, solving)
        game.run(is_in_challenge=challenge is not None)
        if not controller.game.outcome:
            return
        if challenge:
            finish_plain_challenge(challenge, ascii_only=ascii_only)
            return
        if not (is_typed() and wants_another(sitting, controller, game.voice)):
            return
        controller = None


def finish_plain_challenge(challenge: Challenge, *, ascii_only: bool) -> None:
    """Go on line by line with a challenge whose box is over."""
    from shutbox.plain.puzzles import finish_challenge  # The first frame does not need plain mode.

    finish_challenge(challenge, Voice(functools.partial(say, ascii_only=ascii_only), ask), offers_puzzles=is_typed())


def run_app(
    sitting: Sitting, display: Display, first_route: Callable[[ModuleType], "Route"], notices: Sequence[str] = ()
) -> None:
    """Run the Textual app. `first_route` picks from `tui.kit.routes`, which is too slow to import any sooner."""
    gc.disable()  # Starting up makes many objects and no garbage. The app collects again after its first frame.
    from shutbox.tui.app import ShutboxApp
    from shutbox.tui.kit import routes

    sitting.look = display.over(sitting.look)
    app = ShutboxApp(sitting, first_route(routes), notices)
    app.run()
    gc.enable()
    sitting.database.warn = warn
    if app.return_value:
        play_plain(sitting, app.return_value, app.challenges.of_game(app.return_value), ascii_only=False)
    else:
        for line in parting_words(app.challenges):
            say(line, ascii_only=sitting.look.ascii)
    sys.exit(app.return_code)


def parting_words(challenges: Challenges) -> list[str]:
    """The lines to print after the app closes: results to paste, and how to resume a saved game."""
    # Imported here because the first frame does not need them.
    from shutbox.challenge.scorecard import scorecard_of, text_to_paste
    from shutbox.play.solo import daily_result

    sitting = challenges.sitting
    shown = [one for one in challenges.taken_up if one.was_text_shown or one.progress().stage is not Stage.BOX]
    cards = [scorecard_of(challenge.progress()) for challenge in shown]
    boxes = [card.progress.box for card in cards]
    lines = [daily_result(game) for game in sitting.dailies if game.game.outcome and game.whole_record not in boxes]
    lines += [text_to_paste(card) for card in cards]
    if game_id := sitting.game_to_resume:
        lines.append(f"Saved. To go on: shutbox resume {game_id}")
    return lines
