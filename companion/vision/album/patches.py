"""Tells things that lie on a card from things that are printed on it."""

from enum import Enum, auto
from typing import NamedTuple

import cv2
import numpy as np

from companion.vision.album.arrays import broad, grown, halved, median, quantile, smooth
from companion.vision.album.lighting import RIM, Pair, darkest, inner, mean
from companion.vision.album.shapes import Shapes
from companion.vision.album.uneven_light import shadows
from companion.vision.pixels import Floats, Mask

_CHANGED = 0.13  # of white, in any colour
_HAZE = 2.5  # the most by which it lowers the contrast
_LIKE_A_SHADOW = 0.1  # of the brightness, against the colour that a shadow would give
_SHADES = np.array([(1, 1, 1), (0.72, 1, 1.28)], np.float32)  # grey and blue, unlike skin
_SHARP = 0.7  # the difference in shape along an outline that light didn't draw
# In shares of the card's length:
_SPECK = 0.06
_DIE = (0.185, 0.36)  # the breadth of a die and its shadow; most symbols are narrower
_TWO_DICE = 0.52  # each picture may have one
_LARGEST = 0.165  # of the card's area, for the two; more is an illustration
_RUNS_ON = 0.2  # of a die's surroundings is print that both pictures have, if it lies on artwork


class Patches(NamedTuple):
    covered: Mask  # by a finger, a die or another card
    symbols: Mask  # that only one of the pictures has
    may_be_print: bool  # no print runs on under a die, which could thus be a symbol or the artwork


class _Kind(Enum):
    FINGER = auto()
    DIE = auto()
    SYMBOL = auto()


def find_patches(pair: Pair, shapes: Shapes, differences: Floats) -> Patches:
    """Sorts the patches that have another colour in each picture, and no detail in common."""
    if differences.max() < _SHARP:
        nothing = np.zeros_like(pair.seen.burnt)
        return Patches(nothing, nothing, False)
    changed = _changed(pair)
    changed &= ~_shadows_among(changed, pair.inner())
    differing = np.pad(differences > 1, RIM)
    shapes = Shapes._make(np.pad(each, RIM) for each in shapes)
    covered, symbols, may_be_print = np.zeros_like(changed), np.zeros_like(changed), False
    # Where the print shows through, a change of colour is a sleeve's sheen.
    patches = broad(~broad(~(changed & ~shapes.shared | differing), 2), 2).astype(np.uint8)
    for outline in _outlines(patches):
        patch, hull = (_inside(each, patches) for each in (outline, cv2.convexHull(outline)))
        kind = _kind(outline, patch, hull, changed, shapes)
        if kind is _Kind.SYMBOL:
            symbols |= patch
        elif kind and differing[grown(patch, 1)].mean() > 0.02:
            covered |= hull if kind is _Kind.DIE else patch
            may_be_print |= kind is _Kind.DIE and _stands_alone(hull, shapes)
    return Patches(grown(covered, 4), symbols, may_be_print)


def _stands_alone(hull: Mask, shapes: Shapes) -> bool:
    around = grown(hull, 6) & ~grown(hull, 2)
    return bool(shapes.bare[hull].mean() > 0.9 or shapes.shared[around].mean() < _RUNS_ON)


def _kind(outline: Floats, patch: Mask, hull: Mask, changed: Mask, shapes: Shapes) -> _Kind | None:
    """A finger crosses the card's edge. A die is broader than a symbol, and never quite blank."""
    near = inner(grown(patch, 1), 2 * RIM)  # the lines along a card's edge always pass for shared
    shared, printed = (inner(each, 2 * RIM)[near].sum() for each in (shapes.shared, shapes.printed))
    if shared > 0.45 * printed or changed[patch].mean() < 0.3:
        return None
    if (patch & changed).sum() - inner(patch & changed, 2).sum() > 10:
        return _Kind.FINGER
    breadth, length = sorted(np.divide(cv2.minAreaRect(outline)[1], max(changed.shape)))
    depth = cv2.distanceTransform(hull.astype(np.uint8), cv2.DIST_L2, 3)
    die_sized = _DIE[0] < breadth < _DIE[1] and length < _TWO_DICE and hull.mean() < _LARGEST
    blank = not shapes.printed[depth > 0.8 * depth.max()].any()
    if die_sized and not blank and changed[hull].mean() > 0.4:
        return _Kind.DIE
    sharp = quantile(grown(shapes.differences, 2)[patch & (depth < 3)], 0.3) > _SHARP
    return _Kind.SYMBOL if sharp and breadth > _SPECK else None


def _outlines(patches: Floats) -> list[Floats]:
    """The outline of each patch, even of one that another surrounds, as a sleeve's margin does."""
    found = cv2.findContours(patches, cv2.RETR_LIST, cv2.CHAIN_APPROX_SIMPLE)[0]
    return [each for each in found if cv2.contourArea(each, oriented=True) < 0]  # not the holes


def _inside(outline: Floats, like: Floats) -> Mask:
    return np.asarray(cv2.drawContours(np.zeros_like(like), [outline], 0, (1,), cv2.FILLED) > 0)


def _changed(pair: Pair) -> Mask:
    """Where the colour differs by more than broad changes of light and haze explain."""
    contrast = _contrast(pair)  # haze pales a die along with the print
    learned, seen = pair.learned.colour * max(contrast, 1), pair.seen.colour / min(contrast, 1)
    change = smooth(seen - learned, 0.7)
    change -= np.median(change[::4, ::4], axis=(0, 1))
    light = smooth(median(halved(change), 33, 0.35), 2)
    return np.asarray(_greatest(change - cv2.resize(light, change.shape[1::-1])) > _CHANGED)


def _contrast(pair: Pair) -> float:
    """The seen card's contrast against the learned one's, in the print that both have."""
    grays = (mean(inner(lit.colour, 2 * RIM)) for lit in (pair.learned, pair.seen))
    there, here = (gray - smooth(gray, 6) for gray in grays)
    marked = there * here > max(quantile(there * here, 0.8), 0)
    return float(np.clip(quantile(here[marked] / there[marked], 0.5) or 1, 1 / _HAZE, _HAZE))


def _shadows_among(changed: Mask, pair: Pair) -> Mask:
    """The changed places that are shadows, without the print in them."""
    if not changed.any():
        return changed
    light = halved(shadows(pair))[..., None]
    off = np.minimum.reduce(
        [_greatest(pair.seen.colour - pair.learned.colour * light**shade) for shade in _SHADES]
    )
    brightness = halved(np.maximum(pair.learned.gray, pair.seen.gray))
    shaded = np.pad(smooth(off, 0.7) < _LIKE_A_SHADOW * brightness, RIM, "edge")
    # A finger too has the colour of a shadow here and there, so each area is judged as a whole.
    areas = cv2.connectedComponents(changed.astype(np.uint8))[1]
    share = np.bincount(areas.ravel(), shaded.ravel()) / np.bincount(areas.ravel()).clip(1)
    return np.asarray(shaded & (share > 0.6)[areas])


def _greatest(change: Floats) -> Floats:
    """The greatest change of any one colour."""
    return cv2.medianBlur(-darkest(-np.abs(change)), 3)
