"""Buttons that show their key."""

from textual import getters
from textual.containers import HorizontalGroup
from textual.content import Content
from textual.geometry import Region
from textual.strip import Strip
from textual.widgets import Button

from shutbox.tui.kit.base_app import BaseApp
from shutbox.tui.kit.keys import key_for
from shutbox.tui.kit.views import Offer


# The stock button's long style sheet would be parsed before the first frame, only to be overridden by kit.tcss.
class KeyButton(Button, inherit_css=False):
    """Runs an action of its screen, and shows the key that the screen binds to the same action."""

    FOCUS_ON_CLICK = False  # Or Enter would press it again, whatever the screen says that Enter does.

    app = getters.app(BaseApp)

    def __init__(self, offer: Offer, *, leading: bool = False, id: str | None = None) -> None:
        super().__init__(Content(offer.label), "primary" if leading else "default", id=id)
        self.active_effect_duration = 0  # While the effect lasts, a button ignores clicks.
        self._offer = offer
        self._paintings: dict[object, list[Strip]] = {}

    def on_mount(self) -> None:
        label, action = self._offer
        self.action = f"screen.{action}"
        self.label = Content(f"{label}  {key_for(action, self.screen.BINDINGS)}".strip())

    def render_lines(self, crop: Region) -> list[Strip]:
        # At the table one button says Roll and Shut by turns, and painting it afresh is a tenth of a key's time.
        state = (str(self.label), self.outer_size, self.styles.background, self.styles.text_style, self.app.look, crop)
        if state not in self._paintings:
            self._paintings[state] = super().render_lines(crop)
        return self._paintings[state]

    def check_consume_key(self, key: str, character: str | None) -> bool:
        """While a button has the focus, Enter presses it, whatever else the screen binds to Enter."""
        return key == "enter"

    def offer(self, offer: Offer) -> None:
        if offer != self._offer:
            self._offer = offer
            if self.is_attached:
                self.on_mount()


class ButtonRow(HorizontalGroup):
    """Buttons side by side. The first is highlighted as the usual choice."""

    def __init__(self, *offers: Offer) -> None:
        buttons = [KeyButton(offer, leading=offer is offers[0], id=_id_for(offer)) for offer in offers]
        super().__init__(*buttons)


def _id_for(offer: Offer) -> str | None:
    """A button's id is its action, unless that has arguments, so that a screen can find the button."""
    return offer.action if offer.action.isidentifier() else None
