"""A climb of the tower, a line at a time."""

import re
from collections.abc import Iterator

from shutbox.engine.dice import usual_dice
from shutbox.engine.english import counted, counted_dice, listed
from shutbox.engine.errors import ShutboxError
from shutbox.engine.notation import SPOKEN
from shutbox.plain.position import board_text, describe_moves, read_move
from shutbox.plain.voice import Voice
from shutbox.text.numbers import percent
from shutbox.tower import reasons, words
from shutbox.tower.climb import Action, Climb, Step, Verb
from shutbox.tower.doors import Door
from shutbox.tower.run import ClimbRun, review_of
from shutbox.tower.store import TowerPlan, TowerStore

_COMMANDS = (
    "Type 1 or 2 for a door. An empty line rolls, or makes the only move. Type the tiles to shut, like 7 1.",
    "For a die that shows 5, type reroll 5, up 5 or down 5. If there is no move, you may type stop.",
    "Type coins for your coins and total, floors for the whole tower, board for the box, or m for every move.",
    'Type u to undo, h for a hint, "give up" to end the climb as a fall, or q to quit and go on later.',
)


def play_tower(store: TowerStore, plan: TowerPlan, voice: Voice) -> None:
    """Play until the climb is over, the input ends or the player quits."""
    run = ClimbRun(store, plan)
    voice.say(f"{plan.name}'s tower, {words.title(run.saved)}. Type help for the rules, or q to quit.")
    if run.climb.door and not run.climb.ending:
        voice.say(f"Floor {run.climb.floor + 1}. {_door(run.climb.door)} {_purse(run.climb)}")
    spoken_of = None
    try:
        while not run.climb.ending:
            if spoken_of is not run.climb:
                spoken_of = run.climb
                voice.say(_situation(run.climb), words.lesson(run))
            try:
                _obey(voice.ask(_question(run.climb)), run, voice)
            except ShutboxError as error:
                voice.say(str(error))
    except (EOFError, KeyboardInterrupt):
        voice.say("Goodbye. This tower will be as you left it.")
        return
    voice.say(words.ending_words(run.climb), *words.record_news(run))
    voice.say(*_review(run))


def _obey(line: str, run: ClimbRun, voice: Voice) -> None:
    climb = run.climb
    match line:
        case "?" | "help":
            voice.say(*words.how_to_play(climb), *_COMMANDS)
        case "coins" | "score" | "scores" | "total":
            voice.say(_purse(climb))
        case "floors":
            voice.say(*_floors(climb))
        case "board" | "repeat":
            voice.say_in_a_line(
                _door(climb.door) if climb.door else "", _open_tiles(climb) if climb.faces else "", _situation(climb)
            )
        case "m" | "moves":
            voice.say(_situation(climb, in_full=True))
        case "u" | "undo":
            run.undo()
            voice.say(f"Undone. {_purse(run.climb)}")
        case "h" | "hint":
            question = run.before_hint
            if voice.confirm(question):
                untold_cost = question.words if question and not voice.confirms() else ""
                voice.say_in_a_line(reasons.hint_words(climb, run.hint()(), SPOKEN), untold_cost)
        case _:
            action = _read_action(line, climb)
            if voice.confirm(run.before(action)):
                voice.say_in_a_line(*_news(run.act(action, SPOKEN)))


def _read_action(line: str, climb: Climb) -> Action:
    if line == "give up":
        return Action(Verb.GIVE_UP)
    if climb.door is None:
        return Action(Verb.DOOR, {"1": 0, "2": 1}.get(line.removeprefix("door "), -1))
    if not climb.faces:
        if line not in ("", "roll", "1", "2"):
            raise ShutboxError("Roll the dice first: press Enter.")
        return Action(Verb.ROLL, int(line) if line.isdigit() else usual_dice(climb.rules, climb.board))
    if change := re.fullmatch(r"(reroll|up|down) ?(.*)", line):
        faces = [str(face) for face in climb.faces]
        face = change[2] or (faces[0] if len(set(faces)) == 1 else "")
        if face not in faces:
            raise ShutboxError(f"Name a die by what it shows, like {change[1]} {listed(dict.fromkeys(faces), 'or')}.")
        return Action(Verb(change[1]), faces.index(face))
    if line == "stop":
        return Action(Verb.STOP)
    if climb.is_dead_roll:
        raise ShutboxError(words.dead_roll_words(climb))
    return Action(
        Verb.SHUT, climb.moves[0] if not line and len(climb.moves) == 1 else read_move(climb.rules, line).mask
    )


def _news(step: Step) -> Iterator[str]:
    verb, shown = step.action.verb, step.on_the_table
    if verb is Verb.DOOR and shown.door:
        yield f"{_door(shown.door)} You have {counted(shown.coins, 'coin')}."
    elif verb is Verb.ROLL:
        yield f"You rolled {listed(shown.faces)}."
    elif step.action.price:
        yield "Rescued!" if step.is_rescue else ""
        yield f"The roll is now {listed(shown.faces)}."
        yield f"{counted(shown.coins, 'coin')} left." if shown.coins else ""
    if step.ended_box:
        yield words.box_news(step)


def _situation(climb: Climb, *, in_full: bool = False) -> str:
    if climb.door is None:
        doors = (f"Door {number}, {_offer(door)}" for number, door in enumerate(climb.doors, start=1))
        return "\n".join([f"Floor {climb.floor + 1}. {_purse(climb)}", *doors])
    if not climb.faces:
        return _open_tiles(climb)
    if climb.is_dead_roll:
        return f"{words.dead_roll_words(climb)} {words.ways_out(climb)} You have {counted(climb.coins, 'coin')}."
    return describe_moves(climb.rules, climb.board, climb.faces, in_full=in_full)


def _question(climb: Climb) -> str:
    if climb.door is None:
        return "Type 1 or 2 for a door:"
    if not climb.faces:
        usual = usual_dice(climb.rules, climb.board)
        others = (f", or type {count} for {counted_dice(count)}" for _, count in climb.choices if count != usual)
        return f"Press Enter to roll {counted_dice(usual)}{''.join(others)}:"
    verbs = dict.fromkeys(choice.verb for choice in climb.choices if choice.price)
    change = f"{listed(verbs, 'or')} and {listed(dict.fromkeys(climb.faces), 'or')}"
    if climb.is_dead_roll:
        return f"Type {change}; or stop, and {words.stop_words(climb)}:"
    only = f" (Enter for {SPOKEN.move(climb.moves[0])})" if len(climb.moves) == 1 else ""
    return f"Type the tiles to shut{only}:"


def _door(door: Door) -> str:
    return f"{door.name}. {door.sentence}"


def _offer(door: Door) -> str:
    return f"for {counted(door.coins, 'coin') if door.coins else 'no coins'}: {_door(door)}"


def _open_tiles(climb: Climb) -> str:
    roll = f" The roll is {listed(climb.faces)}." if climb.faces else ""
    return f"Open tiles: {board_text(climb.rules, climb.board)}{roll}"


def _purse(climb: Climb) -> str:
    return f"You have {counted(climb.coins, 'coin')} and a total of {climb.total}. At {climb.tower.limit} you fall."


def _floors(climb: Climb) -> Iterator[str]:
    for floor, doors in enumerate(climb.tower.floors):
        if floor < climb.floor:
            box = climb.boxes[floor]
            yield f"Floor {floor + 1}: {box.door.name}, {f'scored {box.score}' if box.score else 'shut'}."
        else:
            offers = (f"{door.name} for {counted(door.coins, 'coin')}" for door in doors)
            here = ", where you are" if floor == climb.floor else ""
            yield f"Floor {floor + 1}{here}: {'; or '.join(offers)}."


def _review(run: ClimbRun) -> Iterator[str]:
    review = review_of(run.saved)
    yield reasons.summary(review, SPOKEN)
    for number, floor in enumerate(review.floors, start=1):
        luck, cost = reasons.change_words(floor.luck, SPOKEN), reasons.cost_words(floor.cost)
        chance = percent(floor.chance, 0, SPOKEN)
        yield f"Floor {number}: luck {luck}, choices cost {cost}, leaving a chance of {chance}."
    for mistake in review.costliest:
        compared = " ".join(reasons.compared_words(mistake, SPOKEN))
        yield f"{reasons.position_words(mistake.climb, SPOKEN)}. {compared} {reasons.reason(mistake)}"
    if not review.costliest:
        yield reasons.NO_COSTLY_CHOICE
