"""The shapes that a subject's layers name, as polygons and lines. A point is a complex number."""

import cmath
import math
from collections.abc import Sequence
from functools import cache
from random import Random
from typing import NamedTuple

import cv2
import numpy as np
from fonticon_mdi7 import MDI7
from numpy.typing import NDArray
from PIL import Image, ImageDraw, ImageFont

Path = NDArray[np.complex128]

REACH = 320  # of ridges and ruins either way, which fills the widest picture
_EM = 480  # pixels at which an icon is traced


class Outline(NamedTuple):
    """A polygon with any holes in it or, with a width, a line. A cut erases what came before."""

    paths: tuple[Path, ...]
    width: float = 0
    cut: bool = False

    def placed(self, x: float, y: float, scale: float = 1, degrees: float = 0) -> "Outline":
        """Return the outline turned clockwise, scaled and moved. A negative scale mirrors it."""
        turn = cmath.rect(abs(scale), math.radians(degrees))
        paths = (-path.conj() if scale < 0 else path for path in self.paths)
        moved = tuple(path * turn + complex(x, y) for path in paths)
        return Outline(moved, self.width * abs(scale), self.cut)


def outlines(words: Sequence[str], random: Random) -> list[Outline]:
    match words:
        case ["cut", *shape]:
            return [each._replace(cut=True) for each in outlines(shape, random)]
        case ["twin", *shape]:
            return [each.placed(0, 0, side) for each in outlines(shape, random) for side in (1, -1)]
        case ["repeat", count, across, down, *shape]:
            found, x, y = outlines(shape, random), float(across), float(down)
            return [each.placed(n * x, n * y) for n in range(int(count)) for each in found]
        case ["strew", count, top, bottom, *shape]:
            found, uniform = outlines(shape, random), random.uniform
            places = [
                (uniform(-REACH, REACH), uniform(float(top), float(bottom)), uniform(0.6, 1.3))
                for _each in range(int(count))
            ]
            return [each.placed(*place) for place in places for each in found]
        case ["icon", name, *place]:
            return [_icon(name).placed(*map(float, place))]
        case ["ridge", level, roughness, step]:
            return [_ridge(float(level), float(roughness), float(step), random)]
    return [_plain(words[0], [float(word) for word in words[1:]])]


def _plain(kind: str, numbers: list[float]) -> Outline:
    width = numbers.pop(0) if kind in ("line", "curve", "ring") else 0
    if kind in ("oval", "ring"):
        x, y, across, *rest = numbers
        angles = np.linspace(0, 2 * np.pi, 49)
        path = across * np.cos(angles) + 1j * (rest[0] if rest else across) * np.sin(angles)
        return Outline((path,), width).placed(x, y, 1, *rest[1:])
    if kind == "box":
        return Outline((_box(*numbers),))
    path = np.array(numbers[::2]) + 1j * np.array(numbers[1::2])
    if kind in ("blob", "curve"):
        return Outline((_smoothed(path, closed=kind == "blob"),), width)
    if kind in ("fill", "line"):
        return Outline((path,), width)
    raise ValueError(f"There is no shape called {kind}")


def _box(left: float, top: float, right: float, bottom: float, radius: float = 0) -> Path:
    left, top, right, bottom = left + radius, top + radius, right - radius, bottom - radius
    centres = np.array([right, left, left, right]) + 1j * np.array([bottom, bottom, top, top])
    angles = np.pi / 2 * (np.arange(4)[:, None] + np.linspace(0, 1, 7))
    return np.asarray(centres[:, None] + radius * np.exp(1j * angles)).ravel()


def _smoothed(path: Path, *, closed: bool) -> Path:
    """Round a path's corners by Chaikin's method. A point given twice stays nearly sharp."""
    for _pass in range(3):
        here, then = (path, np.roll(path, -1)) if closed else (path[:-1], path[1:])
        cut = np.column_stack([0.75 * here + 0.25 * then, 0.25 * here + 0.75 * then]).ravel()
        path = cut if closed else np.concatenate([path[:1], cut, path[-1:]])
    return path


def _ridge(level: float, roughness: float, step: float, random: Random) -> Outline:
    across = np.arange(-REACH, REACH + step, step)
    crest = [complex(x, level + random.uniform(-roughness, roughness)) for x in across]
    return Outline((np.array([REACH * (-1 + 1j), *crest, REACH * (1 + 1j)]),))


@cache
def _icon(name: str) -> Outline:
    """A Material Design icon, traced from its font, in a square of side 1 around the origin."""
    font, image = ImageFont.truetype(MDI7.__font_file__, _EM), Image.new("L", (_EM, _EM))
    letter = getattr(MDI7, name)[-1]  # it follows the font's name
    ImageDraw.Draw(image).text((_EM / 2, _EM / 2), letter, 255, font, "mm")
    inked = (np.asarray(image) > 127).astype(np.uint8)
    contours, _nesting = cv2.findContours(inked, cv2.RETR_LIST, cv2.CHAIN_APPROX_SIMPLE)
    corners = (cv2.approxPolyDP(contour, 0.7, True)[:, 0] / _EM - 0.5 for contour in contours)
    return Outline(tuple(each[:, 0] + 1j * each[:, 1] for each in corners))
