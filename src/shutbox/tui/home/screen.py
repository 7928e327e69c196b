"""The home screen and its menu: Enter plays or continues, and everything else is one key away."""

from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from rich.cells import cell_len
from rich.style import Style
from textual import events, on
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import HorizontalGroup, Vertical
from textual.content import Content
from textual.widgets import OptionList
from textual.widgets.option_list import Option

from shutbox.challenge.challenge import Challenger, Challenges
from shutbox.engine.english import counted, listed
from shutbox.engine.names import name_key
from shutbox.engine.record import Player
from shutbox.engine.rules import Rules
from shutbox.engine.tiles import front
from shutbox.night.past import Champions, title_holders
from shutbox.night.standings import tonight
from shutbox.play import daily
from shutbox.play.plan import Plan, with_valid_head_starts
from shutbox.play.sitting import Sitting
from shutbox.storage.errors import StoreError
from shutbox.tower.store import TowerPlan, climb_for
from shutbox.tui.kit import routes
from shutbox.tui.kit.big_letters import Title
from shutbox.tui.kit.cursor_list import CursorList
from shutbox.tui.kit.keys import QUIT, key_for
from shutbox.tui.kit.page import Page, going_to
from shutbox.tui.standings import ChampionsPanel, StandingsPanel
from shutbox.tui.tabletop.still import Still, StillView
from shutbox.tui.tabletop.views import RackView

_BOX = StillView(RackView(Rules(), Rules().fresh_board & ~front(4) & ~front(7)), faces=(5, 6))
_JOURNEY_OR_PUZZLES = {"journey": "Journey: shut boxes by thought", "puzzles": "Puzzles: find the best move"}
_ACTIONS_BEHIND = {"journey_or_puzzles": _JOURNEY_OR_PUZZLES}
"""A row that offers a choice shows the key of each."""
_WIDTH_BEFORE_DETAIL = len(" enter  Continue  ")
_SECONDS_BETWEEN_LOOKS_AT_THE_DATE = 10.0


class _Row(NamedTuple):
    """A row of the menu. Enter takes the first. Any other's key comes from the screen's binding for the same action."""

    action: str
    label: str
    detail: str = ""


class HomeScreen(Page[None]):
    """The title, a box and the menu. To add a row to the menu, give it a binding, an action and a place in `_rows`."""

    CSS_PATH = "home.tcss"
    AUTO_FOCUS = "Menu"
    BINDINGS = [
        Binding("enter", "choose", show=False, tooltip="Choose the row under the cursor: at first, Continue or Play."),
        Binding("down", "next_row", "Choose", key_display="↑↓"),
        Binding("n", "play", show=False, tooltip="Start a new game."),
        Binding("p", "setup", show=False, tooltip="Choose the players and the rules."),
        Binding("c", "resume", show=False, tooltip="Continue the unfinished game."),
        Binding("t", "challenge", show=False, tooltip="Take today's challenge: a face-up box and a tower."),
        Binding("w", "tower", show=False, tooltip="Climb the tower: seven boxes, one total, and coins."),
        Binding("y", "journey", show=False, tooltip="Open the journey: 60 boxes with every roll face up."),
        Binding("z", "puzzles", show=False, tooltip="Solve puzzles at your level."),
        Binding("f", "teach", show=False, tooltip="Teach and print: practice, progress, the rule lab and PDFs."),
        Binding("r", "records", show=False, tooltip="Show records and saved games."),
        Binding("e", "end_night", show=False, tooltip="End the night, with a podium."),
        Binding("question_mark", "how_to_play", "How to play", tooltip="See the game in five pictures."),
        Binding("s", "settings", "Settings", tooltip="Change how the game looks, or back it up."),
        QUIT,
    ]

    action_play = going_to(routes.Play)
    action_setup = going_to(routes.ToSetup)
    action_resume = going_to(routes.Resume)
    action_challenge = going_to(routes.ToChallenge)
    action_tower = going_to(routes.ToTower)
    action_journey = going_to(routes.ToJourney)
    action_puzzles = going_to(routes.ToPuzzles)
    action_teach = going_to(routes.ToTeach)
    action_records = going_to(routes.ToRecords, "stats")
    action_end_night = going_to(routes.EndNight)
    action_how_to_play = going_to(routes.ToHowToPlay)
    action_settings = going_to(routes.ToSettings)

    def __init__(self, sitting: Sitting, challenges: Challenges) -> None:
        super().__init__(None)
        self._sitting, self._challenges = sitting, challenges
        self._day, self._night = daily.today(), tonight(sitting.database)
        self._read_details()
        self._champions = ChampionsPanel()
        self.menu = Menu()

    def compose_body(self) -> ComposeResult:
        with Vertical(id="home"):
            yield Title("SHUT THE BOX")
            yield Still(_BOX)
            with HorizontalGroup():
                yield self.menu
                if self._shows_night:
                    yield StandingsPanel(self._night)
                yield self._champions

    def on_mount(self) -> None:
        self._show_menu()
        self.call_after_refresh(self._find_champions)  # It reads every night, so the first frame does not wait.
        # One timer set for midnight would be late after the computer has slept.
        self.set_interval(_SECONDS_BETWEEN_LOOKS_AT_THE_DATE, self._follow_the_date)

    def _follow_the_date(self) -> None:
        if self._day != daily.today():
            self._day, self._challengers = daily.today(), self._challenges.challengers()
            self._fit_menu()

    def on_screen_resume(self, event: events.ScreenResume) -> None:
        if not self.stack_updates:  # This is its first showing.
            return
        # The lab may have changed the rules, and the records may have lost a game.
        self._read_details()
        if tonight(self._sitting.database) != self._night:
            self.go(routes.ToHome())
        self._show_menu()
        self._find_champions()

    def _find_champions(self) -> None:
        seated = [player.name for player in self._sitting.plan.players]

        def read() -> Champions | None:
            with suppress(StoreError):
                return title_holders(self._sitting.database, seated)
            return None

        if not self._night.games:
            self.solve("champions", read, self._show_champions)

    def _show_champions(self, champions: Champions | None) -> None:
        if champions or self._champions.display:
            self._champions.show(champions)
            self.call_after_refresh(self._fit_menu)

    def _fit_menu(self) -> None:
        """Word the menu for the room that the panel leaves, without moving the cursor."""
        cursor = self.menu.highlighted
        self._show_menu()
        self.menu.highlighted = cursor

    def on_resize(self) -> None:
        self._show_menu()

    def allows(self, action: str) -> bool:
        if action == "resume":
            return self._unfinished is not None
        return action != "end_night" or self._shows_night

    @property
    def _shows_night(self) -> bool:
        """Whether a night is under way, and there is company for it."""
        return bool(self._night.games) and len(self._sitting.plan.players) > 1

    def _read_details(self) -> None:
        """Read what the menu says of saved play. Stars and levels are only for a person seated alone."""
        challenges = self._challenges
        self._unfinished = self._sitting.games.last_unfinished()
        self._challengers = challenges.challengers()
        name, *others = self._sitting.plan.people
        self._tower_detail, self._journey_detail = "seven boxes, and coins to bend the dice", "shut it by thought"
        if others:
            return
        climb = climb_for(TowerPlan(name), challenges.towers.climbs(name))
        if climb.is_under_way or climb.level > 1:
            floor = f" · on floor {climb.floors + 1}" if climb.is_under_way else ""
            self._tower_detail = f"level {climb.level}{floor}"
        stars, puzzles = challenges.face_up.journey(name).stars, challenges.puzzles.progress(name)
        details = [f"★ {stars}" if stars else "", f"level {puzzles.level}" if puzzles.best_run else ""]
        self._journey_detail = " · ".join(filter(None, details)) or self._journey_detail

    def _rows(self, room: int) -> list[list[_Row]]:
        plan, _ = with_valid_head_starts(self._sitting.plan)
        named = self._sitting.rulebook.named
        waiting = ""
        if game := self._unfinished:
            waiting = _game_detail(game.record.players, named(game.record.rules).title, room)
        label = "New game" if self._unfinished else "Play"
        room_for_plan = room + len("Continue") - len(label)
        return [
            [
                _Row("resume", "Continue", waiting),
                _Row("play", label, _plan_detail(plan, named(plan.rules, plan.named).title, room_for_plan)),
                _Row("setup", "Players and rules"),
            ],
            [
                _Row("challenge", "Today's challenge", challenge_detail(self._challengers, plan.players)),
                _Row("tower", "The tower", self._tower_detail),
                _Row("journey_or_puzzles", "Journey and puzzles", self._journey_detail),
            ],
            [
                _Row("records", "Records"),
                _Row("teach", "Teach and print", "practice, rule lab"),
                _Row("end_night", "End the night"),
            ],
        ]

    def _show_menu(self) -> None:
        room = (self.menu.size.width or self.app.size.width) - _WIDTH_BEFORE_DETAIL
        groups = [[row for row in group if self.allows(row.action)] for group in self._rows(room)]
        self.menu.show(groups, is_spaced=self.app.size.height >= 24)

    @on(OptionList.OptionSelected)
    async def _choose(self, message: OptionList.OptionSelected) -> None:
        await self.run_action(message.option_id or "")

    def action_journey_or_puzzles(self) -> None:
        self.offer_actions("Which would you like?", _JOURNEY_OR_PUZZLES)

    def action_choose(self) -> None:
        self.menu.action_select()

    def action_next_row(self) -> None:
        self.menu.action_cursor_down()


class Menu(CursorList):
    """Rows in groups. Each option's id is the action that it runs."""

    _listed: object = None

    def show(self, groups: Sequence[Sequence[_Row]], *, is_spaced: bool) -> None:
        """List these rows with their keys, and put the cursor on the first."""
        if self._listed != (groups, is_spaced):  # A first frame asks several times, as the screen finds its size.
            self._listed = (groups, is_spaced)
            self.set_options(_options(groups, is_spaced=is_spaced))
        self.highlighted = 0

    def cursor_style(self) -> Style:
        """The cursor's colours cover the whole row, since a key's or a detail's own would be hard to read on it."""
        return self.get_component_rich_style("option-list--option-highlighted")


def _options(groups: Sequence[Sequence[_Row]], *, is_spaced: bool) -> list[Option]:
    options: list[Option] = []
    for group in groups:
        if options and group and is_spaced:
            options.append(Option(" ", disabled=True))
        for action, label, detail in group:
            actions = _ACTIONS_BEHIND.get(action, (action,)) if options else ("choose",)
            key = " ".join(key_for(one, HomeScreen.BINDINGS) for one in actions)
            words = Content.assemble((f"{key:>6}  ", "bold $accent"), (label, "bold"), (f"  {detail}", "$muted"))
            options.append(Option(words, id=action))
    return options


def _game_detail(players: tuple[Player, ...], about: str, room: int) -> str:
    """The players' names and then `about`. If that needs more than `room` cells, the players are only counted."""
    with_names = f"{listed(player.name for player in players)} · {about}"
    if cell_len(with_names) <= room or len(players) == 1:
        return with_names
    return f"{counted(len(players), 'player')} · {about}"


def _plan_detail(plan: Plan, rules_title: str, room: int) -> str:
    """The next game, with its dice and its coach if they are not the usual."""
    choices = {"real dice": plan.real_dice, "daily": plan.daily, "coach": plan.coach}
    about = [rules_title, *(words for words, is_chosen in choices.items() if is_chosen)]
    return _game_detail(plan.players, " · ".join(about), room)


def challenge_detail(challengers: Sequence[Challenger], seated: Sequence[Player]) -> str:
    """The streak and today's progress. The challenger is named unless they are the only person seated."""
    if not challengers:
        return "a box and a tower, to share"
    if len(challengers) > 1:
        return "streaks: " + ", ".join(f"{challenger.name} {challenger.streak}" for challenger in challengers)
    name, streak, has_begun, is_done, has_missed = challengers[0]
    parts = [f"streak {streak}"] if streak else []
    if streak and has_missed:
        parts.append("not kept today")
    elif has_begun:
        parts.append("done" if is_done else "begun")
    if [name_key(player.name) for player in seated if not player.bot] != [name_key(name)]:
        parts.append(name)
    return " · ".join(parts)
