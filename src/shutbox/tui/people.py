"""The dialogs that screens share for renaming, merging and removing people."""

from collections.abc import Callable
from functools import partial
from typing import Any

from shutbox.engine.english import quoted
from shutbox.engine.errors import ShutboxError
from shutbox.engine.names import LONGEST_NAME, name_key
from shutbox.people.changes import plan_rename
from shutbox.people.removal import plan_removal
from shutbox.play.sitting import Sitting
from shutbox.text.question import Change
from shutbox.tui.kit.base_app import BaseApp
from shutbox.tui.kit.dialogs import AskText, ChoosePerson, choose, make_change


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
