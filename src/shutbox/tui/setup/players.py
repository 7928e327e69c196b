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
from shutbox.engine.names import DEFAULT_NAME, LONGEST_NAME, MOST_PLAYERS, check_names, free_name
from shutbox.engine.record import Player
from shutbox.night.standings import badges_for
from shutbox.play.plan import check_can_have
from shutbox.play.sitting import Sitting
from shutbox.text.digits import with_azerty_digits
from shutbox.tui.kit.cursor_list import CursorList
from shutbox.tui.kit.dialogs import AskText, ChooseOne
from shutbox.tui.kit.theme import colour_of, symbol_of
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
        """Ask for a new player's name. If the only other player still has the default name, ask for theirs too."""
        name = free_name(f"{DEFAULT_NAME} {len(self.players) + 1}", (player.name for player in self.players))
        self._ask_name(len(self.players), Player(name))

    def _ask_name(self, seat: int, player: Player, question: str = "Who is playing?") -> None:
        is_first_unnamed = seat == len(self.players) == 1 and self.players[0].name == DEFAULT_NAME

        def check(name: str) -> None:
            check_names([*(other.name for other in self._others(seat)), name])

        def rename(name: str | None) -> None:
            if name:
                self._put(seat, replace(player, name=name))
                if is_first_unnamed:
                    self._ask_name(0, self.players[0], "And who is the first player?")

        self.app.push_screen(AskText(question, player.name, check, longest=LONGEST_NAME), rename)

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
        choices: dict[str, Callable[[], object]] = {"Change the name": partial(self._ask_name, seat, player)}
        if len(self.players) > 1:
            choices["Give a head start"] = partial(self._ask_head_start, seat, player)
        if player.head_start:
            choices["No head start"] = partial(self._put, seat, replace(player, head_start=0))
        for role, words in ROLES.items():
            choices[words.capitalize()] = partial(self._put, seat, with_role(player, role, self._others(seat)))
        if len(self.players) > 1:
            choices["Remove"] = partial(self._put, seat)

        def carry_out(place: int | None) -> None:
            if place is not None:
                list(choices.values())[place]()

        self.app.push_screen(ChooseOne(player.name, {words: words for words in choices}), carry_out)


def _row(player: Player, badge: int) -> Content:
    name = (f"{symbol_of(badge)} {player.name}", f"bold ${colour_of(badge)}")
    return Content.assemble(name, f"  {player_detail(player)}")
