from shutbox import Rules, preset
from shutbox.engine.rules import OPTIONS
from tests.table.driving import playing


async def test_enter_starts_at_once():
    async with playing(start=False, roll_off=True) as table:
        await table.press("enter")
        assert (table.game.rules, table.game.players) == (Rules(), ("Ann",))


async def test_presets_and_names_by_keys():
    async with playing(start=False) as table:
        await table.press("down", "down")
        assert "or just match them" in table.text
        await table.press("a")
        await table.press(*"[/q", "enter")
        assert "New game" in table.text
        await table.press("enter")
        assert (table.game.rules, table.game.players) == (preset("kids"), ("Ann", "[/q"))


async def test_a_bad_name_is_explained_and_a_player_can_be_removed():
    async with playing(["[/", "Bob"], start=False) as table:
        await table.press("a", "[", "/", "enter")
        assert "duplicate" in table.text
        for words in ("Cancel", "Bob", "Remove", "Start"):
            await table.click(words)
        assert table.game.players == ("[/",)


async def test_every_option_can_be_changed_by_keys():
    async with playing(start=False) as table:
        await table.press("o")
        form = table.app.screen.form
        for key in OPTIONS:
            before = form.rules
            tick_the_second = ["space", "down", "space", "enter"]
            keys = {"tiles": ["left"], "start": tick_the_second, "moves": tick_the_second}
            await table.press(*keys.get(key, ["space"]))
            assert form.rules[key] != before[key]
            await table.press(*(["space"] if key == "rows" else []), "down")
        chosen = form.rules
        await table.press("enter", "enter")
        assert table.game.rules == chosen


async def test_a_clash_is_explained_and_any_number_can_be_typed():
    async with playing(rules="full-house", start=False, size=(80, 30)) as table:
        await table.click("Options")
        await table.click("Rows")
        assert "Two rows need 6 to 9 tiles" in table.text
        for words in ("Moves", "product", "OK", "Knockout at", "Cancel"):
            await table.click(words)
        await table.press("3", "7")
        await table.click("Done")
        await table.click("Start")
        rules = table.game.rules
        assert (rules.rows, rules.moves, rules.knockout) == (1, ("split", "product"), 37)


async def test_changes_to_a_preset_outlast_browsing():
    async with playing(start=False) as table:
        await table.press("o", "right", "escape", "down", "up", "enter")
        assert table.game.rules.tiles == 10
