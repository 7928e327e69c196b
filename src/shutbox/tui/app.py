"""The app, which routes between screens. A screen asks for the next with a message from `kit.routes`, or closes.

Each screen is imported in the handler that opens it, to keep the first frame quick.
"""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from textual import on

from shutbox.challenge.challenge import Challenges, Stage
from shutbox.engine.errors import ShutboxError
from shutbox.engine.record import Player
from shutbox.night.standings import badges_for, end_tonight, tonight, tonights_honours
from shutbox.play.controller import Controller
from shutbox.play.plan import with_valid_head_starts
from shutbox.play.sitting import Sitting
from shutbox.puzzles.plan import PuzzlePlan
from shutbox.tui.kit import routes
from shutbox.tui.kit.base_app import BaseApp
from shutbox.tui.kit.page import Page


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

    @on(routes.ChangeLook)
    def _change_look(self, message: routes.ChangeLook) -> None:
        self.look = self.sitting.look = message.look
        self.sitting.remember_look()

    @on(routes.ToHome)
    async def _to_home(self) -> None:
        from shutbox.tui.home.screen import HomeScreen

        await self._replace_pages(HomeScreen(self.sitting, self.challenges))

    @on(routes.ToSettings)
    async def _to_settings(self) -> None:
        from shutbox.tui.settings.screen import SettingsScreen

        await self._open(SettingsScreen(self.sitting))

    @on(routes.ToHowToPlay)
    async def _to_how_to_play(self) -> None:
        from shutbox.tui.how_to_play.screen import HowToPlayScreen

        await self._open(HowToPlayScreen())

    @on(routes.ToSetup)
    async def _to_setup(self) -> None:
        from shutbox.tui.setup.screen import SetupScreen

        await self._replace_pages(SetupScreen(self.sitting))

    @on(routes.Play)
    async def _play(self, message: routes.Play) -> None:
        self.sitting.plan, change = with_valid_head_starts(self.sitting.plan)
        try:
            self.sitting.plan.check()
        except ShutboxError as error:
            self.explain(error)
            return
        if change:
            self.warn(change)
        if self.sitting.plan.needs_fair_start and not message.fair:
            from shutbox.tui.setup.fair import FairScreen

            await self._replace_pages(FairScreen(self.sitting))
        else:
            await self._to_table(routes.ToTable(self.sitting.start(message.fair)))

    @on(routes.Resume)
    async def _resume(self, message: routes.Resume) -> None:
        try:
            controller = self.sitting.resume(message.game_id)
        except ShutboxError as error:
            self.explain(error)
        else:
            await self._to_table(routes.ToTable(controller))

    @on(routes.ToTable)
    async def _to_table(self, message: routes.ToTable) -> None:
        from shutbox.tui.table.screen import TableScreen

        if self.sitting.in_plain_mode:
            self.exit(message.controller)
            return
        await self._replace_pages(TableScreen(message.controller, self.sitting))

    @on(routes.ToResult)
    async def _to_result(self, message: routes.ToResult) -> None:
        from shutbox.tui.result.screen import ResultScreen

        is_in_challenge = self.challenges.of_game(message.controller) is not None
        await self._replace_pages(ResultScreen(message.controller, self.sitting, is_in_challenge=is_in_challenge))

    @on(routes.ToReview)
    async def _to_review(self, message: routes.ToReview) -> None:
        from shutbox.tui.review.screen import ReviewScreen

        record = message.record
        badges = badges_for(self.sitting.database, [player.name for player in record.players])
        named = self.sitting.rulebook.named(record.rules)
        await self._open(ReviewScreen(record, named, badges, only_mistakes=message.only_mistakes))

    @on(routes.ToPuzzles)
    async def _to_puzzles(self, message: routes.ToPuzzles) -> None:
        from shutbox.tui.kit.dialogs import ask_who
        from shutbox.tui.puzzles.screen import PuzzlesScreen

        plan = PuzzlePlan.for_mistakes_in(message.record) if message.record else message.plan
        people = message.among
        if plan is None:
            people = self.sitting.plan.people
            plan = PuzzlePlan(self.sitting.plan.rules, people[0])

        def answered(name: str | None) -> None:
            if name is None:
                self._after_dismissal(None)
            else:
                self.post_message(routes.ToPuzzles(replace(plan, player=name), then=message.then))

        if len(people) > 1:
            ask_who(self, "Who is playing?", self.sitting.names_to_offer(people), answered)
        elif not isinstance(self.screen, PuzzlesScreen):  # Otherwise a second press was queued.
            await self._open(PuzzlesScreen(plan, self.challenges.puzzles, self.sitting.rulebook, message.then))

    @on(routes.ToFaceUp)
    async def _to_face_up(self, message: routes.ToFaceUp) -> None:
        from shutbox.tui.face_up.screen import FaceUpScreen

        if not isinstance(self.screen, FaceUpScreen):  # Otherwise a second press was queued.
            await self._open(FaceUpScreen(message.plan, message.then))

    @on(routes.ToJourney)
    async def _to_journey(self, message: routes.ToJourney) -> None:
        from shutbox.tui.face_up.journey import JourneyScreen
        from shutbox.tui.kit.dialogs import ask_who

        def answered(name: str | None) -> None:
            if name is None:
                self._after_dismissal(None)
            else:
                self.post_message(routes.ToJourney(name))

        people = [message.name] if message.name else self.sitting.plan.people
        if len(people) > 1:
            ask_who(self, "Whose journey?", self.sitting.names_to_offer(people), answered)
        elif not isinstance(self.screen, JourneyScreen):
            await self._open(JourneyScreen(self.sitting, self.challenges.face_up, people[0]))

    @on(routes.ToTeach)
    async def _to_teach(self) -> None:
        from shutbox.tui.teach.screen import TeachScreen

        await self._open(TeachScreen(self.sitting))

    @on(routes.ToComparison)
    async def _to_comparison(self) -> None:
        from shutbox.tui.teach.comparison import ComparisonScreen

        await self._open(ComparisonScreen())

    @on(routes.ToLab)
    async def _to_lab(self) -> None:
        from shutbox.tui.lab.screen import LabScreen

        await self._open(LabScreen(self.sitting))

    @on(routes.ToRecords)
    async def _to_records(self, message: routes.ToRecords) -> None:
        from shutbox.tui.records.screen import RecordsScreen

        seated = [Player(message.name)] if message.name else self.sitting.plan.players
        await self._open(RecordsScreen(self.challenges, message.tab, self.challenges.possible_players(seated)))

    @on(routes.ToChallenge)
    async def _to_challenge(self, message: routes.ToChallenge) -> None:
        names = [message.name] if message.name else self.challenges.possible_players(self.sitting.plan.players)
        if len(names) != 1:
            self._ask_challenger(routes.AskChallenger(message.day))
            return
        challenge = self.challenges.take_up(names[0], message.day)
        scorecard = routes.ToScorecard(challenge.name, challenge.day)
        match challenge.progress().stage:
            case Stage.BOX:
                try:
                    await self._to_table(routes.ToTable(challenge.play_box()))
                except ShutboxError as error:
                    self.explain(error)
            case Stage.FACE_UP:
                from shutbox.tui.face_up.screen import FaceUpScreen

                def left(_: object) -> None:
                    self.post_message(scorecard)

                if not isinstance(self.screen, FaceUpScreen):  # Otherwise a second press was queued.
                    await self.push_page(FaceUpScreen(challenge.face_up_plan, scorecard), left)
            case Stage.DONE:
                await self._to_scorecard(scorecard)

    @on(routes.AskChallenger)
    def _ask_challenger(self, message: routes.AskChallenger) -> None:
        from shutbox.tui.kit.dialogs import ask_who

        names = self.challenges.possible_players(self.sitting.plan.players)

        def answered(name: str | None) -> None:
            if name is None:
                self._after_dismissal(None)
            else:
                self.post_message(routes.ToChallenge(name, message.day))

        ask_who(self, "Who is playing? Only the first try counts.", self.sitting.names_to_offer(names), answered)

    @on(routes.ToScorecard)
    async def _to_scorecard(self, message: routes.ToScorecard) -> None:
        from shutbox.tui.challenge.screen import ChallengeScreen

        challenge = self.challenges.take_up(message.name, message.day)
        if message.is_from_calendar:
            await self._open(ChallengeScreen(challenge, is_from_calendar=True))
        else:
            await self._replace_pages(ChallengeScreen(challenge, is_from_calendar=False))

    @on(routes.EndNight)
    def _end_night(self) -> None:
        from shutbox.tui.kit.dialogs import Confirm

        def answered(agreed: bool | None) -> None:
            if agreed:
                self.post_message(routes.ToPodium())

        if isinstance(self.screen, Page):  # A second press was queued, and the question is already up.
            self.push_screen(Confirm("End the night? The standings will start again.", "End it"), answered)

    @on(routes.ToPodium)
    async def _to_podium(self) -> None:
        from shutbox.tui.podium.screen import PodiumScreen

        database = self.sitting.database
        if isinstance(self.screen, PodiumScreen):  # A second press was queued, and would find the night gone.
            return
        podium = PodiumScreen(tonight(database), tonights_honours(database))
        end_tonight(database)
        await self._replace_pages(podium)

    async def _replace_pages(self, page: Page[Any]) -> None:
        """Close every open page, and show this one."""
        with self.batch_update():
            while len(self.screen_stack) > 1:
                await self.pop_screen()
            await self._open(page)

    async def _open(self, page: Page[Any]) -> None:
        """Show a page over the present one."""
        await self.push_page(page, self._after_dismissal)

    def _after_dismissal(self, _: object) -> None:
        if len(self.screen_stack) == 1:  # The page was opened from the command line, so there is none below it.
            self.post_message(routes.ToHome())
