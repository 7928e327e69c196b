"""The dialogs that screens share for adding a class, starting a pupil's practice, and changing a person."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from textual.app import ComposeResult
from textual.binding import Binding
from textual.widgets import Static, TextArea

from shutbox.engine.english import quoted
from shutbox.engine.errors import ShutboxError
from shutbox.engine.names import LONGEST_NAME, name_key
from shutbox.engine.record import Player
from shutbox.people.changes import plan_rename
from shutbox.people.removal import plan_removal
from shutbox.people.roster import add_people, names_in, pupils
from shutbox.play.sitting import Sitting
from shutbox.text.question import Change
from shutbox.tui.kit import routes
from shutbox.tui.kit.base_app import BaseApp
from shutbox.tui.kit.buttons import ButtonRow
from shutbox.tui.kit.dialogs import AskText, ChoosePerson, Dialog, choose, make_change
from shutbox.tui.kit.views import Offer


class AskNames(Dialog[list[str]]):
    """Asks for a list of names. While one is not valid, the dialog stays open and shows why."""

    BINDINGS = [Binding("ctrl+s", "submit"), Binding("escape", "answer(None)", priority=True)]

    def __init__(self, text: str) -> None:
        super().__init__("Paste or type the class, one name on each line.")
        self._names = TextArea(text, compact=True, highlight_cursor_line=False)
        self._names.cursor_blink = False
        self._names.cursor_location = self._names.document.end

    def compose_controls(self) -> ComposeResult:
        yield self._names
        yield Static(classes="problem")
        yield ButtonRow(Offer("Add", "submit"), Offer("Cancel", "answer(None)"))

    def action_submit(self) -> None:
        try:
            self.action_answer(names_in(self._names.text))
        except ShutboxError as error:
            self.show_problem(error)


def add_class(app: BaseApp[Any], sitting: Sitting, pasted: str = "") -> None:
    app.run_worker(_ask_for_class(app, sitting, pasted))


async def _ask_for_class(app: BaseApp[Any], sitting: Sitting, pasted: str) -> None:
    """Ask for a class's names, and whether they practise. If they do, offer the first pupil a go."""
    choices = {True: "Yes, they do the sums themselves", False: "No, they just play"}
    while names := await AskNames(pasted).ask():
        pasted = "\n".join(names)  # The list may have taken a while to type, so anything but success goes back to it.
        practice = await choose("Will they practise sums?", choices)
        if practice is not None and app.attempt(partial(add_people, sitting.database, names, practice=practice)):
            if practice:
                await choose_pupil(app, sitting)
            return


async def choose_pupil(app: BaseApp[Any], sitting: Sitting) -> None:
    """Ask who practises next, and start their game alone under the planned rules. With no pupils, ask for a class."""
    names, ask_for_class = pupils(sitting.database), partial(add_class, app, sitting)

    def check(name: str) -> None:
        if name not in names:
            raise ShutboxError(f"No pupil is called {quoted(name)}.")

    if not names:
        ask_for_class()
    elif name := await ChoosePerson("Who practises next?", names, check, add_class=ask_for_class, new=False).ask():
        sitting.choose(replace(sitting.plan, players=(Player(name, practice=True),), daily=False))
        app.clear_notifications()  # They would cover the tiles.
        app.post_message(routes.Play())


async def change_person(app: BaseApp[Any], sitting: Sitting, name: str) -> bool:
    """Offer to rename, merge or remove a person. Returns whether anything was changed."""
    database = sitting.database
    others = [person.name for person in sitting.known_people() if name_key(person.name) != name_key(name)]
    plan_new_name = partial(plan_rename, database, name, merge=True)

    def check_is_known(other: str) -> None:
        if other not in others:
            raise ShutboxError(f"Nobody else is called {quoted(other)}.")

    choices = {"rename": "Rename…", "merge": "Merge into somebody else…", "remove": "Remove for good…"}
    if not others:
        del choices["merge"]
    match await choose(name, choices):
        case "rename":
            new = await AskText(f"What is {name}'s new name?", name, plan_new_name, longest=LONGEST_NAME).ask()
        case "merge":
            new = await ChoosePerson(f"Who is {name} really?", others, check_is_known, new=False).ask()
        case "remove":
            return await change_people(app, sitting, partial(plan_removal, database, name))
        case _:
            return False
    return new not in (None, name) and await change_people(app, sitting, partial(plan_new_name, new or ""))


async def change_people(app: BaseApp[Any], sitting: Sitting, plan: Callable[[], Change]) -> bool:
    """Make a change that the next game's seats then follow, whatever their people are called by then."""
    sitting.catch_up()
    is_made = await make_change(app, plan)
    sitting.catch_up()
    return is_made
