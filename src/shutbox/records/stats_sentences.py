"""Statistics for a screen reader: sentences in place of the tables and charts of `stats.py`."""

from collections.abc import Iterator, Sequence

from shutbox.engine.english import counted, listed
from shutbox.engine.notation import SPOKEN
from shutbox.records.people import Person
from shutbox.records.report import bests, lost_trend
from shutbox.records.stats import Stats
from shutbox.storage.career import Streak, Tally
from shutbox.text.numbers import points

_MOST_READ_OUT = 10


def stats_sentences(people: Sequence[Person], *, row: int | None = None) -> str:
    """A paragraph for each person's rule sets, or for this row of them alone, and one for their rivals."""
    paragraphs = []
    for person in people:
        chosen = person.stats[row - 1 : row] if row else person.stats
        paragraphs += ["\n".join(_rule_set(stats)) for stats in chosen]
        if person.head_to_head:
            paragraphs.append("\n".join(_rivals(person)))
    return "\n\n".join(paragraphs)


def _rule_set(stats: Stats) -> Iterator[str]:
    tally = stats.tally
    won = f", and won {tally.wins} of {tally.contests} against others" if tally.contests else ""
    yield f"{stats.name} has played {counted(tally.games, 'game')} of {stats.rules_name}{won}."
    if not stats.is_ranked:
        yield "Seeded, helped, retried or real-dice games, like these, set no records."
    yield from _scores(tally)
    if records := list(bests(stats, SPOKEN)):
        yield f"Best so far: {listed(records)}."
    yield from _streak("Wins", tally.win_streak)
    yield from _streak("Boxes shut", tally.shut_streak)
    yield from _streak("Days with a daily", stats.daily_streak)
    if stats.recent_lost:
        yield f"Points lost to best play: {lost_trend(stats.recent_lost, SPOKEN)}."


def _scores(tally: Tally) -> Iterator[str]:
    if tally.average is not None:
        shut = f"Shut {tally.boxes_shut} of {counted(tally.boxes, 'box', 'boxes')}."
        yield f"{shut} The best score is {tally.best}, and the average is {points(tally.average, notation=SPOKEN)}."
    latest = tally.recent_scores[-_MOST_READ_OUT:]
    if len(latest) > 1:
        yield f"The last {len(latest)} scores were {', then '.join(map(str, latest))}. Low is good."


def _streak(what: str, streak: Streak) -> Iterator[str]:
    if streak.best:
        yield f"{what} in a row: {streak.now} now, and {streak.best} at best."


def _rivals(person: Person) -> Iterator[str]:
    for rival, games, wins, rivals_wins in person.head_to_head:
        yield f"In {counted(games, 'game')} together, {person.name} won {wins} and {rival} won {rivals_wins}."
