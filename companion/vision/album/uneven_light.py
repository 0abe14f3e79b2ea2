"""The shadows and the glare in which two relit pictures of a card still differ."""

import cv2
import numpy as np

from companion.vision.album.arrays import broad, grown, halved, quantile, smooth
from companion.vision.album.lighting import Lit, Pair, inner, mean
from companion.vision.pixels import Floats, Mask

_SYMBOL = 7  # pixels from its middle, at half the size
_PALE = 0.6  # of white


def filled(levels: Floats) -> Floats:
    """The levels with every hollow filled up that is enclosed on all four sides.

    Print is enclosed by its paper, whereas a shadow comes in from beyond the card.
    """
    rims = [
        np.flip(np.maximum.accumulate(np.flip(levels, axis), axis), axis) for axis in (0, 1)
    ] + [np.maximum.accumulate(levels, axis) for axis in (0, 1)]
    return np.asarray(np.minimum.reduce(rims))


def shadows(pair: Pair) -> Floats:
    """How much more light the seen card has at each place, with the sharp edges of shadows."""
    ratio = np.log(halved(pair.seen.gray) / halved(pair.learned.gray))
    levels = cv2.medianBlur(cv2.convertScaleAbs(ratio.clip(-1, 1), None, 127, 128), 9)
    # A black border hardly shows a shadow, and would seem to enclose it.
    inner(levels, 3)[:] = 255 - filled(255 - filled(inner(levels, 3)))
    light = np.exp((levels.astype(np.float32) - 128) / 127)
    return np.asarray(cv2.resize(light, pair.seen.gray.shape[::-1]))


def with_glare(pair: Pair) -> tuple[Floats, Floats]:
    """The two grays, each with the other's glare. Glare adds light, whatever is printed there."""
    learned, seen = pair.learned.gray**2, pair.seen.gray**2
    tops = np.maximum(learned, pair.seen.ceiling**2), np.maximum(seen, pair.learned.ceiling**2)
    glare: Floats = np.zeros_like(seen)  # negative where the learned picture has it
    there, here = learned, seen
    for _ in range(3):  # where it burns the print out, there is more of it than shows
        glare += cv2.resize(smooth(halved(here - there), 2), seen.shape[::-1])
        there = np.minimum(learned + glare.clip(0), tops[0])
        here = np.minimum(seen - glare.clip(None, 0), tops[1])
    return cv2.sqrt(there), cv2.sqrt(here)


def with_white_glare(pair: Pair) -> tuple[Floats, Floats]:
    """The two colours, each with the other's glare, if that is white and not the lamp's colour."""
    lights = pair.learned.colour**2, pair.seen.colour**2
    veiled = []
    for light, other, lit in zip(lights, lights[::-1], (pair.seen, pair.learned), strict=True):
        # Glare is broader than a symbol.
        glare = grown(-grown(-mean(other - light).clip(0), _SYMBOL), _SYMBOL)
        veiled.append(cv2.sqrt(light + glare[..., None] * lit.camera_white))
    return veiled[0], veiled[1]


def contrast_left(lit: Lit, other: Lit) -> Floats:
    """The least share of the other picture's contrast that shade or glare may leave in this one."""
    here, there = (smooth(halved(each.gray), 0.7) for each in (lit, other))
    # Shade flattens print as it darkens it, and glare as it brightens it.
    left = np.minimum(here / there, there / here)
    # Glare on much of the paper is taken for its white, so the lift counts from the dimmest part.
    unlit = there * min(quantile((here / there)[np.minimum(here, there) > _PALE], 0.1) or 1, 1)
    room = (lit.ceiling + 0.02 - here) / np.maximum(lit.ceiling + 0.02 - unlit, 0.02)
    # Light changes the paper along with the ink. A symbol that is missing does not.
    return smooth(grown(np.minimum(left, room.clip(0.02, 1)), 2), 1.5)


def burnt_out(lit: Lit, other: Lit) -> Mask:
    """Where glare has left nothing at all. White paper in a bright picture is not glare."""
    there = halved(other.gray)
    lifted = lit.burnt & (there < 0.97 * lit.ceiling)
    glint = lit.burnt & (lit.ceiling > 1.1 * quantile(there, 0.995))
    return grown(broad(lifted, 4), 5) | grown(glint & ~grown(there > 0.7, 2), 2)
