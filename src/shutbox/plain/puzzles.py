"""A set of puzzles, a line at a time."""

from shutbox.engine.describe import describe_in
from shutbox.engine.english import listed
from shutbox.engine.errors import ShutboxError
from shutbox.engine.notation import SPOKEN
from shutbox.plain.position import board_text, describe_moves, read_move
from shutbox.plain.voice import Voice
from shutbox.play.advice import reason_words
from shutbox.puzzles.puzzle import Puzzle
from shutbox.puzzles.run import Answer, PuzzleRun
from shutbox.puzzles.words import (
    GOAL_TERMS,
    best_words,
    goal_question,
    level_words,
    note_words,
    nothing_to_ask,
    place_words,
    set_name,
    summary_lines,
    tally_words,
)

_COMMANDS = (
    "Type the tiles to shut, like 7 1. Type board for the open tiles, scores for your answers so far, "
    "repeat for the whole puzzle, m for every move, or q to quit."
)


def play_puzzles(run: PuzzleRun, voice: Voice) -> None:
    """Ask each puzzle, and say why the best move is best, until the set ends, the input ends or the player quits."""
    try:
        _play(run, voice)
    except (EOFError, KeyboardInterrupt):
        voice.say_in_a_line(_answers_so_far(run), "Goodbye.")


def _play(run: PuzzleRun, voice: Voice) -> None:
    plan, rules = run.plan, run.plan.rules
    _make_next(run)
    if not run.results:
        voice.say(nothing_to_ask(plan))
        return
    for_whom = f" for {plan.player}" if plan.player else ""
    voice.say(f"{set_name(plan)}{for_whom}. Type help for the rules, or q to quit.", _level_line(run))
    while not run.is_over:
        puzzle = run.advance()
        if puzzle.rules != rules:  # Mistakes come from games of any rules.
            rules = puzzle.rules
            voice.say(f"These are the rules now. {describe_in(SPOKEN, rules)}")
        voice.say(*_posed(run, puzzle))
        answer = _take_answer(run, puzzle, voice)
        voice.say_in_a_line("Right!" if answer.is_right else "Not quite.", best_words(answer, SPOKEN))
        voice.say(reason_words(answer.reason(), SPOKEN), _level_line(run))
        _make_next(run)
    voice.say(f"You got {tally_words(run)} right.", *summary_lines(run))


def _make_next(run: PuzzleRun) -> None:
    if make := run.puzzle_maker():
        run.add_made(make())


def _take_answer(run: PuzzleRun, puzzle: Puzzle, voice: Voice) -> Answer:
    while True:
        match line := voice.ask("Type the tiles to shut:"):
            case "?" | "help":
                voice.say(str(describe_in(SPOKEN, puzzle.rules)), *GOAL_TERMS.values(), _COMMANDS)
            case "m" | "moves":
                voice.say(describe_moves(puzzle.rules, puzzle.board, puzzle.faces, in_full=True))
            case "board":
                voice.say_in_a_line(*_position(puzzle))
            case "scores" | "score":
                voice.say_in_a_line(_answers_so_far(run) or "No answers yet.", _level_line(run))
            case "repeat":
                voice.say_in_a_line(*_posed(run, puzzle))
            case _:
                try:
                    return run.mark_answer(read_move(puzzle.rules, line).mask, SPOKEN)
                except ShutboxError as error:
                    voice.say(str(error))


def _answers_so_far(run: PuzzleRun) -> str:
    results = [is_right for is_right in run.results if is_right is not None]
    return f"You got {sum(results)} of {len(results)} right." if results else ""


def _level_line(run: PuzzleRun) -> str:
    words = level_words(run, SPOKEN)
    return f"{words}." if words else ""


def _posed(run: PuzzleRun, puzzle: Puzzle) -> list[str]:
    moves = describe_moves(puzzle.rules, puzzle.board, puzzle.faces)
    return [f"{place_words(run)}. {goal_question(puzzle)}", note_words(run), *_position(puzzle), moves]


def _position(puzzle: Puzzle) -> tuple[str, str]:
    return f"Open tiles: {board_text(puzzle.rules, puzzle.board)}", f"You rolled {listed(puzzle.faces)}."
