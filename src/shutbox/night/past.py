"""Past nights and their champions: as a table, in sentences and as JSON, and who holds the title."""

from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from datetime import date
from typing import Any, NamedTuple

from rich.table import Table

from shutbox.engine.english import counted, listed
from shutbox.engine.names import name_key
from shutbox.night.badges import read_badges
from shutbox.night.standings import Night, NightPlayer, night_json, night_of
from shutbox.storage.connection import Connection
from shutbox.storage.database import Database
from shutbox.storage.errors import StoreError
from shutbox.storage.nights import finishes_in, latest_nights
from shutbox.storage.people import guest_names
from shutbox.text.tables import table

NO_NIGHTS = "No nights to list. A finished game of two or more starts one."
HEADINGS = ("Night", "Games", "Champion", "Also played")


class DatedNight(NamedTuple):
    """A night, with the local date on which its first game ended."""

    day: date
    night: Night
    is_under_way: bool


class Champions(NamedTuple):
    """Those who won the latest night."""

    day: date
    nights_won: dict[NightPlayer, int]


def read_nights(database: Database, limit: int | None = None) -> list[DatedNight]:
    """The latest nights, the latest first. Raises `StoreError`."""

    def read(db: Connection) -> list[DatedNight]:
        entries, badges = latest_nights(db, limit), read_badges(db)
        finishes = finishes_in(db, range(entries[-1].number, entries[0].number + 1)) if entries else {}
        return [
            DatedNight(day, night_of(finishes[number], badges.of), is_under_way)
            for number, day, is_under_way in entries
            if number in finishes
        ]

    return database.read(read)


def title_holders(database: Database, seated: Sequence[str]) -> Champions | None:
    """Who holds the title between nights. It is no news for somebody alone who has never had company."""
    nights = read_nights(database)
    if not nights or nights[0].is_under_way:
        return None
    everyone = {name_key(player.name) for dated in nights for player in dated.night.players}
    if len(seated) == 1 and name_key(seated[0]) not in everyone:
        return None
    won, holders = dict(titles(nights)), _holders(database, nights[0].night)
    return Champions(nights[0].day, {player: won[player.name] for player in holders}) if holders else None


def champions_among(database: Database, names: Sequence[str]) -> list[int]:
    """The seats of those who won the last night that is over. They keep the title until the next one is."""
    with suppress(StoreError):
        for dated in read_nights(database, limit=2):
            if not dated.is_under_way:
                keys = {name_key(player.name) for player in _holders(database, dated.night)}
                return [seat for seat, name in enumerate(names) if name_key(name) in keys]
    return []


def _holders(database: Database, night: Night) -> list[NightPlayer]:
    guests = database.read(guest_names).values()
    return [player for player in night.champions if player.name not in guests]


def titles(nights: Sequence[DatedNight]) -> list[tuple[str, int]]:
    """Each champion and the nights that they have won or shared, the most first."""
    champions = (one.name for dated in nights if not dated.is_under_way for one in dated.night.champions)
    return Counter(champions).most_common()


def titles_line(nights: Sequence[DatedNight]) -> str:
    """`Titles: Mia 3, Dad 1.`, or nothing until a night is over."""
    won = ", ".join(f"{name} {count}" for name, count in titles(nights))
    return f"Titles: {won}." if won else ""


def when(day: date, today: date) -> str:
    """`yesterday`, `last Friday` or `on 3 March`."""
    days_ago = (today - day).days
    if days_ago in (0, 1):
        return "yesterday" if days_ago else "today"
    if 1 < days_ago <= 7:
        return f"last {day:%A}"
    return f"on {day.day} {day:%B}" if day.year == today.year else f"in {day:%B %Y}"


def night_row(dated: DatedNight) -> tuple[str, ...]:
    """A night's cells, in the order of `HEADINGS`."""
    night = dated.night
    champions = listed(player.name for player in night.champions) + (", so far" if dated.is_under_way else "")
    others = ", ".join(player.name for player in night.players if player not in night.champions)
    return dated.day.isoformat(), str(night.games), champions, others


def nights_table(nights: Sequence[DatedNight]) -> Table:
    return table(HEADINGS, map(night_row, nights), words=(0, 2, 3))


def nights_sentences(nights: Sequence[DatedNight]) -> str:
    lines = []
    for day, night, is_under_way in nights:
        champions, everyone = (listed(player.name for player in group) for group in (night.champions, night.players))
        result = f"{champions} in the lead so far" if is_under_way else f"{champions} won"
        lines.append(f"{day.day} {day:%B %Y}: {result}. {everyone} played {counted(night.games, 'game')}.")
    return "\n".join(lines)


def nights_json(nights: Sequence[DatedNight]) -> dict[str, Any]:
    """What `nights --json` prints."""
    entries = [
        {"date": day.isoformat(), "champions": [player.name for player in night.champions], **night_json(night)}
        for day, night, _ in nights
    ]
    return {"nights": entries}
