"""Statistics for each person and rule set."""

from collections.abc import Callable, Iterator, Sequence
from statistics import fmean
from typing import Any

from rich.console import Group
from rich.text import Text

from shutbox.engine.english import counted
from shutbox.reports.charts import columns
from shutbox.reports.figures import points
from shutbox.session.stats import Stats
from shutbox.store.career import Streak, Tally

NO_STATS = "No finished games yet."
_ENOUGH_FOR_A_TREND = 6


def stats_json(stats: Stats) -> dict[str, Any]:
    """One entry of `stats --json`."""
    plain = ("games", "wins", "boxes", "boxes_shut", "best", "average", "best_total", "most_rounds", "recent_scores")
    return {
        "name": stats.name,
        "rules_name": stats.rules_name,
        "rules": stats.rules.options(),
        "kept_apart": not stats.is_ranked,
        **{key: getattr(stats.tally, key) for key in plain},
        **{f"best_average_{length}": average for length, average in stats.best_averages.items()},
        "recent_lost": list(stats.recent_lost),
        "win_streak": vars(stats.tally.win_streak),
        "shut_streak": vars(stats.tally.shut_streak),
        "daily_streak": vars(stats.daily_streak),
    }


def stats_report(all_stats: Sequence[Stats], *, charts: bool = True) -> Group:
    """A block for each person and rule set. Without `charts`, their figures are listed."""
    lines: list[Text] = []
    for stats in all_stats:
        if lines:
            lines.append(Text())
        note = "" if stats.is_ranked else "  (seeded, helped, retried or real dice: no records)"
        lines.append(Text.assemble((f"{stats.name} · {stats.rules_name}", "bold"), note))
        lines += (Text(f"  {line}") for line in _lines(stats, _chart if charts else _numbers))
    return Group(*lines) if lines else Group(Text(NO_STATS))


def _lines(stats: Stats, draw: Callable[[Sequence[float], str], Iterator[str]]) -> Iterator[str]:
    scores, lost = stats.tally.recent_scores, stats.recent_lost
    yield " · ".join(_facts(stats.tally))
    if bests := list(_bests(stats)):
        yield f"Best: {' · '.join(bests)}"
    yield f"Streaks: {' · '.join(_streaks(stats))}"
    yield from draw(scores, f"last {len(scores)} scores; low is good")
    if lost:
        yield f"Points lost to best play: {_trend(lost)}"
    if any(lost):
        yield from draw(lost, f"lost in each of {len(lost)} games")


def _facts(tally: Tally) -> Iterator[str]:
    yield counted(tally.games, "game")
    if tally.contests:
        yield f"won {tally.wins} of {tally.contests}"
    if tally.average is not None:
        yield f"shut {tally.boxes_shut} of {counted(tally.boxes, 'box', 'boxes')}"
        yield f"best {tally.best}"
        yield f"average {points(tally.average)}"


def _bests(stats: Stats) -> Iterator[str]:
    if stats.tally.best_total is not None:
        yield f"total {stats.tally.best_total}"
    if stats.tally.most_rounds is not None:
        yield f"{counted(stats.tally.most_rounds, 'round')} survived"
    for length, average in stats.best_averages.items():
        if average is not None:
            yield f"average {points(average)} over {length} in a row"


def _streaks(stats: Stats) -> Iterator[str]:
    if stats.tally.contests:
        yield _streak("wins", stats.tally.win_streak)
    yield _streak("boxes shut", stats.tally.shut_streak)
    if stats.daily_streak.best:
        yield _streak("daily", stats.daily_streak)


def _streak(what: str, streak: Streak) -> str:
    return f"{what} {streak.now} (best {streak.best})"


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
    axis = f" {caption} ".ljust(width * len(values), "─")
    yield f"{0:>{len(top)}} └{axis}"
