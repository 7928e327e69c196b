"""Everything that the screen of a climb shows at one moment, as one value, and the frames that lead up to it."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from shutbox.engine.dice import Faces, usual_dice
from shutbox.engine.english import counted_dice
from shutbox.engine.moves import grouped_moves
from shutbox.engine.refusals import wanted
from shutbox.engine.tiles import total
from shutbox.tower import words
from shutbox.tower.climb import Action, Climb, Ending, Step, Verb
from shutbox.tower.doors import Door
from shutbox.tower.run import ClimbRun
from shutbox.tui.kit.views import Line
from shutbox.tui.tabletop.selection import Selection
from shutbox.tui.tabletop.views import RackView, tumbling

_LEADING, _QUIET, _OUT_OF_REACH = ("button", "ink"), ("keypad", "ink"), ("felt", "felt-muted")
_STOP = ("card-red", "die")
"""The paper and ink of a button. Stop has its own, since in a small window it touches another."""
_CHANGES = {Verb.UP: "Up", Verb.REROLL: "Reroll", Verb.DOWN: "Down"}
_TUMBLES, _TUMBLES_FOR_A_RESCUE = (1, 1, 1, 1), (1, 1, 1, 2, 2, 3, 4)
"""How many frames each turn of the dice takes."""
_FALL = (0.35, 0.7, 1.0)
_CONFETTI_FRAMES, _CONFETTI_FRAMES_AT_THE_TOP = 20, 70


class FloorView(NamedTuple):
    doors: tuple[Door, Door]
    taken: Door | None = None
    score: int | None = None
    is_current: bool = False


class PurseView(NamedTuple):
    total: int
    still_open: int
    """What the box in play would add."""
    limit: int
    coins: int


class Chip(NamedTuple):
    """A button on the felt. Without an action, it cannot be afforded or used."""

    key: str
    label: str
    action: str
    price: int = 0
    colours: tuple[str, str] = _LEADING


class FeltView(NamedTuple):
    faces: Faces = ()
    changes: tuple[tuple[Chip, ...], ...] = ()
    """Those of each die."""
    caption: str = ""
    chips: tuple[Chip, ...] = ()
    confetti: int = 0


class DoorsView(NamedTuple):
    doors: tuple[Door, Door]
    coins: int


class TowerFrame(NamedTuple):
    floors: tuple[FloorView, ...]
    purse: PurseView
    subject: str
    """The floor, or the rule of its box."""
    prompt: Line
    lesson: str = ""
    doors: DoorsView | None = None
    """Shown in place of the box."""
    rack: RackView | None = None
    felt: FeltView = FeltView()
    cheer: str = ""
    """Large words in place of the tiles."""
    confetti: int = 0
    is_in_suspense: bool = False
    """Whether a die that must save the box has yet to land."""


KeyFor = Callable[[str], str]
"""The name of the key that runs an action of the screen."""


def present(run: ClimbRun, selection: Selection | None, ended: Step | None, key_for: KeyFor) -> TowerFrame:
    """While there is an `ended` step, its box stays on the table."""
    climb = run.climb
    shown = ended.on_the_table if ended else climb
    purse = PurseView(climb.total, total(climb.board), climb.tower.limit, climb.coins)
    subject = shown.door.sentence if shown.door else f"Floor {shown.floor + 1}"
    frame = TowerFrame(_floors(climb, shown.floor), purse, subject, Line(), "" if ended else words.lesson(run))
    if shown.door is None:
        given_up = Line(f"{words.ending_words(climb)} Press Enter for how it went.", "bad")
        prompt = given_up if climb.ending else Line("Choose a door: click it, or press 1 or 2.")
        return frame._replace(doors=DoorsView(shown.doors, shown.coins), prompt=prompt)
    frame = frame._replace(rack=RackView(shown.rules, shown.board, selection.tiles if selection else 0))

    def chip(label: str, action: str) -> Chip:
        return Chip(key_for(action), label, action)

    if climb.ending:
        is_top = climb.ending is Ending.TOP
        felt = FeltView(shown.faces, chips=(chip("How it went", "go_on"),))
        return frame._replace(
            felt=felt, prompt=_after_the_end(run), cheer="The top!" if is_top else "", confetti=int(is_top)
        )
    if ended:
        felt = FeltView(shown.faces, chips=(chip(f"On to floor {climb.floor + 1}", "go_on"),))
        prompt = Line(words.box_news(ended), "bad" if shown.board else "good")
        return frame._replace(felt=felt, prompt=prompt, cheer="" if shown.board else "Shut!")
    if selection is None:
        usual = usual_dice(climb.rules, climb.board)
        others = (choice.value for choice in climb.choices if choice.value != usual)
        chips = [Chip(str(count), counted_dice(count).capitalize(), f"roll({count})") for count in others]
        label = f"Roll {counted_dice(usual)}" if chips else "Roll"
        felt = FeltView((0,) * usual, chips=(chip(label, "roll"), *chips))
        return frame._replace(felt=felt, prompt=Line(f"{label}: click the dice, or press Space."))
    changes = tuple(_changes(climb, die, key_for) for die in range(len(climb.faces))) if climb.coins else ()
    if climb.is_dead_roll:
        stop = chip(f"Stop, and {words.stop_words(climb)}", "stop")._replace(colours=_STOP)
        felt = FeltView(climb.faces, changes, "No move", (stop,))
        return frame._replace(felt=felt, prompt=Line(f"{words.dead_roll_words(climb)} {words.ways_out(climb)}", "bad"))
    caption = " or ".join(grouped_moves(climb.rules, climb.board, climb.faces))
    is_move = selection.tiles in selection.all_moves
    chips = [chip("Shut", "shut")] if is_move else [chip("Clear", "clear")] if selection.is_dead_end else []
    felt = FeltView(climb.faces, changes, selection.picked_words() or caption, tuple(chips))
    return frame._replace(felt=felt, prompt=_picking_prompt(run, selection))


def _floors(climb: Climb, current: int) -> tuple[FloorView, ...]:
    floors = [FloorView(doors, is_current=floor == current) for floor, doors in enumerate(climb.tower.floors)]
    for floor, box in enumerate(climb.boxes):
        floors[floor] = floors[floor]._replace(taken=box.door, score=box.score)
    if climb.door:
        floors[current] = floors[current]._replace(taken=climb.door)
    return tuple(floors)


def _after_the_end(run: ClimbRun) -> Line:
    news = " ".join([words.ending_words(run.climb), *words.record_news(run)])
    last = run.steps[-1]
    if run.climb.ending is Ending.FALL and last.action.verb is not Verb.STOP:
        news = f"{words.dead_roll_words(last.on_the_table)} {news}"
    return Line(news, "good" if run.climb.ending is Ending.TOP else "bad")


def _changes(climb: Climb, die: int, key_for: KeyFor) -> tuple[Chip, ...]:
    chips = []
    for verb, label in _CHANGES.items():
        change, action = Action(verb, die), f"change('{verb}', {die})"
        if change in climb.choices:
            colours = _LEADING if climb.is_dead_roll and words.ways_to_a_move(climb, change) else _QUIET
            chips.append(Chip(key_for(action), label, action, change.price, colours))
        else:
            chips.append(Chip(key_for(action), label, "", change.price, _OUT_OF_REACH))
    return tuple(chips)


def _picking_prompt(run: ClimbRun, selection: Selection) -> Line:
    if selection.tiles in selection.all_moves:
        return Line(selection.confirm_words())
    if selection.is_dead_end:
        return Line(selection.dead_end_words(), "accent")
    ask = f"Pick {wanted(run.climb.rules, run.climb.board, run.climb.faces)}."
    return Line(f"Rescued! {ask}", "good") if run.steps[-1].is_rescue else Line(ask)


def lead_in(step: Step, before: TowerFrame, after: TowerFrame) -> list[TowerFrame]:
    """The frames that show this step, and end in `after`."""
    frames = []
    if step.action.verb in (Verb.ROLL, Verb.REROLL):
        frames = _tumble(step, before)
    elif step.action.verb is Verb.SHUT and before.rack:
        rack = replace(before.rack, picked=0, falling=step.action.value)
        frames = [before._replace(rack=replace(rack, fallen=fallen)) for fallen in _FALL]
    if after.confetti:
        return frames + [after._replace(confetti=n) for n in range(1, _CONFETTI_FRAMES_AT_THE_TOP)]
    if step.is_rescue or after.cheer:
        frames += [after._replace(felt=after.felt._replace(confetti=n)) for n in range(1, _CONFETTI_FRAMES)]
    return [*frames, after]


def _tumble(step: Step, before: TowerFrame) -> list[TowerFrame]:
    """A die that must save the box turns over ever more slowly."""
    before = before._replace(prompt=Line("Rolling…", "muted"), lesson="", is_in_suspense=step.before.is_dead_roll)
    landed, frames = step.on_the_table.faces, []
    for turn, length in enumerate(_TUMBLES_FOR_A_RESCUE if before.is_in_suspense else _TUMBLES, start=1):
        faces = tumbling(landed, turn)
        if step.action.verb is Verb.REROLL:  # The other die lies still.
            faces = tuple(faces[die] if die == step.action.value else face for die, face in enumerate(landed))
        frames += [before._replace(felt=FeltView(faces))] * length
    return frames
