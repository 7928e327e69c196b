"""The dialogs that screens share for choosing a class, making one, and starting a pupil's practice."""

from functools import partial
from typing import Any

from textual.binding import Binding

from shutbox.engine.english import quoted
from shutbox.engine.errors import ShutboxError
from shutbox.engine.names import LONGEST_NAME
from shutbox.engine.presets import SKILLS, Named
from shutbox.engine.record import Player
from shutbox.engine.skills import SKILL_TITLES, skill_words
from shutbox.people import classes
from shutbox.people.classes import classroom
from shutbox.play.sitting import Sitting
from shutbox.storage.database import Database
from shutbox.tui.class_list import add_pupils
from shutbox.tui.kit import routes
from shutbox.tui.kit.base_app import BaseApp
from shutbox.tui.kit.dialogs import AskText, ChoosePerson, choose
from shutbox.tui.kit.views import Offer


async def switch_class(database: Database) -> bool:
    """Ask which class to work on. Returns whether one was chosen."""
    chosen = await choose("Which class?", {other: other.name for other in classroom(database).others})
    if chosen:
        classes.choose_class(database, chosen)
    return chosen is not None


async def ask_for_new_class_name(database: Database) -> str | None:
    check = partial(classes.check_new_class_name, database)
    return await AskText("What is the class called?", "", check, longest=LONGEST_NAME).ask()


async def add_class(app: BaseApp[Any], database: Database, pasted: str = "") -> None:
    """Ask for a new class's name, its pupils and their skill."""
    name = await ask_for_new_class_name(database)
    if not (name and await add_pupils(app, database, name, pasted)):
        return
    if skill := await choose(f"What will {name} practise? You can change it for each pupil.", SKILL_TITLES):
        app.attempt(partial(classes.set_class_skill, database, name, skill))


class _ChoosePupil(ChoosePerson):
    """Asks who practises next. Outside a class that may be anybody."""

    BINDINGS = [Binding("ctrl+n", "switch_absence"), Binding("ctrl+o", "add_class")]

    def __init__(self, sitting: Sitting) -> None:
        self._database, self._room = sitting.database, classroom(sitting.database)
        self.list_to_add: str | None = None
        """What was pasted, if the dialog has closed so that a class can be added."""
        names, is_a_class = [pupil.name for pupil in self._room.queue], self._room.is_a_class
        if is_a_class:
            question = f"Who in {self._room.school_class.name} practises next?"
            super().__init__(question, names, self._check_is_pupil, new=False)
        else:
            super().__init__("Who practises?", sitting.names_to_offer(names), when_typed=sitting.strangers())

    def _check_is_pupil(self, name: str) -> None:
        if name not in self.names:
            raise ShutboxError(f"No pupil in this class is called {quoted(name)}.")

    def more_offers(self) -> list[Offer]:
        return [Offer("Absent", "switch_absence") if self._room.is_a_class else Offer("Add a class…", "add_class")]

    def about(self, name: str) -> str:
        pupil = next((pupil for pupil in self._room.pupils if pupil.name == name), None)
        return "" if pupil is None else "absent today" if pupil.is_absent else skill_words(pupil.skill)

    def action_switch_absence(self) -> None:
        if pupil := next((pupil for pupil in self._room.pupils if pupil.name == self.name_under_cursor), None):
            classes.set_absent(self._database, pupil.name, is_absent=not pupil.is_absent)
            self._room = classroom(self._database)
            self.offer([pupil.name for pupil in self._room.queue])

    def action_add_class(self) -> None:
        self.take_list("")

    def take_list(self, text: str) -> None:
        self.list_to_add = text
        self.action_answer(None)


async def start_practice(app: BaseApp[Any], sitting: Sitting, as_before: Named | None = None) -> None:
    """Ask who practises, and start their game. Without a skill of their own, they may go on `as_before`."""
    database = sitting.database
    while not (name := await (dialog := _ChoosePupil(sitting)).ask()):
        if dialog.list_to_add is None:
            return
        await add_class(app, database, dialog.list_to_add)
    name = sitting.as_known(Player(name)).name
    choices = {as_before: f"The same again: {as_before.title}"} if as_before else {}
    choices |= {SKILLS[skill]: title for skill, title in SKILL_TITLES.items() if SKILLS[skill] != as_before}
    if named := sitting.own_skill(name) or await choose(f"What will {name} practise?", choices):
        classes.set_absent(database, name, is_absent=False)
        sitting.plan_practice(name, named)
        app.clear_notifications()  # They would cover the tiles.
        app.post_message(routes.Play())
