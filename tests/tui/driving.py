"""Drive the app as a player does: read the screen, press keys, click on words."""

import asyncio
import time
from contextlib import asynccontextmanager, contextmanager
from threading import Event
from unittest.mock import patch

from rich.cells import cell_len
from textual import events
from textual._xterm_parser import XTermParser
from textual.geometry import Size
from textual.pilot import Pilot

from shutbox import preset
from shutbox.engine.record import Player
from shutbox.play.look import Look
from shutbox.play.plan import Plan
from shutbox.tui.app import ShutboxApp
from shutbox.tui.kit import routes
from shutbox.tui.kit.jobs import SOLVER
from tests.saved import sitting

PATIENCE = 30


def make_app(players=("Ann",), rules="classic", *, seed=1, start=True, look=None, plan=None, route=None, **options):
    seats = tuple(Player(player) if isinstance(player, str) else player for player in players)
    if "start_tiles" in options:
        options["start"] = options.pop("start_tiles")
    rules = preset(rules).with_options({"roll-off": False, **options})
    ours = sitting(Plan(rules, seats, seed, **plan or {}))
    ours.look = look or Look(animation=False)
    return ShutboxApp(ours, route or (routes.Play() if start else routes.ToSetup()))


@asynccontextmanager
async def playing(*args, size=(80, 24), app=None, **kwargs):
    async with (app or make_app(*args, **kwargs)).run_test(size=size, notifications=True) as pilot:
        table = Driver(pilot)
        await table.settle()
        yield table


def at_home(*args, **kwargs):
    """Like `playing`, from the home screen."""
    return playing(*args, route=routes.ToHome(), **kwargs)


class QuickPilot(Pilot):
    """Waits until the app has nothing left to do, where Textual's pilot sleeps until the process looks idle.

    It does not wait for timers or for the solver. Textual has no public way to ask what is pending, so the private
    names that tell are all in this class.
    """

    async def press(self, *keys):
        with patch("textual.app.wait_for_idle", lambda _: self.pause()):
            await self.app._press_keys(keys)

    async def pause(self, delay=None):
        await asyncio.sleep(delay or 0)
        deadline = time.monotonic() + PATIENCE
        while self.app.is_running and self.app._exception is None:
            assert time.monotonic() < deadline, "the app never came to rest"
            if self._has_tasks_to_run():
                await asyncio.sleep(0)
            elif self._has_messages_waiting():
                await asyncio.sleep(0.001)
            elif self._has_a_frame_to_paint():
                self.app.screen._on_timer_update()  # At once, not at the next sixtieth of a second.
                await asyncio.sleep(0)
            else:
                return

    def _has_tasks_to_run(self):
        return bool(asyncio.get_running_loop()._ready)

    def _has_messages_waiting(self):
        if self.app._resize_event is not None:  # Textual holds a resize back for a moment.
            return True
        return any(node.message_queue_size for node in [self.app, *self.app.screen.walk_children(with_self=True)])

    def _has_a_frame_to_paint(self):
        screen = self.app.screen
        needs_layout = screen._layout_required or screen._scroll_required or screen._recompose_required
        return bool(needs_layout or screen._repaint_required or screen._dirty_widgets or screen._callbacks)


class Driver:
    """A player who waits for the screen and the solver after every key and click. `pilot` waits for the screen only."""

    def __init__(self, pilot):
        self.pilot, self.app = QuickPilot(pilot.app), pilot.app

    @property
    def lines(self):
        return [strip.text for strip in self.app.screen._compositor.render_strips()]

    @property
    def text(self):
        return "\n".join(self.lines)

    @property
    def game(self):
        return self.app.screen.state.game

    async def press(self, *keys):
        await self.settle()
        for key in keys:
            await self.pilot.press(key)
            await self.settle()

    async def settle(self):
        """Until the solver has answered and the screen shows it."""
        deadline = time.monotonic() + PATIENCE
        await self.pilot.pause()
        # The solver's jobs have a group for each topic. The other workers are waiting for a dialog's answer.
        while not all(worker.is_finished or worker.group == "default" for worker in self.app.workers):
            assert time.monotonic() < deadline, "the solver never answered"
            await self.pilot.pause(0.005)

    async def click(self, words, *, beside=""):
        """Click the first place that shows these words, on a line that also shows `beside`."""
        for y, line in enumerate(self.lines):
            if beside in line and words in line[line.index(beside) :]:
                await self.pilot.click(offset=(cell_len(line[: line.index(words, line.index(beside))]), y))
                return await self.settle()
        raise AssertionError(f"{words!r} is not on screen:\n{self.text}")

    def send(self, sequence):
        """Post what a terminal would send, and do not wait for the app."""
        for event in XTermParser().feed(sequence):
            self.app.post_message(event)

    def send_size(self, width, height):
        """Resize the window, and do not wait for the app."""
        size = self.app._driver._size = Size(width, height)
        self.app.post_message(events.Resize(size, size))

    async def click_tile(self, tile):
        rack = self.app.screen.query_one("Rack, Lanes, PuzzlePicture, FaceUpPicture, TowerPicture")
        cells = ((x, y) for y in range(rack.size.height) for x in range(rack.size.width))
        await self.pilot.click(rack, next(cell for cell in cells if rack.canvas.action_at(*cell) == f"tile({tile})"))
        await self.settle()

    async def wait_for(self, words):
        for _ in range(3000):
            if words in self.text:
                return
            await self.pilot.pause(0.01)
        raise AssertionError(f"never saw {words!r}:\n{self.text}")

    async def press_until(self, is_there, key="enter"):
        for _ in range(400):
            if is_there():
                return
            await self.press(key)
        raise AssertionError(self.text)

    async def play_to_the_result(self):
        await self.play_until(lambda: "Change rules" in self.text)

    async def play_until(self, is_there):
        """Roll, and make the first move of the list."""
        await self.settle()
        for _ in range(400):
            if is_there():
                return
            await self.press(*(["down", "enter"] if self.game.faces else ["enter"]))
        raise AssertionError(self.text)


def click_at(x, y, button=0):
    """What a terminal sends for a click on this cell."""
    return f"\x1b[<{button};{x + 1};{y + 1}M\x1b[<{button};{x + 1};{y + 1}m"


@contextmanager
def solver_held_up():
    """Nothing that is asked of the solver inside this block is answered before its end."""
    release = Event()
    SOLVER.submit(release.wait)
    try:
        yield
    finally:
        release.set()
