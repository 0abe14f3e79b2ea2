"""Measuring, wrapping and rendering text, in pixels. All is cached, as a page is redrawn whole."""

import re
from bisect import bisect
from functools import lru_cache
from typing import Any, NamedTuple

from kivy.core.text import Label

from companion.ui.fonts import TEXT_FONT, Weight, runs
from companion.ui.sizes import LEADING

# A line may end inside a compound or a path, and after any Chinese or Japanese letter.
_JOINT = re.compile(r"(?<=\w[-/])(?=\w)|(?<=[\u3000-\u9fff])(?=\w)")


class Type(NamedTuple):
    pixels: int
    weight: Weight


class Lettering(NamedTuple):
    lines: tuple[str, ...]
    cut: bool


class Run(NamedTuple):
    texture: Any
    ascent: int


def _label(text: str, font: str, type_: Type) -> Any:
    """Markup is off, so a card's name is only ever text."""
    bold = font == TEXT_FONT and type_.weight in ("bold", "title")
    return Label(text=text, font_name=font, font_size=type_.pixels, bold=bold)


@lru_cache(maxsize=64)
def _ruler(font: str, type_: Type) -> Any:
    return _label("", font, type_)


@lru_cache(maxsize=8192)
def width_of(text: str, type_: Type) -> int:
    pieces = runs(text, type_.weight)
    return sum(int(_ruler(font, type_).get_extents(piece)[0]) for piece, font in pieces)


@lru_cache(maxsize=1024)
def rendered(line: str, type_: Type) -> list[Run]:
    drawn = []
    for piece, font in runs(line, type_.weight):
        label = _label(piece, font, type_)
        label.refresh()
        label.texture.bind()  # it is filled on first use, which must come before the label is freed
        drawn.append(Run(label.texture, label.get_ascent()))
    return drawn


@lru_cache(maxsize=2048)
def wrapped(text: str, type_: Type, width: int) -> Lettering:
    """Wrap text to a width. A word wider than a line is broken anywhere, and counts as cut."""
    lines: list[str] = []
    broken = False
    for word in text.split(" "):
        pieces = [word] if width_of(word, type_) <= width else _JOINT.split(word)
        if any(width_of(piece, type_) > width for piece in pieces):
            pieces, broken = list(word), True
        for number, piece in enumerate(pieces):
            space = "" if number else " "
            if lines and width_of(joined := lines[-1] + space + piece, type_) <= width:
                lines[-1] = joined
            else:
                lines.append(piece)
    return Lettering(tuple(lines), broken)


def lines_in(height: int, type_: Type) -> int:
    """How many lines fit a height. A single line needs no leading, so it may fill its box."""
    return max(int((height + 1) / (type_.pixels * LEADING)), type_.pixels <= height + 1)


@lru_cache(maxsize=2048)
def fit(text: str, type_: Type, width: int, height: int, name: bool) -> Lettering:
    """Wrap text to a box. If it is still too long, a name loses its end, a sentence its middle.

    A sentence ends on what matters: "The Wandering Mer… needs the Rope".
    """
    whole, room = wrapped(text, type_, width), lines_in(height, type_)
    if len(whole.lines) <= room:
        return whole

    def abridged(kept: int) -> tuple[str, ...]:
        end = 0 if name else kept * 3 // 5
        short = f"{text[: kept - end].rstrip()}…{text[len(text) - end :]}"
        return wrapped(short, type_, width).lines

    room = max(1, room)
    most = bisect(range(min(len(text), room * width)), room, key=lambda n: len(abridged(n)))
    return Lettering(abridged(max(0, most - 1)), True)
