"""Draws the practice cards' pictures: inked, lit from the top left, and dusty."""

from functools import lru_cache

import cv2
import numpy as np
from PIL import Image

from companion.art.outlines import Outline
from companion.art.palette import BONE, NIGHT, Colour, mix
from companion.art.raster import Pixels
from companion.art.subjects import FLAT, SOFT, Layer, Subject, subject

# In the stage's units. A picture shows at least this much of it, and more scenery if it has room.
_WIDTH, _HEIGHT, _HORIZON = 116, 100, 70
_INK, _SHADE, _SHINE, _BLUR = 1.0, 2.2, 0.9, 9
# Every colour gives up a fifth of itself to sepia.
_FADED = 0.8 * np.eye(3) + 0.2 * np.outer((1.15, 0.97, 0.72), (0.3, 0.59, 0.11))
_FINE = 2  # pixels drawn for each one kept, each way
_SHIFT = 4  # OpenCV takes coordinates in sixteenths of a pixel


def illustration(name: str, width: int, height: int) -> Pixels:
    """Draw a subject in RGB, at any size and in any proportions."""
    picture = cv2.transform(painted(subject(name), width, height), _FADED)
    return np.asarray(cv2.multiply(picture, wear(width, height), scale=1 / 200), np.uint8)


def painted(scene: Subject, width: int, height: int) -> Pixels:
    """Paint the sky and then each layer, in their own colours."""
    light, layers = scene
    size = _FINE * width, _FINE * height
    scale = min(size[0] / _WIDTH, size[1] / _HEIGHT)
    top = 0.6 * (size[1] - _HEIGHT * scale)
    down = ((np.arange(size[1]) - top) / (_HORIZON * scale)).clip(0, 1)[:, None, None] ** 1.4
    sky = 255 * ((1 - down) * mix(NIGHT, light, 0.3) + down * mix(NIGHT, light, 0.9))
    canvas = Image.fromarray(sky.astype(np.uint8)).resize(size, Image.Resampling.NEAREST)
    for layer in layers:
        _paint(canvas, layer, complex(size[0] / 2, top), scale)
    return np.asarray(canvas.reduce(_FINE))


def _paint(canvas: Image.Image, layer: Layer, origin: complex, scale: float) -> None:
    points = origin + scale * np.concatenate(
        [path for each in layer.outlines for path in each.paths]
    )
    margin = scale * max(each.width for each in layer.outlines) / 2 + 2
    margin += scale * (_BLUR if layer.finish == SOFT else _SHADE)
    left, top = (max(int(way.min() - margin), 0) for way in (points.real, points.imag))
    right = min(int(points.real.max() + margin), canvas.width)
    bottom = min(int(points.imag.max() + margin), canvas.height)
    if left >= right or top >= bottom:
        return

    def coat(colour: Colour, mask: cv2.typing.MatLike, opacity: float = 1) -> None:
        red, green, blue = (round(255 * share) for share in colour)
        thinned = mask if opacity == 1 else cv2.convertScaleAbs(mask, alpha=opacity)
        canvas.paste((red, green, blue), (left, top), Image.fromarray(thinned))

    shape, origin = (bottom - top, right - left), origin - complex(left, top)
    mask = whole = _mask(layer.outlines, shape, origin, scale)
    if layer.finish == SOFT:
        blur = (round(_BLUR * scale) | 1,) * 2
        coat(layer.colour, cv2.blur(cv2.blur(mask, blur), blur), layer.opacity)
        return
    if layer.holes:
        apart = [each._replace(paths=(path,)) for each in layer.outlines for path in each.paths]
        whole = _mask(apart, shape, origin, scale)
    if layer.finish != FLAT:
        pen = cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (2 * round(_INK * scale) + 1,) * 2)
        coat(NIGHT, cv2.dilate(whole, pen))
    if layer.holes:
        coat(layer.holes, whole)
    coat(layer.colour, mask, layer.opacity)
    if layer.finish != FLAT:
        coat(NIGHT, _rim(whole, -round(_SHADE * scale)), 0.27)
        coat(BONE, _rim(whole, round(_SHINE * scale)), 0.3)


def _mask(outlines: list[Outline], shape: tuple[int, int], origin: complex, scale: float) -> Pixels:
    mask = np.zeros(shape, np.uint8)
    for paths, width, cut in outlines:
        fine = ((path * scale + origin) * 2**_SHIFT for path in paths)
        points = [path.view(float).reshape(-1, 2).astype(np.int32) for path in fine]
        shade = (0 if cut else 255,)
        if width:
            cv2.polylines(
                mask, points, False, shade, max(1, round(width * scale)), cv2.LINE_8, _SHIFT
            )
        else:
            cv2.fillPoly(mask, points, shade, cv2.LINE_8, _SHIFT)
    return mask


def _rim(mask: Pixels, depth: int) -> Pixels:
    """A shape's edge that faces the top left or, at a negative depth, the bottom right."""
    pad, (height, width) = abs(depth), mask.shape
    moved = np.pad(mask, pad, "edge")[pad - depth :, pad - depth :][:height, :width]
    return np.asarray(mask & ~moved)


@lru_cache(maxsize=4)
def wear(width: int, height: int) -> Pixels:
    """Return stains, grain and dark corners, as a gain in which 200 changes nothing."""
    rng = np.random.default_rng(0)
    blots = rng.standard_normal((14, 1 + 14 * width // height), np.float32)
    stains = cv2.resize(blots, (width, height), interpolation=cv2.INTER_CUBIC)
    away = np.linspace(-1, 1, height)[:, None] ** 4 + np.linspace(-1, 1, width) ** 4
    gain = 206 + 3.5 * stains + 4 * rng.standard_normal((height, width)) - 30 * away
    return np.dstack([gain.clip(0, 255).astype(np.uint8)] * 3)
