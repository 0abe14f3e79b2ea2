"""Which font draws a letter: the app's own where they have it, and else one of the system's."""

import re
import subprocess
from functools import cache, lru_cache
from itertools import groupby
from typing import Literal, NamedTuple

from font_fjallaone import font_files
from font_source_serif_pro import font_files_otf

Weight = Literal["plain", "bold", "title", "book", "book italic"]
TEXT_FONT = "Roboto"  # it comes with Kivy
# The serif package's TTF files space quotation marks badly, and its OTF files don't.
_FONT_OF_WEIGHT = {
    "title": str(font_files["FjallaOne"]),
    "book": str(font_files_otf["SourceSerifPro"]),
    "book italic": str(font_files_otf["SourceSerifProIt"]),
}
_IN_EVERY_FONT = re.compile(r"[ -~\xa0-\xffŒœŸ\u2013\u2014\u2018\u2019“”•…€−]*")
_IN_TEXT_FONT = re.compile(r"[\0-\u052f\u1e00-\u20bf−]*")  # Latin, Greek, Cyrillic, punctuation
_LISTING = "%{file}\t%{outline}\t%{color}\t%{charset}\n"


class _SystemFont(NamedTuple):
    file: str
    letters: list[range]


@cache
def system_fonts() -> list[_SystemFont]:
    """In the order that fontconfig prefers them. There are none without it."""
    command = ["fc-match", "--sort", "--format", _LISTING, "sans-serif"]
    try:
        listing = subprocess.run(
            command, capture_output=True, text=True, errors="replace", timeout=5, check=True
        ).stdout
    except (OSError, subprocess.SubprocessError):
        return []
    fonts = []
    # Bitmaps and coloured emoji can't be drawn at our sizes.
    for file, charset in re.findall(r"(?m)^(.+)\tTrue\t(?:False)?\t(.*)$", listing):
        spans = (span.split("-") for span in charset.split())
        fonts.append(_SystemFont(file, [range(int(s[0], 16), int(s[-1], 16) + 1) for s in spans]))
    return fonts


@lru_cache(maxsize=4096)
def _font_of(letter: str) -> str:
    if _IN_TEXT_FONT.fullmatch(letter):
        return TEXT_FONT
    having = (f.file for f in system_fonts() if any(ord(letter) in span for span in f.letters))
    return next(having, TEXT_FONT)


def runs(text: str, weight: Weight) -> list[tuple[str, str]]:
    """The text in pieces, each with its font."""
    if weight in _FONT_OF_WEIGHT and _IN_EVERY_FONT.fullmatch(text):
        return [(text, _FONT_OF_WEIGHT[weight])]
    if _IN_TEXT_FONT.fullmatch(text):
        return [(text, TEXT_FONT)]
    return [("".join(letters), font) for font, letters in groupby(text, _font_of)]
