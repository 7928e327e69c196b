"""Statistics for each person and rule set."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import date
from typing import Any

from rich.console import Group
from rich.text import Text

from shutbox.engine.english import counted
from shutbox.engine.presets import name_of
from shutbox.engine.rules import Rules
from shutbox.reports.charts import columns
from shutbox.store.standing import RUN_LENGTHS, Standing, Streak, Tally

NO_STATS = "No finished games yet."


@dataclass(frozen=True)
class Stats:
    rules: Rules
    standing: Standing
    kept_apart: bool

    @property
    def tally(self) -> Tally:
        return self.standing.apart if self.kept_apart else self.standing.records


def stats_from(standings: Sequence[tuple[Rules, Standing]]) -> list[Stats]:
    both = (Stats(rules, standing, apart) for rules, standing in standings for apart in (False, True))
    return [stats for stats in both if stats.tally.games]


def stats_json(stats: Stats) -> dict[str, Any]:
    tally, standing = stats.tally, Standing() if stats.kept_apart else stats.standing
    plain = ("games", "wins", "boxes", "boxes_shut", "best", "average", "best_total", "most_rounds", "recent_scores")
    return {
        "name": stats.standing.name,
        "rules_name": name_of(stats.rules),
        "rules": stats.rules.options(),
        "kept_apart": stats.kept_apart,
        **{key: getattr(tally, key) for key in plain},
        **{f"best_average_{length}": standing.best_average(length) for length in RUN_LENGTHS},
        "win_streak": vars(tally.win_streak),
        "shut_streak": vars(tally.shut_streak),
        "daily_streak": {"now": standing.daily_streak_on(date.today()), "best": standing.daily_streak.best},
    }


def stats_report(all_stats: Sequence[Stats]) -> Group:
    lines: list[Text] = []
    for stats in all_stats:
        apart = "  (seeded, helped or real dice: no records)" if stats.kept_apart else ""
        lines += [Text()] * bool(lines)
        lines.append(Text.assemble((f"{stats.standing.name} · {name_of(stats.rules)}", "bold"), apart))
        lines += (Text(f"  {line}") for line in _lines(stats))
    return Group(*lines or [Text(NO_STATS)])


def _streak(what: str, streak: Streak) -> str:
    return f"{what} {streak.now} (best {streak.best})"


def _lines(stats: Stats) -> Iterator[str]:
    tally, standing = stats.tally, stats.standing
    facts = [counted(tally.games, "game"), *[f"won {tally.wins} of {tally.contests}"] * bool(tally.contests)]
    if tally.boxes:
        facts += [f"shut {tally.boxes_shut} of {counted(tally.boxes, 'box', 'boxes')}", f"best {tally.best}"]
        facts.append(f"average {tally.average:.1f}")
    yield " · ".join(facts)

    bests = [f"total {tally.best_total}"] * (tally.best_total is not None)
    bests += [f"{counted(tally.most_rounds or 0, 'round')} survived"] * (tally.most_rounds is not None)
    for length in () if stats.kept_apart else RUN_LENGTHS:
        if (average := standing.best_average(length)) is not None:
            bests.append(f"average {average:.1f} over {length} in a row")
    if bests:
        yield f"Best: {' · '.join(bests)}"

    streaks = [_streak("wins", tally.win_streak)] * bool(tally.contests) + [_streak("boxes shut", tally.shut_streak)]
    if standing.last_daily and not stats.kept_apart:
        streaks.append(_streak("daily", Streak(standing.daily_streak_on(date.today()), standing.daily_streak.best)))
    yield f"Streaks: {' · '.join(streaks)}"
    yield from _chart(tally.recent_scores, f"last {len(tally.recent_scores)} scores; low is good")


def _chart(values: Sequence[float], caption: str) -> Iterator[str]:
    if len(values) < 2:
        return
    top = f"{max(values):.4g}"
    width = 2 if len(top) < 5 else 1
    for label, bars in zip((top, "", ""), columns(values, 3, width=width), strict=True):
        yield f"{label:>{len(top)}} │{bars}"
    yield f"{0:>{len(top)}} └{f' {caption} '.ljust(width * len(values), '─')}"
