"""One game in play, for both front ends: whose move it is, hints, computer seats, undo and saving."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from enum import Enum, auto
from functools import partial
from typing import TYPE_CHECKING, Any

from shutbox.engine.actions import Action, Announcement, HandOver, LastRound, Leave, Roll, Shut, Take
from shutbox.engine.dice import Faces
from shutbox.engine.english import counted_dice
from shutbox.engine.errors import IllegalActionError
from shutbox.engine.events import Event, each_of
from shutbox.engine.game import Game
from shutbox.engine.moves import Target
from shutbox.engine.notation import WRITTEN, Notation
from shutbox.engine.presets import Named, named_after_preset
from shutbox.engine.record import Player, Record, Step, finished_turns
from shutbox.engine.results import Turn
from shutbox.engine.skills import NUMBER_BONDS
from shutbox.engine.tiles import Tiles
from shutbox.play import bots, marking, practice, saving, seeded_dice
from shutbox.play.saving import SaveState
from shutbox.play.seats import Treatment, speaks_of_strategy, treatment_of
from shutbox.play.seeded_dice import count_rolls
from shutbox.solver.choices import Choice, choices
from shutbox.storage.database import Database
from shutbox.storage.practice_events import AskedRoll, PracticeEvent, Response

if TYPE_CHECKING:
    from shutbox.solver.advice import Advice


class Due(Enum):
    """What the game is waiting for."""

    ROLL = auto()
    """A person rolls: for themselves, or with real dice for a computer."""
    MOVE = auto()
    COMPUTER = auto()
    NOTHING = auto()


class Hint(Enum):
    """What kind of answer a request for a hint gets."""

    NONE = auto()
    PRACTICE = auto()
    NO_CHOICE = auto()
    SOLVER = auto()
    """The only kind that marks the game as helped."""


class Controller:
    """Runs a game. With a database, every change is stored before its method returns.

    It never calls the solver, which can be slow. It says what it wants to know, and the front end brings the answer.
    """

    def __init__(self, record: Record, database: Database | None = None, named: Named | None = None) -> None:
        self.record = replace(record, actions=())
        """The game's players, rules and modes. Its actions are in `steps`."""
        self.steps = record.replay()
        """The game as the players know it. The last step stops short at a dead roll that a child has yet to call."""
        self.news: list[Event] = []
        """The events that have just become known."""
        self._after_all_calls: Game | None = None
        if self.steps:
            self._reveal(self.steps[-1].after, waits=record.awaits_call)
        self.save_state = SaveState()
        self.practice_log = practice.PracticeLog()
        """What the practising players have done in this game."""
        self.is_saved = database is not None
        """Whether the last attempt to store the game worked."""
        self._database = database
        # Kept up to date, so that an action late in a long match costs no more than an early one.
        self._turns = finished_turns(self.steps)
        self._rolls = count_rolls(self.steps)
        self._asides = sum(step.is_aside for step in self.steps)
        self.named = named or named_after_preset(record.rules)
        self.opening_notes: tuple[str, ...] = ()
        """What the table says until the first roll."""
        self.unfinished_first_try: int | None = None
        """For a second try at a daily, the first try's game number, if that game can still be resumed."""
        self._begin_position()

    def _begin_position(self) -> None:
        self.game = self._known_position()
        self.solved: list[Target] = []
        """The sums of this roll that a practising child has answered, without a move so far."""
        self.bond: int | None = None
        """The number that a child has just shut as one tile, while they are asked for another way to make it."""
        self.advice: Advice | None = None
        self.intent: Choice | None = None
        """What the computer is about to do."""
        if self.due is Due.COMPUTER and (self.player.bot != "perfect" or len(choices(self.game)) == 1):
            self.intent = self.computers_decision()()  # There is nothing to solve, and so nothing to wait for.

    @property
    def whole_record(self) -> Record:
        """The record with its actions."""
        return replace(self.record, actions=tuple(step.action for step in self.steps))

    @property
    def scores(self) -> list[int]:
        """The box's own score in each turn that is known to be over."""
        return [turn.score for turn in self._turns]

    @property
    def last_turns(self) -> dict[int, Turn]:
        return {turn.seat: turn for turn in self._turns}

    @property
    def _asked_roll(self) -> AskedRoll | None:
        """The roll that a practising player has to answer now, if any."""
        is_asked = self.treatment.does_sums and self.due is Due.MOVE
        return AskedRoll(self.game.seat, self._rolls, self.game.faces) if is_asked else None

    @property
    def hint_stage(self) -> int:
        """How many hints a practising player has had for this roll."""
        asked = self._asked_roll
        return self.practice_log.responses_to(asked).count(Response.HINT) if asked else 0

    @property
    def player(self) -> Player:
        return self.record.player_at(self.game.seat, self.game)

    @property
    def treatment(self) -> Treatment:
        return treatment_of(self.player)

    @property
    def due(self) -> Due:
        if self.game.outcome:
            return Due.NOTHING
        if self.player.bot:
            needs_real_dice = self.record.real_dice and isinstance(self.intent, int)
            return Due.ROLL if needs_real_dice else Due.COMPUTER
        return Due.MOVE if self.game.faces else Due.ROLL

    @property
    def dice_allowed(self) -> tuple[int, ...]:
        """The numbers of dice that may be rolled now. A computer has already chosen."""
        return (self.intent,) if isinstance(self.intent, int) else self.game.dice_allowed

    @property
    def may_take(self) -> bool:
        return bool(self.game.passed) and not self.player.bot

    @property
    def only_move(self) -> Shut | None:
        """The only legal move, if there is just one. A practising player has to find even that one."""
        moves = self.game.legal_moves
        return moves[0] if len(moves) == 1 and self.treatment.may_see_moves else None

    def next_roll(self, count: int | None = None) -> Roll:
        """The next roll of the seeded dice, without playing it."""
        return Roll(*seeded_dice.roll(self.record.seed, self._rolls, count or self.game.usual_dice))

    def roll(self, count: int | None = None) -> Step:
        """Roll the dice on screen."""
        return self.play(self.next_roll(count))

    def roll_for_everyone(self) -> Step:
        """Play the whole roll-off, ties and all, and return its last step."""
        while self.game.in_roll_off:
            self.roll()
        return self.steps[-1]

    def roll_real_dice(self, faces: Faces) -> Step:
        if isinstance(self.intent, int) and len(faces) != self.intent:
            raise IllegalActionError(f"{self.game.player} rolls {counted_dice(self.intent)} here.")
        if len(faces) == 1 and 1 not in self.game.dice_allowed:
            raise IllegalActionError("This roll takes two dice. Type the second one too.")
        return self.play(Roll(*faces))

    def take(self) -> Step:
        if not self.may_take:
            raise IllegalActionError("No dice are on offer to you.")
        return self.play(Take(*self.game.passed))

    def why_not_announce(self, action: Announcement, *, once_moved: bool = False) -> str | None:
        """Why this cannot be done now; or with `once_moved`, even when the roll on the table has been played."""
        game = replace(self.game, faces=()) if once_moved else self.game
        if isinstance(action, HandOver):
            return self.record.why_not_hand_over(action.seat, game)
        if refusal := game.why_not(action):
            return refusal
        if isinstance(action, Leave) and game.seat_of(action) not in self.record.people_playing(game):
            return f"A computer plays for {game.players[game.seat_of(action)]}. Name a person who is leaving."
        return None

    @property
    def may_call_last_round(self) -> bool:
        """Whether the last round can be called before the next roll, and this is not the last one anyway."""
        is_last_anyway = self.game.round == self.game.rules.contest.last_round
        return not (is_last_anyway or self.why_not_announce(LastRound(), once_moved=True))

    def announce(self, action: Announcement) -> Step:
        """Leave, hand over or call the last round."""
        if refusal := self.why_not_announce(action):
            raise IllegalActionError(refusal)
        return self.play(Leave() if action == Leave(self.game.seat) else action)

    def mark(self, tiles: Tiles, typed: str = "", notation: Notation = WRITTEN) -> marking.Mark | None:
        """Mark a practising child's try, and store it if it is wrong. None means that the tiles are ready to `play`."""
        mark = marking.mark(self.game, tiles, typed, self.solved, notation) if self._asked_roll else None
        if mark and mark.is_wrong:
            self._save_response(Response.WRONG_TRY, mark.out_by)
        if mark and mark.solved:
            self.solved.append(mark.solved)
        return mark

    def play(self, action: Action) -> Step:
        """Make the action, or raise `IllegalActionError` and leave the position as it is."""
        game, asked = self.game, self._asked_roll
        if isinstance(action, Shut) and (mark := self.mark(action.mask)):
            raise IllegalActionError(mark.words)
        step = Step(game, action, game.apply(action))
        if asked and isinstance(action, Shut):
            self.practice_log.add_answer(asked, game.rules, action.mask)
        self.steps.append(step)
        self._rolls += count_rolls([step])
        self._asides += step.is_aside
        step = self._go_on_to(step.after)
        if asked and self.record.skill == NUMBER_BONDS:
            self.bond = marking.bond_to_ask_for(step)
        return step

    def answer_bond(self, parts: Sequence[int]) -> str | None:
        """Close the question if these numbers make the `bond`, or else say why they do not. It is never marked."""
        assert self.bond is not None
        problem = marking.why_no_bond(self.bond, parts)
        if not problem:
            self.bond = None
        return problem

    def call_no_move(self) -> Step:
        """A practising player says that the roll is dead. Returns the roll's step, if they are right."""
        if self._after_all_calls is None:
            self._save_response(Response.MISSED_MOVE)
            raise IllegalActionError(practice.THERE_IS_A_MOVE)
        if asked := self._asked_roll:
            self.practice_log.add_answer(asked, self.game.rules, move=0)
        return self._go_on_to(self._after_all_calls, called=len(self.game.events))

    def play_for_absent_person(self) -> Step:
        """Deal with the roll on the table for somebody who is going, as their stand-in would. It is no practice."""
        if self._after_all_calls:
            return self._go_on_to(self._after_all_calls, called=len(self.game.events))
        move = self.game.legal_moves[0]
        self.steps.append(Step(self.game, move, self.game.apply(move)))
        return self._go_on_to(self.steps[-1].after)

    def take_up_practice(self, events: Iterable[PracticeEvent]) -> None:
        """Go on from a saved game's practice, which also shows who has called a shared dead roll already."""
        self.practice_log = practice.PracticeLog(events)
        while (after := self._after_all_calls) and (asked := self._asked_roll) and self.practice_log.is_answered(asked):
            called = len(self.game.events)
            if not practice.first_to_call(self.record, after, after.events[called + 1 :]):
                break  # The save says that a call is due, so that answer is from before an undo.
            self._reveal(after, called=called)
            self._turns += each_of(Turn, self.news)
            self._begin_position()

    def _go_on_to(self, after: Game, called: int | None = None) -> Step:
        self._reveal(after, called=called)
        self._turns += each_of(Turn, self.news)
        self._save(awaits_call=self._after_all_calls is not None)
        self._begin_position()
        return self.steps[-1]

    def _reveal(self, after: Game, *, called: int | None = None, waits: bool = True) -> None:
        """Make the last step known, up to the next dead roll that a child must call for themselves.

        `called` is the place, among the step's events, of the one that has just been called.
        """
        to_come = after.events if called is None else after.events[called + 1 :]
        uncalled = practice.first_to_call(self.record, after, to_come) if waits else None
        known = after.as_of(uncalled) if uncalled else after
        self._after_all_calls = after if uncalled else None
        self.steps[-1] = self.steps[-1]._replace(after=known)
        self.news = known.events[called:]

    def computers_decision(self) -> Callable[[], Choice]:
        """A function that works out `intent`. It may take a while, and is safe to call on another thread."""
        # An aside changes nothing in the round, not even what a random player does.
        number = seeded_dice.random_players_number(self.record.seed, len(self.steps) - self._asides)
        return partial(bots.choose, self.player.bot or "", self.game, number)

    def take_intent(self, position: Game, intent: Choice) -> None:
        """Accept the computer's decision, unless the game has moved on from the position that it was made for."""
        if position == self.game:
            self.intent = intent

    def let_computer_act(self) -> Step:
        """Carry out `intent`."""
        assert self.intent is not None
        return self.roll(self.intent) if isinstance(self.intent, int) else self.play(self.intent)

    @property
    def hint_on_offer(self) -> Hint:
        """What `ask_for_hint` would give."""
        if self.player.bot or self.game.outcome:
            return Hint.NONE
        if self.treatment.does_sums:  # Before a roll, the only hint to give would be about strategy.
            return Hint.PRACTICE if self.game.faces else Hint.NONE
        return Hint.NO_CHOICE if len(choices(self.game)) == 1 else Hint.SOLVER

    def ask_for_hint(self) -> Hint:
        """Note that a hint is being given. `advice.hint_words` has its words."""
        hint = self.hint_on_offer
        if hint is Hint.PRACTICE and self.hint_stage < practice.A_MOVE:
            self._save_response(Response.HINT)
        elif hint is Hint.SOLVER and not self.record.helped:
            self._save(helped=True)
        return hint

    def take_advice(self, position: Game, advice: Advice) -> None:
        """Accept the solver's advice, unless the game has moved on from the position that it is for."""
        if position == self.game:
            self.advice = advice

    def toggle_coach(self) -> None:
        """Turn the coach on or off. Either way, the game has had help."""
        self._save(coach=not self.record.coach, helped=True)

    @property
    def is_coached(self) -> bool:
        """Whether the coach speaks about this position. It never does a practising player's sums."""
        if not (self.record.coach and self.treatment.sees_strategy and speaks_of_strategy(self.record)):
            return False
        return not (self.game.in_roll_off or self.game.outcome)

    def undo_point(self, *, ended_turn_on_show: bool = False) -> int | None:
        """How many actions an undo leaves, or None if there is nothing to undo.

        It takes back a roll of real dice that no person has acted on, or else a person's last move of this turn.
        It never takes back an announcement.
        """
        record, steps, game = self.record, self.steps, self.game
        if not steps:
            return None
        if record.real_dice and (point := last_roll(steps)) is not None:
            since = steps[point + 1 :]
            if all(record.player_at(step.before.seat, game).bot for step in since):
                return point
        latest = steps[-1].before
        turn_is_past = game.finished_turn and not (ended_turn_on_show or game.rules.flow.has_a_box_each)
        if game.outcome or turn_is_past or record.player_at(latest.seat, game).bot:
            return None
        for index in reversed(range(len(steps))):
            before, action, _ = steps[index]
            if isinstance(action, Announcement) or (before.seat, before.round) != (latest.seat, latest.round):
                break
            if isinstance(action, Shut):
                return index
        return None

    def undo_is_help(self, point: int) -> bool:
        """Whether going back to `point` leaves the player knowing a roll to come."""
        return not self.record.real_dice and count_rolls(self.steps[point:]) > 0

    def undo(self, point: int) -> None:
        """Go back to where the game stood after this many actions."""
        helped = self.record.helped or self.undo_is_help(point)
        del self.steps[point:]
        self.news, self._after_all_calls = [], None
        self._turns = finished_turns(self.steps)
        self._rolls = count_rolls(self.steps)
        if self.record.real_dice:  # The roll was mistyped, so the child was asked the wrong sum.
            self.practice_log.forget_after(self._rolls)
        self.save_state = self.save_state.cut_to(point, len(self.practice_log.events))
        self._save(helped=helped, awaits_call=False)
        self._begin_position()

    def _save_response(self, response: Response, out_by: int | None = None) -> None:
        if asked := self._asked_roll:
            self.practice_log.add(asked, response, out_by)
            self._save()

    def _known_position(self) -> Game:
        return self.steps[-1].after if self.steps else self.record.opening()

    def _save(self, **changes: Any) -> None:
        """Make these changes to the record, and store whatever is new. If that fails, the next save catches up."""
        self.record = replace(self.record, **changes)
        if self._database is None or (not self.steps and self.save_state.game_id is None):
            return
        position, events = self._known_position(), self.practice_log.events
        saved = self._database.try_write(
            lambda db: saving.save(db, self.save_state, self.record, self.steps, position, events)
        )
        self.is_saved = saved is not None
        if saved:
            self.save_state, self.record = saved
            if self.save_state.is_copy:
                number = self.save_state.game_id
                self._database.warn(f"This game has moved on in another window. Yours goes on as game {number}.")


def last_roll(steps: Sequence[Step]) -> int | None:
    """The number of actions before the last roll, unless there has been an announcement since."""
    for index in reversed(range(len(steps))):
        if isinstance(steps[index].action, Announcement):
            break
        if isinstance(steps[index].action, Roll):
            return index
    return None
