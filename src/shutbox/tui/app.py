"""The app, which goes from screen to screen. A screen asks for the next with a route from `kit.routes`, or closes."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from datetime import date
from pkgutil import resolve_name

from textual import on, work

from shutbox.challenge.challenge import Challenges
from shutbox.engine.errors import ShutboxError
from shutbox.face_up.store import daily_plan
from shutbox.night.standings import END_NIGHT
from shutbox.play import daily
from shutbox.play.controller import Controller
from shutbox.play.look import Look
from shutbox.play.plan import FairStart, with_valid_head_starts
from shutbox.play.sitting import Sitting
from shutbox.puzzles.puzzle import PuzzlePlan
from shutbox.tower.store import TowerPlan
from shutbox.tui.kit import routes
from shutbox.tui.kit.base_app import BaseApp


class ShutboxApp(BaseApp[Controller]):
    """The full-screen app. It exits with a game's controller only if the players asked to go on in plain mode."""

    TITLE = "Shut the Box"
    CSS_PATH = ["kit/kit.tcss", "tabletop/tabletop.tcss"]

    def __init__(self, sitting: Sitting, first_route: routes.Route, notices: Sequence[str] = ()) -> None:
        super().__init__(sitting.look)
        self.sitting, self.challenges = sitting, Challenges(sitting)
        self._first_route, self._notices = first_route, notices

    def on_mount(self) -> None:
        self.sitting.database.warn = self.warn
        self.post_message(self._first_route)
        for notice in self._notices:
            self.warn(notice)

    def change_look(self, look: Look) -> None:
        self.look = self.sitting.look = look
        self.sitting.remember_look()

    @on(routes.Route)
    async def _follow(self, route: routes.Route) -> None:
        if isinstance(route.row, routes.Errand):
            getattr(self, route.row.method)(*route.arguments, **route.keywords)
            return
        destination = route.row
        screen_class = resolve_name(f"shutbox.tui.{destination.screen}")
        if isinstance(self.screen, screen_class) and not destination.closes_others:  # A second press was queued.
            return
        if destination is routes.ToHome:
            self.sitting.end_practice()
            self.sitting.catch_up()
        needed = {name: getattr(self, name) for name in destination.needs}
        page = screen_class(*route.arguments, **route.keywords, **needed)
        with self.batch_update():
            while destination.closes_others and len(self.screen_stack) > 1:
                await self.pop_screen()
            await self.push_page(page, lambda _: self._go_home_if_empty())

    def _go_home_if_empty(self) -> None:
        if len(self.screen_stack) == 1:  # What has closed was opened from the command line, with no page below it.
            self.post_message(routes.ToHome())

    def play(self, fair: FairStart | None = None) -> None:
        """Start the game that the sitting has planned, with its fair head starts once they have been worked out."""
        if not fair and (news := self.sitting.catch_up()):
            self.warn(news)
        self.sitting.plan, change = with_valid_head_starts(self.sitting.plan)
        try:
            self.sitting.plan.check()
        except ShutboxError as error:
            self.explain(error)
            return
        if change:
            self.warn(change)
        if self.sitting.plan.needs_fair_start and not fair:
            self.post_message(routes.ToFairStart())
        else:
            self._sit_down(lambda: self.sitting.start(fair))

    def resume(self, game_id: int | None = None) -> None:
        """Go on with this saved game, or with the last unfinished one."""
        self._sit_down(lambda: self.sitting.resume(game_id))

    def _sit_down(self, begin: Callable[[], Controller]) -> None:
        """Begin or resume a game, at the table or in plain mode, or say why that cannot be done."""
        try:
            controller = begin()
        except ShutboxError as error:
            self.explain(error)
            return
        if self.sitting.in_plain_mode:
            self.exit(controller)
        else:
            self.post_message(routes.ToTable(controller))

    @work
    async def to_puzzles(self, plan: PuzzlePlan | None = None, among: Sequence[str] = ()) -> None:
        """Play `plan`, asking who plays if it is `among` several. Without one, use the planned rules and people."""
        people = among if plan else self.sitting.plan.people
        plan = plan or PuzzlePlan(self.sitting.plan.rules, people[0])
        if len(people) < 2:
            self.post_message(routes.ToPuzzleRun(plan))
        elif name := await self._ask_who("Who is playing?", people):
            self.post_message(routes.ToPuzzleRun(replace(plan, player=name)))

    @work
    async def to_journey(self, name: str | None = None) -> None:
        """Open a person's map. Without a name, ask who plays if that is unclear."""
        if name := name or await self._seated_person("Whose journey?"):
            self.post_message(routes.ToJourneyMap(name))

    @work
    async def to_tower(self, level: int | None = None, seed: int | None = None, day: date | None = None) -> None:
        if name := await self._seated_person("Who is climbing?"):
            self.post_message(routes.ToClimb(TowerPlan(name, level, seed, day)))

    @work
    async def to_challenge(self, name: str | None = None, day: date | None = None, always_asks: bool = False) -> None:
        """Open the next part of a challenge, today's by default. Without a name, ask who plays if that is unclear."""
        people = [name] if name else self.challenges.possible_players(self.sitting.plan.players)
        is_clear = len(people) == 1 and not always_asks
        name = people[0] if is_clear else await self._ask_who("Who is playing? Only the first try counts.", people)
        if name is None:
            return
        day = day or daily.today()
        self.challenges.take_up(name, day)
        played, scorecard = self.challenges.calendar(name).on(day), routes.ToScorecard(name, day)
        if not played.stars:
            plan = daily_plan(self.challenges.face_up, name, day)
            self.post_message(routes.ToFaceUp(plan, once_shut=routes.ToChallenge(name, day), if_left=scorecard))
        elif not played.is_climb_over:
            self.post_message(routes.ToClimb(TowerPlan(name, day=day), then=scorecard))
        else:
            self.post_message(scorecard)

    async def _seated_person(self, question: str) -> str | None:
        people = self.sitting.plan.people
        return people[0] if len(people) == 1 else await self._ask_who(question, people)

    async def _ask_who(self, question: str, likeliest: Sequence[str]) -> str | None:
        from shutbox.tui.kit.dialogs import ChoosePerson  # At the top, it would slow the first frame.

        name = await ChoosePerson(
            question, self.sitting.names_to_offer(likeliest), when_typed=self.sitting.strangers()
        ).ask()
        if name is None:
            self._go_home_if_empty()
        return name

    @work
    async def end_night(self) -> None:
        from shutbox.tui.kit.dialogs import confirm

        if await confirm(END_NIGHT):
            self.post_message(routes.ToPodium())
