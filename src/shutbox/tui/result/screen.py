"""The result screen: the winner's name in confetti, a child's stars, and everyone's last box."""

from collections.abc import Sequence
from itertools import chain
from typing import NamedTuple

from rich.cells import cell_len
from textual import events
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import HorizontalGroup, VerticalScroll
from textual.content import Content
from textual.geometry import Region, Size
from textual.widgets import Static

from shutbox.engine.english import counted, listed
from shutbox.engine.game import Game
from shutbox.engine.results import OutcomeReason, Turn
from shutbox.engine.standing import placings, totals_to_place_by
from shutbox.engine.tiles import Tile, labels
from shutbox.night.standings import badges_for, tonight
from shutbox.people.classes import classroom
from shutbox.play.controller import Controller
from shutbox.play.narration import daily_result, is_graded, new_records
from shutbox.play.practice import describe_sums_done, slip_lines, sums_done
from shutbox.play.sitting import Sitting
from shutbox.records.points_lost import grade_finished_game
from shutbox.text.tables import cropped
from shutbox.tui.classes import start_practice
from shutbox.tui.kit import routes
from shutbox.tui.kit.animator import Animator, draw_confetti
from shutbox.tui.kit.big_letters import draw_stars, largest_lines
from shutbox.tui.kit.buttons import ButtonRow
from shutbox.tui.kit.canvas import Canvas
from shutbox.tui.kit.keys import QUIT, ResultGuard
from shutbox.tui.kit.page import Page, going_to
from shutbox.tui.kit.picture import Picture
from shutbox.tui.kit.theme import colour_of, symbol_of
from shutbox.tui.kit.views import Offer
from shutbox.tui.standings import StandingsPanel

_CONFETTI_FRAMES = 40
_ROOM_FOR_HEADINGS = 3
_ROWS_FOR_LARGE_STARS = 4
_MOST_ROWS_OF_STARS = 3
_OFFERS = (
    Offer("Play again", "play_again"),
    Offer("Next pupil", "next_pupil"),
    Offer("Change rules", "change_rules"),
    Offer("End the night", "end_night"),
)


class ResultScreen(Page[None]):
    """Who won, everyone's score, how the night stands, and the way to the next game."""

    CSS_PATH = "result.tcss"
    BINDINGS = [
        # Not Space, which rolls: a player who keeps tapping it would never see the result.
        Binding("enter", "play_again", show=False, tooltip="Play again."),
        Binding("p", "next_pupil", show=False, tooltip="After practice, choose the next pupil."),
        Binding("c", "change_rules", show=False, tooltip="Change the players or the rules."),
        Binding("e", "end_night", show=False, tooltip="End the night, and see the podium."),
        Binding("r", "review", "Review", tooltip="Review the game."),
        Binding("y", "copy", "Copy result", tooltip="Copy a daily's result."),
        Binding("l", "lab", show=False, tooltip="Open the rule lab."),
        Binding("m,escape", "home", "Home", tooltip="Go to the home screen."),
        QUIT,
    ]

    action_change_rules = going_to(routes.ToSetup)
    action_end_night = going_to(routes.EndNight)
    action_lab = going_to(routes.ToLab)
    action_home = going_to(routes.ToHome)

    def __init__(self, controller: Controller, sitting: Sitting) -> None:
        super().__init__(None)
        self.controller = controller
        self._badges = badges_for(sitting.database, controller.game.players)
        self._night = tonight(sitting.database) if len(controller.game.players) > 1 else None
        self._sitting = sitting
        is_lone_practice = [player.practice for player in controller.record.players] == [True]
        self._has_next_pupil = (
            is_lone_practice and not controller.record.daily and len(classroom(sitting.database).pupils) > 1
        )
        self._records = new_records(controller)
        self.celebration = Celebration(_headline(controller, self._badges, has_record=bool(self._records)))
        self._animator = Animator(self, self.celebration.show, lambda: None)
        self._guard = ResultGuard()
        self._guard.result_shown()

    def compose_body(self) -> ComposeResult:
        game = self.controller.game
        yield self.celebration
        yield Static(Content(str(game.outcome)), id="outcome")
        with VerticalScroll(classes="reading"):
            if children := _sums_done_views(self.controller):
                yield Stars(children)
            for line in slip_lines(self.controller.record, self.controller.practice_log):
                yield Static(Content(line), classes="paragraph")
            if self._night is not None:
                with HorizontalGroup(id="panels"):
                    headings = ("Left open", "Score") if game.rules.is_one_round else ("Last box", "Total")
                    yield Placings(_placing_views(self.controller, self._badges), headings)
                    yield StandingsPanel(self._night)
            if self._records:
                yield Static(Content.styled("\n".join(self._records), "bold $accent"), classes="news")
            if is_graded(self.controller.record):
                yield Static(id="points-lost", classes="news")
            if shared := daily_result(self.controller):
                yield Static(Content.styled(shared, "$success"), classes="news")
        yield ButtonRow(*(offer for offer in _OFFERS if self.allows(offer.action)))

    def on_mount(self) -> None:
        first = self.celebration.view
        if first.confetti and self.app.look.animation:
            self._animator.play([first._replace(confetti=frame) for frame in range(1, _CONFETTI_FRAMES)])
        self.call_after_refresh(self.solve, "points lost", self._grade, self._show_points_lost)

    def _grade(self) -> str:
        """Store everybody's points lost. Only a person alone is told theirs."""
        from shutbox.review.report import describe_points_lost  # It is for the solver's thread to import.

        review = grade_finished_game(self._sitting.database, self.controller)
        return describe_points_lost(review) if review and is_graded(self.controller.record) else ""

    def _show_points_lost(self, words: str) -> None:
        if words:
            self.query_one("#points-lost", Static).update(words)

    def on_screen_suspend(self, event: events.ScreenSuspend) -> None:
        self._animator.finish()

    def allows(self, action: str) -> bool:
        match action:
            case "end_night":
                return self._night is not None and self._night.games > 0
            case "next_pupil":
                return self._has_next_pupil
            case "copy":
                return bool(self.controller.record.daily)
        return True

    def action_play_again(self) -> None:
        if not self.app.look.animation or self._guard.lets_through():
            self.go(routes.Play())

    def action_next_pupil(self) -> None:
        self.run_worker(start_practice(self.app, self._sitting, as_before=self.controller.named))

    def action_review(self) -> None:
        self.go(routes.ToReview(self.controller.whole_record))

    def action_copy(self) -> None:
        self.app.copy_to_clipboard(daily_result(self.controller))
        self.notify("If it does not paste, select it with Shift held down. It is also printed when you quit.")


class Headline(NamedTuple):
    """The words in big letters at the top of the screen."""

    words: str
    badge: int
    shorter: str = ""
    """Shorter words, for when `words` will not fit in big letters."""
    confetti: int = 0
    """The frame of the celebration, or 0 when there is none."""


def _headline(controller: Controller, badges: Sequence[int], *, has_record: bool) -> Headline:
    """The winners' names; or for a player alone, the score."""
    game = controller.game
    assert game.outcome is not None
    winners = game.outcome.winners
    if winners:
        names = " + ".join(game.players[seat] for seat in winners)
        return Headline(f"{names} {'wins' if len(winners) == 1 else 'win'}", badges[winners[0]], names, confetti=1)
    total, contest = game.totals[0], game.rules.contest
    if contest.counts_rounds_alone and (rounds := contest.rounds_alone(total, game.round)) is not None:
        return Headline(counted(rounds, "round"), badges[0], confetti=int(has_record))
    if total == 0 and not contest.high_wins:
        return Headline("Box shut!", badges[0], "Shut!", confetti=1)
    return Headline(f"Score {total}", badges[0], str(total), confetti=int(has_record))


class Celebration(Picture[Headline]):
    """The headline, as large as it fits."""

    def draw(self, canvas: Canvas, view: Headline) -> None:
        if view.confetti:
            draw_confetti(canvas, canvas.area, view.confetti)
        room = canvas.area.shrink((canvas.height > 6, 2, canvas.height > 6, 2))
        lines = largest_lines(canvas, view.words, room, most=6) or largest_lines(canvas, view.shorter, room, most=6)
        lines = lines or [cropped(f"{symbol_of(view.badge)} {view.words}", room.width)]
        canvas.write_centred(room, [f" {line} " for line in lines], colour_of(view.badge), bold=True)


class SumsDone(NamedTuple):
    words: str
    stars: int


def _sums_done_views(controller: Controller) -> tuple[SumsDone, ...]:
    """The stars of each practising child who did a sum."""
    record, steps = controller.record, controller.steps
    done = sums_done(record, steps)
    return tuple(SumsDone(describe_sums_done(record, steps, seat), sums) for seat, sums in done.items() if sums)


class Stars(Picture[tuple[SumsDone, ...]]):
    """How many sums each practising child did. The fewer the children, the more room their stars get."""

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        if len(self.view) > _MOST_ROWS_OF_STARS:
            return len(_run_together(self.view, width))
        return _ROWS_FOR_LARGE_STARS if len(self.view) == 1 else len(self.view)

    def draw(self, canvas: Canvas, view: tuple[SumsDone, ...]) -> None:
        if len(view) > _MOST_ROWS_OF_STARS:
            canvas.write_centred(canvas.area, _run_together(view, canvas.width), "accent", bold=True)
            return
        if canvas.height > len(view):
            draw_stars(canvas, canvas.area.shrink((0, 0, 1, 0)), view[0].stars, centred=True)
            canvas.write_centred(Region(0, canvas.height - 1, canvas.width, 1), [view[0].words], bold=True)
            return
        middle = canvas.width // 2
        for y, child in enumerate(view):
            canvas.write_right(middle, y, cropped(child.words, middle), bold=True)
            draw_stars(canvas, Region(middle + 2, y, middle - 2, 1), child.stars)


def _run_together(children: tuple[SumsDone, ...], width: int) -> list[str]:
    lines: list[str] = []
    for child in children:
        words = f"★ {child.words}"
        if lines and cell_len(f"{lines[-1]}  {words}") <= width:
            lines[-1] += f"  {words}"
        else:
            lines.append(words)
    return lines


class Placing(NamedTuple):
    name: str
    badge: int
    tiles: tuple[Tile, ...]
    note: str
    """In place of the tiles: why there are none to show."""
    score: str
    has_won: bool


def _placing_views(controller: Controller, badges: Sequence[int]) -> tuple[Placing, ...]:
    """A line for each player, in finishing order."""
    game, last_turns = controller.game, controller.last_turns
    winners = game.outcome.winners if game.outcome else ()
    totals = totals_to_place_by(game, last_turns.values())

    found = []
    for seat in chain.from_iterable(placings(game, last_turns.values())):
        turn = last_turns.get(seat)
        note = _note(game, seat, turn, has_total=seat in totals)
        score = str(totals.get(seat, "–"))
        if turn and game.rules.is_one_round and turn.net_score == game.totals[seat]:
            score = game.rules.contest.working(turn)
        tiles = () if note else labels(turn.board if turn else game.boards[seat])
        found.append(Placing(game.players[seat], badges[seat], tiles, note, score, seat in winners))
    return tuple(found)


def _note(game: Game, seat: int, turn: Turn | None, *, has_total: bool) -> str:
    assert game.outcome is not None
    if seat in game.leavers:
        return "left the game"
    if not has_total:
        if game.outcome.reason is not OutcomeReason.SHUT:
            return "the others left"
        winners = listed(game.players[winner] for winner in game.outcome.winners)
        return f"{'no turn' if seat in game.yet_to_roll else 'not finished'}: {winners} shut the box"
    if turn and seat not in game.seats_in:
        return f"out in round {turn.round}"
    return "shut the box!" if turn and not turn.board else ""


class Placings(Picture[tuple[Placing, ...]]):
    """A line for each player, under two headings."""

    def __init__(self, view: tuple[Placing, ...], headings: tuple[str, str]) -> None:
        super().__init__(view)
        self._headings = headings

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        is_roomy = viewport.height >= 2 * len(self.view) + 26
        return (2 * len(self.view) if is_roomy else len(self.view)) + _ROOM_FOR_HEADINGS

    def draw(self, canvas: Canvas, view: tuple[Placing, ...]) -> None:
        canvas.fill(canvas.area, "panel")
        pitch = max((canvas.height - _ROOM_FOR_HEADINGS) // len(view), 1)
        tiles_at = min(max(cell_len(placing.name) for placing in view), canvas.width // 4) + 6
        end = canvas.width - 2
        canvas.write(tiles_at, 1, self._headings[0], "muted")
        canvas.write_right(end, 1, self._headings[1], "muted")
        for row, placing in enumerate(view):
            y, name = 1 + pitch * (row + 1), cropped(placing.name, tiles_at - 6)
            canvas.write(2, y, f"{symbol_of(placing.badge)} {name}", colour_of(placing.badge), bold=True)
            score = f"★ {placing.score}" if placing.has_won else placing.score
            canvas.write_right(end, y, score, bold=placing.has_won)
            _draw_tiles(canvas, Region(tiles_at, y, end - tiles_at - len(score) - 1, 1), placing, row)


def _draw_tiles(canvas: Canvas, area: Region, placing: Placing, row: int) -> None:
    labels = [f" {tile} " for tile in placing.tiles]
    if placing.note or sum(len(label) + 1 for label in labels) > area.width:
        canvas.write(area.x, area.y, cropped(placing.note or " ".join(map(str, placing.tiles)), area.width), "muted")
        return
    x = area.x
    for label in labels:
        canvas.fill(Region(x, area.y, len(label), 1), "tile-shadow" if row % 2 else "tile")  # Or rows would merge.
        x = canvas.write(x, area.y, label, "ink", bold=True) + 1
