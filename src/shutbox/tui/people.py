"""The dialogs that screens share for adding a class, starting a pupil's practice, and changing a person."""

from collections.abc import Callable
from contextlib import suppress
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
from shutbox.people.changes import Change, NameTakenError, plan_removal, plan_rename, seats_after
from shutbox.people.roster import add_people, names_in, pupils
from shutbox.play.sitting import Sitting
from shutbox.tui.kit import routes
from shutbox.tui.kit.base_app import BaseApp
from shutbox.tui.kit.buttons import ButtonRow
from shutbox.tui.kit.dialogs import AskText, ChooseOne, ChoosePerson, Confirm, Dialog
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
    """Ask for a class's names, and whether they practise. If they do, offer the first pupil a go."""

    def ask_whether_they_practise(names: list[str] | None) -> None:
        if names:
            choices = {True: "Yes, they do the sums themselves", False: "No, they just play"}
            app.push_screen(ChooseOne("Will they practise sums?", choices), partial(add, names))

    def add(names: list[str], place: int | None) -> None:
        try:
            if place is not None:
                app.notify(add_people(sitting.database, names, practice=place == 0), markup=False)
        except ShutboxError as error:
            app.explain(error)
            place = None
        if place is None:  # Back to the list, which may have taken a while to type.
            add_class(app, sitting, "\n".join(names))
        elif place == 0:
            choose_pupil(app, sitting)

    app.push_screen(AskNames(pasted), ask_whether_they_practise)


def choose_pupil(app: BaseApp[Any], sitting: Sitting) -> None:
    """Ask who practises next, and start their game alone under the planned rules. With no pupils, ask for a class."""
    names = pupils(sitting.database)

    def check(name: str) -> None:
        if name not in names:
            raise ShutboxError(f"No pupil is called {quoted(name)}.")

    def start(name: str | None) -> None:
        if name:
            sitting.choose(replace(sitting.plan, players=(Player(name, practice=True),), daily=False))
            app.clear_notifications()  # They would cover the tiles.
            app.post_message(routes.Play())

    ask_for_class = partial(add_class, app, sitting)
    if names:
        app.push_screen(ChoosePerson("Who practises next?", names, check, add_class=ask_for_class, new=False), start)
    else:
        ask_for_class()


def change_person(app: BaseApp[Any], sitting: Sitting, name: str, changed: Callable[[], None]) -> None:
    """Offer to rename, merge or remove a person. Each says what it will do, and waits for a yes."""
    database = sitting.database
    others = [person.name for person in sitting.known_people() if name_key(person.name) != name_key(name)]

    def confirm(new: str | None, verb: str) -> None:
        def carry_out(change: Change, agreed: bool | None) -> None:
            if agreed and make_change(app, sitting, change, name, new):
                changed()

        try:
            change = plan_removal(database, name) if new is None else plan_rename(database, name, new, merge=True)
        except ShutboxError as error:
            app.explain(error)
        else:
            app.push_screen(Confirm(change.will_do, verb), partial(carry_out, change))

    def check_new_name(new: str) -> None:
        with suppress(NameTakenError):  # That is offered as a merge.
            plan_rename(database, name, new)

    def rename(new: str | None) -> None:
        if new and new != name:
            confirm(new, "Merge" if name_key(new) in map(name_key, others) else "Rename")

    def check_is_known(other: str) -> None:
        if other not in others:
            raise ShutboxError(f"Nobody else is called {quoted(other)}.")

    def ask_more(place: int | None) -> None:
        match None if place is None else list(choices)[place]:
            case "rename":
                question = f"What is {name}'s new name?"
                app.push_screen(AskText(question, name, check_new_name, longest=LONGEST_NAME), rename)
            case "merge":
                app.push_screen(ChoosePerson(f"Who is {name} really?", others, check_is_known, new=False), rename)
            case "remove":
                confirm(None, "Remove")

    choices = {"rename": "Rename…", "merge": "Merge into somebody else…", "remove": "Remove for good…"}
    if not others:
        del choices["merge"]
    app.push_screen(ChooseOne(name, choices), ask_more)


def make_change(app: BaseApp[Any], sitting: Sitting, change: Change, old: str, new: str | None) -> bool:
    """Carry out a change to a person, in the next game's seats too. Returns whether it could be made."""
    try:
        change.carry_out()
    except ShutboxError as error:
        app.explain(error)
        return False
    seats = seats_after(sitting.plan.players, old, new)
    for person in sitting.known_people():
        if new and name_key(person.name) == name_key(new):  # After a merge, their spelling and their help count.
            seats = tuple(
                replace(seat, name=person.name).with_aid(person.aid) if seat.name == new else seat for seat in seats
            )
    sitting.choose(replace(sitting.plan, players=seats))
    app.notify(change.done, markup=False)
    return True
