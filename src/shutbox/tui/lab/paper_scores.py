"""The dialogs by which scores from games on paper are added and taken away."""

from collections import Counter
from collections.abc import Callable

from textual.app import App

from shutbox.engine.english import counted
from shutbox.engine.errors import ShutboxError
from shutbox.session.class_scores import read_scores
from shutbox.tui.kit.dialogs import AskText, ChooseOne, Confirm
from shutbox.tui.lab.bench import LabBench

_QUESTION = "Type the scores of boxes played on paper by these rules, with spaces between. A shut box is 0."
_LONGEST_LINE = 2000


def ask_for_scores(app: App[None], bench: LabBench, then: Callable[[str], None]) -> None:
    """Add a line of scores, or none of them if one is impossible. `then` is told what was done."""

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
    """Take away one typed score, offered newest first, or all of them. `then` is told what was done."""
    typed = bench.class_scores.typed(bench.now)
    counts = Counter(reversed(typed))
    labels = [str(score) if count == 1 else f"{score} (one of {count})" for score, count in counts.items()]

    def remove(scores: list[int]) -> None:
        bench.class_scores.remove(bench.now, scores)
        then(f"Took away {counted(len(scores), 'score')}.")

    def remove_all(is_sure: bool | None) -> None:
        if is_sure:
            remove(typed)

    def take_choice(place: int | None) -> None:
        if place == 0:
            question = f"Take away the {counted(len(typed), 'score')} typed for these rules, for good?"
            app.push_screen(Confirm(question, "Take away"), remove_all)
        elif place is not None:
            remove([list(counts)[place - 1]])

    choices = dict(enumerate(["All of them", *labels]))
    app.push_screen(ChooseOne("Which typed score should go?", choices, highlighted=1), take_choice)
