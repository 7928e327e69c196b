"""A practising child's work at the table: the dots counted so far, or their score as they type it."""

from shutbox.engine.dice import Faces
from shutbox.play import practice
from shutbox.play.controller import Controller
from shutbox.play.practice import ScoreQuestion, score_question, sums_done, wrong_score_words
from shutbox.play.seats import treatment_of
from shutbox.tui.kit.views import Line

_LONGEST_SUM = 3
"""In digits. Only a score that is read off the tiles can be longer."""
_LONGEST_READING = 18


class Practice:
    """The practice state of one position. The table makes a new one after every action."""

    def __init__(self, controller: Controller, *, shows_ended_turn: bool) -> None:
        self._controller = controller
        game = controller.game
        turn = game.finished_turn if shows_ended_turn else None
        seat = turn.seat if turn else game.seat
        self.is_childs_turn = treatment_of(controller.record.players[seat]).does_sums
        """Whether the turn on show, which may have ended, is a practising child's."""
        self.stars = sums_done(controller.record, controller.steps)[seat] if self.is_childs_turn else 0
        self.score_question: ScoreQuestion | None = None
        """While this is open, nothing on the table may show the score."""
        if turn and turn.board and self.is_childs_turn:
            self.score_question = score_question(game.rules, turn)
        self.typed_score = ""
        self.has_added_score = False
        self._counted: list[int] = []
        """For each dot counted so far, the die that it is on."""

    @property
    def is_counting(self) -> bool:
        """Whether any dot has been counted."""
        return bool(self._counted)

    @property
    def dot_numbers(self) -> tuple[Faces, ...]:
        """The numbers on each die's counted dots. They run on from die to die only where the dice are added."""
        game = self._controller.game
        runs_on = "split" in game.rules.moves or "sum" in game.rules.moves
        numbers: list[list[int]] = [[] for _ in game.faces]
        for so_far, die in enumerate(self._counted):
            numbers[die].append(1 + (so_far if runs_on else len(numbers[die])))
        return tuple(map(tuple, numbers))

    def count_dot(self, die: int | None = None) -> Line:
        """Number one more dot, on this die if it has one left. That is the first step of help."""
        controller, faces = self._controller, self._controller.game.faces
        if controller.hint_stage < practice.COUNT_THE_DOTS:
            controller.ask_for_hint()
        unfinished = [place for place, face in enumerate(faces) if self._counted.count(place) < face]
        if unfinished:
            self._counted.append(die if die is not None and die in unfinished else unfinished[0])
        if len(self._counted) == sum(faces):
            return Line("No more dots. Now pick tiles.", "good")
        return Line("Count the dots. Space: next dot.", "good")

    def type_digit(self, digit: str) -> None:
        """Add a digit to the score."""
        longest = _LONGEST_READING if self._controller.game.rules.scoring == "digits" else _LONGEST_SUM
        self.typed_score = (self.typed_score.removeprefix("0") + digit)[:longest]

    def check_score(self) -> Line | None:
        """Close the question if the typed score is right. Otherwise return a message that says what is wrong."""
        assert self.score_question is not None
        given, self.typed_score = int(self.typed_score), ""
        if given != self.score_question.answer:
            return Line(wrong_score_words(self._controller.game.rules, self.score_question, given), "accent")
        self.score_question, self.has_added_score = None, True
        return None

    def skip_score(self) -> None:
        """Close the question unanswered, so that the table shows the score."""
        self.score_question, self.typed_score = None, ""
