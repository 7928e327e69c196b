"""The players' names on the setup screen."""

from dataclasses import replace
from itertools import count

from textual.app import ComposeResult
from textual.containers import HorizontalGroup, VerticalScroll
from textual.widgets import Input

from shutbox.engine.names import DEFAULT_NAME, LONGEST_NAME, MOST_PLAYERS, name_key
from shutbox.engine.record import Player
from shutbox.tui.widgets.fields import Choice, Field, FieldView
from shutbox.tui.widgets.link import Link
from shutbox.tui.widgets.rule_form import FOCUS_KEYS

_ROLES = {"person": "person", "practice": "practice"}


class Seat(HorizontalGroup):
    def __init__(self, player: Player) -> None:
        super().__init__()
        self.name_input = Input(player.name, placeholder="name", max_length=LONGEST_NAME, compact=True)
        self.name_input.cursor_blink = False  # A blinking cursor would keep an idle screen busy.
        self.role = Choice("role", FieldView("", _ROLES, "practice" if player.practice else "person", 0))

    def on_field_changed(self, message: Field.Changed) -> None:
        self.role.show(replace(self.role.view, value=message.value))

    def compose(self) -> ComposeResult:
        yield self.name_input
        yield self.role
        yield Link(" × ", classes="remove")

    @property
    def player(self) -> Player:
        return Player(self.name_input.value.strip(), practice=self.role.view.value == "practice")


class Seats(VerticalScroll, can_focus=False):
    BINDINGS = FOCUS_KEYS

    def __init__(self, players: tuple[Player, ...]) -> None:
        super().__init__(classes="panel")
        self.border_title = "Players"
        self._seats = [Seat(player) for player in players]
        self._add = Link("+ add a player")

    def compose(self) -> ComposeResult:
        yield from self._seats
        yield self._add
        self._add.display = len(self._seats) < MOST_PLAYERS

    @property
    def players(self) -> tuple[Player, ...]:
        return tuple(seat.player for seat in self._seats)

    def add_seat(self) -> None:
        if len(self._seats) == MOST_PLAYERS:
            return
        taken = {name_key(player.name) for player in self.players}
        names = (f"{DEFAULT_NAME} {number}" for number in count(len(self._seats) + 1))
        seat = Seat(Player(next(name for name in names if name_key(name) not in taken)))
        self._seats.append(seat)
        self.mount(seat, before=self._add)
        self._add.display = len(self._seats) < MOST_PLAYERS
        self.call_after_refresh(seat.name_input.focus)

    def on_link_followed(self, message: Link.Followed) -> None:
        seat = message.link.parent
        if message.link is self._add:
            self.add_seat()
        elif isinstance(seat, Seat) and seat in self._seats and len(self._seats) > 1:
            self._seats.remove(seat)
            self._add.display = True
            self._add.focus()
            seat.remove()
