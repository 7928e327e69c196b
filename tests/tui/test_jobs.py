"""A page's background jobs."""

import asyncio

from textual.widget import Widget

from tests.tui.driving import at_home, solver_held_up


class SlowToClose(Widget):
    """Holds its page at the moment when the other widgets are gone, but the page is not yet unmounted."""

    def __init__(self):
        super().__init__()
        self.is_closing, self.may_close = asyncio.Event(), asyncio.Event()

    async def on_unmount(self):
        self.is_closing.set()
        await self.may_close.wait()


async def test_a_page_that_is_closing_gets_no_answer():
    async with at_home() as table:
        await table.press("r")
        page, slow, answers = table.app.screen, SlowToClose(), []
        await page.mount(slow)
        page.solve("early", lambda: "while open", answers.append)
        await table.settle()
        with solver_held_up():
            page.solve("late", lambda: "while closing", answers.append)
            table.app.pop_screen()
            await slow.is_closing.wait()
        await table.settle()
        slow.may_close.set()
    assert answers == ["while open"]
