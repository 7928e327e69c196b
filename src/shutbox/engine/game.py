"""A game as an immutable value: `apply` checks an action and returns the next game."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import Any, TypeVar

from shutbox.engine import dice
from shutbox.engine.actions import Action, LastRound, Leave, Roll, Shut, Take
from shutbox.engine.contest import last_one_in
from shutbox.engine.dice import Faces
from shutbox.engine.errors import IllegalActionError, items_of, wrong_type
from shutbox.engine.events import Event, NoMove, RollOffEnded, RoundEnded, WentOut, first_of
from shutbox.engine.flow import in_order_after
from shutbox.engine.head_starts import check_head_starts
from shutbox.engine.moves import legal_moves
from shutbox.engine.names import DEFAULT_NAME, check_names
from shutbox.engine.presets import as_rules
from shutbox.engine.refusals import why_not_move
from shutbox.engine.results import Outcome, OutcomeReason, Turn, TurnReason
from shutbox.engine.rules import Rules
from shutbox.engine.scoring import score
from shutbox.engine.tiles import Tile, Tiles, labels

T = TypeVar("T")


@dataclass(frozen=True, kw_only=True)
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
    head_starts: tuple[int, ...]
    """The points that come off each turn of each seat; 0 for none."""
    is_last_round: bool = False
    """Whether the last round has been called."""
    boards: tuple[Tiles, ...]
    """Each seat's open tiles."""
    scores: tuple[int | None, ...]
    """This round's score, after any head start, for each seat whose turn is over."""
    totals: tuple[int, ...]
    """Each seat's scores added up, over its finished turns."""
    faces: Faces = ()
    """The roll that waits for a move."""
    passed: Faces = ()
    """The dice on offer from the previous player."""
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

        Raises `ShutboxError` for unusable names or head starts.
        """
        rules = as_rules(rules)
        players = items_of(players, "Give the players as a list of names")
        check_names(players)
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
    def finished_turn(self) -> Turn | None:
        """The turn that the last action ended."""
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
    def legal_moves(self) -> tuple[Shut, ...]:
        """The moves for the roll on the table, highest first."""
        return tuple(map(Shut.of_mask, legal_moves(self.rules, self.board, self.faces))) if self.faces else ()

    @property
    def seats_playing(self) -> list[int]:
        """The seats that have yet to finish this round."""
        return [seat for seat in self.seats_in if self.scores[seat] is None]

    @property
    def seats_to_come(self) -> list[int]:
        """The others among those, in playing order."""
        return in_order_after(self.seat, [seat for seat in self.seats_playing if seat != self.seat])

    @property
    def leaders(self) -> list[int]:
        """The seats with the best total, of those that have finished this round."""
        finished = [seat for seat in self.seats_in if self.scores[seat] is not None]
        return self.rules.contest.leaders(self.totals, finished)

    @property
    def is_deciding_round(self) -> bool:
        """Whether the game will end with this round, whatever is rolled."""
        return self.is_last_round or self.rules.contest.is_over(self.totals, self.seats_in, self.round)

    def apply(self, action: Action) -> Game:
        """The game after this action. Raises `IllegalActionError` with the reason if the rules forbid it."""
        if refusal := self.why_not(action):
            raise IllegalActionError(refusal)
        if isinstance(action, LastRound):
            return replace(self, is_last_round=True, log=())
        game = replace(self, faces=(), passed=(), log=())
        if isinstance(action, Leave):
            return game._leave()
        if isinstance(action, Shut):
            return game._shut(action.mask, self.faces)
        return game._roll_off(sum(action.faces)) if self.in_roll_off else game._roll(action.faces)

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
            case LastRound() if self.rules.is_one_round:
                return "This game has only one round."
            case LastRound() if self.is_last_round:
                return "The last round has already been called."
            case Leave() | LastRound() if self.faces:
                return "A move must be made first. Ask again before the next roll."
            case Roll() | Take() if self.faces:
                return "The last roll has a move, and it must be made."
            case Leave() | LastRound():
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
        game = replace(self, faces=faces)
        if legal_moves(self.rules, self.board, faces):
            return game
        reason = dice.forfeit(self.rules, faces) or TurnReason.NO_MOVE
        game = game._noting(NoMove(self.seat, self.board, faces, reason), faces=())
        return game._end_box(faces, reason)._go_on(has_moved=False)._offering(faces)

    def _shut(self, tiles: Tiles, faces: Faces) -> Game:
        game = replace(self, boards=_with(self.boards, self.seat, self.board & ~tiles))
        if not game.board:
            game = game._end_box(faces, TurnReason.SHUT)
        return game._go_on(has_moved=True)

    def _leave(self) -> Game:
        staying = tuple(seat for seat in self.seats_in if seat != self.seat)
        game = replace(self, seats_in=staying, leavers=(*self.leavers, self.seat))
        if len(staying) == 1:
            return replace(game, outcome=last_one_in(self.players, staying[0]))
        return game._go_on(has_moved=False)

    def _end_box(self, faces: Faces, reason: TurnReason) -> Game:
        seat = self.seat
        turn = Turn(seat, self.round, self.board, faces, score(self.rules, self.board), reason, self.head_starts[seat])
        totals = _with(self.totals, seat, self.totals[seat] + turn.net_score)
        return replace(self, scores=_with(self.scores, seat, turn.net_score), totals=totals)._noting(turn)

    def _go_on(self, *, has_moved: bool) -> Game:
        """Once a roll is done with: end the game or the round, or else hand the dice to whoever rolls next."""
        if not self.board and self.rules.shutting_wins and len(self.players) > 1:
            outcome = Outcome((self.seat,), OutcomeReason.SHUT, f"{self.player} shut the box and wins!")
            return replace(self, outcome=outcome)
        if not (playing := self.seats_playing):
            return self._end_round()
        seat = self.rules.flow.next_roller(self.seat, playing, has_moved=has_moved)
        return self if seat == self.seat else replace(self, seat=seat)

    def _offering(self, faces: Faces) -> Game:
        """With a dead roll on offer, if it may be passed to the player who is now on turn."""
        is_passed = self.rules.flow.passes_dice and len(faces) == 2 and not first_of(RoundEnded, self.events)
        is_usable = is_passed and 2 in self.dice_allowed and legal_moves(self.rules, self.board, faces)
        return replace(self, passed=faces) if is_usable else self

    def _end_round(self) -> Game:
        contest = self.rules.contest
        game = replace(self, seats_in=contest.survivors(self.totals, self.seats_in))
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
        )

    def _final_outcome(self) -> Outcome:
        contest = self.rules.contest
        if len(self.players) > 1:
            return contest.outcome(self.players, self.totals, self.seats_in)
        return Outcome((), OutcomeReason.SOLO, f"{self.player} {contest.result_alone(self.totals[0], self.round)}.")

    def _noting(self, event: Event, **changes: Any) -> Game:
        """With this event logged in this position, and then these changes made."""
        return replace(self, log=(*self.log, (event, self)), **changes)


def _with(values: tuple[T, ...], index: int, value: T) -> tuple[T, ...]:
    return (*values[:index], value, *values[index + 1 :])
