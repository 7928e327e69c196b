"""The game in play. Keys and clicks run the same actions; each changes the state and shows a new frame.

The dialogs and the help are imported when they are opened, to keep the first frame quick.
"""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from textual import events, work
from textual.app import ComposeResult
from textual.binding import Binding

from shutbox.engine.actions import HandOver, LastRound, Leave
from shutbox.engine.record import Step
from shutbox.night.past import champions_among
from shutbox.night.standings import badges_for, keep_badges
from shutbox.play import questions
from shutbox.play.controller import Controller, Due
from shutbox.play.look import SKIN_NAMES
from shutbox.play.seats import speaks_of_strategy
from shutbox.play.sitting import Sitting
from shutbox.solver.reason import Reason
from shutbox.text.question import Question
from shutbox.tui.kit import routes
from shutbox.tui.kit.keys import HELP, PICKING, QUIT, declared, with_priority
from shutbox.tui.kit.page import Page, going_to
from shutbox.tui.kit.views import Line
from shutbox.tui.table.allowed import allows, menu_choices, who_may
from shutbox.tui.table.playback import Playback
from shutbox.tui.table.state import TableState
from shutbox.tui.tabletop.scores import figure_meanings

# A key may appear more than once: Textual runs the first of its actions that `allows` lets through.
_TABLE_KEYS = with_priority(
    Binding("space,enter", "roll", show=False, tooltip="Roll. Where there is a choice, 1 or 2 rolls that many dice."),
    Binding("enter,space", "confirm_dice", show=False, tooltip="With real dice, play the faces that you have typed."),
    Binding("space,enter", "move_on", show=False, tooltip="After a turn, go on. In practice, skip another way."),
    Binding("space,enter", "hurry", show=False, tooltip="Hurry a computer player, or a slow roll."),
    Binding("enter", "shut", show=False, tooltip="Shut the raised tiles. A move that cannot grow is shut without it."),
    Binding("space", "shut_picked", show=False),
    Binding("space", "shut_only_move", show=False),
    *PICKING,
    Binding("right", "walk_open_list(1)", "Moves", key_display="←→"),
    Binding("right,down", "walk(1)", show=False, tooltip="Show the list of moves, and choose among them."),
    Binding("left,up", "walk(-1)", show=False),
    Binding("pagedown", "walk(8)", show=False, tooltip="Go eight moves on in a long list."),
    Binding("pageup", "walk(-8)", show=False),
    Binding("t", "take", show=False, tooltip="Take the passed dice."),
    Binding("n", "no_move", show=False, tooltip="In practice, say that there is no move."),
    Binding("right", "count_dot", show=False, tooltip="In practice, count a dot. Space then counts on."),
    Binding("space", "count_on", show=False),
    Binding("enter", "check_score", show=False, tooltip="In practice, check the score that you have typed."),
    Binding("space,enter", "skip_score", show=False, tooltip="In practice, skip adding up your score."),
    Binding("u", "undo", "Undo", tooltip="Undo your move. The same dice come again."),
    Binding("h", "hint", "Hint", tooltip="Get a hint. Press it again for the figures."),
    Binding("w", "why", "Why", tooltip="After a hint or with the coach: the best move beside the raised one."),
    Binding("c", "coach", show=False, tooltip="Turn the coach on or off. Its ★ marks the best move."),
    Binding("s", "skin", show=False, tooltip="Change the skin."),
    Binding("m", "menu", "Menu", tooltip="Leave, add a player, call the last round, or go home."),
    HELP,
    QUIT,
)

_KEYS_IN_PRACTICE = [binding for binding in declared(_TABLE_KEYS) if binding.action not in ("why", "coach")]
"""The keys that the help lists for a practising child, who is told nothing of best play."""


def _showing(change: Callable[..., Step | None]) -> Callable[..., None]:
    """An action that calls this method of the state, and shows what comes of it."""
    return lambda screen, *arguments: screen.playback.show(change(screen.state, *arguments))


class TableScreen(Page[None]):
    """Turns keys and clicks into calls on `TableState`, and has `Playback` show the result."""

    AUTO_FOCUS = ""
    BINDINGS = _TABLE_KEYS

    # An action has a second name where `allows` lets one of its keys through at other times.
    action_shut = action_shut_picked = _showing(TableState.shut)
    action_shut_only_move = _showing(TableState.shut_only_move)
    action_walk = action_walk_open_list = _showing(TableState.walk)
    action_choose = _showing(TableState.choose)
    action_clear = _showing(TableState.clear)
    action_explain_picking = _showing(TableState.explain_picking)
    action_home = going_to(routes.ToHome)

    def __init__(self, controller: Controller, sitting: Sitting, *, is_trial: bool = False) -> None:
        """A trial is a class's go at a version before its vote. It has no result, and returns to the screen below."""
        self.controller, self._sitting = controller, sitting
        badges, look = badges_for(sitting.database, controller.game.players), sitting.look
        self.state = TableState(controller, badges, suggest=look.suggest, chances=look.chances)
        self.state.is_trial = is_trial
        if len(controller.game.players) > 1:
            self.state.champions = champions_among(sitting.database, controller.game.players)
        super().__init__(None)
        self.playback = Playback(self, self.state, sitting)
        self.tabletop, self._guard, self._show = self.playback.tabletop, self.playback.guard, self.playback.show

    def compose_body(self) -> ComposeResult:
        yield self.tabletop

    def on_mount(self) -> None:
        self.call_after_refresh(self._after_first_frame)

    def _after_first_frame(self) -> None:
        self._sitting.remember_plan()
        self._sitting.remember_look()
        if not self.state.is_trial:
            keep_badges(self._sitting.database, self.controller.record.players)
        self._show()
        if self._sitting.shows_average:
            self.playback.ask_for_best_average()

    def allows(self, action: str) -> bool:
        if self.playback.is_in_suspense:
            return action == "hurry"
        return allows(self.state, action)

    def action_roll(self, count: int | None = None) -> None:
        controller = self.controller
        roll = controller.roll_for_everyone if controller.game.in_roll_off else partial(controller.roll, count)
        self._show(self.state.attempt(roll))

    def action_confirm_dice(self) -> None:
        self._show(self.state.confirm_dice(), animated=False)

    def action_take(self) -> None:
        self._show(self.state.attempt(self.controller.take))

    def action_no_move(self) -> None:
        self._show(self.state.attempt(self.controller.call_no_move), animated=False)

    def action_count_dot(self, die: int | None = None) -> None:
        self.state.notice = self.state.practice.count_dot(die)
        self._show()

    action_count_on = action_count_dot

    def action_check_score(self) -> None:
        self.state.notice = self.state.practice.check_score()
        self._guard.result_shown()
        self._show()

    def action_skip_score(self) -> None:
        if not self.app.look.animation or self._guard.lets_through():
            self.state.notice = None
            self.state.practice.skip_score()
            self._guard.result_shown()
            self._show()

    def action_move_on(self) -> None:
        if self.app.look.animation and not self._guard.lets_through():
            return
        if not (self.state.game.outcome and self.state.shows_last_of_news):
            self.state.move_on()
            self._show()
        elif self.state.is_trial:
            self.notify(str(self.state.game.outcome), markup=False)
            self.dismiss()
        else:
            self.go(routes.ToResult(self.controller))

    def action_digit(self, digit: int) -> None:
        """Part of a child's score, a face of real dice, a number of dice, or a tile."""
        state = self.state
        if state.practice.score_question:
            state.notice = None
            state.practice.type_score(str(digit))
            self._show()
        elif self.allows("confirm_dice"):
            state.type_face(digit)
            self._show()
        elif self.allows("roll") and digit in (1, 2):
            self.action_roll(digit)
        elif self.allows("tile"):
            self._show_pick(state.type_digit(digit))

    def action_plus(self) -> None:
        self._show_pick(self.state.end_number())

    def action_tile(self, tile: int) -> None:
        self._show_pick(self.state.toggle(tile))

    def _show_pick(self, step: Step | None) -> None:
        if step:  # The move was made at once, and an Enter out of habit would now roll.
            self.app.ignore_next_enter()
        self._show(step)

    @work
    async def action_undo(self) -> None:
        if await _confirm(questions.before_undo(self.controller, self.state.undo_point)):
            self.state.undo()
            self._show()

    @work
    async def action_hint(self) -> None:
        if await _confirm(questions.before_hint(self.controller)):
            self.state.ask_for_hint()
            self._show()

    def action_why(self) -> None:
        from shutbox.solver.advice import reason_between  # It needs NumPy, which giving the advice has imported.
        from shutbox.tui.tabletop.why import WhyDialog

        game, compared = self.state.game, self.state.choices_to_compare
        assert compared is not None

        def show(reason: Reason) -> None:
            if self.is_active and self.state.game is game:
                self.app.push_screen(WhyDialog(reason))

        self.solve("why", partial(reason_between, game, *compared), show)

    @work
    async def action_coach(self) -> None:
        if await _confirm(questions.before_coach(self.controller)):
            self.state.toggle_coach()
            self._show()

    def action_chances(self) -> None:
        self.state.are_chances_set = not self.state.are_chances_set
        self.post_message(routes.ChangeLook(replace(self.app.look, chances=self.state.are_chances_set)))
        self._show()

    def action_hurry(self) -> None:
        self.state.is_hurried = self.state.due is Due.COMPUTER
        if self.playback.is_in_suspense:
            self.playback.animator.finish()
        else:
            self.playback.let_computer_act()

    def action_skin(self) -> None:
        look = self.app.look
        skin = SKIN_NAMES[(SKIN_NAMES.index(look.skin) + 1) % len(SKIN_NAMES)]
        self.post_message(routes.ChangeLook(replace(look, skin=skin)))

    def action_menu(self) -> None:
        self.offer_actions("Menu", menu_choices(self.state))

    def action_leave(self) -> None:
        self._see_off("Who is leaving?", Leave)

    def action_hand_over(self) -> None:
        self._see_off("Who is handing over to a computer?", HandOver)

    @work
    async def _see_off(self, question: str, go: type[Leave | HandOver]) -> None:
        from shutbox.tui.kit.dialogs import choose

        names = who_may(self.state, go)
        seat = await choose(question, names) if len(names) > 1 else next(iter(names), None)
        if seat is not None and await _confirm(questions.before_announcing(self.controller, go(seat))):
            if news := self._sitting.send_to_bed(names[seat]):
                self.notify(news, markup=False, timeout=3)
            self.state.announce(go(seat))
            self._show()

    @work
    async def action_join(self) -> None:
        from shutbox.tui.kit.dialogs import ChoosePerson

        sitting = self._sitting
        names = sitting.names_to_offer([], but=sitting.plan.players)
        dialog = ChoosePerson("Who joins the next game?", names, sitting.check_can_join, when_typed=sitting.strangers())
        if name := await dialog.ask():
            news, offer = sitting.join(name), questions.after_newcomer(self.controller, name)
            if offer is None:
                self.state.notice = Line(news, "good")
            elif await _confirm(offer):
                self.state.announce(LastRound())
            self._show()

    @work
    async def action_last_round(self) -> None:
        if await _confirm(questions.before_announcing(self.controller, LastRound())):
            self.state.announce(LastRound())
            self._show()

    def action_help(self) -> None:
        from shutbox.tui.kit.help import HelpScreen

        rules = self.controller.named
        if self.state.practice.is_childs_turn or not speaks_of_strategy(self.controller.record):
            self.app.push_screen(HelpScreen(rules, _KEYS_IN_PRACTICE, {}))
        else:
            self.app.push_screen(HelpScreen(rules, _TABLE_KEYS, figure_meanings(rules.rules.measure)))

    def on_key(self, event: events.Key) -> None:
        self.playback.animator.finish()

    def on_click(self, event: events.Click) -> None:
        self.playback.animator.finish()

    def on_screen_resume(self, event: events.ScreenResume) -> None:
        self.playback.wait_for_computer()

    def on_resize(self) -> None:
        self.playback.wait_for_computer()


async def _confirm(question: Question | None) -> bool:
    from shutbox.tui.kit.dialogs import confirm

    return await confirm(question)
