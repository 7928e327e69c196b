"""The setup screen's two lists: the rule sets, and the players with the questions that change one."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import groupby

from rich.cells import cell_len
from textual import getters, on, work
from textual.binding import Binding
from textual.content import Content
from textual.widgets import OptionList
from textual.widgets.option_list import Option

from shutbox.engine.errors import ShutboxError
from shutbox.engine.head_starts import most_head_start
from shutbox.engine.names import DEFAULT_NAME, LONGEST_NAME, MOST_PLAYERS, check_names, free_name
from shutbox.engine.presets import Preset
from shutbox.engine.record import Player
from shutbox.night.standings import badges_for
from shutbox.people.changes import plan_rename
from shutbox.people.roster import put_first
from shutbox.play.plan import check_can_have
from shutbox.play.sitting import Sitting
from shutbox.storage.rulebook import OWN_GROUP
from shutbox.text.digits import with_azerty_digits
from shutbox.text.question import Question
from shutbox.tui.kit.base_app import BaseApp
from shutbox.tui.kit.cursor_list import CursorList, heading_row
from shutbox.tui.kit.dialogs import AskText, ChoosePerson, choose, confirm
from shutbox.tui.people import change_people
from shutbox.tui.setup.views import ROLES, player_detail, with_role
from shutbox.tui.standings import with_badge

_TITLE_WIDTH = 19


class PresetList(CursorList):
    """The featured presets and the household's own, with the rest behind a last row.

    The one under the cursor is the one chosen, and `use` gets it at once. So Enter is free to start the game.
    """

    BINDINGS = [Binding("enter", "enter", show=False), Binding("right", "screen.focus('PlayerList')", show=False)]

    def __init__(self, presets: Sequence[Preset], chosen: Preset, use: Callable[[Preset], None]) -> None:
        super().__init__(classes="panel")
        self.border_title = "Rules"
        self._use, self._more = use, Option("More…")
        self._shows_all = False
        self.show(presets, chosen)

    def show(self, presets: Sequence[Preset], chosen: Preset) -> None:
        self._presets = {preset.name: preset for preset in presets}
        self.preset = chosen
        """The preset that the cursor was on last."""
        featured = [preset for preset in presets if preset.is_featured]
        own = [preset for preset in presets if preset.group == OWN_GROUP]
        rest = list(filter(_is_behind_more, presets))
        options = [*map(_preset_row, featured), *_under_headings(own)]
        if self._shows_all:
            options += _under_headings(rest)
        else:
            options += [*_under_headings([preset for preset in rest if preset.name == chosen.name]), self._more]
        with self.prevent(OptionList.OptionHighlighted):
            self.set_options(options)
            self.highlighted = self.get_option_index(chosen.name)

    @on(OptionList.OptionHighlighted)
    def _choose(self, message: OptionList.OptionHighlighted) -> None:
        if message.option_id in self._presets:
            self.preset = self._presets[message.option_id]
            self._use(self.preset)

    @on(OptionList.OptionSelected)
    def _show_all(self, message: OptionList.OptionSelected) -> None:
        if message.option is self._more:
            self._shows_all = True
            presets = list(self._presets.values())
            first_of_the_rest = next(filter(_is_behind_more, presets))
            self.show(presets, self.preset if _is_behind_more(self.preset) else first_of_the_rest)
            self._use(self.preset)
            self.scroll_to(y=(self.highlighted or 0) - 2, animate=False)

    def on_resize(self) -> None:
        self.scroll_to_highlight()  # Another player, or a longer note, may have taken the cursor's row.

    async def action_enter(self) -> None:
        """Start the game, unless the cursor is on the row that leads to more."""
        if self.highlighted_option is self._more:
            self.action_select()
        else:
            await self.screen.run_action("start")


def _is_behind_more(preset: Preset) -> bool:
    return not preset.is_featured and preset.group != OWN_GROUP


def _preset_row(preset: Preset) -> Option:
    gap = " " * max(_TITLE_WIDTH - cell_len(preset.title), 2)
    return Option(Content.assemble((preset.title, "bold"), gap, preset.summary), id=preset.name)


def _under_headings(presets: Sequence[Preset]) -> list[Option]:
    options = []
    for group, members in groupby(presets, key=lambda preset: preset.group):
        options += [heading_row(group), *map(_preset_row, members)]
    return options


class PlayerList(CursorList):
    """Who plays in the sitting's next game. `use` gets the players after a change, and `refuse` a refusal."""

    app = getters.app(BaseApp)

    BINDINGS = [Binding("left", "screen.focus('PresetList')", show=False)]

    def __init__(
        self, sitting: Sitting, use: Callable[[tuple[Player, ...]], None], refuse: Callable[[str], None]
    ) -> None:
        super().__init__(classes="panel")
        self.border_title = "Players"
        self._sitting, self._use, self._refuse = sitting, use, refuse

    @property
    def players(self) -> tuple[Player, ...]:
        return self._sitting.plan.players

    def show(self, players: tuple[Player, ...]) -> None:
        badges = badges_for(self._sitting.database, [player.name for player in players])
        rows = [_player_row(player, badge) for player, badge in zip(players, badges, strict=True)]
        if len(players) < MOST_PLAYERS:
            rows.append(Content.styled("  Add a player…", "$muted"))
        highlighted = self.highlighted
        self.set_options(rows)
        self.highlighted = highlighted or 0

    def _put(self, seat: int, *replacement: Player) -> None:
        self._use((*self.players[:seat], *replacement, *self.players[seat + 1 :]))

    def _others(self, seat: int) -> list[Player]:
        return [player for at, player in enumerate(self.players) if at != seat]

    @work
    async def add_player(self) -> None:
        """Ask who joins. The first name takes the place of the nameless player that a new table begins with."""
        players = self.players
        spare = free_name(f"{DEFAULT_NAME} {len(players) + 1}", (player.name for player in players))
        name = await self._ask_who("Who is playing?", players, spare)
        if name not in (None, spare) and [player.name for player in players] == [DEFAULT_NAME]:
            await self._give_seat(0, name)
        elif name:
            self._put(len(players), self._sitting.as_known(Player(name)))

    async def _ask_who(self, question: str, others: Sequence[Player], spare: str) -> str | None:
        names = self._sitting.names_to_offer([], but=others)
        if spare == DEFAULT_NAME:  # The question is there to find another name, so this one comes last.
            names = [name for name in names if name != spare]
        return await ChoosePerson(
            question, names, partial(_check_beside, others), spare=spare, when_typed=self._sitting.strangers()
        ).ask()

    @work
    async def _seat_another(self, seat: int, spare: str) -> None:
        await self._give_seat(seat, await self._ask_who("Who sits here?", self._others(seat), spare))

    async def _give_seat(self, seat: int, name: str | None) -> None:
        """Seat this person in place of another. If that was "Player", ask whether they are one and the same."""
        player = self.players[seat]
        if name is None or name == player.name:
            return
        if player.name == DEFAULT_NAME:
            await self._offer_players_games(name)
        newcomer = replace(player, name=name) if player.name == DEFAULT_NAME else Player(name)
        self._put(seat, self._sitting.as_known(newcomer))

    async def _offer_players_games(self, name: str) -> None:
        if not self._sitting.knows(DEFAULT_NAME):
            return
        with suppress(ShutboxError):  # "Player" has played against this person.
            change = plan_rename(self._sitting.database, DEFAULT_NAME, name, merge=True)
            outcome = change.question.words if change.question else f"those games and records will be {name}'s."
            if await confirm(Question(f"Was it {name} who played as {DEFAULT_NAME}? If so, {outcome}", "Yes")):
                self.app.attempt(change.carry_out)
                self._sitting.database.forget(DEFAULT_NAME)

    @work
    async def _rename(self, seat: int, player: Player) -> None:
        """Somebody who has played is renamed in all their games. Anybody else has only this seat."""
        check = partial(_check_beside, self._others(seat))
        name = await AskText(f"What is {player.name}'s new name?", player.name, check, longest=LONGEST_NAME).ask()
        if name is None or name == player.name:
            return
        sitting, renamed = self._sitting, replace(player, name=name)
        if player.bot or not sitting.knows(player.name):
            self._put(seat, renamed if player.bot else sitting.as_known(renamed))
        else:
            await change_people(
                self.app, sitting, partial(plan_rename, sitting.database, player.name, name, merge=True)
            )
            self._use(self.players)

    def _move(self, seat: int, to: int) -> None:
        players = self._others(seat)
        players.insert(to, self.players[seat])
        self._use(tuple(players))
        self.highlighted = to

    def _sit_out(self, seat: int, player: Player) -> None:
        put_first(self._sitting.database, player.name)
        self._put(seat)

    @work
    async def _ask_head_start(self, seat: int, player: Player) -> None:
        most = most_head_start(self._sitting.plan.rules)
        try:
            check_can_have(self._sitting.plan, seat, 1)
        except ShutboxError as error:
            self._refuse(str(error))
            return

        def check(text: str) -> None:
            if text and not with_azerty_digits(text).isdecimal():
                raise ShutboxError(f"Type a number from 1 to {most}, or 0 for none.")
            if points := int(with_azerty_digits(text) or 0):
                check_can_have(self._sitting.plan, seat, points)

        how = "are added to" if self._sitting.plan.rules.contest.high_wins else "come off"
        question = f"How many points {how} each of {player.name}'s turns? Up to {most}, or 0 for none."
        text = await AskText(question, str(player.head_start or most // 2), check, longest=3).ask()
        if text is not None:
            self._put(seat, replace(player, head_start=int(with_azerty_digits(text) or 0)))

    @on(OptionList.OptionSelected)
    @work
    async def _edit(self, message: OptionList.OptionSelected) -> None:
        seat = message.option_index
        if not self.screen.is_active:
            return
        if seat >= len(self.players):
            self.add_player()
            return
        player = self.players[seat]
        choices: dict[str, Callable[[], object]] = {}
        spare = DEFAULT_NAME if player.name == DEFAULT_NAME else ""
        if not player.bot:
            choices["Give a name" if spare else "Seat somebody else"] = partial(self._seat_another, seat, spare)
        if player.bot or not spare:
            choices["Rename"] = partial(self._rename, seat, player)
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
        if chosen := await choose(player.name, {words: words for words in choices}):
            choices[chosen]()


def _check_beside(others: Sequence[Player], name: str) -> None:
    check_names([*(other.name for other in others), name])


def _player_row(player: Player, badge: int) -> Content:
    return Content.assemble(with_badge(player.name, badge), f"  {player_detail(player)}")
