"""Buttons that show their key."""

from textual.containers import HorizontalGroup
from textual.content import Content
from textual.widgets import Button

from shutbox.tui.kit.keys import key_for
from shutbox.tui.kit.views import Offer


# The stock button's long style sheet would be parsed before the first frame, only to be overridden by kit.tcss.
class KeyButton(Button, inherit_css=False):
    """Runs an action of its screen, and shows the key that the screen binds to the same action."""

    FOCUS_ON_CLICK = False  # Or Enter would press it again, whatever the screen says that Enter does.

    def __init__(self, offer: Offer, *, leading: bool = False, id: str | None = None) -> None:
        super().__init__(Content(offer.label), "primary" if leading else "default", id=id)
        self.active_effect_duration = 0  # While the effect lasts, a button ignores clicks.
        self._offer = offer

    def on_mount(self) -> None:
        self.offer(self._offer)

    def offer(self, offer: Offer) -> None:
        """Change what the button says and does."""
        self._offer, self.action = offer, f"screen.{offer.action}"
        if self.is_attached:
            key = key_for(offer.action, self.screen.BINDINGS)
            self.label = Content(f"{offer.label}  {key}".strip())


class ButtonRow(HorizontalGroup):
    """Buttons side by side. The first is the one to press."""

    def __init__(self, *offers: Offer) -> None:
        buttons = [KeyButton(offer, leading=offer is offers[0], id=_id_for(offer)) for offer in offers]
        super().__init__(*buttons)


def _id_for(offer: Offer) -> str | None:
    """An action without arguments names its button, so that a screen can find it."""
    return offer.action if offer.action.isidentifier() else None
