"""The words of a climb, for the screen and for plain mode."""

from collections.abc import Iterator

from shutbox.engine.dice import SIDES, forfeit
from shutbox.engine.english import counted, listed
from shutbox.engine.moves import legal_moves
from shutbox.engine.refusals import why_no_move
from shutbox.engine.results import TurnReason
from shutbox.engine.tiles import total
from shutbox.tower.climb import COINS_FOR_SHUTTING, MOST_COINS, NUDGE_PRICE, Action, Climb, Ending, Step, Verb
from shutbox.tower.doors import FLOORS, LEVELS, limit_of
from shutbox.tower.run import ClimbRun
from shutbox.tower.store import Kind, LevelRecord, SavedClimb


def how_to_play(climb: Climb) -> list[str]:
    return [
        f"Climb {FLOORS} floors. On each, choose a door, take its coins, and play one box under its rule.",
        f"What you leave open is added to your total. At {climb.tower.limit} you fall.",
        "While a roll is on the table, 1 coin rerolls a die, and 2 nudge one up or down, as often as you can pay.",
        "If the roll has a move, you must make one. If it has none, you may stop, and that ends the box.",
        f"Shutting a box pays {COINS_FOR_SHUTTING} coins. You keep your coins, up to {MOST_COINS}.",
        "Once every tile above 6 is shut you may roll one die, except behind the door One tile a roll.",
    ]


def title(saved: SavedClimb) -> str:
    """`level 3`, with whatever sets this climb apart."""
    which = {Kind.DAILY: saved.seed, Kind.SEEDED: f"seed {saved.seed}"}.get(saved.kind)
    is_early = saved.kind is Kind.OWN and not saved.is_record
    marks = {"late": saved.is_late, "not open yet": is_early, "helped": saved.is_helped}
    parts = [f"level {saved.level}", which, *(mark for mark, applies in marks.items() if applies)]
    return ", ".join(filter(None, parts))


def lesson(run: ClimbRun) -> str:
    """In somebody's first climb, a line about whatever they meet for the first time."""
    if not run.is_first:
        return ""
    words = _lesson_for(run.climb)
    return "" if any(_lesson_for(step.before) == words for step in run.steps) else words


def _lesson_for(climb: Climb) -> str:
    if climb.ending:
        return ""
    if climb.door is None and not climb.floor:
        return f"Play a box on each of {FLOORS} floors. A harder door gives more coins, and coins change the dice."
    if climb.door is None:
        return "You keep your coins. Look up the tower, and think about where you will need them."
    if not climb.faces:
        return f"Tiles that you leave open are added to your total. At {climb.tower.limit} you fall."
    if climb.is_dead_roll:
        return "Stopping is free. Spend coins when much is open."
    return "Coins can change any roll, but they do most for one that has no move." if climb.coins else ""


def dead_roll_words(climb: Climb) -> str:
    ruled_out = {TurnReason.UNLUCKY_SEVEN: "Unlucky seven!", TurnReason.DOUBLE: "A double!"}
    reason = forfeit(climb.rules, climb.faces)
    return ruled_out[reason] if reason else why_no_move(climb.rules, climb.board, climb.faces)


def ways_to_a_move(climb: Climb, change: Action) -> int:
    """How many times in 6 the roll has a move after this change."""
    results = climb.faces_after(change)
    return SIDES * sum(bool(legal_moves(climb.rules, climb.board, faces)) for faces in results) // len(results)


def ways_out(climb: Climb) -> str:
    """For a dead roll: the odds of a reroll, and the nudges that can be afforded and give a move."""
    nudges = [choice for choice in climb.choices if choice.price == NUDGE_PRICE]
    useful = [nudge for nudge in nudges if ways_to_a_move(climb, nudge)]
    if not useful:
        return _reroll_odds(climb)
    named = listed(dict.fromkeys(f"the {climb.faces[die]} {verb}" for verb, die in useful), "or")
    return f"{_reroll_odds(climb)} {'Any nudge gives one' if useful == nudges else f'Or nudge {named}'}."


def _reroll_odds(climb: Climb) -> str:
    """`Rerolling the 6 finds a move 3 times in 6; the 5, once.`"""
    ways = {face: ways_to_a_move(climb, Action(Verb.REROLL, die)) for die, face in enumerate(climb.faces)}
    (face, most), *others = sorted(ways.items(), key=lambda pair: -pair[1])
    if not most:
        return "No single reroll finds a move."
    if min(ways.values()) == most:
        return f"A reroll finds a move {times(most)} in {SIDES}."
    other, fewer = others[0]
    return f"Rerolling the {face} finds a move {times(most)} in {SIDES}; the {other}, {times(fewer)}."


def times(count: int) -> str:
    return {0: "never", 1: "once", 2: "twice"}.get(count, f"{count} times")


def stop_words(climb: Climb) -> str:
    """What stopping now would mean: `take 12`, `fall` or `reach the top`."""
    endings = {Ending.FALL: "fall", Ending.TOP: "reach the top", None: f"take {total(climb.board)}"}
    return endings[climb.apply(Action(Verb.STOP)).ending]


def box_news(step: Step) -> str:
    """How the box that this step ended has gone."""
    last = step.on_the_table
    if not last.board:
        paid = step.after.coins - step.before.coins
        return f"You shut the box! That pays {counted(paid, 'coin')}." if paid else "You shut the box!"
    cause = "" if step.action.verb is Verb.STOP else f"{dead_roll_words(last)} You have no coins. "
    return f"{cause}You take {total(last.board)}, for a total of {step.after.total}."


def ending_words(climb: Climb) -> str:
    if climb.ending is Ending.TOP:
        return f"You reached the top, with a total of {climb.total} against the limit of {climb.tower.limit}!"
    if climb.ending is Ending.GIVEN_UP:
        return f"You gave up on floor {climb.floor + 1}."
    return f"You fell on floor {climb.floor}: your total of {climb.total} reached the limit of {climb.tower.limit}."


def record_news(run: ClimbRun) -> Iterator[str]:
    """What the top has earned."""
    saved = run.saved
    if saved.is_win:
        best = run.records[saved.level - 1].best_total
        if best is None and saved.level == LEVELS[-1]:
            yield "That was the last level. Only your best total is left to beat."
        elif best is None:
            yield f"Level {saved.level + 1} is open, with a limit of {limit_of(saved.level + 1)}."
        elif saved.total < best:
            yield f"That beats your best total at this level, {best}."
    elif saved.ending is Ending.TOP and (saved.is_helped or saved.kind is not Kind.DAILY):
        why = "helped" if saved.is_helped else "seeded" if saved.kind is Kind.SEEDED else "above your level"
        yield f"This climb was {why}, so it opens no level."


def record_words(record: LevelRecord) -> str:
    """`3 climbs, 2 wins, best total 14`."""
    if not record.climbs:
        return "not climbed yet"
    best = [] if record.best_total is None else [f"best total {record.best_total}"]
    return ", ".join([counted(record.climbs, "climb"), counted(record.wins, "win"), *best])


def progress_words(saved: SavedClimb) -> str:
    """How far a climb got, in a few words."""
    if saved.ending is Ending.TOP:
        return "reached the top"
    verb = {Ending.FALL: "fell", Ending.GIVEN_UP: "gave up", None: "waiting"}[saved.ending]
    return f"{verb} on floor {saved.floors + 1}"
