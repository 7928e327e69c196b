"""A game in words: what has just happened, where things stand, and what the result means for records and the daily."""

from collections.abc import Iterable, Iterator, Sequence

from shutbox.engine.actions import Announcement, LastRound, Leave, Roll, Shut, Take
from shutbox.engine.english import counted, listed
from shutbox.engine.events import Doubled, Event, NoMove, RollOffEnded, RoundEnded, WentOut, first_of
from shutbox.engine.game import Game
from shutbox.engine.notation import SPOKEN, WRITTEN, Notation, Operator
from shutbox.engine.presets import named_after_preset
from shutbox.engine.record import Record, Step, finished_turns
from shutbox.engine.refusals import why_no_move
from shutbox.engine.results import Turn, TurnReason
from shutbox.engine.to_beat import to_beat
from shutbox.play import daily
from shutbox.play.controller import Controller
from shutbox.play.seats import does_sums, judged_people
from shutbox.storage.career import Totals
from shutbox.text.numbers import points

NOW_HELPED = "This game is now marked as helped, so it sets no record."


def describe_action(step: Step, *, sums: bool = True, notation: Notation = WRITTEN) -> str:
    """A sentence for one action. Without `sums`, the dice of a roll-off are not added up."""
    who, action = step.before.player, step.action
    if isinstance(action, Announcement):
        return describe_announcement(step.before, action)
    if isinstance(action, Shut):
        return f"{who} shuts {notation.move(action.mask)}."
    if step.before.in_roll_off and sums:
        first, second = action.faces
        return f"{who} rolls {notation.equation((first, Operator.PLUS, second), first + second)}."
    verb = "takes the passed" if isinstance(action, Take) else "rolls"
    return f"{who} {verb} {listed(action.faces)}."


def describe_announcement(game: Game, action: Announcement) -> str:
    if isinstance(action, LastRound):
        return "The last round is called: the match ends when this round does."
    name = game.players[game.seat_of(action)]
    return f"{name} leaves the game." if isinstance(action, Leave) else f"A computer plays for {name} from now on."


def describe_turn(game: Game, turn: Turn, notation: Notation = WRITTEN) -> str:
    """Why a box ended, and its points."""
    if turn.reason in (TurnReason.SHUT, TurnReason.RACE_OVER):
        ending = str(turn)
    elif game.rules.flow.is_race:
        ending = "No roll has a move: the box is stuck."
    else:
        ending = why_dead(game, turn)
    return f"{ending} {describe_points(game, turn, notation)}"


def describe_points(game: Game, turn: Turn, notation: Notation = WRITTEN) -> str:
    """`Ann scores 14 − 10 = 4.`"""
    contest = game.rules.contest
    return f"{game.players[turn.seat]} {contest.scores} {contest.working(turn, notation)}."


def why_dead(game: Game, roll: NoMove | Turn) -> str:
    if roll.reason is TurnReason.NO_MOVE:
        return why_no_move(game.rules, roll.board, roll.faces)
    return roll.reason.sentence(roll.faces)


def describe_head_starts(game: Game) -> str | None:
    given = [f"{points} for {name}" for name, points in zip(game.players, game.head_starts, strict=True) if points]
    how = "added to" if game.rules.contest.high_wins else "off"
    return f"Head start, {how} each turn: {listed(given)}." if given else None


def describe_roll_off(game: Game, result: RollOffEnded) -> str:
    names = listed(game.players[seat] for seat in result.highest)
    return f"A tie! {names} roll again." if len(result.highest) > 1 else f"{names} rolled highest and starts."


def roll_off_ties(steps: Sequence[Step]) -> list[str]:
    """For a roll-off that was played all at once: who tied, and what they rolled next."""
    bouts: list[list[str]] = []
    for before, action, _ in steps:
        if before.in_roll_off and isinstance(action, Roll):
            if not before.contenders_rolls:
                bouts.append([])
            bouts[-1].append(f"{before.player} {sum(action.faces)}")
    return [f"A tie! They rolled again: {listed(rolls)}." for rolls in bouts[1:]]


def describe_events(
    game: Game, events: Iterable[Event], *, tiles_left: bool = False, notation: Notation = WRITTEN
) -> Iterator[str]:
    """The sentences for some of the events that led to this position."""
    for event in events:
        match event:
            case RollOffEnded():
                yield describe_roll_off(game, event)
            case NoMove(ends_box=False):
                yield f"{why_dead(game, event)} {game.players[event.seat]} misses that roll."
            case Turn(reason=TurnReason.RACE_OVER):
                yield describe_points(game, event, notation)
            case Doubled():
                doubled = (f"{game.players[seat]}'s {was} becomes {2 * was}" for seat, was in event.points.items())
                yield f"Double points! {listed(doubled)}."
            case Turn():
                yield describe_turn(game, event, notation)
                if event.board and tiles_left:
                    yield f"Left open: {notation.board(event.board)}."
            case WentOut(seats):
                yield f"{listed(game.players[seat] for seat in seats)} {'is' if len(seats) == 1 else 'are'} out."


def describe_step(
    step: Step, *, sums: bool = True, tiles_left: bool = False, notation: Notation = WRITTEN
) -> list[str]:
    """The action and all that followed from it, short of the game's result."""
    sequel = describe_events(step.after, step.events, tiles_left=tiles_left, notation=notation)
    return [describe_action(step, sums=sums, notation=notation), *sequel]


def round_name(game: Game) -> str:
    """`Round 2 of 5`, or nothing in a game of one round."""
    if game.in_roll_off:
        return "Roll-off"
    if game.rules.is_one_round:
        return ""
    if game.is_last_round:
        return "Last round"
    last = game.rules.contest.last_round
    return f"Round {game.round} of {last}" if last else f"Round {game.round}"


def describe_latest(controller: Controller, *, tiles_left: bool = False, notation: Notation = WRITTEN) -> list[str]:
    """The last step, keeping back what a practising player should work out."""
    step = controller.steps[-1]
    sums = not does_sums(controller.record, step.before.seat, step.before)
    return describe_step(step, sums=sums, tiles_left=tiles_left, notation=notation)


def score_to_beat(game: Game) -> str:
    """In a round that decides the game, words for the score that would put the player on turn in the lead."""
    if (needed := to_beat(game)) is None:
        return ""
    leaders, most = listed(game.players[seat] for seat in needed.leaders), needed.most
    if most is None:
        return f"{leaders} cannot be caught"
    if needed.only_ties:
        return f"Tie with {leaders}: " + (f"score {most} or less" if most else "shut the box")
    if not most:
        return f"To pass {leaders}: shut the box"
    if game.rules.contest.high_wins:
        return f"To pass {leaders}: leave {most} or less"
    if head_start := game.head_starts[game.seat]:
        return f"To beat: {most + 1 - head_start} + your {head_start} = {most + 1} ({leaders})"
    return f"To beat: {most + 1} ({leaders})"


def warning(game: Game) -> str:
    """What the player on turn may not expect of their box, if anything."""
    if game.scores[game.seat] is not None:
        return ""
    if game.rules.flow.is_race:
        return "Stuck: the next roll ends this box" if not game.faces and game.is_stuck else ""
    is_doubled = game.open_box_factor > 1 and not game.rules.shutting_wins
    return "A box is shut, so this score will double" if is_doubled else ""


def goal(game: Game) -> str:
    """A few words on what the player on turn should aim for."""
    if game.in_roll_off:
        return "The highest roll starts"
    aim = game.rules.contest.aim(is_alone=len(game.players) == 1, is_last_round=game.is_last_round)
    if game.rules.flow.is_race:
        aim = "The first to shut the box wins" if game.rules.is_one_round else f"Race! {aim}"
    return score_to_beat(game) or warning(game) or aim


def round_summary(game: Game) -> str:
    """Everyone's points in the round of a match that has just ended, and who leads. Nothing if none has."""
    ended = first_of(RoundEnded, game.events)
    if ended is None or game.rules.is_one_round or len(game.players) == 1:
        return ""
    played = (f"{name} {points}" for name, points in zip(game.players, ended.points, strict=True) if points is not None)
    summary = f"Round {ended.round}: {', '.join(played)}."
    if game.outcome:
        return summary
    leaders = game.rules.contest.leaders(game.totals, game.seats_in)
    names = listed(game.players[seat] for seat in leaders)
    return f"{summary} {names} {'leads' if len(leaders) == 1 else 'lead'} on {game.totals[leaders[0]]}."


def sitting_tally(earlier: Sequence[Controller], controller: Controller) -> str:
    """`Box 23 · shut 2 · average 11.8`, for a player alone who has just finished a box."""
    scores = [score for game in (*earlier, controller) for score in game.scores]
    average = f"average {points(sum(scores) / len(scores))}{controller.game.rules.measure.after_figure}"
    return WRITTEN.separator.join([f"Box {len(scores)}", f"shut {scores.count(0)}", average])


def modes(record: Record) -> list[str]:
    """A word or two for each way in which this game is not an ordinary one."""
    labels = {
        "daily": record.daily and not record.seeded,
        "past daily" if daily.is_past(record) else "daily again": daily.is_retry(record),
        "seeded": record.seeded and not record.daily,
        "real dice": record.real_dice,
        "helped": record.helped,
    }
    return [label for label, applies in labels.items() if applies]


def opening_words(controller: Controller) -> str | None:
    """What to say as a daily begins: whether this try counts. Other games need nothing."""
    if not controller.record.daily:
        return None
    if controller.record.seeded and daily.is_past(controller.record):
        return f"The daily of {controller.record.daily}: it is late, and counts for no streak."
    if game_id := controller.unfinished_first_try:
        return f"Only today's first try counts, and it is unfinished: quit, then `shutbox resume {game_id}`."
    if controller.record.seeded:
        return "You have already begun today's daily, and only the first try counts."
    return "Today's daily: only this first try counts."


def new_records(controller: Controller, notation: Notation = WRITTEN) -> list[str]:
    """A sentence for each record that this game broke. A player alone is told only the first."""
    is_solo = len(controller.record.players) == 1
    lines = []
    for name, before, after in controller.save_state.careers:
        whose = "" if is_solo else f" for {name}"
        broken = _records_broken(before, after, controller.game.rules.measure.after_figure, notation)
        lines += [f"{notation.star}New record{whose}: {record}." for record in broken]
    return lines[:1] if is_solo else lines


def _records_broken(old: Totals, new: Totals, after_figure: str, notation: Notation) -> list[str]:
    candidates = [
        (old.best, new.best, f"best score {new.best}{after_figure}"),
        (old.best_total, new.best_total, f"best total {new.best_total}"),
        (old.most_rounds, new.most_rounds, f"{counted(new.most_rounds or 0, 'round')} survived"),
        (old.fewest_rounds, new.fewest_rounds, f"the target in {counted(new.fewest_rounds or 0, 'round')}"),
    ]
    # A first result has nothing to beat, so it is not announced.
    broken = [words for was, now, words in candidates if was is not None and now != was]
    for length, average in new.best_averages.items():
        if average is not None and average != old.best_averages[length]:
            broken.append(f"average {points(average, notation=notation)}{after_figure} over {length} boxes in a row")
    return broken


def is_graded(record: Record) -> bool:
    """Whether the result says how well the game was played: only to a person alone who is not practising."""
    return len(record.players) == 1 and bool(judged_people(record))


def daily_result(controller: Controller, notation: Notation = WRITTEN) -> str:
    """A few lines to paste to a friend. They give away neither the dice nor the moves."""
    record, turns = controller.record, finished_turns(controller.steps)
    if not record.daily or not controller.game.outcome:
        return ""
    tiles, left = record.rules.fresh_board.bit_count(), turns[-1].board.bit_count()
    bar = f"{tiles - left} of {tiles} shut," if notation is SPOKEN else "■" * (tiles - left) + "□" * left
    rolls = counted(sum(isinstance(step.action, Roll) for step in controller.steps), "roll")
    facts = [f"score {controller.game.totals[0]}", rolls if len(turns) == 1 else counted(len(turns), "round")]
    if record.seeded and daily.is_past(record):
        facts.append("late")
    elif not record.is_ranked:
        facts.append("not a first try" if record.seeded else "helped")
    elif controller.save_state.careers:
        facts.append(f"streak {controller.save_state.daily_streak}")
    heading = f"Shut the Box daily {record.daily}{notation.separator}{named_after_preset(record.rules).name}"
    return f"{heading}\n{bar} {notation.separator.join(facts)}"
