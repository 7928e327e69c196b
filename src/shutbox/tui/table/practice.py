"""What the table keeps of a practising child's work in one position."""

from shutbox.engine.dice import Faces
from shutbox.engine.results import TurnReason
from shutbox.play.controller import Controller
from shutbox.play.marking import typed_number
from shutbox.play.practice import COUNT_THE_DOTS, ScoreQuestion, score_question, sums_done, wrong_score_words
from shutbox.play.seats import does_sums
from shutbox.tui.kit.views import Line
from shutbox.tui.table.stops import Stop

_LONGEST_SUM = 3
"""In digits. Only a score that is read off the tiles can be longer."""
_LONGEST_READING = 18


class Practice:
    """The dots counted so far, and an answer or a score as it is typed."""

    def __init__(self, controller: Controller, stop: Stop | None) -> None:
        self._controller = controller
        game, turn = controller.game, stop.turn if stop and not stop.is_out else None
        seat = stop.turn.seat if stop else game.seat
        self.is_childs_turn = does_sums(controller.record, seat, game)
        """Whether the turn on show, which may have ended, is a practising child's."""
        self.stars = sums_done(controller.record, controller.steps)[seat] if self.is_childs_turn else 0
        self.score_question: ScoreQuestion | None = None
        """While this is open, nothing on the table may show the score."""
        if turn and turn.board and self.is_childs_turn and turn.reason is not TurnReason.RACE_OVER:
            self.score_question = score_question(game.rules, turn)
        self.typed_score = ""
        self.has_added_score = False
        self.counted: list[int] = []
        """For each dot counted so far, the die that it is on."""
        self.keys = ""
        """The digits and plus signs that have picked tiles. A click adds a space, after which they spell nothing."""
        self.refusal: str | None = None
        """Why one of those digits could pick no tile."""

    @property
    def number(self) -> int | None:
        """The keys as the answer to the sum, if they can be that."""
        return None if self._controller.bond else typed_number(self._controller.game.rules, self.keys)

    def note_key(self, key: str, refusal: str | None) -> str | None:
        """Returns the refusal to show. While the keys may be an answer, it does not matter that they are no tiles."""
        self.keys += key
        if key.isdecimal():
            self.refusal = refusal or self.refusal
        return None if self.number is not None else refusal or self.refusal

    @property
    def dot_numbers(self) -> tuple[Faces, ...]:
        """The numbers on each die's counted dots. They run on from die to die only where the dice are added."""
        game = self._controller.game
        runs_on = "split" in game.rules.moves or "sum" in game.rules.moves
        numbers: list[list[int]] = [[] for _ in game.faces]
        for so_far, die in enumerate(self.counted):
            numbers[die].append(1 + (so_far if runs_on else len(numbers[die])))
        return tuple(map(tuple, numbers))

    def count_dot(self, die: int | None = None) -> Line:
        """Number one more dot, on this die if it has one left. That is the first step of help."""
        controller, faces = self._controller, self._controller.game.faces
        if controller.hint_stage < COUNT_THE_DOTS:
            controller.ask_for_hint()
        unfinished = [place for place, face in enumerate(faces) if self.counted.count(place) < face]
        if unfinished:
            self.counted.append(die if die is not None and die in unfinished else unfinished[0])
        if len(self.counted) == sum(faces):
            return Line("No more dots. Now pick tiles.", "good")
        return Line("Count the dots: click a die, or press Space.", "good")

    def type_score(self, digit: str) -> None:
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
