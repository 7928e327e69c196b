"""The setup screen's lists of presets and of players."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import groupby

from textual import on
from textual.binding import Binding
from textual.content import Content
from textual.message import Message
from textual.widgets import OptionList
from textual.widgets.option_list import Option

from shutbox.engine.names import DEFAULT_NAME, LONGEST_NAME, MOST_PLAYERS, check_names, free_name
from shutbox.engine.presets import Preset
from shutbox.engine.record import Player
from shutbox.tui.kit.dialogs import AskText, ChooseOne
from shutbox.tui.setup.views import ROLES, role_of, with_role


class PresetList(OptionList):
    """The presets under their groups. The one under the cursor is the one chosen, so Enter is free to start."""

    BINDINGS = [Binding("enter", "screen.start", show=False), Binding("right", "app.focus_next", show=False)]

    def __init__(self, presets: Sequence[Preset], chosen: Preset) -> None:
        super().__init__(classes="panel")
        self.border_title = "Rules"
        self.show(presets, chosen)

    def show(self, presets: Sequence[Preset], chosen: Preset) -> None:
        """List these presets, with the cursor on one of them."""
        self._presets = {preset.name: preset for preset in presets}
        options = []
        for group, members in groupby(presets, key=lambda preset: preset.group):
            options.append(Option(group, disabled=True))
            options += [Option(Content(f" {preset.name}"), id=preset.name) for preset in members]
        with self.prevent(OptionList.OptionHighlighted):
            self.set_options(options)
            self.highlighted = self.get_option_index(chosen.name)

    @property
    def preset(self) -> Preset:
        """The one under the cursor."""
        return self._presets[self.options[self.highlighted or 1].id or ""]


class PlayerList(OptionList):
    """Who plays. Choosing a player offers to rename, recast or remove them."""

    @dataclass
    class Changed(Message):
        """These are the players now."""

        players: tuple[Player, ...]

    def __init__(self, players: tuple[Player, ...]) -> None:
        super().__init__(classes="panel")
        self.border_title = "Players"
        self._show(players)

    def _show(self, players: tuple[Player, ...]) -> None:
        self.players, highlighted = players, self.highlighted
        rows = [Content.assemble((player.name, "bold"), f"  {ROLES[role_of(player)]}") for player in players]
        self.set_options(rows if len(players) == MOST_PLAYERS else [*rows, Content("+ add a player")])
        self.highlighted = highlighted or 0

    def _put(self, seat: int, *replacement: Player) -> None:
        self._show((*self.players[:seat], *replacement, *self.players[seat + 1 :]))
        self.post_message(self.Changed(self.players))

    def _others(self, seat: int) -> list[Player]:
        return [player for at, player in enumerate(self.players) if at != seat]

    def add_player(self) -> None:
        """Ask for a newcomer's name, if there is a seat."""
        if len(self.players) < MOST_PLAYERS:
            name = free_name(f"{DEFAULT_NAME} {len(self.players) + 1}", (player.name for player in self.players))
            self._ask_name(len(self.players), Player(name))

    def _ask_name(self, seat: int, player: Player) -> None:
        def check(name: str) -> None:
            check_names([*(other.name for other in self._others(seat)), name])

        def rename(name: str | None) -> None:
            if name:
                self._put(seat, replace(player, name=name))

        self.app.push_screen(AskText("Who is playing?", player.name, check, longest=LONGEST_NAME), rename)

    @on(OptionList.OptionSelected)
    def _edit(self, message: OptionList.OptionSelected) -> None:
        seat = message.option_index
        if seat == len(self.players):
            self.add_player()
            return
        player, choices = self.players[seat], {"rename": "Change the name", **ROLES}
        if len(self.players) > 1:
            choices["remove"] = "Remove"

        def carry_out(place: int | None) -> None:
            choice = None if place is None else list(choices)[place]
            if choice == "rename":
                self._ask_name(seat, player)
            elif choice == "remove":
                self._put(seat)
            elif choice:
                self._put(seat, with_role(player, choice, self._others(seat)))

        self.app.push_screen(ChooseOne(player.name, choices), carry_out)
