"""What every full screen has: a title, a bar of keys, and a message for a terminal that is too small."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple, TypeVar

from rich.cells import cell_len
from textual import events, getters, work
from textual.app import ComposeResult
from textual.binding import Binding
from textual.geometry import Region
from textual.screen import Screen
from textual.strip import Strip
from textual.widgets import Static

from shutbox.text.tables import cropped
from shutbox.tui.kit.base_app import LEAST_HEIGHT, LEAST_WIDTH, BaseApp
from shutbox.tui.kit.canvas import Canvas, draw_gauge
from shutbox.tui.kit.jobs import Jobs
from shutbox.tui.kit.keys import ALL_ACTIONS, declared, key_name
from shutbox.tui.kit.picture import Picture
from shutbox.tui.kit.routes import Destination, Errand, Route
from shutbox.tui.kit.theme import pen, style
from shutbox.tui.kit.views import Heading

Answer = TypeVar("Answer")
T = TypeVar("T")

_PROGRESS_WIDTH = 21


class Page(Screen[Answer]):
    """A subclass declares `BINDINGS`, fills in `compose_body`, and says in `allows` which actions work now."""

    BINDINGS = [ALL_ACTIONS]

    app = getters.app(BaseApp)

    def __init__(self, heading: Heading | None) -> None:
        """A page without a heading has no title bar."""
        super().__init__()
        self._has_title = heading is not None
        self.title_bar = TitleBar(heading or Heading())
        self.key_bar = KeyBar(KeyBarView())
        self.jobs = Jobs(self, self._show_solvers_progress)
        self._shown_bindings = [binding for binding in declared(self.BINDINGS) if binding.show]

    def compose(self) -> ComposeResult:
        # Textual would add the classes for this size only after a first layout, and then style everything again.
        breakpoints = (self.app.HORIZONTAL_BREAKPOINTS, self.app.VERTICAL_BREAKPOINTS)
        for length, steps in zip(self.app.size, breakpoints, strict=True):
            reached = [name for least, name in steps or () if least <= length]
            self.add_class(reached[-1], update=False)
        if self._has_title:
            yield self.title_bar
        yield from self.compose_body()
        yield self.key_bar
        room = f"Please make the window bigger: at least {LEAST_WIDTH} by {LEAST_HEIGHT}. Nothing is lost."
        yield Static(room, id="too-small")

    def compose_body(self) -> ComposeResult:
        """The widgets between the title and the bar of keys."""
        raise NotImplementedError

    def on_mount(self) -> None:
        self.show_keys()

    def on_screen_resume(self, event: events.ScreenResume) -> None:
        if not self.stack_updates:  # On its first showing, a screen has only just been styled.
            event.refresh_styles = False

    def render_lines(self, crop: Region) -> list[Strip]:
        # Textual paints the background behind every change, and by way of the styles that is 5% of a key's time.
        return [Strip.blank(crop.width, style(pen("text", "page"), self.app.depth))] * crop.height

    def show_heading(self, heading: Heading) -> None:
        self.title_bar.view = heading

    def show_keys(self) -> None:
        """Bring the bar of keys up to date. Call it when `allows` may have changed."""
        keys = tuple(binding for binding in self._shown_bindings if self.allows(_name_of(binding.action)))
        self.key_bar.view = self.key_bar.view._replace(keys=keys)

    def allows(self, action: str) -> bool:
        """Whether this action makes sense now."""
        return True

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        # Input can still be queued for a screen that has been left, and nobody should play a table they cannot see.
        return self.is_active and self.app.has_room and self.allows(action)

    def go(self, route: Route) -> None:
        self.app.post_message(route)

    def solve(self, topic: str, work: Callable[[], T], then: Callable[[T], None]) -> None:
        """Do slow work on the solver's thread, and give the answer to `then`. It stops older work on the topic."""
        self.jobs.stop(topic)
        self.jobs.start(topic, work, then)

    def on_unmount(self) -> None:
        self.jobs.stop()  # Or the next page's jobs would wait behind them.

    def _show_solvers_progress(self, done: float | None) -> None:
        self.key_bar.view = self.key_bar.view._replace(progress=done)

    def action_list_actions(self) -> None:
        """Offer every action that works now in a list, for a keyboard that has no Latin letters."""
        explained = (binding for binding in declared(self.BINDINGS) if binding.tooltip)
        actions = {binding.action: binding.tooltip for binding in explained if self.allows(_name_of(binding.action))}
        self.offer_actions("What would you like to do?", actions)

    @work
    async def offer_actions(self, question: str, actions: Mapping[str, str]) -> None:
        """List the words for each of these actions, and run the one that is chosen."""
        from shutbox.tui.kit.dialogs import choose  # At the top, it would slow the first frame.

        if action := await choose(question, actions):
            await self.run_action(action)

    def action_scroll(self) -> None:
        """For a click on the bar of keys. The arrow keys go straight to the panel in focus."""
        self.query_one(".reading").scroll_page_down(animate=False)

    def action_back(self) -> None:
        self.dismiss()


def going_to(row: Destination | Errand, *arguments: object) -> Callable[[Page[Any]], None]:
    """An action that does nothing but ask for another screen."""
    return lambda page: page.go(row(*arguments))


def _name_of(action: str) -> str:
    return action.partition("(")[0]


class TitleBar(Picture[Heading]):
    def draw(self, canvas: Canvas, view: Heading) -> None:
        x = canvas.write(1, 0, "Shut the Box", "accent", bold=True) + 2
        status = cropped(view.status, canvas.width - x - 1)
        canvas.write_right(canvas.width - 1, 0, status, bold=True)
        if (room := canvas.width - x - cell_len(status) - 3) > 3:
            canvas.write(x, 0, cropped(view.subject, room), "muted")


class KeyBarView(NamedTuple):
    """The keys to show, and a long solve's progress from 0 to 1."""

    keys: tuple[Binding, ...] = ()
    progress: float | None = None


class KeyBar(Picture[KeyBarView]):
    """The keys that work now, each clickable. A long solve shows its progress beside them, where it moves nothing.

    Textual's `Footer` mounts a widget per key whenever the bindings change, which here is on every key press.
    """

    def draw(self, canvas: Canvas, view: KeyBarView) -> None:
        canvas.fill(canvas.area, "bar")
        keys, room = list(view.keys), canvas.width
        if view.progress is not None:
            room -= _PROGRESS_WIDTH
            x = canvas.write(room + 1, 0, "Thinking ", "muted")
            draw_gauge(canvas, Region(x, 0, canvas.width - x - 1, 1), view.progress, "accent")
        while len(keys) > 1 and _width(keys) + 2 * len(keys) - 1 > room:
            del keys[0]  # The first keys can be seen on the page too; the last ones have only this bar.
        gap = min((room - _width(keys) - 1) // max(len(keys) - 1, 1), 3)
        x = 1
        for key in keys:
            name = key_name(key)
            after_name = canvas.write(x, 0, name, "accent", bold=True) + 1 if name else x
            end = canvas.write(after_name, 0, key.description)
            canvas.on_click(Region(x, 0, end - x, 1), key.action)
            x = end + gap


def _width(keys: list[Binding]) -> int:
    return sum(cell_len(f"{key_name(key)} {key.description}".lstrip()) for key in keys)
