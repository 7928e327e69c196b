"""Face-up boxes, a line at a time: one box, or the journey from its first unsolved one."""

from shutbox.engine.english import counted, listed
from shutbox.engine.errors import ShutboxError
from shutbox.engine.notation import SPOKEN
from shutbox.engine.refusals import wanted
from shutbox.face_up.journey import ALL_STARS, chapter_of, ending_words
from shutbox.face_up.run import FaceUpRun, how_it_was_solved, how_to_play
from shutbox.face_up.store import FaceUpPlan, FaceUpStore, journey_plan
from shutbox.plain.position import board_text, describe_moves, read_move
from shutbox.plain.voice import Voice

_COMMANDS = (
    "Type the tiles to shut, like 7 1. "
    "Type u to take back, restart to begin again, h for a hint, m for this roll's moves, board for what is left, "
    "repeat for the whole box, or q to quit."
)


def play_box(plan: FaceUpPlan, voice: Voice) -> bool:
    """Play until the box is shut, the input ends or the player quits. Returns whether it was shut."""
    run = plan.open(plan.deal())
    voice.say(f"Face up: {plan.title_of(run.box)}. Type help for the rules, or q to quit.", *_whole_box(run))
    try:
        while not run.is_solved:
            _obey(voice.ask(_question(run)), run, plan, voice)
    except (EOFError, KeyboardInterrupt):
        voice.say("Goodbye. This box will be as you left it.")
        return False
    voice.say(f"The box is shut! {how_it_was_solved(run.attempt)}: {counted(run.attempt.stars, 'star')}.")
    return True


def play_journey(store: FaceUpStore, name: str, voice: Voice) -> None:
    """Play the first unsolved box, and then the next."""
    chapter = None
    while number := (journey := store.journey(name)).next_box():
        if chapter_of(number) != chapter:
            chapter = chapter_of(number)
            voice.say(f"{name} has {journey.stars} of {ALL_STARS} stars.", f"{chapter.title}. {chapter.sentence}")
        if not play_box(journey_plan(store, name, number), voice):
            return
    voice.say(ending_words(name, journey))


def _obey(line: str, run: FaceUpRun, plan: FaceUpPlan, voice: Voice) -> None:
    match line:
        case "?" | "help":
            voice.say(*how_to_play(run.box.rules), _COMMANDS)
        case "u" | "undo" | "restart" if not run.can_take_back:
            voice.say("There is nothing to take back.")
        case "u" | "undo":
            run.take_back()
            voice.say_in_a_line("Taken back.", *_position(run))
        case "restart":
            run.restart()
            voice.say_in_a_line("Back to the first roll.", *_position(run))
        case "h" | "hint":
            _hint(run, plan, voice)
        case "m" | "moves":
            rules = run.box.rules
            voice.say(run.stuck_words if run.is_stuck else describe_moves(rules, run.board, run.faces, in_full=True))
        case "board":
            voice.say_in_a_line(*_position(run))
        case "repeat":
            voice.say_in_a_line(*_whole_box(run))
        case _:
            try:
                run.shut(read_move(run.box.rules, line).mask, SPOKEN)
            except ShutboxError as error:
                voice.say(str(error))
            else:
                voice.say(None if run.is_solved else _open_tiles(run))


def _hint(run: FaceUpRun, plan: FaceUpPlan, voice: Voice) -> None:
    question, place = plan.before_hint(run), run.place
    if voice.confirm(question):
        untold_cost = plan.cost_of_a_hint if question and not voice.confirms() else ""
        voice.say_in_a_line(run.hint(SPOKEN).words, untold_cost, *(_position(run) if run.place != place else ()))


def _question(run: FaceUpRun) -> str:
    if run.is_stuck:
        return f"{run.stuck_words} Type u to take back, or restart:"
    roll = f"Roll {run.place + 1} of {len(run.box.rolls)} is {listed(run.faces)}"
    return f"{roll}. Shut {wanted(run.box.rules, run.board, run.faces)}:"


def _whole_box(run: FaceUpRun) -> list[str]:
    done = zip(run.box.rolls, run.attempt.moves, strict=False)
    lines = [f"The {listed(faces)} shut {SPOKEN.move(move)}." for faces, move in done]
    return lines if run.is_solved else [*lines, *_position(run)]


def _position(run: FaceUpRun) -> list[str]:
    rolls = "; ".join(map(listed, run.box.rolls[run.place :]))
    return [_open_tiles(run), f"Rolls to come: {rolls}." if rolls else ""]


def _open_tiles(run: FaceUpRun) -> str:
    return f"Open tiles: {board_text(run.box.rules, run.board)}"
