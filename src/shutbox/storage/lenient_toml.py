"""TOML as people type it. An invalid line is mended if it can mean only one thing, as `pass-dice = Yes` can."""

import json
import re
import tomllib
from typing import Any

from shutbox.engine.english import quoted
from shutbox.engine.errors import ShutboxError
from shutbox.storage.files import DEEPEST_NESTING

_MOST_MENDED_LINES = 30
_STRINGS_AND_COMMENTS = re.compile(r""""[^"\n]*"|'[^'\n]*'|#.*""")
_PLAIN_SIGNS = str.maketrans("“”„\xa0\u200b\ufeff", '"""   ')
_CURLY_SINGLE_QUOTE = re.compile(r"\B[‘’]|[‘’]\B")  # noqa: RUF001
"""Inside a word, it is an apostrophe and stays as it is."""
_TOO_DEEP = "is nested too deeply to be a rules file."


def parse(text: str) -> dict[str, Any]:
    """The document. An error's message is written to follow the file's name."""
    # The parser takes quadratic time over a key with thousands of dotted parts.
    if any(line.count(".") > DEEPEST_NESTING for line in _STRINGS_AND_COMMENTS.sub("", text).split("\n")):
        raise ShutboxError(_TOO_DEEP)
    lines, mended = text.split("\n"), set[int]()
    while True:
        try:
            return tomllib.loads("\n".join([*lines, ""]))
        except RecursionError:
            raise ShutboxError(_TOO_DEEP) from None
        except tomllib.TOMLDecodeError as error:
            # Before Python 3.14, the line's number is given nowhere but in the message.
            place = re.search(r"at line (\d+)", str(error))
            number = min(int(place[1]), len(lines)) if place else len(text.rstrip().split("\n"))
            if number in mended or len(mended) == _MOST_MENDED_LINES:
                as_typed = text.split("\n")[number - 1]
                raise ShutboxError(_complaint(number, as_typed, is_repeat=_repeats_a_key(lines[:number]))) from None
            mended.add(number)
            lines[number - 1] = _mend(lines[number - 1])
        except ValueError:
            raise ShutboxError("has a number too long to belong in a rules file.") from None


def _mend(line: str) -> str:
    line = _CURLY_SINGLE_QUOTE.sub("'", line.translate(_PLAIN_SIGNS))
    key, equals, value = (part.strip() for part in line.partition("="))
    if not equals or not re.fullmatch(r"[\w -]+", key):
        return line
    if key.lower() == "name" and "#" in value and not value.startswith(('"', "'")):
        return line  # The rest may be a comment or a part of the name.
    bare = value.partition("#")[0].strip()
    if re.fullmatch(r"""\[[^][{}"'=]*\]""", bare):
        value = json.dumps(bare[1:-1], ensure_ascii=False)
    elif re.fullmatch(r"""[^][{}"'=][^"=]*""", bare):
        value = json.dumps(bare, ensure_ascii=False)
    return f'"{key}" = {value}'


def _repeats_a_key(lines: list[str]) -> bool:
    """Whether the last line is sound in itself, but sets a key that those before it have set."""
    try:
        earlier, last = tomllib.loads("\n".join(lines[:-1])), tomllib.loads(lines[-1])
    except tomllib.TOMLDecodeError:
        return False
    return bool(earlier.keys() & last.keys())


def _complaint(number: int, line: str, *, is_repeat: bool) -> str:
    if is_repeat:
        return f"gives {quoted(line.partition('=')[0].strip())} twice, again on line {number}. Keep one of them."
    advice = 'Each line is a key, an equals sign and a value, with text in a pair of quotes: name = "Our rules"'
    return f"is unreadable at line {number}: {quoted(line.strip())}.\n{advice}"
