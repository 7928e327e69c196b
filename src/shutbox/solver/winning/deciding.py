"""The `WinSolver` of a round of whole turns after which the lowest total wins, for two to eight players.

That holds in a knockout too: whoever goes out has a higher total than anyone who stays.

**State.** All that matters of the earlier turns is the *lead*: the lowest total so far, and how many share it.

**Value.** A vector of shares: one for the player on turn, one for each who comes later, the chance of a tie, and last
the share of each present leader.

**Recurrence.** A turn ends ahead of the lead, level with it or behind it, which gives the next *place* in the playing
order its lead. That place's vector is thus the payoff, and the turn is solved for the player's own entry. After the
last place the leaders split the win.

**Order.** First to last, note the leads that each place can meet. Then solve them, last to first, by the
method of `leaders.py`.

**Size.** The box's possible scores × N(N − 1)/2 × the legal moves of all boards, with N players still in.
"""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from shutbox.engine.game import Game
from shutbox.engine.names import MOST_PLAYERS
from shutbox.engine.rules import Rules
from shutbox.solver.checkpoints import checkpoint, report_progress
from shutbox.solver.graph import Floats
from shutbox.solver.policies import BoardValues, best_policy, best_values, follow
from shutbox.solver.turn import solved_turn
from shutbox.solver.winning.chances import ANY_FORMAT, Obstacle
from shutbox.solver.winning.leaders import Bands, LeaderSweep, Targets

OPTIONS = ANY_FORMAT

OWN, TIE, LEADER = 0, -2, -1
"""Where things stand in a vector of shares."""

MOST_WORK = 10**9
"""States times legal moves. The limit is a size and never a time, so every machine gives the same answers."""

_PLACES_KEPT = 2 * MOST_PLAYERS**2
"""Enough for every order of play that a roll-off can give, and as many again for when somebody leaves."""


class Entrant(NamedTuple):
    """A player who has yet to finish the round."""

    total: int
    head_start: int

    @classmethod
    def of(cls, game: Game, seat: int) -> "Entrant":
        """Where the highest total wins, the total is negated, so that here too a box's score adds to it."""
        contest = game.rules.contest
        return cls(contest.rank(game.totals[seat] + contest.points(0)), game.head_starts[seat])

    def total_after(self, score: int) -> int:
        """Their total once they have ended on a box with this score."""
        return self.total + max(score - self.head_start, 0)


class Lead(NamedTuple):
    """The lowest total of those who have finished the round."""

    total: int
    leaders: int
    """How many share it."""


class BestPlay(NamedTuple):
    """How the player on turn plays to win, and what comes of it."""

    values: BoardValues
    """That player's own share of the win."""
    shares: Floats
    """The vector of shares from each board."""


class Place:
    """One player's turn, with those of `following` still to come. It keeps every lead that it has solved.

    Without `with_ties` the chance of a tie is not a number, which makes the last place far quicker.
    """

    def __init__(self, bands: Bands, entrant: Entrant, following: "Place | None", *, with_ties: bool) -> None:
        turn = self._turn = bands.turn
        self._bands, self._following, self._with_ties = bands, following, with_ties
        self._totals = [entrant.total_after(score) for score in turn.scores]
        """The player's total after each score, by its rank."""
        self._shutting_wins = turn.rules.shutting_wins
        self._solved: dict[Lead, Floats] = {}

    def play(self, lead: Lead | None) -> BestPlay:
        """Best play against this lead. Whatever it needs of the later places is solved first."""
        work: list[tuple[Place, list[Lead]]] = []
        place, leads = self, [lead] if lead else []
        while place._following:
            leads = [after for after in place._leads_after(leads) if after not in place._following._solved]
            if not leads:
                break
            place = place._following
            work.append((place, leads))

        done, total = 0, sum(len(leads) for _, leads in work)
        for place, leads in reversed(work):
            for solved in place._solve(leads):
                done += solved
                report_progress(done / total)
        return self._play(lead)

    def _leads_after(self, leads: Sequence[Lead]) -> list[Lead]:
        """The leads that this player can leave, having met any of these or none."""
        joined = [self._joined(lead) for lead in leads]
        return list(dict.fromkeys([*(Lead(total, 1) for total in self._totals), *leads, *joined]))

    def _joined(self, lead: Lead) -> Lead:
        """The lead after this player has drawn level. It is unchanged if no score does that."""
        ahead_below, level_below = self._ranks_against(lead)
        return Lead(lead.total, lead.leaders + (level_below > ahead_below))

    def _ranks_against(self, lead: Lead) -> tuple[int, int]:
        """The rank of the lowest score that does not take the lead, and of the lowest that does not share it."""
        checkpoint()
        always_ahead = int(self._shutting_wins)
        return bisect_left(self._totals, lead.total, always_ahead), bisect_right(self._totals, lead.total, always_ahead)

    def _after(self, leads: Iterable[Lead], *, joins: bool, beats: bool) -> Floats:
        """The shares once this player has finished and left each of these leads.

        `joins` says that this player is one of the leaders, and `beats` that the earlier leaders are not.
        """
        checkpoint()
        if self._following:
            later = np.array([self._following._solved[lead] for lead in leads])
        else:
            later = np.array([(lead.leaders > 1, 1 / lead.leaders) for lead in leads])
        vectors = np.column_stack([later[:, LEADER] * joins, later])
        if beats:
            vectors[:, LEADER] = 0
        return vectors

    def _play(self, lead: Lead | None) -> BestPlay:
        by_rank = self._after((Lead(total, 1) for total in self._totals), joins=True, beats=True)
        if self._shutting_wins:
            by_rank[0] = 0
            by_rank[0, OWN] = 1
        if lead:
            ahead_below, level_below = self._ranks_against(lead)
            by_rank[ahead_below:level_below] = self._after([self._joined(lead)], joins=True, beats=False)
            by_rank[level_below:] = self._after([lead], joins=False, beats=False)

        graph = self._turn.graph
        endings = by_rank[self._turn.ranks]
        own = best_values(graph, endings[:, OWN].copy())
        policy = best_policy(graph, own, self._turn.tie_break)
        return BestPlay(own, follow(graph, policy, endings))

    def _solve(self, leads: list[Lead]) -> Iterator[int]:
        """Keep the shares as this turn begins, for each of these leads, and yield how many each step has solved.

        Once a board is ahead of the leaders they no longer matter, and play goes on as `unopposed`.
        """
        unopposed = self._play(None)
        ahead_below, level_below = np.array([self._ranks_against(lead) for lead in leads]).T
        for chunk, groups in self._bands.chunks(ahead_below):
            in_chunk = [leads[column] for column in chunk.tolist()]
            if_level = self._after(map(self._joined, in_chunk), joins=True, beats=False)
            targets = Targets(ahead_below[chunk], level_below[chunk], if_level[:, OWN])
            sweep = LeaderSweep(self._turn, groups, targets, unopposed.values.rows)
            if self._following or self._with_ties:
                if_behind = self._after(in_chunk, joins=False, beats=False)
                vectors = sweep.all_shares(unopposed.shares, if_level, if_behind)
            else:  # Whatever the last player does not win, the leaders share.
                own = sweep.own_shares()
                each_leader = np.maximum(1 - own, 0) / [lead.leaders for lead in in_chunk]
                vectors = np.column_stack([own, np.full(len(chunk), np.nan), each_leader])
            self._solved.update(zip(in_chunk, vectors, strict=True))
            yield len(chunk)


def covers(game: Game) -> bool:
    """Whether the game is sure to end with this round."""
    return game.is_deciding_round


def obstacle(game: Game) -> Obstacle | None:
    """The only possible obstacle is size. A player can meet a lead for each score of each earlier player."""
    players = len(game.seats_in)
    work = _scores_times_moves(game.rules) * players * (players - 1) // 2
    return Obstacle.TOO_LARGE if work > MOST_WORK else None


def shares(game: Game) -> tuple[float, ...]:
    vector = _play_in(game).shares[solved_turn(game.rules).index(game.board)].tolist()
    by_seat = dict(zip([game.seat, *game.seats_to_come], vector[:TIE], strict=True))
    by_seat |= dict.fromkeys(game.leaders, vector[LEADER])
    return tuple(by_seat.get(seat, 0.0) for seat in range(len(game.players)))


def values(game: Game) -> BoardValues:
    return _play_in(game).values


def tie_chance(game: Game) -> float:
    return float(_play_in(game).shares[solved_turn(game.rules).index(game.board), TIE])


def _play_in(game: Game) -> BestPlay:
    to_play = [game.seat, *game.seats_to_come]
    entrants = tuple(Entrant.of(game, seat) for seat in to_play)
    leaders = game.leaders
    lead = Lead(game.rules.contest.rank(game.totals[leaders[0]]), len(leaders)) if leaders else None
    return _best_play(game.rules, entrants, lead, with_ties=len(game.seats_in) == 2)


@lru_cache(maxsize=1)
def _best_play(rules: Rules, entrants: tuple[Entrant, ...], lead: Lead | None, *, with_ties: bool) -> BestPlay:
    return _place(_bands_of(rules), entrants, with_ties).play(lead)


@lru_cache(maxsize=_PLACES_KEPT)
def _place(bands: Bands, entrants: tuple[Entrant, ...], with_ties: bool) -> Place:
    """The turn of the first of these. A place depends only on who is still to play, so it is solved once."""
    following = _place(bands, entrants[1:], with_ties) if entrants[1:] else None
    return Place(bands, entrants[0], following, with_ties=with_ties)


@lru_cache(maxsize=1)
def _bands_of(rules: Rules) -> Bands:
    _place.cache_clear()  # Places under other rules would keep their graphs in memory.
    return Bands(solved_turn(rules))


@lru_cache(maxsize=1)
def _scores_times_moves(rules: Rules) -> int:
    turn = solved_turn(rules)
    legal_moves = int(np.count_nonzero(turn.graph.targets < len(turn.graph.boards)))
    return len(turn.scores) * legal_moves
