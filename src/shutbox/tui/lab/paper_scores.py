"""The dialogs that add and remove scores from games played on paper."""

from collections import Counter

from textual.app import ComposeResult
from textual.widgets import Static

from shutbox.engine.english import counted, listed
from shutbox.engine.errors import ShutboxError
from shutbox.lab.class_scores import read_numbers, read_scores
from shutbox.text.question import Question
from shutbox.tui.kit.buttons import ButtonRow
from shutbox.tui.kit.dialogs import AskText, confirm
from shutbox.tui.kit.views import Offer
from shutbox.tui.lab.bench import LabBench

_QUESTION = "Type the scores of boxes played on paper by these rules, with spaces between. A shut box is 0."
_LONGEST_LINE = 2000
_ALL, _MOST_NAMED = "all", 8


class _AskWhichScores(AskText):
    """Asks which scores to remove. A button removes them all, so that the mouse alone can clear a class."""

    def compose_controls(self) -> ComposeResult:
        yield self._input
        yield Static(classes="paragraph problem")
        yield ButtonRow(
            Offer("OK", "submit"), Offer("All of them", f"answer('{_ALL}')"), Offer("Cancel", "answer(None)")
        )


async def ask_for_scores(bench: LabBench) -> str | None:
    """Ask for a line of scores and add them, unless one is impossible. Returns a message, if any were added."""

    def read(text: str) -> list[int]:
        if bench.theory is None:
            raise ShutboxError("These rules are still being worked out. Press Enter again.")
        return read_scores(text, bench.theory.possible_scores)

    text = await AskText(_QUESTION, "", read, longest=_LONGEST_LINE).ask()
    if not text or not (scores := read(text)):
        return None
    bench.class_scores.add(bench.now, scores)
    return f"Added {counted(len(scores), 'score')}. Press x to take one away."


async def ask_which_to_remove(bench: LabBench) -> str | None:
    """Ask which typed scores to remove, suggesting the newest. Returns a message, if any were removed."""
    typed = bench.class_scores.typed(bench.now)

    def read(text: str) -> list[int]:
        if text.lower() == _ALL:
            return typed
        scores = read_numbers(text)
        for score, count in Counter(scores).items():
            if score not in typed:
                raise ShutboxError(f"{score} is not among the typed scores.")
            if count > typed.count(score):
                raise ShutboxError(f"{score} was typed only {counted(typed.count(score), 'time')}.")
        return scores

    question = f"Type the score to take away, or several, or {_ALL}. The newest is {typed[-1]}."
    text = await _AskWhichScores(question, str(typed[-1]), read, longest=_LONGEST_LINE).ask()
    if not text or not (scores := read(text)):
        return None
    all_of_them = Question(
        f"Take away the {counted(len(typed), 'score')} typed for these rules, for good?", "Take away"
    )
    if text.lower() == _ALL and not await confirm(all_of_them):
        return None
    bench.class_scores.remove(bench.now, scores)
    named = listed(scores) if len(scores) <= _MOST_NAMED else counted(len(scores), "score")
    return f"Took away {named}. {counted(len(bench.class_scores.typed(bench.now)), 'typed score')} left."
