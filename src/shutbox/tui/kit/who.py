"""Asking who is playing."""

from collections.abc import Callable, Sequence
from typing import Any

from textual.app import App

from shutbox.engine.names import LONGEST_NAME, check_name
from shutbox.tui.kit.dialogs import AskText, ChooseOne, Dialog


def ask_who(app: App[Any], question: str, names: Sequence[str], then: Callable[[str | None], None]) -> None:
    """Offer these names, or one to be typed. `then` gets the name, or None if the question is cancelled."""

    def take_chosen(place: int | None) -> None:
        if place == len(names):
            app.push_screen(AskText("What is your name?", "", check_name, longest=LONGEST_NAME), then)
        else:
            then(None if place is None else names[place])

    if not isinstance(app.screen, Dialog):  # Otherwise a second press was queued, and the question is already up.
        app.push_screen(ChooseOne(question, dict(enumerate([*names, "Somebody else…"]))), take_chosen)
