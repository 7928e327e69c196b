"""Digits and letters as other keyboards type them, for the table and for plain mode."""

import re

AZERTY_DIGITS = dict(zip("&é\"'(-è_çà", "1234567890", strict=True)) | {"§": "6", "!": "8"}
"""The top row of a French keyboard without Shift. Belgian and Apple keyboards differ in two keys."""

# The letters of other layouts, in the order of the keys that they share with these.
_LATIN = "qwertyuiopasdfghjklzxcvbnm"
_LAYOUTS = {"Russian": "йцукенгшщзфывапролдячсмить", "Greek": ";ςερτυθιοπασδφγηξκλζχψωβνμ"}
LATIN_LETTERS = {sign: latin for signs in _LAYOUTS.values() for sign, latin in zip(signs, _LATIN, strict=True)}
"""The Latin letter on the same key. Not every key gives a letter: on a Greek layout, q gives a semicolon."""


def with_ascii_digits(text: str) -> str:
    """The text with the digits of every script written as 0 to 9."""
    return re.sub(r"\d", lambda digit: str(int(digit[0])), text)


def with_azerty_digits(line: str) -> str:
    """The digits meant by a line typed wholly on AZERTY's top row. Any other line is kept, so `5-9` is a range."""
    is_top_row = set(line) <= {*AZERTY_DIGITS, *" ,+"}
    return line.translate(str.maketrans(AZERTY_DIGITS)) if is_top_row else line
