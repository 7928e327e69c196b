"""How the window's rows and columns are shared out between the parts of the table."""

from functools import lru_cache
from typing import NamedTuple

_LEAST_FOR_SIDE_CARDS = 112
_CARDS_ACROSS = 4


class Layout(NamedTuple):
    """Heights in rows. The cards have `side` columns beside the box, or else `cards` rows under it."""

    banner: int
    rack: int
    tray: int
    prompt: int
    picker: int
    cards: int
    side: int

    def with_prompt_rows(self, rows: int) -> "Layout":
        """A long message borrows from the picker, and then from the rack."""
        from_picker = min(max(rows - self.prompt, 0), self.picker - 1)
        from_rack = min(max(rows - self.prompt - from_picker, 0), 2)
        borrowed = self.prompt + from_picker + from_rack
        return self._replace(prompt=borrowed, picker=self.picker - from_picker, rack=self.rack - from_rack)


def rows_of_cards(players: int) -> int:
    """How many rows the cards make when they lie under the box."""
    return -(-players // _CARDS_ACROSS)


@lru_cache(maxsize=8)
def lay_out(
    width: int,
    height: int,
    *,
    players: int,
    tile_rows: int,
    has_figures: bool,
    has_chances: bool = False,
    has_caption: bool = False,
) -> Layout:
    """Every part gets the least that it needs. Then the rows that are left go where they do most good."""
    side = min(max(width * 3 // 10, 32), 64) if players > 1 and width >= _LEAST_FOR_SIDE_CARDS else 0
    card_rows = 0 if side else rows_of_cards(players)
    lines_in_a_card = (1, 2, 3, 4 if has_chances else 3) if players > 1 else (1, 1, 1, 1)
    caption_rows = 1 if has_caption and not side else 0
    cards = [card_rows * lines + caption_rows for lines in lines_in_a_card]
    rack = (5, 7, 8, 10, 12, 14, 19) if tile_rows == 1 else (7, 9, 11, 14, 16, 22, 24)
    prompt = 1 if width - side >= 80 else 2
    rows = {"banner": 1, "rack": rack[0], "tray": 4, "prompt": prompt, "picker": 1, "cards": cards[0]}
    wishes = [
        ("cards", cards[1 if has_chances else 0]),
        ("picker", 2 if has_figures else 1), ("rack", rack[1]), ("cards", cards[1]), ("tray", 6), ("picker", 2),
        ("rack", rack[2]), ("picker", 4 if has_figures else 2), ("banner", 3), ("cards", cards[2]),
        ("cards", cards[3]), ("tray", 7), ("rack", rack[3]), ("banner", 4), ("prompt", 2), ("tray", 9), ("picker", 4),
        ("rack", rack[4]), ("prompt", 3), ("rack", rack[5]), ("tray", 12), ("picker", 5), ("banner", 7), ("tray", 15),
        ("rack", rack[6]), ("picker", 8),
    ]  # fmt: skip
    for part, wanted in wishes:
        if wanted > rows[part] and sum(rows.values()) - rows[part] + wanted <= height:
            rows[part] = wanted
    rows["picker"] += max(height - sum(rows.values()), 0)
    return Layout(**rows, side=side)
