"""What every screen has: a title, a bar of keys, and a message for a terminal that is too small."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any, TypeVar, cast

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding
from textual.screen import Screen
from textual.widgets import Static

from shutbox.tui.art.buttons import Button
from shutbox.tui.thinking import thought_out
from shutbox.tui.widgets.bars import Heading, KeyBar, TitleBar
from shutbox.tui.widgets.picture import Picture

if TYPE_CHECKING:
    from shutbox.tui.app import ShutboxApp

T = TypeVar("T")

LEAST_WIDTH, LEAST_HEIGHT = 60, 20

SCROLL = Binding("down", "scroll", "Scroll", key_display="↑↓")
QUIT = Binding("q,Q", "app.quit", "Quit")
BACK = Binding("escape", "back", "Back")


class Page(Screen[None]):
    def __init__(self, heading: Heading) -> None:
        super().__init__()
        self.title_bar = TitleBar(heading)
        self.key_bar = KeyBar(())
        self._shown_bindings = [binding for binding in Binding.make_bindings(self.BINDINGS) if binding.show]

    @property
    def shutbox(self) -> ShutboxApp:
        return cast("ShutboxApp", self.app)

    def compose(self) -> ComposeResult:
        # Textual would add the classes for this size only after a first layout, and then style everything again.
        app = self.app
        for length, steps in zip(app.size, (app.HORIZONTAL_BREAKPOINTS, app.VERTICAL_BREAKPOINTS), strict=True):
            self.add_class([name for least, name in steps or () if least <= length][-1], update=False)
        yield self.title_bar
        yield from self.compose_body()
        yield self.key_bar
        room = f"Please make the window bigger: at least {LEAST_WIDTH} by {LEAST_HEIGHT}. Nothing is lost."
        yield Static(room, id="too-small")

    def compose_body(self) -> ComposeResult:
        raise NotImplementedError

    def on_mount(self) -> None:
        self.show_keys()

    def on_screen_resume(self, event: events.ScreenResume) -> None:
        event.refresh_styles &= self.stack_updates > 0  # On its first showing, a screen has only just been styled.

    def show_keys(self) -> None:
        keys: dict[str, Button] = {}
        for binding in self._shown_bindings:
            action = binding.action
            if self.advertises(action.partition("(")[0]):
                keys.setdefault(binding.description, Button(self.key_name(binding), binding.description, action))
        self.key_bar.show(tuple(keys.values()))

    def key_name(self, binding: Binding) -> str:
        return binding.key_display or {"escape": "esc", "question_mark": "?"}.get(binding.key, binding.key)

    def allows(self, action: str) -> bool:
        """Whether this action makes sense now."""
        return True

    def advertises(self, action: str) -> bool:
        """Whether this action is worth a place in the bar of keys."""
        return self.allows(action)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        # Input can still be queued for a screen that has been left, and nobody should play a table they cannot see.
        return self.is_active and self.shutbox.has_room and self.allows(action)

    async def on_picture_pressed(self, message: Picture.Pressed) -> None:
        await self.run_action(message.action)

    def think(self, topic: str, work: Callable[[], T], then: Callable[[T], None]) -> None:
        """Do slow work out of the way of the keys. A later call on the same topic takes this one's place."""

        async def wait() -> Any:
            then(await thought_out(work))

        self.run_worker(wait, group=topic, exclusive=True)

    @contextmanager
    def explaining(self, kind: type[Exception]) -> Iterator[None]:
        """Show this kind of error to the player and carry on."""
        try:
            yield
        except kind as error:
            self.app.clear_notifications()
            self.notify(str(error), severity="error", markup=False)

    def action_scroll(self) -> None:
        """For a click on the bar of keys. The arrow keys go straight to the panel in focus."""
        self.query_one(".reading").scroll_page_down(animate=False)

    def action_back(self) -> None:
        self.shutbox.go_back()
