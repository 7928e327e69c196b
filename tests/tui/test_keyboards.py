"""Other keyboards, the player's `keys.toml`, and Ctrl+C."""

import asyncio

import pytest
from textual import events
from textual.binding import Binding

from shutbox.engine.tiles import read_tiles
from shutbox.tui.kit import routes
from shutbox.tui.kit.keys import KEYMAP, Keymap, key_name
from shutbox.tui.kit.keys_file import read_keys_file
from shutbox.tui.kit.textual_internals import character_to_key
from tests.games import SEED_35
from tests.tui.driving import playing


@pytest.fixture
def keys_file(home, monkeypatch):
    monkeypatch.setattr(KEYMAP, "chosen", {})

    def write(text, encoding="utf-8"):
        home.mkdir(exist_ok=True)
        (home / "keys.toml").write_bytes(text.encode(encoding))
        return home / "keys.toml"

    return write


@pytest.mark.parametrize("row", ["&é\"'(-è_çà", "&É\"'(§È!ÇÀ", "١٢٣٤٥٦٧٨٩٠", "１２３４５６７８９０"])  # noqa: RUF001
def test_every_row_of_digits_is_read(row):
    assert "".join(Keymap().acts_as(character_to_key(sign), lambda _: False) for sign in row) == "1234567890"


@pytest.mark.parametrize("key", ["minus", "j"])
def test_a_screen_keeps_a_key_that_it_binds(key):
    assert Keymap().acts_as(key, lambda bound: bound == key) == key


async def test_other_digits_pick_tiles():
    async with playing(seed=SEED_35) as table:
        await table.press("space", "٣", "(", "enter")
        assert table.game.board == read_tiles("1,2,4,6-9")


@pytest.mark.parametrize("line", ["٣ ٥", "３+５", '" (', "3-3 5"])  # noqa: RUF001
def test_plain_mode_reads_other_digits_and_still_reads_a_range(shutbox, line):
    command = f"play Ann --plain --seed {SEED_35}"
    assert (
        shutbox(command, "", line, "board").output.split("\n")[:-2]
        == (shutbox(command, "", "3 5", "board").output.split("\n")[:-2])
    )


@pytest.mark.parametrize("sign", [";", "й"])
async def test_the_q_key_quits_on_other_layouts(sign):
    async with playing() as table:
        table.send(sign)
        await table.settle()
        assert table.app.return_code == 0


async def test_a_semicolon_in_a_name_is_only_typed():
    async with playing(start=False) as table:
        table.send("aJo;")
        await table.wait_for("Jo;  (new)")


@pytest.mark.parametrize("command", [f"play Ann --seed {SEED_35}", "face-up --seed 1", "puzzles --seed 1"])
@pytest.mark.parametrize("keys", ["η;", "рй"])
def test_plain_mode_reads_the_letter_keys_of_other_layouts(shutbox, home, monkeypatch, command, keys):
    shown = shutbox(command, *keys, "help").stdout
    monkeypatch.setenv("SHUTBOX_HOME", str(home.with_name("another")))
    assert shown == shutbox(command, "h", "q", "help").stdout


async def test_j_and_k_move_in_a_list():
    async with playing(route=routes.ToSettings()) as table:
        await table.press("j", "j", "k")
        assert table.app.focused.highlighted == 1


async def test_a_name_keeps_its_characters(keys_file):
    keys_file('x = "a"\nh = "left"\nenter = "q"')
    async with playing(start=False) as table:
        await table.press("x", *"jhé-x٩", "enter")
        assert "jhé-x٩" in [player.name for player in table.app.sitting.plan.players]


async def test_the_bar_the_buttons_and_the_help_follow_the_file(keys_file):
    keys_file('r = "Space"\nh = "left"\nq = "?"\n"?" = "q"')
    async with playing(seed=SEED_35) as table:
        assert "Roll  r" in table.text
        await table.press("r")
        assert table.game.faces == (3, 5)
        assert "  Hint" in table.lines[-1]
        assert "q Help" in table.lines[-1]
        assert "? Quit" in table.lines[-1]
        await table.press("q", "end")
        assert "(no key) Get a hint." in table.app.screen.query("Static.paragraph").last().content.plain


@pytest.mark.parametrize(
    ("chosen", "binding", "name"),
    [
        ({"h": "left"}, Binding("right", "", key_display="←→"), "h/→"),
        ({"left": "u"}, Binding("right", "", key_display="←→"), "→"),
        ({"space": "u"}, Binding("space,enter", ""), "enter"),
        ({}, Binding("plus", ""), "+"),
        ({"comma": "u"}, Binding("u", ""), ","),
    ],
)
def test_a_label_names_a_key_that_works(monkeypatch, chosen, binding, name):
    monkeypatch.setattr(KEYMAP, "chosen", chosen)
    assert key_name(binding) == name


async def test_a_click_on_the_bar_is_not_remapped(keys_file):
    keys_file('space = "u"')
    async with playing(route=routes.ToSettings()) as table:
        before = table.app.look
        await table.click("Change", beside="←→")
        assert table.app.look != before


async def test_the_enter_that_is_ignored_may_be_another_key(keys_file):
    keys_file('x = "enter"')
    async with playing(seed=SEED_35) as table:
        table.app.ignore_next_enter()
        await table.press("x")
        assert not table.game.faces
        await table.press("x")
        assert table.game.faces == (3, 5)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_keys_are_read_as_people_write_and_save_them(keys_file, encoding):
    lines = ["# Mine", "H = Left", '? = "esc"', "é = “Enter”", '"+" = "Page Up"', "Ctrl+N = 1", 'x = "plus" # Sum']
    chosen = {"h": "left", "question_mark": "escape", "é": "enter", "plus": "pageup", "ctrl+n": "1", "x": "plus"}
    assert read_keys_file(keys_file("\r\n".join(lines), encoding)) == (chosen, [])


@pytest.mark.parametrize("line", ['x = "hint"', "x", 'x = "', 'x = ""', "[keys]", 'H = "up"', '"ctrl+c" = "u"'])
def test_a_bad_line_gets_one_warning_and_the_others_work(keys_file, line):
    chosen, [warning] = read_keys_file(keys_file(f'h = "left"\n{line}\nl = "right"'))
    assert chosen == {"h": "left", "l": "right"}
    assert warning.startswith(f"keys.toml, line 2: '{line}' is left out.")


async def test_the_warning_is_shown_and_the_game_goes_on(keys_file):
    keys_file('[/oops\nx = "space"')
    async with playing(seed=SEED_35) as table:
        await table.wait_for("keys.toml, line 1: '[/oops'")
        await table.press("x")
        assert table.game.faces == (3, 5)


async def test_ctrl_c_quits_a_screen_that_never_comes_to_rest():
    async with playing() as table:
        screen = table.app.screen

        async def keep_busy():
            screen.call_later(keep_busy)
            await asyncio.sleep(0.001)

        for _ in range(3):
            screen.call_later(keep_busy)
        for key in ("space", "ctrl+c"):
            table.app.post_message(events.Key(key, None))
        async with asyncio.timeout(5):
            while table.app.return_code is None:
                await asyncio.sleep(0.01)
        assert table.app.return_code == 0
