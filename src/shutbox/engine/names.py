"""Check players' names: length, characters and duplicates."""

import unicodedata
from collections.abc import Iterable, Sequence
from itertools import chain, count

from shutbox.engine.english import listed, printable, quoted
from shutbox.engine.errors import ShutboxError, wrong_type

MOST_PLAYERS = 8
LONGEST_NAME = 20
DEFAULT_NAME = "Player"

# Persian names and some emoji need the two joiners; other invisible characters can reorder or hide text.
_JOINERS = "\u200c\u200d"
_CONTROL_CATEGORIES = ("Cc", "Cf", "Cs", "Zl", "Zp")
# Unicode does not split these into a letter and an accent.
_PLAIN_LETTERS = str.maketrans({"ł": "l", "ø": "o", "đ": "d", "ð": "d", "ħ": "h", "\u0131": "i", "æ": "ae", "œ": "oe"})


def name_key(name: str) -> str:
    """A key for comparing names. It ignores letter case, outer spaces and how accents are encoded."""
    return unicodedata.normalize("NFC", name.strip()).casefold()


def name_order(name: str) -> tuple[str, str]:
    """A key for sorting names, in which a letter with an accent comes with its plain letter."""
    letters = unicodedata.normalize("NFKD", name_key(name)).translate(_PLAIN_LETTERS)
    return "".join(letter for letter in letters if not unicodedata.combining(letter)), name_key(name)


def free_name(wanted: str, taken: Iterable[str]) -> str:
    """`wanted`, with a number after it if somebody has that name already."""
    keys = set(map(name_key, taken))
    return next(name for name in chain([wanted], (f"{wanted} {n}" for n in count(2))) if name_key(name) not in keys)


def seat_named(name: str, players: Sequence[str]) -> int:
    """The seat of the player who has this name, in any letter case. Raises `ShutboxError` if none has."""
    keys = [name_key(player) for player in players]
    if name_key(name) not in keys:
        raise ShutboxError(f"Nobody here is called {quoted(name)}. The players are {listed(map(printable, players))}.")
    return keys.index(name_key(name))


def check_name(name: str, longest: int = LONGEST_NAME) -> None:
    """Raise `ShutboxError` if the name is empty, too long or unsafe to print."""
    if not isinstance(name, str):
        raise wrong_type("A name is a string", name)
    valid = f"A name is 1 to {longest} printable characters."
    if len(unicodedata.normalize("NFC", name)) > longest:
        raise ShutboxError(f"The name {quoted(name)} is too long. {valid}")
    if any(unicodedata.category(letter) in _CONTROL_CATEGORIES and letter not in _JOINERS for letter in name):
        raise ShutboxError(f"The name {quoted(name)} has a control character. {valid}")
    if all(letter.isspace() or letter in _JOINERS for letter in name):
        raise ShutboxError(f"A name is empty. {valid}")


def check_names(names: Sequence[str]) -> None:
    """Raise `ShutboxError` unless these are valid, distinct names, and few enough to sit at one table."""
    if not 1 <= len(names) <= MOST_PLAYERS:
        raise ShutboxError(f"That is {len(names)} players. The table seats 1 to {MOST_PLAYERS}.")
    seen = set()
    for name in names:
        check_name(name)
        if name_key(name) in seen:
            raise ShutboxError(f"The name {quoted(name)} is a duplicate. Names must differ by more than letter case.")
        seen.add(name_key(name))
