"""One climb in play: what its keys and clicks do."""

from functools import cache, partial
from typing import TYPE_CHECKING

from textual import work
from textual.app import ComposeResult
from textual.binding import Binding

from shutbox.challenge.challenge import Challenges
from shutbox.engine.dice import usual_dice
from shutbox.engine.errors import IllegalActionError
from shutbox.engine.presets import CLASSIC, Named
from shutbox.tower import words
from shutbox.tower.climb import Action, Climb, Step, Verb
from shutbox.tower.doors import limit_of
from shutbox.tower.reasons import hint_words
from shutbox.tower.run import ClimbRun, review_of
from shutbox.tower.store import Kind, TowerPlan, level_records
from shutbox.tui.kit import routes
from shutbox.tui.kit.animator import Animator
from shutbox.tui.kit.dialogs import ChooseOne, confirm
from shutbox.tui.kit.help import HelpScreen
from shutbox.tui.kit.keys import BACK, HELP, PICKING, QUIT, ResultGuard, key_for, with_priority
from shutbox.tui.kit.page import Page
from shutbox.tui.kit.views import Heading, Line
from shutbox.tui.tabletop.selection import Selection
from shutbox.tui.tower.picture import TowerPicture
from shutbox.tui.tower.review import ClimbReviewScreen
from shutbox.tui.tower.views import lead_in, present

if TYPE_CHECKING:  # It loads NumPy.
    from shutbox.tower.review import Hint


class TowerScreen(Page[None]):
    AUTO_FOCUS = ""
    DEFAULT_CSS = "TowerPicture { height: 1fr; }"
    BINDINGS = with_priority(
        Binding("enter,space", "go_on", show=False),
        Binding("space,enter", "roll", show=False, tooltip="Roll. Where there is a choice, 1 or 2 rolls that many."),
        Binding("enter,space", "shut", show=False, tooltip="Shut the raised tiles, or make the only move."),
        *PICKING,
        Binding("right,down", "walk(1)", show=False, tooltip="Raise each of the moves in turn."),
        Binding("left,up", "walk(-1)", show=False),
        # Two columns of the keyboard, like the two columns of buttons.
        Binding("w", "change('up', 0)", show=False, tooltip="Nudge the first die up, for 2 coins."),
        Binding("s", "change('reroll', 0)", show=False, tooltip="Reroll the first die, for 1 coin."),
        Binding("x", "change('down', 0)", show=False, tooltip="Nudge the first die down, for 2 coins."),
        Binding("e", "change('up', 1)", show=False, tooltip="Nudge the second die up."),
        Binding("d", "change('reroll', 1)", show=False, tooltip="Reroll the second die."),
        Binding("c", "change('down', 1)", show=False, tooltip="Nudge the second die down."),
        Binding("t", "stop", show=False, tooltip="When the roll has no move, stop and take what is open."),
        Binding("l", "level", "Level", tooltip="Before the first door, choose another level."),
        Binding("g", "give_up", "Give up", tooltip="Give up this tower. That counts as a fall."),
        Binding("u", "undo", "Undo", tooltip="Undo, until you have seen another die or chosen another door."),
        Binding("h", "hint", "Hint", tooltip="Show the best choice. The climb is then helped."),
        BACK,
        HELP,
        QUIT,
    )

    def __init__(self, plan: TowerPlan, challenges: Challenges, then: routes.Route | None = None) -> None:
        """`then` is where to go once the climb is over or left, in place of another tower."""
        super().__init__(Heading())
        self._store, self._then = challenges.towers, then
        self._key_for = cache(partial(key_for, bindings=self.BINDINGS))
        self.run = ClimbRun(self._store, plan)
        self._selection: Selection | None = None
        self._ended: Step | None = None
        """The step that ended the box on the table, until the player goes on."""
        self._begin_position()
        self._frame = present(self.run, self._selection, self._ended, self._key_for)
        self._picture = TowerPicture(self._frame)
        self._animator = Animator(self, self._picture.show, lambda: None)
        self._guard = ResultGuard()

    def compose_body(self) -> ComposeResult:
        yield self._picture

    def on_mount(self) -> None:
        self._show()

    def allows(self, action: str) -> bool:
        run, climb, selection = self.run, self.run.climb, self._selection
        is_playing = not (climb.ending or self._ended)
        match action:
            case "go_on":
                return not is_playing
            case "door":
                return is_playing and climb.door is None
            case "roll":
                return is_playing and climb.door is not None and not climb.faces
            case "shut" | "plus" | "tile" | "walk" | "explain_picking":
                return is_playing and bool(climb.moves)
            case "clear":
                return selection is not None and (selection.is_picking or bool(selection.tiles))
            case "change" | "stop":
                return is_playing and bool(climb.faces)
            case "digit" | "hint":
                return is_playing
            case "undo":
                return run.can_undo
            case "give_up":
                return bool(run.steps) and not climb.ending
            case "level":
                return not run.steps and run.saved.kind is Kind.OWN and len(run.records) > 1
        return True

    def action_digit(self, digit: int) -> None:
        """A door, a number of dice, or a tile."""
        if self._selection and self.allows("tile"):
            self._after_pick(self._selection.type_digit(digit))
        elif self.allows("roll") and digit in (1, 2):
            self.action_roll(digit)
        elif self.allows("door"):
            self.action_door(digit - 1)

    def action_door(self, place: int) -> None:
        self._act(Action(Verb.DOOR, place))

    def action_roll(self, count: int | None = None) -> None:
        climb = self.run.climb
        self._act(Action(Verb.ROLL, count or usual_dice(climb.rules, climb.board)))

    def action_change(self, verb: str, die: int) -> None:
        if die < len(self.run.climb.faces):
            self._ask_and_act(Action(Verb(verb), die))

    def action_stop(self) -> None:
        self._act(Action(Verb.STOP))

    def action_plus(self) -> None:
        self._picking.end_number()
        self._after_pick(None)

    def action_tile(self, tile: int) -> None:
        self._after_pick(self._picking.toggle(tile))

    def action_walk(self, steps: int) -> None:
        self._picking.walk(steps)
        self._show()

    def action_clear(self) -> None:
        self._picking.clear()
        self._show()

    def action_explain_picking(self) -> None:
        self._show(Line("Pick tiles first: type their numbers, click them, or use ←→.", "accent"))

    def action_shut(self) -> None:
        moves = self.run.climb.moves
        if tiles := self._picking.tiles or (moves[0] if len(moves) == 1 else 0):
            self._act(Action(Verb.SHUT, tiles))
        else:
            self.action_explain_picking()

    def action_undo(self) -> None:
        try:
            self.run.undo()
        except IllegalActionError as error:
            self.app.explain(error)
        self._begin_position()
        self._show()

    def action_give_up(self) -> None:
        self._ask_and_act(Action(Verb.GIVE_UP))

    @work
    async def action_hint(self) -> None:
        if not await confirm(self.run.before_hint):
            return
        try:
            self.solve("hint", self.run.hint(), partial(self._show_hint, self.run.climb))
        except IllegalActionError as error:
            self._refuse(error)
        else:
            self._show(Line("Working out the whole tower…", "muted"))

    @work
    async def action_level(self) -> None:
        records = level_records(self._store.climbs(self.run.plan.name))
        choices = {
            one.level: f"{one.level:>2}  limit {limit_of(one.level)}: {words.record_words(one)}" for one in records
        }
        place = await ChooseOne("Which level?", choices, len(records) - 1).ask()
        if place is not None:
            self._climb_again(records[place].level)

    @work
    async def action_go_on(self) -> None:
        if self.app.look.animation and not self._guard.lets_through():
            return
        if not self.run.climb.ending:
            self._ended = None
            self._show()
        elif self.is_active:
            review = ClimbReviewScreen(self.run.saved, offers_another=self.run.saved.kind is not Kind.DAILY)
            if await self.app.push_screen_wait(review):
                saved = self.run.saved
                self._climb_again(None if saved.is_win and saved.level == len(self.run.records) else saved.level)
            else:
                self.action_back()

    def action_back(self) -> None:
        if self._then:
            self.go(self._then)
        else:
            self.dismiss()

    def action_help(self) -> None:
        climb = self.run.climb
        doors = dict.fromkeys(f"{door.name}: {door.sentence}" for floor in climb.tower.floors for door in floor)
        sentences = [*words.how_to_play(climb), "", *doors]
        self.app.push_screen(HelpScreen(Named("The tower", CLASSIC.rules), self.BINDINGS, {}, sentences))

    @property
    def _picking(self) -> Selection:
        assert self._selection is not None
        return self._selection

    def _climb_again(self, level: int | None) -> None:
        self.run = ClimbRun(self._store, self.run.plan._replace(level=level))
        self._begin_position()
        self._show()

    def _begin_position(self) -> None:
        """A box that has just ended stays on the table until the player goes on, unless they chose to stop."""
        climb, last = self.run.climb, self.run.steps[-1] if self.run.steps else None
        stays = last and last.ended_box and (climb.ending or last.action.verb is not Verb.STOP)
        self._ended = last if stays else None
        is_rolled = climb.faces and not climb.ending
        self._selection = Selection(climb.rules, climb.board, climb.faces) if is_rolled else None

    def _after_pick(self, refusal: str | None) -> None:
        if not refusal and self._picking.is_complete:
            self.action_shut()
            if self.allows("roll"):  # The move was made at once, and an Enter out of habit would now roll.
                self.app.ignore_next_enter()
        else:
            self._show(Line(refusal, "accent") if refusal else None)

    def _ask_and_act(self, action: Action) -> None:
        async def ask_first() -> None:
            if await confirm(question):
                self._act(action)

        if question := self.run.before(action):
            self.run_worker(ask_first())
        else:
            self._act(action)  # At once, so that a key typed ahead finds it done.

    def _act(self, action: Action) -> None:
        if self._picture.view.is_in_suspense:  # Nobody has seen the roll that this would answer.
            self._animator.finish()
            return
        try:
            step = self.run.act(action)
        except IllegalActionError as error:
            self._refuse(error)
            return
        self._begin_position()
        if self.allows("go_on"):
            self._guard.result_shown()
        is_stop = action.verb is Verb.STOP and not self._ended
        self._show(Line(f"{words.box_news(step)} Choose the next door: 1 or 2.") if is_stop else None, step)
        if self.run.climb.ending:  # The review is then ready by the time that it is wanted.
            self.call_after_refresh(self.solve, "review", partial(review_of, self.run.saved), lambda _: None)

    def _refuse(self, error: IllegalActionError) -> None:
        self._begin_position()
        self._show(Line(str(error), "accent"))

    def _show_hint(self, climb: Climb, hint: "Hint") -> None:
        if climb is self.run.climb:
            if hint.best.verb is Verb.SHUT:
                self._picking.choose(hint.best.value)
            self._show(Line(hint_words(climb, hint), "good"))

    def _show(self, notice: Line | None = None, step: Step | None = None) -> None:
        """Bring the screen up to date, by way of an animation if a step has just been played."""
        before, frame = self._frame, present(self.run, self._selection, self._ended, self._key_for)
        self._frame = frame._replace(prompt=notice, lesson=frame.lesson if step else "") if notice else frame
        self._animator.play(lead_in(step, before, self._frame) if step and self.app.look.animation else [self._frame])
        self.show_heading(Heading(f"{self.run.plan.name}'s tower", words.title(self.run.saved).capitalize()))
        self.show_keys()
