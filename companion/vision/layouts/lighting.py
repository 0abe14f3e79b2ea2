"""Taking shadows and a lamp's tint out of a card's picture, so that its print can be compared.

Print has sharp edges and a shadow has soft ones. The light is therefore what explains the gentle
slopes of brightness on bare ground.
"""

import cv2
import numpy as np

from companion.vision.photo import Colour
from companion.vision.pixels import Floats

WHITE = 235
DEEPEST = 2.5  # the most that a shadow is brightened
WEAKEST = 0.6  # a lamp's weakest colour against its strongest
_FINE, _COARSE = 2, 10  # pixels in a cell where slopes are measured, and where light is worked out
_BARE = 0.025  # the most that bare ground strays from a plane, as a share of its brightness
_STIFFNESS = 0.002  # the weight of "no slope", against 1 for bare white ground
_ROUNDS = 80


def evenly_lit(picture: Colour, margin: int) -> Colour:
    """The card as under an even white light. The margin round it is table, and is no guide."""
    card = picture[margin:-margin, margin:-margin]
    light = _light_on(card)
    gain = np.exp(np.percentile(light, 90) - light).clip(1, DEEPEST)
    gain = cv2.resize(gain.astype(np.float32), card.shape[1::-1], interpolation=cv2.INTER_CUBIC)
    gain = cv2.copyMakeBorder(gain, margin, margin, margin, margin, cv2.BORDER_REPLICATE)
    even = picture * gain[..., None]
    white = np.percentile(even[margin:-margin:4, margin:-margin:4], 99, axis=(0, 1))
    white = white.clip(WEAKEST * max(white.max(), 60))
    return np.asarray(cv2.convertScaleAbs(even * (WHITE / white).astype(np.float32)), np.uint8)


def _light_on(card: Colour) -> Floats:
    """A small map of the logarithm of the light."""
    cells = max(card.shape[1] // _COARSE, 2), max(card.shape[0] // _COARSE, 2)
    small = cv2.resize(card, None, fx=1 / _FINE, fy=1 / _FINE, interpolation=cv2.INTER_AREA)
    colours = cv2.GaussianBlur(small.astype(np.float32), (0, 0), 0.8)
    grey = cv2.transform(colours, np.full((1, 3), 1 / 3)) + 4
    shades = np.log(grey)
    is_print = np.abs(shades - cv2.blur(shades, (5, 5))) > _BARE
    is_bare = cv2.dilate(is_print.view(np.uint8), np.ones((5, 5), np.uint8)) == 0
    # Dark ground is noisy, and is often artwork that fades out.
    trust = is_bare * (grey / np.float32(np.percentile(grey[::2, ::2], 99))).clip(0, 1) ** 3

    def pooled(values: Floats) -> Floats:
        return np.asarray(cv2.resize(values, cells, interpolation=cv2.INTER_AREA), np.float32)

    weight = pooled(trust) + np.float32(_STIFFNESS)
    across, down = (
        pooled(trust * cv2.Sobel(shades, -1, dx, 1 - dx, scale=_COARSE / _FINE / 8)) / weight
        for dx in (1, 0)
    )
    return _surface(across, down, weight)


def _surface(across: Floats, down: Floats, weight: Floats) -> Floats:
    """The surface whose slopes fit these best, found by conjugate gradients."""
    links = np.minimum(weight[:, 1:], weight[:, :-1]), np.minimum(weight[1:], weight[:-1])

    def pull(across: Floats, down: Floats) -> Floats:
        total, sideways, upright = np.zeros_like(weight), links[0] * across, links[1] * down
        total[:, 1:] += sideways
        total[:, :-1] -= sideways
        total[1:] += upright
        total[:-1] -= upright
        return total

    surface = np.zeros_like(weight)
    left = pull((across[:, 1:] + across[:, :-1]) / 2, (down[1:] + down[:-1]) / 2)
    way = left / weight
    error = np.vdot(left, way)
    for _ in range(_ROUNDS):
        if error < 1e-9:
            break
        change = pull(np.diff(way, axis=1), np.diff(way, axis=0))
        step = error / np.vdot(way, change)
        surface += step * way
        left -= step * change
        before, error = error, np.vdot(left, left / weight)
        way = left / weight + error / before * way
    return surface
