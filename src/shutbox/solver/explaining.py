"""Finding the reason why one choice is better than another.

A board is worth its payoff if the next roll is dead, plus the chance that it is not, times what playing on then gains.
So the gap between two choices splits exactly into three parts, and the largest part is the reason. The next roll
is the easiest to see and to learn from, so it need not outweigh the boards that come later.

    gap = Δstuck + Δsurvival × mean gain + mean survival × Δgain

Four simpler reasons are tried first: the choices are equal, or the better one shuts the box, already beats the rival's
score, or is the only one that can still reach the goal.

In a race a dead roll costs only time, so there the reason is the risk of a stuck box, the next roll or the later ones.
"""

from typing import NamedTuple

from shutbox.engine.actions import Shut, Take
from shutbox.engine.dice import EVERY_ROLL, Faces, dice_allowed, ways_in_36
from shutbox.engine.moves import legal_moves
from shutbox.engine.results import Goal
from shutbox.engine.rules import Rules
from shutbox.engine.scoring import score
from shutbox.engine.tiles import Tiles
from shutbox.solver.choices import Choice
from shutbox.solver.policies import BoardValues
from shutbox.solver.reason import Prospect, Reason, ReasonGoal, ReasonKind
from shutbox.solver.ties import as_good_as, best_of
from shutbox.solver.turn import solved_turn

_NEXT_ROLLS_LEAST_PART = 0.25
"""With this much of the whole gap, the next roll is named rather than the later boards."""


class _Parts(NamedTuple):
    """What a choice is worth, taken apart. More is better, so scores are negated."""

    worth: float
    if_stuck: float
    survival: float

    @property
    def gain(self) -> float:
        """How much better off a player is after a roll that has a move than after a dead one."""
        return (self.worth - self.if_stuck) / self.survival if self.survival else 0.0


class Explainer:
    """Compares choices for one goal. Winning depends on the others, so its boards' `values` must be given."""

    def __init__(
        self, rules: Rules, goal: ReasonGoal, beat: int | None = None, values: BoardValues | None = None
    ) -> None:
        self._turn, self._goal, self._beat = solved_turn(rules), goal, beat
        self._values = values or (self._turn.alone if goal is ReasonGoal.SCORE else self._turn.for_goal(goal, beat))

    def reason(self, board: Tiles, first: Choice, second: Choice) -> Reason:
        """Why the better of two choices on this board is better. Of two equals, the first leads."""
        better, other = self._prospect(board, first), self._prospect(board, second)
        if not as_good_as(self._parts(better).worth, self._parts(other).worth):
            better, other = other, better
        return Reason(self._kind(better, other), self._goal, better, other, self._turn.rules, self._beat)

    def _kind(self, better: Prospect, other: Prospect) -> ReasonKind:
        ahead, behind = self._parts(better), self._parts(other)
        if as_good_as(behind.worth, ahead.worth):
            return ReasonKind.EQUAL
        if not better.kept:
            return ReasonKind.SHUTS_BOX
        if self._beat is not None and better.stuck_score < self._beat:
            return ReasonKind.ALREADY_BEATS
        if behind.worth == 0:
            return ReasonKind.ONLY_CHANCE
        if self._turn.rules.race:
            if self._goal is ReasonGoal.SHUT:
                return ReasonKind.STUCK_LESS
            if not ahead.survival:  # It leaves a stuck box, which can win only by its score.
                return ReasonKind.SMALLER_SCORE if self._goal is ReasonGoal.WIN else ReasonKind.STUCK_NOW
            return ReasonKind.NEXT_ROLL if ahead.survival > behind.survival else ReasonKind.LATER

        # A part is a candidate only if what its sentence says is so.
        parts = {}
        if ahead.survival > behind.survival:
            parts[ReasonKind.NEXT_ROLL] = (ahead.survival - behind.survival) * (ahead.gain + behind.gain) / 2
        if better.stuck_score < other.stuck_score:
            parts[ReasonKind.SMALLER_SCORE] = ahead.if_stuck - behind.if_stuck
        leaves_better_boards = not as_good_as(behind.if_stuck + behind.gain, ahead.if_stuck + ahead.gain)
        gap = ahead.worth - behind.worth
        is_next_roll_enough = parts.get(ReasonKind.NEXT_ROLL, 0) >= _NEXT_ROLLS_LEAST_PART * gap
        if not parts or (leaves_better_boards and ahead.survival and behind.survival and not is_next_roll_enough):
            lasts_longer = not as_good_as(other.two_roll_survival, better.two_roll_survival)
            kind = ReasonKind.SECOND_ROLL if lasts_longer else ReasonKind.LATER
            parts[kind] = (ahead.gain - behind.gain) * (ahead.survival + behind.survival) / 2
        return best_of(list(parts), parts.__getitem__)[0]

    def _parts(self, prospect: Prospect) -> _Parts:
        worth = -prospect.worth if self._goal is ReasonGoal.SCORE else prospect.worth
        ending = len(self._turn.graph.boards) + self._turn.index(prospect.kept)
        return _Parts(worth, float(self._values.rows[ending]), prospect.survival_in_36 / 36)

    def _prospect(self, board: Tiles, choice: Choice) -> Prospect:
        rules = self._turn.rules
        kept = board ^ choice.mask if isinstance(choice, Shut) else board
        if not kept:
            return Prospect(choice, 0, 0, abs(self._worth(0)), 0, frozenset(), frozenset(), 1.0)
        rolls: dict[Faces, float]
        if isinstance(choice, Take):
            dice, rolls = 2, {tuple(sorted(choice.faces, reverse=True)): 1.0}
        else:
            dice = choice if isinstance(choice, int) else self._best_dice(kept)
            rolls = {faces: ways_in_36(faces) / 36 for faces in EVERY_ROLL if len(faces) == dice}
        moves = {faces: found for faces in rolls if (found := legal_moves(rules, kept, faces))}
        next_boards = {faces: self._best_board(kept, found) for faces, found in moves.items()}
        if isinstance(choice, Take):
            (worth,) = map(self._worth, next_boards.values())
            if rules.race and self._goal is ReasonGoal.SCORE:  # Passed dice count as a roll.
                worth -= 1
        elif isinstance(choice, Shut):  # Not what the next roll is worth: the dice may move on first.
            worth = self._worth(kept)
        else:
            worth = float(self._values.by_dice[self._turn.index(kept), dice - 1])
        return Prospect(
            choice,
            kept,
            stuck_score=score(rules, kept),
            worth=abs(worth),
            dice=dice,
            survivors=frozenset(moves),
            finishers=frozenset(faces for faces, found in moves.items() if kept in found),
            two_roll_survival=sum(rolls[faces] * self._survival(left) for faces, left in next_boards.items()),
        )

    def _worth(self, board: Tiles) -> float:
        return float(self._values.rows[self._turn.index(board)])

    def _best_board(self, board: Tiles, moves: tuple[Tiles, ...]) -> Tiles:
        """What the best of these moves leaves; among equals, the highest."""
        left = [board ^ move for move in moves]
        return (self._turn.best_boards(left) if self._goal is ReasonGoal.SCORE else best_of(left, self._worth))[0]

    def _best_dice(self, board: Tiles) -> int:
        """The best number of dice for the goal; where that does not settle it, for the box alone; and then two."""
        allowed, row = dice_allowed(self._turn.rules, board), self._turn.index(board)
        best = best_of(allowed, lambda dice: self._values.by_dice[row, dice - 1])
        is_settled = len(best) == 1 and self._goal is not ReasonGoal.SCORE
        return best[0] if is_settled else self._turn.best_dice(board, Goal.SCORE)

    def _survival(self, board: Tiles) -> float:
        """The chance that the next roll has a move. The graph has it sooner than 21 lists of moves would."""
        if not board:
            return 1.0
        graph = self._turn.graph
        return float(graph.has_move[self._turn.index(board)] @ graph.ways[:, self._best_dice(board) - 1]) / 36


def reason_for(rules: Rules, board: Tiles, better: Tiles, other: Tiles, goal: str, beat: int | None = None) -> Reason:
    """Why one move on this board is better than another, for the goal `score`, `shut` or `beat`."""
    moves = Shut.of_mask(better), Shut.of_mask(other)
    return Explainer(rules, ReasonGoal(goal), beat).reason(board, *moves)
