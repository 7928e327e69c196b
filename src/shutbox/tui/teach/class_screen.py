"""One class: its pupils and their skills, and what a teacher can do with them."""

from dataclasses import replace
from functools import partial

from rich.text import Text
from textual import events, on, work
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Vertical
from textual.widgets import DataTable, Static

from shutbox.engine.english import counted, printable, some_of
from shutbox.engine.names import LONGEST_NAME
from shutbox.engine.skills import SKILL_TITLES
from shutbox.people import classes
from shutbox.people.classes import Classroom, classroom
from shutbox.people.removal import plan_removal
from shutbox.play.sitting import Sitting
from shutbox.text.tables import cropped
from shutbox.tui.class_list import add_pupils
from shutbox.tui.classes import add_class, ask_for_new_class_name, switch_class
from shutbox.tui.kit.data_table import fill
from shutbox.tui.kit.dialogs import AskText, choose, make_change
from shutbox.tui.kit.keys import BACK, QUIT
from shutbox.tui.kit.page import Page
from shutbox.tui.kit.views import Heading
from shutbox.tui.people import change_people, change_person

_FOR_PUPILS = ("tick", "set_skill", "move", "remove", "change_pupil")


class _Pupils(DataTable[Text]):
    def on_mouse_down(self, event: events.MouseDown) -> None:
        """Textual's table selects only a row that has the cursor already, which would take two clicks."""
        if (row := event.style.meta.get("row", -1)) >= 0:
            self.move_cursor(row=row, column=event.style.meta["column"])


class ClassScreen(Page[None]):
    """An action is for the pupils who are ticked, or with none ticked, for the one under the cursor."""

    CSS_PATH = "teach.tcss"
    BINDINGS = [  # A narrow bar loses its first keys.
        Binding("e", "change_pupil", "Rename", tooltip="Rename a pupil, or merge them into somebody else."),
        Binding("m", "move", "Move", tooltip="Move pupils to another class."),
        Binding("d,delete", "remove", "Remove", tooltip="Delete pupils for good."),
        Binding("space", "tick", "Tick", tooltip="Tick a pupil, to change several at once."),
        Binding("s", "set_skill", "Skill", tooltip="Set what a pupil or the whole class practises."),
        Binding("a", "add", "Add", tooltip="Add pupils, from a paste or a file."),
        Binding("k", "class_menu", "Classes", tooltip="Choose, make, rename or close a class."),
        BACK,
        replace(QUIT, show=False),  # The bar has no room for it.
    ]

    def __init__(self, sitting: Sitting) -> None:
        super().__init__(Heading())
        self._sitting, self._database = sitting, sitting.database
        self._room, self._ticked = Classroom(), set[str]()
        self._table = _Pupils(cursor_type="row")
        self._empty = Static("Nobody is here yet. Press a to add a class list.", id="no-pupils")

    def compose_body(self) -> ComposeResult:
        yield Vertical(self._empty, self._table, id="pupils")

    def on_mount(self) -> None:
        self._load()

    def on_screen_suspend(self, event: events.ScreenSuspend) -> None:
        self.app.clear_notifications()  # The news of the last change would cover the question about the next.

    def allows(self, action: str) -> bool:
        return action not in _FOR_PUPILS or bool(self._room.pupils)

    def _load(self) -> None:
        self._room, self._ticked = classroom(self._database), set()
        self._show()

    def _show(self) -> None:
        pupils, room = self._room.pupils, min(self.app.size.width - 46, 40)
        ticked = f", {len(self._ticked)} ticked" if self._ticked else ""
        self.show_heading(Heading(counted(len(pupils), "pupil") + ticked, self._room.school_class.name))
        rows = [
            (
                Text(f"[{'x' if pupil.name in self._ticked else ' '}] {pupil.name}"),
                Text(SKILL_TITLES.get(pupil.skill or "", "not set")),
                Text("" if pupil.full_name == pupil.name else cropped(printable(pupil.full_name or ""), room)),
            )
            for pupil in pupils
        ]
        fill(self._table, ("    Name", "Practises", "On the list as"), rows)
        self._empty.display, self._table.show_header = not pupils, bool(pupils)
        self.show_keys()

    @property
    def _under_cursor(self) -> str:
        return self._room.pupils[self._table.cursor_row].name

    @property
    def _chosen(self) -> list[str]:
        return [pupil.name for pupil in self._room.pupils if pupil.name in self._ticked] or [self._under_cursor]

    @on(DataTable.RowSelected)
    def action_tick(self) -> None:
        self._ticked ^= {self._under_cursor}
        self._show()

    @work
    async def action_add(self) -> None:
        if self._room.is_a_class:
            await add_pupils(self.app, self._database, self._room.school_class.name)
        else:
            await add_class(self.app, self._database)
        self._load()

    @work
    async def action_set_skill(self) -> None:
        names, class_name = self._chosen, self._room.school_class.name
        whom = {False: some_of(names, "pupils"), True: f"Everybody in {class_name}"}
        for_all = self._room.is_a_class and not self._ticked and await choose("Whose skill?", whom)
        if for_all is not None and (skill := await choose(f"{whom[for_all]}: what to practise?", SKILL_TITLES)):
            if for_all:
                self.app.attempt(partial(classes.set_class_skill, self._database, class_name, skill))
            else:
                self.app.attempt(partial(classes.set_skill, self._database, names, skill))
            self._load()

    @work
    async def action_move(self) -> None:
        names, choices = self._chosen, {other.name: other.name for other in self._room.others} | {"": "A new class…"}
        class_name = await choose(f"Move {some_of(names, 'pupils')} to which class?", choices)
        if class_name == "":
            class_name = await ask_for_new_class_name(self._database)
        if class_name:
            self.app.attempt(partial(classes.move_pupils, self._database, names, class_name))
            self._load()

    @work
    async def action_change_pupil(self) -> None:
        if await change_person(self.app, self._sitting, self._under_cursor):
            self._load()

    @work
    async def action_remove(self) -> None:
        if await change_people(self.app, self._sitting, partial(plan_removal, self._database, *self._chosen)):
            self._load()

    @work
    async def action_class_menu(self) -> None:
        app, database, room = self.app, self._database, self._room
        name = room.school_class.name
        choices = {"switch": "Go to another class…"} if room.others else {}
        choices["new"] = "Make a new class…"
        if room.is_a_class:
            choices |= {"rename": "Rename this class…", "close": "Close it, and keep its pupils…"}
            choices["delete"] = "Delete it, with its pupils and all that they did…"
        match await choose(name, choices):
            case "switch":
                await switch_class(database)
            case "new":
                await add_class(app, database)
            case "rename":
                check = partial(classes.check_new_class_name, database, renaming=room.school_class)
                if new := await AskText(f"What is {name}'s new name?", name, check, longest=LONGEST_NAME).ask():
                    app.attempt(partial(classes.rename_class, database, room.school_class, new))
            case "close":
                await make_change(app, partial(classes.plan_closing, database, room))
            case "delete":
                await change_people(app, self._sitting, partial(plan_removal, database, class_name=name))
        self._load()
