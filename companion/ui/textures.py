"""Pictures as textures. They are cached, because a page is redrawn whole."""

from collections.abc import Callable
from functools import lru_cache
from typing import Any

import cv2
import numpy as np
from kivy.graphics.texture import Texture

from companion.art import raster
from companion.art.palette import NIGHT, Colour
from companion.vision.photo import Photo, as_corners, sides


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


@lru_cache(maxsize=96)
def surface(make: Callable[..., raster.Pixels], *measures: float) -> Any:
    texture = from_pixels(make(*measures))
    # These cover most of a screen, and smoothing them slows software rendering by a sixth.
    texture.mag_filter = texture.min_filter = "nearest"
    return texture


def tinted(shades: raster.Pixels, dark: Colour, light: Colour) -> raster.Pixels:
    ramp = np.linspace((*dark, 1), (*light, 1), 256) * 255
    return np.asarray(ramp.astype(np.uint8)[shades])


_MOST_SUBJECTS = 192
Artist = Callable[[str, int, int], raster.Pixels]  # draws a subject at a width and a height
subjects: dict[tuple[Artist, str, int, int], Any] = {}  # the last one used is last


def subject(artist: Artist, name: str, width: int, height: int) -> Any:
    if (texture := subjects.pop((artist, name, width, height), None)) is None:
        opaque = np.full((height, width), 255, np.uint8)
        texture = from_pixels(np.dstack([artist(name, width, height), opaque]))
    subjects[artist, name, width, height] = texture
    if len(subjects) > _MOST_SUBJECTS:
        del subjects[next(iter(subjects))]
    return texture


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
