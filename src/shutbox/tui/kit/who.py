"""Asking who is playing."""

from collections.abc import Callable, Sequence
from typing import Any

from textual.app import App

from shutbox.engine.names import LONGEST_NAME, check_name
from shutbox.tui.kit.dialogs import AskText, ChooseOne, Dialog


def ask_who(app: App[Any], question: str, names: Sequence[str], then: Callable[[str], object]) -> None:
    """Offer these names, or one to be typed. `then` gets the name, unless the question is cancelled."""

    def take_typed(name: str | None) -> None:
        if name is not None:
            then(name)

    def take_chosen(place: int | None) -> None:
        if place == len(names):
            app.push_screen(AskText("What is your name?", "", check_name, longest=LONGEST_NAME), take_typed)
        elif place is not None:
            then(names[place])

    if not isinstance(app.screen, Dialog):  # Otherwise a second press was queued, and the question is already up.
        app.push_screen(ChooseOne(question, dict(enumerate([*names, "Somebody else…"]))), take_chosen)
