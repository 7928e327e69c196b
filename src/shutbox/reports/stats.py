"""Statistics for each person and rule set."""

from collections.abc import Callable, Iterator, Sequence
from datetime import date
from statistics import fmean
from typing import Any

from rich.console import Group
from rich.text import Text

from shutbox.engine.english import counted
from shutbox.reports.charts import columns
from shutbox.reports.figures import points
from shutbox.session.stats import Stats
from shutbox.store.standing import RUN_LENGTHS, Standing, Streak

NO_STATS = "No finished games yet."
_ENOUGH_FOR_A_TREND = 6


def stats_json(stats: Stats) -> dict[str, Any]:
    tally, standing = stats.tally, Standing() if stats.kept_apart else stats.standing
    plain = ("games", "wins", "boxes", "boxes_shut", "best", "average", "best_total", "most_rounds", "recent_scores")
    return {
        "name": stats.standing.name,
        "rules_name": stats.rules_name,
        "rules": stats.rules.options(),
        "kept_apart": stats.kept_apart,
        **{key: getattr(tally, key) for key in plain},
        **{f"best_average_{length}": standing.best_average(length) for length in RUN_LENGTHS},
        "recent_lost": list(stats.recent_lost),
        "win_streak": vars(tally.win_streak),
        "shut_streak": vars(tally.shut_streak),
        "daily_streak": {"now": standing.daily_streak_on(date.today()), "best": standing.daily_streak.best},
    }


def stats_report(all_stats: Sequence[Stats], *, charts: bool = True) -> Group:
    lines: list[Text] = []
    for stats in all_stats:
        apart = "  (seeded, helped, retried or real dice: no records)" if stats.kept_apart else ""
        lines += [Text()] * bool(lines)
        lines.append(Text.assemble((f"{stats.standing.name} · {stats.rules_name}", "bold"), apart))
        lines += (Text(f"  {line}") for line in _lines(stats, _chart if charts else _numbers))
    return Group(*lines or [Text(NO_STATS)])


def _streak(what: str, streak: Streak) -> str:
    return f"{what} {streak.now} (best {streak.best})"


def _lines(stats: Stats, draw: Callable[[Sequence[float], str], Iterator[str]]) -> Iterator[str]:
    tally, standing = stats.tally, stats.standing
    facts = [counted(tally.games, "game"), *[f"won {tally.wins} of {tally.contests}"] * bool(tally.contests)]
    if tally.boxes:
        facts += [f"shut {tally.boxes_shut} of {counted(tally.boxes, 'box', 'boxes')}", f"best {tally.best}"]
        facts.append(f"average {points(tally.average or 0)}")
    yield " · ".join(facts)

    bests = [f"total {tally.best_total}"] * (tally.best_total is not None)
    bests += [f"{counted(tally.most_rounds or 0, 'round')} survived"] * (tally.most_rounds is not None)
    for length in () if stats.kept_apart else RUN_LENGTHS:
        if (average := standing.best_average(length)) is not None:
            bests.append(f"average {points(average)} over {length} in a row")
    if bests:
        yield f"Best: {' · '.join(bests)}"

    streaks = [_streak("wins", tally.win_streak)] * bool(tally.contests) + [_streak("boxes shut", tally.shut_streak)]
    if standing.last_daily and not stats.kept_apart:
        streaks.append(_streak("daily", Streak(standing.daily_streak_on(date.today()), standing.daily_streak.best)))
    yield f"Streaks: {' · '.join(streaks)}"
    yield from draw(tally.recent_scores, f"last {len(tally.recent_scores)} scores; low is good")
    if lost := stats.recent_lost:
        yield f"Points lost to best play: {_trend(lost)}"
    if any(lost):
        yield from draw(lost, f"lost in each of {len(lost)} games")


def _trend(lost: Sequence[float]) -> str:
    if len(lost) < _ENOUGH_FOR_A_TREND:
        return f"{points(fmean(lost))} a game"
    earlier, lately = lost[: len(lost) // 2], lost[len(lost) // 2 :]
    before = f"{points(fmean(earlier))} in the {len(earlier)} before"
    return f"{points(fmean(lately))} a game in the last {len(lately)}, {before}"


def _numbers(values: Sequence[float], caption: str) -> Iterator[str]:
    if len(values) > 1:
        yield f"{caption.capitalize()}: {'; '.join(points(value).removesuffix('.0') for value in values)}"


def _chart(values: Sequence[float], caption: str) -> Iterator[str]:
    if len(values) < 2:
        return
    top = points(max(values)).removesuffix(".0")
    width = 2 if len(top) < 5 else 1
    for label, bars in zip((top, "", ""), columns(values, 3, width=width), strict=True):
        yield f"{label:>{len(top)}} │{bars}"
    yield f"{0:>{len(top)}} └{f' {caption} '.ljust(width * len(values), '─')}"
