"""Small pieces of grammar for messages."""

from collections.abc import Iterable, Sequence

_LONGEST_QUOTE = 40
_MOST_NAMES_SAID = 8
_NUMBER_WORDS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")


def listed(items: Iterable[object], conjunction: str = "and") -> str:
    """`1, 2 and 3`."""
    words = [str(item) for item in items]
    return f"{', '.join(words[:-1])} {conjunction} {words[-1]}" if len(words) > 1 else "".join(words)


def some_of(names: Sequence[str], noun: str) -> str:
    """A few names in a list, and more of them as `28 pupils`."""
    return listed(names) if len(names) <= _MOST_NAMES_SAID else f"{len(names)} {noun}"


def counted(number: int, noun: str, plural: str = "") -> str:
    """`1 tile`, `2 tiles`."""
    return f"{number} {noun if number == 1 else plural or noun + 's'}"


def in_words(count: int) -> str:
    """`three`, which a listener does not mistake for a tile. Above ten it is digits."""
    return _NUMBER_WORDS[count] if count < len(_NUMBER_WORDS) else f"{count:,}"


def counted_dice(count: int) -> str:
    return "one die" if count == 1 else "two dice"


def printable(text: str) -> str:
    """The text with control characters spelled out, so that it cannot drive a terminal."""
    return "".join(letter if letter.isprintable() else ascii(letter)[1:-1] for letter in text)


def quoted(value: object) -> str:
    """Somebody's input, made short and safe enough to repeat in a message."""
    try:
        text = str(value)
    except (ValueError, RecursionError):  # Python refuses to print a number of many thousand digits.
        text = "..."
    return f"'{printable(text[:_LONGEST_QUOTE])}{'...' if len(text) > _LONGEST_QUOTE else ''}'"


def nearest(word: str, known: Iterable[str], cutoff: float = 0.6) -> str | None:
    """The known word that `word` is most likely a misspelling of."""
    from difflib import get_close_matches  # Only mistakes pay for this import.

    return next(iter(get_close_matches(word[:_LONGEST_QUOTE], list(known), n=1, cutoff=cutoff)), None)


def did_you_mean(word: str, known: Iterable[str]) -> str:
    """A question to append to a message, or nothing when no known word is close."""
    guess = nearest(word, known)
    return f" Did you mean {guess}?" if guess else ""
