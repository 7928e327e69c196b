"""Each person's figures as tables and charts, in sentences, and as JSON."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import zip_longest
from statistics import fmean
from typing import Any

from rich.console import Group, RenderableType
from rich.style import StyleType
from rich.table import Table
from rich.text import Text

from shutbox.engine.describe import what_a_score_is
from shutbox.engine.english import counted, listed
from shutbox.engine.notation import SPOKEN, WRITTEN, Notation
from shutbox.face_up.journey import ALL_STARS
from shutbox.puzzles.puzzle import LEVELS
from shutbox.records.stats import Person, Stats
from shutbox.storage.career import Streak, Totals
from shutbox.text.charts import columns, squares
from shutbox.text.numbers import points
from shutbox.text.tables import QuickTable, table
from shutbox.tower.words import record_words

NO_STATS = "No finished games yet."
HEADINGS = ("Games", "Won", "Shut", "Best", "Average", "Pts lost")
_KEPT_APART = "* Seeded, helped, retried or real dice: no records."
_DASH = "–"
_SHARE_BAR_WIDTH = 6
_WIDEST_BAR = 4
_ENOUGH_FOR_A_TREND = 6
_MOST_READ_OUT = 10


def stats_report(people: Sequence[Person], *, row: int = 1) -> Group:
    """A page for each person. One who is shown alone also gets a closer look at this row of their table."""
    parts: list[RenderableType] = []
    for person in people:
        parts += [_person_report(person), Text()]
    if len(people) == 1 and people[0].stats:
        parts += [*closer_look(people[0].stats[row - 1]), Text()]
    if not all(stats.is_ranked for person in people for stats in person.stats):
        parts.append(Text(_KEPT_APART))
    if any(person.stats for person in people):
        parts.append(Text("`shutbox stats NAME --chart N` shows bests, streaks and a chart for row N."))
    return Group(*parts)


def _person_report(person: Person) -> Group:
    rows = ((row, rules_label(stats), *stats_cells(stats)) for row, stats in enumerate(person.stats, start=1))
    rule_sets = table(("", "Rules", *HEADINGS), rows, words=(1,))
    parts: list[RenderableType] = [Text(person.name, "bold"), solo_report(person)]
    if person.stats:
        parts.append(QuickTable(rule_sets))
    if person.head_to_head:
        parts += [Text(), QuickTable(head_to_head_table(person))]
    return Group(*parts)


def solo_report(person: Person) -> Group:
    """The tower's levels side by side, and a line for each other way to play alone."""
    parts: list[RenderableType] = [*map(Text, _solo_lines(person))]
    if person.solo.tower:
        levels, climbs, wins, bests = zip(*person.solo.tower, strict=True)
        rows = [("Climbs", *climbs), ("Wins", *wins), ("Best total", *(_DASH if one is None else one for one in bests))]
        parts.append(table(("Tower level", *map(str, levels)), rows))
    return Group(*parts)


def _solo_lines(person: Person) -> Iterator[str]:
    """A line for each way to play alone but the tower, once there is something to say."""
    stars, dealt_boxes, puzzles, _ = person.solo
    if stars:
        yield f"Journey: {stars} of {ALL_STARS} stars"
    if dealt_boxes:
        hardest = f", up to level {person.solo.hardest_box}" if person.solo.hardest_box else ""
        yield f"More face-up boxes: {len(dealt_boxes)} solved{hardest}"
    if puzzles.best_run:
        yield f"Puzzles: level {puzzles.level} of {LEVELS[-1]}, best run {puzzles.best_run}"


def rules_label(stats: Stats) -> str:
    """The rule set's name, with a star before it for the games that set no records."""
    return stats.named.title if stats.is_ranked else f"*{stats.named.title}"


def stats_cells(stats: Stats) -> tuple[str, ...]:
    """The figures of one rule set, in the order of `HEADINGS`. There is a dash where there is nothing to count."""
    totals = stats.totals
    return (
        str(totals.games),
        str(totals.wins) if totals.contests else _DASH,
        str(totals.boxes_shut),
        _DASH if totals.best is None else str(totals.best),
        _DASH if totals.average is None else points(totals.average),
        points(fmean(stats.totals.recent_lost)) if stats.totals.recent_lost else _DASH,
    )


def head_to_head_table(person: Person, ink: StyleType = "") -> Table:
    """For each rival, the games together, how many each has won, and how often each finished ahead of the other."""
    rows = (
        (rival, games, f"{wins} – {rivals_wins}", _share_bar(wins, rivals_wins, ink), f"{ahead} – {rival_ahead}")
        for rival, games, wins, rivals_wins, ahead, rival_ahead in person.head_to_head
    )
    return table(("Head to head", "Games", "Wins", "", "Ahead"), rows, words=(0, 3))


def _share_bar(wins: int, rivals_wins: int, ink: StyleType) -> Text:
    if not wins + rivals_wins:
        return Text()
    own = round(_SHARE_BAR_WIDTH * wins / (wins + rivals_wins))
    return squares(own, _SHARE_BAR_WIDTH, ink)


def closer_look(stats: Stats, *, chart_rows: int = 3, room: int = 80, ink: StyleType = "") -> Iterator[Text]:
    """One rule set's bests, streaks and charts, in `room` columns."""
    scores, lost = stats.totals.recent_scores, stats.totals.recent_lost
    draw = partial(_chart, rows=chart_rows, room=room, ink=ink)
    yield Text(f"{stats.name} · {stats.named.title}", "bold")
    if not stats.is_ranked:
        yield Text(_KEPT_APART)
    yield from draw(scores, f"last {len(scores)} scores{stats.rules.measure.after_figure}; low is good")
    yield Text(" · ".join(_facts(stats)))
    if records := list(bests(stats)):
        yield Text(f"Best: {' · '.join(records)}")
    yield Text(f"Streaks: {' · '.join(_streaks(stats))}")
    if lost:
        yield Text(f"Points lost to best play: {_lost_trend(lost)}")
    if any(lost):
        yield from draw(lost, f"lost in each of {len(lost)} games")


def _facts(stats: Stats) -> Iterator[str]:
    totals = stats.totals
    yield counted(totals.games, "game")
    if totals.contests:
        yield f"won {totals.wins} of {totals.contests}"
    if totals.boxes:
        yield f"shut {totals.boxes_shut} of {counted(totals.boxes, 'box', 'boxes')}"
    if totals.average is not None:
        yield f"best {totals.best}"
        yield f"average {points(totals.average)}{stats.rules.measure.after_figure}"


def bests(stats: Stats, notation: Notation = WRITTEN) -> Iterator[str]:
    """A few words for each record other than the best single box."""
    if stats.totals.best_total is not None:
        yield f"total {stats.totals.best_total}"
    if stats.totals.most_rounds is not None:
        yield f"{counted(stats.totals.most_rounds, 'round')} survived"
    if stats.totals.fewest_rounds is not None:
        yield f"the target in {counted(stats.totals.fewest_rounds, 'round')}"
    for length, average in stats.totals.best_averages.items():
        if average is not None:
            yield f"average {points(average, notation=notation)} over {length} in a row"


def _streaks(stats: Stats) -> Iterator[str]:
    if stats.totals.contests:
        yield _streak("wins", stats.totals.win_streak)
    yield _streak("boxes shut", stats.totals.shut_streak)
    if stats.daily_streak.best:
        yield _streak("daily", stats.daily_streak)


def _streak(what: str, streak: Streak) -> str:
    return f"{what} {streak.now} (best {streak.best})"


def _lost_trend(lost: Sequence[float], notation: Notation = WRITTEN) -> str:
    """The points lost a game; with enough games, the later half against the earlier."""
    if len(lost) < _ENOUGH_FOR_A_TREND:
        return f"{points(fmean(lost), notation=notation)} a game"
    earlier, lately = lost[: len(lost) // 2], lost[len(lost) // 2 :]
    before = f"{points(fmean(earlier), notation=notation)} in the {len(earlier)} before"
    return f"{points(fmean(lately), notation=notation)} a game in the last {len(lately)}, {before}"


def _chart(values: Sequence[float], caption: str, *, rows: int, room: int, ink: StyleType) -> Iterator[Text]:
    if len(values) < 2:
        return
    highest = max(values)
    is_small_and_whole = highest < 1000 and round(highest, 1) % 1 == 0  # `points` shortens larger ones by itself.
    top = points(highest, 0 if is_small_and_whole else 1)
    pitch = max(min((room - len(top) - 3) // len(values), _WIDEST_BAR), 1)
    bar_width = max(pitch - 1, 1)
    for label, line in zip_longest([top], columns(values, rows), fillvalue=""):
        bars = "".join((cell * bar_width).ljust(pitch) for cell in line)
        yield Text.assemble((f"{label:>{len(top)}} │", "dim"), (bars, ink))
    axis = f" {caption} ".ljust(pitch * len(values), "─")
    yield Text(f"{0:>{len(top)}} └{axis}", "dim")
    yield Text()


def stats_sentences(people: Sequence[Person], *, row: int | None = None) -> str:
    """A paragraph for each person's rule sets, or for this row of them alone, and one for their rivals."""
    paragraphs = []
    for person in people:
        chosen = person.stats[row - 1 : row] if row else person.stats
        paragraphs += ["\n".join(_rule_set(stats)) for stats in chosen]
        if person.solo.has_begun:
            levels = (f"Tower, level {record.level}: {record_words(record)}" for record in person.solo.tower)
            sentences = (f"{line}." for line in (*_solo_lines(person), *levels))
            paragraphs.append("\n".join([f"{person.name}, playing alone.", *sentences]))
        if person.head_to_head:
            paragraphs.append("\n".join(_rivals(person)))
    return "\n\n".join(paragraphs)


def _rule_set(stats: Stats) -> Iterator[str]:
    totals = stats.totals
    won = f", and won {totals.wins} of {totals.contests} against others" if totals.contests else ""
    played = f"{stats.name} has played {counted(totals.games, 'game')} of {stats.named.title}{won}."
    if stats.is_ranked:
        yield played
    else:
        yield f"Games that set no records: {played}"
        yield "A game sets none if it was seeded, helped, retried or played with real dice."
    yield from _scores(totals)
    yield from what_a_score_is(stats.rules)
    if records := list(bests(stats, SPOKEN)):
        yield f"Best so far: {listed(records)}."
    streaks = {"Wins": totals.win_streak, "Boxes shut": totals.shut_streak, "Days with a daily": stats.daily_streak}
    for what, streak in streaks.items():
        if streak.best:
            yield f"{what} in a row: {streak.now} now, and {streak.best} at best."
    if stats.totals.recent_lost:
        yield f"Points lost to best play: {_lost_trend(stats.totals.recent_lost, SPOKEN)}."


def _scores(totals: Totals) -> Iterator[str]:
    shut = f"Shut {totals.boxes_shut} of {counted(totals.boxes, 'box', 'boxes')}."
    if totals.average is not None:
        yield f"{shut} The best score is {totals.best}, and the average is {points(totals.average, notation=SPOKEN)}."
    elif totals.boxes:
        yield shut
    latest = totals.recent_scores[-_MOST_READ_OUT:]
    if len(latest) > 1:
        yield f"The last {len(latest)} scores were {', then '.join(map(str, latest))}. Low is good."


def _rivals(person: Person) -> Iterator[str]:
    for rival, games, wins, rivals_wins, ahead, rival_ahead in person.head_to_head:
        yield f"In {counted(games, 'game')} together, {person.name} won {wins} and {rival} won {rivals_wins}."
        yield f"{person.name} finished ahead in {ahead}, and {rival} in {rival_ahead}."


def people_json(people: Sequence[Person]) -> dict[str, Any]:
    """What `stats --json` prints."""
    return {
        "stats": [_stats_json(stats) for person in people for stats in person.stats],
        "solo": [_solo_json(person) for person in people if person.solo.has_begun],
    }


def _solo_json(person: Person) -> dict[str, Any]:
    solo = person.solo
    return {
        "name": person.name,
        "journey_stars": solo.journey_stars,
        "puzzle_level": solo.puzzles.level,
        "best_run": solo.puzzles.best_run,
        "face_up_solved": len(solo.dealt_boxes),
        "face_up_level": solo.hardest_box,
        "tower": [record._asdict() for record in solo.tower],
    }


def _stats_json(stats: Stats) -> dict[str, Any]:
    plain = ("games", "wins", "boxes", "boxes_shut", "best", "average", "best_total", "most_rounds", "recent_scores")
    return {
        "name": stats.name,
        "rules_name": stats.named.name,
        "rules": stats.rules.options(),
        "kept_apart": not stats.is_ranked,
        **{key: getattr(stats.totals, key) for key in plain},
        **{f"best_average_{length}": average for length, average in stats.totals.best_averages.items()},
        "fewest_rounds": stats.totals.fewest_rounds,
        "recent_lost": stats.totals.recent_lost,
        "win_streak": stats.totals.win_streak._asdict(),
        "shut_streak": stats.totals.shut_streak._asdict(),
        "daily_streak": stats.daily_streak._asdict(),
    }
