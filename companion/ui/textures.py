"""Text and pictures as textures. They are cached, because a page is redrawn whole."""

import re
from functools import lru_cache
from typing import Any, NamedTuple

import cv2
import numpy as np
from kivy.core.text import Label
from kivy.graphics.texture import Texture

from companion.art import raster
from companion.art.illustration import illustration
from companion.art.palette import NIGHT, Colour
from companion.vision.photo import Photo, as_corners, sides


class Lettering(NamedTuple):
    lines: tuple[str, ...]
    size: int
    cut: bool  # it didn't fit even at the smallest size


LEADING = 1.18
_JOINT = re.compile(r"(?<=\w[-/])(?=\w)")  # where a compound or a path may be broken


@lru_cache(maxsize=64)
def _font(size: int, bold: bool) -> Any:
    return Label(font_size=size, bold=bold)


@lru_cache(maxsize=8192)
def text_width(text: str, size: int, bold: bool) -> int:
    return int(_font(size, bold).get_extents(text)[0])


def _wrapped(text: str, size: int, bold: bool, width: int) -> list[str]:
    lines: list[str] = []
    for word in text.split(" "):
        pieces = [word] if text_width(word, size, bold) <= width else _JOINT.split(word)
        for number, piece in enumerate(pieces):
            space = "" if number else " "
            if lines and text_width(joined := lines[-1] + space + piece, size, bold) <= width:
                lines[-1] = joined
            else:
                lines.append(piece)
    return lines


@lru_cache(maxsize=2048)
def fit(text: str, largest: int, smallest: int, bold: bool, width: int, height: int) -> Lettering:
    """Wrap the text at the largest size that fits; as a last resort, end it with an ellipsis."""
    for size in range(largest, min(smallest, largest) - 1, -1):
        lines, room = _wrapped(text, size, bold, width), max(1, int(height / (size * LEADING)))
        narrow = all(text_width(line, size, bold) <= width for line in lines)
        if narrow and len(lines) <= room and size <= height:
            return Lettering(tuple(lines), size, False)
    kept = [*lines[: room - 1], " ".join(lines[room - 1 :])][: len(lines)]
    return Lettering(tuple(_shortened(line, size, bold, width) for line in kept), size, True)


def _shortened(line: str, size: int, bold: bool, width: int) -> str:
    line = line[: max(1, width // 2)]
    while len(line) > 1 and text_width(line, size, bold) > width:
        line = line[:-2] + "…"
    return line


@lru_cache(maxsize=512)
def text(line: str, size: int, bold: bool) -> Any:
    """Markup is off, so a card's name is only ever text."""
    label = Label(text=line, font_size=size, bold=bold)
    label.refresh()
    label.texture.bind()  # it is filled on first use, which must come before the label is freed
    return label.texture


def from_pixels(pixels: raster.Pixels, texture: Any = None) -> Any:
    """A texture of RGBA pixels, reusing one of the same size."""
    size = pixels.shape[1::-1]
    if texture is None or tuple(texture.size) != size:
        texture = Texture.create(size=size, colorfmt="rgba")
        texture.flip_vertical()
    texture.blit_buffer(pixels.tobytes(), colorfmt="rgba")
    return texture


def _stencil(coverage: raster.Pixels) -> Any:
    pixels = np.full((*coverage.shape, 4), 255, np.uint8)
    pixels[..., 3] = coverage
    return from_pixels(pixels)


@lru_cache(maxsize=512)
def pictogram(name: str, size: int) -> Any:
    return _stencil(raster.pictogram(name, size))


@lru_cache(maxsize=32)
def rounded(radius: int) -> Any:
    """A square with smooth corners, whose middle stretches to any size."""
    beyond = (np.abs(np.arange(2 * radius + 4) - radius - 1.5) - 2).clip(0)
    inside = radius + 0.5 - np.hypot(beyond[:, None], beyond)
    return _stencil((inside.clip(0, 1) * 255).astype(np.uint8))


def tinted(shades: raster.Pixels, dark: Colour, light: Colour) -> raster.Pixels:
    ramp = np.linspace((*dark, 1), (*light, 1), 256) * 255
    return np.asarray(ramp.astype(np.uint8)[shades])


@lru_cache(maxsize=64)
def subject(name: str, width: int, height: int) -> Any:
    opaque = np.full((height, width), 255, np.uint8)
    return from_pixels(np.dstack([illustration(name, width, height), opaque]))


@lru_cache(maxsize=96)
def photo(jpeg: bytes, corners: tuple[float, ...], longest: int) -> Any:
    """The part of a kept picture within these corners, straightened."""
    # A page of thumbnails is decoded in a fraction of the time.
    shrink = 2 if max(sides(as_corners(corners))) > 2.5 * longest else 1
    mode = cv2.IMREAD_REDUCED_COLOR_2 if shrink > 1 else cv2.IMREAD_COLOR
    picture = np.asarray(cv2.imdecode(np.frombuffer(jpeg, np.uint8), mode), np.uint8)
    card = Photo(picture, as_corners((as_corners(corners) + 0.5) / shrink - 0.5)).straightened(
        longest
    )
    return from_pixels(np.asarray(cv2.cvtColor(card, cv2.COLOR_BGR2RGBA), np.uint8))


@lru_cache(maxsize=12)
def scenery(seed: str, width: int, height: int, colour: Colour, road_at: float) -> Any:
    return from_pixels(tinted(raster.scenery(seed, width, height, road_at), NIGHT, colour))
