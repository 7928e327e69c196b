"""Questions for the solver. Each imports it only when asked, so the table can do even that off its own thread."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from shutbox.engine.actions import Shut
from shutbox.engine.game import Game
from shutbox.engine.record import Record, Step
from shutbox.engine.rules import Rules
from shutbox.engine.tiles import Tiles
from shutbox.session import seeded_dice
from shutbox.session.seats import policy_of, speaks_of_strategy

if TYPE_CHECKING:
    from shutbox.analysis.advice import Advice
    from shutbox.analysis.comparison import Duel, TurnFigures
    from shutbox.analysis.contests.chances import Chances
    from shutbox.analysis.fairness import Fairness
    from shutbox.analysis.puzzle import Puzzle
    from shutbox.analysis.rating import RatedChoice
    from shutbox.analysis.reason import Reason
    from shutbox.analysis.review import Review
    from shutbox.analysis.same_dice import SameDice
    from shutbox.analysis.samples import MoreBoxes, Sample, Theory


def advice_on(game: Game, *, explained: bool = True) -> Advice:
    """What each choice in this position is worth and, if `explained`, why the best is best."""
    from shutbox.analysis.advice import advise, with_reason

    return with_reason(game, advise(game)) if explained else advise(game)


def chances_in(game: Game) -> Chances | None:
    """Everyone's exact chance to win in any position. None for one player, and where no chance is known."""
    from shutbox.analysis.contests import positions

    return positions.chances_in(game)


def reason_in(game: Game, first: RatedChoice, second: RatedChoice) -> Reason:
    """Why one of two choices from the advice on this position is the better."""
    from shutbox.analysis.advice import reason_between

    return reason_between(game, first, second)


def reason_for(rules: Rules, board: Tiles, better: Tiles, other: Tiles, goal: str, beat: int | None = None) -> Reason:
    """Why one move on this board is better than another, for the goal `score`, `shut` or `beat`."""
    from shutbox.analysis.explaining import explainer
    from shutbox.analysis.reason import ReasonGoal
    from shutbox.analysis.turn import solved_turn

    moves = Shut.of_mask(better), Shut.of_mask(other)
    return explainer(solved_turn(rules), ReasonGoal(goal), beat).reason(board, *moves)


def par_for(rules: Rules) -> float:
    """The average score of best play."""
    from shutbox.analysis.turn import solved_turn

    return solved_turn(rules).expected_score(rules.fresh_board)


def figures_for(rules: Rules) -> TurnFigures:
    """The figures of one player's turn under these rules."""
    from shutbox.analysis.comparison import turn_figures

    return turn_figures(rules)


def duel_for(rules: Rules) -> Duel:
    """The figures of a game between two players who both play to win."""
    from shutbox.analysis.comparison import duel

    return duel(rules)


def theory_for(rules: Rules, level: str) -> Theory:
    """The exact figures of a box that is played by this level of computer player."""
    from shutbox.analysis.simulation import theory_of

    return theory_of(rules, level)


def experiment_stages(request: MoreBoxes) -> list[Sample]:
    """An experiment played on with real rolls, as it stood at a few stages. The last is the whole."""
    from shutbox.analysis.simulation import stages_of

    return stages_of(request)


def fair_head_start(rules: Rules) -> Fairness:
    """The head start that gives a beginner an even chance. Raises `ShutboxError` if none is possible or none helps."""
    from shutbox.analysis.fairness import fairest

    return fairest(rules)


def puzzle_set(rules: Rules, seed: int, count: int) -> list[Puzzle]:
    """The seed's puzzles, easiest first. There are fewer than `count` only if the rules have no more."""
    from shutbox.analysis import puzzle_maker

    return puzzle_maker.puzzle_set(rules, seed, count)


def next_puzzle(rules: Rules, seed: int, level: int, taken: Sequence[Puzzle]) -> Puzzle | None:
    """A puzzle to follow those `taken`, at this level or the nearest that has one. None if the rules have no more."""
    from shutbox.analysis import puzzle_maker

    return puzzle_maker.next_puzzle(rules, seed, level, taken)


def why_no_puzzles(rules: Rules) -> str | None:
    """Why these rules make no puzzles, and which to try instead; None if they do."""
    from shutbox.analysis import puzzle_maker

    return puzzle_maker.why_no_puzzles(rules)


def mistakes_in(record: Record, seats: Sequence[int]) -> list[Puzzle]:
    """A puzzle for each move of these seats that was a mistake."""
    from shutbox.analysis import mistakes

    return list(mistakes.mistakes_in(record, seats))


def review_of(record: Record, steps: Sequence[Step], *, to_win: bool = True) -> Review:
    """Each choice of a game graded, and each player's luck and skill."""
    from shutbox.analysis.review import review

    return review(record, steps, to_win=to_win)


def explained_review_of(record: Record, steps: Sequence[Step]) -> Review:
    """The review with reasons, everyone's chance to win, and best play on the same dice."""
    from shutbox.analysis.review import review, with_chances

    whole = with_chances(record, steps, review(record, steps, with_reasons=True))
    return whole._replace(same_dice=same_dice(record, steps))


def review_to_read(record: Record, steps: Sequence[Step]) -> Review:
    """The explained review, less what it says of practising children. Where everyone practises, nobody is judged."""
    from shutbox.analysis.review import without_verdicts_on

    whole = explained_review_of(record, steps)
    is_anyone_judged = speaks_of_strategy(record)
    policies = enumerate(map(policy_of, record.players))
    seats = [seat for seat, policy in policies if not (is_anyone_judged and policy.sees_strategy)]
    return without_verdicts_on(seats, record, steps, whole) if seats else whole


def same_dice(record: Record, steps: Sequence[Step]) -> tuple[SameDice, ...] | None:
    """Best play on the dice of each box. None unless one player finished the game, with dice from its seed."""
    is_over = bool(steps and steps[-1].after.outcome) and not record.awaits_call
    if len(record.players) > 1 or not is_over or not seeded_dice.were_rolled(record, steps):
        return None
    from shutbox.analysis.same_dice import best_play_on

    return best_play_on(steps, partial(seeded_dice.roll, record.seed))
