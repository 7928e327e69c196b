"""The setup screen's list of players, and the questions that change one."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

from textual import on
from textual.binding import Binding
from textual.content import Content
from textual.message import Message
from textual.widgets import OptionList

from shutbox.engine.errors import ShutboxError
from shutbox.engine.head_starts import most_head_start
from shutbox.engine.names import DEFAULT_NAME, LONGEST_NAME, MOST_PLAYERS, check_names, free_name, name_key
from shutbox.engine.record import Player
from shutbox.night.standings import badges_for
from shutbox.people.changes import plan_rename
from shutbox.people.roster import check_not_guests, put_first
from shutbox.play.plan import check_can_have
from shutbox.play.sitting import Sitting
from shutbox.storage.people import guest_keys
from shutbox.text.digits import with_azerty_digits
from shutbox.tui.kit.cursor_list import CursorList
from shutbox.tui.kit.dialogs import AskText, ChooseOne, ChoosePerson, Confirm
from shutbox.tui.kit.theme import colour_of, symbol_of
from shutbox.tui.people import add_class, make_change
from shutbox.tui.setup.views import ROLES, player_detail, with_role


class PlayerList(CursorList):
    """Who plays in the sitting's next game. The list only asks for a change, with `Seated`."""

    BINDINGS = [Binding("left", "screen.focus_presets", show=False)]

    @dataclass
    class Seated(Message):
        """The new list of players."""

        players: tuple[Player, ...]

    @dataclass
    class Refused(Message):
        """A change was refused, for this reason."""

        reason: str

    def __init__(self, sitting: Sitting) -> None:
        super().__init__(classes="panel")
        self.border_title = "Players"
        self._sitting = sitting

    @property
    def players(self) -> tuple[Player, ...]:
        """The players of the next game."""
        return self._sitting.plan.players

    def show(self, players: tuple[Player, ...]) -> None:
        """List these players, each with their badge."""
        badges = badges_for(self._sitting.database, [player.name for player in players])
        rows = [_row(player, badge) for player, badge in zip(players, badges, strict=True)]
        if len(players) < MOST_PLAYERS:
            rows.append(Content.styled("  Add a player…", "$muted"))
        highlighted = self.highlighted
        self.set_options(rows)
        self.highlighted = highlighted or 0

    def _put(self, seat: int, *replacement: Player) -> None:
        self.post_message(self.Seated((*self.players[:seat], *replacement, *self.players[seat + 1 :])))

    def _others(self, seat: int) -> list[Player]:
        return [player for at, player in enumerate(self.players) if at != seat]

    def add_player(self) -> None:
        """Ask who joins. If the only other player still has the default name, ask for theirs too."""
        players = self.players
        spare = free_name(f"{DEFAULT_NAME} {len(players) + 1}", (player.name for player in players))

        def join(name: str) -> None:
            newcomer = Player(name) if name == spare else put_first(self._sitting.database, Player(name))
            self._put(len(players), newcomer)
            if [player.name for player in players] == [DEFAULT_NAME]:
                self._ask_who("And who is the first player?", [newcomer], DEFAULT_NAME, partial(self._give_seat, 0))

        self._ask_who("Who is playing?", list(players), spare, join)

    def _ask_who(self, question: str, others: list[Player], spare: str, then: Callable[[str], None]) -> None:
        """Ask for a person who is not one of these others."""
        seated = [other.name for other in others]
        names = [name for name in self._sitting.names_to_offer([]) if name_key(name) not in map(name_key, seated)]
        if spare == DEFAULT_NAME:  # The question is there to find another name, so this one comes last.
            names = [name for name in names if name != spare]

        def check(name: str) -> None:
            check_names([*seated, name])
            check_not_guests([name], self._sitting.database.try_read(guest_keys) or set())

        dialog = ChoosePerson(
            question, names, check, spare=spare, add_class=partial(add_class, self.app, self._sitting)
        )
        self.app.push_screen(dialog, lambda name: then(name) if name else None)

    def _give_seat(self, seat: int, name: str) -> None:
        """Seat this person in place of another. If that was "Player", ask whether they are one and the same."""
        player, database = self.players[seat], self._sitting.database
        if name == player.name:
            return
        if player.name != DEFAULT_NAME:
            self._put(seat, put_first(database, Player(name)))
            return
        named = replace(player, name=name)
        try:
            change = plan_rename(database, DEFAULT_NAME, name, merge=True)
        except ShutboxError:  # "Player" has never played, or has played against this person.
            self._put(seat, put_first(database, named))
            return

        def sit_down(is_theirs: bool | None) -> None:
            if is_theirs:
                make_change(self.app, self._sitting, change, DEFAULT_NAME, name)
            self._put(seat, put_first(database, named))

        question = f"Was it {name} who played as {DEFAULT_NAME}? If so, {change.will_do}"
        self.app.push_screen(Confirm(question, "Yes"), sit_down)

    def _rename_computer(self, seat: int, player: Player) -> None:
        def check(name: str) -> None:
            check_names([*(other.name for other in self._others(seat)), name])

        def rename(name: str | None) -> None:
            if name:
                self._put(seat, replace(player, name=name))

        self.app.push_screen(AskText("What is this computer called?", player.name, check, longest=LONGEST_NAME), rename)

    def _move(self, seat: int, to: int) -> None:
        players = self._others(seat)
        players.insert(to, self.players[seat])
        self.post_message(self.Seated(tuple(players)))
        self.highlighted = to

    def _sit_out(self, seat: int, player: Player) -> None:
        if player.name != DEFAULT_NAME:  # "Player" is known only by having played.
            put_first(self._sitting.database, player)
        self._put(seat)

    def _ask_head_start(self, seat: int, player: Player) -> None:
        most = most_head_start(self._sitting.plan.rules)
        try:
            check_can_have(self._sitting.plan, seat, 1)
        except ShutboxError as error:
            self.post_message(self.Refused(str(error)))
            return

        def check(text: str) -> None:
            if text and not with_azerty_digits(text).isdecimal():
                raise ShutboxError(f"Type a number from 1 to {most}, or 0 for none.")
            if points := int(with_azerty_digits(text) or 0):
                check_can_have(self._sitting.plan, seat, points)

        def give(text: str | None) -> None:
            if text is not None:
                self._put(seat, replace(player, head_start=int(with_azerty_digits(text) or 0)))

        question = f"How many points come off each of {player.name}'s turns? Up to {most}, or 0 for none."
        self.app.push_screen(AskText(question, str(player.head_start or most // 2), check, longest=3), give)

    @on(OptionList.OptionSelected)
    def _edit(self, message: OptionList.OptionSelected) -> None:
        seat = message.option_index
        if not self.screen.is_active:
            return
        if seat >= len(self.players):
            self.add_player()
            return
        player = self.players[seat]
        choices: dict[str, Callable[[], object]] = {}
        if player.bot:
            choices["Change the name"] = partial(self._rename_computer, seat, player)
        else:
            spare = DEFAULT_NAME if player.name == DEFAULT_NAME else ""
            ask = partial(self._ask_who, "Who sits here?", self._others(seat), spare, partial(self._give_seat, seat))
            choices["Give a name" if spare else "Seat somebody else"] = ask
        if len(self.players) > 1:
            choices["Give a head start"] = partial(self._ask_head_start, seat, player)
        if player.head_start:
            choices["No head start"] = partial(self._put, seat, replace(player, head_start=0))
        for role, words in ROLES.items():
            choices[words.capitalize()] = partial(self._put, seat, with_role(player, role, self._others(seat)))
        if seat > 0:
            choices["Move up"] = partial(self._move, seat, seat - 1)
        if seat < len(self.players) - 1:
            choices["Move down"] = partial(self._move, seat, seat + 1)
        if len(self.players) > 1:
            choices["Sit out"] = partial(self._sit_out, seat, player)

        def carry_out(place: int | None) -> None:
            if place is not None:
                list(choices.values())[place]()

        self.app.push_screen(ChooseOne(player.name, {words: words for words in choices}), carry_out)


def _row(player: Player, badge: int) -> Content:
    name = (f"{symbol_of(badge)} {player.name}", f"bold ${colour_of(badge)}")
    return Content.assemble(name, f"  {player_detail(player)}")
