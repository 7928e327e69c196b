"""Finding fonts for people's own text. A PDF font draws a black box for a letter it lacks, and says nothing."""

import os
import re
import unicodedata
from collections.abc import Iterator
from functools import cache
from itertools import groupby
from pathlib import Path

from reportlab.pdfbase.pdfdoc import PDFDocument, PDFStream
from reportlab.pdfbase.pdfmetrics import registerFont
from reportlab.pdfbase.ttfonts import TTFont

from shutbox.engine.english import quoted
from shutbox.engine.errors import ShutboxError

_FONT_FOLDERS = [
    *("/usr/share/fonts", "/usr/local/share/fonts", "~/.local/share/fonts", "~/.fonts"),
    *("/System/Library/Fonts", "/Library/Fonts", "~/Library/Fonts"),
    f"{os.environ.get('WINDIR', 'C:/Windows')}/Fonts",
]
_WIDE_COVERAGE = (
    *("dejavusans", "notosans-regular", "liberationsans-regular", "arial", "arial unicode"),
    *("droidsansfallbackfull", "wqy-microhei", "wqy-zenhei", "nanumgothic", "msyh", "msgothic", "malgun"),
)
_letters_of: dict[str, set[int]] = {}
"""The code points that each loaded font can draw, by the font's name."""


class _PlayersName(str):
    """Text that is set in the font that `--font` gives, even where the usual one would do."""


class _UnicodeFont(TTFont):
    """Mends the map from glyphs to text: a PDF needs UTF-16, but ReportLab writes an emoji as its bare code point."""

    def addObjects(self, doc: PDFDocument) -> None:
        super().addObjects(doc)
        for name, stream in doc.idToObject.items():
            if name.startswith("toUnicodeCMap:") and isinstance(stream, PDFStream):
                stream.content = re.sub(r"<([0-9A-F]{5,6})>", _as_utf16, stream.content)


def _as_utf16(code_point: re.Match[str]) -> str:
    letter = chr(int(code_point[1], 16))
    return f"<{letter.encode('utf-16-be').hex().upper()}>"


class Lettering:
    """Chooses a font for each letter, and collects `warnings` about text that no font can print."""

    def __init__(self, own_font: Path | None) -> None:
        self.warnings: list[str] = []
        self._own = [own_font] if own_font else []
        self._own_name = _load(own_font) if own_font else None
        if own_font and not self._own_name:
            raise ShutboxError(f"--font: {own_font} is not a readable TrueType font. Use a .ttf file.")

    def printable(self, text: str) -> str:
        """The text if it can be printed properly; otherwise nothing, and a warning."""
        text = unicodedata.normalize("NFC", text).replace("\ufe0f", "")
        if any(map(_needs_shaping, text)):
            problem = "its letters join, stack or run right to left, which shutbox cannot typeset"
        elif missing := [letter for letter in text if self._font_for(letter) is None]:
            problem = f"no installed font has {quoted(missing[0])} (--font FILE.ttf names one)"
        else:
            return text
        self.warnings.append(f"{quoted(text)} is left blank, to write in by hand: {problem}.")
        return ""

    def printable_name(self, name: str) -> str:
        """`printable` for a player's name, which is set in the given font if that has all its letters."""
        name = self.printable(name)
        if not (name and self._own_name):
            return name
        if missing := [letter for letter in name if ord(letter) not in _letters_of[self._own_name]]:
            self.warnings.append(f"--font has no {quoted(missing[0])}, so {quoted(name)} uses another font.")
            return name
        return _PlayersName(name)

    def runs(self, text: str, usual: str) -> list[tuple[str, str]]:
        """Printable text in pieces, each with its font."""
        if self._own_name and isinstance(text, _PlayersName):
            return [(text, self._own_name)]
        fonts = [self._font_for(letter) or usual for letter in text]
        for font in sorted(set(fonts) - {usual}):  # A word looks better in one font than in two.
            if all(ord(letter) in _letters_of[font] for letter in text):
                return [(text, font)]
        pieces = groupby(zip(text, fonts, strict=True), key=lambda pair: pair[1])
        return [("".join(letter for letter, _ in run), font) for font, run in pieces]

    def _font_for(self, letter: str) -> str | None:
        """The name of a font that has this letter, or None. The empty name stands for the PDF's built-in font."""
        if letter.encode("cp1252", "ignore"):
            return ""
        fonts = filter(None, map(_load, (*self._own, *_installed_candidates(letter))))
        return next((font for font in fonts if ord(letter) in _letters_of[font]), None)


def _needs_shaping(letter: str) -> bool:
    return unicodedata.bidirectional(letter) in ("R", "AL") or unicodedata.category(letter) in ("Mn", "Mc", "Me", "Cf")


def _installed_candidates(letter: str) -> Iterator[Path]:
    """The installed fonts that are likely to have this letter. Reading every font would take many seconds."""
    script = unicodedata.name(letter, "").partition(" ")[0].lower()
    yield from filter(None, map(_installed().get, (*_WIDE_COVERAGE, f"notosans{script}-regular")))


@cache
def _installed() -> dict[str, Path]:
    files = (path for folder in _FONT_FOLDERS for path in Path(folder).expanduser().rglob("*.[tT][tT][fFcC]"))
    return {path.stem.lower(): path for path in sorted(files)}


@cache
def _load(path: Path) -> str | None:
    """Register a font file and return its name, or None if it cannot be read."""
    name = f"font-{len(_letters_of)}"
    try:
        font = _UnicodeFont(name, str(path.absolute()))
    except Exception:  # ReportLab lets a broken font raise almost anything.
        return None
    registerFont(font)
    _letters_of[name] = {letter for letter, glyph in font.face.charToGlyph.items() if glyph}
    return name
