"""Random keys, clicks, resizes and junk on every screen, also in bursts. A new screen must be given a way in here.

For a longer run, set MONKEY_SEEDS to the number of games for each screen.
"""

import asyncio
import faulthandler
import importlib
import os
import pkgutil
import re
from datetime import date
from itertools import product
from random import Random

import pytest
from textual import events
from textual.geometry import Size

import shutbox.tui
from shutbox.engine.record import Player
from shutbox.people.enrolment import add_people
from shutbox.play.controller import Controller
from shutbox.play.look import Look
from shutbox.storage.database import Database
from shutbox.storage.games import GameStore
from shutbox.tui.kit import routes
from shutbox.tui.kit.canvas import Canvas
from shutbox.tui.kit.page import Page
from shutbox.tui.kit.picture import Picture
from tests.saved import NINE, play, sitting
from tests.tui.driving import PATIENCE, click_at, playing

TO_THE_RESULT = "space space"
# Each screen: the arguments of `playing`, and the keys that lead to it.
WAYS_IN = {
    "HomeScreen": ({"start": False, "players": ["[/", Player("Kid", head_start=5)]}, "escape"),
    "SettingsScreen": ({"start": False}, "escape s"),
    "HowToPlayScreen": ({"start": False}, "escape question_mark"),
    "SetupScreen": ({"start": False}, ""),
    "FairScreen": ({"players": ["[/", "New"], "plan": {"fair": True}}, ""),
    "OptionsScreen": ({"start": False}, "o"),
    "LabScreen": ({"start": False}, "l"),
    "TeachScreen": ({"start": False}, "escape f"),
    "VoteScreen": ({"start": False}, "escape f w"),
    "ClassScreen": ({"start": False}, "escape f c"),
    "PodiumScreen": ({"route": routes.ToPodium()}, ""),
    "PuzzlesScreen": ({"route": routes.ToPuzzles(), "players": ["[/"]}, ""),
    "RecordsScreen": ({"start": False}, "escape r"),
    "ChallengeScreen": ({"route": routes.ToScorecard("[/", date.today())}, ""),
    "JourneyScreen": ({"route": routes.ToJourney("[/")}, ""),
    "ChapterScreen": ({"route": routes.ToJourney("[/")}, "enter"),
    "FaceUpScreen": ({"route": routes.ToJourney("[/")}, "enter enter"),
    "EndingScreen": ({"route": routes.ToJourney("[/")}, "e"),
    "TowerScreen": ({"route": routes.ToTower(), "players": ["[/"]}, ""),
    "ClimbReviewScreen": ({"route": routes.ToTower(level=10, seed=1)}, "2 space g y enter"),
    "HelpScreen": ({}, "question_mark"),
    "TableScreen": ({"players": ["[/", Player("Kid", practice=True), Player("李", bot="perfect")], "rounds": 2}, ""),
    "ResultScreen": ({"moves": "difference", "first_tile": 6}, TO_THE_RESULT),
    "ReviewScreen": ({"moves": "difference", "first_tile": 6}, f"{TO_THE_RESULT} r"),
}
KEYS = [*"\r" * 12, *" " * 4, *"0123456789abcdefghijklmnoprstuvwxyzY?+\t\n\x7f", "\x1b[Z", "\x1bOQ", "\x1b[H"]
KEYS += [f"\x1b[{arrow}" for arrow in "ABBBCD"]
JUNK = ["\x00", "\ufffd", "\x1b[999~", "\x1b[<99;0;0M", "\x1b[200~[/ \x07\x1b[201~", "й", "👩", "\u202e", "\x1b[I"]
SIZES = [(60, 20), (80, 24), (80, 24), (140, 40), (61, 45), (200, 21), (20, 5)]
TOO_SMALL = [(80, 6), (9, 24), (1, 1)]


def test_every_screen_has_a_way_in():
    for module in pkgutil.walk_packages(shutbox.tui.__path__, "shutbox.tui."):
        importlib.import_module(module.name)
    assert {page.__name__ for page in Page.__subclasses__()} == set(WAYS_IN)


def random_input(random, size):
    """What a terminal might send for one deed."""
    kind = random.random()
    if kind < 0.3:
        button = random.choice([0, 0, 0, 2, 64, 65])
        return click_at(random.randrange(size.width), random.randrange(size.height), button)
    return random.choice(JUNK if kind < 0.4 else KEYS)


def click_in_a_burst(table, random):
    """Click several words of one row, such as tabs or buttons, before the app has dealt with the first."""
    rows = [(y, starts) for y, line in enumerate(table.lines) if len(starts := word_starts(line)) > 1]
    for y, starts in random.sample(rows, min(len(rows), 1)):
        for x in random.choices(starts, k=4):
            table.send(click_at(x, y))


def word_starts(line):
    return [word.start() for word in re.finditer(r"\w+", line)]


async def resize_in_a_burst(table, random):
    """Drag the window's corner: each size comes while the app is somewhere in laying out the last."""
    for size in (random.choice(SIZES), random.choice(TOO_SMALL), random.choice(SIZES)):
        table.send_size(*size)
        await asyncio.sleep(random.choice([0, 0.01, 0.02]))


def draw_every_picture(app, sizes):
    """While the window changes, a picture may be asked to draw at a size that no settled layout would give it."""
    for picture, size in product(app.screen.query(Picture), sizes):
        picture.draw(Canvas(Size(*size), app.look, app.depth), picture.view)


@pytest.fixture(autouse=True)
def watchdog(capfd):
    """End the process with every thread's traceback. No timeout inside the event loop can stop code that spins."""
    with capfd.disabled():
        stderr = os.dup(2)
    faulthandler.dump_traceback_later(4 * PATIENCE, exit=True, file=stderr)
    yield
    faulthandler.cancel_dump_traceback_later()
    os.close(stderr)


@pytest.fixture(autouse=True)
def scratch_folder(tmp_path, monkeypatch):
    """Whatever path the monkey types for a PDF, it is written here."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("shutbox.tui.teach.screen.save_file", lambda _, pdf: (tmp_path / "a.pdf").write_bytes(pdf))


@pytest.fixture
def games(monkeypatch):
    """Every game that is begun or resumed, oldest first."""
    begun, begin = [], Controller.__init__

    def note(controller, *arguments, **keywords):
        begin(controller, *arguments, **keywords)
        begun.append(controller)

    monkeypatch.setattr(Controller, "__init__", note)
    return begun


@pytest.mark.parametrize("seed", range(int(os.environ.get("MONKEY_SEEDS", "1"))))
@pytest.mark.parametrize("screen", WAYS_IN)
async def test_nothing_crashes_and_what_was_played_is_what_was_saved(screen, games, monkeypatch, seed):
    random, (arguments, keys) = Random(f"{screen}{seed}"), WAYS_IN[screen]
    skin, is_ascii = random.choice(["wood", "cards", "paper"]), random.random() < 0.3
    look = Look(skin, ascii=is_ascii, animation=False, chances=seed % 2 == 0)
    play(f"{NINE} {NINE}", "Zoë", "[/")
    if screen in ("ClassScreen", "TeachScreen"):
        add_people(sitting().database, ["[/b]", "李明", "Mia"], class_name="[/")
    if screen == "EndingScreen":
        monkeypatch.setattr("shutbox.face_up.journey.Journey.is_complete", True)
    async with playing(tiles=6, pass_dice=True, look=look, **arguments) as table:
        monkeypatch.setattr(table.app, "exit", lambda *_: None)  # The monkey may not leave.
        await table.press(*keys.split())
        assert screen in [type(shown).__name__ for shown in table.app.screen_stack[-2:]]  # A question may be up.
        draw_every_picture(table.app, [*product([1, 5, 12, 20, 60], [1, 2, 3, 6, 12]), (250, 70)])
        for _ in range(20):
            if random.random() < 0.4:
                click_in_a_burst(table, random)
            for _ in range(random.randint(1, 8)):
                table.send(random_input(random, table.app.size))
            if random.random() < 0.1:
                await resize_in_a_burst(table, random)
            elif random.random() < 0.1:
                table.send_size(*random.choice(SIZES))
            elif random.random() < 0.2:
                table.app.post_message(events.Key("escape", "\x1b"))
            await table.settle()
            draw_every_picture(table.app, [(random.randint(1, 60), random.randint(1, 12))])
        assert table.app.is_running

    database = Database(print)
    latest = {game.save_state.game_id: game for game in games if game.steps and game.record.players[0].name != "Team A"}
    kept = {game.id for game in GameStore(database).history(1000)}
    assert None not in latest
    for game_id in kept:  # The monkey may have deleted others.
        assert GameStore(database).load(game_id).record.actions == (
            latest[game_id].whole_record.actions if game_id in latest else ()
        )
