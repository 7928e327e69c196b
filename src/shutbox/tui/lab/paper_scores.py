"""The dialogs that add and remove scores from games played on paper."""

from collections import Counter
from collections.abc import Callable

from textual.app import App, ComposeResult
from textual.widgets import Static

from shutbox.engine.english import counted, listed
from shutbox.engine.errors import ShutboxError
from shutbox.lab.class_scores import read_numbers, read_scores
from shutbox.tui.kit.buttons import ButtonRow
from shutbox.tui.kit.dialogs import AskText, Confirm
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


def ask_for_scores(app: App[None], bench: LabBench, then: Callable[[str], None]) -> None:
    """Ask for a line of scores and add them, unless one is impossible. `then` gets a message to show."""

    def read(text: str) -> list[int]:
        if bench.theory is None:
            raise ShutboxError("These rules are still being worked out. Press Enter again.")
        return read_scores(text, bench.theory.possible_scores)

    def add(text: str | None) -> None:
        if text and (scores := read(text)):
            bench.class_scores.add(bench.now, scores)
            then(f"Added {counted(len(scores), 'score')}. Press x to take one away.")

    app.push_screen(AskText(_QUESTION, "", read, longest=_LONGEST_LINE), add)


def ask_which_to_remove(app: App[None], bench: LabBench, then: Callable[[str], None]) -> None:
    """Ask which typed scores to remove, suggesting the newest, and remove them. `then` gets a message to show."""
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

    def remove(scores: list[int]) -> None:
        bench.class_scores.remove(bench.now, scores)
        named = listed(scores) if len(scores) <= _MOST_NAMED else counted(len(scores), "score")
        then(f"Took away {named}. {counted(len(bench.class_scores.typed(bench.now)), 'typed score')} left.")

    def remove_all(is_sure: bool | None) -> None:
        if is_sure:
            remove(typed)

    def take_answer(text: str | None) -> None:
        if text and text.lower() == _ALL:
            question = f"Take away the {counted(len(typed), 'score')} typed for these rules, for good?"
            app.push_screen(Confirm(question, "Take away"), remove_all)
        elif text and (scores := read(text)):
            remove(scores)

    question = f"Type the score to take away, or several, or {_ALL}. The newest is {typed[-1]}."
    app.push_screen(_AskWhichScores(question, str(typed[-1]), read, longest=_LONGEST_LINE), take_answer)
