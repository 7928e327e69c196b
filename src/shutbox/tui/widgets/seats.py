"""The players' names on the setup screen."""

import re
from dataclasses import replace

from textual.app import ComposeResult
from textual.containers import HorizontalGroup, VerticalScroll
from textual.widgets import Input

from shutbox.analysis.bots import LEVELS
from shutbox.engine.names import DEFAULT_NAME, LONGEST_NAME, MOST_PLAYERS, free_name
from shutbox.engine.record import Player
from shutbox.tui.widgets.fields import Choice, Field, FieldView
from shutbox.tui.widgets.link import Link
from shutbox.tui.widgets.rule_form import FOCUS_KEYS

_ROLES = {role: role for role in ("person", "practice", *LEVELS)}
_GIVEN_NAME = re.compile(rf"({'|'.join([DEFAULT_NAME, *LEVELS])})( \d+)?", re.IGNORECASE)
"""A name that nobody typed, which may follow the seat's role."""


class Seat(HorizontalGroup):
    def __init__(self, player: Player) -> None:
        super().__init__()
        self.name_input = Input(player.name, placeholder="name", max_length=LONGEST_NAME, compact=True)
        self.name_input.cursor_blink = False  # A blinking cursor would keep an idle screen busy.
        self.role = Choice(
            "role", FieldView("", _ROLES, player.bot or ("practice" if player.practice else "person"), 0)
        )

    def on_field_changed(self, message: Field.Changed) -> None:
        self.role.show(replace(self.role.view, value=message.value))
        if _GIVEN_NAME.fullmatch(self.name_input.value):
            others = (seat.player.name for seat in self.siblings if isinstance(seat, Seat))
            self.name_input.value = free_name((self.player.bot or DEFAULT_NAME).capitalize(), others)

    def compose(self) -> ComposeResult:
        yield self.name_input
        yield self.role
        yield Link(" × ", classes="remove")

    @property
    def player(self) -> Player:
        role = self.role.view.value
        return Player(self.name_input.value.strip(), role if role in LEVELS else None, practice=role == "practice")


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
        seat = Seat(Player(free_name(DEFAULT_NAME, [DEFAULT_NAME, *(player.name for player in self.players)])))
        self._seats.append(seat)
        self.mount(seat, before=self._add)
        self._add.display = len(self._seats) < MOST_PLAYERS
        self.call_after_refresh(seat.name_input.focus, scroll_visible=False)
        self.scroll_end(animate=False)

    def on_link_followed(self, message: Link.Followed) -> None:
        seat = message.link.parent
        if message.link is self._add:
            self.add_seat()
        elif isinstance(seat, Seat) and seat in self._seats and len(self._seats) > 1:
            self._seats.remove(seat)
            self._add.display = True
            self._add.focus()
            seat.remove()
