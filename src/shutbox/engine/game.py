"""A game as an immutable value: `apply` checks an action and returns the next game."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import Any, TypeVar

from shutbox.engine import dice
from shutbox.engine.actions import Action, HandOver, LastRound, Leave, Roll, Shut, Take
from shutbox.engine.contest import last_one_in, won_by_shutting
from shutbox.engine.dice import Faces
from shutbox.engine.english import quoted
from shutbox.engine.errors import IllegalActionError, ShutboxError, items_of, wrong_type
from shutbox.engine.events import Doubled, Event, NoMove, RollOffEnded, RoundEnded, WentOut, each_of, first_of
from shutbox.engine.flow import in_order_after
from shutbox.engine.head_starts import check_head_starts
from shutbox.engine.moves import dice_with_a_move, legal_moves
from shutbox.engine.names import DEFAULT_NAME, check_names
from shutbox.engine.presets import as_rules
from shutbox.engine.refusals import why_not_move
from shutbox.engine.results import Outcome, OutcomeReason, Turn, TurnReason
from shutbox.engine.rules import Rules
from shutbox.engine.scoring import score
from shutbox.engine.tiles import Tile, Tiles, labels

T = TypeVar("T")


@dataclass(frozen=True, kw_only=True, slots=True)
class Game:
    """One position. It holds running totals and no history, so an action costs the same in any round."""

    rules: Rules
    players: tuple[str, ...]
    """The names. A *seat* is an index into these."""
    seat: int = 0
    """The seat that acts next."""
    round: int = 1
    """Counted from 1."""
    starter: int = 0
    """The seat that began this round."""
    seats_in: tuple[int, ...]
    """The seats that have neither been knocked out nor left."""
    leavers: tuple[int, ...] = ()
    """The seats that have left the game, in the order that they went."""
    handed_over: tuple[int, ...] = ()
    """The seats that a computer is finishing for a person."""
    head_starts: tuple[int, ...]
    """The points that come off each turn of each seat; 0 for none."""
    is_last_round: bool = False
    """Whether the last round has been called."""
    boards: tuple[Tiles, ...]
    """Each seat's open tiles."""
    scores: tuple[int | None, ...]
    """The points that this round has added to the total of each seat whose turn is over."""
    totals: tuple[int, ...]
    """Each seat's points added up, over its finished turns."""
    faces: Faces = ()
    """The roll that waits for a move."""
    passed: Faces = ()
    """The dice on offer from the previous player."""
    sharers: tuple[int, ...] = ()
    """While a shared roll goes round: the seats that it is for, the roller first."""
    yet_to_roll: tuple[int, ...] = ()
    """The seats that have had no roll in this round, neither their own nor a shared one."""
    contenders: tuple[int, ...] = ()
    """The seats still in the roll-off."""
    contenders_rolls: tuple[int, ...] = ()
    """The totals that they have rolled so far."""
    outcome: Outcome | None = None
    """How the game ended; None until it has."""
    log: tuple[tuple[Event, Game], ...] = field(default=(), compare=False, repr=False)
    """What the last action brought about, each event with the position at that moment."""

    @classmethod
    def new(
        cls,
        rules: Rules | str | None = None,
        players: Iterable[str] = (DEFAULT_NAME,),
        head_starts: Iterable[int] | None = None,
    ) -> Game:
        """A game before its first roll, under classic rules by default.

        Raises `ShutboxError` for unusable names or head starts, and for a race with one player.
        """
        rules = as_rules(rules)
        players = items_of(players, "Give the players as a list of names")
        check_names(players)
        if rules.flow.is_race and len(players) == 1:
            raise ShutboxError("A race needs two or more players. Add somebody, or a computer player.")
        seats = tuple(range(len(players)))
        if head_starts is None:
            head_starts = [0] * len(seats)
        head_starts = items_of(head_starts, "Give the head starts as a list of numbers")
        check_head_starts(rules, players, head_starts)
        return cls(
            rules=rules,
            players=tuple(players),
            seats_in=seats,
            head_starts=tuple(head_starts),
            boards=(rules.fresh_board,) * len(seats),
            scores=(None,) * len(seats),
            totals=(0,) * len(seats),
            yet_to_roll=seats,
            contenders=seats if rules.roll_off and len(seats) > 1 else (),
        )

    @property
    def player(self) -> str:
        """The name of whoever acts next."""
        return self.players[self.seat]

    @property
    def board(self) -> Tiles:
        """That player's open tiles, as a bit mask."""
        return self.boards[self.seat]

    @property
    def open_tiles(self) -> tuple[Tile, ...]:
        """The open tiles of whoever acts next, in rising order."""
        return labels(self.board)

    @property
    def events(self) -> list[Event]:
        """What the last action brought about, in order."""
        return [event for event, _ in self.log]

    def as_of(self, event: Event) -> Game:
        """The position at the moment of one of `events`, before whatever followed from it."""
        return next(position for logged, position in self.log if logged is event)

    @property
    def finished_turns(self) -> tuple[Turn, ...]:
        """The turns that the last action ended. A shared roll or the end of a race can end several."""
        return tuple(each_of(Turn, self.events))

    @property
    def finished_turn(self) -> Turn | None:
        """The first of `finished_turns`."""
        return first_of(Turn, self.events)

    @property
    def in_roll_off(self) -> bool:
        """Whether the players are still rolling to see who starts."""
        return bool(self.contenders)

    @property
    def dice_allowed(self) -> tuple[int, ...]:
        """The numbers of dice that may be rolled now; none while a move is due or once the game is over."""
        if self.outcome or self.faces:
            return ()
        return (2,) if self.in_roll_off else dice.dice_allowed(self.rules, self.board)

    @property
    def is_stuck(self) -> bool:
        """Whether no roll that the player on turn may make has a move."""
        return not dice_with_a_move(self.rules, self.board)

    @property
    def dice_worth_rolling(self) -> tuple[int, ...]:
        """`dice_allowed`, less any that would only stall a race because they can have no move."""
        if not self.rules.flow.is_race or self.in_roll_off:
            return self.dice_allowed
        return dice_with_a_move(self.rules, self.board) or self.dice_allowed

    @property
    def usual_dice(self) -> int:
        """How many dice are rolled without thought: two, or one where the open tiles total 6 or less."""
        worth_rolling = self.dice_worth_rolling
        return worth_rolling[0] if len(worth_rolling) == 1 else dice.usual_dice(self.rules, self.board)

    @property
    def rolls_for_everyone(self) -> bool:
        """Whether the next roll serves other players too."""
        return len(self.next_sharers) > 1

    @property
    def next_sharers(self) -> tuple[int, ...]:
        """The seats that the next roll is for, the roller first. There are none if it is the roller's alone."""
        is_own = self.in_roll_off or (self.rules.flow.opens_alone and self.seat in self.yet_to_roll)
        return () if is_own else self.rules.flow.sharers(self.seat, self.seats_playing)

    @property
    def legal_moves(self) -> tuple[Shut, ...]:
        """The moves for the roll on the table, highest first."""
        return tuple(map(Shut.of_mask, legal_moves(self.rules, self.board, self.faces))) if self.faces else ()

    @property
    def seats_playing(self) -> list[int]:
        """The seats that have yet to finish this round."""
        return [seat for seat in self.seats_in if self.scores[seat] is None]

    @property
    def seats_finished(self) -> list[int]:
        """The seats that are still in, and have finished this round."""
        return [seat for seat in self.seats_in if self.scores[seat] is not None]

    @property
    def seats_to_come(self) -> list[int]:
        """The others who have yet to finish, in playing order."""
        return in_order_after(self.seat, [seat for seat in self.seats_playing if seat != self.seat])

    @property
    def other_seat(self) -> int:
        """Where two are still in: the one who does not act next."""
        return next(seat for seat in self.seats_in if seat != self.seat)

    @property
    def shutters(self) -> tuple[int, ...]:
        """The seats that have shut their box in this round."""
        return tuple(seat for seat in self.seats_in if not self.boards[seat])

    @property
    def open_box_factor(self) -> int:
        """What the points of a box that is not shut will be multiplied by, as this round stands."""
        return self.rules.contest.factor(is_shut=False, is_any_shut=bool(self.shutters))

    @property
    def leaders(self) -> list[int]:
        """The seats with the best total, of those that have finished this round."""
        return self.rules.contest.leaders(self.totals, self.seats_finished)

    @property
    def is_deciding_round(self) -> bool:
        """Whether the game will end with this round, whatever is rolled, unless somebody leaves."""
        return self.is_last_round or self.rules.contest.is_over(self.totals, self.seats_in, self.round)

    def apply(self, action: Action) -> Game:
        """The game after this action. Raises `IllegalActionError` with the reason if the rules forbid it."""
        if refusal := self.why_not(action):
            raise IllegalActionError(refusal)
        if isinstance(action, LastRound):
            return replace(self, is_last_round=True, log=())
        if isinstance(action, HandOver):
            return replace(self, handed_over=(*self.handed_over, action.seat), log=())
        if isinstance(action, Leave):
            return self._leave(self.seat_of(action))
        game = replace(self, faces=(), passed=(), log=())
        if isinstance(action, Shut):
            return game._shut(action.mask, self.faces)
        return game._roll_off(sum(action.faces)) if self.in_roll_off else game._roll(action.faces)

    def seat_of(self, action: Leave | HandOver) -> int:
        """Who is going."""
        return self.seat if action.seat is None else action.seat

    def why_not(self, action: Action) -> str | None:
        """The reason that `apply` would refuse this action, or None if it is legal."""
        if self.outcome:
            return "The game is over."
        match action:
            case Shut() if not self.faces:
                return "Roll the dice before shutting tiles."
            case Shut():
                return why_not_move(self.rules, self.board, self.faces, action.mask)
            case Leave() if len(self.players) == 1:
                return "Leaving needs a game of two or more players."
            case Leave(seat) | HandOver(seat) if seat not in (None, *range(len(self.players))):
                return f"There is no seat {quoted(seat)}. The seats are 0 to {len(self.players) - 1}."
            case Leave() | HandOver() if self.seat_of(action) not in self.seats_in:
                return f"{self.players[self.seat_of(action)]} is no longer in the game."
            case LastRound() if self.rules.is_one_round:
                return "This game has only one round."
            case LastRound() if self.is_last_round:
                return "The last round has already been called."
            case Leave() | HandOver() | LastRound() if self.faces:
                return "A move must be made first. Ask again before the next roll."
            case Roll() | Take() if self.faces:
                return "The last roll has a move, and it must be made."
            case Leave() | HandOver() | LastRound():
                return "Finish the roll-off first." if self.in_roll_off else None
            case Take() if not self.passed:
                return "No dice are on offer."
            case Take():
                matches = sorted(action.faces) == sorted(self.passed)
                return None if matches else "The passed dice show {} and {}.".format(*self.passed)
            case Roll() if self.in_roll_off:
                return None if len(action.faces) == 2 else "The roll-off takes two dice."
            case Roll():
                return dice.why_not_dice(self.rules, self.board, len(action.faces))
        raise wrong_type(
            "An action is a Roll, a Take, a Shut, a Leave or a LastRound, such as Shut(*move.tiles)", action
        )

    def _roll_off(self, total: int) -> Game:
        rolls = (*self.contenders_rolls, total)
        if len(rolls) < len(self.contenders):
            return replace(self, contenders_rolls=rolls, seat=self.contenders[len(rolls)])
        highest = tuple(seat for seat, roll in zip(self.contenders, rolls, strict=True) if roll == max(rolls))
        tied = highest if len(highest) > 1 else ()
        game = replace(self, contenders=tied, contenders_rolls=(), seat=highest[0], starter=highest[0])
        return game._noting(RollOffEnded(highest))

    def _roll(self, faces: Faces) -> Game:
        sharers = self.next_sharers
        return (replace(self, sharers=sharers) if sharers else self)._meet(faces)

    def _meet(self, faces: Faces) -> Game:
        """A roll comes to the player on turn: their own, or one that is shared."""
        game = replace(self, faces=faces, yet_to_roll=_without(self.yet_to_roll, self.seat))
        if legal_moves(self.rules, self.board, faces):
            return game
        reason = dice.forfeit(self.rules, faces) or TurnReason.NO_MOVE
        ends_box = not self.rules.flow.is_race or self.is_stuck
        game = game._noting(NoMove(self.seat, self.board, faces, reason, ends_box), faces=())
        if ends_box:
            game = game._end_box(self.seat, faces, reason)
        game = game._go_on(faces, has_moved=False)
        return game if game.seat == self.seat else game._offering(faces)

    def _shut(self, tiles: Tiles, faces: Faces) -> Game:
        game = replace(self, boards=_with(self.boards, self.seat, self.board & ~tiles))
        if not game.board:
            game = game._end_box(self.seat, faces, TurnReason.SHUT)
        return game._go_on(faces, has_moved=True)

    def _leave(self, seat: int) -> Game:
        game = replace(self, seats_in=_without(self.seats_in, seat), leavers=(*self.leavers, seat), log=())
        if len(game.seats_in) == 1:
            return replace(game, passed=(), outcome=last_one_in(self.players, game.seats_in[0]))
        return replace(game, passed=())._hand_on(seat, has_moved=False) if seat == self.seat else game

    def _end_box(self, seat: int, faces: Faces, reason: TurnReason) -> Game:
        board = self.boards[seat]
        own_score, head_start = score(self.rules, board), self.head_starts[seat]
        turn = Turn(seat, self.round, board, faces, own_score, reason, head_start, seat in self.handed_over)
        return self._adding(seat, self.rules.contest.points(turn.net_score))._noting(turn)

    def _adding(self, seat: int, points: int) -> Game:
        scores = _with(self.scores, seat, (self.scores[seat] or 0) + points)
        return replace(self, scores=scores, totals=_with(self.totals, seat, self.totals[seat] + points))

    def _go_on(self, faces: Faces, *, has_moved: bool) -> Game:
        """After one player has had a roll. Nothing is settled until everyone who shares it has had it too."""
        if self.sharers and self.seat != self.sharers[-1]:
            return replace(self, seat=self.sharers[self.sharers.index(self.seat) + 1])._meet(faces)
        game, roller = (replace(self, sharers=()), self.sharers[0]) if self.sharers else (self, self.seat)
        if self.shutters:
            if self.rules.flow.is_race:
                for seat in self.seats_playing:
                    game = game._end_box(seat, faces, TurnReason.RACE_OVER)
            if self.rules.shutting_wins and len(self.players) > 1:
                return replace(game, outcome=won_by_shutting(self.players, self.shutters))
        return game._hand_on(roller, has_moved=has_moved)

    def _hand_on(self, roller: int, *, has_moved: bool) -> Game:
        """Give the dice to whoever rolls next, or end the round if nobody is left."""
        if not (playing := self.seats_playing):
            return self._doubled()._end_round()
        seat = self.rules.flow.next_roller(roller, playing, has_moved=has_moved)
        return self if seat == self.seat else replace(self, seat=seat)

    def _offering(self, faces: Faces) -> Game:
        """With another's dead roll on offer, if it may be passed to the player who is now on turn."""
        is_passed = self.rules.flow.passes_dice and len(faces) == 2 and not first_of(RoundEnded, self.events)
        is_usable = is_passed and 2 in self.dice_allowed and legal_moves(self.rules, self.board, faces)
        return replace(self, passed=faces) if is_usable else self

    def _doubled(self) -> Game:
        game, contest, shutters = self, self.rules.contest, self.shutters
        factors = {seat: contest.factor(is_shut=seat in shutters, is_any_shut=bool(shutters)) for seat in self.seats_in}
        doubled = {seat: points for seat, factor in factors.items() if factor > 1 and (points := self.scores[seat])}
        for seat, points in doubled.items():
            game = game._adding(seat, points)
        return game._noting(Doubled(doubled)) if doubled else self

    def _end_round(self) -> Game:
        game = replace(self, seats_in=self.rules.contest.survivors(self.totals, self.seats_in))
        if out := tuple(seat for seat in self.seats_in if seat not in game.seats_in):
            game = game._noting(WentOut(out))
        game = game._noting(RoundEnded(self.round, self.scores))
        if self.is_deciding_round:
            return replace(game, outcome=self._final_outcome())
        starter = in_order_after(self.starter, game.seats_in)[0]
        return replace(
            game,
            round=self.round + 1,
            starter=starter,
            seat=starter,
            boards=(self.rules.fresh_board,) * len(self.players),
            scores=(None,) * len(self.players),
            yet_to_roll=game.seats_in,
        )

    def _final_outcome(self) -> Outcome:
        contest = self.rules.contest
        if len(self.players) > 1:
            return contest.outcome(self.players, self.totals, self.seats_in)
        return Outcome((), OutcomeReason.SOLO, f"{self.player} {contest.result_alone(self.totals[0], self.round)}.")

    def _noting(self, event: Event, **changes: Any) -> Game:
        """With this event logged in this position, and then these changes made."""
        return replace(self, log=(*self.log, (event, self)), **changes)


def _without(seats: tuple[int, ...], seat: int) -> tuple[int, ...]:
    return tuple(other for other in seats if other != seat)


def _with(values: tuple[T, ...], index: int, value: T) -> tuple[T, ...]:
    return (*values[:index], value, *values[index + 1 :])
