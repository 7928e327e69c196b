"""The words of puzzles, for the screen and for plain mode."""

from shutbox.engine.english import counted
from shutbox.engine.notation import WRITTEN, Notation
from shutbox.puzzles.puzzle import LEVELS, Puzzle, PuzzleGoal, PuzzlePlan
from shutbox.puzzles.run import Answer, PuzzleRun

GOAL_TERMS = {
    "lowest": "Lowest score: find the move whose final score is lowest on average.",
    "shut": "Shut the box: find the move that most often ends with every tile shut.",
    "beat": "Beat a score: find the move that most often ends below it. A tie counts half.",
    "best": "Each goal assumes best play afterwards. Equally good moves all count.",
    "level": f"Levels run from {LEVELS[0]} to {LEVELS[-1]}. Right answers raise yours, and misses lower it.",
}
"""The terms that the puzzles' help explains."""

_MOST_BEST_NAMED = 3


def goal_name(puzzle: Puzzle) -> str:
    """`Lowest score`, `Shut the box` or `Beat 17`."""
    if puzzle.goal is PuzzleGoal.BEAT:
        return f"Beat {puzzle.beat}"
    return "Shut the box" if puzzle.goal is PuzzleGoal.SHUT else "Lowest score"


def goal_question(puzzle: Puzzle) -> str:
    if puzzle.goal is PuzzleGoal.BEAT:
        return f"A rival scored {puzzle.beat}. Which move gives the best chance to score less?"
    if puzzle.goal is PuzzleGoal.SHUT:
        return "Which move gives the best chance to shut the box?"
    return "Which move leads to the lowest score, on average?"


def verdict_name(answer: Answer) -> str:
    """`Right!` or `Not quite`."""
    return "Right!" if answer.is_right else "Not quite"


def best_words(answer: Answer, notation: Notation = WRITTEN) -> str:
    puzzle = answer.puzzle
    aims = {PuzzleGoal.SCORE: "For a low score", PuzzleGoal.SHUT: "To shut the box"}
    aim = aims.get(puzzle.goal, f"To beat {puzzle.beat}")
    played = notation.move(answer.move)
    if not answer.is_right:
        return f"{aim}, play {notation.moves(puzzle.best[:_MOST_BEST_NAMED])}, not {played}."
    equals = [move for move in puzzle.best if move != answer.move][:_MOST_BEST_NAMED]
    just_as_good = f" ({notation.moves(equals)} is just as good)" if equals else ""
    return f"{aim}, {played} is best{just_as_good}."


def set_name(plan: PuzzlePlan) -> str:
    if plan.games is not None:
        return "Mistakes again"
    if plan.day:
        return "Daily puzzles"
    return "Puzzles"


def place_words(run: PuzzleRun) -> str:
    """`Puzzle 3 of 10`."""
    return f"Puzzle {run.place + 1} of {len(run.results)}"


def level_words(run: PuzzleRun, notation: Notation = WRITTEN) -> str:
    """The level and the run, and how the last answer changed the level. Nothing if they are not at stake."""
    progress, answer = run.progress, run.answer
    if progress is None:
        return ""
    level = f"Level {progress.level}"
    if answer and answer.before and answer.before.level != progress.level:
        level = f"{'Up' if progress.level > answer.before.level else 'Down'} to level {progress.level}"
    return f"{level}{notation.separator}{progress.run} in a row" if progress.run > 1 else level


def note_words(run: PuzzleRun) -> str:
    """A note for a second try or a returning puzzle; otherwise nothing."""
    if run.is_second_try:
        return "You have played these before. Only first tries count."
    return "You missed this one before." if run.is_returning else ""


def nothing_to_ask(plan: PuzzlePlan) -> str:
    """Why a set of mistakes is empty."""
    whose = f" of {plan.player}'s" if plan.player else ""
    if not plan.games:
        searched = f"There are no finished games{whose or ' of the last players'} to look for mistakes in."
        return f"{searched} Choose somebody with --player NAME, and leave out any rules to search all their games."
    where = "this game" if len(plan.games) == 1 else f"the last {len(plan.games)} games"
    return f"No move{whose} in {where} was a mistake, so there is nothing to try again."


def tally_words(run: PuzzleRun) -> str:
    """`7 of 10`."""
    return f"{run.results.count(True)} of {len(run.results)}"


def summary_lines(run: PuzzleRun) -> list[str]:
    """Lines for the end of a set: the level, the best run, and the puzzles that will come back."""
    lines = []
    if (first := run.opening_progress) and (last := run.progress):
        change = f", {'up' if last.level > first.level else 'down'} from {first.level}"
        lines.append(f"Level {last.level} of {LEVELS[-1]}{change if last.level != first.level else ''}.")
        if last.best_run > 1:
            lines.append(f"{'A new' if last.best_run > first.best_run else 'Your'} best run: {last.best_run} in a row.")
    if run.is_second_try:
        lines.append("You have played these before, and only your first tries count.")
    if len(run.results) < run.plan.length and run.plan.games is None:
        lines.append("These rules have no more puzzles for one set.")
    if (missed := run.results.count(False)) and run.plan.player:
        lines.append(f"{counted(missed, 'missed puzzle')} will come back on another day.")
    return lines
