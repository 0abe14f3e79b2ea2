"""Drawing in millimetres on pixels, as the simulated tables' cards are."""

from functools import lru_cache
from importlib.metadata import distribution

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from companion.art import raster
from companion.art.illustration import illustration
from companion.art.palette import NIGHT, Colour

Place = tuple[float, float, float, float]  # left, top, right and bottom, in millimetres


class Sheet:
    """A piece of card of that size and colour."""

    def __init__(self, size: tuple[int, int], per_mm: int, colour: Colour) -> None:
        self._per_mm = per_mm
        self._image = Image.new("RGB", (size[0] * per_mm, size[1] * per_mm), _bytes(colour))
        self._draw = ImageDraw.Draw(self._image)

    def bgr(self) -> raster.Pixels:
        return np.ascontiguousarray(np.asarray(self._image)[..., ::-1])

    def fill(self, place: Place, colour: Colour, radius: float = 0) -> None:
        self._draw.rounded_rectangle(self._pixels(*place), radius * self._per_mm, _bytes(colour))

    def icon(self, name: str, x: float, y: float, side: float, colour: Colour) -> None:
        """A pictogram with its middle there."""
        left, top, size = self._pixels(x - side / 2, y - side / 2, side)
        self._image.paste(_bytes(colour), (left, top), _pictogram(name, size))

    def text_width(self, text: str, size: float) -> float:
        return _font(int(size * self._per_mm)).getlength(text) / self._per_mm

    def text(self, text: str, x: float, y: float, size: float, colour: Colour) -> None:
        """From the middle of its left edge."""
        left, middle = self._pixels(x, y)
        self._draw.text((left, middle), text, _bytes(colour), _font(int(size * self._per_mm)), "lm")

    def subject(self, place: Place, name: str) -> None:
        left, top, right, bottom = self._pixels(*place)
        picture = illustration(name, right - left, bottom - top)
        self._image.paste(Image.fromarray(picture), (left, top))

    def scenery(self, place: Place, seed: str, colour: Colour) -> None:
        left, top, right, bottom = self._pixels(*place)
        shades = Image.fromarray(raster.scenery(seed, right - left, bottom - top))
        self._image.paste(_bytes(NIGHT), (left, top, right, bottom))
        self._image.paste(_bytes(colour), (left, top), shades)

    def _pixels(self, *lengths: float) -> list[int]:
        return [round(length * self._per_mm) for length in lengths]


def _bytes(colour: Colour) -> tuple[int, ...]:
    return tuple(round(255 * share) for share in colour)


@lru_cache(maxsize=128)
def _pictogram(name: str, size: int) -> Image.Image:
    return Image.fromarray(raster.pictogram(name, size))


@lru_cache(maxsize=32)
def _font(size: int) -> ImageFont.FreeTypeFont:
    """The screen's. Importing Kivy to find it would parse our command line."""
    file = distribution("kivy").locate_file("kivy/data/fonts/Roboto-Bold.ttf")
    return ImageFont.truetype(str(file), max(size, 1))
