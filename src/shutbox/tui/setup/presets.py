"""The setup screen's list of rule sets."""

from collections.abc import Callable, Sequence
from itertools import groupby

from textual import on
from textual.binding import Binding
from textual.content import Content
from textual.widgets import OptionList
from textual.widgets.option_list import Option

from shutbox.engine.presets import Preset
from shutbox.storage.rulebook import OWN_GROUP
from shutbox.tui.kit.cursor_list import CursorList


class PresetList(CursorList):
    """The featured presets and the household's own, with the rest behind a last row.

    The one under the cursor is the one chosen, and `use` gets it at once. So Enter is free to start the game.
    """

    BINDINGS = [Binding("enter", "enter", show=False), Binding("right", "screen.focus_players", show=False)]

    def __init__(self, presets: Sequence[Preset], chosen: Preset, use: Callable[[Preset], None]) -> None:
        super().__init__(classes="panel")
        self.border_title = "Rules"
        self._use, self._more = use, Option("More…")
        self._shows_all = False
        self.show(presets, chosen)

    def show(self, presets: Sequence[Preset], chosen: Preset) -> None:
        """List these presets, with the cursor on one of them."""
        self._presets = {preset.name: preset for preset in presets}
        self.preset = chosen
        """The preset that the cursor was on last."""
        featured = [preset for preset in presets if preset.is_featured]
        own = [preset for preset in presets if preset.group == OWN_GROUP]
        rest = list(filter(_is_behind_more, presets))
        options = [*map(_option, featured), *_under_headings(own)]
        if self._shows_all:
            options += _under_headings(rest)
        else:
            options += [*_under_headings([preset for preset in rest if preset.name == chosen.name]), self._more]
        with self.prevent(OptionList.OptionHighlighted):
            self.set_options(options)
            self.highlighted = self.get_option_index(chosen.name)

    @on(OptionList.OptionHighlighted)
    def _choose(self, message: OptionList.OptionHighlighted) -> None:
        if message.option_id in self._presets:
            self.preset = self._presets[message.option_id]
            self._use(self.preset)

    @on(OptionList.OptionSelected)
    def _show_all(self, message: OptionList.OptionSelected) -> None:
        if message.option is self._more:
            self._shows_all = True
            presets = list(self._presets.values())
            first_of_the_rest = next(filter(_is_behind_more, presets))
            self.show(presets, self.preset if _is_behind_more(self.preset) else first_of_the_rest)
            self._use(self.preset)
            self.scroll_to(y=(self.highlighted or 0) - 2, animate=False)

    async def action_enter(self) -> None:
        """Start the game, unless the cursor is on the row that leads to more."""
        if self.highlighted_option is self._more:
            self.action_select()
        else:
            await self.screen.run_action("start")


def _is_behind_more(preset: Preset) -> bool:
    return not preset.is_featured and preset.group != OWN_GROUP


def _option(preset: Preset) -> Option:
    return Option(Content(preset.title), id=preset.name)


def _under_headings(presets: Sequence[Preset]) -> list[Option]:
    options = []
    for group, members in groupby(presets, key=lambda preset: preset.group):
        options += [Option(f"─ {group} ─", disabled=True), *map(_option, members)]
    return options
