import shutil
import time
from contextlib import closing
from datetime import date

import pytest

from shutbox import Rules
from shutbox.night.honours import Feat, Honour, spread
from shutbox.night.past import title_holders, when
from shutbox.storage.database import Database
from shutbox.tui.kit import routes
from tests.saved import NINE, SHUT, json_of, play, sitting
from tests.storage.files import FIXTURES, sql
from tests.tui.driving import at_home, playing

THREE_TILES = Rules(start=[3, 4, 9], roll_off=False, one_die="never")
IN_ORDER = "45 -9 11 13 -4 11 11"  # The seats score 7, 12 and 16.
POINTS = [("Bob", 3), ("Ann", 2), ("Cy", 1)]


def play_a_night(**plan):
    play(IN_ORDER, "Ann", "Bob", "Cy", rules=THREE_TILES, **plan)
    play(IN_ORDER, "Bob", "Cy", "Ann", rules=THREE_TILES, **plan)


def points(shutbox):
    return [(player["name"], player["points"]) for player in json_of(shutbox("standings --json"))["players"]]


def test_points_break_a_tie_and_nights_are_listed_latest_first(shutbox):
    play(f"{NINE} {NINE}", "Di", "[/"), shutbox("standings --new"), play_a_night()
    assert points(shutbox) == POINTS
    latest, earlier = json_of(shutbox("nights --json"))["nights"]
    assert (latest["date"], latest["games"], latest["champions"]) == (date.today().isoformat(), 2, ["Bob"])
    assert (earlier["champions"], earlier["players"][0]["points"]) == (["Di", "[/"], 0.5)
    assert "Di and [/ won." in shutbox("nights --plain").stdout
    # Once in its row, and once among the titles, which count every night.
    assert [shutbox(command).stdout.count("[/") for command in ("nights", "nights --limit 1")] == [2, 1]
    assert "Bob finished ahead in 2, and Cy in 0." in shutbox("stats Bob --plain").stdout


def test_reopening_a_game_clears_its_places(home):
    play_a_night(real_dice=True)
    with closing((run := sitting()).database):
        run.reopen(2)
    places = sql(home / "games.db", "SELECT place FROM seats ORDER BY game, seat")
    assert places == [(1,), (2,), (3,), (None,), (None,), (None,)]


@pytest.mark.parametrize("version", [1, 5])
def test_nights_of_released_databases_are_listed(shutbox, home, version):
    home.mkdir(exist_ok=True)
    shutil.copyfile(FIXTURES / f"version-{version}.db", home / "games.db")
    games = [game for game in json_of(shutbox("history --json"))["games"] if game["finished"]]
    seats = [len(game["players"]) for game in games if len(game["players"]) > 1]
    nights = json_of(shutbox("nights --json"))["nights"]
    assert sum(night["games"] for night in nights) == len(seats) > 0
    assert sum(one["points"] for night in nights for one in night["players"]) == sum(n * (n - 1) / 2 for n in seats)


def test_the_title_is_not_shown_during_a_night_to_a_loner_or_for_a_guest(shutbox):
    def holders(*seated):
        with closing(Database(pytest.fail)) as database:
            champions = title_holders(database, seated)
        return champions and [player.name for player in champions.nights_won]

    play(SHUT, "Ann", "Bob")
    assert holders("Ann", "Bob") is None
    shutbox("standings --new")
    assert (holders("Bob"), holders("Di", "Ed"), holders("Di")) == (["Ann"], ["Ann"], None)
    shutbox("people remove Ann --yes")
    assert (holders("Bob"), json_of(shutbox("nights --json"))["nights"][0]["champions"]) == (None, ["Guest"])


async def test_home_and_records_show_the_champion(shutbox, home):
    for _ in range(2):
        play(SHUT, "[/", "Bob"), shutbox("standings --new")
    sql(home / "games.db", "UPDATE games SET played = ?", time.time() - 3 * 86400)
    async with at_home(["[/", "Bob"]) as table:
        await table.settle()
        assert [words for words in ("[/  ★ ★", "Won last", "2 nights in all") if words not in table.text] == []
    async with playing(route=routes.ToRecords("stats"), size=(60, 20)) as table:
        await table.press("g")
        assert [words for words in ("Champion", "[/", "Points", "History") if words not in table.text] == []


def test_when_a_night_was_won():
    days = [date(2030, 3, 17), date(2030, 3, 15), date(2030, 1, 2), date(2029, 1, 2)]
    assert [when(day, date(2030, 3, 18)) for day in days] == [
        "yesterday",
        "last Friday",
        "on 2 January",
        "in January 2029",
    ]


def test_honours_are_spread_over_as_many_people_as_possible():
    holders = ["Ann", "Ann", "Ann", "Ann", "Ann", "Bob", "Ann", "Cy", "Di"]
    shown = spread([Honour(feat, 3, (name,)) for feat, name in zip(Feat, holders, strict=False)], players=4)
    assert [honour.names[0] for honour in shown] == ["Ann", "Ann", "Bob", "Cy", "Di"]
