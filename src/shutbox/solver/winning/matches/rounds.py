"""A match of a number of rounds, as each round begins.

The state is the round, who opens it, and their *lead*: the other's total less their own. The last round comes first:

    reply(round, lead)   = the best turn, where a score pays opening(round + 1, lead - score)
    opening(round, lead) = the best turn, where a score pays 1 - reply(round, score - lead)

After the last round, the sign of the lead is the result. A lead too large to lose is as good as any larger one, and
one too large to have been built up is left out.
"""

import numpy as np

from shutbox.solver.checkpoints import report_progress
from shutbox.solver.graph import Floats, Indices
from shutbox.solver.winning.matches.turns import Turns, final_values


class RoundsTable:
    """What every lead is worth at the start of each round from `first_round` on.

    With `any_lead`, that includes those which play from totals of 0 cannot reach.
    """

    def __init__(
        self, turns: Turns, head_starts: tuple[int, int], first_round: int, *, any_lead: bool, figures: int
    ) -> None:
        assert turns.rules.rounds
        self._turns, self._rounds, self._any_lead = turns, turns.rules.rounds, any_lead
        self._worst = turns.worst_score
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

        def reply(leads: Indices) -> Floats:
            return turns.reply(_at_leads(self._openings[number + 1, other], leads - turns.net_scores(other)[:, None]))

        replies = turns.in_batches(reply, _leads_within(min(span, self._span(number + 1)) + self._worst))

        def opening(leads: Indices) -> Floats:
            return turns.opening(_at_leads(replies, turns.net_scores(own)[:, None] - leads))

        return turns.in_batches(opening, _leads_within(span))


def _leads_within(span: int) -> Indices:
    return np.arange(-span, span + 1)


def _at_leads(values: Floats, leads: Indices) -> Floats:
    """Look up leads along the last axis, whose middle is a lead of 0 and whose ends stand for any larger lead."""
    found: Floats = values.take(leads + values.shape[-1] // 2, axis=-1, mode="clip")
    return found
