"""One face-up box in play, painted as one picture: the table's rack, and under it a card for each roll."""

from collections.abc import Sequence
from enum import Enum
from math import ceil
from typing import NamedTuple

from textual import events, work
from textual.app import ComposeResult
from textual.binding import Binding
from textual.geometry import Region

from shutbox.engine.dice import Faces
from shutbox.engine.errors import IllegalActionError
from shutbox.engine.moves import targets, targets_in_box
from shutbox.engine.notation import WRITTEN
from shutbox.engine.refusals import wanted
from shutbox.engine.rules import Rules
from shutbox.engine.tiles import Tiles, as_sum
from shutbox.face_up.box import FaceUpBox
from shutbox.face_up.run import FaceUpRun, how_it_was_solved, how_to_play, star_signs
from shutbox.face_up.store import FaceUpPlan
from shutbox.text.tables import cropped
from shutbox.tui.kit import routes
from shutbox.tui.kit.animator import Animator, draw_confetti
from shutbox.tui.kit.big_letters import draw_stars, largest_lines, write_big
from shutbox.tui.kit.canvas import Canvas, wrapped
from shutbox.tui.kit.dialogs import confirm
from shutbox.tui.kit.help import HelpScreen
from shutbox.tui.kit.keys import BACK, HELP, PICKING, QUIT, ResultGuard, with_priority
from shutbox.tui.kit.page import Page
from shutbox.tui.kit.picture import Picture, Prompt
from shutbox.tui.kit.views import Line
from shutbox.tui.tabletop.rack import Rack
from shutbox.tui.tabletop.selection import Selection
from shutbox.tui.tabletop.tray import draw_felt
from shutbox.tui.tabletop.views import RackView

_CONFETTI_FRAMES = 30
_TERMS = {"6&2": "On a card, both of those tiles. A card shows all that its roll can shut."}
_WIDEST_BOX = 150
_NARROWEST_CARD, _WIDEST_CARD = 7, 15


class RollState(Enum):
    """Each value is a card's paper and ink, and the sign that is all that tells the cards apart without colour."""

    DONE = ("felt-shadow", "felt-muted", "·")
    IN_HAND = ("tile-picked", "ink", "▼")
    STUCK = ("card-red", "die", "×")
    TO_COME = ("die", "ink", "")


class RollCard(NamedTuple):
    """One roll: its dice, what it can make, and the tiles that it has shut or that are raised for it."""

    state: RollState
    dice: str
    makes: tuple[str, ...]
    tiles: str


class FaceUpFrame(NamedTuple):
    title: str
    stars: int
    """What the attempt is worth so far."""
    rack: RackView
    cards: tuple[RollCard, ...]
    prompt: Line
    prompt_action: str = ""
    """What a click on the prompt does."""
    confetti: int = 0


class FaceUpScreen(Page[None]):
    """The box is dealt on the solver's thread. Every move waits for Enter, since a take-back costs a star."""

    AUTO_FOCUS = ""
    DEFAULT_CSS = "FaceUpPicture { height: 1fr; }"
    BINDINGS = with_priority(
        *PICKING,
        Binding("enter,space", "shut", "Shut", tooltip="Shut the raised tiles."),
        Binding("enter", "next", "Next", tooltip="Once the box is shut, go on."),
        Binding("u", "take_back", "Take back", tooltip="Take back a move. Several in a row count as one take-back."),
        Binding("r", "restart", "Restart", tooltip="Go back to the first roll."),
        Binding("h", "hint", "Hint", tooltip="Go back to where the box can still be shut. Again: show a move."),
        BACK,
        HELP,
        QUIT,
    )

    def __init__(
        self, plan: FaceUpPlan, once_shut: routes.Route | None = None, if_left: routes.Route | None = None
    ) -> None:
        """The routes take the place of the plan's following box, and of the screen below."""
        super().__init__(None)
        self._plan, self._once_shut, self._if_left = plan, once_shut, if_left
        self.run: FaceUpRun | None = None
        self._selection = Selection(plan.named.rules, plan.named.rules.fresh_board, ())
        self._picture = FaceUpPicture(self._frame())
        self._animator = Animator(self, self._show_frame, self.show_keys)
        self._guard = ResultGuard()

    def compose_body(self) -> ComposeResult:
        yield self._picture

    def on_mount(self) -> None:
        self.call_after_refresh(self._deal)

    def on_key(self, event: events.Key) -> None:
        self._animator.finish()

    def allows(self, action: str) -> bool:
        run = self.run
        match action:
            case "digit" | "plus" | "tile" | "explain_picking":
                return run is not None and bool(run.faces) and not run.is_stuck
            case "shut":
                return bool(self._selection.tiles)
            case "clear":
                return self._selection.is_picking or bool(self._selection.tiles)
            case "take_back":
                return run is not None and run.can_take_back
            case "restart":
                return run is not None and run.place > 0
            case "hint":
                return run is not None and not run.is_solved
            case "next":
                return run is not None and run.is_solved
        return True

    def action_digit(self, digit: int) -> None:
        self._show(self._selection.type_digit(digit))

    def action_plus(self) -> None:
        self._selection.end_number()
        self._show()

    def action_tile(self, tile: int) -> None:
        self._show(self._selection.toggle(tile))

    def action_clear(self) -> None:
        self._selection.clear()
        self._show()

    def action_explain_picking(self) -> None:
        self._show("Type the tiles' numbers, or click them. Then confirm the move.")

    def action_shut(self) -> None:
        try:
            self._run.shut(self._selection.tiles)
        except IllegalActionError as error:
            self._show(str(error))
            return
        self._begin_position()
        if self._run.is_solved and self.app.look.animation:
            self._guard.result_shown()
            self._animator.play([self._frame()._replace(confetti=n) for n in range(1, _CONFETTI_FRAMES)])

    def action_take_back(self) -> None:
        self._run.take_back()
        self._begin_position()

    def action_restart(self) -> None:
        self._run.restart()
        self._begin_position()

    @work
    async def action_hint(self) -> None:
        if await confirm(self._plan.before_hint(self._run)):
            hint = self._run.hint()
            self._begin_position()
            self._selection.choose(hint.move)
            self._show(f"{hint.words} Click here or press Enter." if hint.move else hint.words, "good")

    def action_next(self) -> None:
        if not self._guard.lets_through():
            return
        if self._once_shut:
            self.go(self._once_shut)
        elif following := self._plan.following():
            self._plan, self.run = following, None
            self._show()
            self._deal()
        else:
            self.action_back()

    def action_back(self) -> None:
        if self._if_left:
            self.go(self._if_left)
        else:
            self.dismiss()

    def action_help(self) -> None:
        self.app.push_screen(HelpScreen(self._plan.named, self.BINDINGS, _TERMS, how_to_play(self._plan.named.rules)))

    @property
    def _run(self) -> FaceUpRun:
        assert self.run is not None
        return self.run

    def _deal(self) -> None:
        self.solve("deal", self._plan.deal, self._open)

    def _open(self, box: FaceUpBox) -> None:
        self.run = self._plan.open(box)
        self._begin_position()

    def _begin_position(self) -> None:
        run = self._run
        self._selection = Selection(run.box.rules, run.board, run.faces)
        self._show()

    def _show(self, notice: str | None = None, ink: str = "accent") -> None:
        frame = self._frame()
        self._animator.play([frame._replace(prompt=Line(notice, ink)) if notice else frame])

    def _show_frame(self, frame: FaceUpFrame) -> None:
        self._picture.view = frame
        self.show_keys()

    def _frame(self) -> FaceUpFrame:
        run, plan = self.run, self._plan
        if run is None:
            rack = RackView(plan.named.rules, plan.named.rules.fresh_board)
            return FaceUpFrame(plan.title, 0, rack, (), Line("Dealing…", "muted"))
        raised = self._selection.tiles
        rack = RackView(run.box.rules, run.board, raised)
        prompt, action = _prompt(run, self._selection)
        cards = _roll_cards(run, raised)
        return FaceUpFrame(
            plan.title_of(run.box), run.attempt.stars, rack, cards, prompt, action, confetti=int(run.is_solved)
        )


def _prompt(run: FaceUpRun, selection: Selection) -> tuple[Line, str]:
    """What to do next, and the action that does it."""
    if run.is_solved:
        return Line(f"You shut the box! {how_it_was_solved(run.attempt)}. Click here or press Enter.", "good"), "next"
    if run.is_stuck:
        return Line(f"{run.stuck_words} Click here or press u to take back.", "bad"), "take_back"
    if selection.tiles in selection.all_moves:
        return Line(selection.confirm_words("here")), "shut"
    if selection.is_dead_end:
        return Line(selection.dead_end_words(), "accent"), "clear"
    ask = f"Pick {wanted(run.box.rules, run.board, run.faces)}."
    if selection.is_picking:
        return Line(f"{ask} {selection.picked_words()}."), ""
    return Line(ask if run.place else f"Shut the box with these rolls, in order. {ask}"), ""


def _roll_cards(run: FaceUpRun, raised: Tiles) -> tuple[RollCard, ...]:
    cards = []
    for place, faces in enumerate(run.box.rolls):
        state, tiles = RollState.TO_COME, 0
        if place < run.place:
            state, tiles = RollState.DONE, run.attempt.moves[place]
        elif place == run.place and not run.is_solved:
            state, tiles = RollState.STUCK if run.is_stuck else RollState.IN_HAND, raised
        cards.append(RollCard(state, *_what_it_makes(run.box.rules, faces), as_sum(tiles)))
    return tuple(cards)


def _what_it_makes(rules: Rules, faces: Faces) -> tuple[str, tuple[str, ...]]:
    """The dice, as a sum if they can be read in only one way, and each number or pair that they can shut."""
    roll_targets, (first, second) = targets_in_box(rules, faces), faces
    makes = [str(target.answer) for target in roll_targets if target.answer]
    for target in roll_targets:
        if target.answer is None:
            sizes = {move.bit_count() for move in target.moves}
            makes += [*map(str, faces)] * (1 in sizes) + [f"{first}&{second}"] * (2 in sizes)
    arithmetic = roll_targets[0].arithmetic if len(targets(rules, faces)) == 1 else None
    return WRITTEN.arithmetic(arithmetic) if arithmetic else f"({first} {second})", tuple(dict.fromkeys(makes))


class FaceUpPicture(Picture[FaceUpFrame]):
    def draw(self, canvas: Canvas, view: FaceUpFrame) -> None:
        _draw_heading(canvas, view)
        width = min(canvas.width, _WIDEST_BOX)
        left, prompt_rows = (canvas.width - width) // 2, 2 if canvas.height < 30 else 3
        rows = canvas.height - 1 - prompt_rows
        felt_rows = min(max(rows * 55 // 100 if rows < 24 else rows * 45 // 100, 9), 18)
        rack = Region(left, 1, width, min(rows - felt_rows, 19 if view.rack.rules.rows == 1 else 24))
        felt = Region(left, rack.bottom, width, felt_rows)
        prompt = Region(left, felt.bottom, width, prompt_rows)
        if rack.height < 5:  # Only for a moment, while the window is being resized.
            return
        canvas.stamp(rack, Rack.draw, view.rack)
        canvas.stamp(felt, draw_felt)
        _draw_cards(canvas, felt.shrink((0, 2, 1, 2)), view.cards)
        canvas.stamp(prompt, Prompt.draw, view.prompt)
        if view.prompt_action:
            canvas.on_click(prompt, view.prompt_action)
        if view.confetti:
            _celebrate(canvas, rack.shrink((1, 2, 1, 2)), view)


def _draw_heading(canvas: Canvas, view: FaceUpFrame) -> None:
    x = canvas.write(1, 0, "Face up", "accent", bold=True) + 2
    canvas.write(x, 0, cropped(view.title, canvas.width - x - 6))
    canvas.write_right(canvas.width - 1, 0, star_signs(view.stars), "accent", bold=True)


def _celebrate(canvas: Canvas, hollow: Region, view: FaceUpFrame) -> None:
    """The word and the stars stand where the tiles stood."""
    canvas.fill(hollow, "page")
    draw_confetti(canvas, hollow, view.confetti)
    middle = Region(hollow.x + (hollow.width - 52) // 2, hollow.y + (hollow.height - 5) // 2, 52, 5)
    canvas.fill(middle, "page")
    word, stars = middle.split_vertical(26)
    write_big(canvas, word, "Shut!", "accent", most=1)
    draw_stars(canvas, stars.shrink((1, 0, 1, 0)), view.stars, centred=True)


def _draw_cards(canvas: Canvas, felt: Region, cards: tuple[RollCard, ...]) -> None:
    """In one row if they fit, and otherwise in two."""
    if not cards:
        return
    row_count = 1 if len(cards) * (_NARROWEST_CARD + 1) <= felt.width + 1 else 2
    in_a_row = ceil(len(cards) / row_count)
    width = min((felt.width + 1) // in_a_row - 1, _WIDEST_CARD)
    height = min(felt.height - 2, 11) if row_count == 1 else (felt.height - 1) // 2
    left = felt.x + (felt.width - in_a_row * (width + 1) + 1) // 2
    top = felt.y + (felt.height - row_count * (height + 1) + 2) // 2
    for place, card in enumerate(cards):
        row, column = divmod(place, in_a_row)
        canvas.stamp(Region(left + column * (width + 1), top + row * (height + 1), width, height), _draw_card, card)


def _draw_card(canvas: Canvas, card: RollCard) -> None:
    paper, ink, sign = card.state.value
    is_current = card.state in (RollState.IN_HAND, RollState.STUCK)
    canvas.fill(canvas.area, paper)
    heading, body = canvas.area.split_horizontal(1)
    tiles = _fitted(card.tiles.split(" + "), "+", body.width) if card.tiles else []
    if card.state is RollState.DONE and len(tiles) + 1 > body.height - 1:
        lines = tiles
    else:
        tiles = tiles[-1:] if len(tiles) < body.height else []
        room = body.shrink((0, 0, 1 if body.height > 3 or tiles else 0, 0))
        scale = len(largest_lines(canvas, "12", room, most=2)) // 2  # Every card has one size of lettering.
        big = largest_lines(canvas, card.makes[0], room, most=scale) if len(card.makes) == 1 else []
        lines = big or _alternatives(card.makes, room)
        canvas.write_centred(Region(0, canvas.height - 1, canvas.width, 1), tiles, ink, bold=is_current)
        body = room
    canvas.write_centred(body, lines[: body.height], ink, bold=card.state is not RollState.DONE)
    dice = f"{sign}{card.dice}{sign}" if is_current or not canvas.has_shades else card.dice
    canvas.write_centred(heading, [dice], ink, bold=is_current)


def _alternatives(makes: tuple[str, ...], room: Region) -> list[str]:
    """One under another if there is room, and otherwise as few lines as will do."""
    if len(makes) <= room.height:
        return [makes[0], *(f"or {other}" for other in makes[1:])]
    in_words = wrapped(" or ".join(makes).replace("or ", "or_"), room.width)
    if len(in_words) <= room.height:
        return [line.replace("_", " ") for line in in_words]
    return _fitted(makes, "/", room.width)


def _fitted(parts: Sequence[str], sign: str, width: int) -> list[str]:
    """The parts with this sign between them: spaced out if they fit one line, and otherwise tight, on several."""
    if len(spaced := f" {sign} ".join(parts)) <= width:
        return [spaced]
    lines = [parts[0]]
    for part in parts[1:]:
        if len(lines[-1]) + len(part) >= width:
            lines.append("")
        lines[-1] += sign + part
    return lines
