"""Fonts, and text measured in millimetres. Nothing here reads markup."""

import re
import unicodedata
from functools import cache
from importlib.metadata import distribution
from itertools import groupby

from font_fjallaone import font_files
from reportlab.pdfbase.cidfonts import UnicodeCIDFont
from reportlab.pdfbase.pdfmetrics import registerFont, stringWidth
from reportlab.pdfbase.ttfonts import TTFont

LEADING = 1.25
SMALLEST = 2.0  # about 5.7 points
TITLE_FONT = "FjallaOne"
_TITLE_FROM = 3.0  # smaller than this, its narrow letters would clog
NO_SUCH_LETTER = "\N{REPLACEMENT CHARACTER}"
_WORD = re.compile(r"(?:« )?\S+(?: [»:;!?]\S*)*")  # French spaces its punctuation

# No dependency ships East Asian letters, but PDF readers supply these fonts. The codec tells
# which letters each one has.
_READERS_FONTS = {
    "shift_jis": "HeiseiKakuGo-W5",
    "gbk": "STSong-Light",
    "euc_kr": "HYGothic-Medium",
}


@cache
def _embedded(name: str) -> TTFont:
    """One of the screen's fonts. Importing Kivy to find it would parse our command line."""
    file = font_files.get(name) or distribution("kivy").locate_file(f"kivy/data/fonts/{name}.ttf")
    font = TTFont(name, str(file))
    registerFont(font)
    return font


def _has(name: str, letter: str) -> bool:
    return bool(_embedded(name).face.charToGlyph.get(ord(letter)))


@cache
def _supplied(name: str) -> str:
    registerFont(UnicodeCIDFont(name))
    return name


@cache
def font_for(letter: str, bold: bool = False) -> str:
    """The name of the first font that has a letter, or "" if none has."""
    for name in ("Roboto-Bold" if bold else "Roboto-Regular", "DejaVuSans"):
        if _has(name, letter):
            return name
    for codec, name in _READERS_FONTS.items():
        if letter.isprintable() and letter.encode(codec, "ignore"):
            return _supplied(name)
    return ""


def tidy(text: str) -> str:
    """One line, with each accent joined to its letter."""
    return " ".join(unicodedata.normalize("NFC", text).split())


def runs(text: str, size: float, bold: bool) -> list[tuple[str, str]]:
    """The text in pieces, each with its font. As on screen, large bold words are titles."""
    text = tidy(text)
    if text and bold and size >= _TITLE_FROM and all(_has(TITLE_FONT, letter) for letter in text):
        return [(TITLE_FONT, text)]
    letters = (letter if font_for(letter, bold) else NO_SUCH_LETTER for letter in text)
    return [(font, "".join(run)) for font, run in groupby(letters, lambda c: font_for(c, bold))]


def width(text: str, size: float, bold: bool = False) -> float:
    return sum(stringWidth(run, font, size) for font, run in runs(text, size, bold))


def fit(text: str, size: float, bold: bool, w: float, h: float) -> tuple[list[str], float]:
    """Lines at the largest size that fits. What doesn't fit at the smallest ends in an ellipsis."""
    while True:
        lines, room = wrapped(text, size, bold, w), max(1, int(h / (size * LEADING)))
        if len(lines) <= room and all(width(line, size, bold) <= w for line in lines):
            return lines, size
        if size <= SMALLEST:
            break
        size = max(SMALLEST, size * 0.95)
    if len(lines) > room:
        lines[room - 1 :] = [" ".join(lines[room - 1 :])]
    return [_shortened(line, size, bold, w) for line in lines], size


def wrapped(text: str, size: float, bold: bool, w: float) -> list[str]:
    lines: list[str] = []
    for word in _WORD.findall(tidy(text)):
        if lines and width(longer := f"{lines[-1]} {word}", size, bold) <= w:
            lines[-1] = longer
        else:
            lines.append(word)
    return lines


def _shortened(line: str, size: float, bold: bool, w: float) -> str:
    if width(line, size, bold) <= w:
        return line
    kept = ""
    for letter in line:
        if width(f"{kept}{letter}…", size, bold) > w:
            break
        kept += letter
    return f"{kept}…"


def missing_letters(text: str) -> str:
    """The letters that no embedded font has, and that may therefore not print."""
    doubtful = ("", *_READERS_FONTS.values())
    return "".join(dict.fromkeys(letter for letter in tidy(text) if font_for(letter) in doubtful))
