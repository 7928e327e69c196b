"""What the rounds after this one are worth, as each begins.

**A number of rounds.** The state is the round, who opens it, and their *lead*: the other's total less their own. The
last round comes first:

    reply(round, lead)   = the best turn, where a score pays opening(round + 1, lead - score)
    opening(round, lead) = the best turn, where a score pays 1 - reply(round, score - lead)

After the last round, the sign of the lead is the result. A lead too large to lose is as good as any larger one, and one
too large to have been built up is left out.

**A limit.** For two players `knockout` and `until` are one game: it ends after the round in which a total reaches the
limit, and the lower total wins. The state is who is on turn, and the *room* that each player has left below the limit:

    reply(own, other)   = the best turn, where a score pays opening(own - score, other), or 0 if that leaves no room
    opening(own, other) = the best turn, where a score pays 1 - reply(other, own - score)

A reply to somebody with no room left is the last turn, in which only the lead matters. Under `target` it is the same,
but a box takes up the points that it earns, and whoever has less room is ahead.

Rooms never grow, so states are solved by the rising sum of the two rooms: one *diagonal* at a time, as a batch. But a
round in which nobody scores leads back to the same diagonal, with the other player to open. So each opening there
depends on one unknown, its *partner*, and does so piecewise linearly. The secant method finds both in about three
passes, and the last pass checks them.

**Doubling.** If the reply can double the opening's points, it matters how much of a total came from this round. Most
replies are then not shared between states: each opening has its own, one for each score.
"""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

import numpy as np

from shutbox.solver.checkpoints import report_progress
from shutbox.solver.graph import Flags, Floats, Indices
from shutbox.solver.winning.matches.turns import SHARE, TIE, Turns, final_values

_SETTLED = 1e-13
"""A share is settled when another pass moves it by no more than this."""

_MOST_SECANT_PASSES = 8
"""After these come plain passes, which are slower but cannot go round in circles."""

_NOBODY_SCORES = 2
"""A third figure, used while working out ties: the chance of a round in which nobody scores."""


class RoundsTable:
    """What every lead is worth at the start of each round from `first_round` on.

    With `any_lead`, that includes those which play from totals of 0 cannot reach.
    """

    def __init__(
        self, turns: Turns, head_starts: tuple[int, int], first_round: int, *, any_lead: bool, figures: int
    ) -> None:
        assert turns.rules.rounds
        self._turns, self._rounds, self._any_lead = turns, turns.rules.rounds, any_lead
        self._worst = turns.most_points
        # By round and the starter's head start, which is all that tells the two players apart.
        self._openings = {(self._rounds + 1, own): final_values(_leads_within(1), figures) for own in head_starts}

        rounds = range(self._rounds, first_round - 1, -1)
        done, work = 0, sum(map(self._span, rounds))
        report_progress(0)
        for number in rounds:
            for own, other in {head_starts, head_starts[::-1]}:
                self._openings[number, own] = self._solve_round(number, own, other)
            done += self._span(number)
            report_progress(done / work)

    def opening(self, number: int, head_start: int, leads: Indices) -> Floats:
        """The figures of the player who is about to open this round, along a new first axis."""
        return _at_leads(self._openings[number, head_start], leads)

    def _span(self, number: int) -> int:
        """The largest lead that needs solving as this round begins."""
        cannot_be_lost = self._worst * (self._rounds - number + 1) + 1
        return cannot_be_lost if self._any_lead else min(cannot_be_lost, self._worst * (number - 1))

    def _solve_round(self, number: int, own: int, other: int) -> Floats:
        turns, span = self._turns, self._span(number)
        if turns.doubles_other:
            solve = partial(self._solve_with_doubling, number, own, other)
            return turns.in_batches(solve, _leads_within(span), turns_each=len(turns.scores))

        def reply(leads: Indices) -> Floats:
            return turns.reply(_at_leads(self._openings[number + 1, other], leads - turns.points(other)[:, None]))

        replies = turns.in_batches(reply, _leads_within(min(span, self._span(number + 1)) + self._worst))

        def opening(leads: Indices) -> Floats:
            return turns.opening(_at_leads(replies, turns.points(own)[:, None] - leads))

        return turns.in_batches(opening, _leads_within(span))

    def _solve_with_doubling(self, number: int, own: int, other: int, leads: Indices) -> Floats:
        turns, scores = self._turns, len(self._turns.scores)
        opening, reply = turns.round_points(own, other, np.arange(scores))
        payoffs = _at_leads(self._openings[number + 1, other], (opening - reply)[..., None] - leads)
        replies = turns.reply(payoffs.reshape(len(payoffs), scores, -1))
        return turns.opening(replies.reshape(turns.offers, -1, scores, len(leads)))


def _leads_within(span: int) -> Indices:
    return np.arange(-span, span + 1)


def _at_leads(values: Floats, leads: Indices) -> Floats:
    """Look up leads along the last axis, whose middle is a lead of 0 and whose ends stand for any larger lead."""
    found: Floats = values.take(leads + values.shape[-1] // 2, axis=-1, mode="clip")
    return found


class _Diagonal(NamedTuple):
    """Some states of one diagonal, in an order that puts each one's partner at the same place from the other end."""

    states: Indices
    after_reply: Indices
    """By score and state: the opening that follows, if this state is a reply."""
    after_doubled_reply: Indices
    """The same, for a reply to a shut box that doubles it."""
    after_opening: Floats
    """By offer, figure, score and state: what the reply that follows is worth. It is known unless `is_scoreless`."""
    is_scoreless: Flags
    """By score and state: whether the opening adds nothing, so that the reply is the partner's on this diagonal."""

    def only(self, kept: Indices) -> "_Diagonal":
        return _Diagonal(*(part.take(kept, axis=-1) for part in self))  # type: ignore[arg-type]


class LimitTable:
    """What the totals are worth at the start of a round, wherever neither player has more than `most_room`."""

    def __init__(self, turns: Turns, head_starts: tuple[int, int], most_room: int) -> None:
        self._turns, self._most_room = turns, most_room
        # A *side* is a player as far as the solver can tell them apart, which is by their head start.
        self._sides = sorted(set(head_starts))
        self._points = np.stack([turns.points(head_start) for head_start in self._sides], axis=1)
        self._doubled = np.stack([turns.points(head_start, is_other_shut=True) for head_start in self._sides], axis=1)
        self._ahead = turns.rules.contest.rank(1)
        """What one more point of room adds to a player's lead."""
        self._state_count = len(self._sides) * (most_room + 1) ** 2
        # In the last turn, any other gap between the rooms is as good as the next one of these below it.
        self._last_gaps = np.array(sorted({*self._points.flat, *(self._points + 1).flat}))

        self._openings, replies = self._new_tables(figures=1)
        slopes = np.zeros(self._state_count)
        for diagonal in self._diagonals(self._openings, replies):
            self._settle(diagonal, replies, slopes)

    def opening(self, head_start: int, own: Indices, other: Indices) -> Floats:
        """The figures of the player who is about to open a round with these rooms, along a new first axis.

        Where either has no room left, they are the result.
        """
        states = self._state(self._sides.index(head_start), np.maximum(own, 0), np.maximum(other, 0))
        goes_on = (own > 0) & (other > 0)
        return np.where(
            goes_on, self._openings[:, states], final_values(self._ahead * (own - other), len(self._openings))
        )

    def add_ties(self) -> None:
        """Work out the chance of a tie as well. Best play is known by now, so one pass of each diagonal is enough."""
        if len(self._openings) > 1:
            return
        openings, replies = self._new_tables(figures=3)
        openings[SHARE] = self._openings[SHARE]
        for diagonal in self._diagonals(openings, replies):
            states = diagonal.states
            openings[_NOBODY_SCORES, states] = 1
            _, otherwise, nobody_scores = self._play_round(diagonal, openings, replies)
            ties = _solve_pairs(otherwise, nobody_scores)
            openings[TIE, states] = ties
            replies[:, TIE, states] += replies[:, _NOBODY_SCORES, states] * ties
            openings[_NOBODY_SCORES, states] = replies[:, _NOBODY_SCORES, states] = 0
        self._openings = openings[:_NOBODY_SCORES]

    def _state(self, side: Indices | int, own: Indices, other: Indices | int) -> Indices:
        states: Indices = (side * (self._most_room + 1) + own) * (self._most_room + 1) + np.asarray(other)
        return states

    def _new_tables(self, figures: int) -> tuple[Floats, Floats]:
        """Empty tables of openings and of replies. The replies that end the match are filled in, after the others."""
        report_progress(0)
        last_replies = [self._last_replies(points, figures) for points in self._points.T]
        replies = np.zeros((self._turns.offers, figures, self._state_count))
        openings = np.zeros((figures, len(self._sides), self._most_room + 1, self._most_room + 1))
        # Where one player has no room, the match is over.
        openings[SHARE, :, 0, 1:], openings[SHARE, :, 1:, 0] = self._ahead < 0, self._ahead > 0
        return openings.reshape(figures, -1), np.concatenate([replies, *last_replies], axis=-1)

    def _last_replies(self, points: Indices, figures: int) -> Floats:
        def reply(gaps: Indices) -> Floats:
            return self._turns.reply(final_values(self._ahead * (gaps - points[:, None]), figures))

        return self._turns.in_batches(reply, self._last_gaps)

    def _diagonals(self, openings: Floats, replies: Floats) -> Iterator[_Diagonal]:
        """Each diagonal, once the caller has filled in the tables for the ones before it."""
        sides, most, done = len(self._sides), self._most_room, 0
        for both_rooms in range(2, 2 * most + 1):
            rooms = np.arange(max(1, both_rooms - most), min(most, both_rooms - 1) + 1)
            side, own = np.arange(sides).repeat(len(rooms)), np.tile(rooms, sides)
            diagonal = self._diagonal(side, own, openings, replies)
            yield diagonal
            if self._turns.doubles_other:
                # The replies that later states can still share: those whose shut box would put the other out.
                after_reply = np.vstack([self._state(side, own, 0), diagonal.after_reply[1:]])
                replies[:, :, diagonal.states] = self._turns.reply(openings.take(after_reply, axis=-1))
            done += len(rooms)
            report_progress(done / most**2)

    def _diagonal(self, side: Indices, own: Indices, openings: Floats, replies: Floats) -> _Diagonal:
        other_side, other = side[::-1], own[::-1]
        left, left_if_doubled = own - self._points[:, side], np.maximum(own - self._doubled[:, side], 0)
        last_gap = self._last_gaps.searchsorted(other - left, side="right") - 1
        last_reply = self._state_count + other_side * len(self._last_gaps) + last_gap
        after_opening = replies.take(np.where(left > 0, self._state(other_side, other, left), last_reply), axis=-1)

        # Where doubling would change the opener's room and not use it up, the opening has a reply of its own.
        score, at = np.nonzero((left_if_doubled > 0) & (left_if_doubled < left))
        if len(at):
            others_left = np.maximum(other - self._points[:, other_side], 0).take(at, axis=1)
            after_reply = self._state(other_side[at], others_left, left[score, at])
            after_reply[0] = self._state(other_side[at], other[at], left_if_doubled[score, at])
            after_opening[:, :, score, at] = self._turns.reply(openings.take(after_reply, axis=-1))
        return _Diagonal(
            states=self._state(side, own, other),
            after_reply=self._state(side, np.maximum(left, 0), other),
            after_doubled_reply=self._state(side, left_if_doubled, other),
            after_opening=after_opening,
            is_scoreless=left == own,
        )

    def _play_round(self, diagonal: _Diagonal, openings: Floats, replies: Floats) -> Floats:
        """One pass: store the replies that follow from `openings`, and return the openings that follow from those."""
        turns, states = self._turns, diagonal.states
        if not turns.doubles_other or diagonal.is_scoreless[1:].any():
            replies[:, :, states] = turns.reply(openings.take(diagonal.after_reply, axis=-1))
        payoffs = np.where(diagonal.is_scoreless, replies[:, :, None, states[::-1]], diagonal.after_opening)
        if turns.doubles_other:
            payoffs[:, :, 0] = turns.reply(openings.take(diagonal.after_doubled_reply, axis=-1))[..., ::-1]
        return turns.opening(payoffs)

    def _settle(self, diagonal: _Diagonal, replies: Floats, slopes: Floats) -> None:
        """Find the shares of one diagonal. `slopes` has how much each share changes with its partner's."""
        shares, states = self._openings[SHARE], diagonal.states
        shares[states] = self._first_guess(shares, states)
        slopes[states] = self._first_guess(slopes, states).clip(-0.5, 0)
        earlier: tuple[Floats, Floats] | None = None
        passes = 0
        while len(diagonal.states):
            states, passes = diagonal.states, passes + 1
            guess = shares[states]
            result = self._play_round(diagonal, self._openings, replies)[SHARE]
            if passes > _MOST_SECANT_PASSES:
                slopes[states] = 0
            elif earlier:
                slopes[states] = _secant((guess - earlier[0])[::-1], result - earlier[1], slopes[states])
            error = result - guess
            is_off = np.abs(error) > _SETTLED
            is_off = is_off | is_off[::-1]
            shares[states] = np.where(is_off, guess + _solve_pairs(error, slopes[states]), result).clip(0, 1)
            unsettled = np.flatnonzero(is_off)
            diagonal, earlier = diagonal.only(unsettled), (guess[unsettled], result[unsettled])

    def _first_guess(self, solved: Floats, states: Indices) -> Floats:
        """Carry on in a straight line from the states with one less room for either player, and for both."""
        less_own, less_other = self._most_room + 1, 1
        return solved[states - less_own] + solved[states - less_other] - solved[states - less_own - less_other]


def _secant(run: Floats, rise: Floats, otherwise: Floats) -> Floats:
    """Slopes, where the run is long enough to measure one. No share rises with its partner's, or falls as fast."""
    slopes: Floats = np.divide(rise, run, out=otherwise, where=np.abs(run) > 100 * _SETTLED)
    return slopes.clip(-0.999, 0)


def _solve_pairs(constants: Floats, slopes: Floats) -> Floats:
    """Solve `x = constant + slope * partner's x` for every state."""
    return (constants + slopes * constants[::-1]) / (1 - slopes * slopes[::-1])
