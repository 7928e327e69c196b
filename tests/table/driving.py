"""Drive the app as a player does: read the screen, press keys, click on words."""

import asyncio
from contextlib import asynccontextmanager, contextmanager
from threading import Event

from rich.cells import cell_len

from shutbox import preset
from shutbox.engine.record import Player
from shutbox.session.look import Look
from shutbox.session.plan import Plan
from shutbox.tui.app import ShutboxApp
from shutbox.tui.kit import routes
from shutbox.tui.kit.solver_thread import SOLVER
from shutbox.tui.tabletop.rack import Rack
from tests.saved import sitting


def make_app(players=("Ann",), rules="classic", *, seed=1, start=True, look=None, plan=None, route=None, **options):
    seats = tuple(Player(player) if isinstance(player, str) else player for player in players)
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


class Driver:
    def __init__(self, pilot):
        self.pilot, self.app = pilot, pilot.app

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
        await self.pilot.press(*keys)
        await self.settle()

    async def settle(self):
        """Until the solver has answered and the screen shows it."""
        painted = asyncio.Event()  # A screen asks its first questions only after its first frame.
        await self.pilot.pause()
        self.app.call_after_refresh(painted.set)
        await asyncio.wait_for(painted.wait(), 30)
        await self.pilot.pause()
        for _ in range(3000):
            if all(worker.is_finished for worker in self.app.workers):
                return
            await self.pilot.pause(0.01)
        raise AssertionError("the solver never answered")

    async def click(self, words, *, beside=""):
        """Click the first place that shows these words, on a line that also shows `beside`."""
        for y, line in enumerate(self.lines):
            if beside in line and words in line[line.index(beside) :]:
                await self.pilot.click(offset=(cell_len(line[: line.index(words, line.index(beside))]), y))
                return await self.settle()
        raise AssertionError(f"{words!r} is not on screen:\n{self.text}")

    async def click_tile(self, tile):
        rack = self.app.screen.query_one(Rack)
        cells = ((x, y) for y in range(rack.size.height) for x in range(rack.size.width))
        await self.pilot.click(rack, next(cell for cell in cells if rack.canvas.action_at(*cell) == f"tile({tile})"))
        await self.pilot.pause()

    async def wait_for(self, words):
        for _ in range(600):
            if words in self.text:
                return
            await self.pilot.pause(0.05)
        raise AssertionError(f"never saw {words!r}:\n{self.text}")

    async def press_until(self, is_there, key="enter"):
        for _ in range(400):
            if is_there():
                return
            await self.press(key)
        raise AssertionError(self.text)

    async def play_to_the_result(self):
        await self.press_until(lambda: "Change rules" in self.text)


@contextmanager
def solver_held_up():
    """Nothing that is asked of the solver inside this block is answered before its end."""
    release = Event()
    SOLVER.submit(release.wait)
    try:
        yield
    finally:
        release.set()
