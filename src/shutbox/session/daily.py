"""The daily game's policy."""

from typing import NamedTuple


class FirstTry(NamedTuple):
    """The game that counts as a person's try at one day's daily."""

    game_id: int
    is_unfinished: bool
