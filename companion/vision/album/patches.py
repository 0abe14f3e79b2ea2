"""Tells things that lie on a card from things that are printed on it."""

from typing import NamedTuple

import cv2
import numpy as np

from companion.vision.album.arrays import (
    Floats,
    Mask,
    broad,
    grown,
    halved,
    median,
    quantile,
    smooth,
)
from companion.vision.album.lighting import RIM, Pair, darkest, inner, shadows
from companion.vision.album.shapes import Shapes

_CHANGED = 0.13  # of white, in any colour
_SHADOW = 0.09  # the same, against a shadow's colour
_SHADES = np.array([(1, 1, 1), (0.72, 1, 1.28)], np.float32)  # how much each colour darkens
_SHARP = 0.7  # the difference in shape along an outline that light didn't draw
# In shares of the card's length:
_SPECK = 0.06
_DIE = (0.185, 0.36)  # the breadth of a die and its shadow; most symbols are narrower
_TWO_DICE = 0.52  # each picture may have one


class Patches(NamedTuple):
    covered: Mask  # by a finger, a die or another card
    symbols: Mask  # that only one of the pictures has
    may_be_print: bool  # a die lies on bare paper, where a twin could have a large symbol


def find_patches(pair: Pair, shapes: Shapes, differences: Floats) -> Patches:
    """Sorts the patches that have another colour in each picture, and no detail in common.

    A finger crosses the card's edge. A die is broader than a symbol, and is never quite blank.
    """
    changed = _changed(pair)
    crossed = changed & np.pad(np.zeros_like(inner(changed, 2)), 2, constant_values=True)
    changed &= ~_shaded(pair)
    differing, misfit, printed, bare, shared = (
        np.pad(each, RIM)
        for each in (
            differences > 1,
            shapes.differences,
            shapes.printed,
            shapes.bare,
            shapes.shared,
        )
    )
    covered, symbols, may_be_print = np.zeros_like(changed), np.zeros_like(changed), False
    patches = broad(~broad(~(changed | differing), 2), 2).astype(np.uint8)
    for outline in cv2.findContours(patches, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_NONE)[0]:
        patch, hull = (_inside(each, patches) for each in (outline, cv2.convexHull(outline)))
        near = grown(patch, 1)
        if shared[near].sum() > 0.45 * printed[near].sum() or changed[patch].mean() < 0.3:
            continue
        breadth, length = sorted(np.divide(cv2.minAreaRect(outline)[1], max(changed.shape)))
        depth = cv2.distanceTransform(hull.astype(np.uint8), cv2.DIST_L2, 3)
        die_sized = _DIE[0] < breadth < _DIE[1] and length < _TWO_DICE
        if crossed[grown(patch, 3)].sum() > 10:
            if differing[near].mean() > 0.02:
                covered |= patch
        elif die_sized and changed[hull].mean() > 0.4 and printed[depth > 0.8 * depth.max()].any():
            if differing[near].mean() > 0.02:
                covered |= hull
                may_be_print |= bool(bare[hull].mean() > 0.9)
        elif breadth > _SPECK and quantile(grown(misfit, 2)[patch & (depth < 3)], 0.3) > _SHARP:
            symbols |= patch
    return Patches(grown(covered, 4), symbols, may_be_print)


def _inside(outline: Floats, like: Floats) -> Mask:
    return np.asarray(cv2.drawContours(np.zeros_like(like), [outline], 0, (1,), cv2.FILLED) > 0)


def _changed(pair: Pair) -> Mask:
    """Where the colour differs by more than broad changes of light and haze explain."""
    learned, seen = (smooth(lit.colour, 0.7) for lit in pair[:2])
    change = seen - learned
    light: Floats = smooth(median(halved(change), 33, 0.35), 2)
    return np.asarray(_most(change - cv2.resize(light, change.shape[1::-1])) > _CHANGED)


def _shaded(pair: Pair) -> Mask:
    """Where a shadow explains the colour. Unlike skin, shadows are grey or blue."""
    pair = pair.inner()
    light = halved(shadows(pair))[..., None]
    offs = [
        _most(smooth(pair.seen.colour - pair.learned.colour * light**tint, 0.7)) for tint in _SHADES
    ]
    return np.pad(np.minimum(*offs) < _SHADOW, RIM, "edge")


def _most(change: Floats) -> Floats:
    """The greatest change of any one colour."""
    return cv2.medianBlur(-darkest(-np.abs(change)), 3)
