"""Head starts from everyone's own play. This needs NumPy, so the front ends import it lazily.

A person's *randomness* is the points that they lost, as a share of what random play would have lost on the same
choices: 0 for best play, and 1 for random play or worse.
"""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import islice

from shutbox.engine.english import listed
from shutbox.engine.errors import ShutboxError
from shutbox.engine.head_starts import check_rules_allow_head_start, most_head_start
from shutbox.engine.names import name_key
from shutbox.engine.record import Step, boxes_of
from shutbox.engine.rules import Rules
from shutbox.engine.scoring import score
from shutbox.play.plan import FairStart, Plan
from shutbox.review.grading import lost_beside_random_play
from shutbox.solver.evaluation import average_counted_scores
from shutbox.solver.turn import par_for
from shutbox.storage import people
from shutbox.storage.connection import Connection
from shutbox.storage.database import Database
from shutbox.storage.games import GameStore

LATEST_BOXES = 20
FEWEST_BOXES = 3
"""With fewer boxes that had a choice, a person's play says too little about them."""
_LEAST_SHARE_OF_A_BOX = 1 / 20
"""A smaller head start would be noise, and is not given."""

Box = Sequence[Step]
"""The steps of one finished turn."""


def head_starts(database: Database, plan: Plan, answers: Mapping[int, bool], only: Sequence[int] = ()) -> FairStart:
    """The head starts for this game. It may take a while, and is safe to call on another thread.

    `answers` says, by seat, who has just been asked whether they are a beginner. If `only` has seats, no other seat
    gets a head start.
    """
    try:
        check_rules_allow_head_start(plan.rules)
    except ShutboxError as error:
        return FairStart({}, f"No head start this game. {error}")
    seats = [seat for seat, player in enumerate(plan.players) if not (player.bot or player.head_start)]
    store, known = GameStore(database), database.try_read(people.everyone) or []
    boxes = database.try_read(lambda db: {seat: _latest_boxes(db, store, plan.players[seat].name) for seat in seats})
    measured = randomness_of(boxes or {})
    stored = {name_key(person.name): person.is_beginner for person in known if plan.asks_about_beginners}
    is_beginner = {
        seat: answers.get(seat, stored.get(name_key(plan.players[seat].name))) for seat in seats if seat not in measured
    }
    to_ask = [seat for seat, answer in is_beginner.items() if answer is None and plan.asks_about_beginners]
    fair = even_out(plan, measured, {seat for seat, answer in is_beginner.items() if answer is not False}, only)
    return fair._replace(seats_to_ask=tuple(to_ask))


def randomness_of(boxes: Mapping[int, Sequence[Box]]) -> dict[int, float]:
    """The randomness of each seat that has enough boxes to tell."""
    by_rules: dict[Rules, list[tuple[int, Box]]] = defaultdict(list)  # The solver keeps one rule set at a time.
    for seat, own_boxes in boxes.items():
        for box in own_boxes:
            by_rules[box[0].before.rules].append((seat, box))

    losses: dict[int, list[tuple[float, float]]] = defaultdict(list)
    for rules, played in by_rules.items():
        par = par_for(rules) or 1  # Counted in points, one box scored by digits would outweigh all the others.
        for seat, box in played:
            lost, lost_at_random = lost_beside_random_play(box)
            if lost_at_random:
                losses[seat].append((lost / par, lost_at_random / par))
    return {
        seat: min(sum(lost for lost, _ in pairs) / sum(at_random for _, at_random in pairs), 1)
        for seat, pairs in losses.items()
        if len(pairs) >= FEWEST_BOXES
    }


def even_out(plan: Plan, measured: Mapping[int, float], beginners: set[int], only: Sequence[int] = ()) -> FairStart:
    """Bring each average counted score nearest to the strongest player's. A head start set by hand is left alone.

    A person who is neither measured nor a beginner counts as best play.
    """
    most, averages = most_head_start(plan.rules), {}
    for seat, player in enumerate(plan.players):
        if not player.head_start:
            randomness = measured.get(seat, float(seat in beginners or player.bot == "random"))
            averages[seat] = average_counted_scores(plan.rules, randomness, is_greedy=player.bot == "greedy")
    strongest = min(averages, key=lambda seat: averages[seat][0])

    given, least = {}, _LEAST_SHARE_OF_A_BOX * score(plan.rules, plan.rules.fresh_board)
    for seat in only or averages:
        gaps = [abs(averages[seat][points] - averages[strongest][0]) for points in range(most + 1)]
        if (points := gaps.index(min(gaps))) >= least:
            given[seat] = points
    if given:
        why = "from recent play" if given.keys() <= measured.keys() else "to make it fair"
        if given.keys() <= beginners:
            why = "as a beginner" if len(given) == 1 else "as beginners"
        return FairStart(given, f"{_who_gets_what(plan, given)} {why}.")
    if only:
        return FairStart({}, f"No head start is needed for {listed(plan.players[seat].name for seat in only)}.")
    if len(averages) < len(plan.players):
        return FairStart({}, "Nobody else needs a head start.")
    why = "all count as beginners" if len(beginners) == len(averages) else "you are evenly matched"
    return FairStart({}, f"Nobody needs a head start: {why}.")


def _who_gets_what(plan: Plan, given: Mapping[int, int]) -> str:
    """`Mia and Leo get 10 off, Mum gets 3 off`."""
    names, how = defaultdict(list), "extra" if plan.rules.contest.high_wins else "off"
    for seat, points in given.items():
        names[points].append(plan.players[seat].name)
    return ", ".join(
        f"{listed(who)} {'gets' if len(who) == 1 else 'get'} {points} {how}" for points, who in names.items()
    )


def _latest_boxes(db: Connection, store: GameStore, name: str) -> list[Box]:
    query = """SELECT game, seat FROM seats JOIN games ON id = game WHERE person = ? AND NOT helped
               ORDER BY play_order DESC"""
    seats = dict(db.execute(query, (people.id_of(db, name),)))

    def newest_first() -> Iterator[Box]:
        for game in store.load_all(db, seats):
            if not game.record.rules.flow.is_race:  # Its choices lose no points.
                yield from reversed(boxes_of(seats[game.id], game.steps))

    return list(islice(newest_first(), LATEST_BOXES))
