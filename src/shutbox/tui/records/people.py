"""A page for each person: their rule sets, their rivals, and a closer look at the rule set under the cursor."""

from collections.abc import Sequence

from rich.console import Group
from rich.style import Style
from rich.text import Text
from textual import events, on
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical, VerticalScroll
from textual.content import Content
from textual.geometry import clamp
from textual.widgets import DataTable, OptionList, Static, TabPane

from shutbox.engine.names import name_key, name_order
from shutbox.play.sitting import Sitting
from shutbox.records.report import (
    HEADINGS,
    NO_STATS,
    closer_look,
    head_to_head_table,
    rules_label,
    solo_report,
    stats_cells,
)
from shutbox.records.stats import Person
from shutbox.text.tables import columns_in_use, cropped
from shutbox.tui.kit.cursor_list import CursorList

_FIGURES_WHEN_NARROW = ("Games", "Won", "Best", "Average")
_LEAST_WIDTH_FOR_ALL_FIGURES = 58
_LEAST_CHART_ROWS = 3
_WIDEST_RULES = 40


class PeopleTab(TabPane):
    """The list of people, beside the page of the one who is chosen."""

    def __init__(self, sitting: Sitting, ink: Style) -> None:
        super().__init__("People  s", id="stats")
        self._people: Sequence[Person] = ()
        self._names = CursorList(id="people", classes="panel")
        self._rule_sets: DataTable[Text] = DataTable(cursor_type="row", id="rule-sets", classes="panel")
        self._sitting, self._ink = sitting, ink
        self._solo = Static(id="solo")
        self._rivals = Static(id="rivals")
        self._closer_look = Static("Adding up…", id="closer-look")
        self._notes = VerticalScroll(self._rivals, self._closer_look, id="notes", classes="panel")

    def compose(self) -> ComposeResult:
        yield Horizontal(self._names, Vertical(self._rule_sets, self._solo, self._notes))

    @property
    def chosen(self) -> Person | None:
        """The person under the cursor, if anyone is listed."""
        return self._people[self._names.highlighted or 0] if self._people else None

    def show(self, people: Sequence[Person] | str) -> None:
        """List these people, or say why they could not be read."""
        self._people = () if isinstance(people, str) else self._with_newcomers(people)

        self.set_class(not self._people, "-empty")
        self._names.set_options(Content(person.name) for person in self._people)
        if self._people:
            self._names.highlighted = 0
            self._show_person()
        else:
            self._solo.display = False
            self._closer_look.update(Content(people if isinstance(people, str) else NO_STATS))

    def _with_newcomers(self, people: Sequence[Person]) -> list[Person]:
        """These people, everyone known who has not finished a game, and last the pupils who have."""
        strangers, keys = set(self._sitting.strangers()), {name_key(person.name) for person in people}
        newcomers = [name for name in self._sitting.names_to_offer([]) if name_key(name) not in keys]
        everyone = [*people, *(Person(name, (), ()) for name in sorted(newcomers, key=name_order))]
        return sorted(everyone, key=lambda person: person.name in strangers)

    def on_resize(self) -> None:
        self.call_after_refresh(self._show_person)

    @on(OptionList.OptionHighlighted)
    def _show_person(self) -> None:
        person, table = self.chosen, self._rule_sets
        if person is None:
            return
        room = table.size.width - 1  # One is for a scroll bar.
        cells = [stats_cells(stats) for stats in person.stats]
        wanted = HEADINGS if room >= _LEAST_WIDTH_FOR_ALL_FIGURES else _FIGURES_WHEN_NARROW
        figures = [HEADINGS[at] for at in columns_in_use(HEADINGS, cells) if HEADINGS[at] in wanted]
        rows = [dict(zip(HEADINGS, row, strict=True)) for row in cells]
        widths = {heading: max([len(heading), *(len(row[heading]) for row in rows)]) for heading in figures}
        rules_width = clamp(room - sum(widths.values()) - 2 * (len(figures) + 1), 8, _WIDEST_RULES)
        table.clear(columns=True)
        table.border_title = Content(person.name)
        table.add_column("Rules", width=rules_width)
        for heading, width in widths.items():
            table.add_column(Text(heading, justify="right"), width=width)
        for stats, row in zip(person.stats, rows, strict=True):
            texts = (Text(row[heading], justify="right") for heading in figures)
            table.add_row(Text(cropped(rules_label(stats), rules_width)), *texts)
        self._solo.display = person.solo.has_begun
        table.display = bool(person.stats)
        self._solo.update(solo_report(person))
        self._rivals.display = bool(person.head_to_head)
        self._rivals.update(head_to_head_table(person, self._ink))
        self.call_after_refresh(self._show_rule_set)  # The chart fits the room that the tables leave.

    def on_descendant_focus(self, event: events.DescendantFocus) -> None:
        # In a small window the notes have room for the rivals or for the chart, so they follow the focus.
        if event.widget is self._rule_sets:
            self._notes.scroll_to(y=self._closer_look.virtual_region.y, animate=False)
        elif event.widget is self._names:
            self._notes.scroll_home(animate=False)

    @on(OptionList.OptionSelected)
    def _go_to_rule_sets(self) -> None:
        self._rule_sets.focus()

    @on(DataTable.RowHighlighted)
    def _show_rule_set(self) -> None:
        person = self.chosen
        if person and not person.stats:
            self._closer_look.update(NO_STATS)
        elif person:
            stats = person.stats[min(self._rule_sets.cursor_row, len(person.stats) - 1)]
            rows = max(self._notes.size.height // 4, _LEAST_CHART_ROWS)
            room = self._closer_look.size.width
            self._closer_look.update(Group(*closer_look(stats, chart_rows=rows, room=room, ink=self._ink)))
